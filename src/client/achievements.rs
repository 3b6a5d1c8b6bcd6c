//! Goals to come back for, and the looks that they unlock. Progress follows from the [`Records`] alone.

use crate::{
    client::{
        art::SpriteName,
        settings::Settings,
        storage::{Feat, Records},
        theme::{THEMES, Theme},
    },
    i18n::{Phrase, phrase},
    level::{built_in::MODES, campaign::Campaign, daily::Medal},
};

const MAZES: u64 = Campaign::Mazes.length() as u64;

#[derive(Debug, PartialEq)]
pub struct Achievement {
    /// Its title is the message `award-NAME`.
    pub name: &'static str,
    measure: Measure,
    pub target: u64,
    pub reward: Look,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Measure {
    LengthInAnyMode,
    Feat(Feat),
    MazesWon,
    Stars,
    DaysWith(Medal),
    LongestStreak,
}

/// By its name in `assets/themes/skins.json`, `assets/sprites` or [`THEMES`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Skin(&'static str),
    Food(SpriteName),
    World(&'static str),
}

const fn row(name: &'static str, measure: Measure, target: u64, reward: Look) -> Achievement {
    Achievement {
        name,
        measure,
        target,
        reward,
    }
}

const fn length_in(mode: &'static str) -> Measure {
    Measure::Feat(Feat::Length(mode))
}

/// Roughly from the easiest to the hardest.
pub static ACHIEVEMENTS: [Achievement; 20] = [
    row("peckish", Measure::LengthInAnyMode, 10, Look::Skin("coral")),
    row(
        "regular",
        length_in("arcade"),
        25,
        Look::Food(SpriteName::Strawberry),
    ),
    row(
        "podium",
        Measure::DaysWith(Medal::Bronze),
        1,
        Look::Food(SpriteName::Dumpling),
    ),
    row("explorer", Measure::MazesWon, 5, Look::Skin("bee")),
    row(
        "exorcist",
        Measure::Feat(Feat::BeatGhost),
        1,
        Look::Food(SpriteName::Mushroom),
    ),
    row("high-roller", length_in("arcade"), 50, Look::World("beach")),
    row("old-school", length_in("classic"), 50, Look::World("lcd")),
    row("habit", Measure::LongestStreak, 3, Look::Skin("candy")),
    row(
        "tight-fit",
        length_in("pocket"),
        40,
        Look::Food(SpriteName::Cherries),
    ),
    row("sprinter", length_in("sprint"), 30, Look::Skin("comet")),
    row(
        "serene",
        length_in("zen"),
        150,
        Look::Food(SpriteName::Melon),
    ),
    row("pathfinder", Measure::MazesWon, 15, Look::World("snow")),
    row(
        "full-house",
        Measure::Feat(Feat::FilledBoard),
        1,
        Look::Food(SpriteName::Doughnut),
    ),
    row(
        "flat-out",
        Measure::Feat(Feat::LengthAtTopSpeed),
        20,
        Look::Skin("ember"),
    ),
    row(
        "top-step",
        Measure::DaysWith(Medal::Gold),
        1,
        Look::Skin("frost"),
    ),
    row("week", Measure::LongestStreak, 7, Look::World("moon")),
    row(
        "apex",
        Measure::Feat(Feat::BeatHardRival),
        1,
        Look::Skin("tiger"),
    ),
    row("centipede", length_in("arcade"), 100, Look::Skin("rainbow")),
    row(
        "maze-master",
        Measure::MazesWon,
        MAZES,
        Look::Skin("dragon"),
    ),
    row("perfect", Measure::Stars, 3 * MAZES, Look::Skin("gold")),
];

impl Achievement {
    /// At most the target.
    pub fn progress(&self, records: &Records) -> u64 {
        let reached = match self.measure {
            Measure::LengthInAnyMode => MODES
                .map(|mode| records.feat(Feat::Length(mode)))
                .into_iter()
                .fold(0, u64::max),
            Measure::Feat(feat) => records.feat(feat),
            Measure::MazesWon => Campaign::Mazes
                .mazes()
                .filter(|&maze| records.maze_stars(maze) > 0)
                .count() as u64,
            Measure::Stars => records.campaign_stars(Campaign::Mazes),
            Measure::DaysWith(medal) => records
                .daily
                .values()
                .filter(|&&score| score >= medal.target())
                .count() as u64,
            Measure::LongestStreak => records.longest_streak() as u64,
        };
        reached.min(self.target)
    }

    pub fn is_earned(&self, records: &Records) -> bool {
        self.progress(records) == self.target
    }

    pub fn title(&self) -> Phrase {
        phrase!(format!("award-{}", self.name))
    }

    pub fn task(&self) -> Phrase {
        let count = self.target;
        match self.measure {
            Measure::LengthInAnyMode => phrase!("task-length", count = count),
            Measure::Feat(Feat::Length(mode)) => {
                phrase!(
                    "task-length-in",
                    count = count,
                    mode = phrase!(format!("level-{mode}"))
                )
            }
            Measure::Feat(Feat::LengthAtTopSpeed) => phrase!("task-top-speed", count = count),
            Measure::Feat(Feat::FilledBoard) => phrase!("task-fill"),
            Measure::Feat(Feat::BeatGhost) => phrase!("task-ghost"),
            Measure::Feat(Feat::BeatHardRival) => phrase!("task-rival"),
            Measure::MazesWon => phrase!("task-mazes", count = count),
            Measure::Stars => phrase!("task-stars", count = count),
            Measure::DaysWith(medal) => phrase!("task-medal", medal = medal.name()),
            Measure::LongestStreak => phrase!("task-streak", count = count),
        }
    }
}

impl Look {
    pub fn name(self) -> Phrase {
        match self {
            Self::Skin(name) => phrase!(format!("look-{name}")),
            Self::Food(sprite) => phrase!(format!("look-{}", sprite.file_stem())),
            Self::World(name) => phrase!(format!("theme-{name}")),
        }
    }

    /// A look that no achievement gives is free.
    pub fn is_unlocked(self, records: &Records) -> bool {
        ACHIEVEMENTS
            .iter()
            .all(|achievement| achievement.reward != self || achievement.is_earned(records))
    }

    pub fn is_worn(self, settings: &Settings) -> bool {
        *settings == self.put_on(settings)
    }

    /// The tiled themes have a snake and a food of their own, so a skin or a food brings back the default theme.
    pub fn put_on(self, settings: &Settings) -> Settings {
        let mut worn = settings.clone();
        if Theme::named(&worn.theme).tiles.is_some() {
            worn.theme = THEMES[0].to_owned();
        }
        match self {
            Self::Skin(name) => worn.skin = Some(name.to_owned()),
            Self::Food(sprite) => worn.food = Some(sprite.file_stem()),
            Self::World(name) => worn.theme = name.to_owned(),
        }
        worn
    }

    pub fn take_off(self, settings: &mut Settings) {
        match self {
            Self::Skin(_) => settings.skin = None,
            Self::Food(_) => settings.food = None,
            Self::World(_) => settings.theme = THEMES[0].to_owned(),
        }
    }
}
