//! The first screen, with the autopilot playing beside it.

use bevy::{prelude::*, ui_widgets::Activate};

use super::saved_game;
use crate::client::{
    art::SpriteName,
    launch::Launch,
    navigation::{GoTo, Navigate, Screen},
    platform::Host,
    run::StartRun,
    screens::{demo, library::list, parts::menu_card::Menu},
    settings::{Action, Settings},
    storage::SavedRuns,
    ui::{Caption, CardShape, Paint, Shortcut, Tone, Widgets, centred_row, columns, row},
};
use crate::level::Level;

/// Each with its label and its picture.
const WAYS_TO_PLAY: [(Screen, &str, SpriteName); 6] = [
    (Screen::Modes, "modes-title", SpriteName::WayModes),
    (Screen::Twists, "twists-title", SpriteName::WayTwists),
    (Screen::Campaign, "campaign-title", SpriteName::WayCampaign),
    (Screen::Daily, "daily-short", SpriteName::WayDaily),
    (Screen::Versus, "versus-title", SpriteName::WayVersus),
    (Screen::Custom, "custom-short", SpriteName::WayCustom),
];
const LINKS: [(Screen, &str); 5] = [
    (Screen::Awards, "awards-title"),
    (Screen::Scores, "scores-title"),
    (Screen::Settings, "settings-title"),
    (Screen::Help, "help-title"),
    (Screen::OwnLevels, "own-title"),
];
/// As a percentage of the height, so that the demo always shows.
const CARD_SHARE: f32 = 80.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Welcome), spawn);
}

fn spawn(
    mut menu: Menu,
    launch: Res<Launch>,
    settings: Res<Settings>,
    host: Res<Host>,
    saved: Res<SavedRuns>,
) {
    let level = launch.level.clone().unwrap_or_else(|| settings.mode());
    let start = |request: fn(Level) -> StartRun| {
        let level = level.clone();
        move |_: On<Activate>, mut commands: Commands| commands.play(request(level.clone()))
    };
    let (is_short, is_roomy) = (
        menu.layout.is_short,
        !menu.layout.is_short && !menu.layout.is_stacked(),
    );
    menu.commands.run_system_cached(demo::keep);
    menu.split(CardShape::Menu, CARD_SHARE)
        .fill(&mut menu.commands, |card| {
            card.spawn(centred_row()).with_children(|logo| {
                logo.icon(
                    SpriteName::Icon,
                    if is_short { 34.0 } else { 64.0 },
                    Paint::Plain,
                );
                logo.text("title", if is_short { Tone::Title } else { Tone::Logo });
            });
            card.spawn(row()).with_children(|row| {
                if let Some(run) = saved.first() {
                    saved_game::continue_button(row, run, saved_game::describe(run));
                }
                row.big_button("play")
                    .with_child((Caption(level.title_with_twists()), Tone::Small))
                    .observe(start(StartRun::solo));
            });
            card.spawn(columns(&[1.0; 3])).with_children(|grid| {
                for (screen, label, picture) in WAYS_TO_PLAY {
                    grid.blank_button(label, true)
                        .insert(GoTo(screen))
                        .with_children(|button| {
                            let height = if is_roomy { 84.0 } else { 48.0 };
                            let margin = UiRect::new(auto(), auto(), px(height / 12.0), px(2));
                            let node = Node {
                                width: px(height * 4.0 / 3.0),
                                height: px(height),
                                margin,
                                ..default()
                            };
                            button.icon(picture, height, Paint::Plain).insert(node);
                            button.text(label, if is_roomy { Tone::Body } else { Tone::Small });
                        });
                }
            });
            card.spawn(Shortcut(&[Action::Paste])).observe(list::paste);
            for (links, is_last) in LINKS.chunks(4).zip([false, true]) {
                card.spawn(row()).with_children(|row| {
                    links.iter().for_each(|&(screen, label)| {
                        _ = row.small_button(label).insert(GoTo(screen))
                    });
                    if is_last && saved.len() > 1 {
                        row.small_button("saved-list")
                            .insert(GoTo(Screen::SavedGames));
                    }
                    if is_last {
                        row.small_button("watch-autopilot")
                            .observe(start(StartRun::autopilot));
                    }
                    if is_last && !host.is_browser {
                        row.small_button("quit").observe(quit);
                    }
                });
            }
        });
}

fn quit(_: On<Activate>, mut exits: MessageWriter<AppExit>) {
    exits.write(AppExit::Success);
}
