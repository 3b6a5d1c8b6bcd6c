//! Making a level, by each device.

use bevy::{input::gamepad::GamepadButtonStateChangedEvent, window::Ime};

use super::{features::corridor, *};
use crate::{
    client::{
        editor::{Draft, Viewport},
        platform::{Host, TextEntered},
    },
    game::{Cell, Pace, Tail},
    level::Sketch,
};
use KeyCode::{Digit2, Digit6, KeyR};

impl Player {
    pub(super) fn in_editor() -> Self {
        let mut player = Self::at_welcome();
        player.click("Own levels").click("Make a level").wait(400);
        player
    }

    pub(super) fn draft(&self) -> &Sketch {
        self.app.world().resource::<Draft>()
    }

    fn on_map(&mut self, x: u16, y: u16) -> Vec2 {
        let viewport = self.world().resource::<Viewport>();
        (Vec2::new(x.into(), y.into()) + 0.5 - viewport.point_at(Vec2::ZERO))
            * viewport.cell_pixels()
    }

    /// All within one frame.
    pub(super) fn draw(&mut self, points: &[(u16, u16)]) -> &mut Self {
        let pixels = Vec::from_iter(points.iter().map(|&(x, y)| self.on_map(x, y)));
        self.move_mouse(pixels[0]).mouse(ButtonState::Pressed);
        pixels
            .into_iter()
            .for_each(|pixel| _ = self.move_mouse(pixel));
        self.mouse(ButtonState::Released).frame(0).frame(0)
    }

    fn row(&self, y: usize) -> String {
        self.draft()
            .symbols
            .chunks(self.draft().width)
            .nth(y)
            .unwrap()
            .iter()
            .collect()
    }

    fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        let touch = TouchInput {
            phase,
            position,
            window: self.window(),
            force: None,
            id,
        };
        self.send(touch).frame(0)
    }

    fn with_ctrl(&mut self, key: KeyCode) -> &mut Self {
        self.key_event(KeyCode::ControlLeft, Key::Control, ButtonState::Pressed)
            .keys(&[key]);
        self.key_event(KeyCode::ControlLeft, Key::Control, ButtonState::Released)
            .frame(0)
    }

    /// As a window does, to both of those who listen.
    fn write(&mut self, text: &str) -> &mut Self {
        for letter in text.chars().map(|letter| letter.to_string()) {
            let (key_code, state, window) =
                (KeyCode::KeyM, ButtonState::Pressed, Entity::PLACEHOLDER);
            let (logical_key, text) = (
                Key::Character(letter.as_str().into()),
                Some(letter.as_str().into()),
            );
            let key = KeyboardInput {
                key_code,
                logical_key,
                state,
                text,
                repeat: false,
                window,
            };
            self.world().write_message(key.clone());
            self.send(key);
        }
        self
    }

    /// Through the desktop's field, with Enter in the same frame as the last letter.
    pub(super) fn fill_in(&mut self, label: &str, text: &str) -> &mut Self {
        self.scroll_to(label)
            .click(label)
            .frame(0)
            .frame(0)
            .write(text)
            .keys(&[Enter])
            .frame(0)
    }

    fn scroll_to(&mut self, label: &str) -> &mut Self {
        self.move_mouse(Vec2::ZERO).frame(0);
        for _ in 0..20 {
            if !self.focused().starts_with(label) {
                self.keys(&[KeyCode::Tab]);
            }
        }
        self.frame(0).frame(0)
    }
}

#[test]
fn a_level_is_drawn_tried_won_and_saved_with_its_proof() {
    let mut player = Player::in_editor();
    player
        .draw(&[(2, 2), (9, 2)])
        .click("Food")
        .draw(&[(6, 7), (7, 7)])
        .click("Rules")
        .fill_in("Goal", "2");
    assert_eq!(
        [player.row(2), player.row(7)],
        ["#.########....#", "#.oo>.**......#"]
    );
    assert_eq!(player.keys(&[Escape, KeyR]).page(), "Waiting");
    assert!(player.keys(&[RIGHT]).wait(1200).shows("Goal reached!"));
    assert!(player.records().tables.is_empty() && player.summaries().is_empty());

    assert_eq!(player.keys(&[Escape]).click("Save").page(), "OwnLevels");
    let mut again = player.close().relaunch();
    assert!(
        again.click("Own levels").shows("My level")
            && again.shows("Best 24")
            && !again.shows("Draft")
    );
    assert!(again.click("Share").shows("Copy with my winning run"));
}

#[test]
fn one_key_returns_from_a_running_trial_which_leaves_nothing_to_continue() {
    let mut player = Player::in_editor();
    player.draw(&[(2, 2)]).keys(&[KeyR, RIGHT]).wait(400);
    assert_eq!(player.keys(&[Escape]).page(), "Editor");
    assert_eq!(player.with_ctrl(KeyCode::KeyZ).row(2), "#.............#");
    assert_eq!(player.with_ctrl(KeyCode::KeyY).row(2), "#.#...........#");
    assert!(!player.close().relaunch().shows("Continue"));
}

#[test]
fn keys_and_a_gamepad_draw_too() {
    let mut player = Player::in_editor();
    player.keys(&[Digit2, UP, Enter, RIGHT, RIGHT, Space, Digit6, RIGHT, Enter]);
    assert_eq!(player.row(6), "#......###*...#");

    let entity = player.world().spawn(Gamepad::default()).id();
    use GamepadButton::*;
    for button in [DPadLeft, East, DPadLeft, South, South] {
        player
            .world()
            .write_message(GamepadButtonStateChangedEvent {
                entity,
                button,
                state: ButtonState::Pressed,
            });
        player.frame(0);
    }
    assert_eq!(player.row(6), "#......##.*...#");
    assert_eq!(player.keys(&[Escape, Escape]).page(), "OwnLevels");
}

#[test]
fn one_finger_draws_and_two_zoom_without_a_mark() {
    use TouchPhase::*;
    let mut player = Player::in_editor();
    player.world().resource_mut::<Host>().has_touch = true;
    player.resize(390, 664, 1.0);
    let [left, right] = [player.on_map(5, 3), player.on_map(9, 3)];
    let cell = player.world().resource::<Viewport>().cell_pixels();
    assert!(cell >= 24.0, "{cell}");
    player
        .finger(1, Started, left)
        .finger(1, Moved, right)
        .finger(1, Ended, right);
    assert_eq!(player.row(3), "#....#####....#");

    let [left, right] = [player.on_map(5, 5), player.on_map(9, 5)];
    player
        .finger(2, Started, left)
        .finger(3, Started, right)
        .finger(3, Moved, 2.0 * right - left);
    player.finger(2, Ended, left).finger(3, Ended, right);
    assert_eq!(player.row(5), "#.............#");
    assert!(player.world().resource::<Viewport>().cell_pixels() >= 2.0 * cell - 1.0);
}

#[test]
fn a_flaw_shows_as_it_is_drawn_and_is_neither_tried_nor_saved() {
    let mut player = Player::in_editor();
    player
        .click("Food")
        .draw(&[(10, 3)])
        .click("Box")
        .draw(&[(9, 2), (11, 4)]);
    assert!(player.shows("No snake can reach"));
    let flaw = player
        .world()
        .resource::<crate::client::editor::Review>()
        .level
        .clone()
        .unwrap_err();
    assert_eq!(flaw.cell, Some(Cell::new(10, 3)));
    assert_eq!(player.keys(&[KeyR]).click("Save").page(), "Editor");
    assert!(player.click("Erase").draw(&[(9, 3)]).shows("dead end"));
}

#[test]
fn drafts_survive_a_kill_flaws_and_all_and_do_not_replace_each_other() {
    let mut player = Player::in_editor();
    player
        .click("Erase")
        .draw(&[(4, 7)])
        .click("Back")
        .click("Make a level")
        .wait(400)
        .draw(&[(3, 3)])
        .wait(2100);
    let mut again = player.relaunch();
    assert!(again.click("Own levels").has_text("My level 2"));
    assert_eq!(again.click("Continue").row(7), "#.............#");
    assert!(again.shows("needs a snake"));
}

#[test]
fn every_key_of_the_format_can_be_set() {
    let mut player = Player::in_editor();
    player
        .click("Rules")
        .fill_in("Name", "Pam's \"maze\"")
        .fill_in("Author", "mm")
        .fill_in("Width", "20");
    player
        .scroll_to("Height")
        .keys(&[RIGHT])
        .scroll_to("Foods")
        .keys(&[RIGHT]);
    for switch in ["Fixed speed", "Bonus", "Peaceful", "Solid tail"] {
        player.scroll_to(switch).keys(&[Enter]);
    }
    player
        .fill_in("Step in ms", "90")
        .fill_in("Per food", "7")
        .fill_in("Par in steps", "55");
    player
        .scroll_to("Twists")
        .keys(&[Enter])
        .click("Stones")
        .keys(&[Escape]);

    let Sketch {
        name,
        author,
        rules,
        par,
        width,
        ..
    } = player.draft().clone();
    assert_eq!(
        (name.as_str(), author.as_deref(), par),
        ("Pam's \"maze\"", Some("mm"), Some(55))
    );
    assert_eq!((width, player.draft().height(), rules.food), (20, 16, 2));
    assert_eq!(
        (rules.pace, rules.tail),
        (
            Pace::Fixed {
                step_ms: 90,
                points: 7
            },
            Tail::Solid
        )
    );
    assert!(rules.bonus && rules.peaceful && rules.twists.has("stones"));
    assert!(
        !player
            .world()
            .resource::<crate::client::settings::Settings>()
            .muted,
        "M was typed, not obeyed"
    );
}

#[test]
fn an_input_method_names_a_level_in_a_font_that_has_its_characters() {
    let mut player = Player::in_editor();
    let window = player.click("Name").frame(0).frame(0).window();
    assert!(player.world().get::<Window>(window).unwrap().ime_enabled);
    player.world().write_message(Ime::Preedit {
        window,
        value: "xiong".into(),
        cursor: Some((5, 5)),
    });
    player.frame(0).world().write_message(Ime::Commit {
        window,
        value: "熊猫竹林".into(),
    });
    assert_eq!(
        player.frame(0).keys(&[Enter]).frame(0).draft().name,
        "熊猫竹林"
    );

    let world = player.frame(0).frame(0).world();
    let (_, font) = world
        .query::<(&Text, &TextFont)>()
        .iter(world)
        .find(|(text, _)| text.0 == "熊猫竹林")
        .unwrap();
    let FontSource::Handle(font) = font.font.clone() else {
        panic!()
    };
    let bytes = world
        .resource::<Assets<Font>>()
        .get(&font)
        .unwrap()
        .data
        .clone();
    let has = |character: char| {
        skrifa::MetadataProvider::charmap(&skrifa::FontRef::new(bytes.data()).unwrap())
            .map(character)
            .is_some()
    };
    assert!("熊猫竹林龜のカ".chars().all(has));
}

#[test]
fn a_page_is_asked_for_its_own_field() {
    let mut player = Player::in_editor();
    player.world().resource_mut::<Host>().is_browser = true;
    assert_eq!(player.click("Name").page(), "Editor");
    assert!(
        player
            .requests
            .iter()
            .any(|request| matches!(request, Request::AskText { text, .. } if text == "My level"))
    );
    player
        .world()
        .write_message(TextEntered("<b>{ $x }".into()));
    assert!(player.frame(0).has_text("<b>{ $x }"));
}

#[test]
fn the_autopilot_suggests_a_par_over_several_frames() {
    let mut player = Player::in_editor();
    player
        .click("Rules")
        .scroll_to("Let the autopilot")
        .keys(&[Enter]);
    assert!(player.shows("is playing") && player.draft().par.is_none());
    player.until(|player| player.shows("won 5 of 5"));
    assert!(
        player
            .draft()
            .par
            .is_some_and(|par| (60..200).contains(&par))
            && !player.shows("is playing")
    );
}

#[test]
fn a_built_in_level_is_a_start_for_another() {
    let mut player = Player::at_welcome();
    player
        .click("Own levels")
        .click("Start from…")
        .keys(&[RIGHT])
        .keys(&[Enter]);
    assert_eq!(
        *player.draft(),
        Sketch {
            name: "My Classic".into(),
            ..Sketch::of(&built_in::named("classic"))
        }
    );
}

#[test]
fn a_hand_written_file_is_replaced_only_after_a_question() {
    let written = format!("# mine\n{}", corridor().to_toml());
    for (answer, files, is_intact) in [("Keep both", 2, true), ("Replace it", 1, false)] {
        let mut player = Player::at_welcome();
        player
            .put_in_library("a.toml", &written)
            .click("Own levels")
            .click("Edit")
            .wait(400)
            .draw(&[(5, 2)]);
        assert_eq!(player.click("Save").page(), "Overwrite");
        assert_eq!(player.click(answer).library().len(), files);
        assert_eq!(
            std::fs::read_to_string(player.path("levels/a.toml")).unwrap() == written,
            is_intact
        );
    }

    let mut player = Player::at_welcome();
    player
        .put_in_library("a.toml", &corridor().to_toml())
        .click("Own levels")
        .click("Edit")
        .wait(400)
        .draw(&[(5, 2)]);
    assert_eq!(
        (player.click("Save").page(), player.library().len()),
        ("OwnLevels", 1)
    );
    let changed_elsewhere = Level {
        par: Some(9),
        ..corridor()
    }
    .to_toml();
    assert_eq!(
        player
            .click("Edit")
            .put_in_library("a.toml", &changed_elsewhere)
            .click("Save")
            .page(),
        "Overwrite"
    );
}
