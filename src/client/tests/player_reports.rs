//! Faults that players have reported against other Snake games.

use bevy::{
    color::color_difference::EuclideanDistance,
    window::{WindowFocused, WindowOccluded},
};

use super::*;
use crate::game::{Outcome, Pace, Segment, Wall, tests::level};

#[test]
fn the_board_waits_for_a_key_that_is_not_backwards() {
    let mut player = Player::on_classic();
    player.keys(&[LEFT, KeyCode::F3]).wait(1000);
    assert_eq!(
        (
            player.page(),
            player.ticks(),
            player.view().pace().step_ms()
        ),
        ("Waiting", 0, 170)
    );
    assert_eq!(player.keys(&[DOWN]).head(), [16, 6]);
}

#[test]
fn two_turns_in_one_frame_both_happen() {
    let mut player = Player::on_classic();
    assert_eq!(
        player.keys(&[RIGHT]).keys(&[UP, LEFT]).wait(400).head(),
        [16, 4]
    );
    assert!(player.view().is_playing());
}

#[test]
fn a_tap_is_one_turn_in_a_frame_of_no_ticks_or_of_two() {
    let mut player = Player::on(level(
        "step_ms = 20",
        &format!(
            "{0} >{1} {0} {0} {0} {0} {0} {0}",
            ".".repeat(40),
            ".".repeat(39)
        ),
    ));
    player.keys(&[RIGHT]).frame(40).frame(40);
    let [x, y] = player.head();
    assert_eq!(
        player.type_key(DOWN, "", false).frame(40).head(),
        [x, y + 2]
    );
    assert_eq!(
        player
            .type_key(RIGHT, "", false)
            .frame(0)
            .frame(20)
            .frame(20)
            .head(),
        [x + 2, y + 2]
    );
}

#[test]
fn a_held_key_queues_nothing() {
    let mut player = Player::on_classic();
    assert_eq!(
        player
            .keys(&[RIGHT])
            .type_key(UP, "", true)
            .wait(200)
            .snake()
            .heading(),
        Heading::Right
    );
}

#[test]
fn steering_while_paused_does_nothing_and_resuming_gives_a_moment() {
    let mut player = Player::on_classic();
    player.keys(&[RIGHT]).keys(&[Space, UP, Space]).wait(800);
    assert_eq!((player.page(), player.ticks()), ("Countdown", 1));
    assert_eq!(player.wait(400).head(), [18, 5]);
}

#[test]
fn mashed_keys_choose_nothing_and_a_turn_right_after_a_restart_counts() {
    let mut player = Player::on_classic();
    player.keys(&[KeyCode::F3, UP]).wait(800).keys(&[
        Space,
        Enter,
        Escape,
        KeyCode::KeyR,
        KeyCode::KeyN,
    ]);
    assert!(player.shows("You hit a wall"));
    player.wait(500).keys(&[KeyCode::KeyP, KeyCode::KeyR, DOWN]);
    assert_eq!(
        (player.page(), player.head(), player.view().pace().step_ms()),
        ("Running", [16, 6], 170)
    );
    assert_eq!(
        player
            .summaries()
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>(),
        [
            r#"{"level":"classic","seed":7,"outcome":"over","death":"wall","ticks":5,"score":0,"length":5}"#
        ]
    );
}

#[test]
fn one_stray_key_never_ends_a_run() {
    let mut player = Player::on_classic();
    assert_eq!(
        player
            .keys(&[DOWN])
            .keys(&[KeyCode::KeyR, KeyCode::KeyN, Enter])
            .page(),
        "Running"
    );
    assert_eq!(
        player
            .keys(&[Escape])
            .type_key(Escape, "", true)
            .frame(20)
            .page(),
        "Paused"
    );
    assert!(
        player
            .keys(&[DOWN])
            .keys(&[Enter])
            .shows("You left the game")
    );
    assert_eq!(player.summaries()[0].outcome, Outcome::Quit);
    assert_eq!(player.wait(500).keys(&[KeyCode::KeyN]).page(), "Welcome");
}

#[test]
fn losing_focus_or_being_hidden_pauses_on_the_same_tick() {
    let window = Entity::PLACEHOLDER;
    for event in [
        WindowEvent::from(WindowFocused {
            window,
            focused: false,
        }),
        WindowOccluded {
            window,
            occluded: true,
        }
        .into(),
    ] {
        let mut player = Player::on_classic();
        player
            .keys(&[DOWN])
            .wait(180)
            .send(event)
            .frame(60_000)
            .wait(400);
        assert_eq!((player.page(), player.ticks()), ("Paused", 1));
    }
}

#[test]
fn a_stall_runs_one_step_at_most() {
    let mut player = Player::on_classic();
    player.keys(&[KeyCode::F3; 5]).keys(&[DOWN]).wait(40);
    for stall_ms in [1000, 1000, 240] {
        let before = player.ticks();
        assert_eq!(player.frame(stall_ms).ticks(), before + 1);
    }
}

#[test]
fn ticks_keep_their_pace_at_any_frame_rate() {
    for frame_ms in [5, 40, 100] {
        let mut player = Player::on(level(
            "step_ms = 50\npeaceful = true",
            "#### #>.# #*## ####",
        ));
        player.keys(&[UP]).frame(frame_ms).frame(frame_ms);
        let before = player.ticks();
        (0..1000 / frame_ms).for_each(|_| _ = player.frame(frame_ms));
        assert_eq!(player.ticks() - before, 20, "at {frame_ms} ms a frame");
    }
}

#[test]
fn speeding_up_does_not_hurry_a_tick() {
    let mut player = Player::on_classic();
    player.keys(&[DOWN]).wait(100).keys(&[KeyCode::F3; 5]);
    assert_eq!(
        (player.ticks(), player.view().pace()),
        (1, Pace::Adjustable(crate::game::Speed(10)))
    );
}

#[test]
fn steering_goes_by_position_and_commands_by_letter() {
    for typed in ["z", ",", "ц"] {
        assert_eq!(
            Player::on_classic()
                .type_key(KeyCode::KeyW, typed, false)
                .frame(20)
                .head(),
            [16, 4]
        );
    }
    let mut player = Player::on_classic();
    assert_eq!(
        player.type_key(KeyCode::KeyS, "p", false).frame(20).page(),
        "Running",
        "steering wins"
    );
    assert_eq!(
        player.type_key(KeyCode::KeyR, "p", false).frame(20).page(),
        "Paused",
        "Dvorak"
    );
    assert_eq!(
        player.type_key(KeyCode::KeyP, "з", false).frame(20).page(),
        "Countdown",
        "Russian"
    );
}

#[test]
fn filling_the_board_shows_a_win() {
    assert!(
        Player::on(level("", "##### #o>.# #####"))
            .keys(&[RIGHT])
            .wait(40)
            .shows("The board is full!")
    );
}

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

#[test]
fn a_tick_rewrites_no_wall_and_a_bounded_number_of_segments() {
    let mut player = Player::on(level(
        "",
        &format!("{0} {1}>....* {0}", "#".repeat(256), "o".repeat(250)),
    ));
    player.keys(&[RIGHT]);
    let since = player.world().change_tick();
    let world = player.wait(200).world();
    let now = world.change_tick();
    let mut pieces =
        world.query_filtered::<(Ref<Sprite>, Ref<Transform>), Or<(With<Wall>, With<Segment>)>>();
    let rewritten = pieces.iter(world).filter(|(sprite, place)| {
        [sprite.last_changed(), place.last_changed()]
            .iter()
            .any(|tick| tick.is_newer_than(since, now))
    });
    assert_eq!(
        rewritten.count(),
        205,
        "the front of the snake, and its share of the recolouring"
    );
}

#[test]
fn after_a_resize_the_whole_board_shows_in_square_cells() {
    let mut player = Player::on_classic();
    player.keys(&[DOWN]);
    for (width, height, scale) in [
        (400, 900, 1.0),
        (2400, 700, 1.0),
        (1442, 3200, 3.5),
        (480, 360, 1.0),
        (1500, 1080, 1.5),
    ] {
        player.resize(width, height, scale);
        let world = player.world();
        let camera = *world
            .query_filtered::<&Transform, With<Camera>>()
            .single(world)
            .unwrap();
        let seen = Rect::from_center_size(
            camera.translation.truncate(),
            Vec2::new(width as f32, height as f32) / scale * camera.scale.x,
        );
        assert_eq!(camera.scale.x, camera.scale.y);
        assert!(
            seen.contains(Vec2::ZERO) && seen.contains(Vec2::new(29.0, -27.0)),
            "{width}×{height}"
        );
    }
    assert_eq!((player.page(), player.ticks()), ("Running", 1));
}
