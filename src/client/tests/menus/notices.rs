//! Notices: what they say, and when they go.

use crate::{
    client::{notice::Notice, tests::harness::*},
    i18n::phrase,
};

#[test]
fn a_refused_file_is_explained_and_the_game_goes_on() {
    let mut player = Player::on_classic();
    player.press(DOWN).drop_file("bad.toml", "sped = 1");
    player
        .assert_shows("bad.toml: line 1, column 1: unknown key `sped`")
        .assert_page("Running");
    assert!(player.has_printed_a_problem());

    player.drop_file("good.toml", &corridor().to_toml());
    assert_eq!(player.head(), [2, 1]);
}

#[test]
fn opening_a_file_takes_down_only_the_notices_that_were_seen() {
    let mut player = Player::at_welcome();
    player
        .drop_file("bad.toml", "sped = 1")
        .assert_shows("unknown key");

    // An address with a bad seed and a good link brings both in one frame.
    player
        .world()
        .write_message(Notice::Problem(phrase!("refused-seed", found = "x")));
    player
        .open_level_link(&corridor())
        .assert_does_not_show("unknown key")
        .assert_shows("`x` is not a seed");
}

#[test]
fn muting_twice_in_one_frame_shows_only_the_outcome() {
    Player::at_welcome()
        .keys(&[MUTE, MUTE])
        .assert_does_not_show("Sound off")
        .assert_shows("Sound on");
}
