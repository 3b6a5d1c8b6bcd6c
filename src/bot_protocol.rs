//! What bots are told and what they answer: a line of JSON out, and a line of presses back.
//!
//! The fields of the structs here are the keys of that JSON, in order, so bots depend on their
//! names.

use std::io::{self, BufRead, Read, Write};

use serde::Serialize;

use crate::game::{
    Barrier, Cell, Death, GamePress, GameView, Heading, Outcome, Seat, Solid, Thing,
    bonus::Bonus,
    twists::{Twists, mirror, squeeze},
};

const MAX_LINE_BYTES: usize = 1 << 16;

/// Reads a bot's next line, or `None` at the end of its output.
///
/// An endless line is cut short, and [`read_presses`] refuses it.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    input
        .take(MAX_LINE_BYTES as u64 + 1)
        .read_until(b'\n', &mut line)?;
    if line.is_empty() {
        return Ok(None);
    }
    Ok(Some(line))
}

/// Parses a line that has a word for each of a bot's snakes. Each letter is a press, and a `.` is
/// none.
pub fn read_presses(line: &[u8], snakes: usize) -> Result<Vec<(Seat, GamePress)>, String> {
    if line.len() > MAX_LINE_BYTES {
        return Err(format!("longer than {MAX_LINE_BYTES} bytes"));
    }
    let (line, _had_errors) = encoding_rs::UTF_8.decode_with_bom_removal(line);
    let words: Vec<&str> = line.split_whitespace().collect();
    if !words.is_empty() && words.len() != snakes {
        return Err(format!(
            "expected one word for each snake ({snakes}), found {}",
            words.len()
        ));
    }

    let mut presses = Vec::new();
    for (seat, word) in words.iter().enumerate() {
        for letter in word.chars() {
            if letter == '.' {
                continue;
            }
            let Some(press) = GamePress::from_letter(letter) else {
                return Err(format!("{letter:?} is not a press; use U D L R + - or ."));
            };
            presses.push((Seat(seat as u8), press));
        }
    }
    Ok(presses)
}

/// The state of a game, as a bot is sent it before each tick.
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
    /// What twists have put on the board. A game without twists leaves it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    things: Option<Vec<ThingState>>,
    /// The seat that won, or null for a draw. It is sent only at the end of a round of several
    /// snakes.
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<Option<u8>>,
    /// The bot's own seat. It is sent only in the window.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub you: Option<u8>,
    /// The parts that are sent only in a game's first line.
    #[serde(flatten)]
    board: Option<BoardState>,
}

impl StateLine {
    pub fn of(view: GameView) -> Self {
        let progress = view.progress();
        let pace = view.pace();
        let mut line = Self {
            tick: progress.ticks,
            outcome: progress.outcome,
            step_ms: pace.step_ms(),
            points: pace.points(),
            food: view.foods(),
            snakes: SnakeState::all(view),
            bonus: BonusState::of(view),
            things: None,
            winner: None,
            you: None,
            board: None,
        };

        if !view.rules().twists.is_empty() {
            line.things = Some(ThingState::all(view));
        }
        if line.snakes.len() > 1 && progress.outcome != Outcome::Playing {
            line.winner = Some(progress.winner.map(|seat| seat.0));
        }
        if progress.ticks == 0 {
            line.board = Some(BoardState::of(view));
        }
        line
    }

    /// Writes the state as one line of JSON.
    pub fn send(&self, output: &mut impl Write) -> io::Result<()> {
        let line = serde_json::to_string(self)? + "\n";
        output.write_all(line.as_bytes())
    }
}

/// One snake, living or dead.
#[derive(Serialize)]
struct SnakeState {
    /// Its cells, head first.
    body: Vec<Cell>,
    heading: Heading,
    score: u64,
    death: Option<Death>,
}

impl SnakeState {
    fn all(view: GameView) -> Vec<Self> {
        let mut snakes = Vec::new();
        for snake in view.snakes() {
            snakes.push(Self {
                body: snake.cells().collect(),
                heading: snake.heading(),
                score: snake.score().points,
                death: snake.crash().map(|crash| crash.death),
            });
        }
        snakes
    }
}

/// The bonus food, while there is one.
#[derive(Serialize)]
struct BonusState {
    cell: Cell,
    ticks_left: u32,
    points: u32,
}

impl BonusState {
    fn of(view: GameView) -> Option<Self> {
        let (cell, bonus) = view.find::<Bonus>()?;
        Some(Self {
            cell,
            ticks_left: bonus.ticks_left,
            points: bonus.worth(view.pace()),
        })
    }
}

/// Something that a twist has put on the board.
#[derive(Serialize)]
struct ThingState {
    kind: &'static str,
    cell: Cell,
    /// The sides that are closed, for a thing that can be entered from the others.
    #[serde(skip_serializing_if = "Option::is_none")]
    sides: Option<Vec<Heading>>,
    /// For a mark, the number of ticks after which its cell may be a wall.
    #[serde(skip_serializing_if = "Option::is_none")]
    ticks_left: Option<u64>,
}

impl ThingState {
    fn new(kind: &'static str, cell: Cell) -> Self {
        Self {
            kind,
            cell,
            sides: None,
            ticks_left: None,
        }
    }

    /// Lists the things, oldest first, then the snakes' mirror images, and then the walls and marks
    /// of `squeeze`.
    fn all(view: GameView) -> Vec<Self> {
        let mut things = Vec::new();
        for (cell, entity) in view.things() {
            let Some(thing) = entity.get::<Thing>() else {
                continue;
            };
            let mut sides = None;
            if let Some(&barrier) = entity.get::<Barrier>()
                && barrier != Barrier::WHOLE
            {
                sides = Some(barrier.closed_sides().collect());
            }
            things.push(Self {
                sides,
                ..Self::new(thing.name(), cell)
            });
        }

        for cell in mirror::images(view) {
            things.push(Self::new(Thing::Image.name(), cell));
        }

        for cell in squeeze::fallen_walls(view) {
            things.push(Self::new("wall", cell));
        }
        for mark in squeeze::marks(view) {
            things.push(Self {
                ticks_left: Some(mark.falls_at.saturating_sub(view.progress().ticks)),
                ..Self::new("mark", mark.cell)
            });
        }
        things
    }
}

/// The board and the twists that a game begins with.
#[derive(Serialize)]
struct BoardState {
    width: u16,
    height: u16,
    walls: Vec<Cell>,
    portals: Vec<[Cell; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    twists: Option<Twists>,
}

impl BoardState {
    fn of(view: GameView) -> Self {
        let board = view.board();
        let walls = board.cells().filter(|&cell| view.holds::<Solid>(cell));
        let twists = view.rules().twists;
        Self {
            width: board.width,
            height: board.height,
            walls: walls.collect(),
            portals: board.portals().collect(),
            twists: if twists.is_empty() {
                None
            } else {
                Some(twists)
            },
        }
    }
}
