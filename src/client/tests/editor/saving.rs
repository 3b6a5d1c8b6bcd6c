//! Drafts, and saving them as levels.

use std::fs;

use crate::client::tests::harness::*;

#[test]
fn drafts_survive_a_kill_flaws_and_all_and_do_not_replace_each_other() {
    let mut player = Player::in_editor();
    let head = (4, 7);
    player.click("Erase").draw(&[head]).click("Back");
    // A draft that is open is saved after two seconds.
    player
        .click("Make a level")
        .wait_out_double_click()
        .draw(&[(3, 3)])
        .wait(2100);

    let mut again = player.relaunch();
    again.click("My levels").assert_has_text("My level 2");
    again
        .choose("Continue · My level")
        .assert_shows("needs a snake");
    assert_eq!(again.draft_row(7), "#.............#");
}

/// A player who has opened the library's file `a.toml`, with this text, and drawn a wall on it.
fn after_changing_file(text: &str) -> Player {
    let mut player = Player::at_welcome();
    player
        .put_in_library("a.toml", text)
        .edit_level()
        .draw(&[(5, 2)]);
    player
}

#[test]
fn edit_continues_the_draft_that_a_level_has() {
    let mut player = after_changing_file(&corridor().to_toml());
    let mut again = player.close().relaunch();
    assert_eq!(again.edit_level().draft(), player.draft());

    again.draw(&[(4, 2)]).click("Back");
    assert_eq!(again.store().lock().drafts().len(), 1);
}

#[test]
fn a_hand_written_file_is_replaced_only_after_a_question() {
    let written = format!("# mine\n{}", corridor().to_toml());
    let text_of_file = |player: &Player| fs::read_to_string(player.path("levels/a.toml")).unwrap();

    let mut keeper = after_changing_file(&written);
    keeper
        .click("Save")
        .assert_page("Overwrite")
        .click("Keep both");
    assert_eq!(keeper.library().len(), 2);
    assert_eq!(text_of_file(&keeper), written);

    let mut replacer = after_changing_file(&written);
    replacer
        .click("Save")
        .assert_page("Overwrite")
        .click("Replace");
    assert_eq!(replacer.library().len(), 1);
    assert_ne!(text_of_file(&replacer), written);
}

#[test]
fn the_editors_own_file_is_replaced_unasked_unless_it_has_changed_meanwhile() {
    let mut player = after_changing_file(&corridor().to_toml());
    player.click("Save").assert_page("OwnLevels");
    assert_eq!(player.library().len(), 1);

    player
        .click("Edit")
        .put_in_library("a.toml", &corridor_with_par(9).to_toml());
    player.click("Save").assert_page("Overwrite");
}

/// The top left corner of each stored draft, in which the tests below draw.
fn corners_of_drafts(player: &Player) -> Vec<String> {
    let mut corners = Vec::new();
    for draft in player.on_disk().drafts() {
        corners.push((0..8).map(|x| draft.sketch.at(Cell::new(x, 2))).collect());
    }
    corners
}

/// Two windows on one draft. The first drew at (2, 2), and the second then added (4, 2).
fn two_windows_on_one_draft() -> (Player, Player) {
    // Closing makes a window save. The tests then go on using it.
    let mut first = Player::in_editor();
    first.draw(&[(2, 2)]).close();
    let mut second = first.relaunch();
    second.continue_draft().draw(&[(4, 2)]).close();
    (first, second)
}

#[test]
fn two_windows_on_one_draft_each_keep_their_version() {
    let (mut first, mut second) = two_windows_on_one_draft();
    first
        .draw(&[(6, 2)])
        .close()
        .assert_shows("Both versions are in");
    assert_eq!(corners_of_drafts(&first), ["#.#...#.", "#.#.#..."]);

    // From here on each has a draft of its own.
    second.draw(&[(8, 2)]).close();
    first.draw(&[(10, 2)]).click("Save");
    assert_eq!(corners_of_drafts(&first), ["#.#.#..."]);
}

#[test]
fn saving_a_draft_leaves_what_another_window_drew_on_it() {
    let (mut first, _) = two_windows_on_one_draft();
    first.set_window_focused(true).click("Save");
    assert_eq!(first.library().len(), 1);
    assert_eq!(corners_of_drafts(&first), ["#.#.#..."]);
}

#[test]
fn every_save_that_fails_says_so() {
    let mut player = Player::in_editor();
    player
        .set_disk_broken(true)
        .draw(&[(2, 2)])
        .click("Save")
        .assert_shows("will be lost");
    player
        .wait_roughly(14_000)
        .assert_does_not_show("will be lost");
    player
        .click("Make a level")
        .click("Save")
        .assert_shows("will be lost");

    // Both are written once they can be.
    let again = player.set_disk_broken(false).close().relaunch();
    assert_eq!(again.library().len(), 2);
}

#[test]
fn a_level_that_is_renamed_on_a_broken_disk_keeps_its_scores() {
    let mut player = Player::after_corridor();
    player.go_home().set_disk_broken(true).edit_level();
    player.fill_in("Name", "Hall").choose("Save");
    player.assert_shows("Best: 20");

    player.set_disk_broken(false).close();
    assert_eq!(player.scores_on(&corridor_named("Hall")), [20]);
}

#[test]
fn the_draft_of_a_deleted_level_is_no_draft_of_a_new_level_with_that_file_name() {
    let mut player = Player::at_welcome();
    player.put_in_library("my-level.toml", &corridor_named("Pond").to_toml());
    player.edit_level().draw(&[(5, 2)]).click("Back");
    player
        .focus_on("Edit · Pond")
        .keys(&[RIGHT, RIGHT, RIGHT, Enter]);
    assert!(player.wait(500).library().is_empty());

    player.choose("Make a level").choose("Save");
    assert_eq!(player.choose("Edit · My level").draft().name, "My level");
    player
        .choose("Back")
        .choose("Continue · Pond")
        .choose("Save");
    assert_eq!(player.assert_page("OwnLevels").library().len(), 2);
}

#[test]
fn edit_opens_no_draft_of_a_file_that_another_level_has_replaced() {
    let mut player = after_changing_file(&corridor().to_toml());
    player.close().put_in_library("a.toml", &lane().to_toml());
    assert_eq!(player.relaunch().edit_level().draft().name, "lane");
}
