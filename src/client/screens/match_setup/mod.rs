//! Setting a match up. The Versus screen, an online room's Rules and the twists' screen share this.

pub mod arenas;
pub mod options;
mod rules_draft;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use rules_draft::RulesDraft;

use crate::{
    client::{launch::Launch, library::Library, settings::Settings},
    i18n::Phrase,
    level::Level,
    versus::{Lineup, Match, Player},
};

/// A system parameter that reads the match as it is set up now.
#[derive(SystemParam)]
pub struct MatchSetup<'w> {
    pub settings: Res<'w, Settings>,
    pub library: Res<'w, Library>,
    pub launch: Res<'w, Launch>,
}

impl MatchSetup<'_> {
    /// The chosen arena, with its own rules.
    pub fn arena(&self) -> Level {
        arenas::chosen_arena(&self.settings, &self.library)
    }

    /// The level that would be played, or why the arena does not suit the mode.
    pub fn level(&self) -> Result<Level, Phrase> {
        let level = self.settings.versus.level(&self.arena())?;
        Ok(level.with_fitting_twists(self.settings.versus_twists))
    }

    /// The level to which the chosen twists are added. It is the bare arena if that does not suit.
    pub fn base_level(&self) -> Level {
        let arena = self.arena();
        self.settings.versus.level(&arena).unwrap_or(arena)
    }

    /// The level to show beside the controls, whether or not it can be played.
    pub fn shown_level(&self) -> Level {
        let twists = self.settings.versus_twists;
        self.base_level().with_fitting_twists(twists)
    }

    pub fn lineup(&self) -> Lineup {
        let bot_count = self.launch.bots.len();
        self.settings.lineup.with_available_bots(bot_count)
    }

    /// The players by seat, each with their row in the lineup.
    pub fn seated(&self) -> Vec<(usize, Player)> {
        self.lineup().seated_on(&self.arena().board)
    }

    pub fn new_match(&self) -> Match {
        self.settings.new_match(&self.seated())
    }
}
