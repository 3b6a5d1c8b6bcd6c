//! What pauses a game, and how it goes on.

use crate::client::tests::harness::*;

#[test]
fn a_click_on_pause_in_the_frame_after_a_crash_does_not_hide_the_result() {
    let mut player = Player::on_classic();
    let pause = player.keys(&[UP]).place_of("Pause");
    player
        .move_mouse(pause)
        .mouse(ButtonState::Pressed)
        .until(|player| !player.frame(FRAME_MS).view().is_playing());
    assert_eq!(
        player.mouse(ButtonState::Released).frame(0).page(),
        "Result"
    );
}

#[test]
fn turning_a_phone_pauses() {
    let mut player = Player::on_classic();
    player.world().resource_mut::<Host>().has_touch = true;
    let mut page_after = |width, height| {
        player.resize(width, height, 1.0);
        player.keys(&[DOWN]).page()
    };
    assert_eq!(
        [
            page_after(390, 700),
            page_after(390, 660),
            page_after(700, 390)
        ],
        ["Running", "Running", "Paused"]
    );
}

#[test]
fn steering_while_paused_does_nothing_and_resuming_gives_a_moment() {
    let mut player = Player::on_classic();
    player.keys(&[RIGHT]).keys(&[Space, UP, Space]).wait(800);
    assert_eq!((player.page(), player.ticks()), ("Countdown", 1));
    assert_eq!(player.wait(400).head(), [18, 5]);
}

#[test]
fn one_stray_key_never_ends_a_run() {
    let mut player = Player::on_classic();
    assert_eq!(
        player
            .keys(&[DOWN])
            .keys(&[KeyCode::KeyR, KeyCode::KeyN, Enter])
            .page(),
        "Running"
    );
    assert_eq!(
        player
            .keys(&[Escape])
            .type_key(Escape, "", true)
            .frame(20)
            .page(),
        "Paused"
    );
    assert!(
        player
            .keys(&[DOWN])
            .keys(&[Enter])
            .shows("You left the game")
    );
    assert_eq!(player.summaries()[0].outcome, Outcome::Quit);
    assert_eq!(player.wait(500).keys(&[KeyCode::KeyN]).page(), "Welcome");
}

#[test]
fn losing_focus_or_being_hidden_pauses_on_the_same_tick() {
    let window = Entity::PLACEHOLDER;
    for event in [
        WindowEvent::from(WindowFocused {
            window,
            focused: false,
        }),
        WindowOccluded {
            window,
            occluded: true,
        }
        .into(),
    ] {
        let mut player = Player::on_classic();
        player
            .keys(&[DOWN])
            .wait(180)
            .send(event)
            .frame(60_000)
            .wait(400);
        assert_eq!((player.page(), player.ticks()), ("Paused", 1));
    }
}
