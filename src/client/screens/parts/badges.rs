//! Small pictures that several screens share: a seat's snake, twists, a map, a medal and a look.
//!
//! Sizes are in unscaled pixels.

use bevy::prelude::*;

use crate::{
    client::{
        achievements::Look,
        art::SpriteName,
        theme::{MARKINGS, Skin, THEMES, Theme},
        ui::{Paint, Spoken, Widgets, centred_row, centred_row_with_gap},
    },
    game::{Seat, twists::Twists},
    level::Sketch,
    rewards::Medal,
};

const BRONZE: Color = Color::srgb_u8(224, 138, 72);
const SILVER: Color = Color::srgb_u8(190, 204, 220);
const GOLD: Color = Color::srgb_u8(255, 201, 51);
const UNEARNED: Color = Color::srgba(0.0, 0.0, 0.0, 0.4);

/// Spawns a seat's sign. It lies on the floor's colour, to show as well as it does on the board.
pub fn seat<'a>(parent: &'a mut ChildSpawnerCommands, seat: Seat, size: f32) -> EntityCommands<'a> {
    let mut badge = parent.spawn((Paint::Floor, rounded_square(size)));
    // It is a piece of the snake's back, with the marking that tells it from the others.
    badge.with_children(|badge| {
        badge
            .icon(SpriteName::Chip, size, Paint::Snake(seat))
            .insert(layer(0.84 * size));
        badge
            .icon(MARKINGS[seat.index()], size, Paint::Marking(seat))
            .insert(layer(0.68 * size));
    });
    badge
}

/// Spawns the twists' pictures side by side. They shrink if together they are wider than `room`.
pub fn twists(parent: &mut ChildSpawnerCommands, twists: Twists, size: f32, room: f32) {
    let count = twists.iter().count();
    let size = size.min(room / count as f32);

    parent
        .spawn(centred_row_with_gap(size / 12.0))
        .with_children(|row| {
            for twist in twists.iter() {
                row.icon(SpriteName::Twist(twist), size, Paint::Plain);
            }
        });
}

/// Spawns a map's thumbnail, as large as fits in the middle of a box of the size `room`.
pub fn map(
    parent: &mut ChildSpawnerCommands,
    image: Handle<Image>,
    sketch: &Sketch,
    room: Vec2,
    alpha: f32,
) {
    let cells = Vec2::new(sketch.width as f32, sketch.height() as f32);
    let cell_size = (room / cells).min_element();

    let frame = Node {
        width: px(room.x),
        height: px(room.y),
        align_self: AlignSelf::Center,
        ..centred_row()
    };
    let picture_node = Node {
        width: px(cells.x * cell_size),
        height: px(cells.y * cell_size),
        ..default()
    };
    let picture = ImageNode {
        color: Color::WHITE.with_alpha(alpha),
        ..ImageNode::new(image)
    };
    parent.spawn(frame).with_child((picture_node, picture));
}

/// Spawns a medal in the colour of its metal.
pub fn medal<'a>(
    parent: &'a mut ChildSpawnerCommands,
    medal: Medal,
    size: f32,
) -> EntityCommands<'a> {
    let color = match medal {
        Medal::Bronze => BRONZE,
        Medal::Silver => SILVER,
        Medal::Gold => GOLD,
    };
    parent.icon(SpriteName::Medal, size, Paint::Fixed(color))
}

/// Spawns the three medals in a row. Those above `earned` are mere shadows.
pub fn medals(parent: &mut ChildSpawnerCommands, earned: Option<Medal>, size: f32) {
    let mut row = parent.spawn(centred_row_with_gap(0.0));
    if let Some(earned) = earned {
        row.insert(Spoken(earned.spoken_name()));
    }
    row.with_children(|row| {
        for each in Medal::ALL {
            if Some(each) <= earned {
                medal(row, each, size);
            } else {
                row.icon(SpriteName::Medal, size, Paint::Fixed(UNEARNED));
            }
        }
    });
}

/// Spawns a sample of a look: a snake in a skin, a food, or a theme's wall on its floor.
pub fn look<'a>(parent: &'a mut ChildSpawnerCommands, look: Look, size: f32) -> EntityCommands<'a> {
    let theme = match look {
        Look::World(name) => Theme::named(name),
        Look::Skin(_) | Look::Food(_) => Theme::named(THEMES[0]),
    };

    let mut badge = parent.spawn((Paint::Fixed(*theme.floor[0]), rounded_square(size)));
    badge.with_children(|badge| match look {
        Look::Skin(name) => {
            let skin = Skin::named(name).expect("the tests load every skin");
            spawn_snake_in_skin(badge, &skin, size);
        }
        Look::Food(sprite) => {
            badge.icon(sprite, 0.8 * size, Paint::Plain);
        }
        Look::World(_) => {
            let wall = &theme.wall;
            badge.icon(wall.sprite, 0.6 * size, Paint::Fixed(*wall.color));
        }
    });
    badge
}

/// Spawns a snake with a skin's head colour, its tail colour and its marking.
fn spawn_snake_in_skin(badge: &mut ChildSpawnerCommands, skin: &Skin, size: f32) {
    // The colours are those of a long snake, whose tail differs most from its head.
    const SNAKE_LENGTH: usize = 100;
    const TAIL_DISTANCE: f32 = 70.0;
    let head_paint = Paint::Fixed(skin.color(0.0, SNAKE_LENGTH));
    let tail_paint = Paint::Fixed(skin.color(TAIL_DISTANCE, SNAKE_LENGTH));

    // These two lie on the body of the snake's picture.
    let tail_node = Node {
        left: percent(8),
        top: percent(59),
        ..layer(0.24 * size)
    };
    let marking_node = Node {
        left: percent(28),
        ..tail_node.clone()
    };

    spawn_snake(badge, head_paint, size);
    badge
        .icon(SpriteName::Disc, size, tail_paint)
        .insert(tail_node);
    badge
        .icon(skin.marking.sprite, size, Paint::Fixed(*skin.marking.color))
        .insert(marking_node);
}

/// Spawns a small snake in one colour, to fit a badge of this size.
fn spawn_snake(badge: &mut ChildSpawnerCommands, paint: Paint, badge_size: f32) {
    let size = 0.84 * badge_size;
    badge
        .icon(SpriteName::Worm, size, paint)
        .insert(layer(size));
    // The eyes are a picture of their own, as they must not be tinted.
    badge
        .icon(SpriteName::WormEyes, size, Paint::Plain)
        .insert(layer(size));
}

/// The background of a badge.
fn rounded_square(size: f32) -> Node {
    Node {
        width: px(size),
        height: px(size),
        border_radius: BorderRadius::all(px(size / 4.0)),
        ..centred_row()
    }
}

/// A square that lies over its siblings rather than beside them.
pub fn layer(size: f32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: px(size),
        height: px(size),
        ..default()
    }
}
