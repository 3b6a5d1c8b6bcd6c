//! Sending a run to a friend, racing one, and the tables of friends.

use crate::{
    client::tests::harness::*,
    level::daily::{self, Challenge},
};

/// The message in which somebody of this name shares so many foods on a level.
fn message_from(name: &str, level: Level, foods: u32) -> String {
    let mut friend = Player::at_welcome();
    friend.named(name).play_out(level, foods);
    friend.click("Share").shared_message()
}

/// The names and scores in a level's table of friends, as the next launch would find them.
fn friends_on(player: &Player, level: &Level) -> Vec<String> {
    let (records, _) = player.on_disk().load_progress();
    let table = records.friends.table(&TableId::usual(level)).iter();
    table
        .map(|friend| format!("{} {}", friend.name, friend.run.score))
        .collect()
}

#[test]
fn a_shared_run_is_raced_at_the_friends_speed_and_answered() {
    let mut mei = Player::at_welcome();
    mei.named("Mei").start_solo(twisted(arcade(), "dark"));
    mei.keys(&[FASTER, FASTER]).eat(2).click("Share");
    let message = mei.shared_message();
    assert!(
        message.starts_with("Snake, Arcade · Dark: 36 points."),
        "{message}"
    );

    let mut ben = Player::at_welcome();
    ben.named("Ben").paste(&message).assert_page("Offer");
    for text in ["Mei", "Dark", "36 points", "Speed: 9"] {
        ben.assert_shows(text);
    }
    ben.press(Enter).assert_page("Waiting");
    assert_eq!(ben.view().pace(), Pace::Adjustable(Speed(9)));

    ben.eat(1).assert_shows("Mei won by 18 points");
    assert!(ben.announcement().ends_with("Mei won by 18 points"));
    ben.choose("Play again")
        .eat(3)
        .assert_shows("You beat Mei by 18 points");

    let answer = ben.click("Challenge back").shared_message();
    assert!(
        answer.contains("I got 54 points, you got 36 points"),
        "{answer}"
    );
    mei.paste(&answer)
        .assert_shows("Ben")
        .assert_has_text("You");

    // The friend's speed has not become Ben's own.
    assert_eq!(ben.start_solo(arcade()).view().pace(), arcade().rules.pace);
}

#[test]
fn sharing_asks_for_a_name_until_it_has_an_answer() {
    let mut player = Player::after_corridor();
    player.click("Share").assert_page("NameField");
    player
        .type_text("Mei")
        .press(Enter)
        .settle()
        .assert_page("Result");
    let message = player.shared_message();
    Player::at_welcome().paste(&message).assert_has_text("Mei");
    player
        .wait_out_input_delay()
        .choose("Menu")
        .assert_page("Welcome");

    let mut shy = Player::after_corridor();
    shy.click("Share").press(Escape).wait_out_input_delay();
    shy.click("Share").assert_page("NameField").settle();
    shy.press(Enter).settle().wait_out_input_delay();
    let message = shy.click("Share").assert_page("Result").shared_message();
    Player::at_welcome()
        .paste(&message)
        .assert_has_text("A friend");
}

#[test]
fn each_friends_best_is_kept_on_opening_and_earns_the_player_nothing() {
    let level = daily::level(TODAY);
    let points = u64::from(level.rules.pace.points());
    let mut player = Player::at_welcome();
    player.paste(&message_from("Ben", level.clone(), 3));
    let mut mei = Player::at_welcome();
    for foods in [2, 4, 1] {
        mei.named("Mei").play_out(level.clone(), foods);
        player.paste(&mei.click("Share").shared_message());
    }
    assert_eq!(
        friends_on(&player, &level),
        [format!("Mei {}", 4 * points), format!("Ben {}", 3 * points)]
    );
    assert_eq!(
        std::fs::read_dir(player.path("replays")).unwrap().count(),
        2
    );

    let mut again = player.relaunch();
    assert!(again.records().daily.is_empty() && again.records().tables.is_empty());
    again.click("Daily").choose("Ben").assert_page("Offer");
    again.press(Escape).assert_page("Daily");
}

#[test]
fn the_players_own_link_makes_no_friend() {
    let mut player = Player::after_corridor();
    let message = player.named("Mei").click("Share").shared_message();
    player
        .play_out(arcade(), 1)
        .paste(&message)
        .assert_page("Offer");
    assert!(friends_on(&player, &corridor()).is_empty());
}

#[test]
fn a_false_run_is_not_kept() {
    let mut boast = unsteered_replay(&corridor(), 1, 1, 9);
    boast.player = Some("Mei".to_owned());
    boast.result.score = 999;
    let mut player = Player::at_welcome();
    player
        .open_replay_link(&boast)
        .assert_shows("the replay claims");
    assert!(friends_on(&player.close().relaunch(), &corridor()).is_empty());
}

#[test]
fn a_removed_friend_stays_removed() {
    let mut player = Player::at_welcome();
    player.paste(&message_from("Mei", arcade(), 1));
    player
        .choose("Remove Mei from this list")
        .assert_does_not_show("Friends");

    assert!(friends_on(&player, &arcade()).is_empty());
    assert_eq!(
        std::fs::read_dir(player.path("replays")).unwrap().count(),
        0
    );
}

#[test]
fn friends_are_exported_even_if_they_could_not_be_saved() {
    let mut player = Player::at_welcome();
    player
        .set_disk_broken(true)
        .paste(&message_from("Mei", arcade(), 2));
    let export = player.export();

    let mut other = Player::at_welcome();
    other.import(&export).click("Scores").choose("Mei");
    other
        .choose("Watch")
        .wait_for_page("End of replay")
        .assert_shows("28 points");

    player.set_disk_broken(false).close();
    assert_eq!(friends_on(&player, &arcade()), ["Mei 28"]);
}

#[test]
fn a_race_against_a_friend_is_continued_with_their_name() {
    let mut player = Player::at_welcome();
    player.paste(&message_from("Mei", arcade(), 2));
    player.choose("Race").eat_and_pause(1).close();

    let mut again = player.relaunch();
    again
        .continue_game()
        .choose("End game")
        .assert_shows("Mei won by 14 points");
}

#[test]
fn the_link_to_a_golden_daily_run_fits_in_a_chat_message() {
    for challenge in [Challenge::Maze, Challenge::Mix] {
        let message = message_from("Wolfgang Amm", challenge.level(TODAY), 45);
        let link = message.rsplit(' ').next().unwrap();
        println!("{challenge:?}: {} characters", link.len());
        assert!(link.len() <= 2000, "{}", link.len());
    }
}

#[test]
fn cleared_scores_leave_no_win_and_no_friend_behind() {
    let goal = level("goal = 2", "######## #o>**.## #*.....# ########");
    let mut player = Player::at_welcome();
    player.play_to_the_end(goal.clone());
    player
        .paste(&message_from("Mei", arcade(), 1))
        .clear_scores();

    assert_eq!(
        player.relaunch().records().best_win(&TableId::usual(&goal)),
        None
    );
    assert!(friends_on(&player, &arcade()).is_empty());
}
