//! A room on the server: who is in it, and what they may say. `matches.rs` leads from round to
//! round.
//!
//! Hand it what the members say, and call [`Room::advance`] after that and at [`Room::wake_at`].
//! What it has to tell them collects as [`Delivery`]s.

mod matches;
mod member;
mod round;

use self::{
    member::{Member, Record},
    round::Round,
};
use super::{
    ClientMessage, Hello, MemberId, MemberState, Refusal, RoomCode, RoomRules, RoomState,
    ServerMessage, Stage,
};
use crate::level::Level;

/// The most members, of whom eight at most play and the rest watch.
const MAX_MEMBERS: usize = 16;
const PING_INTERVAL_MS: u64 = 1000;
/// A member who is away for this long stops being the host, and is not waited for.
const SHORT_ABSENCE_MS: u64 = 30_000;
/// A member who is away for this long loses their place. The room ends with its last member.
const LONG_ABSENCE_MS: u64 = 10 * 60 * 1000;

/// Something that the room has to tell.
pub enum Delivery {
    To(MemberId, ServerMessage),
    /// For every member who has a connection.
    ToAll(ServerMessage),
}

/// One room, and the match that is played in it.
pub struct Room {
    code: RoomCode,
    /// In the order in which they came, which is that of their seats.
    members: Vec<Member>,
    host: MemberId,
    next_id: MemberId,
    rules: RoomRules,
    level: Level,
    stage: Stage,
    /// The round that is on, or else the one that ended last.
    round: Option<Round>,
    /// One for each of the rules' rivals.
    rival_records: Vec<Record>,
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
            host: 0,
            next_id: 0,
            level: rules.checked_level()?,
            rules,
            stage: Stage::Lobby,
            round: None,
            rival_records: Vec::new(),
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

    /// Lets the round that is on end, and starts no other.
    pub fn close_after_round(&mut self) {
        self.is_closing = true;
    }

    /// Lets somebody in: back to their place if they have its token, and else with `new_token`.
    pub fn join(
        &mut self,
        now: u64,
        hello: &Hello,
        new_token: String,
    ) -> Result<MemberId, Refusal> {
        let has_token = |member: &Member| Some(&member.token) == hello.token.as_ref();
        let index = match self.members.iter().position(has_token) {
            Some(index) => index,
            None => self.add_member(hello, new_token)?,
        };

        let member = &mut self.members[index];
        member.away_since = None;
        let id = member.id;
        let welcome = ServerMessage::Welcome {
            code: self.code.clone(),
            you: id,
            token: member.token.clone(),
        };
        let round_trip = member.round_trip();

        self.tell(id, welcome);
        self.tell(id, ServerMessage::Ping { now, round_trip });
        self.tell(id, ServerMessage::Rules(self.rules.clone()));
        self.tell(id, ServerMessage::Room(self.state()));
        self.tell_round(id);
        Ok(id)
    }

    /// Adds a new member, and returns their index.
    fn add_member(&mut self, hello: &Hello, token: String) -> Result<usize, Refusal> {
        if self.is_closing {
            return Err(Refusal::Closing);
        }
        if self.members.len() >= MAX_MEMBERS {
            return Err(Refusal::RoomFull);
        }
        self.members.push(Member::new(self.next_id, hello, token));
        self.next_id += 1;
        Ok(self.members.len() - 1)
    }

    /// Tells a member the round that is on, or the one of theirs that they may not have seen end.
    fn tell_round(&mut self, id: MemberId) {
        if let Some(round) = &self.round
            && (!round.is_over || round.seat_of(id).is_some())
        {
            self.tell(id, ServerMessage::Round(Box::new(round.story_for(id))));
        }
    }

    /// Takes note that a member's connection has gone. They keep their place.
    pub fn lose_connection(&mut self, now: u64, id: MemberId) {
        if let Some(member) = self.members.iter_mut().find(|member| member.id == id) {
            member.away_since = Some(now);
        }
        if let Some(round) = &mut self.round {
            round.lose(id);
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
            ClientMessage::Ready(is_ready) => member.is_ready = is_ready || member.is_bot,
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
            ClientMessage::Resync => self.tell_round(id),
            ClientMessage::Leave => {
                // This also closes the connection, which a client might otherwise keep for ever.
                self.tell(id, ServerMessage::Refused(Refusal::Removed));
                self.remove(id);
            }
            ClientMessage::SetRules(rules) => {
                if id == self.host && self.stage == Stage::Lobby {
                    self.set_rules(rules);
                }
            }
            ClientMessage::Remove(other) => {
                if id == self.host {
                    self.tell(other, ServerMessage::Refused(Refusal::Removed));
                    self.remove(other);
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
            member.is_ready = member.is_bot;
        }
    }

    /// Takes a member out for good. A rival steers their snake for the rest of the round.
    fn remove(&mut self, id: MemberId) {
        self.members.retain(|member| member.id != id);
        if let Some(round) = &mut self.round {
            round.lose(id);
        }
    }

    /// Does all whose time has come, and tells the members if the room has changed.
    pub fn advance(&mut self, now: u64) {
        self.members
            .retain(|member| !member.has_been_away_for(LONG_ABSENCE_MS, now));
        self.keep_a_host(now);
        self.advance_match(now);

        if now >= self.next_ping_at {
            self.next_ping_at = now + PING_INTERVAL_MS;
            for member in &self.members {
                let round_trip = member.round_trip();
                let ping = ServerMessage::Ping { now, round_trip };
                self.deliveries.push(Delivery::To(member.id, ping));
            }
        }

        let state = self.state();
        if state != self.told_state {
            self.told_state = state.clone();
            self.tell_all(ServerMessage::Room(state));
        }
    }

    /// When [`Self::advance`] has to be called next, if nobody says anything before.
    pub fn wake_at(&self, now: u64) -> u64 {
        match &self.round {
            Some(round) if !round.is_over => round.seal_at(now).min(self.next_ping_at),
            _ => self.next_ping_at,
        }
    }

    /// Makes the longest-standing member who is present the host, if the host has gone.
    fn keep_a_host(&mut self, now: u64) {
        let is_host_here = self.members.iter().any(|member| {
            member.id == self.host && !member.has_been_away_for(SHORT_ABSENCE_MS, now)
        });
        if is_host_here {
            return;
        }
        // A bot cannot choose anything, so a person comes first.
        let present = self.members.iter().filter(|member| member.is_present());
        if let Some(successor) = present.min_by_key(|member| member.is_bot) {
            self.host = successor.id;
        }
    }

    fn state(&self) -> RoomState {
        let live_round = self.round.as_ref().filter(|round| !round.is_over);
        let mut members = Vec::new();
        for (index, member) in self.members.iter().enumerate() {
            let seat = match live_round {
                Some(round) => round.seat_of(member.id),
                None => self.next_seat_of(index),
            };
            members.push(MemberState {
                id: member.id,
                name: member.name.clone(),
                seat,
                is_ready: member.is_ready,
                link: member.link(),
                is_replaced: live_round.is_some_and(|round| round.is_replaced(member.id)),
                matches_won: member.matches_won,
            });
        }
        RoomState {
            members,
            host: self.host,
            stage: self.stage,
        }
    }

    fn tell(&mut self, id: MemberId, message: ServerMessage) {
        self.deliveries.push(Delivery::To(id, message));
    }

    fn tell_all(&mut self, message: ServerMessage) {
        self.deliveries.push(Delivery::ToAll(message));
    }

    /// The server's own game of the latest round.
    #[cfg(test)]
    pub fn game(&self) -> &crate::game::Game {
        &self.round.as_ref().unwrap().game
    }
}
