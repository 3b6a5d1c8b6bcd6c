//! How far the player has come, by the [`Records`]: feats, the campaigns and the daily challenges.

use std::collections::BTreeSet;

use chrono::NaiveDate;

use super::Records;
use crate::{
    client::storage::{Feat, TableId},
    game::Twist,
    level::{
        built_in::{self, MODES},
        campaign::{Campaign, Maze},
        daily::Challenge,
    },
};

impl Records {
    /// The best value of a feat, or 0.
    pub fn feat(&self, feat: Feat) -> u64 {
        let mut best = self.feats.get(&feat.key()).copied().unwrap_or(0);
        // Scores from before there were these feats count too.
        if let Feat::Length(mode) = feat {
            for entry in self.table(&TableId::usual(&built_in::named(mode))) {
                best = best.max(entry.length as u64);
            }
        }
        if let Feat::TwistScore(twist) = feat {
            for mode in built_in::modes() {
                let level = mode.with_fitting_twists(twist.into());
                let score = self.best(&TableId::usual(&level));
                if score > best && level.twist_with_medals() == Some(twist) {
                    best = score;
                }
            }
        }
        best
    }

    pub fn campaign_stars(&self, campaign: Campaign) -> u64 {
        campaign
            .mazes()
            .map(|maze| u64::from(self.maze_stars(maze)))
            .sum()
    }

    /// Whether every maze of a campaign is won. A link can open any maze, so the last one alone
    /// proves nothing.
    pub fn has_completed(&self, campaign: Campaign) -> bool {
        campaign.mazes().all(|maze| self.maze_stars(maze) > 0)
    }

    /// A maze's stars, or 0 if it has not been won.
    pub fn maze_stars(&self, maze: Maze) -> u8 {
        self.stars.get(&maze.name()).copied().unwrap_or(0)
    }

    /// Whether a maze can be played: it is the first, it or the one before it has been won, or the
    /// one before it was skipped.
    pub fn is_unlocked(&self, maze: Maze) -> bool {
        let Some(previous) = maze.previous() else {
            return true;
        };
        self.maze_stars(previous) > 0
            || self.maze_stars(maze) > 0
            || self.skipped.contains(&previous.name())
    }

    /// Counts the days in a row, up to today, on which the daily challenge was played.
    pub fn streak(&self, today: NaiveDate) -> usize {
        // Today does not break the streak before it is over.
        let mut streak = usize::from(self.daily.contains_key(&today));
        let mut day = today;
        while let Some(day_before) = day.pred_opt()
            && self.daily.contains_key(&day_before)
        {
            streak += 1;
            day = day_before;
        }
        streak
    }

    /// Whether a day's challenge has been played, on that day or later.
    pub fn has_played_daily(&self, day: NaiveDate) -> bool {
        self.daily.contains_key(&day) || self.late_daily.contains_key(&day)
    }

    /// The best score in a day's challenge, on that day or later, or 0.
    pub fn daily_best(&self, day: NaiveDate) -> u64 {
        let best = self.daily.get(&day).max(self.late_daily.get(&day));
        best.copied().unwrap_or(0)
    }

    /// Lists the days whose challenges have been played, on the day or later.
    pub fn daily_days(&self) -> BTreeSet<NaiveDate> {
        self.daily
            .keys()
            .chain(self.late_daily.keys())
            .copied()
            .collect()
    }

    /// Counts the most days in a row on which the daily challenge was ever played.
    pub fn longest_streak(&self) -> usize {
        let mut longest = 0;
        let mut streak = 0;
        let mut next_day = None;
        for &day in self.daily.keys() {
            streak = if next_day == Some(day) { streak + 1 } else { 1 };
            longest = longest.max(streak);
            next_day = day.succ_opt();
        }
        longest
    }

    /// The best score in a day's mix, or 0.
    pub fn mix_best(&self, day: NaiveDate) -> u64 {
        let cleared_best = self.mixes.get(&day).copied().unwrap_or(0);
        cleared_best.max(self.best(&TableId::usual(&Challenge::Mix.level(day))))
    }

    /// Copies each mode's longest snake, and each twist's best score, from the tables into the feats.
    pub(super) fn remember_feats(&mut self) {
        let lengths = MODES.map(Feat::Length);
        let twist_scores = Twist::ALL.iter().copied().map(Feat::TwistScore);
        for feat in lengths.into_iter().chain(twist_scores) {
            let best = self.feat(feat);
            if best > 0 {
                self.feats.insert(feat.key(), best);
            }
        }
    }

    /// Copies each daily mix's best score out of its table.
    pub(super) fn remember_mixes(&mut self) {
        for table_id in self.tables.keys() {
            if let Some((name, _)) = table_id.level_id().split_once('#')
                && let Some((Challenge::Mix, day)) = Challenge::named(name)
            {
                self.mixes.insert(day, self.mix_best(day));
            }
        }
    }
}
