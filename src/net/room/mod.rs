//! A room on the server, and what its members may say. `docs/online.md` describes its life.
//!
//! Hand it what the members say, and call [`Room::advance`] after that and at [`Room::wake_at`].
//! What it has to tell them collects as [`Delivery`]s.

mod matches;
mod member;
mod membership;
mod round;
mod seating;
mod starting;

use std::collections::VecDeque;

use self::{
    member::{Member, Record},
    round::Round,
    seating::SeatHolder,
};
use super::{
    ClientMessage, Hello, MemberId, MemberState, Refusal, RoomCode, RoomRules, RoomState,
    ServerMessage, Stage, Start,
};
use crate::{
    game::Seat,
    level::{Level, MAX_STARTS},
};

const PING_INTERVAL_MS: u64 = 1000;
/// A client gives up after this many tries to follow one round, and the room tells it no more often.
const MOST_RESYNCS: u32 = 3;

/// Something that the room has to tell.
pub enum Delivery {
    To(MemberId, ServerMessage),
    /// For every member who has a connection.
    ToAll(ServerMessage),
}

/// One room, and the match that is played in it.
pub struct Room {
    code: RoomCode,
    /// In the order in which they came.
    members: Vec<Member>,
    /// The tokens of those whom the host has removed.
    removed_tokens: VecDeque<String>,
    host: MemberId,
    /// Since when other people have been waiting for the host, who is away.
    host_missed_since: Option<u64>,
    next_id: MemberId,
    rules: RoomRules,
    level: Level,
    stage: Stage,
    start: Start,
    /// The round that is on, or else the one that ended last.
    round: Option<Round>,
    /// The seats of that round.
    match_seats: Vec<SeatHolder>,
    /// The record of the rival in each of those seats that has one.
    rival_records: [Record; MAX_STARTS],
    /// How many rounds of the present match have ended.
    rounds_played: u32,
    /// When the latest round ended.
    round_ended_at: Option<u64>,
    /// How many must have joined before the very first round.
    players_wanted: usize,
    /// Decides the rounds' seeds, unless the rules do.
    secret_seed: u64,
    /// Whether the server is shutting down, so that no further round may start.
    is_closing: bool,
    next_ping_at: u64,
    /// What the members were last told of the room.
    told_state: RoomState,
    deliveries: Vec<Delivery>,
}

impl Room {
    /// Makes an empty room, as the [`Hello`] of its first member asks.
    pub fn new(code: RoomCode, hello: &Hello, secret_seed: u64) -> Result<Self, Refusal> {
        let rules = hello.rules.clone().ok_or(Refusal::Misbehaved)?;
        Ok(Self {
            code,
            members: Vec::new(),
            removed_tokens: VecDeque::new(),
            host: 0,
            host_missed_since: None,
            next_id: 0,
            level: rules.checked_level()?,
            rules,
            stage: Stage::Lobby,
            round: None,
            start: Start::default(),
            match_seats: Vec::new(),
            rival_records: Default::default(),
            rounds_played: 0,
            round_ended_at: None,
            players_wanted: hello.players_wanted.into(),
            secret_seed,
            is_closing: false,
            next_ping_at: 0,
            told_state: RoomState::default(),
            deliveries: Vec::new(),
        })
    }

    /// Hands over what the members have to be told, in order.
    pub fn take_deliveries(&mut self) -> Vec<Delivery> {
        std::mem::take(&mut self.deliveries)
    }

    /// Whether the room has no further use: its members have gone, or the server is to stop.
    pub fn is_finished(&self) -> bool {
        self.members.is_empty() || (self.is_closing && self.stage != Stage::Round)
    }

    /// How many cells its map has.
    pub fn area(&self) -> usize {
        self.level.board.area()
    }

    /// Lets the round that is on end, and starts no other.
    pub fn close_after_round(&mut self) {
        self.is_closing = true;
    }

    /// Tells a member the latest round, from its beginning.
    fn tell_round(&mut self, id: MemberId) {
        if let Some(round) = &self.round {
            self.tell(id, ServerMessage::Round(Box::new(round.history_for(id))));
        }
    }

    /// Acts on what a member has said. Whatever is not theirs to say, or not now, is ignored.
    pub fn receive(&mut self, now: u64, id: MemberId, message: ClientMessage) {
        let Some(member) = self.members.iter_mut().find(|member| member.id == id) else {
            return;
        };
        let live_round = self.round.as_mut().filter(|round| !round.is_over);

        match message {
            ClientMessage::Pong(sent) => member.note_round_trip(now.saturating_sub(sent)),
            ClientMessage::Ready(is_ready) => {
                member.is_ready = is_ready || member.is_bot;
                member.is_sitting_out &= !is_ready;
            }
            ClientMessage::SitOut(is_sitting_out) => {
                member.is_sitting_out = is_sitting_out;
                member.is_ready = false;
            }
            ClientMessage::Choosing(is_choosing) => {
                member.is_choosing = is_choosing;
                member.is_ready &= !is_choosing;
            }
            ClientMessage::Rename(name) => self.rename(id, &name),
            ClientMessage::Hidden => self.go_away(now, id),
            ClientMessage::Turn {
                round: number,
                after_ticks,
                heading,
            } => {
                if let Some(round) = live_round
                    && round.number == number
                    && let Some(turn) = round.take_turn(id, after_ticks, heading)
                {
                    self.tell_all(ServerMessage::Turn(turn));
                }
            }
            ClientMessage::Done {
                round: number,
                ticks,
            } => {
                if let Some(round) = live_round
                    && round.number == number
                {
                    round.take_done(now, member, ticks);
                }
            }
            ClientMessage::Resync => {
                member.resyncs += 1;
                if member.resyncs <= MOST_RESYNCS {
                    self.tell_round(id);
                } else {
                    self.tell(id, ServerMessage::Refused(Refusal::Misbehaved));
                    self.lose_connection(now, id);
                }
            }
            ClientMessage::Leave => self.remove(id),
            ClientMessage::SetRules(rules) => {
                if id == self.host && self.stage == Stage::Lobby {
                    self.set_rules(rules);
                }
            }
            ClientMessage::Remove(other) => {
                if id == self.host {
                    self.ban(other);
                }
            }
        }
    }

    /// Changes what is played. A client checks its rules first, so unfit ones get no answer.
    fn set_rules(&mut self, rules: RoomRules) {
        if rules == self.rules {
            return;
        }
        let Ok(level) = rules.checked_level() else {
            return;
        };
        self.level = level;
        self.rules = rules.clone();
        self.tell_all(ServerMessage::Rules(rules));
        // Nobody has agreed to these yet.
        self.clear_readiness();
    }

    fn clear_readiness(&mut self) {
        for member in &mut self.members {
            member.is_ready = member.is_bot && member.is_present();
        }
    }

    /// Does all whose time has come, and tells the members if the room has changed.
    pub fn advance(&mut self, now: u64) {
        self.forget_the_long_gone(now);
        self.choose_host(now);
        self.advance_match(now);
        self.ping_when_due(now);

        let state = self.state(now);
        if state != self.told_state {
            self.told_state = state.clone();
            self.tell_all(ServerMessage::Room(state));
        }
    }

    /// Pings each member. If there is other news shortly before that is due, it shares their packet.
    fn ping_when_due(&mut self, now: u64) {
        let early = if self.deliveries.is_empty() {
            0
        } else {
            PING_INTERVAL_MS / 2
        };
        if now + early < self.next_ping_at {
            return;
        }
        self.next_ping_at = self.next_ping_at.max(now) + PING_INTERVAL_MS;
        for member in &self.members {
            let round_trip = member.round_trip();
            let ping = ServerMessage::Ping { now, round_trip };
            self.deliveries.push(Delivery::To(member.id, ping));
        }
    }

    /// When [`Self::advance`] has to be called next, if nobody says anything before.
    pub fn wake_at(&self, now: u64) -> u64 {
        match &self.round {
            Some(round) if !round.is_over => round.seal_at(now).min(self.next_ping_at),
            _ => match self.start {
                Start::At(time) if time > now => time.min(self.next_ping_at),
                _ => self.next_ping_at,
            },
        }
    }

    /// Describes the room as its members are to see it.
    pub fn state(&self, now: u64) -> RoomState {
        let live_round = self.round.as_ref().filter(|round| !round.is_over);
        let seats = self.seats(now);
        let mut members = Vec::new();
        for member in &self.members {
            let index = seats
                .iter()
                .position(|seat| seat.member() == Some(member.id));
            members.push(MemberState {
                id: member.id,
                name: member.name.clone(),
                seat: index.map(|index| Seat(index as u8)),
                is_bot: member.is_bot,
                is_ready: member.is_ready,
                is_sitting_out: member.is_sitting_out,
                link: member.link(),
                is_replaced: live_round.is_some_and(|round| round.is_replaced(member.id)),
                matches_won: member.matches_won,
            });
        }
        RoomState {
            members,
            host: self.host,
            stage: self.stage,
            snakes: seats.len(),
            start: self.start,
        }
    }

    fn tell(&mut self, id: MemberId, message: ServerMessage) {
        self.deliveries.push(Delivery::To(id, message));
    }

    fn tell_all(&mut self, message: ServerMessage) {
        self.deliveries.push(Delivery::ToAll(message));
    }

    #[cfg(test)]
    pub fn rules(&self) -> &RoomRules {
        &self.rules
    }

    /// The server's own game of the latest round.
    #[cfg(test)]
    pub fn game(&self) -> &crate::game::Game {
        &self.round.as_ref().unwrap().game
    }
}
