//! Drawing does no more work than it must, and leaves nothing behind.

use crate::client::tests::harness::*;

/// Apart from the snake itself, which grows.
fn entities(player: &mut Player) -> usize {
    let length = player.wait(1000).snake().length();
    let world = player.world();
    let [stamps, trims] = ["Pooled sprite", "Detail"].map(|kind| {
        world
            .query::<&Name>()
            .iter(world)
            .filter(|name| name.as_str() == kind)
            .count()
    });
    assert!(stamps < 300 && trims <= 2 * length);
    world.entities().count_spawned() as usize - length - stamps - trims
}

#[test]
fn still_screens_stop_drawing() {
    let mut player = Player::at_welcome();
    assert!(!player.is_resting(), "the demo moves");
    assert!(player.click("Awards").is_resting());
    assert!(player.keys(&[Escape]).click("Play").is_resting());
    assert!(player.keys(&[RIGHT]).keys(&[Space]).is_resting());
    assert!(
        player
            .play_out(Campaign::Mazes.maze(1).level(), 99)
            .is_resting()
    );
}

#[test]
fn an_hour_of_ticks_and_meals_leaves_no_entities_behind() {
    let mut player = Player::at_welcome();
    let floor = format!(
        "{} o>{}",
        format!("{} ", ".".repeat(60)).repeat(59),
        ".".repeat(58)
    );
    player
        .start_autopilot(level("step_ms = 50", &floor))
        .keys(&[Space]);
    let early = entities(player.seek(600).until(|player| player.ticks() >= 600));
    let late = entities(player.seek(72_000).until(|player| player.ticks() >= 72_000));
    assert!(player.snake().score().eaten > 500 && player.view().is_playing());
    assert_eq!(early, late);
}

#[test]
fn a_thousand_restarts_leave_no_entities_behind() {
    let mut player = Player::on(corridor());
    let mut entities_after = |restarts| {
        (0..restarts).for_each(|_| _ = player.keys(&[DOWN]).keys(&[Space, KeyCode::KeyR]));
        entities(&mut player)
    };
    assert_eq!(entities_after(5), entities_after(1000));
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
