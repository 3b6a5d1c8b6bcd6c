//! The medals of the twists and of the daily mix.

use crate::{
    client::tests::harness::*,
    game::Twist,
    level::daily::Challenge,
    rewards::{Medal, Targets},
};

fn medal_of_dark(player: &Player) -> Option<Medal> {
    player.records().twist_standing(Twist::Dark).earned()
}

/// How many foods at 14 points it takes for bronze.
fn foods_for_bronze() -> u32 {
    let points = Targets::of_twist(Twist::Dark).points_for(Medal::Bronze);
    points.div_ceil(14) as u32
}

#[test]
fn a_twists_medal_takes_that_twist_alone_and_a_mode_with_danger() {
    let foods = foods_for_bronze();
    let mut player = Player::at_welcome();
    player.play_out(twisted(arcade(), "dark holes"), foods);
    player.play_out(twisted(built_in::named("zen"), "dark"), 2 * foods);
    player
        .play_out(twisted(arcade(), "dark"), foods - 1)
        .assert_shows("for Bronze");
    assert_eq!(medal_of_dark(&player), None);

    player
        .play_out(twisted(arcade(), "dark"), foods)
        .assert_shows("for Silver");
    assert_eq!(player.last_run().new_medal, Some(Medal::Bronze));
}

#[test]
fn a_score_from_before_the_medals_counts_and_outlasts_clearing() {
    let mut player = Player::at_welcome();
    player
        .play_out(twisted(arcade(), "dark"), foods_for_bronze())
        .close();
    player.edit_json("scores.json", |scores| scores["feats"] = json!({}));

    let mut again = player.relaunch();
    assert_eq!(medal_of_dark(&again), Some(Medal::Bronze));
    assert_eq!(medal_of_dark(again.clear_scores()), Some(Medal::Bronze));
}

#[test]
fn the_mix_has_medals() {
    let mut player = Player::at_welcome();
    player.play_out(Challenge::Mix.level(TODAY), 10);
    assert!(player.last_run().new_medal.is_some());
}
