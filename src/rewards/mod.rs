//! What a run must do for a medal or a crown. None of it changes the rules.

mod crown;
#[cfg(feature = "bench")]
pub mod figures;
mod medal;
#[cfg(test)]
mod tests;

pub use crown::Crown;
pub use medal::{Medal, Targets};
