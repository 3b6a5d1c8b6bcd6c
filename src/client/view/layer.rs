//! The `z` coordinate of each kind of sprite. A higher one is drawn over a lower one.
//!
//! The parts of one picture add small fractions to their layer.

pub const FLOOR: f32 = 0.0;
/// Snakes that are no obstacle: the ghost, and the dead among several.
pub const PHANTOM: f32 = 1.0;
/// A half-transparent copy of the floor, which fades the phantoms.
pub const PHANTOM_FADE: f32 = 4.0;
/// The marks of the twist `squeeze`.
pub const MARK: f32 = 4.5;
pub const SHADOW: f32 = 5.0;
/// The images of the twist `mirror`.
pub const MIRROR_IMAGE: f32 = 5.1;
pub const PORTAL: f32 = 5.5;
pub const WALL: f32 = 6.0;
pub const FOOD: f32 = 7.0;
/// Shields and locks, which lie over their food.
pub const FOOD_GUARD: f32 = 7.5;
/// A snake that has crashed. Each living one lies a further whole unit higher.
pub const SNAKE: f32 = 8.0;
/// The dark middle of a portal, which hides whatever slides into it.
pub const PORTAL_SHADE: f32 = 20.0;
/// The darkness of the twist `dark`.
pub const DARKNESS: f32 = 20.5;
/// The frame around the board, which hides whatever slides over an edge.
pub const SURROUND: f32 = 21.0;
pub const EFFECT: f32 = 22.0;
