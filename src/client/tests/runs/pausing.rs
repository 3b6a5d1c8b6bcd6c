//! What pauses a game, and how it goes on.

use bevy::window::{WindowEvent, WindowFocused, WindowOccluded};

use crate::{client::tests::harness::*, game::Outcome};

#[test]
fn steering_while_paused_does_nothing_and_resuming_gives_a_moment() {
    let mut player = Player::on_classic();
    player.press(RIGHT).keys(&[PAUSE, UP, PAUSE]);

    player.wait(800).assert_page("Countdown");
    assert_eq!(player.ticks(), 1);
    assert_eq!(player.wait(400).head(), [18, 5]);
}

#[test]
fn one_stray_key_never_ends_a_run() {
    let mut player = Player::on_classic();
    player
        .press(DOWN)
        .keys(&[RESTART, KeyCode::KeyN, Enter])
        .assert_page("Running");

    // Nor does an Esc that is held a little too long.
    player
        .press(Escape)
        .send(key_repeat(Escape))
        .frame(FRAME_MS)
        .assert_page("Paused");
}

#[test]
fn a_run_is_ended_from_the_pause_card() {
    let mut player = Player::on_classic();
    player.press(DOWN).press(Escape).assert_focus_on("Resume");
    player.press(DOWN).assert_focus_on("End game");
    player.press(Enter).assert_shows("You left the game");
    assert_eq!(player.summaries()[0].outcome, Outcome::Quit);

    player.wait(500).press(KeyCode::KeyN).assert_page("Welcome");
}

#[test]
fn losing_focus_or_being_hidden_pauses_on_the_same_tick() {
    let window = Entity::PLACEHOLDER;
    let unfocused = WindowEvent::from(WindowFocused {
        window,
        focused: false,
    });
    let hidden = WindowEvent::from(WindowOccluded {
        window,
        occluded: true,
    });

    for event in [unfocused, hidden] {
        let mut player = Player::on_classic();
        player.press(DOWN).wait(180);
        // A hidden tab has no frames, so the next one is very long.
        player
            .send(event)
            .frame(60_000)
            .wait(400)
            .assert_page("Paused");
        assert_eq!(player.ticks(), 1);
    }
}

#[test]
fn turning_a_phone_pauses() {
    let mut player = Player::on_classic();
    player.set_touch_screen(true);
    player.resize(390, 700).press(DOWN).assert_page("Running");
    // The browser's toolbar comes into view.
    player.resize(390, 660).press(DOWN).assert_page("Running");

    player.resize(700, 390).press(DOWN).assert_page("Paused");
}

#[test]
fn a_click_on_pause_in_the_frame_after_a_crash_does_not_hide_the_result() {
    let mut player = Player::on_classic();
    let pause = player.press(UP).place_of("Pause");
    player.move_mouse(pause).mouse(ButtonState::Pressed);

    player.run_frames_until(FRAME_MS, |player| !player.view().is_playing());
    player
        .mouse(ButtonState::Released)
        .frame(0)
        .assert_page("Result");
}

#[test]
fn the_pause_card_has_the_rule_of_a_twist_that_was_met_long_ago() {
    let mut player = Player::with_settings(json!({"met_twists": ["dark"]}));
    let rule = "Your light fades. Eat an apple to restore it.";
    player
        .start_solo(twisted(arcade(), "dark"))
        .assert_does_not_show(rule);
    player
        .press(RIGHT)
        .press(PAUSE)
        .assert_shows(rule)
        .assert_focus_on("Resume");
}
