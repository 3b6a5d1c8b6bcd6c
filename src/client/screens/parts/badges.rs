//! Small pictures that several screens share: a seat's snake, a medal and a look.

use bevy::prelude::*;

use crate::{
    client::{
        achievements::Look,
        art::SpriteName,
        theme::{Skin, Theme},
        ui::{Paint, Widgets, centred_row},
    },
    game::{Seat, twists::Twists},
    level::{Sketch, daily::Medal},
};

/// On the floor's colour, where a snake shows as well as it does on the board.
pub fn seat<'a>(parent: &'a mut ChildSpawnerCommands, seat: Seat, size: f32) -> EntityCommands<'a> {
    chip(parent, Paint::Floor, size, |chip| {
        worm(chip, Paint::Snake(seat), size)
    })
}

/// Their pictures side by side, smaller than `size` if they would be wider than `room`.
pub fn twists(parent: &mut ChildSpawnerCommands, twists: Twists, size: f32, room: f32) {
    let size = size.min(room / twists.names().count() as f32);
    parent
        .spawn(Node {
            column_gap: px(size / 12.0),
            ..centred_row()
        })
        .with_children(|row| {
            twists
                .iter()
                .for_each(|name| _ = row.icon(SpriteName::Twist(name), size, Paint::Plain));
        });
}

/// A map's thumbnail, in the middle of a box of this size.
pub fn map(
    parent: &mut ChildSpawnerCommands,
    image: Handle<Image>,
    sketch: &Sketch,
    room: Vec2,
    alpha: f32,
) {
    let cells = Vec2::new(sketch.width as f32, sketch.height() as f32);
    let size = cells * (room / cells).min_element();
    let frame = Node {
        width: px(room.x),
        height: px(room.y),
        align_self: AlignSelf::Center,
        ..centred_row()
    };
    let picture = ImageNode {
        color: Color::WHITE.with_alpha(alpha),
        ..ImageNode::new(image)
    };
    parent.spawn((
        frame,
        children![(
            Node {
                width: px(size.x),
                height: px(size.y),
                ..default()
            },
            picture
        )],
    ));
}

pub fn medal<'a>(
    parent: &'a mut ChildSpawnerCommands,
    medal: Medal,
    size: f32,
) -> EntityCommands<'a> {
    let metal = [
        Color::srgb_u8(224, 138, 72),
        Color::srgb_u8(190, 204, 220),
        Color::srgb_u8(255, 201, 51),
    ];
    parent.icon(SpriteName::Medal, size, Paint::Fixed(metal[medal as usize]))
}

pub fn look<'a>(parent: &'a mut ChildSpawnerCommands, look: Look, size: f32) -> EntityCommands<'a> {
    let theme = Theme::named(if let Look::World(name) = look {
        name
    } else {
        ""
    });
    chip(
        parent,
        Paint::Fixed(*theme.floor[0]),
        size,
        |chip| match look {
            Look::Skin(name) => {
                let skin = Skin::named(name).expect("the tests load every skin");
                worm(chip, Paint::Fixed(skin.color(0.0, 100)), size);
                let tail = Node {
                    left: percent(8),
                    top: percent(59),
                    ..layer(0.24 * size)
                };
                chip.icon(SpriteName::Disc, size, Paint::Fixed(skin.color(70.0, 100)))
                    .insert(tail);
                let marking = Node {
                    left: percent(28),
                    top: percent(59),
                    ..layer(0.24 * size)
                };
                chip.icon(skin.marking.sprite, size, Paint::Fixed(*skin.marking.color))
                    .insert(marking);
            }
            Look::Food(sprite) => _ = chip.icon(sprite, 0.8 * size, Paint::Plain),
            Look::World(_) => {
                _ = chip.icon(
                    theme.wall.sprite,
                    0.6 * size,
                    Paint::Fixed(*theme.wall.color),
                )
            }
        },
    )
}

fn chip<'a>(
    parent: &'a mut ChildSpawnerCommands,
    ground: Paint,
    size: f32,
    fill: impl FnOnce(&mut ChildSpawnerCommands),
) -> EntityCommands<'a> {
    let node = Node {
        width: px(size),
        height: px(size),
        border_radius: BorderRadius::all(px(size / 4.0)),
        ..centred_row()
    };
    let mut chip = parent.spawn((ground, node));
    chip.with_children(fill);
    chip
}

fn worm(chip: &mut ChildSpawnerCommands, paint: Paint, size: f32) {
    for (sprite, paint) in [
        (SpriteName::Worm, paint),
        (SpriteName::WormEyes, Paint::Plain),
    ] {
        chip.icon(sprite, size, paint).insert(layer(0.84 * size));
    }
}

/// Lies over its siblings.
pub fn layer(size: f32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: px(size),
        height: px(size),
        ..default()
    }
}
