//! Random evenings in a room, with the real screens: people join, hide, close their tabs, come back,
//! remove each other and change the rules, among bots and restarts.

mod checks;
mod evening;

use std::thread;

use self::evening::{Evening, STEPS, Step};
use crate::net::Stage;

const EVENINGS: u64 = 3;
const STEPS_AN_EVENING: usize = 120;

#[test]
fn all_who_are_present_see_the_room_as_it_is_and_have_a_way_on() {
    let threads = Vec::from_iter((0..EVENINGS).map(|seed| thread::spawn(move || spend(seed))));
    let mut taken = Vec::new();
    for thread in threads {
        taken.extend(thread.join().expect("an evening has failed"));
    }

    for step in STEPS {
        let was_taken = taken.iter().any(|&(other, _)| other == step);
        assert!(was_taken, "no evening came to {step:?}");
    }
    for stage in [Stage::Lobby, Stage::Round, Stage::BetweenRounds] {
        let was_reached = taken.iter().any(|&(_, other)| other == Some(stage));
        assert!(was_reached, "no evening came to {stage:?}");
    }
}

/// Spends one evening, with the checks after every step. Returns the steps that it took, each with
/// the stage that the room was then in.
fn spend(seed: u64) -> Vec<(Step, Option<Stage>)> {
    let mut evening = Evening::new(seed);
    let mut taken = Vec::new();
    while taken.len() < STEPS_AN_EVENING {
        let (person, step) = evening.next_step();
        let before = checks::Before::of(&evening, person);
        if !evening.take(person, step) {
            continue;
        }
        // The output of a failed test tells the way there.
        println!("evening {seed}, {}: {step:?}", evening.people[person].name);
        checks::check(&mut evening, step, &before);
        taken.push((step, evening.table.network.state().map(|room| room.stage)));
    }
    taken
}
