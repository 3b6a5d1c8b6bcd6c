//! A library of many levels, of which only the rows in view are built.

use bevy::{
    input::mouse::{MouseScrollUnit, MouseWheel},
    input_focus::InputFocus,
};

use crate::client::tests::harness::*;
use KeyCode::Tab;

const LEVELS: usize = 200;

impl Player {
    /// In a library of "Level 000" and so on.
    fn in_long_library() -> Self {
        let mut player = Self::at_welcome();
        for number in 0..LEVELS {
            player.put_in_library(
                &format!("{number}.toml"),
                &named(&format!("Level {number:03}")).to_toml(),
            );
        }
        player.click("Own levels").wait(400);
        player
    }

    /// The names that can be seen, from the top down.
    fn levels_in_view(&mut self) -> Vec<String> {
        let world = self.frame(0).world();
        let mut names = Vec::new();
        for (text, place, clip) in world
            .query::<(&Text, &UiGlobalTransform, &CalculatedClip)>()
            .iter(world)
        {
            if text.starts_with("Level ") && clip.clip.contains(place.translation) {
                names.push(text.0.clone());
            }
        }
        names.sort();
        names
    }

    fn is_focus_in_view(&mut self) -> bool {
        let world = self.frame(0).frame(0).world();
        let focused = world.entity(world.resource::<InputFocus>().get().unwrap());
        focused
            .get::<CalculatedClip>()
            .unwrap()
            .clip
            .contains(focused.get::<UiGlobalTransform>().unwrap().translation)
    }

    fn turn_wheel(&mut self, pixels: f32) -> &mut Self {
        let window = self.window();
        self.send(MouseWheel {
            unit: MouseScrollUnit::Pixel,
            x: 0.0,
            y: -pixels,
            window,
            phase: TouchPhase::Moved,
        });
        self.frame(0)
    }
}

#[test]
fn the_wheel_passes_every_level_and_few_are_built_at_a_time() {
    let mut player = Player::in_long_library();
    let first = player.rect_of("Play · Level 000, Play").center();
    player.move_mouse(first).frame(0);
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..LEVELS / 2 {
        seen.extend(player.levels_in_view());
        let world = player.turn_wheel(300.0).world();
        let built = world
            .query::<&Text>()
            .iter(world)
            .filter(|text| text.starts_with("Level "))
            .count();
        assert!(built <= 20, "{built}");
    }
    assert_eq!(seen.len(), LEVELS);
}

#[test]
fn keys_go_row_by_row_however_quickly_they_come_and_reach_both_ends() {
    let mut player = Player::in_long_library();
    player.keys(&[Tab; 4]).keys(&[DOWN; 40]).wait(800);
    assert!(
        player.focused().starts_with("Play · Level 040") && player.is_focus_in_view(),
        "{}",
        player.focused()
    );
    player.keys(&[Tab; 100]);
    assert!(
        player.focused().starts_with("Play · Level 060") && player.is_focus_in_view(),
        "{}",
        player.focused()
    );
    for number in (0..60).rev() {
        assert!(
            player
                .keys(&[UP])
                .focused()
                .starts_with(&format!("Play · Level {number:03}")),
            "{number}"
        );
    }
    player.keys(&[UP]).keys(&[UP]).keys(&[UP]).keys(&[UP]);
    assert!(
        player.focused().starts_with("Delete · Level 199") && player.is_focus_in_view(),
        "{}",
        player.focused()
    );
}

#[test]
fn a_swiped_list_keeps_its_place_over_a_delete_a_refresh_and_a_game() {
    let mut player = Player::in_long_library();
    let start = player.rect_of("Play · Level 002, Play").center();
    for _ in 0..30 {
        player.swipe(start, Vec2::new(0.0, -300.0));
    }
    let before = player.levels_in_view();
    assert!(before[0].as_str() > "Level 060", "{before:?}");
    player.show(Screen::OwnLevels);
    assert_eq!(player.frame(0).frame(0).levels_in_view(), before);

    let delete = player
        .rect_of(&format!("Delete · {}, Delete", before[1]))
        .center();
    assert_eq!(
        player.tap(delete).levels_in_view()[..2],
        [before[0].clone(), before[2].clone()]
    );
    assert!(
        player
            .focused()
            .starts_with(&format!("Delete · {}", before[2]))
    );

    let play = player
        .wait(400)
        .rect_of(&format!("Play · {}, Play", before[2]))
        .center();
    assert_eq!(player.tap(play).page(), "Waiting");
    assert_eq!(player.keys(&[Escape]).levels_in_view()[0], before[0]);
    assert!(
        player
            .focused()
            .starts_with(&format!("Play · {}", before[2]))
    );
}

#[test]
fn a_level_that_was_just_saved_is_brought_into_view() {
    let mut player = Player::in_long_library();
    player
        .click("Make a level")
        .wait(400)
        .fill_in("Name", "Level 150 b")
        .click("Save");
    assert!(player.focused().starts_with("Play · Level 150 b") && player.is_focus_in_view());
    assert!(player.levels_in_view().contains(&"Level 150".to_owned()));
}
