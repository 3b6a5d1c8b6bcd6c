//! Trying a draft out, and saving it as a level.
//!
//! If saving would overwrite somebody's work, a screen asks first.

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
        storage::{LevelFile, Original, SavedRun, SharedStore},
        ui::{CardShape, Shortcut, Tone, Widgets},
    },
    game::Outcome,
    i18n::phrase,
    level::Level,
    replay::Replay,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Overwrite), spawn_question);
    app.add_systems(
        Update,
        note_end_of_trial
            .run_if(on_message::<NewResult>)
            .in_set(Frame::Screens),
    );
}

/// What the player wants done with the draft. All of these need it to be a valid level.
#[derive(Clone, Copy)]
enum Purpose {
    Try,
    AskBeforeOverwriting,
    /// Saves it in place of the level that it was opened from, if there is one.
    Overwrite,
    SaveAsCopy,
}

/// Plays the draft.
pub fn try_out(_: On<Activate>, mut commands: Commands) {
    use_draft(&mut commands, Purpose::Try);
}

/// Saves the draft as a level, after a question if that would lose somebody's work.
pub fn save(_: On<Activate>, mut commands: Commands, draft: Res<Draft>, store: Res<SharedStore>) {
    if let Some(original) = draft.original()
        && store.lock().would_lose_work_over(original)
    {
        use_draft(&mut commands, Purpose::AskBeforeOverwriting);
    } else {
        use_draft(&mut commands, Purpose::Overwrite);
    }
}

/// Spawns the screen that asks whether to overwrite the draft's original.
fn spawn_question(mut menu: Menu, draft: Res<Draft>, store: Res<SharedStore>) {
    let file = draft.original().map_or("", |original| original.name());
    let stored = draft
        .original()
        .and_then(|original| store.lock().level_file(&original.key));
    menu.bare_over_demo(CardShape::Menu)
        .title(&mut menu.commands, "overwrite-title")
        .fill(&mut menu.commands, |card| {
            if let Some(LevelFile {
                level: Ok(level), ..
            }) = stored
            {
                card.text(level.title(), Tone::Cheer);
            }
            card.text(phrase!("overwrite-about", file = file), Tone::Body);
            card.button("overwrite-no")
                .insert(AutoFocus)
                .observe(save_as_copy);
            card.button("overwrite-yes").observe(overwrite);
            card.button("back")
                .insert((GoTo(Screen::Editor), Shortcut(&[Action::Back])));
        });
}

/// Saves the draft beside its original.
fn save_as_copy(_: On<Activate>, mut commands: Commands) {
    use_draft(&mut commands, Purpose::SaveAsCopy);
}

/// Saves the draft in place of its original.
fn overwrite(_: On<Activate>, mut commands: Commands) {
    use_draft(&mut commands, Purpose::Overwrite);
}

/// Queues the steps that finish the draft, check it, and then use it.
fn use_draft(commands: &mut Commands, purpose: Purpose) {
    commands.run_system_cached(end_stroke);
    commands.run_system_cached(review_now);
    commands.run_system_cached_with(use_reviewed_draft, purpose);
}

/// Lifts the pen, so that the draft holds no stroke that is half done.
fn end_stroke(mut pen: ResMut<Pen>, mut draft: ResMut<Draft>) {
    pen.release(&mut draft);
}

/// Does what the player wants with the draft's level, or shows why it has none.
fn use_reviewed_draft(
    In(purpose): In<Purpose>,
    mut commands: Commands,
    review: Res<Review>,
    draft: Res<Draft>,
    store: Res<SharedStore>,
    mut viewport: ResMut<Viewport>,
) {
    let level = match &review.level {
        Ok(level) => level,
        Err(flaw) => {
            if let Some(cell) = flaw.cell {
                viewport.reveal(cell);
            }
            commands.write_message(Notice::Clear);
            commands.write_message(Notice::News(flaw.cause.clone()));
            return;
        }
    };

    match purpose {
        Purpose::Try => commands.play(StartRun::trial(level.clone())),
        Purpose::AskBeforeOverwriting => commands.set_state(Screen::Overwrite),
        Purpose::Overwrite => store_level(&mut commands, &store, &draft, level, draft.original()),
        Purpose::SaveAsCopy => store_level(&mut commands, &store, &draft, level, None),
    }
}

/// Stores the draft's level, in place of `replaced` if that is given, and shows it in the library.
fn store_level(
    commands: &mut Commands,
    store: &SharedStore,
    draft: &Draft,
    level: &Level,
    replaced: Option<&Original>,
) {
    let mut store = store.lock();
    let key = store.finish_draft(draft.saved().id, level, replaced);

    // A trial that was won counts, now that there is a level for it to count on.
    if let Some(trial) = draft.saved().won_trial.clone()
        && trial.replay.level.plays_like(level)
    {
        store.finish(SavedRun {
            replay: trial.replay.moved_to(level),
            ..trial
        });
    }

    commands.insert_resource(Newest(Some(key)));
    commands.set_state(Screen::OwnLevels);
}

/// Has a run that has just ended kept with the draft, if it was a trial.
fn note_end_of_trial(mut commands: Commands, trials: Query<(), With<TestsDraft>>) {
    if !trials.is_empty() {
        commands.queue(keep_won_trial);
    }
}

/// Stores a trial that was won with its draft, unless that has a better win on the same map and
/// rules.
fn keep_won_trial(world: &mut World) {
    let trial = to_saved_run(world);
    if trial.replay.result.outcome != Outcome::Won {
        return;
    }

    let store = world.resource::<SharedStore>().clone();
    let mut draft = world.resource_mut::<Draft>();
    if let Some(kept) = &draft.saved().won_trial
        && kept.replay.level.plays_like(&trial.replay.level)
        && is_better_trial(&kept.replay, &trial.replay)
    {
        return;
    }

    draft.set_won_trial(trial);
    store.lock().keep_draft(draft.saved());
    store.lock().save();
}

/// Whether one trial is worth more than another. One without an assist always is.
fn is_better_trial(one: &Replay, other: &Replay) -> bool {
    if one.is_assisted != other.is_assisted {
        return other.is_assisted;
    }
    one.performance().beats(other.performance())
}
