//! Watching a replay, and moving about in it.

use crate::client::tests::harness::*;

/// 5,000 ticks, which take the tests' player ten frames.
fn long_replay() -> String {
    replay_of(&level("peaceful = true", "#### #>## #.*# ####"), 1, 1, 5000)
        .encode()
        .unwrap()
}

#[test]
fn watching_steps_seeks_and_adds_no_score() {
    let mut player = Player::finish_corridor();
    assert_eq!(player.click("Watch").keys(&[Space]).ticks(), 1);
    assert_eq!(player.keys(&[RIGHT, RIGHT]).ticks(), 3);
    assert_eq!(
        (player.keys(&[LEFT]).ticks(), player.snake().score().points),
        (2, 20)
    );
    assert_eq!(
        player.keys(&[UP; 9]).run_component::<Playback>().speed,
        64.0
    );
    assert_eq!(
        (player.keys(&[Space]).wait(100).page(), player.ticks()),
        ("End of replay", 4)
    );
    assert_eq!(
        (
            player.records().table(&corridor().id()).len(),
            player.summaries().len()
        ),
        (1, 1)
    );
    let timeline = player.rect_of("Timeline");
    for (phase, share) in [
        (TouchPhase::Started, 0.95),
        (TouchPhase::Moved, 0.7),
        (TouchPhase::Moved, 0.45),
    ] {
        player
            .touch(
                phase,
                Vec2::new(
                    timeline.min.x.lerp(timeline.max.x, share),
                    timeline.center().y,
                ),
            )
            .frame(0);
    }
    assert_eq!((player.wait(60).page(), player.ticks()), ("Watch", 2));
}

#[test]
fn a_long_replay_from_a_link_is_verified_and_sought_across_frames() {
    let level = level("peaceful = true", "#### #>## #.*# ####");
    let mut game = Game::new(&level.setup(1, 1));
    (0..100_000).for_each(|_| game.tick());
    let mut player = Player::at_welcome();
    player.drop_file(
        "link.replay",
        &Replay::record(&game.world, &level, 1).encode().unwrap(),
        true,
    );
    player.until(|player| player.page() == "Offer");
    player.keys(&[Enter]).keys(&[Space]).seek(99_999);
    player.until(|player| player.ticks() == 99_999);
    assert!(player.shows("Step 99999 of 100000"));
}

#[test]
fn a_replay_opened_at_launch_is_not_paused_by_the_window_appearing() {
    let replay = Replay::decode(include_str!("../../../../tests/replays/maze-01.replay")).unwrap();
    let mut player = Player::launch(
        Opening::Replay(replay),
        Arc::new(tempfile::tempdir().unwrap()),
    );
    player.send(bevy::window::WindowFocused {
        window: Entity::PLACEHOLDER,
        focused: false,
    });
    assert_eq!(player.wait(600).ticks(), 3);
}

#[test]
fn left_steps_back_from_a_replays_end() {
    let mut player = Player::finish_corridor();
    assert!(player.click("Watch").wait(1200).shows("End of the replay"));
    assert_eq!(player.keys(&[LEFT]).ticks(), 3);
}

#[test]
fn a_long_link_says_that_it_is_being_checked_and_a_long_seek_dims_the_boards_on_the_way() {
    let level = level("peaceful = true", "#### #>## #.*# ####");
    let mut game = Game::new(&level.setup(1, 1));
    (0..100_000).for_each(|_| game.tick());
    let link = Replay::record(&game.world, &level, 1).encode().unwrap();
    let mut player = Player::at_welcome();
    player
        .world()
        .write_message(crate::client::platform::FileOpened {
            name: "link.replay".into(),
            text: Ok(link),
            path: None,
            is_link: true,
        });
    assert!(player.shows("Checking the replay"));
    player.until(|player| player.shows("A shared run"));
    assert!(!player.shows("Checking the replay"));

    let is_dimmed = |player: &mut Player| {
        let world = player.world();
        let mut sprites = world.query::<(&Sprite, &Transform, &Visibility)>();
        let shown = sprites
            .iter(world)
            .filter(|(.., visibility)| **visibility != Visibility::Hidden);
        let top = shown
            .max_by(|a, b| a.1.translation.z.total_cmp(&b.1.translation.z))
            .unwrap();
        top.0.custom_size == Some(Vec2::splat(4.0)) && top.0.color.alpha() < 0.5
    };
    player.keys(&[Enter]).keys(&[Space]).seek(99_999);
    assert!(is_dimmed(player.frame(0)) && player.shows("Winding to step 99999… 1%"));
    player.until(|player| player.ticks() == 99_999);
    assert!(!is_dimmed(&mut player));
}

#[test]
fn leaving_a_replay_returns_to_the_result_as_it_was() {
    let mut player = Player::at_welcome();
    assert!(player.play_out(built_in::named("arcade"), 8).shows("Coral"));
    let ticks = player.ticks();
    player.click("Watch").wait(400).keys(&[Escape]).wait(600);
    assert_eq!((player.page(), player.ticks()), ("Result", ticks));
    assert!(player.shows("Coral") && player.has_text("#1"));
    assert_eq!(player.summaries().len(), 1);
    assert_eq!(player.keys(&[Escape]).page(), "Welcome");
}

#[test]
fn leaving_a_shared_replay_returns_to_its_offer() {
    let win = include_str!("../../../../tests/replays/maze-01.replay");
    let mut player = Player::at_welcome();
    assert_eq!(
        player
            .drop_file("link.replay", win, true)
            .click("Watch")
            .keys(&[Escape])
            .page(),
        "Offer"
    );
    assert!(player.shows(&format!(
        "{} points",
        Replay::decode(win).unwrap().result.score
    )));
    assert_eq!(player.keys(&[Escape]).page(), "Welcome");
}

#[test]
fn a_shared_round_names_its_winner_when_offered_and_at_its_end() {
    let round = replay_of(
        &level("", "####### #>.#### ####### #>**..# #######"),
        1,
        2,
        99,
    );
    let mut player = Player::at_welcome();
    assert!(
        player
            .drop_file("link.replay", &round.encode().unwrap(), true)
            .shows("Snake 2 takes the round")
    );
    assert!(!player.shows("points"));
    assert_eq!(player.click("Watch").wait(1000).page(), "End of replay");
    assert!(player.shows("Snake 2 takes the round"));
}

#[test]
fn fast_forward_keeps_its_speed_at_five_frames_a_second() {
    let mut player = Player::at_welcome();
    player
        .drop_file("long.replay", &long_replay(), false)
        .until(|player| player.page() == "Watch");
    let start = player.keys(&[UP; 6]).frame(200).ticks();
    for _ in 0..5 {
        player.frame(200);
    }
    // A step takes 200 ms at normal speed.
    assert_eq!(player.ticks() - start, 64 * 5);
}

#[test]
fn a_long_replay_shows_how_far_it_is_checked_and_can_be_cancelled() {
    let mut player = Player::at_welcome();
    assert!(
        player
            .click("Modes")
            .drop_file("long.replay", &long_replay(), false)
            .shows("Step 2000 of 5000")
    );
    assert_eq!(player.keys(&[Escape]).wait(600).page(), "Modes");
}
