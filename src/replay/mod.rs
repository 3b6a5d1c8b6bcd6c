//! Recorded games. A game is its level, its seed and its presses; the rest follows from the rules.

mod file;
mod link;
mod performance;
mod sender;
mod summary;
#[cfg(test)]
mod tests;
mod timeline;

use std::collections::BTreeMap;

use bevy::prelude::*;

pub use link::Link;
pub use performance::{Comparison, Margin, Performance};
pub use sender::{AnsweredRun, PlayerId};
pub use summary::Summary;
pub use timeline::Timeline;

use crate::{
    game::{
        self, Game, GamePress, GameView, LoggedPress, Pace, PressLog, Progress, Revision, Seat,
        Setup, Speed,
    },
    i18n::{Phrase, phrase},
    level::Level,
};

const EXTENSION: &str = "replay";
pub const MAX_FILE_BYTES: usize = 4 << 20;
/// The longest game that a replay can hold, so that a file cannot ask for endless work.
pub const MAX_TICKS: u64 = 1_000_000;

/// All that it takes to play a game again, and how it ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub level: Level,
    /// The revision of the rules that it was played under.
    pub revision: Revision,
    pub snakes: usize,
    /// Every press, in the order in which they were made.
    pub presses: Vec<LoggedPress>,
    /// How the game ended. It also holds the seed and the number of ticks.
    pub result: Summary,
    /// The name of whoever played it. Only a run that has been shared has one.
    pub player: Option<String>,
    /// Who that is. Only a run that has been shared has one.
    pub player_id: Option<PlayerId>,
    /// The friend's run that it was shared as the answer to.
    pub answers: Option<AnsweredRun>,
    /// What each seat's player was called, if it is a round of a match in the window.
    pub names: Vec<String>,
    /// Whether any of it was played with a slower clock, or step by step.
    pub is_assisted: bool,
}

impl Replay {
    /// Records the game in `world` so far.
    pub fn record(world: &World, level: &Level, seed: u64) -> Self {
        let view = GameView::of(world);
        Self {
            level: level.clone(),
            revision: world.resource::<Setup>().revision,
            snakes: view.snakes().len(),
            presses: world.resource::<PressLog>().to_vec(),
            result: Summary::of(view, &level.name, seed),
            player: None,
            player_id: None,
            answers: None,
            names: Vec::new(),
            is_assisted: false,
        }
    }

    /// Brings a recording of the game in `world` up to date, copying only the presses that are new.
    pub fn catch_up(&mut self, world: &World) {
        let new_presses = &world.resource::<PressLog>()[self.presses.len()..];
        self.presses.extend_from_slice(new_presses);
        self.result = Summary::of(GameView::of(world), &self.level.name, self.result.seed);
    }

    /// The setup that the recorded game began from, under the rules of its time.
    pub fn setup(&self) -> Setup {
        Setup {
            revision: self.revision,
            ..self.level.setup(self.result.seed, self.snakes)
        }
    }

    /// The presses that came after this many ticks, and before the next.
    pub fn presses_after(&self, ticks: u64) -> &[LoggedPress] {
        let first = self
            .presses
            .partition_point(|logged| logged.after_ticks < ticks);
        let end = self
            .presses
            .partition_point(|logged| logged.after_ticks <= ticks);
        &self.presses[first..end]
    }

    /// Makes the presses that came between the tick that `world` has reached and the next.
    pub fn press_due(&self, world: &mut World) {
        let ticks = world.resource::<Progress>().ticks;
        for logged in self.presses_after(ticks) {
            game::press(world, logged.seat, logged.press);
        }
    }

    /// Plays one more recorded tick on `game`, or returns false if there is none.
    pub fn advance(&self, game: &mut Game) -> bool {
        if !game.is_playing() || game.view().progress().ticks >= self.result.ticks {
            return false;
        }
        self.press_due(&mut game.world);
        game.tick();
        true
    }

    /// Compares the stated result with a game that was advanced to the end.
    pub fn confirm(&self, game: &Game) -> Result<(), Phrase> {
        let actual = Summary::of(game.view(), &self.level.name, self.result.seed);
        if actual != self.result {
            return Err(phrase!(
                "refused-result",
                claimed = self.result.to_string(),
                actual = actual.to_string()
            ));
        }
        Ok(())
    }

    /// The speed at which most of its ticks were played, unless the level fixes the pace.
    pub fn usual_speed(&self) -> Option<Speed> {
        let mut pace = self.level.rules.pace;
        let mut ticks_by_speed = BTreeMap::new();
        let mut counted_ticks = 0;

        let mut count_up_to = |ticks: u64, pace: Pace| {
            if let Pace::Adjustable(Speed(speed)) = pace {
                *ticks_by_speed.entry(speed).or_insert(0) += ticks - counted_ticks;
            }
            counted_ticks = ticks;
        };
        for logged in &self.presses {
            count_up_to(logged.after_ticks, pace);
            match logged.press {
                GamePress::Faster => pace = pace.adjusted(1),
                GamePress::Slower => pace = pace.adjusted(-1),
                GamePress::Turn(_) => {}
            }
        }
        count_up_to(self.result.ticks, pace);

        let (speed, _) = ticks_by_speed.into_iter().max_by_key(|&(_, ticks)| ticks)?;
        Some(Speed(speed))
    }

    /// What a seat's player is called. Without a name they have a number.
    pub fn name_of(&self, seat: Seat) -> Phrase {
        match self.names.get(seat.index()) {
            Some(name) if !name.is_empty() => Phrase::verbatim(name),
            _ => phrase!("snake-number", number = seat.0 + 1),
        }
    }

    /// The name that is offered when the replay is saved, such as `classic-120.replay`.
    pub fn file_name(&self) -> String {
        let level = self.level.file_stem();
        let score = self.result.score;
        format!("{level}-{score}.{EXTENSION}")
    }
}
