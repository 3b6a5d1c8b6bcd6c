//! Sending a level to another player.

use crate::client::tests::harness::*;

#[test]
fn ten_better_losses_do_not_push_the_win_out() {
    // Slowly, three foods win 6 points. At top speed, two foods and a wall lose with 40.
    let fork = level(
        "goal = 3\nspeed = 1",
        "####### #o>**## ####*## ####.## #######",
    );
    for is_from_earlier_release in [false, true] {
        let mut player = Player::on(fork.clone());
        player.keys(&[RIGHT]).until_tick(2).keys(&[DOWN]).wait(2000);
        assert!(player.shows("Goal reached!"));
        if is_from_earlier_release {
            player.edit_json("scores.json", |scores| {
                drop(scores.as_object_mut().unwrap().remove("wins"))
            });
        }
        for _ in 0..10 {
            player
                .keys(&[Enter])
                .keys(&[KeyCode::F3; 9])
                .keys(&[RIGHT])
                .wait(1000);
        }
        assert_eq!(player.scores_on(&fork), [40; 10]);
        assert!(
            player
                .relaunch()
                .click("Own levels")
                .click("Share")
                .shows("Copy with my winning run")
        );
    }
}

#[test]
fn a_shared_run_keeps_its_level_even_if_that_began_as_a_custom_game() {
    let custom = Level {
        author: Some("Mei".into()),
        ..Custom::default().level()
    };
    let link = Replay::record(&Game::new(&custom.setup(1, 1)).world, &custom, 1)
        .encode()
        .unwrap();
    assert_eq!(
        Player::at_welcome()
            .drop_file("link.replay", &link, true)
            .library(),
        [custom]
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
