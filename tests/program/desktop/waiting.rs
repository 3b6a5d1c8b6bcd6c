//! Waiting for what a real program does in its own time.

use std::{
    thread,
    time::{Duration, Instant},
};

use crate::process::PATIENCE;

/// Red, green and blue.
pub type Rgb = [u8; 3];

// The colours of the default theme.
pub const FLOOR_GREEN: Rgb = [0xb9, 0xde, 0x78];
pub const SNAKE_BLUE: Rgb = [0x37, 0x68, 0xe0];
pub const APPLE_RED: Rgb = [0xee, 0x40, 0x2f];
pub const CRASH_YELLOW: Rgb = [0xff, 0xf3, 0xb0];

/// Asks again and again until `has_happened`. `what` names it in the message of a failure.
#[track_caller]
pub fn wait_until(what: &str, mut has_happened: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !has_happened() {
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(100));
    }
}

/// How many pixels of a screenshot, at three bytes each, have nearly this colour.
pub fn count_pixels(screenshot: &[u8], color: Rgb) -> usize {
    let is_near = |pixel: &[u8]| {
        pixel
            .iter()
            .zip(color)
            .all(|(seen, wanted)| seen.abs_diff(wanted) <= 3)
    };
    // From the end, as a header may come first.
    screenshot.rchunks(3).filter(|pixel| is_near(pixel)).count()
}
