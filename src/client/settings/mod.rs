//! What the player has chosen.

mod action;
mod assists;
mod bindings;
mod extra_keys;
mod key;

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub use action::Action;
pub use assists::{Clock, Steering};
pub use bindings::{Bindings, SLOTS};
pub use extra_keys::ExtraKeys;
pub use key::Keystroke;

use crate::{
    client::{
        art::SpriteName,
        platform::Host,
        theme::{Skin, THEMES, Theme, world_of},
    },
    game::twists::Twists,
    i18n::Language,
    level::{Level, built_in, custom::Custom},
    names::tidy_player_name,
    versus::{Lineup, Match, MatchOptions, Player},
};

/// The loudest step of the volume slider.
pub const MAX_VOLUME: u32 = 10;
/// This row of the lineup has the player's own name, until it is given another.
const OWN_ROW: usize = 0;

/// The player's choices. The fields' names are those of the settings file, so they cannot change.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The language of the interface. `None` follows the system.
    pub language: Option<Language>,
    /// The name of one of the [`THEMES`]. With `None` it is the first, but each chapter of a campaign
    /// has its own.
    pub theme: Option<String>,
    /// A skin that replaces the theme's snake.
    pub skin: Option<String>,
    /// A sprite that replaces the theme's food.
    pub food: Option<String>,
    pub volume: u32,
    pub muted: bool,
    /// Whether effects are left out. `None` follows the browser.
    pub reduced_motion: Option<bool>,
    /// Whether the panel shows split times during a run.
    pub live_splits: bool,
    /// Whether a touch screen shows arrows to steer with.
    pub pad: bool,
    /// The size of the desktop window, in logical pixels, when it is not full screen.
    pub window_size: Option<[u32; 2]>,
    pub fullscreen: bool,
    pub keys: Bindings,
    /// Whether the player has steered with keys. The panel then lists them only during a pause.
    pub has_used_keys: bool,
    pub steering: Steering,
    pub clock: Clock,
    /// What the welcome screen's Play starts.
    pub mode: String,
    /// The speed last chosen in each mode, maze, daily challenge and level of the player's own.
    pub speeds: BTreeMap<String, u32>,
    /// The choices on the custom game screen.
    pub custom: Custom,
    /// Who sits in each seat of a match.
    pub lineup: Lineup,
    /// The name of the person in each row of the lineup. One that is empty was not chosen.
    pub names: Vec<String>,
    /// The player's own name, for shared runs and online. Sharing asks for it while it is `None`.
    pub name: Option<String>,
    /// The way to play, the speed and the length of a match.
    pub versus: MatchOptions,
    /// The address of the server for online play. Without one, a page uses its own.
    pub server: Option<String>,
    /// The level that matches are played on.
    pub arena: String,
    /// The twists that are added to the mode.
    pub twists: Twists,
    /// The twists that are added to the arena.
    pub versus_twists: Twists,
    /// The twists whose rule the player has been told.
    pub met_twists: Twists,
}

impl Settings {
    /// The chosen theme, or else the default.
    pub fn theme(&self) -> Theme {
        self.theme_or(THEMES[0])
    }

    /// The theme that a level's board is drawn in.
    pub fn theme_for(&self, level: &Level) -> Theme {
        match level.maze() {
            Some(maze) => self.theme_or(world_of(maze)),
            None => self.theme(),
        }
    }

    /// The chosen theme or else this one, with the chosen skin and food where it takes them. Unknown
    /// names are passed over.
    fn theme_or(&self, unchosen: &str) -> Theme {
        let mut theme = Theme::named(self.theme.as_deref().unwrap_or(unchosen));
        if theme.tiles.is_none() {
            theme.skin = self.skin.as_deref().and_then(Skin::named);
            let food = self.food.as_deref().and_then(SpriteName::from_file_stem);
            theme.food.sprite = food.unwrap_or(theme.food.sprite);
        }
        theme
    }

    /// The chosen mode's level, or the first mode's if the name is unknown.
    pub fn mode(&self) -> Level {
        built_in::find(&self.mode).unwrap_or_else(|| built_in::named(built_in::MODES[0]))
    }

    /// The name of the person in a row of the lineup, or an empty one.
    pub fn name_in_row(&self, row: usize) -> String {
        let chosen = self.names.get(row).cloned().unwrap_or_default();
        if chosen.is_empty() && row == OWN_ROW {
            return self.own_name();
        }
        chosen
    }

    /// The name that the player shows to others. It is empty if they have chosen none.
    pub fn own_name(&self) -> String {
        tidy_player_name(self.name.as_deref().unwrap_or_default())
    }

    /// A new match between these players, each given with the row that has their name.
    pub fn new_match(&self, seated: &[(usize, Player)]) -> Match {
        let mut new_match = Match::new(seated.iter().map(|&(_, player)| player).collect());
        new_match.rounds_to_win = self.versus.rounds;
        for &(row, _) in seated {
            new_match.names.push(self.name_in_row(row));
        }
        new_match
    }

    /// How loud the game is, from 0 to 1. It is 0 while the game is muted.
    pub fn loudness(&self) -> f32 {
        if self.muted {
            return 0.0;
        }
        self.volume.min(MAX_VOLUME) as f32 / MAX_VOLUME as f32
    }

    /// Whether effects are left out, by the player's choice or else by the browser's.
    pub fn is_motion_reduced(&self, host: &Host) -> bool {
        self.reduced_motion.unwrap_or(host.prefers_reduced_motion)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: None,
            skin: None,
            food: None,
            volume: 7,
            muted: false,
            reduced_motion: None,
            live_splits: false,
            pad: false,
            window_size: None,
            fullscreen: false,
            keys: default(),
            has_used_keys: false,
            steering: default(),
            clock: default(),
            mode: built_in::MODES[0].to_owned(),
            speeds: default(),
            custom: default(),
            lineup: default(),
            names: default(),
            name: None,
            versus: default(),
            server: None,
            arena: built_in::ARENAS[0].to_owned(),
            twists: default(),
            versus_twists: default(),
            met_twists: default(),
        }
    }
}
