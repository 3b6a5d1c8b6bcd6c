//! The levels in the player's library: adding, copying and deleting them.

use std::io;

use crate::client::tests::harness::*;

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
fn a_name_that_windows_reserves_gets_another_file() {
    let con = Level {
        name: "Con".into(),
        ..corridor()
    };
    let player = Player::on(con.clone());
    assert!(player.path("levels/_Con.toml").exists());
    assert_eq!(player.library(), [con]);
}

#[test]
fn a_level_that_is_opened_dropped_or_linked_is_kept_once() {
    let mut player = Player::on(corridor());
    player.drop_file(
        "test.toml",
        &format!("# again\n{}", corridor().to_toml()),
        false,
    );
    player.drop_file("link.toml", &named("Other").to_toml(), true);
    player.drop_file("link.toml", &built_in::named("zen").to_toml(), true);
    assert_eq!(player.relaunch().library(), [named("Other"), corridor()]);
}

#[test]
fn a_file_that_is_saved_again_and_again_leaves_one_copy() {
    let mut player = Player::at_welcome();
    for par in 1..4 {
        let text = Ok(Level {
            par: Some(par),
            ..corridor()
        }
        .to_toml());
        player.world().write_message(FileOpened {
            name: "a.toml".into(),
            text,
            path: Some("a.toml".into()),
            is_link: false,
        });
        player.wait(60);
    }
    assert_eq!(
        player.library(),
        [Level {
            par: Some(3),
            ..corridor()
        }]
    );
}

#[test]
fn several_files_at_once_all_open() {
    let mut player = Player::at_welcome();
    for name in ["Ash", "Birch"] {
        let text = Ok(named(name).to_toml());
        player.world().write_message(FileOpened {
            name: "a.toml".into(),
            text,
            path: None,
            is_link: false,
        });
    }
    assert!(
        player.wait(60).page() == "OwnLevels" && player.has_text("Ash") && player.has_text("Birch")
    );
}

#[test]
fn a_level_is_duplicated_deleted_and_brought_back_as_it_was() {
    let written = format!("# mine\n{}", corridor().to_toml());
    let mut player = Player::at_welcome();
    player
        .put_in_library("a.toml", &written)
        .click("Own levels")
        .click("Duplicate");
    assert_eq!(player.library(), [corridor(), named("test 2")]);
    assert!(player.click("Delete").click("Delete").library().is_empty());
    assert_eq!(
        player.click("Undo").click("Undo").library(),
        [corridor(), named("test 2")]
    );
    assert_eq!(
        fs::read_to_string(player.path("levels/a.toml")).unwrap(),
        written
    );
}

#[test]
fn broken_files_are_listed_with_their_causes() {
    let mut player = Player::at_welcome();
    fs::create_dir_all(
        player
            .put_in_library("typo.toml", "sped = 1")
            .path("levels/folder.toml"),
    )
    .unwrap();
    player
        .put_in_library("huge.toml", &" ".repeat(2 << 20))
        .click("Own levels");
    for cause in [
        "typo.toml: line 1, column 1: unknown key",
        "this is a folder",
        "huge.toml: too large",
    ] {
        assert!(player.shows(cause), "{cause}");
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
        .click("Own levels");
    for _ in 0..2 {
        assert!(!player.click("Delete").shows("Deleted") && !player.shows("Undo"));
        assert!(player.shows("test could not be deleted"));
        player.frame(20_000);
    }
}
