//! `snake solve`: the autopilot plays, and prints a summary of each game.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
};

use super::Folder;
use crate::snake;

#[test]
fn solve_plays_consecutive_seeds_and_records_the_last() {
    let folder = Folder::new();
    let last_seed = u64::MAX;
    let games = folder
        .run(&format!(
            "solve --level tiny.toml --seed {last_seed} --games 2 --record a.replay"
        ))
        .lines();
    assert_eq!(games[0]["seed"], last_seed);
    assert_eq!(games[1]["seed"], 0);
    assert_eq!(games[1]["length"], 21);

    assert_eq!(folder.run("verify a.replay").lines()[0], games[1]);
}

#[test]
fn a_solved_game_that_runs_out_of_ticks_is_quit_and_verifies() {
    let folder = Folder::new();
    let output = folder.run("solve --seed 1 --max-ticks 40 --record short.replay");
    assert_eq!(output.stderr, "");
    assert_eq!(output.lines()[0]["ticks"], 40);
    assert_eq!(output.lines()[0]["outcome"], "quit");

    assert_eq!(folder.run("verify short.replay").stdout, output.stdout);
}

#[test]
fn a_daily_is_a_level_with_its_own_seed() {
    let folder = Folder::new();
    let solve = |level: &str| folder.run(&format!("solve --max-ticks 30 --level {level}"));

    let dated = solve("daily-2030-01-31");
    assert_eq!(dated.lines()[0]["level"], "daily-2030-01-31");
    assert_eq!(solve("daily-2030-01-31").stdout, dated.stdout);

    let todays = solve("daily").lines();
    assert!(todays[0]["level"].as_str().unwrap().starts_with("daily-20"));

    assert!(
        solve("daily-2030-02-30")
            .stderr
            .contains("daily-YYYY-MM-DD")
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = snake()
        .args(["solve", "--level", "maze-01", "--games", "100000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();

    // As `head -1` would.
    let mut pipe = BufReader::new(child.stdout.take().unwrap());
    pipe.read_line(&mut String::new()).unwrap();
    drop(pipe);

    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert!(output.stderr.is_empty());
}
