//! Nothing that a player has earned or drawn is lost.

mod failures;
mod importing;
mod journeys;
mod old_files;
mod two_windows;
