//! What must hold after every step of a journey.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    belongings::Belongings,
    steps::Step::{self, *},
};
use crate::client::{
    run::{LastMoment, current_run},
    storage::SavedRun,
    tests::harness::*,
};

/// How far a run has got. A later one compares as greater.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Position {
    rounds: u32,
    ticks: u64,
}

impl Position {
    fn of(run: &SavedRun) -> Self {
        let rounds = match &run.contest {
            Some(contest) => contest.rounds_played,
            None => 0,
        };
        Self {
            rounds,
            ticks: run.replay.result.ticks,
        }
    }
}

/// Compares a player's belongings from before and after each step of one journey.
#[derive(Default)]
pub struct Auditor {
    /// How far each run had got when it ended. The other window may still have it on its board.
    ended_runs: BTreeMap<u64, Position>,
    /// The id and score of each row whose replay has been played through.
    verified_rows: BTreeSet<(u64, u64)>,
    /// The runs for which the player has switched an assist on.
    switched_runs: BTreeSet<u64>,
    has_chosen_a_clock: bool,
}

impl Auditor {
    pub fn check(
        &mut self,
        player: &mut Player,
        step: Step,
        before: &Belongings,
        after: &Belongings,
    ) {
        self.check_import(step, before, after);
        self.check_runs(player, step, before, after);
        check_friends(player, step, before, after);
        check_name(step, before, after);
        check_records(before, after);
        self.check_replays(player, after);
        check_library(player, step, before, after);
    }

    /// An import brings back no run that has ended, and no clock that the player has left.
    fn check_import(&mut self, step: Step, before: &Belongings, after: &Belongings) {
        match step {
            SwitchAssist => self.has_chosen_a_clock = true,
            // The other window has settings of its own.
            SwitchWindow => self.has_chosen_a_clock = false,
            _ => {}
        }
        if step != Import {
            return;
        }
        assert!(
            !self.has_chosen_a_clock || after.settings.clock == before.settings.clock,
            "an import changed the clock"
        );
        for (id, run) in &after.runs {
            let has_ended = self
                .ended_runs
                .get(id)
                .is_some_and(|&end| end >= Position::of(run));
            assert!(
                before.runs.contains_key(id) || !has_ended,
                "an import brought back a run"
            );
        }
    }

    /// A saved run never goes back. It ends only if it is played out or the player asks, and then
    /// has its row.
    fn check_runs(&mut self, player: &Player, step: Step, before: &Belongings, after: &Belongings) {
        let was_asked = matches!(step, Choose("New game" | "End game") | Press(RESTART));
        if step == Choose("Continue with the assist") {
            self.switched_runs.insert(player.run().id);
        }
        let mut runs_ended = 0;
        for (&id, run) in &before.runs {
            let position = Position::of(run);
            if let Some(now) = after.runs.get(&id) {
                assert!(Position::of(now) >= position, "a saved run went back");
                let was_switched = self.switched_runs.contains(&id);
                assert!(
                    run.replay.is_assisted || !now.replay.is_assisted || was_switched,
                    "a run became assisted unasked"
                );
                continue;
            }
            if let Some(&ended_at) = self.ended_runs.get(&id)
                && ended_at >= position
            {
                continue;
            }
            self.ended_runs.insert(id, position);
            runs_ended += 1;

            let is_over = !player.view().is_playing()
                || current_run(player.app.world()).is_some_and(|run| run.contains::<LastMoment>());
            let was_played_out = player.run().id == id && is_over;
            assert!(was_asked || was_played_out, "a saved run ended unasked");

            let score = run.replay.result.score;
            if run.contest.is_none() && score > 0 {
                assert!(
                    after.has_row(&run.replay.table_id(), id, score),
                    "a run ended without its row"
                );
            }
        }
        assert!(runs_ended <= 1, "one step ended {runs_ended} runs");
    }

    /// Every row has a replay, which reaches its score.
    fn check_replays(&mut self, player: &Player, after: &Belongings) {
        for row in after.records.tables.values().flatten() {
            let replay = player
                .store()
                .lock()
                .replay_of(row)
                .expect("a row has its replay");
            let is_new = self.verified_rows.insert((row.id, row.score));
            if is_new {
                let game = play_back(&replay);
                assert_eq!(game.view().snake(Seat::FIRST).score().points, row.score);
            }
        }
    }
}

/// No friend is lost or falls back, but to a removal that can be undone, and the player is no friend.
fn check_friends(player: &mut Player, step: Step, before: &Belongings, after: &Belongings) {
    let friends = after.friends();
    let mut lost = before.friends();
    lost.retain(|id, score| friends.get(id) < Some(score));
    assert!(
        lost.len() <= usize::from(step == RemoveFriend),
        "a friend is gone"
    );
    if !lost.is_empty() {
        player.assert_has_text("Undo");
    }

    for &id in friends.keys() {
        assert!(
            !player.store().lock().is_player(Some(id), None),
            "the player is their own friend"
        );
    }
}

/// Only the player changes their name. Another launch has the one that was stored last.
fn check_name(step: Step, before: &Belongings, after: &Belongings) {
    let takes_a_first_name = step == Import && before.settings.name.is_none();
    if !takes_a_first_name && !matches!(step, NamePlayer | Relaunch | SwitchWindow) {
        assert_eq!(
            after.settings.name, before.settings.name,
            "the player was renamed"
        );
    }
}

/// No row of a table and no day's best is lost.
fn check_records(before: &Belongings, after: &Belongings) {
    for (table_id, table) in &before.records.tables {
        for row in table {
            assert!(after.has_row(table_id, row.id, row.score), "a row is gone");
        }
    }
    for (day, best) in &before.records.daily {
        assert!(
            after.records.daily.get(day) >= Some(best),
            "a day's best is gone"
        );
    }
}

/// No level, draft, wall or win is lost, but to a Delete that can be undone.
fn check_library(player: &mut Player, step: Step, before: &Belongings, after: &Belongings) {
    let files_lost = before.files.saturating_sub(after.files);
    if step == Choose("Delete") {
        assert!(files_lost <= 1, "more than one file was deleted");
        player.assert_has_text("Undo");
        return;
    }

    // Saving turns a draft into a level, which may be one that is there already.
    let is_save = matches!(step, Choose("Save" | "Keep both"));
    assert!(
        files_lost <= usize::from(is_save),
        "a level or a draft is gone"
    );
    for mark in &before.marks {
        assert!(after.marks.contains(mark), "a wall that was drawn is gone");
    }

    // A map that is drawn on is another map, and one that is saved over its original replaces that.
    let changes_a_map = matches!(step, Draw | Choose("Save"));
    let wins_lost = before.won_maps.difference(&after.won_maps).count();
    assert!(wins_lost <= usize::from(changes_a_map), "a win is gone");

    if is_save {
        let map = &player.draft().symbols;
        if before.won_maps.contains(map) {
            assert!(after.won_maps.contains(map), "saving lost a win");
        }
    }
}
