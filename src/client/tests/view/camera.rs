//! What the camera shows.

use crate::client::tests::harness::*;

#[test]
fn the_camera_follows_the_head_on_the_largest_board() {
    let mut player = Player::on(level(
        "",
        &format!(
            "{} {}>{}",
            format!("{} ", ".".repeat(256)).repeat(255),
            ".".repeat(200),
            ".".repeat(55)
        ),
    ));
    let world = player.world();
    let camera = *world
        .query_filtered::<&Transform, With<Camera>>()
        .single(world)
        .unwrap();
    assert!(
        camera.scale.x < 0.1
            && camera
                .translation
                .truncate()
                .distance(Vec2::new(200.0, -255.0))
                < 25.0,
        "{camera:?}"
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
