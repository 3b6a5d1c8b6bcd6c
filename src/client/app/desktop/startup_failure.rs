//! Bevy panics when there is no display or no graphics adapter. A player gets a plain message
//! instead.

use std::panic;

use rfd::{MessageDialog, MessageLevel};

use crate::files::disk::print_error;

const NO_DISPLAY: &str = "cannot open a window: no display was found. \
    `snake bot`, `check`, `solve` and `verify` work without one.";
const NO_ADAPTER: &str = "cannot draw: no graphics adapter was found. \
    Install your graphics driver or, on Debian and Ubuntu, the mesa-vulkan-drivers package.";
const NO_LIBRARY: &str = "cannot open a window: a system library is missing. \
    On Debian and Ubuntu, install libxkbcommon-x11-0, libx11-xcb1, libxcursor1 and libxi6.";

/// A part of the engine's panic message, and what it means.
const EXPLANATIONS: [(&str, &str); 4] = [
    ("Failed to build event loop", NO_DISPLAY),
    ("Unable to find a GPU", NO_ADAPTER),
    ("Failed to create wgpu surface", NO_ADAPTER),
    ("could not be loaded", NO_LIBRARY),
];

/// Replaces the panics in [`EXPLANATIONS`] by their plain messages, in a dialog too if asked.
pub(super) fn explain_plainly(needs_dialog: bool) {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        for (symptom, explanation) in EXPLANATIONS {
            if message.contains(symptom) {
                explain_and_exit(explanation, needs_dialog);
            }
        }
        usual_hook(panic);
    }));
}

fn explain_and_exit(explanation: &str, needs_dialog: bool) -> ! {
    print_error(explanation);
    if needs_dialog {
        MessageDialog::new()
            .set_level(MessageLevel::Error)
            .set_title("Snake")
            .set_description(format!("Snake {explanation}"))
            .show();
    }
    std::process::exit(1);
}
