//! Getting from one screen to another.

use std::collections::BTreeSet;

use bevy::input_focus::InputFocus;

use crate::{
    client::{
        board_area::BoardArea,
        tests::harness::*,
        ui::{Control, Page},
    },
    game::{Dice, Stream},
};

/// The label of each menu on the welcome screen, and the name of its page.
const MENUS: [(&str, &str); 10] = [
    ("Awards", "Awards"),
    ("Modes", "Modes"),
    ("Campaign", "Campaign"),
    ("Daily", "Daily"),
    ("Versus", "Versus"),
    ("Custom", "Custom"),
    ("My levels", "OwnLevels"),
    ("Scores", "Scores"),
    ("Settings", "Settings"),
    ("How to play", "Help"),
];

#[test]
fn play_is_one_key_away() {
    let mut player = Player::at_welcome();
    player
        .assert_focus_on("Play")
        .press(Enter)
        .assert_page("Waiting");
    assert_eq!(player.head(), [5, 8]);
}

#[test]
fn a_new_players_first_key_leads_straight_to_food() {
    let mut player = Player::at_welcome();
    player.choose("Play").assert_shows("Arcade");
    assert_eq!(player.press(RIGHT).wait(1100).points(), 14);
}

#[test]
fn every_menu_opens_and_closes_by_mouse() {
    let mut player = Player::at_welcome();
    for (label, page) in MENUS {
        player.click(label).assert_page(page);
        player.click("Back").assert_page("Welcome");
    }
}

#[test]
fn every_menu_opens_and_closes_by_keyboard() {
    let mut player = Player::at_welcome();
    for (label, page) in MENUS {
        player.choose(label).assert_page(page);
        player.press(Escape).assert_page("Welcome");
    }
}

#[test]
fn a_click_lands_even_if_the_mouse_arrives_in_the_same_frame() {
    Player::at_welcome()
        .click("Modes")
        .click("Zen")
        .assert_page("Waiting");
}

#[test]
fn a_mouse_that_rests_where_the_window_opens_takes_the_focus_only_when_it_moves() {
    let mut player = Player::at_welcome();
    let quit = player.place_of("Quit");
    player.move_mouse(quit).settle();
    assert_eq!(player.focused(), "Play, Arcade, button");

    player.move_mouse(quit + Vec2::X).settle();
    assert_eq!(player.focused(), "Quit, button");
}

#[test]
fn going_back_restores_the_focus_and_going_in_starts_at_the_top() {
    let mut player = Player::at_welcome();
    player.click("Settings").click("Key bindings").click("Back");
    assert_eq!(player.focused(), "Key bindings, button");
    assert_eq!(player.press(Escape).focused(), "Settings, button");
    assert_eq!(player.press(Enter).focused(), "Language, English, button");
}

#[test]
fn the_arrows_move_the_focus_to_the_nearest_control() {
    let mut player = Player::at_welcome();
    player.focus_on("Settings");
    player.press(UP).assert_focus_on("Versus");
    player.press(UP).assert_focus_on("Twists");
    player.press(LEFT).assert_focus_on("Modes");
    player.press(LEFT).assert_focus_on("Modes");
}

/// The keys from the welcome screen to the Pocket mode, each with the control that it focuses.
const WAY_TO_POCKET: [(KeyCode, &str); 6] = [
    (DOWN, "Twists"),
    (LEFT, "Modes"),
    (Enter, "Arcade"),
    (DOWN, "Classic"),
    (DOWN, "Steady"),
    (DOWN, "Pocket"),
];

#[test]
fn keys_typed_ahead_of_a_new_screen_all_count() {
    let mut slow = Player::at_welcome();
    for (key, label) in WAY_TO_POCKET {
        slow.press(key).assert_focus_on(label);
    }

    // The same keys within one frame, and two more that start the game and steer.
    let mut quick = Player::at_welcome();
    for (key, _) in WAY_TO_POCKET {
        quick.send(key_press(key));
    }
    quick.keys(&[Enter, LEFT]).frame(0);
    assert_eq!(quick.run().level, built_in::named("pocket"));
    assert_eq!(quick.snake().heading(), Heading::Left);
}

/// There is one place for the board, and a control has the focus exactly if there is a card.
fn assert_one_screen(player: &mut Player) {
    let page = player.page();
    assert_eq!(player.entities_with::<BoardArea>().len(), 1, "{page}");

    let has_focused_control = match player.world().resource::<InputFocus>().get() {
        Some(entity) => player.world().get::<Control>(entity).is_some(),
        None => false,
    };
    let cards = player.entities_with::<Page>().len();
    assert_eq!(cards, usize::from(has_focused_control), "{page}");
}

#[test]
fn after_random_keys_there_is_always_one_screen_and_esc_leads_back_to_the_start() {
    // Those that lead further in come twice as often.
    let keys = [
        UP,
        DOWN,
        DOWN,
        LEFT,
        RIGHT,
        Enter,
        Enter,
        Escape,
        PAUSE,
        RESTART,
        KeyCode::F1,
        Tab,
    ];
    let mut dice = Dice::new(1, Stream::Pilot, 0);
    let mut random_key = || keys[dice.below(keys.len())];

    let mut player = Player::at_welcome();
    let mut pages_seen = BTreeSet::new();
    for _ in 0..1000 {
        player.keys(&[random_key(), random_key()]).frame(200);
        assert_one_screen(&mut player);
        pages_seen.insert(player.page());
    }
    assert!(pages_seen.len() >= 12, "{pages_seen:?}");

    player.go_home();
    assert!(!player.has_printed_a_problem());
}
