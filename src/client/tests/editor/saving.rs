//! Drafts, and saving them as levels.

use crate::client::tests::harness::*;

/// For each stored draft, which of these cells are walls.
fn walls_of_drafts(player: &Player, cells: [(u16, u16); 3]) -> Vec<[bool; 3]> {
    let drafts = player.on_disk().drafts();
    drafts
        .iter()
        .map(|draft| cells.map(|(x, y)| draft.sketch.at(Cell::new(x, y)) == WALL))
        .collect()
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

#[test]
fn two_windows_on_one_draft_each_keep_their_version() {
    let marks = [(2, 2), (4, 2), (6, 2)];
    let mut first = Player::in_editor();
    first.draw(&[marks[0]]).close();
    let mut second = first.relaunch();
    second
        .click("Own levels")
        .click("Continue")
        .wait(400)
        .draw(&[marks[1]])
        .close();
    assert!(
        first
            .draw(&[marks[2]])
            .close()
            .shows("Both versions are kept")
    );
    assert_eq!(
        walls_of_drafts(&first, marks),
        [[true, false, true], [true, true, false]]
    );

    // From here on each has a draft of its own.
    second.draw(&[(8, 2)]).close();
    first.draw(&[(10, 2)]).click("Save");
    assert_eq!(walls_of_drafts(&first, marks), [[true, true, false]]);
}

#[test]
fn saving_a_draft_leaves_what_another_window_drew_on_it() {
    let marks = [(2, 2), (4, 2), (6, 2)];
    let mut first = Player::in_editor();
    first.draw(&[marks[0]]).close();
    first
        .relaunch()
        .click("Own levels")
        .click("Continue")
        .wait(400)
        .draw(&[marks[1]])
        .close();
    first.world().write_message(WindowFocused {
        window: Entity::PLACEHOLDER,
        focused: true,
    });
    assert_eq!(first.click("Save").library().len(), 1);
    assert_eq!(walls_of_drafts(&first, marks), [[true, true, false]]);
}

#[test]
fn every_save_that_fails_says_so() {
    let mut player = Player::in_editor();
    player.set_disk_broken(true).draw(&[(2, 2)]);
    assert!(player.click("Save").shows("is not saved"));
    for _ in 0..70 {
        player.frame(200);
    }
    assert!(!player.shows("is not saved"));
    assert!(
        player
            .click("Make a level")
            .click("Save")
            .shows("is not saved")
    );
    assert_eq!(
        player
            .set_disk_broken(false)
            .close()
            .relaunch()
            .library()
            .len(),
        2
    );
}

#[test]
fn edit_continues_the_draft_that_a_level_has() {
    let mut player = Player::at_welcome();
    player
        .put_in_library("a.toml", &corridor().to_toml())
        .click("Own levels")
        .click("Edit")
        .wait(400)
        .draw(&[(5, 2)]);
    let drawn = player.draft().clone();
    let mut again = player.close().relaunch();
    assert_eq!(*again.click("Own levels").click("Edit").draft(), drawn);
    again.wait(400).draw(&[(4, 2)]).click("Back");
    assert_eq!(
        again
            .world()
            .resource::<SharedStore>()
            .lock()
            .drafts()
            .len(),
        1
    );
}
