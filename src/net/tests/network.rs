//! A room with lines to it, and clients that play by what they see.

use std::collections::VecDeque;

use super::others_picture::OthersPicture;
use crate::{
    game::{Dice, Game, Seat, Stream},
    level::Level,
    net::{
        ClientMessage, Delivery, Hello, MemberId, Refusal, Room, RoomCode, RoomRules, RoomState,
        ServerAddress, ServerMessage, Session, SocketEvent, SocketOrder, Stage, encode,
        messages::Turn,
    },
    pilot::{Pilots, Skill},
    replay::Replay,
    versus::RoundsToWin,
};

/// The server's clock is far ahead of the clients', as it would be.
const SERVER_LEAD: u64 = 1_000_000;
const CLOCK_STEP: u64 = 4;
const FRAME: u64 = 16;
pub const CODE: &str = "BCDFGH";

/// The way between one client and the server. Like TCP, it keeps order and loses nothing.
#[derive(Default)]
pub struct Line {
    pub round_trip: u64,
    /// How far a round trip varies, either way.
    pub jitter: u64,
    /// Nothing arrives before this time.
    pub stalled_until: u64,
    up: VecDeque<(u64, String)>,
    down: VecDeque<(u64, SocketEvent)>,
    is_open: bool,
    /// Whether it has asked for a room by its code, and not for a new one.
    has_code: bool,
    pub member: Option<MemberId>,
    /// Each turn that the client has sent, and each that the server has confirmed, by its tick.
    pub sent_turns: Vec<u64>,
    pub confirmed_turns: Vec<u64>,
    pub resyncs: usize,
}

/// A server with one room.
pub struct Network {
    pub now: u64,
    pub room: Option<Room>,
    pub lines: Vec<Line>,
    dice: Dice,
}

impl Network {
    pub fn new(seed: u64) -> Self {
        Self {
            now: 0,
            room: None,
            lines: Vec::new(),
            dice: Dice::new(seed, Stream::Pilot, 0),
        }
    }

    /// Adds a line, and returns its index.
    pub fn add_line(&mut self, round_trip: u64, jitter: u64) -> usize {
        self.lines.push(Line {
            round_trip,
            jitter,
            ..Line::default()
        });
        self.lines.len() - 1
    }

    fn arrival(&mut self, index: usize) -> u64 {
        let line = &self.lines[index];
        let wobble = self.dice.below(line.jitter as usize + 1) as u64;
        self.now + (line.round_trip - line.jitter) / 2 + wobble
    }

    /// Does what a client's socket would.
    pub fn obey(&mut self, index: usize, order: SocketOrder) {
        let arrival = self.arrival(index);
        match order {
            SocketOrder::Open(url) => {
                self.unplug(index);
                self.lines[index].has_code = !url.contains("/new?");
                self.lines[index].is_open = true;
                self.lines[index]
                    .down
                    .push_back((arrival, SocketEvent::Opened));
            }
            SocketOrder::Send(text) => {
                if self.lines[index].is_open {
                    self.lines[index].up.push_back((arrival, text));
                }
            }
            SocketOrder::Close => {
                // What was sent before still arrives.
                for (_, text) in std::mem::take(&mut self.lines[index].up) {
                    self.hear(index, &text);
                }
                self.unplug(index);
            }
        }
    }

    /// Breaks a line, with all that is on its way. Both ends notice.
    pub fn cut(&mut self, index: usize) {
        self.unplug(index);
        self.lines[index]
            .down
            .push_back((self.now, SocketEvent::Closed));
    }

    /// Stops the server and starts it again, without its room.
    pub fn restart(&mut self) {
        self.room = None;
        for index in 0..self.lines.len() {
            if self.lines[index].is_open {
                self.cut(index);
            }
        }
    }

    /// The room as the server sees it now.
    pub fn state(&self) -> Option<RoomState> {
        Some(self.room.as_ref()?.state(self.now + SERVER_LEAD))
    }

    pub fn unplug(&mut self, index: usize) {
        let line = &mut self.lines[index];
        line.is_open = false;
        line.up.clear();
        line.down.clear();
        if let Some(member) = line.member.take()
            && let Some(room) = &mut self.room
        {
            room.lose_connection(self.now + SERVER_LEAD, member);
        }
    }

    /// Returns the next event that has reached a client.
    pub fn next_event(&mut self, index: usize) -> Option<SocketEvent> {
        let now = self.now;
        let line = &mut self.lines[index];
        let stalled_until = line.stalled_until;
        let (_, event) = line
            .down
            .pop_front_if(|(at, _)| now >= stalled_until.max(*at))?;
        Some(event)
    }

    /// Lets time pass on the server.
    pub fn advance(&mut self, milliseconds: u64) {
        self.now += milliseconds;
        let now = self.now;
        for index in 0..self.lines.len() {
            let stalled_until = self.lines[index].stalled_until;
            while let Some((_, text)) = self.lines[index]
                .up
                .pop_front_if(|(at, _)| now >= stalled_until.max(*at))
            {
                self.hear(index, &text);
            }
        }
        if let Some(room) = &mut self.room {
            room.advance(now + SERVER_LEAD);
        }
        self.post();
        self.room.take_if(|room| room.is_finished());
    }

    fn hear(&mut self, index: usize, text: &str) {
        let now = self.now + SERVER_LEAD;
        if let Some(member) = self.lines[index].member {
            let message = serde_json::from_str(text).unwrap();
            match message {
                ClientMessage::Turn { after_ticks, .. } => {
                    self.lines[index].sent_turns.push(after_ticks)
                }
                ClientMessage::Resync => self.lines[index].resyncs += 1,
                _ => {}
            }
            let is_turn = matches!(message, ClientMessage::Turn { .. });
            self.room.as_mut().unwrap().receive(now, member, message);

            let confirmed = self.post();
            if is_turn && let Some(turn) = confirmed {
                self.lines[index].confirmed_turns.push(turn.after_ticks);
            } else if is_turn {
                // The round was over by then.
                self.lines[index].sent_turns.pop();
            }
            return;
        }

        // The server has hung up on this line.
        if !self.lines[index].is_open {
            return;
        }
        if self.lines[index].has_code && self.room.is_none() {
            self.send_down(index, &ServerMessage::Refused(Refusal::NoSuchRoom));
            return;
        }
        let hello: Hello = serde_json::from_str(text).unwrap();
        let code = RoomCode::parse(CODE).unwrap();
        let room = self
            .room
            .get_or_insert_with(|| Room::new(code, &hello, 1).unwrap());
        match room.join(now, &hello, format!("token {index} {now}")) {
            Ok(member) => {
                let old_line = self
                    .lines
                    .iter()
                    .position(|line| line.member == Some(member));
                if let Some(old_line) = old_line {
                    self.send_down(old_line, &ServerMessage::Refused(Refusal::Superseded));
                }
                self.lines[index].member = Some(member);
            }
            Err(refusal) => self.send_down(index, &ServerMessage::Refused(refusal)),
        }
        self.post();
    }

    /// Sends what the room has to tell, and returns the last turn among that.
    fn post(&mut self) -> Option<Turn> {
        let mut last_turn = None;
        for delivery in self.room.as_mut()?.take_deliveries() {
            let (addressee, message) = match delivery {
                Delivery::To(member, message) => (Some(member), message),
                Delivery::ToAll(message) => (None, message),
            };
            if let ServerMessage::Turn(turn) = message {
                last_turn = Some(turn);
            }
            for index in 0..self.lines.len() {
                let member = self.lines[index].member;
                if member.is_some() && (addressee.is_none() || addressee == member) {
                    self.send_down(index, &message);
                }
            }
        }
        last_turn
    }

    pub fn send_down(&mut self, index: usize, message: &ServerMessage) {
        let arrival = self.arrival(index);
        let event = SocketEvent::Text(encode(message));
        let line = &mut self.lines[index];
        line.down.push_back((arrival, event));
        if matches!(message, ServerMessage::Refused(_)) {
            line.member = None;
            line.is_open = false;
        }
    }
}

/// A player who steers as a rival would, by the picture that they are shown.
pub struct Client {
    pub session: Session,
    pub line: usize,
    /// Whether it gets no frames, like a hidden tab.
    pub is_frozen: bool,
    /// The game that it shows, with its round's number.
    pub shown: Option<(u32, Game)>,
    pilots: Pilots,
    /// The tick for which it has last chosen a turn.
    steered_tick: Option<u64>,
    seen_dead: Vec<Seat>,
    pub others: OthersPicture,
    /// The most that a tick was ever shown late, in milliseconds.
    pub worst_delay: i64,
    /// The replay of the round, once it has seen that end.
    pub replay: Option<Replay>,
}

pub fn rules_for(level: &Level, rivals: &[Skill]) -> RoomRules {
    RoomRules {
        level: level.to_toml(),
        rivals: rivals.to_vec(),
        rounds_to_win: RoundsToWin(5),
        seed: None,
    }
}

impl Client {
    /// Starts to join the network's room, which it makes with the rules in `hello` if there is none.
    pub fn new(network: &Network, line: usize, hello: Hello) -> Self {
        let server = ServerAddress::parse("localhost:1").unwrap();
        Self {
            session: Session::new(network.now, server, None, hello),
            line,
            is_frozen: false,
            shown: None,
            pilots: Pilots::default(),
            steered_tick: None,
            seen_dead: Vec::new(),
            others: OthersPicture::default(),
            worst_delay: 0,
            replay: None,
        }
    }

    /// Runs one frame.
    pub fn frame(&mut self, network: &mut Network) {
        if self.is_frozen {
            return;
        }
        while let Some(event) = network.next_event(self.line) {
            self.session.handle(network.now, event);
        }
        self.session.keep_alive(network.now);
        self.follow_round(network.now);
        for order in self.session.take_orders() {
            network.obey(self.line, order);
        }
    }

    fn follow_round(&mut self, now: u64) {
        let Some(round) = &self.session.round else {
            return;
        };
        let seat = round.seat;
        if self
            .shown
            .as_ref()
            .is_none_or(|(number, _)| *number != round.number)
        {
            let game = Game::new(round.setup());
            let own = seat.map(|seat| (seat, Skill::Hard));
            self.pilots = Pilots::rivals(game.view(), own.into_iter(), now);
            self.shown = Some((round.number, game));
            self.steered_tick = None;
            self.seen_dead.clear();
            self.others.start_round();
            self.replay = None;
        }
        let (_, game) = self.shown.as_mut().unwrap();

        let time_left = self.session.show_round(now, &mut game.world);
        game.forget_past();
        let round = self.session.round.as_mut().unwrap();
        let ticks = game.view().progress().ticks;

        let sealed = round.sealed_game().view();
        for snake in game.view().snakes() {
            let is_dead = snake.crash().is_some();
            assert!(
                is_dead || !self.seen_dead.contains(&snake.seat()),
                "a death was taken back"
            );
            if is_dead {
                assert!(
                    sealed.snake(snake.seat()).crash().is_some(),
                    "a death is not sealed"
                );
                self.seen_dead.push(snake.seat());
            }
        }
        assert!(
            game.is_playing() || !sealed.is_playing(),
            "a result is not sealed"
        );
        if sealed.is_playing() && !round.is_over() {
            self.worst_delay = self.worst_delay.max(-time_left);
            self.others.look_at(round, game.view(), time_left);
        }
        round.take_corrections();

        if round.has_shown_end(&game.world) {
            self.replay = Some(Replay::record(
                &game.world,
                &round.level,
                round.setup().seed,
            ));
            return;
        }

        // It turns in the last frames before a tick, which is the hardest case.
        if time_left <= 2 * FRAME as i64 && self.steered_tick != Some(ticks) {
            self.steered_tick = Some(ticks);
            for (_, heading) in self.pilots.choose_turns(game.view()).unwrap_or_default() {
                self.session.turn(&mut game.world, heading);
            }
        }
    }
}

/// A network and its clients.
pub struct Table {
    pub network: Network,
    pub clients: Vec<Client>,
    rules: RoomRules,
}

impl Table {
    /// Seats a client for each line, given by its round trip and jitter. The first is the host.
    pub fn new(seed: u64, rules: RoomRules, lines: &[(u64, u64)]) -> Self {
        let mut table = Self {
            network: Network::new(seed),
            clients: Vec::new(),
            rules,
        };
        for &(round_trip, jitter) in lines {
            table.add_client(round_trip, jitter);
        }
        table
    }

    /// Lets one more client join, and waits until it has been answered.
    pub fn add_client(&mut self, round_trip: u64, jitter: u64) {
        let line = self.network.add_line(round_trip, jitter);
        let hello = Hello {
            name: format!("P{line}"),
            rules: Some(self.rules.clone()),
            ..Hello::default()
        };
        self.clients.push(Client::new(&self.network, line, hello));
        self.wait(3 * round_trip + 100);
    }

    /// Lets a client with this hello join by a short line, and waits until it has been answered.
    pub fn add_client_with(&mut self, hello: Hello) {
        let line = self.network.add_line(20, 0);
        let rules = Some(self.rules.clone());
        self.clients
            .push(Client::new(&self.network, line, Hello { rules, ..hello }));
        self.wait(200);
    }

    /// Closes a client's tab: it gets no more frames, and its line is cut.
    pub fn close(&mut self, client: usize) {
        self.clients[client].is_frozen = true;
        self.network.cut(self.clients[client].line);
    }

    /// Has a client say something, and waits until all have heard what comes of it.
    pub fn say(&mut self, client: usize, message: ClientMessage) {
        self.clients[client].session.send(&message);
        self.wait(200);
    }

    pub fn step(&mut self) {
        self.network.advance(CLOCK_STEP);
        for (index, client) in self.clients.iter_mut().enumerate() {
            // Their frames do not fall together.
            if (self.network.now + CLOCK_STEP * index as u64).is_multiple_of(FRAME) {
                client.frame(&mut self.network);
            }
        }
    }

    pub fn wait(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / CLOCK_STEP {
            self.step();
        }
    }

    #[track_caller]
    pub fn wait_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        for _ in 0..700_000 / CLOCK_STEP {
            if is_done(self) {
                return;
            }
            self.step();
        }
        panic!("gave up waiting");
    }

    /// Has everybody say that they are ready, and waits until all have been told of the round.
    pub fn start_round(&mut self) {
        for client in &mut self.clients {
            client.session.send(&ClientMessage::Ready(true));
        }
        self.wait_until(|table| {
            let has_begun = |client: &Client| {
                client.session.room.stage == Stage::Round && client.replay.is_none()
            };
            table.clients.iter().all(has_begun)
        });
    }

    /// Waits until every client has seen the round end, and checks that all have the server's replay.
    pub fn finish_round(&mut self) {
        self.wait_until(|table| table.clients.iter().all(|client| client.replay.is_some()));
        self.wait(600);

        let first = self.clients[0].replay.as_ref().unwrap();
        let game = self.network.room.as_ref().unwrap().game();
        let expected = Replay::record(&game.world, &first.level, first.result.seed);
        for client in &self.clients {
            assert_eq!(client.replay.as_ref(), Some(&expected));
        }
    }
}
