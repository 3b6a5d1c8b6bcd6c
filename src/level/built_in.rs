//! The levels that come with the game, under `assets/levels`.

use super::{Level, campaign::Campaign, daily::Challenge, twisting};
use crate::{
    game::twists::Twists,
    i18n::{Argument, Phrase, phrase},
};

/// A new player's Play starts the first.
pub const MODES: [&str; 6] = ["arcade", "classic", "steady", "pocket", "sprint", "zen"];
pub const ARENAS: [&str; 4] = [
    "arena-open",
    "arena-pillars",
    "arena-cross",
    "arena-portals",
];

pub fn find(name: &str) -> Option<Level> {
    let file = format!("levels/{}.toml", name.to_ascii_lowercase());
    crate::assets::find(&file)?;
    Some(
        Level::open(&file, crate::assets::text(&file))
            .expect("the tests open every built-in level")
            .level,
    )
}

/// The modes, the arenas and the campaigns' mazes.
pub fn all() -> impl Iterator<Item = Level> {
    let mazes = Campaign::ALL
        .into_iter()
        .flat_map(Campaign::mazes)
        .map(|maze| maze.level());
    MODES.into_iter().chain(ARENAS).map(named).chain(mazes)
}

/// For names from this module's lists.
pub fn named(name: &str) -> Level {
    find(name).unwrap_or_else(|| panic!("`{name}` is not built in"))
}

impl Level {
    /// False for a player's level that only borrows the name.
    pub fn is_built_in(&self) -> bool {
        find(&self.name).is_some_and(|original| original == *self)
    }

    /// Whether a player made it: it is none of ours, with twists or without, and no daily challenge.
    pub fn is_player_made(&self) -> bool {
        self.twisted_challenge().is_none() && !self.is_ours()
    }

    fn is_ours(&self) -> bool {
        find(&self.name).is_some_and(|original| original.with_twists(self.rules.twists) == *self)
    }

    /// With twists or without.
    pub fn is_mode(&self) -> bool {
        MODES.contains(&self.name.as_str()) && self.with_twists(Twists::default()).is_built_in()
    }

    /// Our own levels have a name in every language; a player's keeps the one it was given. It names no twist.
    pub fn title(&self) -> Phrase {
        match self.twisted_challenge() {
            Some((Challenge::Maze, date)) => phrase!("daily-level", date = date.to_string()),
            Some((Challenge::Mix, date)) => phrase!("mix-level", date = date.to_string()),
            None if self.is_ours() => phrase!(format!("level-{}", self.name)),
            None => title_of(&self.name),
        }
    }

    /// The title, and the twists unless they belong to one of our levels.
    pub fn title_with_twists(&self) -> Phrase {
        if self.rules.twists.is_empty() || self.is_built_in() || Challenge::of(self).is_some() {
            return self.title();
        }
        Phrase::list([self.title(), twisting::titles(self.rules.twists)], " · ")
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
    let span = |campaign: Campaign| {
        [1, campaign.length()]
            .map(|number| campaign.maze(number).name())
            .join(" … ")
    };
    let known = [
        &MODES.join(", "),
        &Campaign::ALL.map(span).join(", "),
        &ARENAS.join(", "),
        "daily, daily-YYYY-MM-DD",
    ];
    phrase!(
        "refused-unknown-level",
        name = Argument::excerpt(name),
        known = known.join(", ")
    )
}
