//! `snake verify`: a replay is played through, and its summary printed.

use std::{fs, path::Path};

use serde_json::Value;

use super::Folder;

/// The text of one of the replays in `tests/replays`.
fn golden_replay(name: &str) -> String {
    let path = format!("tests/replays/{name}.replay");
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// The level that a replay holds.
fn level_in(replay: &str) -> Value {
    let replay: Value = serde_json::from_str(replay).unwrap();
    replay["level"].clone()
}

#[test]
fn an_unfinished_recording_outlives_its_level() {
    let folder = Folder::new();
    folder.run_with_input("bot --level tiny.toml --seed 5 --record a.replay", "+\n.\n");
    fs::remove_file(folder.0.path().join("tiny.toml")).unwrap();

    let summary = r#"{"level":"Tiny","seed":5,"outcome":"quit","death":null,"ticks":2,"score":12,"length":4}"#;
    assert_eq!(folder.run("verify a.replay").stdout, format!("{summary}\n"));
}

#[test]
fn the_golden_replays_verify() {
    let folder = Folder::new();
    for name in [
        "classic", "versus", "duel", "feast", "squeeze", "rush", "battle",
    ] {
        folder.write("golden.replay", golden_replay(name));
        assert_eq!(folder.run("verify golden.replay").status, 0, "{name}");
    }
}

#[test]
fn a_golden_replay_wins_every_maze_as_it_is_now() {
    let folder = Folder::new();
    for (campaign, mazes) in [("maze", 30), ("twist", 24)] {
        for number in 1..=mazes {
            let name = format!("{campaign}-{number:02}");
            let golden = golden_replay(&name);
            folder.write("golden.replay", &golden);
            assert_eq!(
                folder.run("verify golden.replay").lines()[0]["outcome"],
                "won",
                "{name}"
            );

            // A new recording holds the maze as the program has it.
            folder.run(&format!("bot --level {name} --record new.replay"));
            let new = fs::read_to_string(folder.0.path().join("new.replay")).unwrap();
            assert_eq!(level_in(&golden), level_in(&new), "{name}");
        }
    }
}
