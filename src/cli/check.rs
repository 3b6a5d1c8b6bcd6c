//! `snake check`: says of each level file that it is fine, or why it is not.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::Failure;
use crate::{files::disk, game::Cell, level::Opened};

const DEAD_ENDS_LISTED: usize = 5;

/// Checks every file, even after one has been refused.
pub(super) fn run(paths: &[PathBuf]) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    let mut are_all_fine = true;

    for path in paths {
        match disk::read_level(path) {
            Ok(opened) => {
                for line in describe(&opened) {
                    writeln!(output, "{}: {line}", path.display())?;
                }
            }
            Err(refusal) => {
                disk::print_error(refusal);
                are_all_fine = false;
            }
        }
    }

    if are_all_fine {
        Ok(())
    } else {
        Err(Failure::Reported)
    }
}

/// Returns the lines to print for a level that is fine: its size, and any warnings.
fn describe(opened: &Opened) -> Vec<String> {
    let board = &opened.level.board;
    let open_floor = board.open_floor(board.starts.len()).len();
    let mut lines = vec![format!(
        "fine, {}×{}, {open_floor} cells of open floor",
        board.width, board.height
    )];

    for warning in &opened.warnings {
        lines.push(format!("warning: {warning}"));
    }

    let dead_ends = opened.level.traps();
    if !dead_ends.is_empty() {
        let places = list_first_few(&dead_ends);
        lines.push(format!(
            "warning: an apple would be a trap in the dead end at {places}"
        ));
    }
    lines
}

fn list_first_few(cells: &[Cell]) -> String {
    let mut places = Vec::new();
    for cell in cells.iter().take(DEAD_ENDS_LISTED) {
        places.push(format!("({}, {})", cell.x, cell.y));
    }
    if cells.len() > DEAD_ENDS_LISTED {
        places.push(format!("and {} more", cells.len() - DEAD_ENDS_LISTED));
    }
    places.join(", ")
}
