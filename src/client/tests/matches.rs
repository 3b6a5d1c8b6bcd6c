//! Matches, races and replays off the straight path, and keys that arrive oddly.

use bevy::{input::gamepad::GamepadButtonStateChangedEvent, window::WindowFocused};

use super::*;
use crate::{
    client::platform::Host,
    game::{Game, tests::level},
    replay::Replay,
};

const UP_ON_I: &str = r#""keys": {"up": [{"position": {"code": "ArrowUp", "typed": null}}, {"position": {"code": "KeyI", "typed": "i"}}]}"#;

fn with_settings(fields: &str) -> Player {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("settings.json"),
        format!(r#"{{"format": 1, {fields}}}"#),
    )
    .unwrap();
    Player::launch(Opening::Welcome, Arc::new(folder))
}

/// Snake 2 has just lost the first round to a wall.
fn after_one_round() -> Player {
    let mut player = with_settings(r#""lineup": ["arrows", "ijkl", null, null]"#);
    player
        .click("Versus")
        .keys(&[Enter])
        .keys(&[KeyCode::KeyL])
        .wait(3400);
    assert!(player.shows("Snake 1 takes the round"));
    player
}

impl Player {
    fn announced(&self) -> Vec<&str> {
        self.requests
            .iter()
            .filter_map(|request| {
                if let Request::Announce(text) = request {
                    Some(&**text)
                } else {
                    None
                }
            })
            .collect()
    }

    pub(super) fn key_event(
        &mut self,
        key_code: KeyCode,
        logical_key: Key,
        state: ButtonState,
    ) -> &mut Self {
        let key = KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        };
        self.world().write_message(key.clone());
        self.send(key)
    }
}

#[test]
fn leaving_while_a_round_is_skipped_keeps_the_round() {
    let mut player =
        with_settings(r#""lineup": ["arrows", {"rival": "hard"}, {"rival": "hard"}, null]"#);
    player
        .click("Versus")
        .keys(&[Enter, LEFT])
        .wait(2800)
        .keys(&[Enter, Escape, Escape])
        .wait(4000);
    assert_eq!((player.page(), player.summaries().len()), ("Versus", 0));
    assert!(player.shows("Round 1"));
}

#[test]
fn neither_watching_nor_r_throws_a_match_away() {
    let mut player = after_one_round();
    assert!(player.keys(&[KeyCode::KeyR]).shows("Next round"));
    assert!(
        player
            .click("Watch")
            .wait(100)
            .keys(&[Escape])
            .wait(600)
            .shows("Snake 1 takes the round")
    );
    assert!(player.keys(&[Enter]).shows("Round 2"));
    assert_eq!(player.summaries().len(), 1);
}

#[test]
fn a_closed_match_continues_with_its_standings() {
    let mut player = after_one_round().close().relaunch();
    assert!(player.keys(&[Enter]).wait(600).shows("Next round"));
    player
        .keys(&[Enter])
        .keys(&[KeyCode::KeyL])
        .wait(2140)
        .close();
    let mut again = player.relaunch();
    assert_eq!(
        (again.keys(&[Enter]).wait(100).page(), again.ticks()),
        ("Paused", player.ticks())
    );
    again
        .keys(&[Space])
        .wait(2400)
        .keys(&[Enter])
        .keys(&[KeyCode::KeyL])
        .wait(3400);
    assert!(again.shows("Snake 1 wins the match!") && !again.relaunch().shows("Continue"));
}

#[test]
fn two_seats_never_share_a_key() {
    let mut player = with_settings(&format!(
        r#""lineup": ["wasd", "ijkl", null, null], {UP_ON_I}"#
    ));
    assert!(
        player
            .click("Versus")
            .keys(&[Enter])
            .shows("would share the key I")
    );
    let mut player = with_settings(&format!(
        r#""lineup": ["arrows", "ijkl", null, null], {UP_ON_I}"#
    ));
    player
        .click("Versus")
        .keys(&[Enter])
        .keys(&[KeyCode::KeyL, KeyCode::KeyK, KeyCode::KeyJ])
        .wait(2140);
    let turns = player.world().resource::<crate::game::PressLog>().len();
    assert_eq!(
        player
            .keys(&[KeyCode::KeyI])
            .world()
            .resource::<crate::game::PressLog>()
            .len(),
        turns + 1
    );
}

#[test]
fn a_seat_that_lacks_a_steering_key_is_refused() {
    let no_w = r#""keys": {"up": [{"position": {"code": "ArrowUp", "typed": null}}, null]}"#;
    let mut player = with_settings(&format!(
        r#""lineup": ["arrows", "wasd", null, null], {no_w}"#
    ));
    assert!(
        player
            .click("Versus")
            .keys(&[Enter])
            .shows("needs all four steering keys")
    );
}

#[test]
fn the_card_promises_only_the_letters_that_answer_it() {
    let mut player = Player::at_welcome();
    assert!(
        player
            .click("Settings")
            .click("Keys")
            .click("M")
            .keys(&[KeyCode::KeyN])
            .shows("N is kept for")
    );
    let mut player = with_settings(r#""keys": {"mute": [{"typed": "y"}, null]}"#);
    player.keys(&[Enter, UP]).wait(2000).resize(750, 340, 1.0);
    assert_eq!(["Y", "N"].map(|key| player.has_text(key)), [false, true]);
}

#[test]
fn unplugging_a_gamepad_leaves_the_other_its_own_snake() {
    let mut player = with_settings(r#""lineup": ["gamepad", "gamepad", null, null]"#);
    let mut pads = [0; 2].map(|_| player.world().spawn(Gamepad::default()).id());
    pads.sort();
    player
        .click("Versus")
        .keys(&[Enter])
        .world()
        .entity_mut(pads[0])
        .remove::<Gamepad>();
    let (entity, button, state) = (pads[1], GamepadButton::DPadRight, ButtonState::Pressed);
    player
        .world()
        .write_message(GamepadButtonStateChangedEvent {
            entity,
            button,
            state,
        });
    let turns = player
        .frame(0)
        .view()
        .snakes()
        .map(SnakeView::next_turn)
        .collect::<Vec<_>>();
    assert_eq!(turns, [None, Some(Heading::Right)]);
}

#[test]
fn a_phone_refuses_seats_that_nobody_can_steer() {
    let mut player = with_settings(r#""lineup": ["arrows", "wasd", null, null]"#);
    player.world().resource_mut::<Host>().has_touch = true;
    assert!(
        player
            .click("Versus")
            .click("Play")
            .shows("Touch steers one snake")
    );
    assert!(player.keys(&[Enter]).shows("Round 1"));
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
fn the_autopilots_crash_is_its_own() {
    let mut player = Player::at_welcome();
    player.start(
        level("", "###### #.o>## #.#### #*#### ######"),
        RunKind::Autopilot,
    );
    assert!(player.wait(2000).shows("The autopilot hit a wall"));
}

#[test]
fn left_steps_back_from_a_replays_end() {
    let mut player = Player::finish_corridor();
    assert!(player.click("Watch").wait(1200).shows("End of the replay"));
    assert_eq!(player.keys(&[LEFT]).ticks(), 3);
}

#[test]
fn a_long_link_says_that_it_is_being_checked_and_a_long_seek_dims_the_boards_on_the_way() {
    let level = level("peaceful = true", "#### #>## #.*# ####");
    let mut game = Game::new(&level.setup(1, 1));
    (0..100_000).for_each(|_| game.tick());
    let link = Replay::record(&game.world, &level, 1).encode().unwrap();
    let mut player = Player::at_welcome();
    player
        .world()
        .write_message(crate::client::platform::FileOpened {
            name: "link.replay".into(),
            text: Ok(link),
            path: None,
            is_link: true,
        });
    assert!(player.shows("Checking the replay"));
    player.until(|player| player.shows("A shared run"));
    assert!(!player.shows("Checking the replay"));

    let is_dimmed = |player: &mut Player| {
        let world = player.world();
        let mut sprites = world.query::<(&Sprite, &Transform, &Visibility)>();
        let shown = sprites
            .iter(world)
            .filter(|(.., visibility)| **visibility != Visibility::Hidden);
        let top = shown
            .max_by(|a, b| a.1.translation.z.total_cmp(&b.1.translation.z))
            .unwrap();
        top.0.custom_size == Some(Vec2::splat(4.0)) && top.0.color.alpha() < 0.5
    };
    player.keys(&[Enter]).keys(&[Space]).seek(99_999);
    assert!(is_dimmed(player.frame(0)) && player.shows("Winding to step 99999… 1%"));
    player.until(|player| player.ticks() == 99_999);
    assert!(!is_dimmed(&mut player));
}

#[test]
fn a_modifier_released_in_another_window_is_not_held_for_ever() {
    let mut player = Player::on_classic();
    assert_eq!(
        player
            .key_event(KeyCode::ControlLeft, Key::Control, ButtonState::Pressed)
            .keys(&[DOWN])
            .ticks(),
        0
    );
    for focused in [false, true] {
        player.send(WindowFocused {
            window: Entity::PLACEHOLDER,
            focused,
        });
    }
    assert_eq!(player.frame(0).keys(&[DOWN]).ticks(), 1);
}

#[test]
fn commands_work_through_an_input_method() {
    let mut player = Player::on_classic();
    assert!(
        player
            .key_event(KeyCode::KeyM, Key::Process, ButtonState::Pressed)
            .frame(0)
            .shows("Sound off")
    );
    assert_eq!(
        player
            .key_event(KeyCode::Equal, Key::Process, ButtonState::Pressed)
            .frame(0)
            .view()
            .pace()
            .step_ms(),
        170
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
