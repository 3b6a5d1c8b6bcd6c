//! What a screen reader is told, and what it can do.

use bevy::a11y::AccessibilityNode;

use crate::client::tests::harness::*;

#[test]
fn a_screen_reader_can_press_a_button() {
    let mut player = Player::at_welcome();
    let play = player.focus_on("Play").focused_entity();
    player
        .ask_as_screen_reader(play, accesskit::Action::Click)
        .frame(0)
        .assert_page("Waiting");
}

#[test]
fn a_notice_is_both_the_name_that_windows_reads_and_the_value_that_macos_reads() {
    let mut player = Player::at_welcome();
    let world = player.press(MUTE).frame(0).world();

    let mut nodes = world.query::<&AccessibilityNode>();
    let live_node = nodes
        .iter(world)
        .find(|node| node.live().is_some())
        .unwrap();
    assert_eq!(live_node.label(), Some("Sound off"));
    assert_eq!(live_node.value(), Some("Sound off"));
}

/// The page lets Tab leave the game when it believes that no control comes after the focused one.
#[test]
fn the_page_learns_of_controls_that_appear_while_the_focus_stays() {
    let controls_after_focus = |player: &Player| {
        for request in player.requests.iter().rev() {
            if let Request::Focus { after, .. } = request {
                return *after;
            }
        }
        panic!("nothing has the focus");
    };

    let mut player = Player::on(corridor());
    player.press(RIGHT).wait_for_result().focus_on("More");
    assert_eq!(controls_after_focus(&player), 0);

    player.choose("More").frame(0);
    assert!(controls_after_focus(&player) > 0);
}

#[test]
fn stars_crowns_and_medals_are_read_out() {
    let mut player = Player::at_welcome();
    player
        .use_usual_seeds()
        .play_to_the_end(Campaign::Mazes.maze(2).level());
    assert!(
        player
            .announcement()
            .ends_with("3 of 3 stars · The crown is yours!")
    );

    player.play_todays_challenge(12);
    assert!(player.announcement().ends_with("Bronze medal"));
    player.go_home().click("Daily").settle();
    assert_eq!(player.announcement(), "Today’s best · Bronze medal");
    let world = player.world();
    let mut nodes = world.query::<&AccessibilityNode>();
    assert!(
        nodes
            .iter(world)
            .any(|node| node.label() == Some("Bronze medal"))
    );

    let scores = json!({"format": 1, "feats": {"twist-stones": 700}});
    let mut player = Player::with_files(&[("scores.json", &scores.to_string())]);
    player.click("Twists").focus_on("Stones");
    assert!(
        player.focused().contains("Gold medal"),
        "{}",
        player.focused()
    );
}
