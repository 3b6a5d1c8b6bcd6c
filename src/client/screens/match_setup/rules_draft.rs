//! A copy of a room's rules, taken apart into the choices that its host can change.

use bevy::prelude::*;

use super::arenas::Arena;
use crate::{
    game::{Pace, Speed, twists::Twists},
    i18n::Phrase,
    level::{Level, built_in},
    net::RoomRules,
    pilot::Skill,
    versus::{MatchOptions, MatchSpeed, VersusMode},
};

/// What the Rules screen shows and edits. The player's own settings have no part in it.
#[derive(Resource, Clone, PartialEq)]
pub struct RulesDraft {
    pub arena: Arena,
    /// The room's arena, if the player does not have it, as it came from an earlier host.
    pub borrowed_arena: Option<Arena>,
    pub options: MatchOptions,
    /// The twists besides those of the arena and the mode.
    pub twists: Twists,
    pub rivals: Vec<Skill>,
    seed: Option<u64>,
}

impl Default for RulesDraft {
    fn default() -> Self {
        let key = built_in::ARENAS[0];
        Self {
            arena: Arena {
                key: key.to_owned(),
                level: built_in::named(key),
            },
            borrowed_arena: None,
            options: default(),
            twists: default(),
            rivals: Vec::new(),
            seed: None,
        }
    }
}

impl RulesDraft {
    /// Takes apart a room's rules, whose level is given. `arenas` are those that the player has.
    pub fn of(rules: &RoomRules, level: &Level, arenas: Vec<Arena>) -> Self {
        let mut options = MatchOptions {
            mode: VersusMode::of(level),
            speed: None,
            rounds: rules.rounds_to_win,
        };
        if let Pace::Adjustable(Speed(speed)) = level.rules.pace {
            options.speed = Some(MatchSpeed(speed));
        }
        let added_twists = level.rules.twists.difference(options.mode.twists());

        let leads_to_level = |arena: &Arena| {
            let base = options.level(&arena.level);
            base.is_ok_and(|base| base.with_fitting_twists(added_twists) == *level)
        };
        let known = arenas.into_iter().find(leads_to_level);
        let mut borrowed = Arena {
            key: String::new(),
            level: level.clone(),
        };
        borrowed.level.rules.twists = Twists::default();

        let arena = known.clone().unwrap_or(borrowed.clone());
        Self {
            twists: added_twists.difference(arena.level.rules.twists),
            arena,
            borrowed_arena: known.is_none().then_some(borrowed),
            options,
            rivals: rules.rivals.clone(),
            seed: rules.seed,
        }
    }

    /// The level to which the twists are added. It is the bare arena if that does not suit the mode.
    pub fn base_level(&self) -> Level {
        let arena = &self.arena.level;
        self.options.level(arena).unwrap_or(arena.clone())
    }

    /// Puts the rules together again, or says why a server would refuse them.
    pub fn rules(&self) -> Result<RoomRules, Phrase> {
        let level = self.options.level(&self.arena.level)?;
        let rules = RoomRules {
            level: level.with_fitting_twists(self.twists).to_toml(),
            rivals: self.rivals.clone(),
            rounds_to_win: self.options.rounds,
            seed: self.seed,
        };
        rules.checked_level().map_err(|refusal| refusal.explain())?;
        Ok(rules)
    }
}
