//! A game that is restored and goes on is the same as one that never stopped.

use std::collections::BTreeSet;

use bevy::ecs::{component::ComponentId, entity::EntityHashSet};
use proptest::prelude::*;

use super::{
    trials::{Trial, any_tight_trial, any_trial},
    *,
};
use crate::{
    game::{
        bonus::Bonus,
        food::{Belongings, ServedFood},
        grid::Occupant,
        movement::Aim,
        schedule::TickMode,
        setup::{InGame, MapWall},
        snake::Roster,
        state::StateRegistry,
        twists::AddedTwists,
    },
    level::built_in,
    replay::Replay,
};

/// Three snakes, of which the first dies in the third tick.
const THREE_LANES: &str = "
    #########
    #o>..#..#
    #.......#
    #o>....*#
    #.......#
    #o>.....#
    #########";

fn restore(snapshot: &Snapshot, game: &mut Game) {
    let presses = game.world.resource::<PressLog>().to_vec();
    snapshot.restore(&mut game.world, &presses);
}

/// Describes what a player or a pilot can see, without going by way of a snapshot.
fn describe(game: &Game) -> String {
    let view = game.view();
    let mut text = format!("{:?} {:?} {:?}", view.progress(), view.pace(), view.foods());
    text += &format!("\nbonus {:?}", view.find::<Bonus>());
    for snake in view.snakes() {
        let segments: Vec<_> = (0..snake.length()).map(|at| snake.segment(at)).collect();
        let course = (snake.heading(), snake.next_turn(), snake.last_step());
        let fate = (snake.score(), snake.crash());
        text += &format!("\n{course:?} {fate:?} {segments:?}");
    }
    for (cell, thing) in view.things() {
        text += &format!("\n{:?} at {cell:?}", thing.get::<Thing>());
    }

    text += &format!("\n{} open: ", view.grid().open_floor().len());
    for cell in view.board().cells() {
        text += &view.grid().occupants(cell).len().to_string();
        text += match (view.grid().is_free(cell), view.grid().is_open(cell)) {
            (true, _) => ".",
            (false, true) => "o",
            (false, false) => "#",
        };
    }
    text
}

/// A game that was played from start to end, with a record of each moment between two ticks.
struct StraightRun {
    replay: Replay,
    snapshots: Vec<Snapshot>,
    descriptions: Vec<String>,
}

impl StraightRun {
    fn of(trial: &Trial) -> (Self, Game) {
        let mut snapshots = Vec::new();
        let mut descriptions = Vec::new();
        let game = trial.play(|game| {
            snapshots.push(Snapshot::take(&game.world));
            descriptions.push(describe(game));
        });
        let run = Self {
            replay: Replay::record(&game.world, &trial.level, trial.seed),
            snapshots,
            descriptions,
        };
        (run, game)
    }

    /// Restores the moment after `tick` in `game`, and checks that and the next `ticks` against the
    /// record.
    fn check_from(&self, game: &mut Game, tick: usize, ticks: usize) {
        self.snapshots[tick].restore(&mut game.world, &self.replay.presses);

        let last = (tick + ticks).min(self.snapshots.len() - 1);
        for now in tick..=last {
            assert_eq!(describe(game), self.descriptions[now], "{tick} to {now}");
            assert_eq!(checksum(game), self.snapshots[now].checksum());
            if now < last {
                self.replay.advance(game);
            }
        }

        let presses = game.world.resource::<PressLog>();
        let is_made = |logged: &&LoggedPress| logged.after_ticks < last as u64;
        assert!(
            presses
                .iter()
                .eq(self.replay.presses.iter().filter(is_made))
        );
    }
}

/// Jumps back and forth in the trial's own world, and in one that held another game with other
/// plugins.
fn check_jumps(trial: &Trial, jumps: &[prop::sample::Index]) {
    let (straight, mut same_world) = StraightRun::of(trial);
    let mut other_world = window_like(&level("", THREE_LANES).setup(1, 3));
    run(&mut other_world, ". . . .");

    for jump in jumps {
        let tick = jump.index(straight.snapshots.len());
        straight.check_from(&mut same_world, tick, 12);
        straight.check_from(&mut other_world, tick, 25);
    }
}

fn any_revision() -> impl Strategy<Value = Revision> {
    prop::sample::select(&[Revision::First, Revision::Second][..])
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn restoring_and_going_on_equals_a_straight_run(
        trial in prop_oneof![2 => any_trial(), 1 => any_tight_trial()],
        revision in any_revision(),
        jumps in any::<[prop::sample::Index; 4]>(),
    ) {
        check_jumps(&Trial { revision, ..trial }, &jumps);
    }
}

/// Plays the arcade level with one twist and a bonus, and calls `inspect` between the ticks.
fn play_with(twist: Twist, inspect: impl FnMut(&mut Game)) {
    let mut level = built_in::named("arcade").with_fitting_twists(twist.into());
    level.rules.bonus = true;
    level.rules.food = 3;
    Trial::solo(level, 150).play(inspect);
}

#[test]
fn every_component_of_a_game_is_copied() {
    let mut forgotten = BTreeSet::new();
    for &twist in Twist::ALL {
        play_with(twist, |game| {
            forgotten.extend(uncopied_components(&mut game.world));
        });
    }
    assert!(
        forgotten.is_empty(),
        "a snapshot would lose {forgotten:?}: see `register_game_component`"
    );
}

/// Names the components that are on a game's entities, and that a restore would not bring back.
fn uncopied_components(world: &mut World) -> Vec<String> {
    // These are labels, are worked out from others, or mean nothing between ticks.
    let stateless = [
        world.register_component::<Name>(),
        world.register_component::<InGame>(),
        world.register_component::<Belongings>(),
        world.register_component::<Aim>(),
    ];
    let on_segments = vec![
        world.register_component::<Cell>(),
        world.register_component::<Segment>(),
        world.register_component::<Occupant>(),
    ];
    let mut on_others = vec![world.register_component::<Body>()];
    let registry = world.resource::<StateRegistry>();
    on_others.extend(registry.components.iter().map(|kind| kind.id));

    let mut names = Vec::new();
    let mut entities = world.query_filtered::<EntityRef, (With<InGame>, Without<MapWall>)>();
    for entity in entities.iter(world) {
        let copied = if entity.contains::<Segment>() {
            &on_segments
        } else {
            &on_others
        };
        for component in world.inspect_entity(entity.id()).unwrap() {
            if !copied.contains(&component.id()) && !stateless.contains(&component.id()) {
                names.push(component.name().shortname().to_string());
            }
        }
    }
    names
}

#[test]
fn every_resource_of_a_game_is_copied() {
    let mut forgotten = BTreeSet::new();
    for &twist in Twist::ALL {
        play_with(twist, |game| {
            forgotten.extend(uncopied_resources(&mut game.world));
        });
    }
    assert!(
        forgotten.is_empty(),
        "a snapshot would lose {forgotten:?}: see `register_game_resource`"
    );
}

/// Names our resources that a restore would not bring back.
fn uncopied_resources(world: &mut World) -> Vec<String> {
    let unregistered: [ComponentId; 10] = [
        // A snapshot sees to these by itself.
        world.register_component::<Setup>(),
        world.register_component::<Pace>(),
        world.register_component::<Grid>(),
        world.register_component::<PressLog>(),
        // These never change in a game.
        world.register_component::<Rules>(),
        world.register_component::<Roster>(),
        world.register_component::<StateRegistry>(),
        world.register_component::<AddedTwists>(),
        // These mean nothing between ticks.
        world.register_component::<ServedFood>(),
        world.register_component::<TickMode>(),
    ];
    let registered = &world.resource::<StateRegistry>().resources;

    let mut names = Vec::new();
    for (resource, _) in world.iter_resources() {
        let name = resource.name().shortname().to_string();
        let is_ours = resource.name().starts_with("snake::");
        let is_registered = registered.iter().any(|kind| kind.name == name);
        if is_ours && !is_registered && !unregistered.contains(&resource.id()) {
            names.push(name);
        }
    }
    names
}

#[test]
fn a_restore_leaves_the_walls_and_the_snakes_the_entities_that_they_are() {
    let mut game = played("", THREE_LANES, "");
    let mut lasting = game
        .world
        .query_filtered::<Entity, Or<(With<Wall>, With<Body>)>>();
    let before: EntityHashSet = lasting.iter(&game.world).collect();
    let snapshot = Snapshot::take(&game.world);

    run(&mut game, ". . . .");
    restore(&snapshot, &mut game);

    let after: EntityHashSet = lasting.iter(&game.world).collect();
    assert_eq!(before.len(), 29 + 3);
    assert_eq!(after, before);
}

#[test]
fn a_restore_takes_a_death_back_or_brings_it_on_and_writes_no_event() {
    let mut game = played("", THREE_LANES, ". .");
    let alive = Snapshot::take(&game.world);
    game.tick();
    let dead = Snapshot::take(&game.world);
    let head = game.view().snake(Seat::FIRST).head();
    assert_eq!(events(&game), [GameEvent::Crashed { seat: Seat::FIRST }]);

    restore(&alive, &mut game);
    assert_eq!(deaths(&game), [None; 3]);
    assert!(game.view().holds::<Segment>(head));

    game.world.resource_mut::<Messages<GameEvent>>().clear();
    restore(&dead, &mut game);
    assert_eq!(deaths(&game), [Some(Death::Wall), None, None]);
    assert!(!game.view().holds::<Segment>(head));
    assert_eq!(events(&game), []);
}

#[test]
fn ticks_that_are_run_again_write_no_event_and_drop_no_earlier_one() {
    let mut game = played("", "....... o>*.... .......", "");
    let snapshot = Snapshot::take(&game.world);
    game.tick();
    game.press(Seat::FIRST, GamePress::Faster);
    let heard = events(&game);
    assert!(matches!(
        heard[..],
        [GameEvent::Ate { .. }, GameEvent::SpeedChanged { .. }]
    ));

    restore(&snapshot, &mut game);
    silently(&mut game.world, tick);
    assert_eq!(points(&game), [10]);
    assert_eq!(events(&game), heard);
}

#[test]
fn the_checksum_tells_apart_games_that_differ_in_one_detail() {
    let start = || played("twists = ['dark']", THREE_LANES, ".");
    let changes: [fn(&mut Game); 5] = [
        |_| {},
        |game| game.press(Seat(2), GamePress::Turn(Heading::Up)),
        |game| game.press(Seat::FIRST, GamePress::Faster),
        |game| game.world.resource_mut::<Progress>().elapsed_ms += 1,
        |game| {
            let food = game.view().grid().edibles[0];
            game.world.entity_mut(food).remove::<Food>();
        },
    ];

    let mut checksums = BTreeSet::new();
    for change in changes {
        let mut game = start();
        change(&mut game);
        checksums.insert(checksum(&game));
    }
    assert_eq!(checksums.len(), changes.len());
}
