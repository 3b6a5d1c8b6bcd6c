//! The campaigns: their stars, and which mazes are open.

use crate::client::{tests::harness::*, theme::Theme};

#[test]
fn a_campaigns_tab_shows_and_names_a_maze_of_that_campaign() {
    let mut player = Player::at_welcome();
    player.click("Campaign");
    for (tab, campaign) in [("Twists", Campaign::Twists), ("Mazes", Campaign::Mazes)] {
        player.click(tab);
        assert_eq!(player.run().level, campaign.maze(1).level());
        player.assert_shows("Par for three stars");
    }
}

#[test]
fn a_maze_has_the_same_food_in_its_preview_and_in_every_game() {
    let boulder = Campaign::Mazes.maze(2).level();
    let mut player = Player::at_welcome();
    player
        .use_usual_seeds()
        .click("Campaign")
        .focus_on("The Boulder")
        .settle();
    assert_eq!(player.run().level, boulder);
    assert_eq!(player.run().seed, 11);

    for _ in 0..2 {
        assert_eq!(player.start_solo(boulder.clone()).run().seed, 11);
    }
}

#[test]
fn winning_a_maze_earns_stars_and_unlocks_the_next() {
    let mut player = Player::at_welcome();
    player
        .use_usual_seeds()
        .click("Campaign")
        .assert_focus_on("First Bite");
    player.choose("The Boulder").assert_page("Campaign");

    player.choose("First Bite").eat(u32::MAX);
    player
        .assert_focus_on("Next maze")
        .press(Enter)
        .assert_shows("The Boulder");

    let again = player.relaunch();
    let records = again.records();
    assert_eq!(records.maze_stars(Campaign::Mazes.maze(1)), 3);
    assert!(records.is_unlocked(Campaign::Mazes.maze(2)));
    assert!(!records.is_unlocked(Campaign::Mazes.maze(3)));
}

#[test]
fn the_second_campaign_is_open_from_the_start_and_leads_on() {
    let mut player = Player::at_welcome();
    player.use_usual_seeds().click("Campaign").click("Twists");
    player.click("2").assert_page("Campaign");
    player.click("1").assert_shows("Rockfall");

    player
        .eat(u32::MAX)
        .click("Next maze")
        .assert_shows("About Turn");
    assert_eq!(player.records().campaign_stars(Campaign::Twists), 3);
    assert_eq!(player.records().campaign_stars(Campaign::Mazes), 0);
}

#[test]
fn the_last_maze_ends_the_campaign() {
    let mut scores = json!({"format": 1, "stars": {}});
    for number in 1..=28 {
        scores["stars"][Campaign::Mazes.maze(number).name()] = json!(1);
    }
    let mut player = Player::with_files(&[("scores.json", &scores.to_string())]);

    player
        .play_to_the_end(Campaign::Mazes.maze(29).level())
        .assert_does_not_show("Campaign complete");
    player
        .choose("Next maze")
        .eat(u32::MAX)
        .assert_shows("You beat the final maze!")
        .assert_shows("Campaign complete");
    assert_eq!(player.celebration_sounds(), ["Star", "Unlock"]);

    player
        .relaunch()
        .click("Campaign")
        .assert_shows("Campaign complete");
}

#[test]
fn the_last_maze_alone_completes_no_campaign() {
    let mut player = Player::at_welcome();
    player
        .use_usual_seeds()
        .play_to_the_end(Campaign::Twists.maze(24).level());
    player
        .assert_shows("You beat the final maze!")
        .assert_does_not_show("Campaign complete");

    player
        .go_home()
        .click("Campaign")
        .click("Twists")
        .assert_does_not_show("Campaign complete");
}

#[test]
fn a_maze_with_an_added_twist_shows_no_stars() {
    let mut player = Player::at_welcome();
    player.play_to_the_end(twisted(built_in::named("maze-01"), "dark"));
    player
        .assert_shows("Goal reached!")
        .assert_does_not_show("steps, par");
}

#[test]
fn the_campaign_tile_counts_the_stars_of_both_campaigns() {
    let scores = json!({"format": 1, "stars": {"maze-01": 3, "twist-01": 2}});
    let mut player = Player::with_files(&[("scores.json", &scores.to_string())]);
    player.focus_on("Campaign");
    assert_eq!(player.focused(), "Campaign, 5 of 162 stars, button");
}

#[test]
fn a_chapter_has_its_own_world_unless_the_player_has_chosen_a_theme() {
    let floor = |player: &mut Player| player.world().resource::<Theme>().floor;
    for (settings, world) in [
        (json!({}), "moon"),
        // Earlier releases stored the default by its name.
        (json!({"theme": "meadow"}), "moon"),
        (json!({"theme": "meadow", "chosen": ["theme"]}), "meadow"),
        (json!({"theme": "contrast"}), "contrast"),
    ] {
        let mut player = Player::with_settings(settings);
        let usual_floor = floor(&mut player);
        player.start_solo(Campaign::Mazes.maze(30).level());
        assert_eq!(floor(&mut player), Theme::named(world).floor, "{world}");
        assert_eq!(floor(player.go_home()), usual_floor);
    }
}
