//! The sprites of whatever sits on one cell: walls, food, the bonus, and the things of twists.
//!
//! An observer gives each a sprite, whenever and however it was spawned.

use std::time::Duration;

use bevy::{ecs::query::QueryData, prelude::*, window::RequestRedraw};

use super::{
    ViewSystems, layer,
    placed_sprite::{Detail, PlacedSprite, SpriteSlot},
    scene::GameScene,
    twist_art::{self, TwistArt},
};
use crate::{
    client::art::{Art, SpriteName},
    game::{
        Barrier, Cell, Edible, Restored, Solid, Thing,
        bonus::Bonus,
        twists::{crates::Target, drift::Drift, keys::Lock, warp::Twin},
    },
};

const POP_IN_TIME: Duration = Duration::from_millis(250);
/// The scale from which a new tile grows.
const POP_IN_SCALE: f32 = 0.3;
/// In cells. A tile that has moved less than this has gone to a neighbour, straight or diagonally.
const LONGEST_SLIDE: f32 = 1.5;

pub fn plugin(app: &mut App) {
    app.add_observer(mark_as_tile);
    app.add_systems(
        Update,
        (sync_sprites, animate_pop_in, animate_slide)
            .chain()
            .in_set(ViewSystems::Tiles),
    );
}

/// Marks a tile, and holds the cell on which it was last drawn. A new one has none.
#[derive(Component, Default)]
#[require(Sprite)]
struct DrawnAt(Option<Cell>);

/// The components that decide what a tile looks like.
#[derive(QueryData)]
struct TileMarkers {
    thing: Option<&'static Thing>,
    barrier: Option<&'static Barrier>,
    drift: Option<&'static Drift>,
    is_food: Has<Edible>,
    is_bonus: Has<Bonus>,
    is_twin: Has<Twin>,
    is_target: Has<Target>,
    is_lock: Has<Lock>,
}

impl TileMarkersItem<'_, '_> {
    fn is_wall(&self) -> bool {
        self.thing.is_none() && !self.is_food && !self.is_bonus
    }
}

/// A tile that has just appeared, and is still growing to its full size.
#[derive(Component)]
struct PoppingIn {
    since: Duration,
}

/// A tile that is gliding in from a neighbouring cell, in step with the snakes.
#[derive(Component)]
struct Sliding {
    from: Vec2,
    to: Vec2,
    /// The tick in which it moved.
    tick: u64,
}

/// Makes a tile of each entity that gets one of these components.
fn mark_as_tile(add: On<Add, (Solid, Edible, Bonus, Thing)>, mut commands: Commands) {
    // The rules may despawn it before this command is applied.
    commands.entity(add.entity).try_insert(DrawnAt::default());
}

/// Updates the sprite of each tile that is new or has moved, and of all when the theme changes.
fn sync_sprites(
    mut commands: Commands,
    scene: GameScene,
    art: Res<Art>,
    time: Res<Time>,
    mut restores: MessageReader<Restored>,
    mut tiles: Query<(Entity, &Cell, &mut DrawnAt, TileMarkers, SpriteSlot)>,
) {
    let is_restyled = scene.is_restyled();
    let was_restored = restores.read().count() > 0;

    for (entity, &cell, mut drawn_at, markers, mut slot) in &mut tiles {
        let old_cell = drawn_at.0;
        // A restore may have changed anything but the walls.
        let may_differ = is_restyled || (was_restored && !markers.is_wall());
        if old_cell == Some(cell) && !may_differ {
            continue;
        }
        drawn_at.0 = Some(cell);

        let at = scene.centre(cell);
        if markers.is_wall() {
            slot.show(
                PlacedSprite::themed(scene.theme.wall, at, layer::WALL),
                &art,
            );
            continue;
        }

        // The first sprite goes on the entity itself, and the others on its children.
        let mut details = tile_sprites(&scene, &markers, at);
        let main = details.remove(0);
        let mut tile = commands.entity(entity);
        tile.despawn_children().remove::<Sliding>();
        for detail in details {
            tile.with_child((Detail, detail.relative_to(&main).into_bundle(&art)));
        }
        slot.show(main, &art);

        if was_restored {
            // It has been here all along, as far as the player is concerned.
            tile.remove::<PoppingIn>();
        } else if old_cell != Some(cell) {
            start_animation(&mut tile, &scene, old_cell, at, time.elapsed());
        }
    }
}

/// Has a tile slide in if it came from a neighbouring cell, and otherwise pop in.
fn start_animation(
    tile: &mut EntityCommands,
    scene: &GameScene,
    old_cell: Option<Cell>,
    to: Vec2,
    now: Duration,
) {
    if scene.theme.is_tiled() {
        return;
    }
    if let Some(old_cell) = old_cell
        && scene.centre(old_cell).distance(to) < LONGEST_SLIDE
    {
        tile.insert(Sliding {
            from: scene.centre(old_cell),
            to,
            tick: scene.progress.ticks,
        });
    } else if scene.allows_animation() {
        tile.insert(PoppingIn { since: now });
    }
}

/// Places the sprites of any tile but a wall. There is at least one.
fn tile_sprites(scene: &GameScene, markers: &TileMarkersItem, at: Vec2) -> Vec<PlacedSprite> {
    if let Some(&thing) = markers.thing {
        thing_sprites(scene, TwistArt::of(thing), markers, at)
    } else if markers.is_food {
        food_sprites(scene, markers, at)
    } else {
        let bonus = PlacedSprite::themed(scene.theme.bonus, at, layer::FOOD);
        with_shadow(scene, bonus, at)
    }
}

/// Places a food, with whatever twists add to it.
fn food_sprites(scene: &GameScene, markers: &TileMarkersItem, at: Vec2) -> Vec<PlacedSprite> {
    let food = PlacedSprite::themed(scene.theme.food, at, layer::FOOD);
    let mut sprites = with_shadow(scene, food, at);

    if markers.is_twin
        && let Some(ring) = twist_art::twin_ring(scene, at)
    {
        sprites.push(ring);
    }
    if let Some(drift) = markers.drift {
        sprites.push(twist_art::drift_arrow(scene, drift, at));
    }
    sprites
}

/// Places something that a twist has put on the board. Most just stand on their cell, as food does.
fn thing_sprites(
    scene: &GameScene,
    art: TwistArt,
    markers: &TileMarkersItem,
    at: Vec2,
) -> Vec<PlacedSprite> {
    if let Some(&barrier) = markers.barrier
        && barrier != Barrier::WHOLE
    {
        return twist_art::shield_sprites(scene, art, barrier, at);
    }
    if markers.is_target {
        // It lies flat, so that a crate can be pushed onto it.
        return vec![art.place(&scene.theme, at, layer::PORTAL)];
    }
    if markers.is_lock {
        return twist_art::lock_sprites(&scene.theme, art, at);
    }
    with_shadow(scene, art.place(&scene.theme, at, layer::FOOD), at)
}

/// Returns a sprite and, if the theme has shadows, an oval one at its foot.
fn with_shadow(scene: &GameScene, sprite: PlacedSprite, at: Vec2) -> Vec<PlacedSprite> {
    let mut sprites = vec![sprite];
    if let Some(color) = scene.theme.shadow {
        let foot = at - Vec2::Y * 0.22;
        let oval = PlacedSprite::new(SpriteName::Disc, foot, layer::SHADOW)
            .stretched(Vec2::new(0.8, 0.45));
        sprites.push(oval.shadow(*color));
    }
    sprites
}

/// Grows new tiles, which overshoot their size a little before they settle.
fn animate_pop_in(
    mut commands: Commands,
    time: Res<Time>,
    mut tiles: Query<(Entity, &PoppingIn, &mut Transform)>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    for (entity, popping_in, mut transform) in &mut tiles {
        let progress = (time.elapsed() - popping_in.since).div_duration_f32(POP_IN_TIME);
        let scale = POP_IN_SCALE.lerp(1.0, EaseFunction::BackOut.sample_clamped(progress));
        transform.scale = Vec3::new(scale, scale, 1.0);

        if progress >= 1.0 {
            commands.entity(entity).remove::<PoppingIn>();
        }
        redraws.write(RequestRedraw);
    }
}

/// Moves sliding tiles as far along their way as the snakes are along theirs.
fn animate_slide(
    mut commands: Commands,
    scene: GameScene,
    mut tiles: Query<(Entity, &Sliding, &mut Transform)>,
) {
    for (entity, slide, mut transform) in &mut tiles {
        let is_from_latest_tick = slide.tick == scene.progress.ticks;
        let progress = if is_from_latest_tick {
            scene.glide()
        } else {
            1.0
        };
        let at = slide.from.lerp(slide.to, progress);
        transform.translation = at.extend(transform.translation.z);

        if progress >= 1.0 {
            commands.entity(entity).remove::<Sliding>();
        }
    }
}
