//! The bests that achievements count. Each only ever rises, so copies of them merge in any order.

use super::SavedRun;
use crate::{
    game::{Outcome, Pace, Speed},
    level::built_in::MODES,
    pilot::Skill,
};

/// The smallest board of a custom game.
const SMALLEST_BOARD_TO_FILL: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    /// In the mode of this name.
    Length(&'static str),
    LengthAtTopSpeed,
    /// These are 1 once they are done.
    FilledBoard,
    BeatGhost,
    BeatHardRival,
}

impl Feat {
    /// Its name in `scores.json`.
    pub(super) fn key(self) -> String {
        match self {
            Self::Length(mode) => format!("length-{mode}"),
            Self::LengthAtTopSpeed => "top-speed".to_owned(),
            Self::FilledBoard => "filled".to_owned(),
            Self::BeatGhost => "ghost".to_owned(),
            Self::BeatHardRival => "hard-rival".to_owned(),
        }
    }

    /// What a finished run or match achieved.
    pub(super) fn of(run: &SavedRun) -> Vec<(Self, u64)> {
        if let Some(contest) = &run.contest {
            let is_won = contest
                .champion()
                .is_some_and(|seat| contest.players[seat.index()].is_person());
            let is_hard = contest.rivals().any(|(_, skill)| skill == Skill::Hard);
            return Vec::from_iter((is_won && is_hard).then_some((Self::BeatHardRival, 1)));
        }
        let (level, result) = (&run.replay.level, &run.replay.result);
        let mode = MODES
            .into_iter()
            .find(|&mode| mode == level.name && level.is_built_in() && result.score > 0);
        let fastest_ms =
            result.ticks * u64::from(Pace::Adjustable(Speed(Speed::FASTEST)).step_ms());
        let is_plain =
            level.rules.goal.is_none() && !level.rules.peaceful && level.rules.twists.is_empty();
        let has_filled = result.outcome == Outcome::Won && is_plain;
        let has_beaten_ghost = run
            .ghost
            .as_ref()
            .is_some_and(|ghost| (1..result.score).contains(&ghost.result.score));
        let feats = [
            mode.map(|mode| (Self::Length(mode), result.length as u64)),
            mode.filter(|_| run.duration_ms == fastest_ms)
                .map(|_| (Self::LengthAtTopSpeed, result.length as u64)),
            (has_filled && result.length >= SMALLEST_BOARD_TO_FILL)
                .then_some((Self::FilledBoard, 1)),
            has_beaten_ghost.then_some((Self::BeatGhost, 1)),
        ];
        feats.into_iter().flatten().collect()
    }
}
