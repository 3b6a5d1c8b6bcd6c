//! Random journeys through the whole app, in two windows, on which nothing earned or drawn may go
//! unasked.

mod belongings;
mod checks;
mod journey;
mod steps;

use std::thread;

use self::{
    belongings::Belongings,
    checks::Auditor,
    journey::Journey,
    steps::{INTERRUPTIONS, Step, steps_on},
};

const JOURNEYS: u64 = 4;
const STEPS: usize = 500;
/// Between them, the journeys must take every step that these pages offer.
const MAIN_PAGES: [&str; 8] = [
    "Welcome",
    "Versus",
    "Offer",
    "SavedGame",
    "Paused",
    "Result",
    "OwnLevels",
    "Editor",
];

#[test]
fn nothing_earned_or_drawn_goes_unasked_and_every_row_has_its_replay() {
    // This is the longest test, so each journey has a thread.
    let mut threads = Vec::new();
    for seed in 0..JOURNEYS {
        threads.push(thread::spawn(move || travel(seed)));
    }
    let mut taken = Vec::new();
    for thread in threads {
        taken.extend(thread.join().expect("a journey has failed"));
    }

    let offered = MAIN_PAGES.into_iter().flat_map(steps_on);
    for step in offered.chain(&INTERRUPTIONS) {
        assert!(taken.contains(step), "no journey came to {step:?}");
    }
}

/// Takes one journey, with the checks after every step, and returns the steps that it took.
fn travel(seed: u64) -> Vec<Step> {
    let mut journey = Journey::new(seed);
    let mut auditor = Auditor::default();
    let mut before = Belongings::of(&journey.front);
    let mut taken = Vec::new();

    for _ in 0..STEPS {
        let step = journey.next_step();
        // The output of a failed test tells the way there.
        println!("journey {seed}, {}: {step:?}", journey.front.page());
        if !journey.take(step) {
            continue;
        }
        taken.push(step);

        let after = Belongings::of(&journey.front);
        auditor.check(&mut journey.front, step, &before, &after);
        before = after;
    }
    println!("journey {seed} has ended well");
    taken
}
