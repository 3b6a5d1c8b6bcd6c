//! The same rules on a bare [`World`], for commands, tests and the ghost.

use bevy::prelude::*;

use super::{GameEvent, GameView, Setup};

pub struct Game {
    pub world: World,
}

impl Game {
    pub fn new(setup: &Setup) -> Self {
        let mut world = std::mem::take(App::empty().add_plugins(super::plugin).world_mut());
        super::start(&mut world, setup);
        Self { world }
    }

    pub fn view(&self) -> GameView<'_> {
        GameView::of(&self.world)
    }

    pub fn is_playing(&self) -> bool {
        self.view().is_playing()
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn press(&mut self, seat: super::Seat, press: super::GamePress) {
        super::press(&mut self.world, seat, press);
    }

    pub fn tick(&mut self) {
        // An `App` would do this housekeeping between frames.
        self.world.resource_mut::<Messages<GameEvent>>().clear();
        self.world.clear_trackers();
        super::tick(&mut self.world);
    }
}
