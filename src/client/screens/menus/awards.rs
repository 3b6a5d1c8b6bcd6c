//! Achievements, and wearing the looks that they unlock. The board tries on whichever has the focus.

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
        ui::{Caption, Paint, Tone, Widgets, centred_row, column, columns, growing, spread},
    },
    i18n::{Phrase, phrase},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Awards), spawn)
        .add_observer(wear);
    app.add_systems(
        Update,
        (
            try_on.run_if(resource_changed::<InputFocus>),
            show_worn.run_if(resource_changed::<Settings>),
        )
            .in_set(Frame::Screens),
    );
}

/// A button that puts a look on, or takes it off.
#[derive(Component)]
struct Wears(Look);

/// A caption that says which of the two its button would do.
#[derive(Component)]
struct WornState(Look);

fn spawn(mut menu: Menu, records: Res<Records>, settings: Res<Settings>) {
    let earned = ACHIEVEMENTS
        .iter()
        .filter(|achievement| achievement.is_earned(&records))
        .count();
    menu.commands.preview(sample_level(), 1);
    menu.beside_board("awards-title", |card| {
        card.text(
            phrase!("awards-about", earned = earned, all = ACHIEVEMENTS.len()),
            Tone::Note,
        );
        for achievement in &ACHIEVEMENTS {
            let (progress, look) = (achievement.progress(&records), achievement.reward);
            card.blank_button(achievement.title(), false)
                .insert(Wears(look))
                .insert_if(InteractionDisabled, || progress < achievement.target)
                .with_children(|button| {
                    _ = button
                        .spawn(spread())
                        .with_children(|row| describe(row, achievement, progress, &settings))
                });
        }
    });
}

fn describe(
    row: &mut ChildSpawnerCommands,
    achievement: &Achievement,
    progress: u64,
    settings: &Settings,
) {
    let (look, target) = (achievement.reward, achievement.target);
    let to_the_left = || TextLayout::new(Justify::Left, LineBreak::WordBoundary);
    badges::look(row, look, 44.0);
    row.spawn(Node {
        row_gap: px(1),
        ..growing()
    })
    .with_children(|words| {
        words
            .text(achievement.title(), Tone::Body)
            .insert(to_the_left());
        words
            .text(achievement.task(), Tone::Note)
            .insert(to_the_left());
        if progress < target {
            words.bar(progress as f32 / target as f32);
        }
    });
    row.spawn(Node {
        width: px(84),
        ..column(0.0)
    })
    .with_children(|status| {
        status.text(look.name(), Tone::Small);
        if progress == target {
            status.spawn(worn_state(look, settings));
            return;
        }
        status
            .spawn(Node {
                column_gap: px(3),
                ..centred_row()
            })
            .with_children(|locked| {
                locked.icon(SpriteName::Lock, 13.0, Paint::Faint);
                locked.text(
                    Phrase::verbatim(format!("{progress} / {target}")),
                    Tone::Note,
                );
            });
    });
}

/// For a result: what the run unlocked, ready to wear.
pub fn offer(card: &mut ChildSpawnerCommands, unlocked: &[&Achievement], settings: &Settings) {
    if unlocked.len() > 1 {
        card.text("unlocked-several", Tone::Heading);
    }
    card.spawn(Node {
        row_gap: px(4),
        column_gap: px(4),
        ..columns(&[1.0; 2][..unlocked.len().min(2)])
    })
    .with_children(|grid| {
        for look in unlocked.iter().map(|achievement| achievement.reward) {
            let news = phrase!("unlocked", look = look.name());
            grid.blank_button(news.clone(), true)
                .insert(Wears(look))
                .with_children(|button| {
                    button.spawn(centred_row()).with_children(|row| {
                        badges::look(row, look, 34.0);
                        row.spawn(column(0.0)).with_children(|words| {
                            words.text(
                                if unlocked.len() == 1 {
                                    news
                                } else {
                                    look.name()
                                },
                                Tone::Small,
                            );
                            words.spawn(worn_state(look, settings));
                        });
                    });
                });
        }
    });
}

fn worn_state(look: Look, settings: &Settings) -> impl Bundle {
    (worn_caption(look, settings), Tone::Heading, WornState(look))
}

fn worn_caption(look: Look, settings: &Settings) -> Caption {
    Caption(
        if look.is_worn(settings) {
            "awards-worn"
        } else {
            "awards-wear"
        }
        .into(),
    )
}

fn show_worn(settings: Res<Settings>, mut captions: Query<(&WornState, &mut Caption)>) {
    for (&WornState(look), mut caption) in &mut captions {
        caption.set_if_neq(worn_caption(look, &settings));
    }
}

fn wear(activate: On<Activate>, buttons: Query<&Wears>, mut settings: ResMut<Settings>) {
    match buttons.get(activate.entity) {
        Ok(Wears(look)) if look.is_worn(&settings) => look.take_off(&mut settings),
        Ok(Wears(look)) => *settings = look.put_on(&settings),
        Err(_) => {}
    }
}

fn try_on(
    focus: Res<InputFocus>,
    screen: Res<State<Screen>>,
    buttons: Query<&Wears>,
    mut tried: ResMut<TryOn>,
) {
    let focused = focus
        .get()
        .filter(|_| *screen == Screen::Awards)
        .and_then(|focused| buttons.get(focused).ok());
    tried.set_if_neq(TryOn(focused.map(|wears| wears.0)));
}
