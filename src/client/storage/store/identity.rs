//! Who the player is: signing their runs, and knowing those again.

use super::Store;
use crate::{
    client::settings::Settings,
    replay::{PlayerId, Replay},
};

impl Store {
    /// Returns a run with the player's id on it, and their name if they have one.
    pub fn sign(&mut self, run: &Replay, settings: &Settings) -> Replay {
        let name = settings.own_name();
        Replay {
            player: (!name.is_empty()).then_some(name),
            player_id: Some(self.player_id()),
            ..run.clone()
        }
    }

    /// Whether a signature is the player's. One from an earlier release has only a name to go by.
    pub fn is_player(&mut self, id: Option<PlayerId>, name: Option<&str>) -> bool {
        match id {
            Some(id) => self.player_ids().contains(&id),
            None => name == Some(&self.settings.own_name()),
        }
    }

    pub fn is_signed_by_friend(&mut self, run: &Replay) -> bool {
        run.is_signed() && !self.is_player(run.player_id, run.player.as_deref())
    }

    /// Whether a lone snake's run is the player's own: by its signature or, if it has none, by
    /// being their latest or one in their table.
    pub fn is_own_run(&mut self, run: &Replay) -> bool {
        if run.snakes > 1 {
            return false;
        }
        if run.is_signed() {
            return !self.is_signed_by_friend(run);
        }

        let (records, _) = self.load_progress();
        let mut own_runs = Vec::from_iter(self.latest());
        for entry in records.table(&run.table_id()) {
            if entry.ends_like(run) {
                own_runs.extend(self.replay_of(entry));
            }
        }
        own_runs
            .iter()
            .any(|own| own.result == run.result && own.presses == run.presses)
    }

    /// Returns the id for the player's runs. It is made when it is first needed.
    fn player_id(&mut self) -> PlayerId {
        if let Some(&id) = self.player_ids().first() {
            return id;
        }
        let id = PlayerId::random();
        self.unsaved_records.player_ids.push(id);
        self.save();
        id
    }

    fn player_ids(&mut self) -> Vec<PlayerId> {
        let (records, _) = self.load_progress();
        records.player_ids
    }
}
