//! A jump arrives at the game that playing from the start would give.

use super::*;
use crate::{
    game::{
        GameEvent, GamePress, Heading, Restored, Seat,
        tests::{checksum, level},
    },
    level::Level,
};

const ROOM: &str = "
    ............
    .o>.........
    ............
    ............
    ............
    ............
    ............
    ............
    ............
    ............
    ............";

/// Records a peaceful snake that zigzags for `ticks`.
fn zigzag(level: &Level, ticks: u64) -> Arc<Replay> {
    let mut game = Game::new(&level.setup(1, 1));
    for tick in 0..ticks {
        if tick % 7 == 0 {
            game.press(Seat::FIRST, GamePress::Turn(Heading::Down));
            game.press(Seat::FIRST, GamePress::Turn(Heading::Right));
        }
        game.tick();
    }
    assert!(game.is_playing());
    Arc::new(Replay::record(&game.world, level, 1))
}

fn twisted_replay() -> Arc<Replay> {
    let keys = "peaceful = true\nbonus = true\ntwists = ['drift', 'poison', 'dark']";
    zigzag(&level(keys, ROOM), 1500)
}

fn load(timeline: &mut Timeline) {
    while timeline.load_tick() {}
}

fn seek(timeline: &Timeline, game: &mut Game, tick: u64) {
    timeline.jump_towards(&mut game.world, tick);
    while game.view().progress().ticks < tick && timeline.skip_tick(&mut game.world) {}
}

/// Checks that seeking to each of `ticks` in turn gives the game and the presses of a straight run.
fn check_seeks(timeline: &Timeline, ticks: &[u64]) {
    let replay = &timeline.replay;
    let mut sought = Game::new(&replay.setup());
    for &tick in ticks {
        let mut straight = Game::new(&replay.setup());
        while straight.view().progress().ticks < tick && replay.advance(&mut straight) {}

        seek(timeline, &mut sought, tick);
        assert_eq!(checksum(&sought), checksum(&straight), "at {tick}");
        assert_eq!(
            **sought.world.resource::<PressLog>(),
            **straight.world.resource::<PressLog>(),
            "at {tick}"
        );
    }
}

#[test]
fn a_jump_in_either_direction_gives_the_game_of_a_straight_run() {
    let mut timeline = Timeline::new(twisted_replay());
    load(&mut timeline);
    check_seeks(&timeline, &[1300, 255, 256, 257, 0, 1500, 512, 9999, 1]);
}

#[test]
fn a_jump_beyond_what_is_loaded_still_arrives() {
    let mut timeline = Timeline::new(twisted_replay());
    for _ in 0..300 {
        timeline.load_tick();
    }
    assert!(timeline.has_loaded(300));
    assert!(!timeline.has_loaded(301));
    check_seeks(&timeline, &[1000, 10]);
}

#[test]
fn a_jump_lands_on_the_last_keyframe_before_its_tick_unless_the_game_is_nearer() {
    let mut timeline = Timeline::new(twisted_replay());
    load(&mut timeline);
    let mut game = Game::new(&timeline.replay.setup());

    timeline.jump_towards(&mut game.world, 1000);
    assert_eq!(game.view().progress().ticks, 768);

    timeline.skip_tick(&mut game.world);
    game.world.resource_mut::<Messages<Restored>>().clear();
    timeline.jump_towards(&mut game.world, 1000);
    assert_eq!(game.view().progress().ticks, 769);
    assert!(game.world.resource::<Messages<Restored>>().is_empty());
}

#[test]
fn skipped_ticks_write_no_event() {
    let timeline = Timeline::new(twisted_replay());
    let mut game = Game::new(&timeline.replay.setup());

    while timeline.skip_tick(&mut game.world) {
        assert!(game.world.resource::<Messages<GameEvent>>().is_empty());
    }
    assert!(game.view().snake(Seat::FIRST).score().eaten > 0);
}

#[test]
fn the_keyframes_of_an_ever_longer_snake_stay_within_their_memory() {
    // A peaceful trail grows with every tick. With no turns it never fills the board.
    let level = level("peaceful = true\ntwists = ['trail']", ROOM);
    let mut game = Game::new(&level.setup(1, 1));
    for _ in 0..6000 {
        game.tick();
    }
    let mut timeline = Timeline::new(Arc::new(Replay::record(&game.world, &level, 1)));
    timeline.memory_limit = 150_000;

    while timeline.load_tick() {
        let used: usize = timeline.keyframes.iter().map(Snapshot::size).sum();
        assert!(used <= timeline.memory_limit);
    }
    assert!(timeline.spacing > CLOSEST_SPACING && timeline.keyframes.len() > 2);
    check_seeks(&timeline, &[5999, 100, 3000]);
}
