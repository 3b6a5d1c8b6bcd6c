//! What the camera shows.

use crate::client::tests::harness::*;

#[test]
fn the_camera_follows_the_head_on_the_largest_board() {
    let mut player = Player::on(level("", &open_field(256, 256, Cell::new(200, 255))));
    let camera = player.camera();

    assert!(camera.scale.x < 0.1, "a cell has at least ten pixels");
    let head = Vec2::new(200.0, -255.0);
    assert!(
        camera.translation.truncate().distance(head) < 25.0,
        "{camera:?}"
    );
}

#[test]
fn after_a_resize_the_whole_board_shows_in_square_cells() {
    let windows = [
        (400, 900, 1.0),
        (2400, 700, 1.0),
        (1442, 3200, 3.5),
        (480, 360, 1.0),
        (1500, 1080, 1.5),
    ];
    let mut player = Player::on_classic();
    player.press(DOWN);

    for (width, height, scale_factor) in windows {
        let camera = player.resize_scaled(width, height, scale_factor).camera();
        assert_eq!(camera.scale.x, camera.scale.y);

        let logical_size = UVec2::new(width, height).as_vec2() / scale_factor;
        let seen =
            Rect::from_center_size(camera.translation.truncate(), logical_size * camera.scale.x);
        for corner_of_board in [Vec2::ZERO, Vec2::new(29.0, -27.0)] {
            assert!(seen.contains(corner_of_board), "{width}×{height}");
        }
    }

    // Resizing neither paused the game nor moved it on.
    player.assert_page("Running");
    assert_eq!(player.ticks(), 1);
}

/// A player whose snake waits unharmed in the middle of a field while the walls close in.
fn between_closing_walls() -> Player {
    let mut rows = vec![".".repeat(15); 15];
    rows[7] = ".......>#......".to_owned();
    let field = level("peaceful = true\nstep_ms = 20", &rows.join(" "));
    let mut player = Player::on(twisted(field, "squeeze"));
    player.press(RIGHT);
    player
}

#[test]
fn the_camera_follows_the_walls_in_smoothly_and_starts_the_next_game_whole() {
    let mut player = between_closing_walls();
    let whole = player.cell_rect(Cell::new(7, 7)).width();

    let mut previous = whole;
    while player.ticks() < 300 {
        let side = player.frame(FRAME_MS).cell_rect(Cell::new(7, 7)).width();
        assert!(
            (0.999..1.03).contains(&(side / previous)),
            "{previous} to {side}"
        );
        previous = side;
    }
    assert!(previous > 1.3 * whole, "{whole} to {previous}");
    // Three rings have fallen, and the last of them is still in view.
    assert!(player.cell_rect(Cell::new(7, 2)).min.y >= 0.0);

    player.keys(&[PAUSE, RESTART]);
    assert_eq!(player.cell_rect(Cell::new(7, 7)).width(), whole);
}

#[test]
fn with_reduced_motion_the_camera_stays_where_it_is() {
    let mut player = between_closing_walls();
    player.settings_mut().reduced_motion = Some(true);
    let camera = player.camera();
    assert_eq!(player.wait_for_tick(300).camera(), camera);
}
