//! What the player has chosen.

mod bindings;

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub use bindings::{Action, Bindings, IJKL, Keystroke, SLOTS};

use crate::{
    level::{built_in, custom::Custom},
    platform::Host,
    theme::THEMES,
    versus::Lineup,
    words::Language,
};

pub const MAX_VOLUME: u32 = 10;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: String,
    pub volume: u32,
    pub muted: bool,
    /// `None` follows the browser.
    pub reduced_motion: Option<bool>,
    pub keys: Bindings,
    /// What the welcome screen's Play starts.
    pub mode: String,
    /// The speed last chosen in each mode, by the mode's name.
    pub speeds: BTreeMap<String, u32>,
    pub custom: Custom,
    pub lineup: Lineup,
    pub arena: String,
}

impl Settings {
    pub fn is_motion_reduced(&self, host: &Host) -> bool {
        self.reduced_motion.unwrap_or(host.prefers_reduced_motion)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: THEMES[0].to_owned(),
            volume: 7,
            muted: false,
            reduced_motion: None,
            keys: default(),
            mode: built_in::MODES[0].to_owned(),
            speeds: default(),
            custom: default(),
            lineup: default(),
            arena: built_in::ARENAS[0].to_owned(),
        }
    }
}
