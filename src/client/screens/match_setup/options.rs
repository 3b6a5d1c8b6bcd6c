//! The controls for the mode, the speed and the number of rounds.

use bevy::{
    prelude::*,
    ui_widgets::{RadioGroup, ValueChange},
};

use super::arenas::Arena;
use crate::{
    client::{
        art::SpriteName,
        ui::{Paint, Tone, Widgets, row},
    },
    game::{Pace, Speed},
    i18n::Phrase,
    versus::{MatchOptions, MatchSpeed, RoundsToWin, VersusMode},
};

/// The width of a mode's picture, which is three quarters as high.
const PICTURE_WIDTH: f32 = 76.0;

/// Triggered by a control. The screen that it is on keeps the choice: in the settings, or for a room.
#[derive(Event)]
pub enum MatchChoice {
    Mode(VersusMode),
    Arena(Arena),
    Speed(MatchSpeed),
    Rounds(RoundsToWin),
}

impl MatchChoice {
    /// Makes the choice in `options`, unless it is of an arena.
    pub fn apply_to(&self, options: &mut MatchOptions) {
        match *self {
            Self::Mode(mode) => options.mode = mode,
            Self::Speed(speed) => options.speed = Some(speed),
            Self::Rounds(rounds) => options.rounds = rounds,
            Self::Arena(_) => {}
        }
    }
}

/// What a mode's card shows.
pub struct ModeCard {
    picture: SpriteName,
    pub title: &'static str,
    pub about: &'static str,
}

impl ModeCard {
    pub fn of(mode: VersusMode) -> Self {
        match mode {
            VersusMode::Battle => Self {
                picture: SpriteName::WayBattle,
                title: "versus-battle",
                about: "versus-about-battle",
            },
            VersusMode::Race => Self {
                picture: SpriteName::WayRace,
                title: "versus-race",
                about: "versus-about-race",
            },
            VersusMode::LightCycles => Self {
                picture: SpriteName::WayLightCycles,
                title: "versus-light-cycles",
                about: "versus-about-light-cycles",
            },
        }
    }
}

/// Spawns a card for each mode, and under them the chosen one's rule.
pub fn spawn_modes(card: &mut ChildSpawnerCommands, chosen: VersusMode) {
    card.spawn((RadioGroup, row())).with_children(|row| {
        for mode in VersusMode::ALL {
            spawn_mode(row, mode, mode == chosen);
        }
    });

    // It always has the height of two lines, so that the controls below hold still.
    let two_lines = Node {
        min_height: px(37),
        flex_shrink: 0.0,
        ..default()
    };
    card.text(ModeCard::of(chosen).about, Tone::Note)
        .insert(two_lines);
}

/// Spawns the card of one mode.
fn spawn_mode(row: &mut ChildSpawnerCommands, mode: VersusMode, is_chosen: bool) {
    let ModeCard { picture, title, .. } = ModeCard::of(mode);
    let picture_node = Node {
        width: px(PICTURE_WIDTH),
        height: px(0.75 * PICTURE_WIDTH),
        margin: UiRect::top(px(3)),
        ..default()
    };

    let mut card = row.radio_tile(title, is_chosen);
    card.entry::<Node>()
        .and_modify(|mut node| node.flex_direction = FlexDirection::Column);
    card.with_children(|card| {
        card.icon(picture, PICTURE_WIDTH, Paint::Plain)
            .insert(picture_node);
        card.text(
            title,
            if is_chosen {
                Tone::Heading
            } else {
                Tone::Small
            },
        );
    });
    card.observe(move |_: On<ValueChange<bool>>, mut commands: Commands| {
        commands.trigger(MatchChoice::Mode(mode));
    });
}

/// Spawns the choice of speed, unless the level has a fixed pace.
pub fn spawn_speed(card: &mut ChildSpawnerCommands, pace: Pace) {
    let Pace::Adjustable(Speed(speed)) = pace else {
        return;
    };
    let speeds = MatchSpeed::RANGE.map(Phrase::verbatim).collect();
    let choose = |change: On<ValueChange<usize>>, mut commands: Commands| {
        commands.trigger(MatchChoice::Speed(MatchSpeed(
            Speed::SLOWEST + change.value as u32,
        )));
    };
    card.choice("speed", speeds, (speed - Speed::SLOWEST) as usize)
        .observe(choose);
}

/// Spawns the choice of how many rounds win the match.
pub fn spawn_rounds(card: &mut ChildSpawnerCommands, RoundsToWin(rounds): RoundsToWin) {
    let fewest = *RoundsToWin::RANGE.start();
    let counts = RoundsToWin::RANGE.map(Phrase::verbatim).collect();
    let choose = move |change: On<ValueChange<usize>>, mut commands: Commands| {
        commands.trigger(MatchChoice::Rounds(RoundsToWin(
            fewest + change.value as u8,
        )));
    };
    card.choice("versus-rounds", counts, usize::from(rounds - fewest))
        .observe(choose);
}
