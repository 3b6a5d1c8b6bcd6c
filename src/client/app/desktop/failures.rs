//! Putting the engine's failures into plain words, with advice for this system.

use std::{
    panic::{self, AssertUnwindSafe, PanicHookInfo},
    process,
    sync::OnceLock,
};

use bevy::{
    prelude::*,
    render::error_handler::{RenderError, RenderErrorPolicy},
};

use super::ErrorDialog;
use crate::{
    files::disk,
    i18n::{Phrase, phrase},
};

/// Only the first failure is told, as later ones follow from it. It has to outlast the world.
static FIRST_FAILURE: OnceLock<Phrase> = OnceLock::new();

/// Runs the game, and returns how it ended or what went wrong.
pub(super) fn catch(
    dialog: ErrorDialog,
    game: impl FnOnce() -> AppExit,
) -> Result<AppExit, Phrase> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if let Some(cause) = missing_requirement(panic) {
            // Some of these happen in a task of the engine's, for which it would wait for ever.
            disk::print_error(&cause);
            dialog.show(&cause);
            process::exit(1);
        }
        _ = FIRST_FAILURE.set(explain_crash(panic));
        usual_hook(panic);
    }));

    match panic::catch_unwind(AssertUnwindSafe(game)) {
        Ok(AppExit::Success) => Ok(AppExit::Success),
        ending => match FIRST_FAILURE.get() {
            Some(cause) => Err(cause.clone()),
            // Ctrl+C ends it like this.
            None => Ok(ending.unwrap_or(AppExit::error())),
        },
    }
}

/// Ends the game, which saves it, when the graphics device has failed.
pub(super) fn exit_on_render_error(
    error: &RenderError,
    world: &mut World,
    _render_world: &mut World,
) -> RenderErrorPolicy {
    _ = FIRST_FAILURE.set(drawing_failed(&error.description));
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}

/// Recognises the panics by which Bevy says that it cannot start on this computer.
fn missing_requirement(panic: &PanicHookInfo) -> Option<Phrase> {
    let message = panic.payload_as_str()?;
    if message.contains("Failed to build event loop") {
        Some(phrase!("failure-no-display"))
    } else if message.contains("Unable to find a GPU")
        || message.contains("Failed to create wgpu surface")
    {
        Some(phrase!("failure-no-adapter", advice = graphics_advice()))
    } else if cfg!(target_os = "linux") && message.contains("could not be loaded") {
        Some(phrase!("failure-no-library"))
    } else {
        None
    }
}

fn explain_crash(panic: &PanicHookInfo) -> Phrase {
    let detail = panic.payload_as_str().unwrap_or_default();
    let file = panic.location().map_or("", |location| location.file());
    if file.contains("wgpu") || file.contains("bevy_render") {
        drawing_failed(detail)
    } else {
        phrase!("failure-crash", detail = shortened(detail))
    }
}

fn drawing_failed(detail: &str) -> Phrase {
    phrase!(
        "failure-drawing",
        advice = graphics_advice(),
        detail = shortened(detail)
    )
}

/// A shader compiler's errors can run to pages, which would push a dialog's button off the screen.
fn shortened(detail: &str) -> String {
    const MOST_WORDS: usize = 40;
    let words: Vec<&str> = detail.split_whitespace().take(MOST_WORDS).collect();
    words.join(" ")
}

fn graphics_advice() -> Phrase {
    if cfg!(windows) {
        phrase!("failure-advice-windows")
    } else if cfg!(target_os = "macos") {
        phrase!("failure-advice-macos")
    } else {
        phrase!("failure-advice-linux")
    }
}
