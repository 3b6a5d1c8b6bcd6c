//! A library of many levels, of which only the rows in view are built.

use std::collections::BTreeSet;

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};

use crate::client::tests::harness::*;

const LEVELS: usize = 200;

/// A player in a library of "Level 000", "Level 001" and so on.
fn in_long_library() -> Player {
    let mut player = Player::at_welcome();
    for number in 0..LEVELS {
        let level = corridor_named(&format!("Level {number:03}"));
        player.put_in_library(&format!("{number}.toml"), &level.to_toml());
    }
    player.click("My levels").wait_out_double_click();
    player
}

/// The names that can be seen, from the top down.
fn levels_in_view(player: &mut Player) -> Vec<String> {
    let world = player.frame(0).world();
    let mut texts = world.query::<(&Text, &UiGlobalTransform, &CalculatedClip)>();
    let mut names = Vec::new();
    for (text, place, view) in texts.iter(world) {
        if text.starts_with("Level ") && view.clip.contains(place.translation) {
            names.push(text.0.clone());
        }
    }
    names.sort();
    names
}

/// The middle of a button in a level's row.
fn button_of(player: &mut Player, button: &str, level_name: &str) -> Vec2 {
    player
        .rect_of(&format!("{button} · {level_name}, {button}"))
        .center()
}

#[track_caller]
fn assert_focus_in_view_on(player: &mut Player, label: &str) {
    let control = player.assert_focus_on(label).settle().focused_entity();
    assert!(!player.is_scrolled_away(control), "{label}");
}

fn turn_wheel_down(player: &mut Player, pixels: f32) {
    let window = player.window();
    player.send(MouseWheel {
        unit: MouseScrollUnit::Pixel,
        x: 0.0,
        y: -pixels,
        window,
        phase: TouchPhase::Moved,
    });
    player.frame(0);
}

#[test]
fn the_wheel_passes_every_level_and_few_are_built_at_a_time() {
    let mut player = in_long_library();
    let first_row = button_of(&mut player, "Play", "Level 000");
    player.move_mouse(first_row).frame(0);

    let mut seen = BTreeSet::new();
    for _ in 0..LEVELS / 2 {
        seen.extend(levels_in_view(&mut player));
        turn_wheel_down(&mut player, 300.0);

        let texts = player.texts();
        let built = texts
            .iter()
            .filter(|text| text.starts_with("Level "))
            .count();
        assert!(built <= 20, "{built}");
    }
    assert_eq!(seen.len(), LEVELS);
}

#[test]
fn keys_go_row_by_row_however_quickly_they_come_and_reach_both_ends() {
    let mut player = in_long_library();
    player
        .focus_on("Play · Level 000")
        .keys(&[DOWN; 40])
        .wait(800);
    assert_focus_in_view_on(&mut player, "Play · Level 040");

    // A row has five buttons.
    player.keys(&[Tab; 100]);
    assert_focus_in_view_on(&mut player, "Play · Level 060");

    for number in (0..60).rev() {
        player
            .press(UP)
            .assert_focus_on(&format!("Play · Level {number:03}"));
    }

    // Over the top of the page, and round to the end of the list.
    player.press(UP).assert_focus_on("Templates");
    player.press(UP).assert_focus_on("Make a level");
    player.press(UP).assert_focus_on("Back");
    player.press(UP);
    assert_focus_in_view_on(&mut player, "Delete · Level 199");
}

#[test]
fn a_swiped_list_keeps_its_place_over_a_delete_a_refresh_and_a_game() {
    let mut player = in_long_library();
    let start = button_of(&mut player, "Play", "Level 002");
    for _ in 0..30 {
        player.swipe(start, Vec2::new(0.0, -300.0));
    }
    let before = levels_in_view(&mut player);
    let [top, second, third, ..] = &before[..] else {
        panic!("too few rows show: {before:?}");
    };
    assert!(top.as_str() > "Level 060", "{top}");

    // A file that was added meanwhile is listed when the window comes back to the front.
    player.put_in_library("new.toml", &corridor_named("Level 999").to_toml());
    player.set_window_focused(true).settle();
    assert_eq!(levels_in_view(&mut player), before);

    let delete = button_of(&mut player, "Delete", second);
    player.tap(delete);
    assert_eq!(
        levels_in_view(&mut player)[..2],
        [top.as_str(), third.as_str()]
    );
    player.assert_focus_on(&format!("Delete · {third}"));

    let play = button_of(player.wait_out_double_click(), "Play", third);
    player.tap(play).assert_page("Waiting").press(Escape);
    assert_eq!(&levels_in_view(&mut player)[0], top);
    player.assert_focus_on(&format!("Play · {third}"));
}

#[test]
fn a_level_that_was_just_saved_is_brought_into_view() {
    let mut player = in_long_library();
    player
        .click("Make a level")
        .wait_out_double_click()
        .fill_in("Name", "Level 150 b")
        .click("Save");

    assert_focus_in_view_on(&mut player, "Play · Level 150 b");
    assert!(levels_in_view(&mut player).contains(&"Level 150".to_owned()));
}
