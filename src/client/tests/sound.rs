//! When sounds are played, and when gamepads rumble. `audio/tests.rs` measures the sounds themselves.

use crate::client::tests::harness::*;

#[test]
fn a_menu_sounds_when_the_player_moves_or_chooses_and_not_when_it_opens() {
    let mut player = Player::at_welcome();
    assert!(player.wait(500).take_sounds().is_empty());
    assert_eq!(player.press(DOWN).take_sounds(), ["MenuMove"]);

    // Choosing Modes and moving there each put a new board beside the menu.
    player.focus_on("Modes").take_sounds();
    assert_eq!(player.press(Enter).take_sounds(), ["MenuChoose"]);
    assert_eq!(player.press(DOWN).take_sounds(), ["MenuMove"]);
}

#[test]
fn a_countdown_has_three_beats_and_a_go() {
    let mut player = Player::at_welcome();
    player.start_match(built_in::named("arena-open"), 1);
    player.wait_for_tick(1);
    assert_eq!(player.take_sounds(), ["Beat", "Beat", "Beat", "Go"]);
}

#[test]
fn a_sound_that_repeats_varies_and_none_cuts_the_last_one_off_or_stays_for_ever() {
    let mut player = Player::at_welcome();
    player.press(DOWN).press(UP).press(DOWN);
    assert_eq!(player.count_named("MenuMove sound"), 3);
    let first_pitch = player.sounds[0].1.speed;
    assert!(
        player
            .sounds
            .iter()
            .any(|(_, played)| played.speed != first_pitch)
    );

    assert_eq!(player.wait(1200).count_named("MenuMove sound"), 0);
}
