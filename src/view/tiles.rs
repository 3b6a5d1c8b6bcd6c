//! Things that sit on one cell. An observer gives each a sprite, whenever and however it was spawned.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    layer,
    stamps::{Shown, Stamp},
};
use crate::{
    art::Art,
    board_area::Orientation,
    game::{Cell, Edible, Solid, twists::bonus::Bonus},
    platform::Host,
    settings::Settings,
    theme::Theme,
};

const POP_TIME: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(attach::<Solid>(Look::Wall));
    app.add_observer(attach::<Edible>(Look::Food));
    app.add_observer(attach::<Bonus>(Look::Bonus));
}

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Sprite)]
pub(super) enum Look {
    Wall,
    Food,
    Bonus,
}

/// When it appeared, for as long as it is still growing.
#[derive(Component)]
pub(super) struct Appeared(Duration);

fn attach<C: Component>(look: Look) -> impl Fn(On<Add, C>, Commands) {
    move |add, mut commands| {
        let mut thing = commands.entity(add.entity);
        thing.insert(look);
        if look != Look::Wall {
            thing.with_child((Name::new("Shadow"), Sprite::default()));
        }
    }
}

pub(super) fn dress(
    mut commands: Commands,
    art: Res<Art>,
    theme: Res<Theme>,
    orientation: Res<Orientation>,
    time: Res<Time>,
    settings: Res<Settings>,
    host: Res<Host>,
    things: Query<(Entity, Ref<Look>, Ref<Cell>, Option<&Children>)>,
    mut sprites: Query<Shown>,
) -> Result {
    for (thing, look, cell, children) in &things {
        if !look.is_changed() && !cell.is_changed() && !theme.is_changed() && !orientation.is_changed() {
            continue;
        }
        let (tile, z) = match *look {
            Look::Wall => (&theme.wall, layer::WALL),
            Look::Food => (&theme.food, layer::FOOD),
            Look::Bonus => (&theme.bonus, layer::FOOD),
        };
        let at = orientation.centre(*cell);
        let stamp = Stamp::tile(&art, tile, at, z);
        if let Some(&[shadow]) = children.map(|children| &children[..]) {
            let patch = Stamp::new(art.sprite("disc"), at - Vec2::Y * 0.22, 0.0).stretched(Vec2::new(0.8, 0.45));
            sprites.get_mut(shadow)?.show(theme.shadow.map(|color| patch.shadow(*color).under(&stamp)));
        }
        sprites.get_mut(thing)?.show(Some(stamp));
        if *look != Look::Wall && cell.is_changed() && theme.tiles.is_none() && !settings.is_motion_reduced(&host) {
            commands.entity(thing).insert(Appeared(time.elapsed()));
        }
    }
    Ok(())
}

pub(super) fn pop_in(
    mut commands: Commands,
    time: Res<Time>,
    mut growing: Query<(Entity, &Appeared, &mut Transform)>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    for (entity, appeared, mut transform) in &mut growing {
        let progress = (time.elapsed() - appeared.0).div_duration_f32(POP_TIME);
        transform.scale = Vec2::splat(0.3.lerp(1.0, EaseFunction::BackOut.sample_clamped(progress))).extend(1.0);
        if progress >= 1.0 {
            commands.entity(entity).remove::<Appeared>();
        }
        redraws.write(RequestRedraw);
    }
}
