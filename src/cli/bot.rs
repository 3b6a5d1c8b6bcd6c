//! `snake bot`: presses in and states out, one line a tick.

use std::{
    io::{self, BufRead, Read, Write},
    path::Path,
};

use serde::Serialize;

use super::{Failure, GameArguments, write_replay};
use crate::{
    game::{
        Barrier, Cell, Death, Game, GamePress, GameView, Heading, Outcome, Seat, Solid, Thing,
        bonus::Bonus,
        twists::{Twists, mirror},
    },
    replay::Replay,
};

const MAX_LINE_BYTES: usize = 1 << 16;

pub(super) fn play(arguments: &GameArguments, snakes: usize, record: Option<&Path>) -> Result<(), Failure> {
    let (level, seed) = (arguments.level()?, arguments.seed());
    level.check_seats(snakes).map_err(Failure::usage)?;
    let mut game = Game::new(&level.setup(seed, snakes));
    let conversation = converse(&mut game, snakes);
    if let Some(path) = record {
        write_replay(path, &Replay::record(&game.world, &level, seed))?;
    }
    conversation
}

fn converse(game: &mut Game, snakes: usize) -> Result<(), Failure> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    loop {
        let state = StateLine::of(game.view());
        writeln!(output, "{}", serde_json::to_string(&state).map_err(io::Error::from)?)?;
        let mut line = Vec::new();
        if !game.is_playing() || input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let refuse = |cause: String| Failure::Usage(format!("input line {}: {cause}", state.tick + 1));
        for (seat, press) in read_presses(&line, snakes).map_err(refuse)? {
            game.press(seat, press);
        }
        game.tick();
    }
}

fn read_presses(line: &[u8], snakes: usize) -> Result<Vec<(Seat, GamePress)>, String> {
    if line.len() > MAX_LINE_BYTES {
        return Err(format!("longer than {MAX_LINE_BYTES} bytes"));
    }
    let (line, _) = encoding_rs::UTF_8.decode_with_bom_removal(line);
    let words: Vec<&str> = line.split_whitespace().collect();
    if !words.is_empty() && words.len() != snakes {
        return Err(format!("expected one word for each snake ({snakes}), found {}", words.len()));
    }
    let letters = words.iter().zip(0..).flat_map(|(word, seat)| word.chars().map(move |letter| (Seat(seat), letter)));
    let read = |(seat, letter): (Seat, char)| match GamePress::from_letter(letter) {
        Some(press) => Ok((seat, press)),
        None => Err(format!("{letter:?} is not a press; use U D L R + - or .")),
    };
    letters.filter(|&(_, letter)| letter != '.').map(read).collect()
}

#[derive(Serialize)]
struct StateLine {
    tick: u64,
    outcome: Outcome,
    step_ms: u32,
    points: u32,
    food: Vec<Cell>,
    snakes: Vec<SnakeState>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bonus: Option<BonusState>,
    #[serde(skip_serializing_if = "Option::is_none")]
    things: Option<Vec<ThingState>>,
    /// Only at the end of a round of several snakes, where null is a draw.
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<Option<u8>>,
    #[serde(flatten)]
    board: Option<BoardState>,
}

#[derive(Serialize)]
struct SnakeState {
    body: Vec<Cell>,
    heading: Heading,
    score: u64,
    death: Option<Death>,
}

#[derive(Serialize)]
struct BonusState {
    cell: Cell,
    ticks_left: u32,
    points: u32,
}

#[derive(Serialize)]
struct ThingState {
    kind: &'static str,
    cell: Cell,
    #[serde(skip_serializing_if = "Option::is_none")]
    sides: Option<Vec<Heading>>,
}

impl ThingState {
    fn all(view: GameView) -> Vec<Self> {
        let placed = view.things().filter_map(|(cell, thing)| {
            let shield = thing.get::<Barrier>().filter(|&&barrier| barrier != Barrier::WHOLE);
            Some(Self {
                kind: thing.get::<Thing>()?.0,
                cell,
                sides: shield.map(|shield| shield.closed_sides().collect()),
            })
        });
        placed.chain(mirror::images(view).map(|cell| Self { kind: mirror::IMAGE.0, cell, sides: None })).collect()
    }
}

#[derive(Serialize)]
struct BoardState {
    width: u16,
    height: u16,
    walls: Vec<Cell>,
    portals: Vec<[Cell; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    twists: Option<Twists>,
}

impl StateLine {
    fn of(view: GameView) -> Self {
        let (progress, pace, board) = (view.progress(), view.pace(), view.board());
        let snakes = view.snakes().map(|snake| SnakeState {
            body: snake.cells().collect(),
            heading: snake.heading(),
            score: snake.score().points,
            death: snake.crash().map(|crash| crash.death),
        });
        let twists = Some(view.rules().twists).filter(|twists| !twists.is_empty());
        let round_ended = snakes.len() > 1 && progress.outcome != Outcome::Playing;
        Self {
            tick: progress.ticks,
            outcome: progress.outcome,
            step_ms: pace.step_ms(),
            points: pace.points(),
            food: view.foods(),
            snakes: snakes.collect(),
            bonus: view.find::<Bonus>().map(|(cell, bonus)| BonusState {
                cell,
                ticks_left: bonus.ticks_left,
                points: bonus.worth(pace),
            }),
            things: twists.map(|_| ThingState::all(view)),
            winner: round_ended.then_some(progress.winner.map(|seat| seat.0)),
            board: (progress.ticks == 0).then(|| BoardState {
                width: board.width,
                height: board.height,
                walls: board.cells().filter(|&cell| view.holds::<Solid>(cell)).collect(),
                portals: board.portals().collect(),
                twists,
            }),
        }
    }
}
