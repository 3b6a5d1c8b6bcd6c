//! Which of two runs is better, as the result, the panel, the tables and the awards tell it.

use crate::{
    client::{storage::Feat, tests::harness::*},
    level::daily::{self, Challenge},
};

/// A level that is won in one step, or by the [`DETOUR`] in three.
fn one_bite() -> Level {
    level("goal = 1", "###### #o>*.# #....# ######")
}

const DETOUR: [KeyCode; 3] = [DOWN, RIGHT, UP];

fn win(player: &mut Player, keys: &[KeyCode]) {
    player.start_solo(one_bite()).keys(keys).wait_for_result();
}

fn from_mei(run: Replay) -> Replay {
    Replay {
        player: Some("Mei".to_owned()),
        ..run
    }
}

fn steps_in_table(player: &Player) -> Vec<Option<u64>> {
    let (records, _) = player.on_disk().load_progress();
    let table = records.table(&TableId::usual(&one_bite()));
    table.iter().map(|entry| entry.steps).collect()
}

#[test]
fn a_quicker_win_heads_a_full_table_and_passes_a_friend() {
    let mut player = Player::at_welcome();
    player.open_replay_link(&from_mei(scripted_replay(&one_bite(), 7, "++D R U")));
    for _ in 0..10 {
        win(&mut player, &DETOUR);
        player.assert_has_text("#1");
    }
    win(&mut player, &[RIGHT]);
    player
        .assert_shows("New record")
        .assert_has_text("−2 steps");
    assert_eq!(steps_in_table(&player)[..2], [Some(1), Some(3)]);

    player.go_home().click("Scores").assert_has_text("Steps");
    assert!(player.place_of("a win in 1 step").y < player.place_of("a win in 3 steps").y);
    player.focus_on("Watch, 1, 1").focus_on("Watch, 2, 3");
    assert!(!player.has_text("9"), "the nine that tie share a place");
}

#[test]
fn the_rows_of_an_earlier_release_are_ranked_by_the_steps_in_their_replays() {
    let mut player = Player::at_welcome();
    win(&mut player, &[FASTER, DOWN, RIGHT, UP]);
    win(&mut player, &[SLOWER, SLOWER, RIGHT]);
    let forget_steps = |scores: &mut Value| {
        scores["wins"] = json!({});
        for row in scores["tables"][one_bite().id()].as_array_mut().unwrap() {
            for field in ["steps", "won", "has_goal"] {
                row.as_object_mut().unwrap().remove(field).unwrap();
            }
        }
    };
    let mut export: Value = serde_json::from_str(&player.export()).unwrap();
    forget_steps(&mut export["scores"]);
    player.edit_json("scores.json", forget_steps);
    assert_eq!(steps_in_table(&player), [Some(1), Some(3)]);

    let mut other = Player::at_welcome();
    for _ in 0..10 {
        win(&mut other, &DETOUR);
    }
    other.import(&export.to_string());
    assert_eq!(steps_in_table(&other)[0], Some(1));
}

#[test]
fn a_crash_with_more_points_loses_to_a_win() {
    let level = level("goal = 3\nspeed = 2", "######## #o>***.# #......# ########");
    let slow_win = from_mei(scripted_replay(&level, 7, ". . ."));
    let mut player = Player::at_welcome();
    player.open_replay_link(&slow_win).choose("Race");
    player.keys(&[FASTER; 6]).press(RIGHT).wait_for_tick(2);
    player.press(UP).wait_for_result();

    assert!(player.points() > slow_win.result.score);
    player.assert_has_text("Mei won").assert_has_text("Won");
    assert_eq!(player.records().feat(Feat::BeatGhost), 0);
}

#[test]
fn a_race_that_is_won_on_steps_is_won_on_the_panel_and_for_the_award_too() {
    let ghost = scripted_replay(&one_bite(), 7, "D R ++U");
    let mut player = Player::at_welcome();
    player
        .start_race(ghost.clone())
        .press(RIGHT)
        .wait_for_result();

    assert!(player.points() < ghost.result.score);
    player
        .assert_shows("You beat the ghost by 2 steps")
        .assert_has_text("Trails by 2 steps")
        .assert_has_text("1 step");
    assert_eq!(player.records().feat(Feat::BeatGhost), 1);
}

#[test]
fn a_daily_challenge_with_another_seed_enters_no_table() {
    for challenge in [Challenge::Maze, Challenge::Mix] {
        let level = challenge.level(TODAY);
        let mut player = Player::at_welcome();
        player.start_race(unsteered_replay(&level, daily::seed(TODAY) + 1, 1, 1));
        assert!(player.eat(2).points() > 0);
        assert!(player.scores_on(&level).is_empty());

        let mut other = Player::at_welcome();
        other.open_replay_link(&from_mei((*player.last_run().replay).clone()));
        assert!(
            other
                .records()
                .friends
                .table(&TableId::usual(&level))
                .is_empty()
        );
    }
}
