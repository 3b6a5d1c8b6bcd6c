//! Drawing does no more work than it must, and leaves nothing behind.

use bevy::ui::UiSystems;

use crate::{
    client::tests::harness::*,
    game::{Segment, Wall},
};

/// Whether the camera is off, once any effects have had time to finish.
fn is_resting(player: &mut Player) -> bool {
    let world = player.wait(4000).frame(400).world();
    !world.query::<&Camera>().single(world).unwrap().is_active
}

#[test]
fn still_screens_stop_drawing() {
    let mut player = Player::at_welcome();
    assert!(!is_resting(&mut player), "the demo moves");

    assert!(is_resting(player.click("Awards")));
    assert!(is_resting(player.press(Escape).click("Play")));
    assert!(is_resting(player.press(RIGHT).press(PAUSE)));
    assert!(is_resting(
        player.play_to_the_end(Campaign::Mazes.maze(1).level())
    ));
}

#[test]
fn a_tick_rewrites_no_wall_and_a_bounded_number_of_segments() {
    let wall = "#".repeat(256);
    let body = "o".repeat(250);
    let mut player = Player::on(level("", &format!("{wall} {body}>....* {wall}")));
    player.press(RIGHT);

    // Bevy counts its own "ticks" to tell what has changed since when.
    let before = player.world().change_tick();
    let world = player.wait(200).world();
    let now = world.change_tick();

    let mut pieces =
        world.query_filtered::<(Ref<Sprite>, Ref<Transform>), Or<(With<Wall>, With<Segment>)>>();
    let mut rewritten = 0;
    for (sprite, transform) in pieces.iter(world) {
        if sprite.last_changed().is_newer_than(before, now)
            || transform.last_changed().is_newer_than(before, now)
        {
            rewritten += 1;
        }
    }
    assert_eq!(
        rewritten, 205,
        "the front of the snake, and its share of the recolouring"
    );
}

/// How many entities there are, apart from the snake's, which grow with it, and the pool of
/// sprites.
fn count_other_entities(player: &mut Player) -> usize {
    let length = player.wait(3000).snake().length();
    let pooled = player.count_named("Pooled sprite");
    let details = player.count_named("Detail");
    assert!(pooled < 300);
    assert!(details <= 2 * length);

    let all = player.world().entities().count_spawned() as usize;
    all - length - pooled - details
}

#[test]
fn an_hour_of_ticks_and_meals_leaves_no_entities_behind() {
    let map = open_field(60, 60, Cell::new(1, 59)).replace(".>", "o>");
    let mut player = Player::at_welcome();
    player
        .start_autopilot(level("step_ms = 50", &map))
        .press(PAUSE);

    player.seek(600).until(|player| player.ticks() >= 600);
    let early = count_other_entities(&mut player);

    player.seek(72_000).until(|player| player.ticks() >= 72_000);
    assert_eq!(count_other_entities(&mut player), early);
    assert!(player.snake().score().eaten > 500);
    assert!(player.view().is_playing());
}

fn restart(player: &mut Player, times: usize) {
    for _ in 0..times {
        player.press(DOWN).keys(&[PAUSE, RESTART]);
    }
}

#[test]
fn a_thousand_restarts_leave_no_entities_behind() {
    let mut player = Player::on(corridor());
    restart(&mut player, 5);
    let early = count_other_entities(&mut player);

    restart(&mut player, 1000);
    assert_eq!(count_other_entities(&mut player), early);
}

#[test]
fn the_interface_is_laid_out_only_in_frames_that_change_it() {
    #[derive(Resource, Default)]
    struct Layouts(u32);
    fn count(mut layouts: ResMut<Layouts>) {
        layouts.0 += 1;
    }

    let wall = "#".repeat(40);
    let far = ".".repeat(37);
    let mut player = Player::on(level("", &format!("{wall} o>{far}* {wall}")));
    player.press(RIGHT).wait(1000);
    player.app.init_resource::<Layouts>();
    player
        .app
        .add_systems(PostUpdate, count.in_set(UiSystems::PostLayout));
    assert_eq!(player.wait(500).world().resource::<Layouts>().0, 0);

    player.resize(700, 500);
    assert!(player.world().resource::<Layouts>().0 > 0);
}
