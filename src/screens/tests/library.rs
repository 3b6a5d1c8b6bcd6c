//! Levels that are kept, and sent to others.

use std::fs;

use super::{features::corridor, *};
use crate::{game::tests::level, platform::FileOpened, replay::Link, settings::Settings, versus};

impl Player {
    pub(super) fn put_in_library(&mut self, name: &str, text: &str) -> &mut Self {
        fs::create_dir_all(self.path("levels")).unwrap();
        fs::write(self.path("levels").join(name), text).unwrap();
        self
    }

    pub(super) fn library(&self) -> Vec<Level> {
        let files = self.app.world().resource::<SharedStore>().lock().levels();
        files.into_iter().filter_map(|file| file.level.ok()).collect()
    }

    fn copied(&self) -> String {
        let mut links = self.requests.iter().rev();
        links
            .find_map(
                |request| if let Request::CopyLink { fragment } = request { Some(fragment.clone()) } else { None },
            )
            .unwrap()
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.world().write_message(FileOpened::pasted(text).unwrap());
        self.wait(60)
    }
}

fn named(name: &str) -> Level {
    Level { name: name.to_owned(), ..corridor() }
}

#[test]
fn a_level_that_is_opened_dropped_or_linked_is_kept_once() {
    let mut player = Player::on(corridor());
    player.drop_file("test.toml", &format!("# again\n{}", corridor().to_toml()), false);
    player.drop_file("link.toml", &named("Other").to_toml(), true);
    player.drop_file("link.toml", &built_in::named("zen").to_toml(), true);
    assert_eq!(player.relaunch().library(), [named("Other"), corridor()]);
}

#[test]
fn a_file_that_is_saved_again_and_again_leaves_one_copy() {
    let mut player = Player::at_welcome();
    for par in 1..4 {
        let text = Ok(Level { par: Some(par), ..corridor() }.to_toml());
        player.world().write_message(FileOpened {
            name: "a.toml".into(),
            text,
            path: Some("a.toml".into()),
            is_link: false,
        });
        player.wait(60);
    }
    assert_eq!(player.library(), [Level { par: Some(3), ..corridor() }]);
}

#[test]
fn several_files_at_once_all_open() {
    let mut player = Player::at_welcome();
    for name in ["Ash", "Birch"] {
        let text = Ok(named(name).to_toml());
        player.world().write_message(FileOpened { name: "a.toml".into(), text, path: None, is_link: false });
    }
    assert!(player.wait(60).page() == "OwnLevels" && player.has_text("Ash") && player.has_text("Birch"));
}

#[test]
fn a_level_is_duplicated_deleted_and_brought_back_as_it_was() {
    let written = format!("# mine\n{}", corridor().to_toml());
    let mut player = Player::at_welcome();
    player.put_in_library("a.toml", &written).click("Own levels").click("Duplicate");
    assert_eq!(player.library(), [corridor(), named("test 2")]);
    assert!(player.click("Delete").click("Delete").library().is_empty());
    assert_eq!(player.click("Undo").click("Undo").library(), [corridor(), named("test 2")]);
    assert_eq!(fs::read_to_string(player.path("levels/a.toml")).unwrap(), written);
}

#[test]
fn broken_files_are_listed_with_their_causes() {
    let mut player = Player::at_welcome();
    fs::create_dir_all(player.put_in_library("typo.toml", "sped = 1").path("levels/folder.toml")).unwrap();
    player.put_in_library("huge.toml", &" ".repeat(2 << 20)).click("Own levels");
    for cause in ["typo.toml: line 1, column 1: unknown key", "this is a folder", "huge.toml: too large"] {
        assert!(player.shows(cause), "{cause}");
    }
}

#[test]
fn a_level_with_several_starts_is_an_arena_and_seats_only_so_many() {
    let mut player = Player::at_welcome();
    let easy = Some(versus::Player::Rival(crate::pilot::Skill::Easy));
    player.world().resource_mut::<Settings>().lineup = versus::Lineup([Some(versus::Player::Arrows), easy, easy, None]);
    player.put_in_library("two.toml", &level("", ">.... ..... ....<").to_toml()).click("Versus");
    assert!(!player.shows("No start here"));
    assert!(player.keys(&[DOWN, LEFT]).has_text("test") && player.shows("No start here"));
    assert_eq!(player.close().relaunch().click("Versus").click("Play").view().snakes().len(), 2);
}

#[test]
fn a_code_takes_a_level_and_its_winning_run_to_another_player() {
    let won = Level { author: Some("Mei".into()), ..level("goal = 2", "######## #o>**.## #*.....# ########") };
    let mut author = Player::on(won.clone());
    author.keys(&[RIGHT]).wait(1200).keys(&[Escape]).click("Own levels").click("Share");
    let alone = author.click("Copy code").copied();
    let with_run = author.click("Copy with my winning run").copied();

    let mut friend = Player::at_welcome();
    assert_eq!(friend.paste(&format!("try this! https://example.org/?lang=en#{alone}, it is hard")).page(), "Waiting");
    assert_eq!(friend.library(), std::slice::from_ref(&won));

    let mut rival = Player::at_welcome();
    assert!(rival.paste(&format!("snake#{with_run}\n")).shows("by Mei") && rival.shows("This run wins"));
    assert!(rival.click("Race").keys(&[RIGHT]).wait(1200).shows("A tie with the ghost"));
    assert_eq!(rival.library(), [won]);
}

#[test]
fn what_is_pasted_is_refused_with_its_cause() {
    let (whole, huge) = (Link::Level.pack(&corridor().to_toml()), Link::Level.pack(&" ".repeat(2 << 20)));
    for (text, cause) in
        [("hello", "holds no link"), (&format!("#{}", &whole[..30]), "damaged"), (&format!("#{huge}"), "too large")]
    {
        assert!(FileOpened::pasted(text).unwrap_err().to_string().contains(cause), "{cause}");
    }
}
