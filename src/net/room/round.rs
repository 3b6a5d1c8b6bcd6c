//! The server's game of one round: taking turns in, and sealing ticks.

use std::cmp::Ordering;

use super::member::Member;
use crate::{
    game::{Game, GamePress, Heading, PressLog, Progress, Seat, Snapshot},
    level::Level,
    net::{
        MemberId, ServerMessage,
        messages::{RoundHistory, Turn},
        rules::LONGEST_ROUND_MS,
    },
    pilot::{Pilots, Skill},
    versus::Match,
};

/// No tick waits longer than this for anybody.
const LONGEST_WAIT_MS: u64 = 300;
/// How much later than their round trip a player may be at no cost, for a frame and for jitter.
const FREE_LATENESS_MS: u64 = 60;
/// How much more lateness a player has in hand. Waiting shows a player the others' turns, so it
/// must not be had in every tick.
const LATENESS_BUDGET_MS: u64 = 1000;
/// What each tick adds to that again.
const LATENESS_REFILL_MS: u64 = 10;
/// A rival steers for a player who has reported no tick for this long.
const SILENCE_MS: u64 = 1000;
pub(super) const STAND_IN: Skill = Skill::Normal;
/// A turn is for one of this many ticks from the first that is open.
const MOST_TICKS_AHEAD: u64 = 40;
/// The most turns of one snake that wait for their ticks. No hand comes near it.
const MOST_OPEN_TURNS: usize = 256;
/// A checksum costs nearly as much as a tick, so only some seals have one, and the last.
const TICKS_PER_CHECKSUM: u64 = 30;

/// A member's place in a round.
struct Place {
    member: MemberId,
    seat: Seat,
    is_alive: bool,
    /// How many ticks they have reported as done.
    done_ticks: u64,
    /// When they last reported one. It is `None` from a lost connection until they next do.
    heard_at: Option<u64>,
    /// How late they may be at no cost.
    free_lateness: u64,
    lateness_budget: u64,
}

impl Place {
    fn is_steering(&self, now: u64) -> bool {
        self.heard_at
            .is_some_and(|heard_at| now < heard_at + SILENCE_MS)
    }

    /// For how long after it is due a tick waits for them.
    fn patience(&self) -> u64 {
        LONGEST_WAIT_MS.min(self.free_lateness + self.lateness_budget)
    }
}

pub(super) struct Round {
    pub number: u32,
    /// The match as it stood before this round.
    pub standings: Match,
    pub game: Game,
    pub is_over: bool,
    level: String,
    seed: u64,
    starts_at: u64,
    /// A copy of the game's. Each message needs it, and on a busy server the game is in no cache.
    progress: Progress,
    places: Vec<Place>,
    /// The turns for ticks that are not sealed yet, in the order in which they came.
    open_turns: Vec<Turn>,
    /// The seats that rivals steer: their own, and those of the players who are away.
    rival_seats: Vec<(Seat, Skill)>,
    rivals: Pilots,
}

impl Round {
    /// Starts a round with the member in each seat. Rivals have the seats with none.
    pub fn new(
        number: u32,
        level: &Level,
        seed: u64,
        standings: Match,
        seated: &[Option<&Member>],
        starts_at: u64,
    ) -> Self {
        let mut places = Vec::new();
        for (index, member) in seated.iter().enumerate() {
            let Some(member) = member else {
                continue;
            };
            places.push(Place {
                member: member.id,
                seat: Seat(index as u8),
                is_alive: true,
                done_ticks: 0,
                heard_at: member.is_present().then_some(starts_at),
                free_lateness: member.round_trip() + FREE_LATENESS_MS,
                lateness_budget: LATENESS_BUDGET_MS,
            });
        }

        let game = Game::new(&level.setup(seed, standings.players.len()));
        let mut round = Self {
            number,
            progress: game.view().progress(),
            game,
            standings,
            is_over: false,
            level: level.to_toml(),
            seed,
            starts_at,
            places,
            open_turns: Vec::new(),
            rival_seats: Vec::new(),
            rivals: Pilots::default(),
        };
        // Their first turns go out with the history.
        round.let_rivals_steer(starts_at, &mut Vec::new());
        round
    }

    /// Tells the round from its beginning, to a member.
    pub fn history_for(&self, member: MemberId) -> RoundHistory {
        let mut turns = Vec::new();
        for logged in self.game.world.resource::<PressLog>().iter() {
            if let GamePress::Turn(heading) = logged.press {
                turns.push(Turn {
                    after_ticks: logged.after_ticks,
                    seat: logged.seat,
                    heading,
                    by_rival: false,
                });
            }
        }
        turns.extend(&self.open_turns);

        let mut members = vec![None; self.standings.players.len()];
        for place in &self.places {
            members[place.seat.index()] = Some(place.member);
        }

        RoundHistory {
            members,
            number: self.number,
            level: self.level.clone(),
            seed: self.seed,
            standings: self.standings.clone(),
            your_seat: self.seat_of(member),
            starts_at: self.starts_at,
            turns,
            sealed_ticks: self.sealed_ticks(),
            is_over: self.is_over,
        }
    }

    pub fn seat_of(&self, member: MemberId) -> Option<Seat> {
        let place = self.places.iter().find(|place| place.member == member)?;
        Some(place.seat)
    }

    /// Whether a rival is steering a member's snake.
    pub fn is_replaced(&self, member: MemberId) -> bool {
        let seat = self.seat_of(member);
        !self.is_over
            && self
                .rival_seats
                .iter()
                .any(|&(other, _)| Some(other) == seat)
    }

    fn place_of(&mut self, member: MemberId) -> Option<&mut Place> {
        self.places.iter_mut().find(|place| place.member == member)
    }

    fn sealed_ticks(&self) -> u64 {
        self.progress.ticks
    }

    /// Takes a member's turn for their own snake. One that is too late moves to the first open tick.
    pub fn take_turn(
        &mut self,
        member: MemberId,
        after_ticks: u64,
        heading: Heading,
    ) -> Option<Turn> {
        let first_open = self.sealed_ticks();
        let seat = self.seat_of(member)?;
        if self
            .open_turns
            .iter()
            .filter(|turn| turn.seat == seat)
            .count()
            >= MOST_OPEN_TURNS
        {
            return None;
        }
        let turn = Turn {
            after_ticks: after_ticks.clamp(first_open, first_open + MOST_TICKS_AHEAD),
            seat,
            heading,
            by_rival: false,
        };
        self.open_turns.push(turn);
        Some(turn)
    }

    /// Takes note that a member will make no further turn before this many ticks.
    pub fn take_done(&mut self, now: u64, member: &Member, ticks: u64) {
        let heard_at = now.max(self.starts_at);
        if let Some(place) = self.place_of(member.id) {
            place.done_ticks = ticks;
            place.heard_at = Some(heard_at);
            place.free_lateness = member.round_trip() + FREE_LATENESS_MS;
        }
    }

    /// Stops waiting for a member, until they next report a tick.
    pub fn lose(&mut self, member: MemberId) {
        if let Some(place) = self.place_of(member) {
            place.heard_at = None;
        }
    }

    /// When the first open tick is due.
    fn due_at(&self) -> u64 {
        self.starts_at + self.progress.elapsed_ms
    }

    /// When the first open tick will be sealed, unless those who are awaited report it sooner.
    pub fn seal_at(&self, now: u64) -> u64 {
        let mut wait = 0;
        for place in &self.places {
            if place.done_ticks <= self.sealed_ticks() && place.is_steering(now) && place.is_alive {
                wait = wait.max(place.patience());
            }
        }
        self.due_at() + wait
    }

    /// Seals the next tick if its time has come, and adds what everybody has to be told to `news`.
    /// It is only ever one, so that a round which has fallen behind holds up nothing else.
    pub fn advance(&mut self, now: u64, news: &mut Vec<ServerMessage>) {
        if !self.is_over && now >= self.seal_at(now) {
            self.charge_lateness(now);
            news.push(self.seal());

            let has_time = self.progress.elapsed_ms < LONGEST_ROUND_MS;
            self.is_over =
                !(self.game.is_playing() && has_time && self.let_rivals_steer(now, news));
            if self.is_over {
                news.push(ServerMessage::RoundOver);
            }
        }
    }

    /// Takes from each player's budget what they have made the first open tick wait.
    fn charge_lateness(&mut self, now: u64) {
        let due_at = self.due_at();
        let sealed_ticks = self.sealed_ticks();
        for place in &mut self.places {
            // Whoever is further on has been waiting too.
            let done_at = match place.done_ticks.cmp(&(sealed_ticks + 1)) {
                Ordering::Less => now,
                Ordering::Equal => place.heard_at.unwrap_or(now),
                Ordering::Greater => due_at,
            };
            let lateness = done_at.saturating_sub(due_at).min(place.patience());

            let cost = lateness.saturating_sub(place.free_lateness);
            let budget = (place.lateness_budget + LATENESS_REFILL_MS).saturating_sub(cost);
            place.lateness_budget = budget.min(LATENESS_BUDGET_MS);
        }
    }

    /// Runs the first open tick, with its turns.
    fn seal(&mut self) -> ServerMessage {
        let before = self.sealed_ticks();
        for turn in self
            .open_turns
            .extract_if(.., |turn| turn.after_ticks == before)
        {
            self.game.press(turn.seat, GamePress::Turn(turn.heading));
        }
        self.game.tick();
        let view = self.game.view();
        self.progress = view.progress();
        for place in &mut self.places {
            place.is_alive = view.snake(place.seat).crash().is_none();
        }

        let ticks = before + 1;
        let mut checksum = None;
        if ticks.is_multiple_of(TICKS_PER_CHECKSUM) || !self.game.is_playing() {
            checksum = Some(Snapshot::take(&self.game.world).checksum());
        }
        ServerMessage::Seal { ticks, checksum }
    }

    /// Has the rivals choose their turns for the first open tick, which is as early as they can.
    /// Returns false if they give the round up.
    fn let_rivals_steer(&mut self, now: u64, news: &mut Vec<ServerMessage>) -> bool {
        let view = self.game.view();
        let mut rival_seats: Vec<(Seat, Skill)> = self.standings.rivals().collect();
        for place in &self.places {
            if !place.is_steering(now) && place.is_alive {
                rival_seats.push((place.seat, STAND_IN));
            }
        }
        if rival_seats != self.rival_seats {
            self.rivals = Pilots::rivals(view, rival_seats.iter().copied(), self.seed);
            self.rival_seats = rival_seats;
        }

        let Some(turns) = self.rivals.choose_turns(view) else {
            return false;
        };
        for (seat, heading) in turns {
            let turn = Turn {
                after_ticks: view.progress().ticks,
                seat,
                heading,
                by_rival: true,
            };
            self.open_turns.push(turn);
            news.push(ServerMessage::Turn(turn));
        }
        true
    }
}
