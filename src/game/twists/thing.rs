//! The kinds of thing that twists put on the board.

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};

use crate::game::{Grid, grid::Occupant};

/// Says what kind of thing a twist has put on the board, for sprites, messages and bots.
///
/// What the thing does is up to its other components, such as `Solid` or `Barrier`.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(serde::Deserialize))]
#[component(on_add = add_to_grid, on_remove = remove_from_grid)]
#[require(Occupant, Name::new("Thing"))]
pub enum Thing {
    Stone,
    Crate,
    Target,
    Lock,
    Key,
    Shield,
    Toadstool,
    /// A snake's mirror image. It is no entity, but a crash can name it, and bots are told of it.
    Image,
}

impl Thing {
    /// Every kind of thing, in the order of the enum.
    #[cfg(any(test, feature = "window"))]
    pub const ALL: &[Self] = &[
        Self::Stone,
        Self::Crate,
        Self::Target,
        Self::Lock,
        Self::Key,
        Self::Shield,
        Self::Toadstool,
        Self::Image,
    ];

    /// The name that bots, messages and sprites know this kind by.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stone => "stone",
            Self::Crate => "crate",
            Self::Target => "target",
            Self::Lock => "lock",
            Self::Key => "key",
            Self::Shield => "shield",
            Self::Toadstool => "toadstool",
            Self::Image => "image",
        }
    }

    /// Whether a snake can die on it. The tests then ask for the messages that tell of such a
    /// crash.
    #[cfg(test)]
    pub fn can_kill(self) -> bool {
        match self {
            Self::Stone | Self::Crate | Self::Lock | Self::Shield | Self::Image => true,
            Self::Target | Self::Key | Self::Toadstool => false,
        }
    }
}

/// Adds a new thing to the grid's list of things.
fn add_to_grid(mut world: DeferredWorld, context: HookContext) {
    world.resource_mut::<Grid>().things.push(context.entity);
}

/// Takes a thing off the grid's list of things.
fn remove_from_grid(mut world: DeferredWorld, context: HookContext) {
    // There is no grid while an old game is being cleared away.
    if let Some(mut grid) = world.get_resource_mut::<Grid>() {
        grid.things.retain(|&other| other != context.entity);
    }
}
