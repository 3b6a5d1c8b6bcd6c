//! The real program, as a player or a script meets it.

mod commands;
#[cfg(all(feature = "window", target_os = "linux"))]
mod desktop;
#[cfg(all(feature = "online", target_os = "linux"))]
mod online;
#[cfg(all(feature = "online", target_os = "linux"))]
mod process;

use std::process::Command;

/// The program, with no display to open a window on unless the caller gives it one.
fn snake() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snake"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}
