//! The arenas that a match can be played in.

use bevy::{prelude::*, ui_widgets::ValueChange};

use super::options::MatchChoice;
use crate::{
    client::{library::Library, settings::Settings, ui::Widgets},
    i18n::{Phrase, phrase},
    level::{
        Level,
        built_in::{self, ARENAS},
    },
};

/// An arena that can be chosen.
#[derive(Clone, PartialEq)]
pub struct Arena {
    /// What the settings call it: a built-in level's name, or the key of a file in the library.
    pub key: String,
    pub level: Level,
}

/// Spawns the control that steps through the arenas.
pub fn spawn_choice(card: &mut ChildSpawnerCommands, arenas: Vec<Arena>, chosen_key: &str) {
    let titles = arenas.iter().map(|arena| describe(&arena.level)).collect();
    let chosen = arenas.iter().position(|arena| arena.key == chosen_key);

    let choose = move |change: On<ValueChange<usize>>, mut commands: Commands| {
        commands.trigger(MatchChoice::Arena(arenas[change.value].clone()));
    };
    card.choice("versus-arena", titles, chosen.unwrap_or(0))
        .observe(choose);
}

/// Returns an arena's title, with the number of snakes that it has room for.
fn describe(arena: &Level) -> Phrase {
    let seats = arena.board.starts.len();
    phrase!("versus-arena-for", arena = arena.title(), seats = seats)
}

/// The arenas that come with the game, and then the player's own levels that have several starts.
pub fn all_arenas(library: &Library) -> Vec<Arena> {
    let mut arenas = Vec::new();
    for name in ARENAS {
        arenas.push(Arena {
            key: name.to_owned(),
            level: built_in::named(name),
        });
    }
    for file in &library.levels {
        if let Ok(level) = &file.level
            && is_arena(level)
        {
            arenas.push(Arena {
                key: file.key.clone(),
                level: level.clone(),
            });
        }
    }
    arenas
}

/// Whether a level has room for a match.
fn is_arena(level: &Level) -> bool {
    level.board.starts.len() > 1
}

/// The arena that the settings name, or the first built-in one if that is gone.
pub(super) fn chosen_arena(settings: &Settings, library: &Library) -> Level {
    if let Some(level) = built_in::find(&settings.arena)
        && is_arena(&level)
    {
        return level;
    }
    for file in &library.levels {
        if file.key == settings.arena
            && let Ok(level) = &file.level
            && is_arena(level)
        {
            return level.clone();
        }
    }
    built_in::named(ARENAS[0])
}
