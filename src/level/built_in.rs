//! The levels that come with the game, under `assets/levels`.

use std::sync::LazyLock;

use super::{Level, campaign::Campaign, custom, daily::Challenge, twisting};
use crate::{
    game::twists::Twists,
    i18n::{Argument, Phrase, phrase},
};

/// The names of the solo modes. A new player's Play starts the first.
pub const MODES: [&str; 6] = ["arcade", "classic", "steady", "pocket", "sprint", "zen"];
/// The names of the boards for matches. A new player gets the first.
pub const ARENAS: [&str; 9] = [
    "arena-pinwheel",
    "arena-open",
    "arena-pillars",
    "arena-cross",
    "arena-portals",
    "arena-pit",
    "arena-hooks",
    "arena-stadium",
    "arena-islands",
];
/// The name of the level that plays Battle at a fixed pace, for commands and bots.
pub const BATTLE: &str = "battle";

/// Finds a built-in level by its name, in any letter case.
pub fn find(name: &str) -> Option<Level> {
    let file = format!("levels/{}.toml", name.to_ascii_lowercase());
    crate::assets::find(&file)?;
    let opened = Level::open(&file, crate::assets::text(&file));
    Some(opened.expect("the tests open every built-in level").level)
}

/// Lists the [`MODES`]. They are parsed once, as each twist's medals ask for all of them.
pub fn modes() -> &'static [Level] {
    static LEVELS: LazyLock<[Level; MODES.len()]> = LazyLock::new(|| MODES.map(named));
    &*LEVELS
}

/// Lists the modes, the arenas and the campaigns' mazes.
pub fn all() -> impl Iterator<Item = Level> {
    let mazes = Campaign::ALL
        .into_iter()
        .flat_map(Campaign::mazes)
        .map(|maze| maze.level());
    let names = MODES.into_iter().chain(ARENAS).chain([BATTLE]);
    names.map(named).chain(mazes)
}

/// Returns a level whose name is from this module's lists. It panics on any other.
pub fn named(name: &str) -> Level {
    find(name).unwrap_or_else(|| panic!("`{name}` is not built in"))
}

/// Returns the arena that a command plays on with this many snakes, unless it names another.
#[cfg(not(target_family = "wasm"))]
pub fn arena_for(snakes: usize) -> Level {
    let usual = named("arena-open");
    if snakes <= usual.board.starts.len() {
        usual
    } else {
        named("arena-stadium")
    }
}

impl Level {
    /// Whether it is one of ours, unchanged. A player's level that only borrows the name is not.
    pub fn is_built_in(&self) -> bool {
        find(&self.name).is_some_and(|original| original == *self)
    }

    /// Whether a player made it: it is none of ours, with twists or without, and no daily
    /// challenge.
    pub fn is_player_made(&self) -> bool {
        self.twisted_challenge().is_none() && !self.is_built_in_but_for_twists()
    }

    fn is_built_in_but_for_twists(&self) -> bool {
        find(&self.name).is_some_and(|original| original.with_twists(self.rules.twists) == *self)
    }

    /// Whether it has the name and the board of one of the [`ARENAS`]. A match chooses the rules.
    fn is_on_built_in_arena(&self) -> bool {
        ARENAS.contains(&self.name.as_str()) && named(&self.name).board == self.board
    }

    /// Whether it is one of the [`MODES`], with twists or without.
    pub fn is_mode(&self) -> bool {
        MODES.contains(&self.name.as_str()) && self.with_twists(Twists::default()).is_built_in()
    }

    /// The name to show, without any twists. Ours have one in every language, and a player's keeps
    /// what it was given.
    pub fn title(&self) -> Phrase {
        if let Some((challenge, date)) = self.twisted_challenge() {
            let id = match challenge {
                Challenge::Maze => "daily-level",
                Challenge::Mix => "mix-level",
            };
            return phrase!(id, date = date.to_string());
        }
        if self.is_built_in_but_for_twists() || self.is_on_built_in_arena() {
            return phrase!(format!("level-{}", self.name));
        }
        title_of(&self.name)
    }

    /// The title, and the twists unless they belong to one of our levels.
    pub fn title_with_twists(&self) -> Phrase {
        if self.rules.twists.is_empty() || self.is_built_in() || Challenge::of(self).is_some() {
            return self.title();
        }
        Phrase::list([self.title(), twisting::titles(self.rules.twists)], " · ")
    }
}

/// The name to show for a level that is not built in.
pub fn title_of(name: &str) -> Phrase {
    match name {
        "" => phrase!("untitled"),
        custom::NAME => phrase!("custom-title"),
        name => Phrase::verbatim(name),
    }
}

/// Makes the refusal of a name that [`find`] does not know. It lists the names that there are.
pub fn unknown(name: &str) -> Phrase {
    let mut known = vec![MODES.join(", ")];
    for campaign in Campaign::ALL {
        let first = campaign.maze(1).name();
        let last = campaign.maze(campaign.length()).name();
        known.push(format!("{first} … {last}"));
    }
    known.push(ARENAS.join(", "));
    known.push(BATTLE.to_owned());
    known.push("daily, daily-YYYY-MM-DD".to_owned());

    let name = Argument::excerpt(name);
    phrase!(
        "refused-unknown-level",
        name = name,
        known = known.join(", ")
    )
}
