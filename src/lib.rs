//! Snake, the classic game, on Bevy.
//!
//! Presses go into `game`, and its components and messages feed `view`, `screens` and `storage`.
//! `docs/architecture.md` has the map, and `frame` the order in which things happen.

// Much of the rest is there for `client`. The full build still reports what nothing uses.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod assets;
#[cfg(feature = "bench")]
mod benches;
#[cfg(not(target_family = "wasm"))]
mod bot_protocol;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(feature = "window")]
mod client;
mod files;
mod game;
mod i18n;
mod level;
mod names;
mod net;
mod pilot;
mod replay;
mod rewards;
#[cfg(all(feature = "online", not(target_family = "wasm")))]
mod server;
mod versus;

use std::process::ExitCode;

/// Does what the command line asks or, in a browser, what the page's address asks.
pub fn run() -> ExitCode {
    #[cfg(not(target_family = "wasm"))]
    return cli::run();
    #[cfg(target_family = "wasm")]
    return client::app::browser::run();
}

/// For `cargo bench --features bench`; no part of the library's interface.
#[cfg(feature = "bench")]
#[doc(hidden)]
pub use divan::main as run_benchmarks;

/// For `cargo bench --features bench`; no part of the library's interface.
#[cfg(feature = "bench")]
#[doc(hidden)]
pub use rewards::figures::{print_crown_runs, print_reward_figures};
