//! The card that ends a game.

use crate::{client::tests::harness::*, game};

#[test]
fn mashed_keys_choose_nothing_and_a_turn_right_after_a_restart_counts() {
    let mut player = Player::on_classic();
    player.keys(&[KeyCode::F3, UP]).wait(800).keys(&[
        Space,
        Enter,
        Escape,
        KeyCode::KeyR,
        KeyCode::KeyN,
    ]);
    assert!(player.shows("You hit a wall"));
    player.wait(500).keys(&[KeyCode::KeyP, KeyCode::KeyR, DOWN]);
    assert_eq!(
        (player.page(), player.head(), player.view().pace().step_ms()),
        ("Running", [16, 6], 170)
    );
    assert_eq!(
        player
            .summaries()
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>(),
        [
            r#"{"level":"classic","seed":7,"outcome":"over","death":"wall","ticks":5,"score":0,"length":5}"#
        ]
    );
}

#[test]
fn filling_the_board_shows_a_win() {
    assert!(
        Player::on(level("", "##### #o>.# #####"))
            .keys(&[RIGHT])
            .wait(40)
            .shows("The board is full!")
    );
}

#[test]
fn the_result_gives_the_place_length_time_and_distance_from_the_best() {
    let mut player = Player::at_welcome();
    player
        .play_out(arcade(), 4)
        .start_solo(arcade())
        .keys(&[RIGHT])
        .wait(2400);
    assert_eq!(
        ["14", "#2", "4", "0:01", "−42"].map(|text| player.has_text(text)),
        [true; 5]
    );
}

#[test]
fn only_a_real_record_is_celebrated() {
    let mut player = Player::at_welcome();
    let cheers = [1, 2, 6, 6, 5].map(|foods| player.play_out(arcade(), foods).shows("New record!"));
    assert_eq!(cheers, [false, false, true, false, false]);
    assert_eq!(player.sounds_soon(), ["Record"]);

    let mut player = Player::at_welcome();
    assert!(
        !player
            .play_out(built_in::named("pocket"), 6)
            .last_run()
            .is_record,
        "a first score"
    );
    assert!(
        !player
            .play_out(Campaign::Mazes.maze(12).level(), 5)
            .play_out(Campaign::Mazes.maze(12).level(), 8)
            .last_run()
            .is_record,
        "a lost maze"
    );
    assert_eq!(player.sounds_soon(), [""; 0]);
}

#[test]
fn splits_are_set_against_the_best_and_show_live_only_if_asked() {
    let mut player = Player::at_welcome();
    let slow = player
        .play_out(arcade(), 25)
        .run_component::<Splits>()
        .to_vec();
    assert!(slow.len() == 2 && player.shows("25 foods") && !player.shows("50 foods"));

    let mut again = player.relaunch();
    assert!(!again.keys(&[Enter]).shows("10 foods"));
    again
        .keys(&[Escape])
        .click("Settings")
        .click("Live split times")
        .keys(&[Escape])
        .click("Play");
    // The same moves, at 110 ms a step in place of 140.
    game::press(again.world(), Seat::FIRST, game::GamePress::Faster);
    let fast = slow[0] / 140 * 110;
    let gap = format!("−{:.1}", (slow[0] - fast) as f32 / 1000.0);
    assert!(
        again.shows("100 foods") && again.eat(10).has_text(&gap) && again.shows(&format!(" {gap}"))
    );
    assert_eq!(again.records().best_splits(&arcade().id()), [fast, slow[1]]);
    again.resize(320, 320, 1.0);
    assert!(
        again.has_text("Split") && again.shows(&format!(" {gap}")),
        "on a panel of one line"
    );
}

#[test]
fn the_result_names_what_killed() {
    let middle_row = level("twists = ['mirror']", "....... .o>.... .......");
    assert!(
        Player::on(middle_row)
            .keys(&[RIGHT])
            .wait(1200)
            .has_text("You hit your mirror image")
    );
}
