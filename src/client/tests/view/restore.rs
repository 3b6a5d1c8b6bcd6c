//! After a snapshot is restored, the picture is that of a game which never left that tick.

use std::sync::Arc;

use crate::{
    client::{navigation::Navigate, run::StartRun, tests::harness::*},
    game::{self, LoggedPress, PressLog, Snapshot, Thing, Wall},
    pilot::Pilots,
};

/// Long enough for every effect to end, and every new tile to grow to its size.
const SETTLING_MS: u64 = 2000;

/// Puts a still game on the board, whose ticks the test runs by hand.
fn still_game(level: Level, snakes: usize) -> Player {
    let mut player = Player::at_welcome();
    player.click("Awards");
    StartRun::preview(level, snakes).apply(player.world());
    player.wait(SETTLING_MS);

    // With a whole step of time in hand, each tick is drawn at the end of its glide, as after a seek.
    let mut clock = player.world().resource_mut::<Time<Fixed>>();
    let step = clock.timestep();
    clock.accumulate_overstep(step);
    player
}

/// Runs ticks in the window's world, with a frame after each. The first snake looks for food.
fn run_ticks(player: &mut Player, ticks: u64) {
    let mut pilots = Pilots::autopilot(player.view());
    for _ in 0..ticks {
        pilots.steer(player.world());
        game::tick(player.world());
        player.frame(FRAME_MS);
    }
}

/// Restores a snapshot, and draws a single frame.
fn restore(player: &mut Player, snapshot: &Snapshot, presses: &[LoggedPress]) {
    snapshot.restore(player.world(), presses);
    player.frame(FRAME_MS);
}

/// Describes every sprite that shows, in an order that does not depend on their entities.
fn picture(player: &mut Player) -> Vec<String> {
    let mut lines = Vec::new();
    for (sprite, transform) in player.visible_sprites() {
        let image = sprite.image.id();
        let look = (sprite.rect, sprite.color, sprite.custom_size, sprite.flip_y);
        lines.push(format!("{image:?} {look:?} {transform:?}"));
    }
    lines.sort();
    lines
}

/// Compares two pictures, and lists only the sprites in which they differ.
#[track_caller]
fn assert_same_picture(found: &[String], wanted: &[String]) {
    let extra: Vec<_> = found.iter().filter(|line| !wanted.contains(line)).collect();
    let missing: Vec<_> = wanted.iter().filter(|line| !found.contains(line)).collect();
    assert!(found == wanted, "extra: {extra:#?}\nmissing: {missing:#?}");
}

/// Lists the map's walls, each with the change tick at which its sprite was last written.
fn wall_sprites(player: &mut Player) -> Vec<(Entity, u32)> {
    let world = player.world();
    let mut query = world.query_filtered::<(Entity, Ref<Sprite>), (With<Wall>, Without<Thing>)>();

    let mut walls = Vec::new();
    for (entity, sprite) in query.iter(world) {
        walls.push((entity, sprite.last_changed().get()));
    }
    walls.sort();
    walls
}

/// Jumps back and then forwards between two moments of a game, and compares the first frame after
/// each jump with the picture that the straight run settled on.
fn assert_jumps_are_seamless(player: &mut Player, ticks_between: u64) {
    let early = Snapshot::take(player.world());
    let early_picture = picture(player.wait(SETTLING_MS));

    run_ticks(player, ticks_between);
    let late = Snapshot::take(player.world());
    let late_picture = picture(player.wait(SETTLING_MS));
    assert!(early_picture != late_picture);

    let presses = player.world().resource::<PressLog>().to_vec();
    let walls = wall_sprites(player);
    assert!(!walls.is_empty());

    restore(player, &early, &presses);
    assert_same_picture(&picture(player), &early_picture);
    restore(player, &late, &presses);
    assert_same_picture(&picture(player), &late_picture);
    assert_eq!(wall_sprites(player), walls);
}

#[test]
fn a_body_and_the_things_of_twists_come_back_at_once() {
    for names in [
        "stones keys shields poison",
        "warp drift holes swap",
        "crates mirror",
    ] {
        let mut player = still_game(twisted(arcade(), names), 1);
        run_ticks(&mut player, 60);
        let early_length = player.snake().length();

        assert_jumps_are_seamless(&mut player, 90);
        assert_ne!(player.snake().length(), early_length, "{names}");
    }
}

#[test]
fn a_snake_whose_crash_is_taken_back_is_no_phantom_any_more() {
    let arena = level(
        "",
        "oo>.......*....... .................. oooooooooooooo>.#. ..................",
    );
    let mut player = still_game(arena, 2);
    run_ticks(&mut player, 1);
    assert!(player.view().snake(Seat(1)).crash().is_none());

    assert_jumps_are_seamless(&mut player, 1);
    assert!(player.view().snake(Seat(1)).crash().is_some());
}

/// Lists the entities that have a name which ends like this.
fn entities_named(player: &mut Player, ending: &str) -> Vec<Entity> {
    let world = player.world();
    let mut entities = Vec::new();
    for (entity, name) in world.query::<(Entity, &Name)>().iter(world) {
        if name.ends_with(ending) {
            entities.push(entity);
        }
    }
    entities
}

#[test]
fn a_seek_back_over_meals_makes_no_sound_and_no_effect() {
    let mut player = Player::at_welcome();
    let replay = Arc::new(unsteered_replay(&lane(), 1, 1, 8));
    player.world().commands().play(StartRun::watch(replay));
    player.world().flush();

    player.frame(0).wait_for_tick(6).press(PAUSE);
    assert!(!entities_named(&mut player, "Effect").is_empty());
    assert!(!player.wait(SETTLING_MS).take_sounds().is_empty());

    // This goes back to the start, and runs four ticks again.
    player.seek(4).until(|player| player.ticks() == 4);
    assert_eq!(entities_named(player.frame(FRAME_MS), "Effect"), []);
    assert!(player.take_sounds().is_empty());
}
