//! Goals to come back for, and the looks that they unlock. Progress follows from the [`Records`]
//! alone.

use crate::{
    client::{
        art::SpriteName,
        settings::Settings,
        storage::{Feat, Records},
    },
    i18n::{Phrase, phrase},
    level::{built_in::MODES, campaign::Campaign},
    rewards::Medal,
};

const MAZES: u64 = Campaign::Mazes.length() as u64;

/// A goal, and the look that reaching it unlocks.
#[derive(Debug, PartialEq)]
pub struct Achievement {
    /// Its title is the message `award-NAME`.
    pub name: &'static str,
    measure: Measure,
    /// How high the measure must rise.
    pub target: u64,
    pub reward: Look,
}

/// What an achievement counts.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Measure {
    LengthInAnyMode,
    Feat(Feat),
    MazesWon,
    Stars,
    /// The days on which the daily challenge earned at least this medal.
    DaysWith(Medal),
    /// The most days in a row with a daily challenge.
    LongestStreak,
}

/// Something to wear, which changes how the game looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// A snake, by its name in `assets/themes/skins.json`.
    Skin(&'static str),
    Food(SpriteName),
    /// A whole theme, by its name in [`THEMES`](super::theme::THEMES).
    World(&'static str),
}

/// Every achievement, roughly from the easiest to the hardest.
pub static ACHIEVEMENTS: [Achievement; 20] = [
    Achievement {
        name: "peckish",
        measure: Measure::LengthInAnyMode,
        target: 10,
        reward: Look::Skin("coral"),
    },
    Achievement {
        name: "regular",
        measure: Measure::Feat(Feat::Length("arcade")),
        target: 25,
        reward: Look::Food(SpriteName::Strawberry),
    },
    Achievement {
        name: "podium",
        measure: Measure::DaysWith(Medal::Bronze),
        target: 1,
        reward: Look::Food(SpriteName::Dumpling),
    },
    Achievement {
        name: "explorer",
        measure: Measure::MazesWon,
        target: 5,
        reward: Look::Skin("bee"),
    },
    Achievement {
        name: "exorcist",
        measure: Measure::Feat(Feat::BeatGhost),
        target: 1,
        reward: Look::Food(SpriteName::Mushroom),
    },
    Achievement {
        name: "high-roller",
        measure: Measure::Feat(Feat::Length("arcade")),
        target: 50,
        reward: Look::World("beach"),
    },
    Achievement {
        name: "old-school",
        measure: Measure::Feat(Feat::Length("classic")),
        target: 50,
        reward: Look::World("lcd"),
    },
    Achievement {
        name: "habit",
        measure: Measure::LongestStreak,
        target: 3,
        reward: Look::Skin("candy"),
    },
    Achievement {
        name: "tight-fit",
        measure: Measure::Feat(Feat::Length("pocket")),
        target: 40,
        reward: Look::Food(SpriteName::Cherries),
    },
    Achievement {
        name: "sprinter",
        measure: Measure::Feat(Feat::Length("sprint")),
        target: 30,
        reward: Look::Skin("comet"),
    },
    Achievement {
        name: "serene",
        measure: Measure::Feat(Feat::Length("zen")),
        target: 150,
        reward: Look::Food(SpriteName::Melon),
    },
    Achievement {
        name: "pathfinder",
        measure: Measure::MazesWon,
        target: 15,
        reward: Look::World("snow"),
    },
    Achievement {
        name: "full-house",
        measure: Measure::Feat(Feat::FilledBoard),
        target: 1,
        reward: Look::Food(SpriteName::Doughnut),
    },
    Achievement {
        name: "flat-out",
        measure: Measure::Feat(Feat::LengthAtTopSpeed),
        target: 20,
        reward: Look::Skin("ember"),
    },
    Achievement {
        name: "top-step",
        measure: Measure::DaysWith(Medal::Gold),
        target: 1,
        reward: Look::Skin("frost"),
    },
    Achievement {
        name: "week",
        measure: Measure::LongestStreak,
        target: 7,
        reward: Look::World("moon"),
    },
    Achievement {
        name: "apex",
        measure: Measure::Feat(Feat::BeatHardRival),
        target: 1,
        reward: Look::Skin("tiger"),
    },
    Achievement {
        name: "centipede",
        measure: Measure::Feat(Feat::Length("arcade")),
        target: 100,
        reward: Look::Skin("rainbow"),
    },
    Achievement {
        name: "maze-master",
        measure: Measure::MazesWon,
        target: MAZES,
        reward: Look::Skin("dragon"),
    },
    Achievement {
        name: "perfect",
        measure: Measure::Stars,
        target: 3 * MAZES,
        reward: Look::Skin("gold"),
    },
];

impl Measure {
    fn reached(self, records: &Records) -> u64 {
        match self {
            Self::LengthInAnyMode => {
                let lengths = MODES.map(|mode| records.feat(Feat::Length(mode)));
                lengths.into_iter().max().unwrap_or(0)
            }
            Self::Feat(feat) => records.feat(feat),
            Self::MazesWon => {
                let mazes = Campaign::Mazes.mazes();
                mazes.filter(|&maze| records.maze_stars(maze) > 0).count() as u64
            }
            Self::Stars => records.campaign_stars(Campaign::Mazes),
            Self::DaysWith(medal) => {
                let days = records.daily_days().into_iter();
                days.filter(|&day| records.daily_standing(day).earned() >= Some(medal))
                    .count() as u64
            }
            Self::LongestStreak => records.longest_streak() as u64,
        }
    }
}

impl Achievement {
    /// How far the player has got, up to the target.
    pub fn progress(&self, records: &Records) -> u64 {
        self.measure.reached(records).min(self.target)
    }

    pub fn is_earned(&self, records: &Records) -> bool {
        self.progress(records) == self.target
    }

    pub fn title(&self) -> Phrase {
        phrase!(format!("award-{}", self.name))
    }

    /// What the player must do, in words.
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
            Measure::Feat(Feat::TwistScore(_)) => unreachable!("twists have medals, not awards"),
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

    /// Whether the player may wear this. A look that no achievement gives is free.
    pub fn is_unlocked(self, records: &Records) -> bool {
        for achievement in &ACHIEVEMENTS {
            if achievement.reward == self {
                return achievement.is_earned(records);
            }
        }
        true
    }

    pub fn is_worn(self, settings: &Settings) -> bool {
        *settings == self.put_on(settings)
    }

    /// A copy of the settings in which this is worn.
    ///
    /// The tiled themes have a snake and a food of their own, so a skin or a food brings back the
    /// default theme.
    pub fn put_on(self, settings: &Settings) -> Settings {
        let mut worn = settings.clone();
        if worn.theme().is_tiled() {
            worn.theme = None;
        }
        match self {
            Self::Skin(name) => worn.skin = Some(name.to_owned()),
            Self::Food(sprite) => worn.food = Some(sprite.file_stem()),
            Self::World(name) => worn.theme = Some(name.to_owned()),
        }
        worn
    }

    pub fn take_off(self, settings: &mut Settings) {
        match self {
            Self::Skin(_) => settings.skin = None,
            Self::Food(_) => settings.food = None,
            Self::World(_) => settings.theme = None,
        }
    }
}
