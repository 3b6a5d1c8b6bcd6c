//! Levels that are kept, and sent to others.

use std::{fs, io};

use super::{features::corridor, *};
use crate::{
    client::{platform::FileOpened, settings::Settings, storage::Backend},
    game::tests::level,
    replay::Link,
    versus,
};

impl Player {
    pub(super) fn put_in_library(&mut self, name: &str, text: &str) -> &mut Self {
        fs::create_dir_all(self.path("levels")).unwrap();
        fs::write(self.path("levels").join(name), text).unwrap();
        self
    }

    pub(super) fn library(&self) -> Vec<Level> {
        let files = self.app.world().resource::<SharedStore>().lock().levels();
        files
            .into_iter()
            .filter_map(|file| file.level.ok())
            .collect()
    }

    /// The middle of the topmost text that reads `label`.
    fn place_of_first(&mut self, label: &str) -> Vec2 {
        let world = self.frame(0).world();
        let mut texts = world.query::<(&Text, &UiGlobalTransform)>();
        let places = texts
            .iter(world)
            .filter(|(text, _)| text.0 == label)
            .map(|(_, place)| place.translation);
        places.min_by(|a, b| a.y.total_cmp(&b.y)).unwrap()
    }

    fn copied(&self) -> String {
        let mut links = self.requests.iter().rev();
        links
            .find_map(|request| {
                if let Request::CopyLink { fragment } = request {
                    Some(fragment.clone())
                } else {
                    None
                }
            })
            .unwrap()
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.world()
            .write_message(FileOpened::pasted(text).unwrap());
        self.wait(60)
    }
}

pub(super) fn named(name: &str) -> Level {
    Level {
        name: name.to_owned(),
        ..corridor()
    }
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
fn a_level_with_several_starts_is_an_arena_and_seats_only_so_many() {
    let mut player = Player::at_welcome();
    let easy = Some(versus::Player::Rival(crate::pilot::Skill::Easy));
    player.world().resource_mut::<Settings>().lineup =
        versus::Lineup([Some(versus::Player::Arrows), easy, easy, None]);
    player
        .put_in_library("two.toml", &level("", ">.... ..... ....<").to_toml())
        .click("Versus");
    assert!(!player.shows("No start here"));
    assert!(player.keys(&[DOWN, LEFT]).has_text("test") && player.shows("No start here"));
    assert_eq!(
        player
            .close()
            .relaunch()
            .click("Versus")
            .click("Play")
            .view()
            .snakes()
            .len(),
        2
    );
}

#[test]
fn a_code_takes_a_level_and_its_winning_run_to_another_player() {
    let won = Level {
        author: Some("Mei".into()),
        ..level("goal = 2", "######## #o>**.## #*.....# ########")
    };
    let mut author = Player::on(won.clone());
    author
        .keys(&[RIGHT])
        .wait(1200)
        .keys(&[Escape])
        .click("Own levels")
        .click("Share");
    let alone = author.click("Copy code").copied();
    let with_run = author.click("Copy with my winning run").copied();

    let mut friend = Player::at_welcome();
    assert_eq!(
        friend
            .paste(&format!(
                "try this! https://example.org/?lang=en#{alone}, it is hard"
            ))
            .page(),
        "Waiting"
    );
    assert_eq!(friend.library(), std::slice::from_ref(&won));

    let mut rival = Player::at_welcome();
    assert!(
        rival.paste(&format!("snake#{with_run}\n")).shows("by Mei") && rival.shows("This run wins")
    );
    assert!(
        rival
            .click("Race")
            .keys(&[RIGHT])
            .wait(1200)
            .shows("A tie with the ghost")
    );
    assert_eq!(rival.library(), [won]);
}

#[test]
fn what_is_pasted_is_refused_with_its_cause() {
    let (whole, huge) = (
        Link::Level.pack(&corridor().to_toml()),
        Link::Level.pack(&" ".repeat(2 << 20)),
    );
    for (text, cause) in [
        ("hello", "holds no link"),
        (&format!("#{}", &whole[..30]), "damaged"),
        (&format!("#{huge}"), "too large"),
    ] {
        assert!(
            FileOpened::pasted(text)
                .unwrap_err()
                .to_string()
                .contains(cause),
            "{cause}"
        );
    }
}

#[test]
fn a_double_click_on_delete_removes_one_level_even_among_namesakes() {
    for is_slow in [false, true] {
        let mut player = Player::at_welcome();
        for par in 1..=9 {
            player.put_in_library(
                &format!("{par}.toml"),
                &Level {
                    par: Some(par),
                    ..corridor()
                }
                .to_toml(),
            );
        }
        let delete = player
            .click("Own levels")
            .wait(400)
            .place_of_first("Delete");
        player
            .move_mouse(delete)
            .mouse(ButtonState::Pressed)
            .frame(0)
            .mouse(ButtonState::Released)
            .frame(0);
        // On a slow device, the second click waits for the frame in which the first one acts.
        player
            .mouse(ButtonState::Pressed)
            .frame(if is_slow { 500 } else { 20 });
        player.mouse(ButtonState::Released).frame(0);
        assert_eq!(player.library().len(), 8);
        assert_eq!(player.wait(400).click_at(delete).library().len(), 7);
    }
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
        .click("Own levels");
    for _ in 0..2 {
        assert!(!player.click("Delete").shows("Deleted") && !player.shows("Undo"));
        assert!(player.shows("test could not be deleted"));
        player.frame(20_000);
    }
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
