//! Jumping to any tick of a replay.
//!
//! The rules only run forwards. So a timeline plays its replay once, out of sight, and keeps a
//! snapshot every so many ticks. A jump restores the nearest of these keyframes and plays the rest.

#[cfg(feature = "bench")]
mod benches;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use bevy::prelude::*;

use super::Replay;
use crate::game::{self, Game, GameView, PressLog, Snapshot};

/// The ticks from one keyframe to the next, as long as the keyframes fit into their memory.
const CLOSEST_SPACING: u64 = 256;
/// The memory that a timeline's keyframes may take, in bytes.
const MEMORY_LIMIT: usize = 32 << 20;

/// A replay with keyframes. It is loaded a tick at a time, so that no frame has to wait for all of
/// it.
pub struct Timeline {
    replay: Arc<Replay>,
    /// The game that runs ahead, and that the keyframes are taken from.
    loader: Game,
    /// The keyframes so far. The one at index `n` is that of tick `n * spacing`.
    keyframes: Vec<Snapshot>,
    spacing: u64,
    memory_used: usize,
    memory_limit: usize,
}

impl Timeline {
    /// Makes a timeline that has loaded only the start of the game.
    pub fn new(replay: Arc<Replay>) -> Self {
        let mut timeline = Self {
            loader: Game::new(&replay.setup()),
            replay,
            keyframes: Vec::new(),
            spacing: CLOSEST_SPACING,
            memory_used: 0,
            memory_limit: MEMORY_LIMIT,
        };
        timeline.add_keyframe();
        timeline
    }

    /// Whether all of the replay has been loaded.
    pub fn is_loaded(&self) -> bool {
        self.is_at_end(self.loader.view())
    }

    /// Whether the keyframe for a jump to `tick` has been loaded.
    pub fn has_loaded(&self, tick: u64) -> bool {
        self.is_loaded() || self.loader.view().progress().ticks >= tick
    }

    /// Loads one more tick. Returns false if none was left.
    pub fn load_tick(&mut self) -> bool {
        if !self.replay.advance(&mut self.loader) {
            return false;
        }
        let ticks = self.loader.view().progress().ticks;
        if ticks.is_multiple_of(self.spacing) {
            self.add_keyframe();
        }
        true
    }

    /// Brings the game in `world` as near to `tick` as a keyframe can, without passing it.
    ///
    /// `world` must hold this replay's game. That is left as it is if it is nearer already.
    pub fn jump_towards(&self, world: &mut World, tick: u64) {
        let last_index = self.keyframes.len() as u64 - 1;
        let keyframe = &self.keyframes[(tick / self.spacing).min(last_index) as usize];

        let current_tick = GameView::of(world).progress().ticks;
        let is_nearer_already = (keyframe.ticks()..=tick).contains(&current_tick);
        if !is_nearer_already {
            keyframe.restore(world, self.loader.world.resource::<PressLog>());
        }
    }

    /// Plays the replay's next tick on the game in `world`, with no sound or effect.
    ///
    /// Returns false if the replay had no tick left, or if the game has now ended.
    pub fn skip_tick(&self, world: &mut World) -> bool {
        if self.is_at_end(GameView::of(world)) {
            return false;
        }
        game::silently(world, |world| {
            self.replay.press_due(world);
            game::tick(world);
        });
        GameView::of(world).is_playing()
    }

    /// Whether the replay has no further tick for this game.
    fn is_at_end(&self, view: GameView) -> bool {
        !view.is_playing() || view.progress().ticks >= self.replay.result.ticks
    }

    /// Takes a keyframe of the loader's game, and makes room for it if need be.
    fn add_keyframe(&mut self) {
        let keyframe = Snapshot::take(&self.loader.world);
        self.memory_used += keyframe.size();
        self.keyframes.push(keyframe);

        while self.memory_used > self.memory_limit && self.keyframes.len() > 1 {
            self.drop_every_other_keyframe();
        }
    }

    /// Doubles the spacing, which about halves the memory and makes a jump take twice as long.
    fn drop_every_other_keyframe(&mut self) {
        self.spacing *= 2;
        self.keyframes
            .retain(|keyframe| keyframe.ticks().is_multiple_of(self.spacing));
        self.memory_used = self.keyframes.iter().map(Snapshot::size).sum();
    }
}
