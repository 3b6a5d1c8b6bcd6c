//! The real program, as a player or a script meets it.

mod commands;
#[cfg(all(feature = "window", target_os = "linux"))]
mod programs;
#[cfg(all(feature = "window", target_os = "linux"))]
mod wayland;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;

use std::process::Command;

fn snake() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snake"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}
