//! The same rules with no window, for commands, tests and the ghost.

use bevy::prelude::*;

use super::{
    GameEvent, GameView, Setup,
    twists::{self, Twists},
};

/// A game in a world of its own, which holds nothing else and has no clock.
pub struct Game {
    pub world: World,
}

impl Game {
    /// Starts a game.
    pub fn new(setup: &Setup) -> Self {
        // Bots start games by the thousand, so twists that are off are not even added.
        Self::with_plugins_for(setup.rules.twists, setup)
    }

    /// Starts a game in a world that has the plugins of `twists`, and so can play any of those
    /// later.
    pub fn with_plugins_for(twists: Twists, setup: &Setup) -> Self {
        // Plugins need an `App`, but only its world is kept.
        let mut app = App::empty();
        app.add_plugins(super::plugin);
        twists::add_plugins(&mut app, twists);
        let mut world = std::mem::take(app.world_mut());

        super::start(&mut world, setup);
        Self { world }
    }

    pub fn view(&self) -> GameView<'_> {
        GameView::of(&self.world)
    }

    /// Whether the game has yet to end.
    pub fn is_playing(&self) -> bool {
        self.view().is_playing()
    }

    /// Gives the game a press.
    #[cfg(not(target_family = "wasm"))]
    pub fn press(&mut self, seat: super::Seat, press: super::GamePress) {
        super::press(&mut self.world, seat, press);
    }

    /// Runs one tick, unless the game has ended.
    pub fn tick(&mut self) {
        self.forget_past();
        super::tick(&mut self.world);
    }

    /// Drops old events and removals, as an `App` would between frames.
    pub fn forget_past(&mut self) {
        self.world.resource_mut::<Messages<GameEvent>>().clear();
        self.world.clear_trackers();
    }
}
