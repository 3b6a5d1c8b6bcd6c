//! The awards screen, and the buttons that wear the looks which awards unlock.
//!
//! On this screen the board tries on whichever look has the focus, even one that is still locked.

use bevy::{input_focus::InputFocus, prelude::*, ui::InteractionDisabled, ui_widgets::Activate};

use super::settings::sample_level;
use crate::{
    client::{
        achievements::{ACHIEVEMENTS, Achievement, Look},
        art::SpriteName,
        frame::Frame,
        navigation::{Navigate, Screen},
        preferences::TryOn,
        screens::parts::{badges, menu_card::Menu},
        settings::Settings,
        storage::Records,
        ui::{
            Caption, Paint, Refill, RefreshScreen, Tone, Widgets, centred_row,
            centred_row_with_gap, column, grid, growing, spread,
        },
    },
    i18n::{Phrase, phrase},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Awards), spawn);
    app.add_systems(
        RefreshScreen,
        (
            fill_award_list.run_if(resource_changed::<Records>),
            show_what_is_worn.run_if(resource_changed::<Settings>),
        ),
    );
    app.add_systems(
        Update,
        try_on_focused_look
            .run_if(resource_changed::<InputFocus>)
            .in_set(Frame::Screens),
    );
    app.add_observer(toggle_look);
}

/// Marks the section that counts and lists the awards.
#[derive(Component)]
struct AwardList;

/// Makes a button put a look on, or take it off.
#[derive(Component)]
struct WearButton(Look);

/// A caption that says whether a look is being worn.
#[derive(Component)]
struct WornCaption(Look);

/// Spawns the screen.
fn spawn(mut menu: Menu) {
    menu.commands.preview(sample_level(), 1);
    menu.beside_board("awards-title", |card| {
        card.section(AwardList);
        card.commands().run_system_cached(fill_award_list);
    });
}

/// Spawns the count of the awards that are earned, and a button for each award.
fn fill_award_list(
    mut commands: Commands,
    list: Single<Entity, With<AwardList>>,
    records: Res<Records>,
    settings: Res<Settings>,
) {
    let earned = ACHIEVEMENTS
        .iter()
        .filter(|achievement| achievement.is_earned(&records))
        .count();
    let summary = phrase!("awards-about", earned = earned, all = ACHIEVEMENTS.len());

    commands.refill(*list, |list| {
        list.text(summary, Tone::Note);
        for achievement in &ACHIEVEMENTS {
            spawn_award(list, achievement, achievement.progress(&records), &settings);
        }
    });
}

/// Spawns an award's button: its look, its task, and its status. It is disabled until earned.
fn spawn_award(
    list: &mut ChildSpawnerCommands,
    achievement: &Achievement,
    progress: u64,
    settings: &Settings,
) {
    let mut button = list.empty_button(achievement.title());
    button.insert(WearButton(achievement.reward));
    if progress < achievement.target {
        button.insert(InteractionDisabled);
    }

    button.with_children(|button| {
        button.spawn(spread()).with_children(|row| {
            badges::look(row, achievement.reward, 44.0);
            spawn_task(row, achievement, progress);
            spawn_status(row, achievement, progress, settings);
        });
    });
}

/// Spawns an award's title and what it asks for, with a progress bar until that is done.
fn spawn_task(row: &mut ChildSpawnerCommands, achievement: &Achievement, progress: u64) {
    let node = Node {
        row_gap: px(1),
        ..growing()
    };
    let layout = TextLayout::new(Justify::Left, LineBreak::WordBoundary);

    row.spawn(node).with_children(|task| {
        task.text(achievement.title(), Tone::Body).insert(layout);
        task.text(achievement.task(), Tone::Note).insert(layout);
        if progress < achievement.target {
            task.bar(progress as f32 / achievement.target as f32);
        }
    });
}

/// Spawns the name of an award's look, over either whether it is worn or how far off it is.
fn spawn_status(
    row: &mut ChildSpawnerCommands,
    achievement: &Achievement,
    progress: u64,
    settings: &Settings,
) {
    let node = Node {
        width: px(84),
        ..column(0.0)
    };
    let look = achievement.reward;
    let target = achievement.target;

    row.spawn(node).with_children(|status| {
        status.text(look.name(), Tone::Small);
        if progress == target {
            status.spawn(worn_caption(look, settings));
            return;
        }
        let count = Phrase::verbatim(format!("{progress} / {target}"));
        status
            .spawn(centred_row_with_gap(3.0))
            .with_children(|line| {
                line.icon(SpriteName::Lock, 13.0, Paint::Faint);
                line.text(count, Tone::Note);
            });
    });
}

/// Spawns, on a result's card, a button to wear each look that the run has unlocked.
pub fn offer(card: &mut ChildSpawnerCommands, unlocked: &[&Achievement], settings: &Settings) {
    let has_heading = unlocked.len() > 1;
    if has_heading {
        card.text("unlocked-several", Tone::Heading);
    }

    let column_count = unlocked.len().min(2);
    card.spawn(grid(column_count, 4.0)).with_children(|grid| {
        for achievement in unlocked {
            let look = achievement.reward;
            let news = phrase!("unlocked", look = look.name());
            let text = if has_heading {
                look.name()
            } else {
                news.clone()
            };

            grid.small_empty_button(news)
                .insert(WearButton(look))
                .with_children(|button| spawn_offered_look(button, look, text, settings));
        }
    });
}

/// Spawns a look's badge beside a text, and under that whether it is worn.
fn spawn_offered_look(
    button: &mut ChildSpawnerCommands,
    look: Look,
    text: Phrase,
    settings: &Settings,
) {
    button.spawn(centred_row()).with_children(|row| {
        badges::look(row, look, 34.0);
        row.spawn(column(0.0)).with_children(|texts| {
            texts.text(text, Tone::Small);
            texts.spawn(worn_caption(look, settings));
        });
    });
}

/// A [`WornCaption`] with its present text.
fn worn_caption(look: Look, settings: &Settings) -> impl Bundle {
    let text = worn_text(look, settings);
    (WornCaption(look), Caption(text), Tone::Heading)
}

/// Returns the text that says that a look is worn, or invites the player to wear it.
fn worn_text(look: Look, settings: &Settings) -> Phrase {
    if look.is_worn(settings) {
        "awards-worn".into()
    } else {
        "awards-wear".into()
    }
}

/// Brings each [`WornCaption`] up to date.
fn show_what_is_worn(settings: Res<Settings>, mut captions: Query<(&WornCaption, &mut Caption)>) {
    for (&WornCaption(look), mut caption) in &mut captions {
        caption.set_if_neq(Caption(worn_text(look, &settings)));
    }
}

/// Puts a button's look on or, if it is being worn, takes it off.
fn toggle_look(
    activate: On<Activate>,
    buttons: Query<&WearButton>,
    mut settings: ResMut<Settings>,
) {
    let Ok(WearButton(look)) = buttons.get(activate.entity) else {
        return;
    };
    if look.is_worn(&settings) {
        look.take_off(&mut settings);
    } else {
        *settings = look.put_on(&settings);
    }
}

/// Has the board try on the focused award's look, and take it off when the focus moves on.
fn try_on_focused_look(
    focus: Res<InputFocus>,
    screen: Res<State<Screen>>,
    buttons: Query<&WearButton>,
    mut try_on: ResMut<TryOn>,
) {
    let mut focused_look = None;
    if *screen == Screen::Awards
        && let Some(focused) = focus.get()
        && let Ok(&WearButton(look)) = buttons.get(focused)
    {
        focused_look = Some(look);
    }
    try_on.set_if_neq(TryOn(focused_look));
}
