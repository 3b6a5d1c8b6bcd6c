//! The welcome screen's picture buttons, and the player's progress on them.

use bevy::prelude::*;
use chrono::NaiveDate;

use super::calendar;
use crate::{
    client::{
        art::SpriteName,
        navigation::{GoTo, Screen},
        platform::Today,
        storage::Records,
        ui::{
            Layout, Paint, Refill, RefreshScreen, Spoken, Tone, Widgets, centred_row,
            centred_row_with_gap, columns,
        },
    },
    i18n::{Phrase, phrase},
    level::campaign::Campaign,
};

/// Each tile's screen, label and picture.
const TILES: [(Screen, &str, SpriteName); 6] = [
    (Screen::Modes, "modes-title", SpriteName::WayModes),
    (Screen::Twists, "twists-title", SpriteName::WayTwists),
    (Screen::Campaign, "campaign-title", SpriteName::WayCampaign),
    (Screen::Daily, "daily-short", SpriteName::WayDaily),
    (Screen::Versus, "versus-title", SpriteName::WayVersus),
    (Screen::Custom, "custom-short", SpriteName::WayCustom),
];
const TICK_COLOR: Color = Color::srgb_u8(47, 148, 64);
const FLAME_COLOR: Color = Color::srgb_u8(255, 122, 41);

pub(super) fn plugin(app: &mut App) {
    let is_outdated = resource_changed::<Records>.or_eager(resource_changed::<Today>);
    app.add_systems(RefreshScreen, fill_tiles.run_if(is_outdated));
}

/// Marks the grid of tiles.
#[derive(Component)]
struct Tiles;

pub(super) fn spawn(card: &mut ChildSpawnerCommands) {
    card.spawn((Tiles, columns(&[1.0; 3])));
    card.commands().run_system_cached(fill_tiles);
}

/// Spawns each tile: a picture over a label. Both are larger where there is room.
fn fill_tiles(
    mut commands: Commands,
    grid: Single<Entity, With<Tiles>>,
    layout: Res<Layout>,
    records: Res<Records>,
    today: Res<Today>,
) {
    let has_room = !layout.is_short && !layout.is_stacked();
    let height = if has_room { 84.0 } else { 48.0 };
    let tone = if has_room { Tone::Body } else { Tone::Small };

    commands.refill(*grid, |grid| {
        for (screen, label, sprite) in TILES {
            let mut button = grid.small_empty_button(label);
            button.insert(GoTo(screen)).with_children(|button| {
                button.spawn(frame(height)).with_children(|frame| {
                    frame
                        .icon(sprite, height, Paint::Plain)
                        .insert(whole_frame());
                    match screen {
                        Screen::Campaign => spawn_stars(frame, &records),
                        Screen::Daily => spawn_day(frame, &records, today.0, height),
                        _ => {}
                    }
                });
                button.text(label, tone);
            });
        }
    });
}

/// The box of a picture, and of what lies on it.
fn frame(height: f32) -> Node {
    Node {
        width: px(height * 4.0 / 3.0),
        height: px(height),
        margin: UiRect {
            left: auto(),
            right: auto(),
            top: px(height / 12.0),
            bottom: px(2),
        },
        ..default()
    }
}

fn whole_frame() -> Node {
    Node {
        width: percent(100),
        height: percent(100),
        ..default()
    }
}

/// Spawns the number of stars in both campaigns, once there are any.
fn spawn_stars(frame: &mut ChildSpawnerCommands, records: &Records) {
    let mut stars = 0;
    let mut all = 0;
    for campaign in Campaign::ALL {
        stars += records.campaign_stars(campaign);
        all += 3 * campaign.length();
    }
    if stars > 0 {
        let spoken = phrase!("campaign-stars", stars = stars, all = all);
        spawn_counter(frame, SpriteName::Star, Paint::Star, stars, spoken);
    }
}

/// Spawns what today's challenge has earned, on the page of the picture's calendar, and the streak.
fn spawn_day(frame: &mut ChildSpawnerCommands, records: &Records, today: NaiveDate, height: f32) {
    if records.has_played_daily(today) {
        let page = Node {
            position_type: PositionType::Absolute,
            left: percent(21),
            top: percent(41),
            width: percent(44),
            height: percent(44),
            ..centred_row()
        };
        frame
            .spawn((page, Paint::Fixed(Color::WHITE)))
            .with_children(|page| {
                let tick = Paint::Fixed(TICK_COLOR);
                calendar::spawn_reward(page, records, today, 0.5 * height, tick);
            });
    }

    let streak = records.streak(today);
    if streak > 0 {
        let spoken = phrase!("daily-days", days = streak);
        let flame = Paint::Fixed(FLAME_COLOR);
        spawn_counter(frame, SpriteName::Flame, flame, streak as u64, spoken);
    }
}

/// Spawns an icon and a number, on a chip over a picture's top right corner.
fn spawn_counter(
    frame: &mut ChildSpawnerCommands,
    icon: SpriteName,
    paint: Paint,
    count: u64,
    spoken: Phrase,
) {
    let chip = Node {
        position_type: PositionType::Absolute,
        top: px(-3),
        right: px(-6),
        padding: UiRect::new(px(3), px(6), px(0), px(0)),
        border_radius: BorderRadius::MAX,
        ..centred_row_with_gap(2.0)
    };
    frame
        .spawn((chip, Paint::Track, Spoken(spoken)))
        .with_children(|chip| {
            chip.icon(icon, 14.0, paint);
            chip.text(Phrase::verbatim(count), Tone::Small);
        });
}
