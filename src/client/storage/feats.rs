//! The bests that achievements count. Each only ever rises, so copies of them merge in any order.

use super::SavedRun;
use crate::{
    game::{Outcome, Pace, Speed, Twist},
    level::built_in::MODES,
    pilot::Skill,
    versus::Match,
};

/// The smallest board of a custom game.
const SMALLEST_BOARD_TO_FILL: usize = 25;

/// Something that a player can have a best at. One that is simply done or not counts 1 once it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    /// The longest snake in the mode of this name.
    Length(&'static str),
    /// The longest snake in a mode that was played at top speed from start to end.
    LengthAtTopSpeed,
    /// The best score in a mode with this one twist.
    TwistScore(Twist),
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
            Self::TwistScore(twist) => format!("twist-{}", twist.name()),
            Self::FilledBoard => "filled".to_owned(),
            Self::BeatGhost => "ghost".to_owned(),
            Self::BeatHardRival => "hard-rival".to_owned(),
        }
    }

    /// Lists what a finished run or match achieved, each with its value.
    pub(super) fn of(run: &SavedRun) -> Vec<(Self, u64)> {
        let mut feats = Vec::new();
        if let Some(contest) = &run.contest {
            if has_beaten_hard_rival(contest) {
                feats.push((Self::BeatHardRival, 1));
            }
            return feats;
        }

        let result = &run.replay.result;
        if result.score > 0
            && let Some(mode) = mode_of(run)
        {
            feats.push((Self::Length(mode), result.length as u64));
            if was_all_at_top_speed(run) {
                feats.push((Self::LengthAtTopSpeed, result.length as u64));
            }
        }
        if result.score > 0
            && let Some(twist) = run.replay.level.twist_with_medals()
        {
            feats.push((Self::TwistScore(twist), result.score));
        }
        if has_filled_board(run) {
            feats.push((Self::FilledBoard, 1));
        }
        if has_beaten_ghost(run) {
            feats.push((Self::BeatGhost, 1));
        }
        feats
    }
}

fn has_beaten_hard_rival(contest: &Match) -> bool {
    let Some(champion) = contest.champion() else {
        return false;
    };
    let has_hard_rival = contest.rivals().any(|(_, skill)| skill == Skill::Hard);
    has_hard_rival && contest.players[champion.index()].is_person()
}

/// The name of the mode that was played, if it was one, unchanged.
fn mode_of(run: &SavedRun) -> Option<&'static str> {
    let level = &run.replay.level;
    MODES
        .into_iter()
        .find(|&mode| mode == level.name && level.is_built_in())
}

fn was_all_at_top_speed(run: &SavedRun) -> bool {
    let fastest_step_ms = Pace::Adjustable(Speed(Speed::FASTEST)).step_ms();
    run.duration_ms == run.replay.result.ticks * u64::from(fastest_step_ms)
}

/// Whether the run was won by the plain rules, under which only a full board wins.
fn has_filled_board(run: &SavedRun) -> bool {
    let rules = run.replay.level.rules;
    let result = &run.replay.result;
    let is_plain = rules.goal.is_none() && !rules.peaceful && rules.twists.is_empty();
    is_plain && result.outcome == Outcome::Won && result.length >= SMALLEST_BOARD_TO_FILL
}

/// Whether the run has beaten its ghost. One that scored nothing does not count.
fn has_beaten_ghost(run: &SavedRun) -> bool {
    let Some(ghost) = &run.ghost else {
        return false;
    };
    let theirs = ghost.performance();
    theirs.is_worth_ranking() && run.replay.performance().beats(theirs)
}
