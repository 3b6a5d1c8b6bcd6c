//! The order of the rules' systems is fixed, and a twist that is off does nothing.

use bevy::ecs::schedule::ScheduleLabel;

use super::*;
use crate::game::schedule::{NewFood, NewGame};

const FIELD: &str = "
    #########
    #.......#
    #.......#
    #o>..*..#
    #.......#
    #.......#
    #########";

#[test]
fn no_two_systems_that_touch_the_same_data_run_in_an_unknown_order() {
    let mut world = window_like(&level("", FIELD).setup(1, 1)).world;

    for label in [Tick.intern(), NewGame.intern(), NewFood.intern()] {
        world.schedule_scope(label, |world, schedule| {
            schedule.initialize(world).unwrap();
            let name_of = |wanted| {
                let mut systems = schedule.systems().unwrap();
                let (_, system) = systems.find(|&(key, _)| key == wanted).unwrap();
                system.name().to_string()
            };

            let mut conflicts = Vec::new();
            for &(first, second, _) in schedule.graph().conflicting_systems().iter() {
                conflicts.push([name_of(first), name_of(second)]);
            }
            assert!(schedule.systems_len() > 0, "{label:?}");
            assert!(conflicts.is_empty(), "in {label:?}: {conflicts:#?}");
        });
    }
}

#[test]
fn twists_that_are_added_but_off_change_nothing() {
    let setup = level("food = 3", FIELD).setup(1, 1);
    let mut plain = Game::new(&setup);
    let mut with_plugins = window_like(&setup);

    for tick in ". . . U L . .".split(' ') {
        run(&mut plain, tick);
        run(&mut with_plugins, tick);
        assert_eq!(checksum(&with_plugins), checksum(&plain));
        assert_eq!(events(&with_plugins), events(&plain));
    }
    assert!(points(&plain)[0] > 0);
}

#[test]
#[should_panic(expected = "`keys` has no plugin here")]
fn a_twist_whose_plugin_is_missing_is_refused() {
    let mut game = played("", FIELD, "");
    start(
        &mut game.world,
        &level("twists = ['keys']", FIELD).setup(1, 1),
    );
}
