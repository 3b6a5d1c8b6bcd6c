//! `snake bot --server`: a program plays in a room, in real time, and sees what a person would.

use std::{
    collections::VecDeque,
    io::{self, Write},
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
    time::{Duration, Instant},
};

use clap::Args;

use super::{Failure, GameArguments, Series};
use crate::{
    bot_protocol::{self, StateLine},
    game::{Game, GamePress, MAX_QUEUED_TURNS, Outcome},
    level::built_in,
    net::{
        ClientMessage, Hello, Prediction, RoomCode, RoomLink, RoomRules, ServerAddress, Session,
        Sites, Socket, Status,
    },
    pilot::Skill,
    versus::RoundsToWin,
};

/// The longest that the loop sleeps while nothing happens.
const LONGEST_SLEEP_MS: i64 = 200;

/// The options of `bot` that lead to a room.
#[derive(Args)]
pub(super) struct RoomArguments {
    /// Play in real time on this server. Create a room with --players, or join one with --room
    #[arg(long, value_name = "URL", value_parser = parse_server, requires = "which_room")]
    #[arg(conflicts_with_all = ["snakes", "max_ticks"])]
    pub server: Option<ServerAddress>,
    /// Create a room, print its code and link, and start once this many players have joined, including the bot
    #[arg(long, value_name = "N", requires = "server", group = "which_room")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=8))]
    players: Option<u8>,
    /// Join the room with this code
    #[arg(long, value_name = "CODE", requires = "server", group = "which_room")]
    #[arg(value_parser = parse_code, conflicts_with_all = ["level", "seed", "twist", "rival"])]
    room: Option<RoomCode>,
    /// The bot's name in the room
    #[arg(long, default_value = "Bot", requires = "server")]
    name: String,
}

pub(super) fn parse_server(typed: &str) -> Result<ServerAddress, &'static str> {
    ServerAddress::try_from(typed.to_owned())
}

fn parse_code(typed: &str) -> Result<RoomCode, &'static str> {
    RoomCode::try_from(typed.to_owned())
}

/// Makes or joins a room, and plays until the rounds or the input have run out.
pub(super) fn run(
    room: &RoomArguments,
    game: &GameArguments,
    rivals: &[Skill],
    series: &Series,
) -> Result<(), Failure> {
    let server = room
        .server
        .as_ref()
        .expect("this is only run with --server");
    let mut hello = Hello {
        name: room.name.clone(),
        is_bot: true,
        ..Hello::default()
    };
    if let Some(players) = room.players {
        hello.players_wanted = players;
        hello.rules = Some(room_rules(game, players.into(), rivals)?);
    }

    let main_thread = thread::current();
    let mut bot = OnlineBot {
        session: Session::new(0, server.clone(), room.room.clone(), hello),
        socket: Socket::new(move || main_thread.unpark()),
        started: Instant::now(),
        answers: read_answers(),
        lines_read: 0,
        unanswered: VecDeque::new(),
    };
    let result = bot.play(room.players.is_some(), series);
    bot.leave();
    result
}

/// Works out the rules of a new room, and checks them here, where the cause can be named.
fn room_rules(
    game: &GameArguments,
    players: usize,
    rivals: &[Skill],
) -> Result<RoomRules, Failure> {
    let snakes = players + rivals.len();
    if snakes < 2 {
        return Err(Failure::usage(
            "a room needs two snakes: raise --players, or add a --rival",
        ));
    }
    let level = game.level_or(built_in::arena_for(snakes))?;
    level.check_seats(snakes).map_err(Failure::usage)?;

    let rules = RoomRules {
        level: level.to_toml(),
        rivals: rivals.to_vec(),
        rounds_to_win: RoundsToWin::default(),
        seed: game.seed,
    };
    rules
        .checked_level()
        .map_err(|refusal| Failure::usage(refusal.explain()))?;
    Ok(rules)
}

/// Reads standard input on a thread of its own, one line ahead, and wakes this thread for each.
fn read_answers() -> Receiver<Vec<u8>> {
    let (sender, answers) = mpsc::sync_channel(1);
    let main_thread = thread::current();
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        while let Ok(Some(line)) = bot_protocol::read_line(&mut input) {
            if sender.send(line).is_err() {
                break;
            }
            main_thread.unpark();
        }
        drop(sender);
        main_thread.unpark();
    });
    answers
}

/// The link between the program on standard input and output, and a room.
struct OnlineBot {
    session: Session,
    socket: Socket,
    started: Instant,
    answers: Receiver<Vec<u8>>,
    lines_read: u64,
    /// The round and the tick of each state that the program has yet to answer, oldest first.
    unanswered: VecDeque<(u32, u64)>,
}

/// Why a round stopped for the bot.
#[derive(PartialEq)]
enum Ending {
    RoundOver,
    EndOfInput,
}

impl OnlineBot {
    fn now(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    fn play(&mut self, is_maker: bool, series: &Series) -> Result<(), Failure> {
        self.wait_until(|session| {
            session.server_info.is_some() && session.status == Status::Joined
        })?;
        if is_maker && let Some(invite) = self.session.invite() {
            let info = self.session.server_info.clone().unwrap_or_default();
            let sites = Sites {
                page: None,
                published: ServerAddress::published_site(),
            };
            let link = RoomLink::new(&invite, &info, 0, &sites);
            writeln!(io::stdout(), "{}", link.to_json())?;
        }

        let mut played = None;
        for _ in 0..series.games() {
            // A round that the bot only watches is not passed on, and does not count.
            self.wait_until(|session| {
                let round = session.round.as_ref();
                round.is_some_and(|round| round.seat.is_some() && Some(round.number) != played)
            })?;
            let round = self.session.round.as_ref().expect("it was just waited for");
            let (number, level, setup) = (round.number, round.level.clone(), round.setup().clone());
            played = Some(number);

            let mut game = Game::new(&setup);
            let ending = self.play_round(number, &mut game)?;
            // What was only predicted has no place in a replay.
            if let Some(round) = self.round(number) {
                series.record(round.sealed_game(), &level, setup.seed)?;
            }
            if ending == Ending::EndOfInput {
                break;
            }
        }
        Ok(())
    }

    /// The round with this number, even if the room has just gone on to another.
    fn round(&self, number: u32) -> Option<&Prediction> {
        let mut rounds = self
            .session
            .round
            .iter()
            .chain(&self.session.previous_round);
        rounds.find(|round| round.number == number)
    }

    /// Plays one round. The program gets each new state unless it still owes an answer.
    fn play_round(&mut self, number: u32, game: &mut Game) -> Result<Ending, Failure> {
        // The first state has the board, and so must not be skipped.
        self.send_state(number, game)?;
        let mut sent_tick = 0;
        loop {
            if !self.take_answers(number, game)? {
                return Ok(Ending::EndOfInput);
            }

            // After a long break in the connection, the room may have gone on to another round.
            let is_current = matches!(&self.session.round, Some(round) if round.number == number);
            let mut time_left = 0;
            if is_current {
                time_left = self.session.show_round(self.now(), &mut game.world);
                game.forget_past();
            }

            let round = self.session.round.as_ref();
            if !is_current || round.is_some_and(|round| round.has_shown_end(&game.world)) {
                let ended = self.round(number).map_or(&*game, Prediction::sealed_game);
                let mut state = self.state_of(number, ended);
                if ended.is_playing() {
                    state.outcome = Outcome::Quit;
                }
                state.send(&mut io::stdout())?;
                return Ok(Ending::RoundOver);
            }

            let tick = game.view().progress().ticks;
            // The last state goes out above, once the server has ended the round.
            if tick != sent_tick && game.is_playing() && self.unanswered.is_empty() {
                sent_tick = tick;
                self.send_state(number, game)?;
            }
            self.exchange(time_left)?;
        }
    }

    fn state_of(&self, number: u32, game: &Game) -> StateLine {
        let mut state = StateLine::of(game.view());
        let seat = self.round(number).and_then(|round| round.seat);
        state.you = seat.map(|seat| seat.0);
        state
    }

    fn send_state(&mut self, number: u32, game: &Game) -> io::Result<()> {
        self.unanswered
            .push_back((number, game.view().progress().ticks));
        self.state_of(number, game).send(&mut io::stdout())
    }

    /// Makes the turns of the answers that have come in time. Returns false at the end of the input.
    fn take_answers(&mut self, number: u32, game: &mut Game) -> Result<bool, Failure> {
        while let Some(&answered) = self.unanswered.front() {
            let line = match self.answers.try_recv() {
                Ok(line) => line,
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => return Ok(false),
            };
            self.unanswered.pop_front();
            self.lines_read += 1;
            let presses = bot_protocol::read_presses(&line, 1).map_err(|cause| {
                Failure::Usage(format!("input line {}: {cause}", self.lines_read))
            })?;

            if answered != (number, game.view().progress().ticks) {
                continue;
            }
            // A snake remembers no more turns than this, and a room's speed is fixed.
            for (_, press) in presses.into_iter().take(MAX_QUEUED_TURNS) {
                if let GamePress::Turn(heading) = press {
                    self.session.turn(&mut game.world, heading);
                }
            }
        }
        Ok(true)
    }

    fn wait_until(&mut self, is_ready: impl Fn(&Session) -> bool) -> Result<(), Failure> {
        while !is_ready(&self.session) {
            self.exchange(LONGEST_SLEEP_MS)?;
        }
        Ok(())
    }

    /// Sends what is to be sent, and acts on the next event, for which it waits at most this long.
    ///
    /// It takes one at a time, so that the end of a round is seen before the start of the next.
    fn exchange(&mut self, milliseconds: i64) -> Result<(), Failure> {
        if let Status::Ended(refusal) = self.session.status {
            return Err(self.session.explain(refusal).into());
        }
        for order in self.session.take_orders() {
            self.socket.obey(order);
        }

        if let Some(event) = self.socket.next_event() {
            self.session.handle(self.now(), event);
            return Ok(());
        }
        self.session.keep_alive(self.now());
        // A tick that is overdue waits for the server, whose next word wakes this thread.
        let sleep = if milliseconds > 0 {
            milliseconds
        } else {
            LONGEST_SLEEP_MS
        };
        thread::park_timeout(Duration::from_millis(sleep.min(LONGEST_SLEEP_MS) as u64));
        Ok(())
    }

    /// Gives up the bot's place, and waits until the server has been told.
    fn leave(&mut self) {
        self.session.send(&ClientMessage::Leave);
        for order in self.session.take_orders() {
            self.socket.obey(order);
        }
        self.socket.finish();
    }
}
