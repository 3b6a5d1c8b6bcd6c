//! What a screen reader is told, and what it can do.

use crate::client::tests::harness::*;

#[test]
fn a_notice_is_both_the_name_that_windows_reads_and_the_value_that_macos_reads() {
    let mut player = Player::at_welcome();
    let world = player.keys(&[KeyCode::KeyM]).frame(0).world();
    let mut nodes = world.query::<&AccessibilityNode>();
    let live = nodes
        .iter(world)
        .find(|node| node.live().is_some())
        .unwrap();
    assert_eq!(
        (live.label(), live.value()),
        (Some("Sound off"), Some("Sound off"))
    );
}

#[test]
fn a_screen_reader_can_press_a_button() {
    let mut player = Player::at_welcome();
    let target_node = accesskit::NodeId(
        player
            .world()
            .resource::<InputFocus>()
            .get()
            .unwrap()
            .to_bits(),
    );
    let request = accesskit::ActionRequest {
        action: accesskit::Action::Click,
        target_tree: accesskit::TreeId::ROOT,
        target_node,
        data: None,
    };
    player.world().write_message(ActionRequest(request));
    assert_eq!(player.frame(0).page(), "Waiting");
}
