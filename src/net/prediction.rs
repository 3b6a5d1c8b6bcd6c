//! A player's picture of a round, which runs ahead of what the server has sealed.
//!
//! There are two games. The *sealed* one is the server's, and is never wrong. The *shown* one, in a
//! world of the caller's, is a few tentative ticks further on. When one of those turns out wrong,
//! the sealed game is copied over it, and the ticks are run again. Other players' snakes are drawn
//! from neither, but from a [`DelayedGame`].

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    DelayedGame,
    guessing::guess_turn,
    messages::{MemberId, RoundHistory, Turn},
    rules::{MOST_TICKS, read_level},
};
use crate::{
    game::{
        self, Cell, Game, GameEvent, GamePress, GameView, Heading, PressLog, Progress, Seat, Setup,
        Snapshot,
    },
    level::Level,
    versus::Match,
};

/// The picture stands still when it is this far ahead of the sealed game, as the server has gone
/// quiet.
const LONGEST_LEAD_MS: u64 = 1200;
/// A picture that has fallen this many ticks behind the sealed game jumps, and does not hurry.
const LONGEST_CATCH_UP: u64 = 8;
/// One who watches sees only sealed ticks, so late that they come evenly.
const WATCHING_DELAY_MS: u64 = 450;

/// Twice what a server lets eight snakes have waiting.
const MOST_KNOWN_TURNS: usize = 4096;

/// One round, as a client knows it.
pub struct Prediction {
    pub number: u32,
    pub level: Level,
    /// The match as it stood before this round.
    pub standings: Match,
    /// The member in each seat. A rival's has none.
    pub members: Vec<Option<MemberId>>,
    /// The player's own seat, unless they only watch.
    pub seat: Option<Seat>,
    starts_at: u64,
    sealed: Game,
    delayed: DelayedGame,
    is_over: bool,
    /// The turns that either game still needs: the confirmed ones in the server's order, and then
    /// the others.
    turns: Vec<KnownTurn>,
    /// Each tentative tick that is shown, with the checksum that it led to. The oldest is first.
    tentative: VecDeque<(u64, u64)>,
    /// Whether the shown game has to be made afresh from the sealed one.
    is_shown_wrong: bool,
    corrections: Vec<Correction>,
}

struct KnownTurn {
    turn: Turn,
    /// Whether the server has given it its tick. The player's own are known sooner.
    is_confirmed: bool,
    /// Whether the shown game has had it.
    is_shown: bool,
}

/// The player's own head was shown on one cell, and has turned out to be on another.
#[derive(Clone, Copy)]
pub struct Correction {
    pub seat: Seat,
    pub shown_at: Cell,
    pub moved_to: Cell,
}

impl Prediction {
    /// Catches up with a round. Returns `None` for a history that makes no sense.
    pub(super) fn new(history: RoundHistory) -> Option<Self> {
        let level = read_level(&history.level).ok()?;
        let snakes = history.standings.players.len();
        level.check_seats(snakes).ok()?;
        let mut seats = history
            .turns
            .iter()
            .map(|turn| turn.seat)
            .chain(history.your_seat);
        let has_all_seats =
            history.standings.wins.len() == snakes && history.members.len() == snakes;
        if !has_all_seats
            || seats.any(|seat| seat.index() >= snakes)
            || history.sealed_ticks > MOST_TICKS
        {
            return None;
        }

        let mut sealed = Game::new(&level.setup(history.seed, snakes));
        let mut turns = history.turns.into_iter().peekable();
        for ticks in 0..history.sealed_ticks {
            while let Some(turn) = turns.next_if(|turn| turn.after_ticks == ticks) {
                press(&mut sealed.world, turn);
            }
            sealed.tick();
        }

        let mut prediction = Self {
            number: history.number,
            level,
            standings: history.standings,
            members: history.members,
            seat: history.your_seat,
            starts_at: history.starts_at,
            delayed: DelayedGame::new(sealed.world.resource()),
            sealed,
            is_over: history.is_over,
            turns: Vec::new(),
            tentative: VecDeque::new(),
            is_shown_wrong: true,
            corrections: Vec::new(),
        };
        for turn in turns {
            if !prediction.on_turn_confirmed(turn) {
                return None;
            }
        }
        Some(prediction)
    }

    /// What the round's game began from.
    pub fn setup(&self) -> &Setup {
        self.sealed.world.resource::<Setup>()
    }

    /// The round as far as the server has sealed it.
    #[cfg(not(target_family = "wasm"))]
    pub fn sealed_game(&self) -> &Game {
        &self.sealed
    }

    /// The game to draw a living snake from, unless that is the shown one. One who watches sees
    /// only sealed ticks anyway.
    pub fn delayed_game_for(&self, seat: Seat) -> Option<&DelayedGame> {
        let is_anothers = self.seat.is_some_and(|own| own != seat);
        (is_anothers && !self.is_over).then_some(&self.delayed)
    }

    /// Whether the server has ended the round. The picture may not have got there yet.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Whether the game in `world` is the round as it ended.
    pub fn has_shown_end(&self, world: &World) -> bool {
        self.is_over && !self.is_shown_wrong && ticks_of(world) == self.sealed_ticks()
    }

    /// Has the next picture made from scratch, for a world that has held another game meanwhile.
    pub fn show_afresh(&mut self) {
        self.is_shown_wrong = true;
    }

    /// Hands over the corrections that were made since the last call.
    pub fn take_corrections(&mut self) -> Vec<Correction> {
        std::mem::take(&mut self.corrections)
    }

    fn sealed_ticks(&self) -> u64 {
        ticks_of(&self.sealed.world)
    }

    /// Makes a turn of the player's own in the shown game at once. Returns it, to be sent.
    pub(super) fn turn(&mut self, world: &mut World, heading: Heading) -> Option<Turn> {
        if self.is_over {
            return None;
        }
        // It is sent even if it has no effect here, as the shown game may be wrong.
        let turn = Turn {
            after_ticks: ticks_of(world).max(self.sealed_ticks()),
            seat: self.seat?,
            heading,
            by_rival: false,
        };
        self.turns.push(KnownTurn {
            turn,
            is_confirmed: false,
            is_shown: false,
        });
        self.press_due(world);
        Some(turn)
    }

    /// Takes note of a turn from the server: another's, or the oldest of the player's own.
    /// Returns false if no server of ours would have sent it.
    pub(super) fn on_turn_confirmed(&mut self, turn: Turn) -> bool {
        if turn.seat.index() >= self.setup().snakes || self.turns.len() >= MOST_KNOWN_TURNS {
            return false;
        }
        let is_own = Some(turn.seat) == self.seat && !turn.by_rival;
        if is_own && let Some(known) = self.turns.iter_mut().find(|known| !known.is_confirmed) {
            // It differs if it came too late, and the server has moved it.
            self.is_shown_wrong |= known.turn != turn;
            known.turn = turn;
            known.is_confirmed = true;
            return true;
        }
        let known = KnownTurn {
            turn,
            is_confirmed: true,
            is_shown: false,
        };
        let place = self.turns.partition_point(|other| other.is_confirmed);
        self.turns.insert(place, known);
        true
    }

    /// Runs the next tick of the sealed game. Returns false if that has parted from the server's.
    pub(super) fn on_tick_confirmed(&mut self, ticks: u64, servers_checksum: Option<u64>) -> bool {
        let before = self.sealed_ticks();
        if before >= MOST_TICKS {
            return false;
        }
        for known in &mut self.turns {
            if known.turn.after_ticks != before {
                continue;
            }
            if known.is_confirmed {
                press(&mut self.sealed.world, known.turn);
            } else {
                // It is still on its way, and the server will move it to the first open tick.
                known.turn.after_ticks += 1;
                self.is_shown_wrong = true;
            }
        }
        self.sealed.tick();
        // Nothing else drops old turns while the round is not on the board, as in the lobby.
        if self.turns.len() > MOST_KNOWN_TURNS / 4 {
            self.turns.retain(|known| known.turn.after_ticks > before);
            self.is_shown_wrong = true;
        }

        let checksum = checksum_of(&self.sealed.world);
        if let Some((_, shown)) = self.tentative.pop_front_if(|(tick, _)| *tick == ticks) {
            self.is_shown_wrong |= shown != checksum;
        }
        self.sealed_ticks() == ticks && servers_checksum.is_none_or(|theirs| theirs == checksum)
    }

    /// Takes note that no further tick will be sealed.
    pub(super) fn on_round_over(&mut self) {
        self.is_over = true;
        // A player's shown game has logged guesses, which must not get into the replay.
        self.is_shown_wrong |= self.seat.is_some();
    }

    /// Brings the game in `world` to where it should be at the server's time `now`.
    pub(super) fn show(&mut self, world: &mut World, now: u64, round_trip: u64) {
        let shown_ticks = ticks_of(world);
        let is_late = |known: &KnownTurn| !known.is_shown && known.turn.after_ticks < shown_ticks;
        let is_far_behind = shown_ticks + LONGEST_CATCH_UP < self.sealed_ticks();
        if self.is_shown_wrong || is_far_behind || self.turns.iter().any(is_late) {
            self.roll_back(world);
        }

        self.press_due(world);
        while self.time_to_next_tick(world, now) <= 0 && self.can_go_on(world) {
            self.show_next_tick(world);
        }

        if self.seat.is_some() && !self.is_over {
            let round_time = now.saturating_sub(self.starts_at);
            self.delayed.follow(&self.sealed, round_time, round_trip);
        }

        let oldest_needed = ticks_of(world).min(self.sealed_ticks());
        self.turns
            .retain(|known| known.turn.after_ticks >= oldest_needed);
    }

    /// Returns the milliseconds from the server's time `now` until the next tick is to be shown.
    pub(super) fn time_to_next_tick(&self, world: &World, now: u64) -> i64 {
        let mut due = self
            .starts_at
            .saturating_add(world.resource::<Progress>().elapsed_ms);
        if self.seat.is_none() {
            due = due.saturating_add(WATCHING_DELAY_MS);
        }
        due.wrapping_sub(now) as i64
    }

    /// Whether the shown game may run one more tick.
    fn can_go_on(&self, world: &World) -> bool {
        let shown = world.resource::<Progress>();
        let sealed = self.sealed.view().progress();
        // A sealed game that has ended is followed by `on_round_over` at once.
        let may_predict = self.seat.is_some() && !self.is_over && self.sealed.is_playing();
        let is_within_lead = shown.elapsed_ms < sealed.elapsed_ms + LONGEST_LEAD_MS;
        let can_tick = GameView::of(world).is_playing();
        can_tick && (shown.ticks < sealed.ticks || (may_predict && is_within_lead))
    }

    /// Runs a tick of the shown game: for good if it is sealed, and otherwise tentatively.
    fn show_next_tick(&mut self, world: &mut World) {
        if ticks_of(world) < self.sealed_ticks() {
            game::tick(world);
        } else {
            self.guess_others_turns(world);
            game::tick_tentatively(world);
            self.tentative
                .push_back((ticks_of(world), checksum_of(world)));
        }
        self.press_due(world);
    }

    /// Turns each other snake away from what it is about to hit, as its player most likely has.
    fn guess_others_turns(&self, world: &mut World) {
        for seat in (0..self.setup().snakes as u8).map(Seat) {
            if Some(seat) != self.seat
                && let Some(heading) = guess_turn(GameView::of(world), seat)
            {
                game::press(world, seat, GamePress::Turn(heading));
            }
        }
    }

    /// Gives the shown game the turns that come before its next tick.
    fn press_due(&mut self, world: &mut World) {
        let ticks = ticks_of(world);
        for known in &mut self.turns {
            if !known.is_shown && known.turn.after_ticks == ticks {
                known.is_shown = true;
                press(world, known.turn);
            }
        }
    }

    /// Copies the sealed game over the shown one, and silently runs the tentative ticks again.
    fn roll_back(&mut self, world: &mut World) {
        let shown_ticks = ticks_of(world);
        let mut were_alive = Vec::new();
        for snake in GameView::of(world).snakes() {
            if snake.crash().is_none() {
                were_alive.push((snake.seat(), snake.head()));
            }
        }

        let sealed = &self.sealed.world;
        Snapshot::take(sealed).restore(world, sealed.resource::<PressLog>());
        let sealed_ticks = self.sealed_ticks();
        self.turns
            .retain(|known| known.turn.after_ticks >= sealed_ticks);
        for known in &mut self.turns {
            known.is_shown = false;
        }
        self.tentative.clear();
        self.is_shown_wrong = false;

        game::silently(world, |world| {
            self.press_due(world);
            while ticks_of(world) < shown_ticks && self.can_go_on(world) {
                self.show_next_tick(world);
            }
        });

        let has_jumped = shown_ticks + LONGEST_CATCH_UP < sealed_ticks;
        if !has_jumped {
            self.report_changes(world, &were_alive);
        }
    }

    /// Tells of each death that has been sealed, and notes if the player's own head has moved.
    fn report_changes(&mut self, world: &mut World, were_alive: &[(Seat, Cell)]) {
        for &(seat, shown_at) in were_alive {
            let snake = GameView::of(world).snake(seat);
            let moved_to = snake.head();
            if snake.crash().is_some() {
                world.write_message(GameEvent::Crashed { seat });
            } else if moved_to != shown_at && Some(seat) == self.seat {
                self.corrections.push(Correction {
                    seat,
                    shown_at,
                    moved_to,
                });
            }
        }
    }
}

fn press(world: &mut World, turn: Turn) {
    game::press(world, turn.seat, GamePress::Turn(turn.heading));
}

fn ticks_of(world: &World) -> u64 {
    world.resource::<Progress>().ticks
}

fn checksum_of(world: &World) -> u64 {
    Snapshot::take(world).checksum()
}
