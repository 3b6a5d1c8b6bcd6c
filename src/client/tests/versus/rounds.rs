//! A match, round by round.

use crate::client::tests::harness::*;

#[test]
fn each_seat_has_its_own_keys_and_a_match_is_first_to_three() {
    let mut player = Player::at_welcome();
    player.set_lineup(json!(["arrows", "ijkl", null, null]));
    player.click("Versus");
    for round in 1..=3 {
        assert!(player.keys(&[Enter]).shows(&format!("Round {round}")));
        player.keys(&[KeyCode::KeyL]).wait(3400);
        assert!(player.shows("Snake 2 hit a wall"));
    }
    assert!(player.shows("Snake 1 wins the match!"));
    assert!(player.records().tables.is_empty());
    assert_eq!(player.click("Watch").view().snakes().len(), 2);
}

#[test]
fn a_round_with_nobody_left_can_be_skipped_and_a_seed_decides_how_it_ends() {
    let [first, second] = [(); 2].map(|_| {
        let mut player = Player::offered_a_skip();
        player
            .keys(&[Enter])
            .until(|player| player.page() == "Result");
        assert!(player.shows("Snake 1 hit a wall"));
        (
            player.ticks(),
            player
                .view()
                .snakes()
                .map(|snake| snake.head())
                .collect::<Vec<_>>(),
        )
    });
    assert_eq!(first, second);
}

#[test]
fn a_round_is_announced_with_its_winners_score() {
    let mut player = with_settings(r#""lineup": ["arrows", "wasd", null, null]"#);
    player.drop_file(
        "two.toml",
        &level("", "####### #>.#### ####### #>**..# #######").to_toml(),
        false,
    );
    player
        .keys(&[Escape])
        .click("Versus")
        .keys(&[Enter])
        .wait(3000);
    assert!(
        player
            .announced()
            .contains(&"Snake 2 takes the round. Score: 20."),
        "{:?}",
        player.announced()
    );
}

#[test]
fn the_dead_are_marked_on_the_panel() {
    let mut player = Player::at_welcome();
    player.click("Versus").keys(&[Enter, LEFT]).wait(3400);
    let world = player.world();
    let mut marks = world.query::<(
        &crate::client::screens::hud::panel_values::DeathMark,
        &Visibility,
    )>();
    let marked = marks
        .iter(world)
        .filter(|(_, visibility)| **visibility != Visibility::Hidden)
        .map(|(mark, _)| mark.0);
    assert_eq!(marked.collect::<Vec<_>>(), [Seat::FIRST]);
}
