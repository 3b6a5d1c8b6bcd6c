//! Online play: the app is one client on a made-up network, and pilots are the others.

mod evenings;
mod hosting;
mod joining;
mod playing;

use crate::{
    client::{platform::FromSocket, tests::harness::*},
    net::tests::network::{Table, rules_for},
};

/// An app with a line to a table.
pub struct OnlinePlayer {
    pub player: Player,
    pub table: Table,
    line: usize,
    /// How many of the app's requests have been looked at.
    requests_seen: usize,
}

impl OnlinePlayer {
    /// Gives a player a line to a server that has no room yet. The others would play `level`.
    pub fn new(player: Player, level: &Level, round_trip: u64) -> Self {
        let mut table = Table::new(1, rules_for(level, &[]), &[]);
        Self {
            line: table.network.add_line(round_trip, 0),
            requests_seen: 0,
            player,
            table,
        }
    }

    /// Lets time pass, for the app and for the network.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Player {
        for _ in 0..milliseconds / FRAME_MS {
            for request in &self.player.requests[self.requests_seen..] {
                if let Request::Socket(order) = request {
                    self.table.network.obey(self.line, order.clone());
                }
            }
            self.requests_seen = self.player.requests.len();

            self.table.wait(FRAME_MS);
            while let Some(event) = self.table.network.next_event(self.line) {
                self.player.world().write_message(FromSocket(event));
            }
            self.player.frame(FRAME_MS);
        }
        &mut self.player
    }

    #[track_caller]
    pub fn until(&mut self, is_done: impl Fn(&mut Player) -> bool) -> &mut Player {
        for _ in 0..5000 {
            if is_done(&mut self.player) {
                return &mut self.player;
            }
            self.wait(FRAME_MS);
        }
        panic!("gave up waiting\n{}", self.player.describe_screen());
    }
}

/// A player who has a name and a server, on the Versus screen.
fn ana_on_versus() -> Player {
    let mut player = Player::with_settings(json!({"names": ["Ana"], "server": "localhost:1"}));
    player.prefer_open_field().choose("Versus");
    player
}

/// Ana in the lobby of her own race, which P1 has joined.
fn ana_hosting(round_trip: u64) -> OnlinePlayer {
    let mut ana = OnlinePlayer::new(ana_on_versus(), &built_in::named("arena-open"), round_trip);
    ana.player.choose("Invite friends");
    ana.wait(1000);
    ana.table.add_client(20, 0);
    ana.wait(600).assert_page("Lobby");
    ana
}
