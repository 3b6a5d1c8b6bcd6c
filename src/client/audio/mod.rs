//! Sound: which tune goes with which event, and the synthesiser that plays it.

mod cues;
mod synth;
mod tunes;

pub use cues::plugin;
pub use synth::Chime;
