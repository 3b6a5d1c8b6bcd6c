//! Changes to the rules that a level can switch on. Each is one file and a variant of [`Twist`].
//!
//! Level files, their ids, the menus and `--help` all follow from the enum.

pub mod crates;
pub mod dark;
pub mod drift;
pub mod holes;
mod id;
pub mod keys;
pub mod mirror;
mod placer;
mod poison;
mod ring;
mod set;
mod shields;
mod stones;
mod swap;
mod thing;
mod trail;
pub mod warp;

pub use id::Twist;
pub(super) use placer::Draws;
pub use set::Twists;
pub use thing::Thing;

use super::rulebook::Rulebook;

/// Adds a twist's systems to the stages of a tick.
pub(super) fn rules(twist: Twist, book: &mut Rulebook) {
    match twist {
        Twist::Stones => stones::rules(book),
        Twist::Swap => swap::rules(book),
        Twist::Warp => warp::rules(book),
        Twist::Drift => drift::rules(book),
        Twist::Crates => crates::rules(book),
        Twist::Keys => keys::rules(book),
        Twist::Shields => shields::rules(book),
        Twist::Poison => poison::rules(book),
        Twist::Holes => holes::rules(book),
        Twist::Mirror => mirror::rules(book),
        Twist::Trail => trail::rules(book),
        Twist::Dark => dark::rules(book),
    }
}
