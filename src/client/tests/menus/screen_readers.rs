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
