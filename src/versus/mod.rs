//! A match: what is played, who sits where, and who has won how many rounds.

mod lineup;
mod options;
mod standings;
#[cfg(test)]
mod tests;

pub use lineup::{Lineup, Player};
pub use options::{MatchOptions, MatchSpeed, RoundsToWin, VersusMode};
pub use standings::{Match, Tally};
