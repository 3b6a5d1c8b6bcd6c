//! Games that the player only watches: a replay that is being wound, a ghost, and the demo.

pub mod demo;
pub mod ghost;
pub mod seek;
