//! A match, round by round.

use crate::client::{screens::hud::panel_values::DeathMark, tests::harness::*};

#[test]
fn each_seat_has_its_own_keys_and_a_match_is_first_to_three() {
    let mut player = Player::at_welcome();
    player
        .set_lineup(json!(["arrows", "ijkl", null, null]))
        .prefer_open_field()
        .click("Versus");

    for (button, round) in [
        ("Play", "Round 1"),
        ("Next round", "Round 2"),
        ("Next round", "Round 3"),
    ] {
        player
            .assert_focus_on(button)
            .press(Enter)
            .assert_shows(round);
        player
            .crash_second_snake()
            .assert_shows("Player 2 hit a wall");
    }
    player.assert_shows("Player 1 wins the match!");
    assert!(player.records().tables.is_empty());

    player.click("Watch");
    assert_eq!(player.view().snakes().len(), 2);
}

/// Skips a round between two rivals, and returns its last tick and where the heads were then.
fn skip_a_round() -> (u64, Vec<Cell>) {
    let mut player = Player::offered_a_skip();
    player.choose("Skip to the end of the round");
    player.until(|player| player.page() == "Result");
    player.assert_shows("Player 1 hit a wall");

    let heads = player.view().snakes().map(|snake| snake.head()).collect();
    (player.ticks(), heads)
}

#[test]
fn a_round_with_nobody_left_can_be_skipped_and_a_seed_decides_how_it_ends() {
    assert_eq!(skip_a_round(), skip_a_round());
}

#[test]
fn a_round_is_announced_with_its_winners_score() {
    let mut player = Player::with_settings(json!({"lineup": ["arrows", "wasd", null, null]}));
    // A level with several starts that is dropped becomes the chosen arena.
    player
        .drop_file("two.toml", &uneven_arena().to_toml())
        .press(Escape);
    player.click("Versus").choose("Play").wait_for_result();

    let mut announced = Vec::new();
    for request in &player.requests {
        if let Request::Announce(text) = request {
            announced.push(text.as_str());
        }
    }
    assert!(
        announced.contains(&"Player 2 wins the round. Score: 20."),
        "{announced:?}"
    );
}

#[test]
fn the_dead_are_marked_on_the_panel() {
    let mut player = Player::at_welcome();
    player
        .click("Versus")
        .choose("Play")
        .press(LEFT)
        .wait_for_result();

    let world = player.world();
    let mut marked = Vec::new();
    for (mark, visibility) in world.query::<(&DeathMark, &Visibility)>().iter(world) {
        if visibility != Visibility::Hidden {
            marked.push(mark.0);
        }
    }
    assert_eq!(marked, [Seat::FIRST]);
}
