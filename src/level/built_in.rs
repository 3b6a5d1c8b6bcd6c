//! The levels that come with the game, under `assets/levels`.

use super::Level;
use crate::words::{Argument, Phrase, phrase};

/// A new player's Play starts the first.
pub const MODES: [&str; 6] = ["arcade", "classic", "steady", "pocket", "sprint", "zen"];
pub const ARENAS: [&str; 4] = ["arena-open", "arena-pillars", "arena-cross", "arena-portals"];
pub const MAZES: usize = 30;

/// For each maze, the seed of the autopilot's median game among seeds 1 to 21: neither lucky nor unlucky.
const MAZE_SEEDS: [u64; MAZES] =
    [17, 11, 3, 8, 20, 1, 5, 6, 5, 15, 17, 7, 17, 7, 19, 16, 12, 21, 18, 8, 21, 7, 10, 3, 5, 19, 5, 10, 16, 20];

pub fn find(name: &str) -> Option<Level> {
    let file = format!("levels/{}.toml", name.to_ascii_lowercase());
    crate::assets::find(&file)?;
    Some(Level::open(&file, crate::assets::text(&file)).expect("the tests open every built-in level").level)
}

/// For names from this module's lists.
pub fn named(name: &str) -> Level {
    find(name).unwrap_or_else(|| panic!("`{name}` is not built in"))
}

/// The campaign's mazes count from 1.
pub fn maze(number: usize) -> Level {
    named(&maze_name(number))
}

pub fn maze_name(number: usize) -> String {
    format!("maze-{number:02}")
}

impl Level {
    /// False for a player's level that only borrows the name.
    pub fn is_built_in(&self) -> bool {
        find(&self.name).is_some_and(|original| original == *self)
    }

    pub fn is_mode(&self) -> bool {
        MODES.contains(&self.name.as_str()) && self.is_built_in()
    }

    /// The seed that a maze of the campaign is played on, so that its stars owe nothing to luck.
    pub fn maze_seed(&self) -> Option<u64> {
        self.maze_number().map(|number| MAZE_SEEDS[number - 1])
    }

    pub fn maze_number(&self) -> Option<usize> {
        self.name.strip_prefix("maze-")?.parse().ok().filter(|_| self.is_built_in())
    }

    /// Our own levels have a name in every language; a player's keeps the one it was given.
    pub fn title(&self) -> Phrase {
        match self.daily_date() {
            Some(date) => phrase!("daily-level", date = date.to_string()),
            None if self.is_built_in() => phrase!(format!("level-{}", self.name)),
            None => title_of(&self.name),
        }
    }
}

/// For a level that is not built in.
pub fn title_of(name: &str) -> Phrase {
    match name {
        "" => phrase!("untitled"),
        super::custom::NAME => phrase!("custom-title"),
        name => Phrase::verbatim(name),
    }
}

/// The refusal of a name that [`find`] does not know.
pub fn unknown(name: &str) -> Phrase {
    let known = format!("{}, {} … {}, {}", MODES.join(", "), maze_name(1), maze_name(MAZES), ARENAS.join(", "));
    phrase!("refused-unknown-level", name = Argument::excerpt(name), known = known)
}
