//! Twists: changes to the rules that a level can switch on.
//!
//! Each is a variant of [`Twist`] and a plugin in a file of its own. `duel.rs` is the shortest.
//! Level files, their ids, the menus and `--help` all follow from the enum.

pub mod crates;
pub mod dark;
pub mod drift;
mod duel;
mod feast;
mod hints;
pub mod holes;
mod id;
pub mod keys;
pub mod mirror;
mod placer;
mod poison;
mod ring;
mod rush;
mod set;
mod shields;
pub mod squeeze;
mod stones;
mod swap;
mod thing;
mod trail;
pub mod warp;

use bevy::prelude::*;

pub use hints::{Objective, SealsFood};
pub use id::Twist;
pub(super) use placer::DiceCounts;
pub use set::Twists;
pub use thing::Thing;

use super::{
    Rules,
    schedule::{ChangeSystems, NewFood, NewGame, Tick, TickSystems},
};

/// Adds every twist, so that the world can play any level. It comes after
/// [`game::plugin`](super::plugin).
pub fn plugin(app: &mut App) {
    add_plugins(app, Twists::ALL);
}

/// Adds the plugins of these twists.
pub(super) fn add_plugins(app: &mut App, twists: Twists) {
    app.insert_resource(AddedTwists(twists));

    let mut previous = None;
    for twist in twists.iter() {
        match twist {
            Twist::Stones => app.add_plugins(stones::plugin),
            Twist::Swap => app.add_plugins(swap::plugin),
            Twist::Warp => app.add_plugins(warp::plugin),
            Twist::Drift => app.add_plugins(drift::plugin),
            Twist::Crates => app.add_plugins(crates::plugin),
            Twist::Keys => app.add_plugins(keys::plugin),
            Twist::Shields => app.add_plugins(shields::plugin),
            Twist::Poison => app.add_plugins(poison::plugin),
            Twist::Holes => app.add_plugins(holes::plugin),
            Twist::Mirror => app.add_plugins(mirror::plugin),
            Twist::Trail => app.add_plugins(trail::plugin),
            Twist::Dark => app.add_plugins(dark::plugin),
            Twist::Duel => app.add_plugins(duel::plugin),
            Twist::Feast => app.add_plugins(feast::plugin),
            Twist::Squeeze => app.add_plugins(squeeze::plugin),
            Twist::Rush => app.add_plugins(rush::plugin),
        };

        add_run_conditions(app, twist);
        place_in_tick(app, twist);
        if let Some(previous) = previous {
            order_twists(app, previous, twist);
        }
        previous = Some(twist);
    }
}

/// The systems that a twist adds to one step of a [`Tick`].
///
/// They run only if the twist is on: after the step's own systems and those of earlier twists, and
/// before the next step.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct TwistSystems(Twist, TickSystems);

/// Makes a twist's systems run only in games that have it on.
fn add_run_conditions(app: &mut App, twist: Twist) {
    let is_on = move |rules: Res<Rules>| rules.twists.has(twist);
    app.configure_sets(Tick, twist.run_if(is_on));
    app.configure_sets(NewGame, twist.run_if(is_on));
    app.configure_sets(NewFood, twist.run_if(is_on));
}

/// Puts each of a twist's [`TwistSystems`] between its step and the next.
fn place_in_tick(app: &mut App, twist: Twist) {
    for (index, &step) in TickSystems::ALL.iter().enumerate() {
        let mut set = TwistSystems(twist, step).in_set(twist).after(step);
        if let Some(&next_step) = TickSystems::ALL.get(index + 1) {
            set = set.before(next_step);
        }
        if step.changes_game() {
            set = set.in_set(ChangeSystems);
        }
        app.configure_sets(Tick, set);
    }
}

/// Makes one twist run before another, wherever both have systems.
fn order_twists(app: &mut App, earlier: Twist, later: Twist) {
    app.configure_sets(NewGame, earlier.before(later));
    app.configure_sets(NewFood, earlier.before(later));
    for step in TickSystems::ALL {
        app.configure_sets(
            Tick,
            TwistSystems(earlier, step).before(TwistSystems(later, step)),
        );
    }
}

/// The twists whose plugins this world has.
#[derive(Resource)]
pub(super) struct AddedTwists(Twists);

/// Panics if the world lacks the plugin of one of `twists`, which would otherwise silently do
/// nothing.
pub(super) fn assert_plugins_added(world: &World, twists: Twists) {
    let added = world.resource::<AddedTwists>().0;
    for twist in twists.iter() {
        assert!(added.has(twist), "`{}` has no plugin here", twist.name());
    }
}
