//! A player's stay in a room: connecting, coming back after a break, and what the server has said.

use bevy::prelude::*;

use super::{
    ClientMessage, Hello, Invite, MemberState, Prediction, Refusal, RoomCode, RoomRules, RoomState,
    ServerAddress, ServerInfo, Start,
    clock::ServerClock,
    messages::{MemberId, RoundHistory, ServerMessage, encode},
    room_link::MAX_ADDRESSES,
};
use crate::{
    game::{Heading, Progress},
    i18n::Phrase,
};

/// The server pings every second, so a connection that is quiet for this long is dead.
const SILENCE_LIMIT_MS: u64 = 6000;
const RETRY_DELAY_MS: u64 = 1000;
/// After this many failures in a row, a lost server is given up.
const MOST_RETRIES: u32 = 20;
/// A server that has never let us in is given up sooner.
const MOST_FIRST_RETRIES: u32 = 2;
/// A connection that ends sooner than this after its welcome counts as one more failure.
const STEADY_CONNECTION_MS: u64 = 5000;
/// A longer gap between two frames is our own stall, as in a slow start, and no silence of the
/// server's.
const LONGEST_FRAME_MS: u64 = 1500;
/// The largest message that is read. The history of the longest round is the largest that is needed.
pub(super) const MAX_MESSAGE_BYTES: usize = 8 << 20;
const MAX_TOKEN_BYTES: usize = 100;
/// A round that has to be asked for again this often is one that this build cannot follow.
const MOST_RESYNCS: u32 = 3;

/// What a session asks of its socket.
#[derive(Clone, Debug)]
pub enum SocketOrder {
    /// Connect to this address, in place of any earlier connection.
    Open(String),
    Send(String),
    Close,
}

/// What a socket tells its session.
#[derive(Clone, Debug)]
pub enum SocketEvent {
    Opened,
    Text(String),
    /// Why the connection could not be made, if the socket can tell. [`Self::Closed`] follows.
    #[cfg_attr(
        target_family = "wasm",
        expect(dead_code, reason = "a page is told no cause")
    )]
    Failed(Phrase),
    /// The connection has ended, or could not be made.
    Closed,
}

/// How a session stands with its server.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    /// It has not been let in yet.
    Connecting,
    Joined,
    /// It has lost its connection, and is trying to get back to its seat.
    Reconnecting,
    Ended(Refusal),
}

/// One player's end of a room.
pub struct Session {
    pub status: Status,
    pub room: RoomState,
    pub rules: Option<RoomRules>,
    pub server_info: Option<ServerInfo>,
    /// The round that is on, or else the one that ended last.
    pub round: Option<Prediction>,
    /// The round before that one, as far as it was sealed when the next was told.
    pub previous_round: Option<Prediction>,
    server: ServerAddress,
    code: Option<RoomCode>,
    hello: Hello,
    id: Option<MemberId>,
    clock: ServerClock,
    orders: Vec<SocketOrder>,
    /// When the server was last heard from or, if later, a connection was last begun.
    heard_at: u64,
    /// When [`Self::keep_alive`] was last called.
    checked_at: u64,
    joined_at: u64,
    /// When to connect again, while there is no connection.
    retry_at: Option<u64>,
    retries: u32,
    /// Why the latest try failed, if that is known.
    failure: Option<Phrase>,
    /// How often the present round has been asked for again.
    resyncs: u32,
    awaits_resync: bool,
    /// The ticks that the server was last told are done.
    reported_ticks: Option<u64>,
}

impl Session {
    /// Starts to join a room or, with no code, to make one with the rules in `hello`.
    pub fn new(now: u64, server: ServerAddress, code: Option<RoomCode>, hello: Hello) -> Self {
        Self {
            status: Status::Connecting,
            room: RoomState::default(),
            rules: None,
            server_info: None,
            round: None,
            previous_round: None,
            orders: vec![SocketOrder::Open(server.socket_url(code.as_ref()))],
            server,
            code,
            hello,
            id: None,
            clock: ServerClock::default(),
            heard_at: now,
            checked_at: now,
            joined_at: now,
            retry_at: None,
            retries: 0,
            failure: None,
            resyncs: 0,
            awaits_resync: false,
            reported_ticks: None,
        }
    }

    pub fn server(&self) -> &ServerAddress {
        &self.server
    }

    /// The way to the room, once it has a code.
    pub fn invite(&self) -> Option<Invite> {
        Some(Invite {
            server: self.server.clone(),
            code: self.code.clone()?,
        })
    }

    /// What proves the player's place in the room, once they have one.
    pub fn token(&self) -> Option<&str> {
        self.hello.token.as_deref()
    }

    /// Says why the session has ended, as exactly as that is known.
    pub fn explain(&self, refusal: Refusal) -> Phrase {
        match &self.failure {
            Some(cause) if refusal == Refusal::Unreachable => cause.clone(),
            _ => refusal.explain(),
        }
    }

    /// How many seconds are left until the next round starts, if that is settled.
    pub fn seconds_to_start(&self, now: u64) -> Option<u64> {
        let Start::At(time) = self.room.start else {
            return None;
        };
        Some(time.saturating_sub(self.clock.read(now)).div_ceil(1000))
    }

    /// Gives the player another name in the room.
    pub fn rename(&mut self, name: String) {
        if name != self.hello.name {
            self.hello.name.clone_from(&name);
            self.send(&ClientMessage::Rename(name));
        }
    }

    /// The player's own entry in the room.
    pub fn me(&self) -> Option<&MemberState> {
        let members = &self.room.members;
        members.iter().find(|member| Some(member.id) == self.id)
    }

    /// Hands over what the socket has to do.
    pub fn take_orders(&mut self) -> Vec<SocketOrder> {
        std::mem::take(&mut self.orders)
    }

    /// Says something to the room. It is dropped while there is no connection.
    pub fn send(&mut self, message: &ClientMessage) {
        if self.status == Status::Joined {
            self.orders.push(SocketOrder::Send(encode(message)));
        }
    }

    /// Gives up the player's place, and closes the connection.
    pub fn leave(&mut self) {
        self.send(&ClientMessage::Leave);
        self.orders.push(SocketOrder::Close);
    }

    /// Acts on what the socket has told.
    pub fn handle(&mut self, now: u64, event: SocketEvent) {
        if matches!(self.status, Status::Ended(_)) {
            return;
        }
        self.heard_at = now;
        match event {
            SocketEvent::Opened => {
                self.failure = None;
                let round = self.round.as_ref();
                self.hello.ended_rounds =
                    round.map(|round| round.number.saturating_add(round.is_over().into()));
                self.orders.push(SocketOrder::Send(encode(&self.hello)));
            }
            SocketEvent::Text(text) if text.len() > MAX_MESSAGE_BYTES => {
                self.end(Refusal::BadServer)
            }
            SocketEvent::Text(text) => match serde_json::from_str(&text) {
                Ok(message) => self.receive(now, message),
                Err(_) => self.end(Refusal::OtherVersion),
            },
            SocketEvent::Failed(cause) => self.failure = Some(cause),
            SocketEvent::Closed => self.lose_connection(now),
        }
    }

    /// Notices a connection that has gone quiet, and connects again when that is due.
    pub fn keep_alive(&mut self, now: u64) {
        if matches!(self.status, Status::Ended(_)) {
            return;
        }
        let gap = now - std::mem::replace(&mut self.checked_at, now);
        if gap > LONGEST_FRAME_MS {
            self.heard_at = now.min(self.heard_at + gap);
        }

        if let Some(retry_at) = self.retry_at {
            if now >= retry_at {
                self.retry_at = None;
                self.heard_at = now;
                let url = self.server.socket_url(self.code.as_ref());
                self.orders.push(SocketOrder::Open(url));
            }
        } else if now > self.heard_at + SILENCE_LIMIT_MS {
            self.orders.push(SocketOrder::Close);
            self.lose_connection(now);
        }
    }

    /// Turns the player's snake: in the game in `world` at once, and on the server soon.
    pub fn turn(&mut self, world: &mut World, heading: Heading) {
        if self.status == Status::Joined
            && let Some(round) = &mut self.round
            && let Some(turn) = round.turn(world, heading)
        {
            let message = ClientMessage::Turn {
                round: round.number,
                after_ticks: turn.after_ticks,
                heading,
            };
            self.send(&message);
        }
    }

    /// Brings the round's game in `world` up to the present, and tells the server how far that is.
    ///
    /// Returns the milliseconds until its next tick is due.
    pub fn show_round(&mut self, now: u64, world: &mut World) -> i64 {
        let Some(round) = &mut self.round else {
            return 0;
        };
        let server_time = self.clock.read(now);
        round.show(world, server_time, self.clock.round_trip);
        let time_left = round.time_to_next_tick(world, server_time);

        let ticks = world.resource::<Progress>().ticks;
        if round.seat.is_some() && !round.is_over() && self.reported_ticks != Some(ticks) {
            self.reported_ticks = Some(ticks);
            let round = round.number;
            self.send(&ClientMessage::Done { round, ticks });
        }
        time_left
    }

    fn receive(&mut self, now: u64, message: ServerMessage) {
        match message {
            ServerMessage::Welcome { token, .. } if token.len() > MAX_TOKEN_BYTES => {
                self.end(Refusal::BadServer)
            }
            ServerMessage::Welcome { code, you, token } => {
                if self.hello.token.as_ref() != Some(&token) {
                    // The room has forgotten us, and will not tell how that round went on.
                    self.round = None;
                }
                self.status = Status::Joined;
                self.code = Some(code);
                self.id = Some(you);
                self.hello.token = Some(token);
                self.hello.rules = None;
                self.joined_at = now;
                self.hello.spare_tokens.clear();
                // The machine may have slept meanwhile.
                self.clock = ServerClock::default();
            }
            ServerMessage::Refused(refusal) => self.end(refusal),
            ServerMessage::Ping {
                now: sent,
                round_trip,
            } => {
                self.clock.on_ping(now, sent, round_trip);
                self.send(&ClientMessage::Pong(sent));
            }
            ServerMessage::Rules(rules) if rules.checked_level().is_ok() => {
                self.rules = Some(rules)
            }
            ServerMessage::Room(room) if room.makes_sense() => self.room = room,
            ServerMessage::Info(info) if info.addresses.len() <= MAX_ADDRESSES => {
                self.server_info = Some(info)
            }
            ServerMessage::Info(_) | ServerMessage::Rules(_) | ServerMessage::Room(_) => {
                self.end(Refusal::BadServer)
            }
            ServerMessage::Arrival => {}
            ServerMessage::Round(history) => self.follow_round(*history),
            ServerMessage::Turn(turn) => {
                if let Some(round) = self.trusted_round()
                    && !round.on_turn_confirmed(turn)
                {
                    self.end(Refusal::BadServer);
                }
            }
            ServerMessage::Seal { ticks, checksum } => {
                if let Some(round) = self.trusted_round()
                    && !round.on_tick_confirmed(ticks, checksum)
                {
                    self.ask_for_round_again();
                }
            }
            ServerMessage::RoundOver => {
                if let Some(round) = self.trusted_round() {
                    round.on_round_over();
                }
            }
        }
    }

    /// The present round, unless it has gone wrong and is about to be told again.
    fn trusted_round(&mut self) -> Option<&mut Prediction> {
        if self.awaits_resync {
            return None;
        }
        self.round.as_mut()
    }

    /// Starts to follow a new round, or the present one afresh.
    fn follow_round(&mut self, history: RoundHistory) {
        let Some(told) = Prediction::new(history) else {
            self.end(Refusal::BadServer);
            return;
        };
        match &self.round {
            // The game on the board was laid out for the round as it was first told.
            Some(known) if known.number == told.number => {
                if known.setup() != told.setup() || known.seat != told.seat {
                    self.end(Refusal::BadServer);
                    return;
                }
            }
            _ => {
                self.resyncs = 0;
                self.previous_round = self.round.take();
            }
        }
        self.awaits_resync = false;
        self.reported_ticks = None;
        self.round = Some(told);
    }

    fn ask_for_round_again(&mut self) {
        self.resyncs += 1;
        if self.resyncs > MOST_RESYNCS {
            self.end(Refusal::OtherVersion);
            return;
        }
        self.awaits_resync = true;
        self.send(&ClientMessage::Resync);
    }

    /// Plans the next try, unless too many have failed.
    fn lose_connection(&mut self, now: u64) {
        if self.status == Status::Joined {
            self.status = Status::Reconnecting;
            if now >= self.joined_at + STEADY_CONNECTION_MS {
                self.retries = 0;
            }
        }
        let most_retries = match self.status {
            Status::Connecting => MOST_FIRST_RETRIES,
            _ => MOST_RETRIES,
        };
        if self.retries >= most_retries {
            self.end(Refusal::Unreachable);
            return;
        }
        // The first try is at once.
        self.retry_at = Some(now + RETRY_DELAY_MS * u64::from(self.retries.min(1)));
        self.retries += 1;
    }

    fn end(&mut self, refusal: Refusal) {
        self.status = Status::Ended(refusal);
        self.orders.push(SocketOrder::Close);
    }
}
