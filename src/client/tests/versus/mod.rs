//! Matches between several snakes.

mod rounds;
mod saved_matches;
mod seats;
