//! The campaigns: their stars, and which mazes are open.

use crate::client::tests::harness::*;

#[test]
fn a_campaigns_tab_shows_and_names_a_maze_of_that_campaign() {
    let mut player = Player::at_welcome();
    player.click("Campaign");
    for (tab, campaign) in [("Twists", Campaign::Twists), ("Mazes", Campaign::Mazes)] {
        player.click(tab);
        assert_eq!(player.run().level, campaign.maze(1).level());
        assert!(player.shows("Three stars within"), "{tab}");
    }
}

#[test]
fn winning_a_maze_earns_stars_and_unlocks_the_next() {
    let maze = |number| Campaign::Mazes.maze(number);
    let win = Replay::decode(include_str!("../../../../tests/replays/maze-01.replay")).unwrap();
    let mut player = Player::at_welcome();
    player.world().resource_mut::<Launch>().seed = Some(win.result.seed);
    assert_eq!(
        player.click("Campaign").keys(&[RIGHT, Enter]).page(),
        "Campaign"
    );
    player.keys(&[LEFT, Enter]);
    for _ in 0..win.result.ticks {
        win.press_due(player.world());
        crate::game::tick(player.world());
    }
    player
        .world()
        .insert_resource(NextState::Pending(Phase::Ended));
    assert!(player.wait(600).keys(&[Enter]).shows("The Boulder"));
    let again = player.relaunch();
    assert_eq!(
        (
            again.records().maze_stars(maze(1)),
            again.records().is_unlocked(maze(2)),
            again.records().is_unlocked(maze(3))
        ),
        (3, true, false)
    );
}

#[test]
fn a_maze_has_the_same_food_in_its_preview_and_in_every_game() {
    let mut player = Player::at_welcome();
    player.world().resource_mut::<Launch>().seed = None;
    let maze = Campaign::Mazes.maze(2);
    assert_eq!(player.click("Campaign").click("2").run().seed, 11);
    for _ in 0..2 {
        assert_eq!(player.start_solo(maze.level()).run().seed, 11);
    }
}

#[test]
fn the_last_maze_ends_the_campaign() {
    let mut player = Player::at_welcome();
    let stars: serde_json::Map<_, _> = (1..=28)
        .map(|number| (Campaign::Mazes.maze(number).name(), 1.into()))
        .collect();
    std::fs::write(
        player.path("scores.json"),
        serde_json::json!({ "format": 1, "stars": stars }).to_string(),
    )
    .unwrap();
    assert!(
        !player
            .play_out(Campaign::Mazes.maze(29).level(), 99)
            .shows("Campaign complete")
    );
    assert!(
        player.keys(&[Enter]).eat(99).shows("Campaign complete")
            && player.shows("The last maze is won!")
    );
    assert_eq!(player.sounds_soon(), ["Star", "Unlock"]);
    assert!(
        player
            .relaunch()
            .click("Campaign")
            .shows("Campaign complete")
    );
}

#[test]
fn the_last_maze_alone_completes_no_campaign() {
    let mut player = Player::at_welcome();
    player.world().resource_mut::<Launch>().seed = None;
    assert!(
        player
            .play_out(Campaign::Twists.maze(24).level(), 99)
            .shows("The last maze is won!")
    );
    assert!(!player.shows("Campaign complete"));
    assert!(
        !player
            .go_home()
            .click("Campaign")
            .click("Twists")
            .shows("Campaign complete")
    );
}

#[test]
fn a_maze_with_an_added_twist_shows_no_stars() {
    let mut player = Player::at_welcome();
    assert!(
        player
            .play_out(in_the_dark(built_in::named("maze-01")), 99)
            .shows("Goal reached!")
    );
    assert!(!player.shows("steps, par"));
}

#[test]
fn the_second_campaign_is_open_from_the_start_and_leads_on() {
    let mut player = Player::at_welcome();
    player.world().resource_mut::<Launch>().seed = None;
    player.click("Campaign").click("Twists").click("2");
    assert_eq!(player.page(), "Campaign");
    assert!(player.click("1").shows("Rockfall"));
    assert!(
        player
            .play_out(Campaign::Twists.maze(1).level(), 99)
            .wait(600)
            .click("Next maze")
            .shows("About Turn")
    );
    assert_eq!(
        Campaign::ALL.map(|campaign| player.records().campaign_stars(campaign)),
        [0, 3]
    );
}
