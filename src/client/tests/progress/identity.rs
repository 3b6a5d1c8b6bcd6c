//! Telling the player and their friends apart, whatever they are called.

use crate::{
    client::{
        platform::{Host, TextEntered},
        tests::harness::*,
    },
    replay::PlayerId,
};

/// The names in the corridor's table of friends, as the next launch would find them.
fn friends(player: &Player) -> Vec<String> {
    let (records, _) = player.on_disk().load_progress();
    let table = records.friends.table(&TableId::usual(&corridor())).iter();
    table.map(|friend| friend.name.clone()).collect()
}

/// A run in the corridor of so many steps, from a sender with this name and id.
fn run_from(name: &str, id: Option<PlayerId>, ticks: u64) -> Replay {
    Replay {
        player: (!name.is_empty()).then(|| name.to_owned()),
        player_id: id,
        ..unsteered_replay(&corridor(), 7, 1, ticks)
    }
}

fn share(player: &mut Player, name: &str) -> String {
    player.named(name).click("Share").shared_message()
}

#[test]
fn friends_who_share_a_name_and_the_players_own_path_each_have_a_row() {
    let mut player = Player::after_corridor();
    player.named("Mei");
    for name in ["Mei", "Mei", "", ""] {
        player.paste(&share(&mut Player::after_corridor(), name));
    }
    assert_eq!(friends(&player).len(), 4);
    for label in ["Mei", "Mei (2)", "A friend", "A friend (2)", "You"] {
        player.assert_has_text(label);
    }
    assert!(!player.has_text("2"), "all five tie for first place");
}

#[test]
fn a_friend_who_is_renamed_keeps_one_row_and_older_runs_go_by_name() {
    let mei = Some(PlayerId::random());
    let mut player = Player::at_welcome();
    player.open_replay_link(&run_from("Mei", mei, 2));
    player.open_replay_link(&run_from("May", mei, 1));
    for name in ["May", "Ben", "Ben"] {
        player.open_replay_link(&run_from(name, None, 1));
    }
    assert_eq!(friends(&player), ["May", "Ben"]);
}

#[test]
fn the_players_own_link_is_known_without_its_row_and_on_another_machine() {
    let mut player = Player::after_corridor();
    let message = share(&mut player, "Mei");
    player.clear_scores().named("May").play_out(arcade(), 1);
    let export = player.export();
    assert!(friends(player.relaunch().paste(&message)).is_empty());

    let mut phone = Player::after_corridor();
    share(&mut phone, "Mei");
    assert!(friends(phone.import(&export).paste(&message)).is_empty());
    phone.choose("Race").press(RIGHT).wait_for_result();
    phone.assert_shows("You tied with the ghost");
}

#[test]
fn an_answer_is_set_against_the_run_that_was_sent() {
    let mut mei = Player::at_welcome();
    mei.play_out(arcade(), 5).play_out(arcade(), 1);
    let mut ben = Player::at_welcome();
    ben.named("Ben").paste(&share(&mut mei, "Mei"));
    let answer = ben
        .choose("Race")
        .eat(2)
        .click("Challenge back")
        .shared_message();

    mei.paste(&answer).assert_has_text("Ben won by 14 points");
    mei.assert_shows("Your original run: 14 points");
    assert!(mei.announcement().ends_with("Ben won by 14 points"));
    Player::at_welcome()
        .paste(&answer)
        .assert_shows("Original run by Mei: 14 points");
}

#[test]
fn a_copied_link_names_the_player_only_on_their_own_run() {
    let mut mei = Player::after_corridor();
    mei.named("Mei").click("More").click("Copy code");
    assert_eq!(
        friends(Player::at_welcome().paste(&mei.copied_code())),
        ["Mei"]
    );

    mei.go_home().click("Scores").choose("Watch, 1");
    mei.wait_for_page("End of replay").choose("Copy code");
    assert_eq!(
        friends(Player::at_welcome().paste(&mei.copied_code())),
        ["Mei"]
    );

    mei.open_replay_link(&run_from("", None, 1)).choose("Watch");
    mei.wait_for_page("End of replay").choose("Copy code");
    assert_eq!(
        friends(Player::at_welcome().paste(&mei.copied_code())),
        [""]
    );
}

#[test]
fn a_page_asks_again_for_a_name_that_is_too_long() {
    let mut player = Player::after_corridor();
    player.world().resource_mut::<Host>().is_browser = true;
    player.click("Share");
    player
        .world()
        .write_message(TextEntered("Alexandra Lee".to_owned()));
    let asks_again =
        player.settle().requests.iter().any(
            |request| matches!(request, Request::AskText { text, .. } if text == "Alexandra Lee"),
        );
    assert!(asks_again);

    player
        .world()
        .write_message(TextEntered("Alexandra".to_owned()));
    let message = player.settle().shared_message();
    assert_eq!(friends(Player::at_welcome().paste(&message)), ["Alexandra"]);
}

#[test]
fn a_table_drops_no_friend_and_a_removal_can_be_undone() {
    let mut player = Player::at_welcome();
    for number in 1..=31 {
        player.open_replay_link(&run_from(&format!("Friend {number}"), None, 1));
    }
    assert_eq!(friends(&player).len(), 31);

    player
        .choose("Remove Friend 31 from this list")
        .press(Enter);
    assert_eq!(friends(&player).len(), 30);
    player.wait(500).choose("Undo");
    assert_eq!(friends(&player).len(), 31);
    player.choose("Friend 31");
    player.assert_does_not_show("No replay");
}

#[test]
fn names_in_other_scripts_are_drawn_without_boxes() {
    let names = ["민준", "Nguyễn Đức", "Ελένη", "ليلى", "Zoe🐍", "지우 熊"];
    let mut player = Player::at_welcome();
    for name in names {
        player.open_replay_link(&run_from(name, None, 1));
    }
    player.until(|player| count_boxes(player) == 0);

    player
        .open_replay_link(&run_from("\u{13000}", None, 1))
        .settle();
    assert!(count_boxes(&mut player) > 0, "no font has hieroglyphs");
}

/// Counts the glyphs that stand for a character which no font has.
fn count_boxes(player: &mut Player) -> usize {
    let world = player.world();
    let mut count = 0;
    for block in world.query::<&bevy::text::ComputedTextBlock>().iter(world) {
        for line in block.buffer().lines() {
            for run in line.runs() {
                for cluster in run.clusters() {
                    count += cluster.glyphs().filter(|glyph| glyph.id == 0).count();
                }
            }
        }
    }
    count
}
