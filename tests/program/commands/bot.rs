//! `snake bot`: a program plays through the standard input and output.

use serde_json::json;

use super::Folder;

/// The input that lets one snake go straight on for this many ticks.
fn straight_on(ticks: usize) -> String {
    ".\n".repeat(ticks)
}

#[test]
fn a_bot_gets_the_board_and_then_a_state_for_each_line() {
    // An empty line is no press, and a line may hold two turns, in lower case.
    let input = format!("\r\n.\nul\n{}", straight_on(8));
    let output = Folder::new().run_with_input("bot --level tiny.toml --seed 1", &input);
    assert_eq!(output.status, 0);
    assert_eq!(
        output.stdout.lines().nth(1).unwrap(),
        r#"{"tick":1,"outcome":"playing","step_ms":200,"points":10,"food":[[6,2]],"snakes":[{"body":[[5,2],[4,2],[3,2]],"heading":"right","score":0,"death":null}]}"#
    );

    let states = output.lines();
    assert_eq!(states.len(), 10);
    assert_eq!(states[0]["width"], 9);
    assert_eq!(states[0]["walls"].as_array().unwrap().len(), 24);
    assert_eq!(states[0]["portals"], json!([]));
    assert_eq!(states[9]["outcome"], "over");
    assert_eq!(states[9]["snakes"][0]["death"], "wall");
}

#[test]
fn several_snakes_take_a_word_each() {
    let input = "L .\n".repeat(9);
    let states = Folder::new()
        .run_with_input("bot --level arena-open --snakes 2", &input)
        .lines();
    assert_eq!(states.len(), 5);
    assert_eq!(states[4]["winner"], 1);
    assert_eq!(states[4]["snakes"][1]["heading"], "down");
}

#[test]
fn a_line_that_makes_no_sense_gets_its_cause() {
    let folder = Folder::new();
    folder
        .run_with_input("bot", ".\nUX\n")
        .assert_fails(2, "input line 2: 'X' is not a press");
    folder
        .run_with_input("bot", "U D\n")
        .assert_fails(2, "one word for each snake");
}

#[test]
fn rivals_sit_after_the_bot_and_steer_themselves() {
    let states = Folder::new()
        .run_with_input("bot --seed 1 --rival hard --rival hard", &straight_on(60))
        .lines();
    let snakes = states[60]["snakes"].as_array().unwrap();
    let are_alive: Vec<bool> = snakes
        .iter()
        .map(|snake| snake["death"].is_null())
        .collect();
    assert_eq!(are_alive, [false, true, true]);
}

#[test]
fn a_series_opens_each_game_in_full_on_the_next_seed() {
    let folder = Folder::new();
    let series = folder.run_with_input("bot --seed 5 --games 3 --max-ticks 2", &straight_on(6));
    assert_eq!(series.status, 0);

    let states = series.lines();
    assert_eq!(states.len(), 9);
    for (game, seed) in states.chunks(3).zip([5, 6, 7]) {
        let single_game = folder.run(&format!("bot --seed {seed}")).lines();
        assert_eq!(game[0], single_game[0]);
        assert_eq!(game[2]["tick"], 2);
        assert_eq!(game[2]["outcome"], "quit");
    }
}

#[test]
fn a_twist_from_a_flag_is_the_same_as_one_from_the_file() {
    let folder = Folder::new();
    let arcade = include_str!("../../../assets/levels/arcade.toml");
    folder.write(
        "arcade.toml",
        format!("twists = ['shields', 'mirror', 'keys']\n{arcade}"),
    );

    let by_flags = folder.run_with_input(
        "bot --seed 1 --level arcade --twist keys --twist Mirror,shields",
        &straight_on(1),
    );
    let by_file = folder.run_with_input("bot --seed 1 --level arcade.toml", &straight_on(1));
    assert_eq!(by_flags.lines().len(), 2);
    assert_eq!(by_flags.lines(), by_file.lines());
}

#[test]
fn a_bot_is_told_the_twists_once_and_sees_their_things() {
    let folder = Folder::new();
    let states = folder
        .run_with_input(
            "bot --seed 1 --level arcade --twist keys,mirror,shields",
            &straight_on(1),
        )
        .lines();
    assert_eq!(states[0]["twists"], json!(["keys", "shields", "mirror"]));
    assert_eq!(states[1].get("twists"), None);
    assert_eq!(
        states[1]["things"],
        json!([
            {"kind": "lock", "cell": [13, 7]},
            {"kind": "key", "cell": [5, 15]},
            {"kind": "shield", "cell": [13, 7], "sides": ["up", "left"]},
            {"kind": "image", "cell": [12, 9]},
            {"kind": "image", "cell": [13, 9]},
            {"kind": "image", "cell": [14, 9]},
        ])
    );

    let states = folder
        .run_with_input("bot --seed 1 --twist swap", &straight_on(1))
        .lines();
    assert_eq!(states[1]["things"], json!([]));
}

#[test]
fn with_no_snakes_of_its_own_the_rivals_play_alone_and_the_walls_are_told() {
    let folder = Folder::new();
    let states = folder
        .run("bot --level battle --snakes 0 --rival hard --rival hard --seed 1")
        .lines();
    assert_eq!(states[0]["twists"], json!(["duel", "feast", "squeeze"]));
    assert_eq!(
        states[128]["things"][0],
        json!({"kind": "mark", "cell": [1, 1], "ticks_left": 32})
    );
    assert_eq!(
        states[170]["things"][0],
        json!({"kind": "wall", "cell": [1, 1]})
    );
    assert_eq!(states.last().unwrap()["outcome"], "over");

    folder
        .run("bot --snakes 0")
        .assert_fails(2, "needs at least one --rival");
}

#[test]
fn more_snakes_than_the_usual_arena_seats_get_a_larger_one() {
    let arguments = format!("bot --max-ticks 1{}", " --rival easy".repeat(7));
    let states = Folder::new().run(&arguments).lines();
    assert_eq!(states[0]["snakes"].as_array().unwrap().len(), 8);
}
