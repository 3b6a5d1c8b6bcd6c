//! What bots are told and what they answer: a line of JSON out, and a line of presses back.

use std::io::{self, BufRead, Read, Write};

use serde::Serialize;

use crate::game::{
    Barrier, Cell, Death, GamePress, GameView, Heading, Outcome, Seat, Solid, Thing,
    bonus::Bonus,
    twists::{Twists, mirror},
};

const MAX_LINE_BYTES: usize = 1 << 16;

/// `None` at the end of the input. An endless line is cut short, and [`read_presses`] refuses it.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    input
        .take(MAX_LINE_BYTES as u64 + 1)
        .read_until(b'\n', &mut line)?;
    Ok(Some(line).filter(|line| !line.is_empty()))
}

pub fn read_presses(line: &[u8], snakes: usize) -> Result<Vec<(Seat, GamePress)>, String> {
    if line.len() > MAX_LINE_BYTES {
        return Err(format!("longer than {MAX_LINE_BYTES} bytes"));
    }
    let (line, _) = encoding_rs::UTF_8.decode_with_bom_removal(line);
    let words: Vec<&str> = line.split_whitespace().collect();
    if !words.is_empty() && words.len() != snakes {
        return Err(format!(
            "expected one word for each snake ({snakes}), found {}",
            words.len()
        ));
    }
    let letters = words
        .iter()
        .zip(0..)
        .flat_map(|(word, seat)| word.chars().map(move |letter| (Seat(seat), letter)));
    let read = |(seat, letter): (Seat, char)| match GamePress::from_letter(letter) {
        Some(press) => Ok((seat, press)),
        None => Err(format!("{letter:?} is not a press; use U D L R + - or .")),
    };
    letters
        .filter(|&(_, letter)| letter != '.')
        .map(read)
        .collect()
}

#[derive(Serialize)]
pub struct StateLine {
    tick: u64,
    pub outcome: Outcome,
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
    /// The reader's seat, in the window.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub you: Option<u8>,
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
            let shield = thing
                .get::<Barrier>()
                .filter(|&&barrier| barrier != Barrier::WHOLE);
            Some(Self {
                kind: thing.get::<Thing>()?.name(),
                cell,
                sides: shield.map(|shield| shield.closed_sides().collect()),
            })
        });
        placed
            .chain(mirror::images(view).map(|cell| Self {
                kind: Thing::Image.name(),
                cell,
                sides: None,
            }))
            .collect()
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
    pub fn send(&self, output: &mut impl Write) -> io::Result<()> {
        output.write_all((serde_json::to_string(self)? + "\n").as_bytes())
    }

    pub fn of(view: GameView) -> Self {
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
            you: None,
            board: (progress.ticks == 0).then(|| BoardState {
                width: board.width,
                height: board.height,
                walls: board
                    .cells()
                    .filter(|&cell| view.holds::<Solid>(cell))
                    .collect(),
                portals: board.portals().collect(),
                twists,
            }),
        }
    }
}
