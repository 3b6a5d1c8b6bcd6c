//! Snake, the classic game, on Bevy.
//!
//! Data flows one way: presses go into `game`, and its components and messages feed `view`, `screens` and
//! `storage`. `docs/architecture.md` has the map.

mod app;
mod assets;
#[cfg(feature = "bench")]
mod benches;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod controls;
mod game;
mod level;
mod pilot;
mod platform;
mod play;
mod replay;
mod screens;
mod storage;
mod ui;
mod versus;
mod view;
mod words;

use std::process::ExitCode;

/// Does what the command line asks or, in a browser, what the page's address asks.
pub fn run() -> ExitCode {
    #[cfg(not(target_family = "wasm"))]
    return cli::run();
    #[cfg(target_family = "wasm")]
    return platform::browser::run();
}

/// For `cargo bench --features bench`; no part of the library's interface.
#[cfg(feature = "bench")]
#[doc(hidden)]
pub use divan::main as run_benchmarks;
