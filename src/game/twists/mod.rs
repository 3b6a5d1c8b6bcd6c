//! Changes to the rules that a level can switch on. Each is one file and a row in [`TWISTS`].
//!
//! Level files, their ids, the menus and `--help` all follow from the table.

pub mod crates;
pub mod dark;
pub mod drift;
pub mod holes;
pub mod keys;
pub mod mirror;
mod placer;
mod poison;
mod ring;
mod set;
mod shields;
mod stones;
mod swap;
mod trail;
pub mod warp;

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};

pub(super) use placer::Draws;
pub use set::Twists;

use super::{Grid, grid::Occupant, rulebook::Rulebook};

pub struct Twist {
    pub name: &'static str,
    pub(super) rules: fn(&mut Rulebook),
    /// The earlier rows that it cannot be played with.
    clashes: &'static [&'static str],
}

/// Within a stage they run in this order, and level ids list them in it. So new rows go last.
pub static TWISTS: [Twist; 12] = [
    Twist {
        name: "stones",
        rules: stones::rules,
        clashes: &[],
    },
    Twist {
        name: "swap",
        rules: swap::rules,
        clashes: &[],
    },
    Twist {
        name: "warp",
        rules: warp::rules,
        clashes: &[],
    },
    Twist {
        name: "drift",
        rules: drift::rules,
        clashes: &[],
    },
    Twist {
        name: "crates",
        rules: crates::rules,
        clashes: &["warp", "drift"],
    },
    Twist {
        name: "keys",
        rules: keys::rules,
        clashes: &[],
    },
    Twist {
        name: "shields",
        rules: shields::rules,
        clashes: &["crates"],
    },
    Twist {
        name: "poison",
        rules: poison::rules,
        clashes: &[],
    },
    Twist {
        name: "holes",
        rules: holes::rules,
        clashes: &[],
    },
    Twist {
        name: "mirror",
        rules: mirror::rules,
        clashes: &[],
    },
    Twist {
        name: "trail",
        rules: trail::rules,
        clashes: &["swap", "crates", "mirror"],
    },
    Twist {
        name: "dark",
        rules: dark::rules,
        clashes: &[],
    },
];

/// Something that a twist has put on the board. Its kind names its sprites, and is what bots are told.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[component(on_add = list, on_remove = unlist)]
#[require(Occupant, Name::new("Thing"))]
pub struct Thing(pub &'static str);

fn list(mut world: DeferredWorld, context: HookContext) {
    world.resource_mut::<Grid>().things.push(context.entity);
}

fn unlist(mut world: DeferredWorld, context: HookContext) {
    if let Some(mut grid) = world.get_resource_mut::<Grid>() {
        grid.things.retain(|&other| other != context.entity);
    }
}
