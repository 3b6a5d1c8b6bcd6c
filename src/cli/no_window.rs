//! What takes the place of `window.rs` in a build that has no window.

use std::ffi::OsString;

use clap::Args;

use super::Failure;

/// The first line of `--help`.
pub(super) const ABOUT: &str = "The classic game's commands. This build has no window";

/// Takes whatever was meant for the window, so that the answer can say why it is of no use.
#[derive(Args)]
pub(super) struct WindowArguments {
    #[arg(hide = true, allow_hyphen_values = true)]
    ignored: Vec<OsString>,
}

pub(super) fn run(_: &WindowArguments) -> Result<(), Failure> {
    Err(Failure::usage(
        "this build has no window: use bot, check, solve or verify",
    ))
}
