//! `snake check`: is each level file fine?

use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::Failure;
use crate::{files::disk, level::Opened};

const DEAD_ENDS_LISTED: usize = 5;

pub(super) fn report(paths: &[PathBuf]) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    let mut all_fine = true;
    for path in paths {
        match disk::read_level(path) {
            Ok(opened) => describe(&opened)
                .iter()
                .try_for_each(|line| writeln!(output, "{}: {line}", path.display()))?,
            Err(refusal) => {
                disk::print_error(refusal);
                all_fine = false;
            }
        }
    }
    if all_fine {
        Ok(())
    } else {
        Err(Failure::Reported)
    }
}

fn describe(Opened { level, warnings }: &Opened) -> Vec<String> {
    let board = &level.board;
    let open_floor = board.open_floor(board.starts.len()).len();
    let mut lines = vec![format!(
        "fine, {}×{}, {open_floor} cells of open floor",
        board.width, board.height
    )];
    lines.extend(warnings.iter().map(|warning| format!("warning: {warning}")));

    let dead_ends = level.traps();
    if !dead_ends.is_empty() {
        let listed = dead_ends
            .iter()
            .take(DEAD_ENDS_LISTED)
            .map(|cell| format!("({}, {})", cell.x, cell.y));
        let more = dead_ends.len().saturating_sub(DEAD_ENDS_LISTED);
        let places: Vec<String> = listed
            .chain((more > 0).then(|| format!("and {more} more")))
            .collect();
        lines.push(format!(
            "warning: food would be a trap in the dead end at {}",
            places.join(", ")
        ));
    }
    lines
}
