//! Getting from one screen to another.

use crate::client::tests::harness::*;

const MENUS: [(&str, &str); 10] = [
    ("Awards", "Awards"),
    ("Modes", "Modes"),
    ("Campaign", "Campaign"),
    ("Daily", "Daily"),
    ("Versus", "Versus"),
    ("Custom", "Custom"),
    ("Own levels", "OwnLevels"),
    ("Scores", "Scores"),
    ("Settings", "Settings"),
    ("How to play", "Help"),
];

#[test]
fn a_mouse_that_rests_where_the_window_opens_takes_the_focus_only_when_it_moves() {
    let mut player = Player::at_welcome();
    let quit = player.place_of("Quit");
    assert_eq!(
        player.move_mouse(quit).frame(0).frame(0).focused(),
        "Play, Arcade, button"
    );
    assert_eq!(
        player
            .move_mouse(quit + Vec2::X)
            .frame(0)
            .frame(0)
            .focused(),
        "Quit, button"
    );
}

#[test]
fn going_back_restores_the_focus_and_going_in_starts_at_the_top() {
    let mut player = Player::at_welcome();
    assert_eq!(
        player
            .click("Settings")
            .click("Keys")
            .click("Back")
            .focused(),
        "Keys, button"
    );
    assert_eq!(player.keys(&[Escape]).focused(), "Settings, button");
    assert_eq!(player.keys(&[Enter]).focused(), "Language, English, button");
}

#[test]
fn keys_typed_ahead_of_a_new_screen_all_count() {
    let mut player = Player::at_welcome();
    player
        .keys(&[DOWN, LEFT, Enter, DOWN, DOWN, DOWN, Enter, LEFT])
        .frame(0);
    assert_eq!(
        (player.view().board().width, player.snake().heading()),
        (17, Heading::Left)
    );
}

#[test]
fn play_is_one_key_away() {
    let mut player = Player::at_welcome();
    assert_eq!(
        (player.keys(&[Enter]).page(), player.head()),
        ("Waiting", [5, 8])
    );
}

#[test]
fn every_menu_opens_and_closes_by_mouse_and_by_keyboard() {
    let mut player = Player::at_welcome();
    for (label, page) in MENUS {
        assert_eq!(player.click(label).page(), page);
        assert_eq!(player.keys(&[Escape]).page(), "Welcome");
    }
    assert_eq!(player.click("Settings").click("Back").page(), "Welcome");
    assert_eq!(
        player
            .keys(&[UP, UP, LEFT, LEFT, Enter, DOWN, DOWN, DOWN, Enter])
            .frame(0)
            .view()
            .board()
            .width,
        17
    );
}

#[test]
fn a_click_lands_even_if_the_mouse_arrives_in_the_same_frame() {
    assert_eq!(
        Player::at_welcome().click("Modes").click("Zen").page(),
        "Waiting"
    );
}

#[test]
fn after_random_keys_there_is_always_one_screen_and_esc_leads_back_to_the_start() {
    let (mut player, mut dice) = (
        Player::at_welcome(),
        Dice::new(1, crate::game::Stream::Pilot, 0),
    );
    let keys = [
        UP,
        DOWN,
        DOWN,
        LEFT,
        RIGHT,
        Enter,
        Enter,
        Escape,
        Space,
        KeyCode::KeyR,
        KeyCode::F1,
        KeyCode::Tab,
    ];
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..1000 {
        let page = player
            .keys(&[0; 2].map(|_| keys[dice.below(keys.len())]))
            .frame(200)
            .page();
        seen.insert(page);
        let world = player.world();
        assert_eq!(
            world
                .query::<&crate::client::board_area::BoardArea>()
                .iter(world)
                .count(),
            1,
            "{page}"
        );
        let has_card = world.query::<&Page>().iter(world).count();
        let focus = world.resource::<bevy::input_focus::InputFocus>().get();
        assert_eq!(
            usize::from(
                focus.is_some_and(|focus| world.get::<crate::client::ui::Control>(focus).is_some())
            ),
            has_card,
            "{page}"
        );
    }
    assert!(seen.len() >= 12, "{seen:?}");
    assert!((0..8).any(|_| player.wait(600).keys(&[Escape]).page() == "Welcome"));
    assert!(
        !player
            .requests
            .iter()
            .any(|request| matches!(request, Request::PrintProblem(_)))
    );
}

#[test]
fn a_new_players_first_key_leads_straight_to_food() {
    let mut player = Player::at_welcome();
    assert!(player.keys(&[Enter]).shows("Arcade"));
    assert_eq!(player.keys(&[RIGHT]).wait(1100).snake().score().points, 14);
}
