//! Finding out whether anybody sees what the game prints.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub(super) use unix::are_errors_seen;
#[cfg(windows)]
pub(super) use windows::{are_errors_seen, close_own_console};
