//! The editor's Rules page sets everything but the map, and loses nothing that was drawn or set.

use crate::{client::tests::harness::*, game::Tail};

/// A player on the Rules page, whose draft has a wall near its right edge.
fn on_rules_page() -> Player {
    let mut player = Player::in_editor();
    player
        .draw(&[(12, 2), (13, 4)])
        .click("Rules")
        .wait_out_double_click();
    player
}

#[test]
fn every_key_of_the_format_can_be_set() {
    let mut player = Player::in_editor();
    player
        .click("Rules")
        .fill_in("Name", "Pam's \"maze\"")
        .fill_in("Author", "mm")
        .fill_in("Width", "20");
    player.focus_on("Height").press(RIGHT);
    player.focus_on("Apples").press(RIGHT);
    for switch in ["Fixed speed", "Timed bonus", "Peaceful", "Solid tail"] {
        player.choose(switch);
    }
    player
        .fill_in("Step time (ms)", "90")
        .fill_in("Per apple", "7")
        .fill_in("Par (steps)", "55");
    player.choose("Twists").click("Stones").press(Escape);

    let draft = player.draft();
    assert_eq!(draft.name, "Pam's \"maze\"");
    assert_eq!(draft.author.as_deref(), Some("mm"));
    assert_eq!(draft.par, Some(55));
    assert_eq!((draft.width, draft.height()), (20, 16));
    assert_eq!(draft.rules.food, 2);
    assert_eq!(
        draft.rules.pace,
        Pace::Fixed {
            step_ms: 90,
            points: 7
        }
    );
    assert_eq!(draft.rules.tail, Tail::Solid);
    assert!(draft.rules.bonus);
    assert!(draft.rules.peaceful);
    assert_eq!(draft.rules.twists, twists("stones"));
}

#[test]
fn a_cut_map_comes_back_by_the_undo_button() {
    let mut player = on_rules_page();
    let whole = player.draft().clone();
    let cut = player.fill_in("Width", "8").draft().clone();

    assert_eq!(*player.click("Undo").draft(), whole);
    assert_eq!(*player.click("Redo").draft(), cut);
}

#[test]
fn a_map_that_shrinks_and_grows_again_is_whole() {
    let mut player = on_rules_page();
    let whole = player.draft().clone();
    player.fill_in("Height", "4").fill_in("Width", "4");

    player
        .assert_focus_on("Width")
        .keys(&[RIGHT; 11])
        .wait_out_double_click();
    player.fill_in("Height", "15");
    assert_eq!(*player.draft(), whole);
}

/// Flips the Fixed speed switch, and returns the draft's new pace.
fn switch_pace(player: &mut Player) -> Pace {
    player.click("Fixed speed").draft().rules.pace
}

#[test]
fn fixed_speed_keeps_the_speed_both_ways() {
    let mut player = on_rules_page();
    // Tall enough for the page not to scroll.
    player.resize(900, 890).fill_in("Speed", "3");
    assert_eq!(switch_pace(&mut player).step_ms(), 260);
    assert_eq!(switch_pace(&mut player), Pace::Adjustable(Speed(3)));

    player
        .click("Fixed speed")
        .fill_in("Step time (ms)", "105")
        .fill_in("Per apple", "7");
    assert_eq!(switch_pace(&mut player), Pace::Adjustable(Speed(8)));
    assert_eq!(
        switch_pace(&mut player),
        Pace::Fixed {
            step_ms: 105,
            points: 7
        }
    );
}

#[test]
fn the_autopilot_suggests_a_par_over_several_frames() {
    let mut player = Player::in_editor();
    player
        .click("Rules")
        .choose("Let the autopilot suggest a par")
        .assert_shows("is playing");
    assert_eq!(player.draft().par, None);

    player
        .until(|player| player.shows("won 5 of 5"))
        .settle()
        .assert_does_not_show("is playing");
    let par = player.draft().par.unwrap();
    assert!((60..200).contains(&par), "{par}");
}
