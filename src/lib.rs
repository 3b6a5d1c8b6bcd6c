//! Snake, the classic game, on Bevy.
//!
//! Presses go into `game`, and its components and messages feed `view`, `screens` and `storage`.
//! `docs/architecture.md` has the map, and `frame` the order in which things happen.

mod achievements;
mod app;
mod art;
mod assets;
#[cfg(feature = "bench")]
mod benches;
mod board_area;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod controls;
#[cfg(all(feature = "dev", not(target_family = "wasm")))]
mod dev;
mod editor;
mod frame;
mod game;
mod launch;
mod level;
mod notice;
mod pilot;
mod platform;
mod play;
#[cfg(not(target_family = "wasm"))]
mod protocol;
mod replay;
mod screens;
mod settings;
mod storage;
mod theme;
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
    return app::browser::run();
}

/// For `cargo bench --features bench`; no part of the library's interface.
#[cfg(feature = "bench")]
#[doc(hidden)]
pub use divan::main as run_benchmarks;
