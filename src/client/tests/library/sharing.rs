//! Sending a level to another player.

use crate::{
    client::{platform::FileOpened, tests::harness::*},
    level::custom::Custom,
    replay::Link,
};

/// The corridor, with a goal that going right reaches, and with an author.
fn level_by_mei() -> Level {
    Level {
        author: Some("Mei".into()),
        ..level("goal = 2", "######## #o>**.## #*.....# ########")
    }
}

/// Wins [`level_by_mei`], presses a button on its Share page, and returns the code that is copied.
fn code_copied_by(button: &str) -> String {
    let mut author = Player::on(level_by_mei());
    author.press(RIGHT).wait_for_result().press(Escape);
    author.click("My levels").click("Share").click(button);

    author.copied_code().split_once('#').unwrap().1.to_owned()
}

#[test]
fn a_code_takes_a_level_to_another_player() {
    let code = code_copied_by("Copy code");
    let message = format!("try this! https://example.org/?lang=en#{code}, it is hard");

    let mut friend = Player::at_welcome();
    friend.paste(&message).assert_page("Waiting");
    assert_eq!(friend.library(), [level_by_mei()]);
}

#[test]
fn a_code_takes_a_level_and_its_winning_run_to_another_player() {
    let code = code_copied_by("Copy with my winning run");

    let mut friend = Player::at_welcome();
    friend
        .paste(&format!("snake#{code}\n"))
        .assert_shows("by Mei")
        .assert_shows("This run completes");
    friend
        .click("Race")
        .press(RIGHT)
        .wait_for_result()
        .assert_shows("You tied with the ghost");
    assert_eq!(friend.library(), [level_by_mei()]);
}

#[test]
fn what_is_pasted_is_refused_with_its_cause() {
    let whole = Link::Level.pack(&corridor().to_toml());
    let huge = Link::Level.pack(&" ".repeat(2 << 20));
    let cases = [
        ("hello".to_owned(), "There is no link"),
        (format!("#{}", &whole[..30]), "damaged"),
        (format!("#{huge}"), "too large"),
    ];
    for (text, cause) in cases {
        let refusal = FileOpened::pasted(&text).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_shared_run_keeps_its_level_even_if_that_began_as_a_custom_game() {
    let custom = Level {
        author: Some("Mei".into()),
        ..Custom::default().level()
    };
    let mut player = Player::at_welcome();
    player.open_replay_link(&unsteered_replay(&custom, 1, 1, 0));
    assert_eq!(player.library(), [custom]);
}

#[test]
fn ten_losses_with_more_points_do_not_push_the_win_out() {
    // Slowly, three foods win 6 points. At top speed, two foods and a wall lose with 40.
    let fork = level(
        "goal = 3\nspeed = 1",
        "####### #o>**## ####*## ####.## #######",
    );
    for is_from_earlier_release in [false, true] {
        let mut player = Player::on(fork.clone());
        player.press(RIGHT).wait_for_tick(2).press(DOWN);
        player.wait_for_result().assert_shows("Goal reached!");

        if is_from_earlier_release {
            player.edit_json("scores.json", |scores| {
                scores.as_object_mut().unwrap().remove("wins");
                let row = scores["tables"][fork.id()][0].as_object_mut().unwrap();
                row.retain(|field, _| !["steps", "won", "has_goal"].contains(&field.as_str()));
            });
        }
        for _ in 0..10 {
            player
                .choose("Play again")
                .keys(&[FASTER; 9])
                .press(RIGHT)
                .wait_for_result();
        }
        assert_eq!(player.scores_on(&fork)[..2], [6, 40]);

        let mut again = player.relaunch();
        again
            .click("My levels")
            .click("Share")
            .assert_shows("Copy with my winning run");
    }
}

#[test]
fn a_level_that_was_only_won_with_an_assist_shows_and_shares_that_run() {
    let mut author = Player::with_settings(json!({"clock": "half"}));
    author.paste(&format!("snake#{}", code_copied_by("Copy code")));
    author.press(RIGHT).wait_for_result().press(Escape);

    author
        .click("My levels")
        .assert_shows("Best: 2 steps · Assisted");
    author
        .click("Share")
        .assert_shows("Copy with my winning run");
}

#[test]
fn what_is_shared_leads_to_a_public_site_or_says_how_to_open_it() {
    use crate::{client::platform::Host, net::ServerAddress};

    const PUBLISHED: Option<&str> = Some("https://example.org/");
    const HOME: Option<&str> = Some("http://192.168.1.5:8000/");
    for (published, page, server, start, explains) in [
        (PUBLISHED, HOME, HOME, " https://example.org/#", false),
        (PUBLISHED, None, None, " https://example.org/#", false),
        (None, HOME, None, " http://192.168.1.5:8000/#", true),
        (None, None, HOME, " snake#", true),
        (
            None,
            None,
            Some("example.net"),
            " https://example.net/#",
            true,
        ),
    ] {
        let mut player = Player::after_corridor();
        player.settings_mut().name = Some("Mei".to_owned());
        player.settings_mut().server = server.map(String::from);
        let mut host = player.world().resource_mut::<Host>();
        host.sites.published = published.and_then(ServerAddress::parse);
        host.sites.page = page.and_then(ServerAddress::parse);

        let message = player.choose("Share").settle().shared_message();
        assert!(message.contains(start), "{message}");
        assert_eq!(message.contains("Paste a link"), explains, "{message}");
    }
}
