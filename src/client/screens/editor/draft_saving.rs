//! Trying a draft out, and saving it as a level: after a question, if that would overwrite somebody's work.

use bevy::{input_focus::AutoFocus, prelude::*, ui_widgets::Activate};

use crate::{
    client::{
        editor::{Draft, Pen, Review, Viewport, review_now},
        frame::Frame,
        navigation::{GoTo, Navigate, Screen},
        notice::Notice,
        run::{NewResult, StartRun, TestsDraft, to_saved_run},
        screens::{library::list::Newest, parts::menu_card::Menu},
        settings::Action,
        storage::{SavedRun, SharedStore},
        ui::{CardShape, Shortcut, Tone, Widgets},
    },
    game::Outcome,
    i18n::phrase,
    level::Level,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Overwrite), ask);

    let keep = |mut commands: Commands| commands.queue(keep_won_trial);
    app.add_systems(
        Update,
        keep.run_if(on_message::<NewResult>.and_eager(any_with_component::<TestsDraft>))
            .in_set(Frame::Screens),
    );
}

/// Runs `then` on the draft's level, or shows why it has none.
fn with_level(commands: &mut Commands, then: fn(&mut Commands, Level)) {
    commands.run_system_cached(|mut pen: ResMut<Pen>, mut draft: ResMut<Draft>| {
        pen.release(&mut draft)
    });
    commands.run_system_cached(review_now);
    commands.run_system_cached_with(
        |In(then): In<fn(&mut Commands, Level)>,
         mut commands: Commands,
         review: Res<Review>,
         mut viewport: ResMut<Viewport>| match &review.level {
            Ok(level) => then(&mut commands, level.clone()),
            Err(flaw) => {
                flaw.cell.into_iter().for_each(|cell| viewport.reveal(cell));
                commands
                    .write_message(Notice::Clear)
                    .write_message(Notice::News(flaw.cause.clone()));
            }
        },
        then,
    );
}

pub fn try_out(_: On<Activate>, mut commands: Commands) {
    with_level(&mut commands, |commands, level| {
        commands.play(StartRun::trial(level))
    });
}

pub fn save(_: On<Activate>, mut commands: Commands, draft: Res<Draft>, store: Res<SharedStore>) {
    match draft
        .original()
        .is_some_and(|original| store.lock().would_lose_work_over(original))
    {
        true => with_level(&mut commands, |commands, _| {
            commands.set_state(Screen::Overwrite)
        }),
        false => save_over_original(&mut commands),
    }
}

fn save_over_original(commands: &mut Commands) {
    with_level(commands, |commands, level| {
        commands.run_system_cached_with(write, (level, true))
    });
}

fn ask(mut menu: Menu, draft: Res<Draft>) {
    let file = draft.original().map_or("", |original| original.name());
    menu.bare_over_demo(CardShape::Menu)
        .title(&mut menu.commands, "overwrite-title")
        .fill(&mut menu.commands, |card| {
            card.text(phrase!("overwrite-about", file = file), Tone::Body);
            card.button("overwrite-no").insert(AutoFocus).observe(
                |_: On<Activate>, mut commands: Commands| {
                    with_level(&mut commands, |commands, level| {
                        commands.run_system_cached_with(write, (level, false))
                    });
                },
            );
            card.button("overwrite-yes")
                .observe(|_: On<Activate>, mut commands: Commands| {
                    save_over_original(&mut commands)
                });
            card.button("back")
                .insert((GoTo(Screen::Editor), Shortcut(&[Action::Back])));
        });
}

fn write(
    In((level, replaces)): In<(Level, bool)>,
    mut commands: Commands,
    draft: Res<Draft>,
    store: Res<SharedStore>,
) {
    let mut store = store.lock();
    let key = store.finish_draft(
        draft.saved().id,
        &level,
        draft.original().filter(|_| replaces),
    );
    // A trial that was won counts, now that there is a level for it to count on.
    if let Some(trial) = draft.saved().won_trial.clone()
        && trial.replay.level.plays_like(&level)
    {
        store.finish(SavedRun {
            replay: trial.replay.moved_to(&level),
            ..trial
        });
    }
    commands.insert_resource(Newest(Some(key)));
    commands.set_state(Screen::OwnLevels);
}

/// Stores a trial that was won with its draft, unless that has a better win on the same map and rules.
fn keep_won_trial(world: &mut World) {
    let trial = to_saved_run(world);
    if trial.replay.result.outcome != Outcome::Won {
        return;
    }
    let store = world.resource::<SharedStore>().clone();
    let mut draft = world.resource_mut::<Draft>();
    if let Some(kept) = &draft.saved().won_trial
        && kept.replay.level.plays_like(&trial.replay.level)
        && kept.replay.result.score > trial.replay.result.score
    {
        return;
    }
    draft.set_won_trial(trial);
    store.lock().keep_draft(draft.saved());
    store.lock().save();
}
