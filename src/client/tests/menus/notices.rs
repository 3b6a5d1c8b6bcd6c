//! Notices: what they say, and when they go.

use crate::client::tests::harness::*;

#[test]
fn a_refused_file_is_explained_and_the_game_goes_on() {
    let mut player = Player::on_classic();
    assert!(
        player
            .keys(&[DOWN])
            .drop_file("bad.toml", "sped = 1", false)
            .shows("bad.toml: line 1, column 1: unknown key `sped`")
    );
    assert!(
        player
            .requests
            .iter()
            .any(|request| matches!(request, Request::PrintProblem(_)))
    );
    assert_eq!(player.page(), "Running");
    assert_eq!(
        player
            .drop_file("good.toml", &corridor().to_toml(), false)
            .head(),
        [2, 1]
    );
}

#[test]
fn opening_a_file_takes_down_only_the_notices_that_were_seen() {
    let mut player = Player::at_welcome();
    assert!(
        player
            .drop_file("bad.toml", "sped = 1", false)
            .shows("unknown key")
    );
    player
        .world()
        .write_message(Notice::Problem(phrase!("refused-seed", found = "x")));
    player.drop_file("link.toml", &corridor().to_toml(), true);
    assert_eq!(
        (
            player.shows("unknown key"),
            player.shows("`x` is not a seed")
        ),
        (false, true)
    );
}

#[test]
fn muting_twice_in_one_frame_shows_only_the_outcome() {
    let mut player = Player::at_welcome();
    player.keys(&[KeyCode::KeyM, KeyCode::KeyM]);
    assert_eq!(
        (player.shows("Sound off"), player.shows("Sound on")),
        (false, true)
    );
}
