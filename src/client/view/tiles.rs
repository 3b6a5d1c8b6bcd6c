//! Things that sit on one cell. An observer gives each a sprite, whenever and however it was spawned.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    layer,
    stamps::{Canvas, Shown, Stamp},
    things::{self, TileMarkers},
};
use crate::game::{Cell, Edible, Solid, Thing, bonus::Bonus};

const POP_TIME: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(attach::<Solid>)
        .add_observer(attach::<Edible>);
    app.add_observer(attach::<Bonus>)
        .add_observer(attach::<Thing>);
}

/// Where the entity is drawn, or nothing if it has to be drawn afresh.
#[derive(Component, Default)]
#[require(Sprite)]
pub(super) struct DrawnAt(Option<Cell>);

/// When it appeared, for as long as it is still growing.
#[derive(Component)]
pub(super) struct Appeared(Duration);

/// It glides in from a neighbouring cell, in step with the snakes.
#[derive(Component)]
pub(super) struct Sliding {
    from: Vec2,
    to: Vec2,
    tick: u64,
}

fn attach<C: Component>(add: On<Add, C>, mut commands: Commands) {
    commands.entity(add.entity).try_insert(DrawnAt::default());
}

pub(super) fn sync_sprites(
    mut commands: Commands,
    canvas: Canvas,
    time: Res<Time>,
    mut tiles: Query<(
        Entity,
        &mut DrawnAt,
        &Cell,
        Option<&Thing>,
        (Has<Edible>, Has<Bonus>),
        TileMarkers,
        Shown,
    )>,
) {
    let (theme, is_restyled) = (
        &canvas.theme,
        canvas.theme.is_changed() || canvas.orientation.is_changed(),
    );
    for (entity, mut tile, &cell, thing, (is_edible, is_bonus), markers, mut shown) in &mut tiles {
        if tile.0 == Some(cell) && !is_restyled {
            continue;
        }
        let (before, at) = (tile.0.replace(cell), canvas.orientation.centre(cell));
        let mut stamps = match thing {
            Some(&thing) => things::stamps(&canvas, thing, &markers, at),
            None if is_edible => things::food_stamps(&canvas, &markers, at),
            None if is_bonus => things::with_shadow(
                &canvas,
                Stamp::tile(&canvas.art, &theme.bonus, at, layer::FOOD),
                at,
            ),
            None => {
                shown.show(Some(Stamp::tile(&canvas.art, &theme.wall, at, layer::WALL)));
                continue;
            }
        };
        let (main, mut entity) = (stamps.remove(0), commands.entity(entity));
        entity.despawn_children().remove::<Sliding>();
        for stamp in stamps {
            entity.with_child((Name::new("Detail"), stamp.under(&main).bundle()));
        }
        shown.show(Some(main));
        match before.map(|before| canvas.orientation.centre(before)) {
            _ if before == Some(cell) || theme.tiles.is_some() => {}
            Some(from) if from.distance(at) < 1.5 => {
                _ = entity.insert(Sliding {
                    from,
                    to: at,
                    tick: canvas.progress.ticks,
                })
            }
            _ if canvas.has_effects() => _ = entity.insert(Appeared(time.elapsed())),
            _ => {}
        }
    }
}

pub(super) fn slide(
    mut commands: Commands,
    canvas: Canvas,
    mut sliding: Query<(Entity, &Sliding, &mut Transform)>,
) {
    for (entity, slide, mut transform) in &mut sliding {
        let glide = if slide.tick == canvas.progress.ticks {
            canvas.glide()
        } else {
            1.0
        };
        transform.translation = slide
            .from
            .lerp(slide.to, glide)
            .extend(transform.translation.z);
        if glide >= 1.0 {
            commands.entity(entity).remove::<Sliding>();
        }
    }
}

pub(super) fn pop_in(
    mut commands: Commands,
    time: Res<Time>,
    mut growing: Query<(Entity, &Appeared, &mut Transform)>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    for (entity, appeared, mut transform) in &mut growing {
        let progress = (time.elapsed() - appeared.0).div_duration_f32(POP_TIME);
        transform.scale =
            Vec2::splat(0.3.lerp(1.0, EaseFunction::BackOut.sample_clamped(progress))).extend(1.0);
        if progress >= 1.0 {
            commands.entity(entity).remove::<Appeared>();
        }
        redraws.write(RequestRedraw);
    }
}
