//! What the player has chosen.

mod bindings;

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub use bindings::{Action, Bindings, IJKL, Keystroke, SLOTS};

use crate::{
    client::{
        platform::Host,
        theme::{Skin, THEMES, Theme},
    },
    game::twists::Twists,
    i18n::Language,
    level::{Level, built_in, custom::Custom},
    versus::Lineup,
};

pub const MAX_VOLUME: u32 = 10;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: String,
    /// These replace the theme's snake and food.
    pub skin: Option<String>,
    pub food: Option<String>,
    pub volume: u32,
    pub muted: bool,
    /// `None` follows the browser.
    pub reduced_motion: Option<bool>,
    pub live_splits: bool,
    /// Arrows on a touch screen.
    pub pad: bool,
    /// The desktop window's, in logical pixels, when it is not full screen.
    pub window_size: Option<[u32; 2]>,
    pub fullscreen: bool,
    pub keys: Bindings,
    /// What the welcome screen's Play starts.
    pub mode: String,
    /// The speed last chosen in each mode, by the mode's name.
    pub speeds: BTreeMap<String, u32>,
    pub custom: Custom,
    pub lineup: Lineup,
    pub arena: String,
    /// As chosen for the mode, and for versus.
    pub twists: Twists,
    pub versus_twists: Twists,
    /// Those whose rule the player has been told.
    pub met_twists: Twists,
}

impl Settings {
    /// The chosen theme, with the chosen skin and food where it takes them. Unknown names are passed over.
    pub fn theme(&self) -> Theme {
        let mut theme = Theme::named(&self.theme);
        if theme.tiles.is_none() {
            theme.skin = self.skin.as_deref().and_then(Skin::named);
            let food = self
                .food
                .clone()
                .filter(|food| crate::assets::stems("sprites").any(|sprite| sprite == food));
            theme.food.sprite = food.unwrap_or(theme.food.sprite);
        }
        theme
    }

    pub fn mode(&self) -> Level {
        built_in::find(&self.mode).unwrap_or_else(|| built_in::named(built_in::MODES[0]))
    }

    pub fn is_motion_reduced(&self, host: &Host) -> bool {
        self.reduced_motion.unwrap_or(host.prefers_reduced_motion)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: THEMES[0].to_owned(),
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
            mode: built_in::MODES[0].to_owned(),
            speeds: default(),
            custom: default(),
            lineup: default(),
            arena: built_in::ARENAS[0].to_owned(),
            twists: default(),
            versus_twists: default(),
            met_twists: default(),
        }
    }
}
