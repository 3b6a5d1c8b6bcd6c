//! Tests of levels, and what they share.

mod advice;
mod built_in_levels;
mod daily_challenges;
mod other_formats;
mod reading;
mod refusals;

use super::*;
use crate::game::tests::level;

/// A file with one of each kind of symbol, typed without a slip.
const CLEAN: &str = "\
name = \"Tiny Room\"
tail = \"solid\"
bonus = true
map = '''
#####
#.o*#
#1v.#
#..1#
#####
'''
";

/// A file that has only a map, for tests to add keys to.
const ROOM: &str = "\
map = '''
#######
#o>...#
#.....#
#######
'''
";

fn open(file: &str, text: &str) -> Level {
    Level::open(file, text).unwrap().level
}

/// The message with which a file is refused.
fn refusal(file: &str, text: &str) -> String {
    Level::open(file, text).unwrap_err().to_string()
}
