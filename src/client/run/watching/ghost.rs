//! Racing the ghost of a recorded run.

use bevy::prelude::*;

use crate::{
    client::{
        run::{
            components::RacesGhost,
            events::{RunStarted, Stepped},
        },
        storage::SharedStore,
    },
    game::Game,
    replay::Replay,
    rewards::Crown,
};

pub fn plugin(app: &mut App) {
    app.add_observer(add_ghost);
    app.add_observer(advance_ghost);
}

/// Whose run the ghost is.
#[derive(Component, Clone, PartialEq)]
pub enum Opponent {
    /// It is the player's own, or does not say whose it is.
    Nameless,
    /// A friend of this name, which may be empty.
    Friend(String),
    /// It is the run that must be beaten for the level's crown.
    Crown,
}

impl Opponent {
    fn of(run: &Replay, store: &SharedStore) -> Self {
        if store.lock().is_signed_by_friend(run) {
            Self::Friend(run.player.clone().unwrap_or_default())
        } else if Crown::is_run(run) {
            Self::Crown
        } else {
            Self::Nameless
        }
    }
}

/// The game of the run that is raced. It keeps step with the player in a world of its own, where it
/// touches nothing.
#[derive(Component)]
pub struct Ghost {
    pub game: Game,
    /// Whether its recording has run out.
    pub has_finished: bool,
}

/// Lays out the ghost's game when a race starts.
fn add_ghost(
    _: On<RunStarted>,
    mut commands: Commands,
    run: Single<(Entity, &RacesGhost)>,
    store: Res<SharedStore>,
) {
    let (entity, raced) = *run;
    commands.entity(entity).insert((
        Opponent::of(raced, &store),
        Ghost {
            game: Game::new(&raced.setup()),
            has_finished: false,
        },
    ));
}

/// Plays one tick of the ghost's game, after each of the player's.
fn advance_ghost(_: On<Stepped>, run: Single<(&RacesGhost, &mut Ghost)>) {
    let (raced, mut ghost) = run.into_inner();
    let has_ticked = raced.advance(&mut ghost.game);
    ghost.has_finished = !has_ticked;
}
