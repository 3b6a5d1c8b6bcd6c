//! How hard the medals of the twists and of the mix are.

use super::{days, model_player::attempt};
use crate::{
    game::Twist,
    level::{Level, built_in, daily},
    rewards::{Medal, Targets},
};

fn takes_gold(level: &Level, seed: u64, targets: Targets) -> bool {
    let gold = targets.points_for(Medal::Gold);
    attempt(level, seed, 0, gold).result.score >= gold
}

#[test]
fn the_model_player_takes_each_twists_gold_but_not_every_time() {
    let mut tries = 0;
    let mut all_golds = 0;
    for &twist in Twist::ALL.iter().filter(|twist| twist.works_alone()) {
        let level = built_in::named("arcade").with_fitting_twists(twist.into());
        let seeds = 100..110;
        tries += seeds.clone().count();
        let golds = seeds
            .filter(|&seed| takes_gold(&level, seed, Targets::of_twist(twist)))
            .count();
        assert!(golds >= 2, "{twist:?} gave {golds} golds");
        all_golds += golds;
    }
    println!("twists: {all_golds} golds in {tries} tries");
    assert!(all_golds < tries * 4 / 5);
}

#[test]
fn the_model_player_takes_the_mixs_gold_on_some_days() {
    let mut golds = 0;
    for day in days(60) {
        let level = daily::Challenge::Mix.level(day);
        let targets = Targets::of_mix(level.rules.twists);
        golds += u32::from(takes_gold(&level, daily::seed(day), targets));
    }
    println!("60 mixes: {golds} golds");
    assert!((20..=48).contains(&golds));
}
