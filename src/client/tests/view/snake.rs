//! What the snake looks like.

use bevy::color::color_difference::EuclideanDistance;

use crate::{
    client::{
        art::SpriteName,
        board_area::Orientation,
        tests::harness::*,
        theme::{THEMES, Theme},
    },
    game::Body,
};

/// The colour and the place of each sprite that is drawn near a point of the world.
fn sprites_near(player: &mut Player, point: Vec2, radius: f32) -> Vec<(Color, Vec2)> {
    let mut near = Vec::new();
    for (sprite, transform) in player.visible_sprites() {
        let place = transform.translation.truncate();
        if place.distance(point) < radius {
            near.push((sprite.color, place));
        }
    }
    near
}

/// In how many of a game's first 200 frames the eyelids show, and in how many the tongue does.
fn frames_with_eyelids_and_tongue(is_motion_reduced: bool) -> (usize, usize) {
    let mut player = Player::on(level(
        "",
        "o>.......... ............ ....*....... ............",
    ));
    player.settings_mut().reduced_motion = Some(is_motion_reduced);
    player.press(RIGHT);

    let mut with_eyelids = 0;
    let mut with_tongue = 0;
    for _ in 0..200 {
        if !player
            .frame(FRAME_MS)
            .places_of_sprite(SpriteName::Eyelid)
            .is_empty()
        {
            with_eyelids += 1;
        }
        if !player
            .frame(FRAME_MS)
            .places_of_sprite(SpriteName::Tongue)
            .is_empty()
        {
            with_tongue += 1;
        }
    }
    (with_eyelids, with_tongue)
}

#[test]
fn the_snake_blinks_and_flicks_its_tongue_unless_motion_is_reduced() {
    let (with_eyelids, with_tongue) = frames_with_eyelids_and_tongue(false);
    assert!((3..40).contains(&with_eyelids), "{with_eyelids}");
    assert!((3..40).contains(&with_tongue), "{with_tongue}");

    assert_eq!(frames_with_eyelids_and_tongue(true), (0, 0));
}

/// How far above the line that the head moves along its pupils are, added up.
fn height_of_pupils(player: &mut Player) -> f32 {
    let head = Vec2::new(17.0, -5.5);
    let mut height = 0.0;
    for (color, place) in sprites_near(player, head, 0.7) {
        let is_black = color.luminance() < 0.02;
        if is_black {
            height += place.y - head.y;
        }
    }
    height
}

#[test]
fn the_eyes_turn_in_the_frame_of_the_key() {
    let mut player = Player::on_classic();
    player.press(RIGHT).wait(100);
    assert!(height_of_pupils(&mut player).abs() < 0.01);

    player.send(key_press(UP)).frame(0);
    assert!(height_of_pupils(&mut player) > 0.1);
}

/// Every segment but those at the ends has a mark that points the way that the snake went on from
/// it.
fn assert_marks_point_along_the_body(player: &mut Player, theme_name: &str) {
    let theme = player.settings().theme();
    let marks = match &theme.tiles {
        Some(tiles) => player.places_of_sprite(tiles.link),
        None => player.places_of_sprite(SpriteName::MarkArrow),
    };

    let snake = player.snake();
    for index in 2..snake.length() - 3 {
        let (cell, segment) = snake.segment(index);
        let centre = Orientation::AsDrawn.centre(cell);
        let way = Orientation::AsDrawn.direction(segment.left);
        let is_its_mark = |mark: &Transform| {
            let is_on_cell = mark.translation.truncate().distance(centre) < 0.51;
            let points_the_way = mark.right().truncate().dot(way) > 0.7;
            is_on_cell && points_the_way
        };
        assert!(marks.iter().any(is_its_mark), "{theme_name} at {cell:?}");
    }
}

/// The lightness of a segment of the only snake, counted from its head.
fn lightness_of_segment(player: &mut Player, index: usize) -> f32 {
    let world = player.world();
    let segment = world.query::<&Body>().single(world).unwrap()[index];
    Oklaba::from(world.get::<Sprite>(segment).unwrap().color).lightness
}

#[test]
fn a_long_coil_shows_each_lanes_way_and_which_end_is_the_tail_in_every_theme() {
    let mut player = Player::at_welcome();
    player
        .start_autopilot(built_in::named("classic"))
        .press(PAUSE)
        .seek(10_000);
    let length = player
        .until(|player| player.ticks() == 10_000)
        .snake()
        .length();
    assert!(length >= 280);

    for theme_name in THEMES {
        player.settings_mut().theme = Some(theme_name.to_owned());
        player.wait(40);
        assert_marks_point_along_the_body(&mut player, theme_name);

        let front = lightness_of_segment(&mut player, 3);
        let back = lightness_of_segment(&mut player, length - 5);
        assert!((front - back).abs() > 0.1, "{theme_name}");
    }
}

#[test]
fn a_body_narrows_into_one_portal_and_out_of_its_twin() {
    let mut player = Player::on(level("", "ooooooooo>1. .1.......... ...........*"));
    let funnels = player
        .press(RIGHT)
        .wait(900)
        .places_of_sprite(SpriteName::Funnel);

    assert_eq!(funnels.len(), 2);
    for portal in [Vec2::new(10.5, -0.5), Vec2::new(1.5, -1.5)] {
        let is_on_portal =
            |funnel: &Transform| funnel.translation.truncate().distance(portal) < 0.01;
        assert!(funnels.iter().any(is_on_portal), "{funnels:?}");
    }
}

#[test]
fn a_snake_circling_a_square_stays_drawn_on_all_four_cells() {
    let square = [
        Vec2::new(1.5, -1.5),
        Vec2::new(2.5, -1.5),
        Vec2::new(1.5, -2.5),
        Vec2::new(2.5, -2.5),
    ];
    let mut player = Player::on(level("", "....* .oo.. .o>.. ....."));
    let snake_color = player.world().resource::<Theme>().snake(Seat::FIRST);

    for key in [UP, LEFT, DOWN, RIGHT, UP] {
        player.press(key);
        // The rest of the step, in frames of 5 ms.
        for _ in 0..36 {
            player.frame(5);
            for centre in square {
                let sprites = sprites_near(&mut player, centre, 0.55);
                let is_drawn = sprites
                    .iter()
                    .any(|(color, _)| color.distance(&snake_color) < 0.1);
                assert!(is_drawn, "{centre} after {key:?}");
            }
        }
    }
    assert!(player.view().is_playing());
}
