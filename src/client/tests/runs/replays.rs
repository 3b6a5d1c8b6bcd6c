//! Watching a replay, and moving about in it.

use crate::client::{run::Playback, tests::harness::*};

/// The replay of a snake that pushes against a wall, unharmed, for this many ticks.
fn long_replay(ticks: u64) -> Replay {
    let cell = level("peaceful = true", "#### #>## #.*# ####");
    unsteered_replay(&cell, 1, 1, ticks)
}

/// A player who has paused the replay of a game in the corridor, on the first of its four ticks.
fn watching_corridor() -> Player {
    let mut player = Player::after_corridor();
    player.click("Watch").press(PAUSE);
    assert_eq!(player.ticks(), 1);
    player
}

#[test]
fn the_arrows_step_through_a_paused_replay() {
    let mut player = watching_corridor();
    assert_eq!(player.keys(&[RIGHT, RIGHT]).ticks(), 3);
    assert_eq!(player.press(LEFT).ticks(), 2);
    assert_eq!(player.points(), 20);
}

#[test]
fn left_steps_back_from_a_replays_end() {
    let mut player = Player::after_corridor();
    player
        .click("Watch")
        .wait(1200)
        .assert_shows("End of the replay");
    assert_eq!(player.press(LEFT).ticks(), 3);
}

#[test]
fn a_replay_is_watched_at_up_to_64_times_its_speed_and_adds_no_score() {
    let mut player = watching_corridor();
    player.keys(&[UP; 9]);
    assert_eq!(player.run_component::<Playback>().speed, 64.0);

    player.press(PAUSE).wait(100).assert_page("End of replay");
    assert_eq!(player.ticks(), 4);
    assert_eq!(
        player.records().table(&TableId::usual(&corridor())).len(),
        1
    );
    assert_eq!(player.summaries().len(), 1);
}

#[test]
fn a_finger_on_the_timeline_winds_a_replay_back_from_its_end() {
    let mut player = Player::after_corridor();
    player.click("Watch").wait_for_page("End of replay");

    let timeline = player.rect_of("Timeline");
    let along = |share: f32| {
        Vec2::new(
            timeline.min.x + share * timeline.width(),
            timeline.center().y,
        )
    };
    player.touch(TouchPhase::Started, along(0.95)).frame(0);
    player.touch(TouchPhase::Moved, along(0.7)).frame(0);
    player.touch(TouchPhase::Moved, along(0.45)).frame(0);

    player.wait(60).assert_page("Watch");
    assert_eq!(player.ticks(), 2);
}

#[test]
fn fast_forward_keeps_its_speed_at_five_frames_a_second() {
    let mut player = Player::at_welcome();
    player.drop_file("long.replay", &long_replay(5000).encode().unwrap());
    player.until(|player| player.page() == "Watch");

    // At normal speed a step takes one such frame.
    let start = player.keys(&[UP; 6]).frame(200).ticks();
    for _ in 0..5 {
        player.frame(200);
    }
    assert_eq!(player.ticks() - start, 64 * 5);
}

#[test]
fn a_long_replay_shows_how_far_it_is_checked_and_can_be_cancelled() {
    let mut player = Player::at_welcome();
    player
        .click("Modes")
        .drop_file("long.replay", &long_replay(5000).encode().unwrap());

    // Four frames have passed, of 500 ticks each.
    player.assert_shows("Step 2000 of 5000");
    player.press(Escape).wait(600).assert_page("Modes");
}

/// Whether the topmost sprite is a veil over the whole of the [`long_replay`]'s board.
fn is_board_dimmed(player: &mut Player) -> bool {
    let sprites = player.visible_sprites();
    let (top, _) = sprites
        .iter()
        .max_by(|(_, a), (_, b)| a.translation.z.total_cmp(&b.translation.z))
        .unwrap();
    top.custom_size == Some(Vec2::splat(4.0)) && top.color.alpha() < 0.5
}

#[test]
fn a_long_link_says_that_it_is_being_checked_and_a_long_seek_dims_the_boards_on_the_way() {
    let mut player = Player::at_welcome();
    let link = linked_file("link.replay", &long_replay(100_000).encode().unwrap());
    player.world().write_message(link);
    player.assert_shows("Checking the replay");

    player.until(|player| player.page() == "Offer");
    player
        .assert_shows("A shared run")
        .assert_does_not_show("Checking the replay");

    player.choose("Watch").press(PAUSE).seek(99_999).frame(0);
    assert!(is_board_dimmed(&mut player));
    player.assert_shows("Jumping to step 99999…");
    let percent = player.ticks() / 1000;
    assert!((1..10).contains(&percent));
    let caption = format!("Jumping to step 99999… {percent}%");
    assert!(player.texts().contains(&caption));

    player.until(|player| player.ticks() == 99_999);
    assert!(!is_board_dimmed(&mut player));
    player.assert_shows("Step 99999 of 100000");
}

#[test]
fn once_a_replay_is_loaded_a_seek_in_either_direction_takes_one_frame() {
    let mut player = Player::at_welcome();
    player.drop_file("long.replay", &long_replay(5000).encode().unwrap());
    player.until(|player| player.page() == "Watch");
    player.press(PAUSE);
    // A frame loads 500 ticks.
    for _ in 0..10 {
        player.frame(0);
    }

    for tick in [4999, 1234, 3000, 0] {
        assert_eq!(player.seek(tick).frame(0).ticks(), tick);
        assert!(!is_board_dimmed(&mut player));
    }
}

#[test]
fn a_replay_opened_at_launch_is_not_paused_by_the_window_appearing() {
    let opening = Opening::Replay(Box::new(Replay::decode(MAZE_WIN).unwrap()));
    let mut player = Player::launch(
        Launch {
            opening,
            ..default()
        },
        new_folder(),
    );

    // X11 says that a new window has lost the focus, before it has ever had it.
    player.set_window_focused(false);
    assert_eq!(player.wait(600).ticks(), 3);
}

#[test]
fn leaving_a_replay_returns_to_the_result_as_it_was() {
    let mut player = Player::at_welcome();
    player.play_out(arcade(), 8).assert_shows("Coral");
    let ticks = player.ticks();

    player.click("Watch").wait(400).press(Escape).wait(600);
    player
        .assert_page("Result")
        .assert_shows("Coral")
        .assert_has_text("#1");
    assert_eq!(player.ticks(), ticks);
    assert_eq!(player.summaries().len(), 1);

    player.press(Escape).assert_page("Welcome");
}

#[test]
fn leaving_a_shared_replay_returns_to_its_offer() {
    let win = Replay::decode(MAZE_WIN).unwrap();
    let mut player = Player::at_welcome();
    player.open_replay_link(&win).click("Watch");

    player
        .press(Escape)
        .assert_page("Offer")
        .assert_shows(&format!("{} points", win.result.score));
    player.press(Escape).assert_page("Welcome");
}

#[test]
fn a_shared_round_names_its_winner_when_offered_and_at_its_end() {
    let round = unsteered_replay(&uneven_arena(), 1, 2, 99);
    let mut player = Player::at_welcome();
    player
        .open_replay_link(&round)
        .assert_shows("Snake 2 wins the round")
        .assert_does_not_show("points");

    player
        .click("Watch")
        .wait(1000)
        .assert_page("End of replay")
        .assert_shows("Snake 2 wins the round");
}
