//! What the snake looks like.

use bevy::color::color_difference::EuclideanDistance;

use crate::client::tests::harness::*;

fn sprites_near(player: &mut Player, at: Vec2, radius: f32) -> Vec<(Color, Vec2)> {
    let world = player.world();
    let mut sprites = world.query::<(&Sprite, &GlobalTransform, &InheritedVisibility)>();
    let shown = sprites
        .iter(world)
        .filter(|(.., visible)| visible.get())
        .map(|(sprite, place, _)| (sprite.color, place.translation().truncate()));
    shown
        .filter(|(_, place)| place.distance(at) < radius)
        .collect()
}

#[test]
fn the_snake_blinks_and_flicks_its_tongue_unless_motion_is_reduced() {
    for is_reduced in [false, true] {
        let mut player = Player::on(level(
            "",
            "o>.......... ............ ....*....... ............",
        ));
        player.world().resource_mut::<Settings>().reduced_motion = Some(is_reduced);
        player.keys(&[RIGHT]);
        let frames: Vec<_> = (0..200)
            .map(|_| {
                [SpriteName::Eyelid, SpriteName::Tongue]
                    .map(|part| player.frame(20).sprites(part).len())
            })
            .collect();
        let seen = [0, 1].map(|part| frames.iter().filter(|frame| frame[part] > 0).count());
        assert!(
            seen.iter().all(|&count| if is_reduced {
                count == 0
            } else {
                (3..40).contains(&count)
            }),
            "{seen:?}"
        );
    }
}

#[test]
fn a_long_coil_shows_each_lanes_way_and_which_end_is_the_tail_in_every_theme() {
    let mut player = Player::at_welcome();
    player
        .start_autopilot(built_in::named("classic"))
        .keys(&[Space])
        .seek(10_000);
    let length = player
        .until(|player| player.ticks() == 10_000)
        .snake()
        .length();
    assert!(length >= 280);
    for name in THEMES {
        player.world().resource_mut::<Settings>().theme = name.to_owned();
        let theme = player.wait(40).world().resource::<Settings>().theme();
        let pointers = player.sprites(
            theme
                .tiles
                .as_ref()
                .map_or(SpriteName::MarkArrow, |tiles| tiles.link),
        );
        let orientation = crate::client::board_area::Orientation::AsDrawn;
        for (cell, segment) in (2..length - 3).map(|index| player.snake().segment(index)) {
            let (at, way) = (
                orientation.centre(cell),
                orientation.direction(segment.left),
            );
            let points_on = |place: &Transform| {
                place.translation.truncate().distance(at) < 0.51
                    && place.right().truncate().dot(way) > 0.7
            };
            assert!(
                pointers.iter().any(|(_, place)| points_on(place)),
                "{name} at {cell:?}"
            );
        }
        let world = player.world();
        let body = world.query::<&crate::game::Body>().single(world).unwrap();
        let [front, back] = [3, length - 5]
            .map(|index| Oklaba::from(world.get::<Sprite>(body[index]).unwrap().color));
        assert!((front.lightness - back.lightness).abs() > 0.1, "{name}");
    }
}

#[test]
fn a_body_narrows_into_one_portal_and_out_of_its_twin() {
    let mut player = Player::on(level("", "ooooooooo>1. .1.......... ...........*"));
    let funnels = player.keys(&[RIGHT]).wait(900).sprites(SpriteName::Funnel);
    let mut places: Vec<_> = funnels
        .iter()
        .map(|(_, place)| place.translation.truncate().to_array())
        .collect();
    places.sort_by(|a, b| a[0].total_cmp(&b[0]));
    assert!(
        Vec2::from(places[0]).distance(Vec2::new(1.5, -1.5)) < 0.01 && places.len() == 2,
        "{places:?}"
    );
    assert!(
        Vec2::from(places[1]).distance(Vec2::new(10.5, -0.5)) < 0.01,
        "{places:?}"
    );
}

#[test]
fn a_snake_circling_a_square_stays_drawn_on_all_four_cells() {
    let mut player = Player::on(level("", "....* .oo.. .o>.. ....."));
    let color = player
        .world()
        .resource::<crate::client::theme::Theme>()
        .snake(Seat::FIRST);
    for key in [UP, LEFT, DOWN, RIGHT, UP] {
        player.keys(&[key]);
        for _ in 0..9 {
            for cell in [(1.5, -1.5), (2.5, -1.5), (1.5, -2.5), (2.5, -2.5)] {
                assert!(
                    sprites_near(player.frame(FRAME_MS.min(5)), cell.into(), 0.55)
                        .iter()
                        .any(|sprite| sprite.0.distance(&color) < 0.1)
                );
            }
        }
    }
    assert!(player.view().is_playing());
}

#[test]
fn the_eyes_turn_in_the_frame_of_the_key() {
    let mut player = Player::on_classic();
    player.keys(&[RIGHT]).wait(100);
    let pupil_height = |player: &mut Player| -> f32 {
        let near = sprites_near(player, Vec2::new(17.0, -5.5), 0.7);
        near.iter()
            .filter(|(color, _)| color.luminance() < 0.02)
            .map(|(_, place)| place.y + 5.5)
            .sum()
    };
    assert!(pupil_height(&mut player).abs() < 0.01);
    assert!(pupil_height(player.type_key(UP, "", false).frame(0)) > 0.1);
}
