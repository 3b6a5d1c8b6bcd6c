//! Matches between several snakes.

mod battles;
mod names;
mod rounds;
mod saved_matches;
mod seats;
mod setting_up;
