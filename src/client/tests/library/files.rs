//! The levels in the player's library: adding, copying and deleting them.

use std::{fs, io};

use crate::client::{
    storage::{Backend, Folder, SharedStore},
    tests::harness::*,
};

#[test]
fn a_level_that_is_opened_dropped_or_linked_is_kept_once() {
    let mut player = Player::on(corridor());
    player.drop_file("test.toml", &format!("# again\n{}", corridor().to_toml()));
    player.open_level_link(&corridor_named("Other"));
    player.open_level_link(&built_in::named("zen"));
    assert_eq!(
        player.relaunch().library(),
        [corridor_named("Other"), corridor()]
    );
}

#[test]
fn a_file_that_is_saved_again_and_again_leaves_one_copy() {
    let mut player = Player::at_welcome();
    for par in 1..=3 {
        let mut file = dropped_file("a.toml", &corridor_with_par(par).to_toml());
        file.path = Some("a.toml".into());
        player.open(file);
    }
    assert_eq!(player.library(), [corridor_with_par(3)]);
}

#[test]
fn several_files_at_once_all_open() {
    let mut player = Player::at_welcome();
    for name in ["Ash", "Birch"] {
        let file = dropped_file("a.toml", &corridor_named(name).to_toml());
        player.world().write_message(file);
    }
    player
        .wait(60)
        .assert_page("OwnLevels")
        .assert_has_text("Ash")
        .assert_has_text("Birch");
}

#[test]
fn a_name_that_windows_reserves_gets_another_file() {
    let player = Player::on(corridor_named("Con"));
    assert!(player.path("levels/_Con.toml").exists());
    assert_eq!(player.library(), [corridor_named("Con")]);
}

#[test]
fn broken_files_are_listed_with_their_causes() {
    let mut player = Player::at_welcome();
    player.put_in_library("typo.toml", "sped = 1");
    player.put_in_library("huge.toml", &" ".repeat(2 << 20));
    fs::create_dir(player.path("levels/folder.toml")).unwrap();

    player
        .click("My levels")
        .assert_shows("typo.toml: line 1, column 1: unknown key")
        .assert_shows("huge.toml: too large")
        .assert_shows("this is a folder");
}

#[test]
fn a_level_is_duplicated_deleted_and_brought_back_as_it_was() {
    let written = format!("# mine\n{}", corridor().to_toml());
    let both = [corridor(), corridor_named("test 2")];
    let mut player = Player::at_welcome();
    player.put_in_library("a.toml", &written).click("My levels");

    assert_eq!(player.click("Duplicate").library(), both);
    assert!(player.click("Delete").click("Delete").library().is_empty());
    assert_eq!(player.click("Undo").click("Undo").library(), both);
    assert_eq!(
        fs::read_to_string(player.path("levels/a.toml")).unwrap(),
        written
    );
}

/// A data folder from which nothing can be removed.
struct Unremovable(Folder);

impl Backend for Unremovable {
    fn read(&self, key: &str) -> io::Result<Option<String>> {
        self.0.read(key)
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        self.0.write(key, text)
    }

    fn remove(&self, _: &str) -> io::Result<()> {
        Err(io::ErrorKind::PermissionDenied.into())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.0.list(folder)
    }
}

#[test]
fn a_delete_that_fails_says_so_every_time_and_offers_no_undo() {
    let mut player = Player::at_welcome();
    let folder = Folder::open(Some(player.folder.path().to_owned()));
    player
        .world()
        .insert_resource(SharedStore::new(Unremovable(folder)));
    player
        .put_in_library("a.toml", &corridor().to_toml())
        .click("My levels");

    for _ in 0..2 {
        player
            .click("Delete")
            .assert_does_not_show("Deleted")
            .assert_does_not_show("Undo")
            .assert_shows("Couldn’t delete test");
        // Long enough for the notice to go.
        player.frame(20_000);
    }
}

#[test]
fn levels_of_one_name_are_told_apart_by_their_files() {
    let mut player = Player::at_welcome();
    player.put_in_library("first.toml", &corridor().to_toml());
    player.put_in_library("second.toml", &corridor_with_par(9).to_toml());
    player.put_in_library("third.toml", &lane().to_toml());

    player
        .click("My levels")
        .assert_shows("first.toml")
        .assert_shows("second.toml");
    player.assert_does_not_show("third.toml");
}

#[test]
fn two_quick_enters_on_delete_remove_one_level() {
    let mut player = Player::at_welcome();
    for name in ["a", "b", "c"] {
        player.put_in_library(&format!("{name}.toml"), &corridor_named(name).to_toml());
    }
    player.click("My levels").choose("Delete · a");
    assert_eq!(player.wait(200).press(Enter).library().len(), 2);
}
