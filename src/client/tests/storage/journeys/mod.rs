//! Random journeys through the whole app, in two windows, on which nothing earned or drawn may go unasked.

mod belongings;
mod checks;
mod journey;
mod steps;

use std::collections::BTreeSet;

use self::{
    belongings::Belongings,
    checks::Auditor,
    journey::Journey,
    steps::{INTERRUPTIONS, steps_on},
};

const JOURNEYS: u64 = 3;
const STEPS: usize = 400;
/// Between them, the journeys must take every step that these pages offer.
const MAIN_PAGES: [&str; 6] = [
    "Welcome",
    "SavedGame",
    "Paused",
    "Result",
    "OwnLevels",
    "Editor",
];

#[test]
fn nothing_earned_or_drawn_goes_unasked_and_every_row_has_its_replay() {
    let mut taken = BTreeSet::new();
    for seed in 0..JOURNEYS {
        let mut journey = Journey::new(seed);
        let mut auditor = Auditor::default();
        let mut before = Belongings::of(&journey.front);

        for _ in 0..STEPS {
            let step = journey.next_step();
            // The output of a failed test tells the way there.
            println!("journey {seed}, {}: {step:?}", journey.front.page());
            if !journey.take(step) {
                continue;
            }
            taken.insert(format!("{step:?}"));

            let after = Belongings::of(&journey.front);
            auditor.check(&mut journey.front, step, &before, &after);
            before = after;
        }
    }

    let offered = MAIN_PAGES.into_iter().flat_map(steps_on);
    for step in offered.chain(&INTERRUPTIONS) {
        assert!(
            taken.contains(&format!("{step:?}")),
            "no journey came to {step:?}"
        );
    }
}
