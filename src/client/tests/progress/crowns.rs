//! Crowns, and skipping a maze.

use crate::{
    client::{run::RacesGhost, tests::harness::*},
    level::daily,
    rewards::Crown,
};

/// A maze whose crown the autopilot takes.
fn boulder() -> Level {
    Campaign::Mazes.maze(2).level()
}

#[test]
fn three_stars_bring_the_crowns_run_to_race_and_a_quicker_win_takes_it() {
    let scores = json!({"format": 1, "stars": {"maze-02": 3}});
    let mut player = Player::with_files(&[("scores.json", &scores.to_string())]);
    let steps = Crown::of(&boulder()).unwrap().run.result.ticks;

    player.use_usual_seeds().play_out(boulder(), 1);
    player.assert_shows(&format!("beat a handicapped autopilot ({steps} steps)"));
    player
        .choose("Race")
        .eat(1)
        .assert_has_text("Autopilot won");
    assert!(!player.records().has_crown("maze-02"));

    // The speed makes no difference to a maze's crown.
    player.choose("Play again").press(SLOWER).eat(u32::MAX);
    player
        .assert_shows("You beat Autopilot by")
        .assert_shows("The crown is yours!");

    player
        .choose("Play again")
        .eat(u32::MAX)
        .assert_does_not_show("crown");
    assert!(
        player
            .clear_scores()
            .relaunch()
            .records()
            .has_crown("maze-02")
    );
}

#[test]
fn the_dailys_crown_comes_after_gold() {
    let level = daily::level(TODAY);
    let mut player = Player::at_welcome();
    player.click("Daily").assert_does_not_show("Crown");

    player.play_todays_challenge(50).assert_shows("Crown: beat");
    player.go_home().click("Daily").choose("Race");
    player.eat(130).assert_shows("The crown is yours!");
    assert!(player.relaunch().records().has_crown(&level.name));
}

#[test]
fn an_assisted_win_gets_its_stars_but_no_crown() {
    let mut player = Player::with_settings(json!({"clock": "half"}));
    player.use_usual_seeds().play_to_the_end(boulder());
    assert_eq!(player.records().maze_stars(Campaign::Mazes.maze(2)), 3);
    assert!(!player.records().has_crown("maze-02"));
}

#[test]
fn a_lost_maze_can_be_skipped_and_earns_nothing() {
    let mut player = Player::at_welcome();
    player
        .click("Campaign")
        .choose("First Bite")
        .press(UP)
        .wait_for_result();
    player
        .choose("Skip maze")
        .assert_page("Waiting")
        .assert_shows("The Boulder");

    let mut other = Player::at_welcome();
    let records = other.import(&player.relaunch().export()).records();
    assert!(records.is_unlocked(Campaign::Mazes.maze(2)));
    assert!(!records.is_unlocked(Campaign::Mazes.maze(3)));
    assert_eq!(records.campaign_stars(Campaign::Mazes), 0);
}

#[test]
fn a_locked_maze_that_was_opened_by_name_is_no_way_past_the_others() {
    let mut player = Player::on(Campaign::Mazes.maze(5).level());
    player.eat(1).assert_does_not_show("Skip maze");
}

#[test]
fn on_the_campaign_screen_a_maze_with_three_stars_starts_its_crowns_race() {
    let scores = json!({"format": 1, "stars": {"maze-01": 2, "maze-02": 3}});
    let mut player = Player::with_files(&[("scores.json", &scores.to_string())]);
    player
        .use_usual_seeds()
        .click("Campaign")
        .choose("First Bite");
    assert!(player.entities_with::<RacesGhost>().is_empty());

    player
        .go_home()
        .click("Campaign")
        .choose("The Boulder · Race for the crown");
    assert!(Crown::is_run(player.run_component::<RacesGhost>()));
    player.eat(u32::MAX).assert_shows("The crown is yours!");
}
