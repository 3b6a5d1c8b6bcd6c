//! A run, from its first key to its result.

mod assists;
mod autopilot;
#[cfg(unix)]
mod bots;
mod clock;
mod lifecycle;
mod pausing;
mod races;
mod replays;
mod result;
mod saved_runs;
mod speed;
mod twists;
