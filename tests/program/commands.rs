use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::Stdio,
};

use serde_json::{Value, json};

use crate::snake;

const TINY: &str =
    "name = \"Tiny\"\nmap = '''\n#########\n#.......#\n#.oo>.*.#\n#.......#\n#########\n'''\n";

struct Done {
    status: i32,
    out: String,
    err: String,
}

impl Done {
    fn lines(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

fn run(folder: &Path, arguments: &str, input: &str) -> Done {
    let mut command = snake();
    command
        .current_dir(folder)
        .args(arguments.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // The game may end before it has read everything.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Done {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn folder_with_tiny() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("tiny.toml"), TINY).unwrap();
    folder
}

#[test]
fn a_bot_gets_the_board_and_then_a_state_for_each_line() {
    let done = run(
        folder_with_tiny().path(),
        "bot --level tiny.toml --seed 1",
        "\r\n.\nul\n.\n.\n.\n.\n.\n.\n.\n.\n",
    );
    assert_eq!(
        done.out.lines().nth(1).unwrap(),
        r#"{"tick":1,"outcome":"playing","step_ms":200,"points":10,"food":[[6,2]],"snakes":[{"body":[[5,2],[4,2],[3,2]],"heading":"right","score":0,"death":null}]}"#
    );
    let lines = done.lines();
    assert_eq!(
        (
            &lines[0]["width"],
            lines[0]["walls"].as_array().unwrap().len(),
            &lines[0]["portals"]
        ),
        (&json!(9), 24, &json!([]))
    );
    assert_eq!(
        (
            done.status,
            lines.len(),
            &lines[9]["outcome"],
            &lines[9]["snakes"][0]["death"]
        ),
        (0, 10, &json!("over"), &json!("wall"))
    );
}

#[test]
fn several_snakes_take_a_word_each() {
    let lines = run(
        Path::new("."),
        "bot --level arena-open --snakes 2",
        &"L .\n".repeat(9),
    )
    .lines();
    assert_eq!(
        (
            lines.len(),
            &lines[4]["winner"],
            &lines[4]["snakes"][1]["heading"]
        ),
        (5, &json!(1), &json!("down"))
    );
}

#[test]
fn mistakes_get_their_cause_and_status() {
    let folder = folder_with_tiny();
    fs::write(
        folder.path().join("big.toml"),
        TINY.to_owned() + &" ".repeat(1 << 20),
    )
    .unwrap();
    let cases = [
        ("--sed 1", "", 2, "--sed"),
        ("bot --seed -1", "", 2, "--seed"),
        ("--lang fr", "", 2, "zh-Hans"),
        ("bot --snakes 2", "", 2, "starts for 1"),
        ("bot", ".\nUX\n", 2, "input line 2: 'X' is not a press"),
        ("bot", "U D\n", 2, "one word for each snake"),
        ("bot --level clasic", "", 1, "no level called `clasic`"),
        ("--level gone.toml", "", 1, "gone.toml: cannot be read"),
        ("big.toml", "", 1, "big.toml: too large: the limit is 1 MiB"),
        ("verify tiny.toml", "", 1, "tiny.toml: not a replay"),
        ("bot --record gone/a.replay", "", 1, "cannot be written"),
    ];
    for (arguments, input, status, cause) in cases {
        let done = run(folder.path(), arguments, input);
        assert!(
            done.status == status && done.err.contains(cause),
            "{arguments}: {} {}",
            done.status,
            done.err
        );
    }
}

#[cfg(not(feature = "window"))]
#[test]
fn a_build_without_a_window_says_what_it_can_do() {
    let done = run(Path::new("."), "--level zen", "");
    assert_eq!(
        (done.status, done.err.trim()),
        (
            2,
            "snake: this build has no window: use bot, check, solve or verify"
        )
    );
}

#[cfg(all(feature = "window", target_os = "linux"))]
#[test]
fn no_display_gets_a_plain_message() {
    let done = run(tempfile::tempdir().unwrap().path(), "--data-dir .", "");
    assert!(
        done.status == 1 && done.err.contains("no display") && !done.err.contains("panicked"),
        "{}",
        done.err
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut command = snake();
    let mut child = command
        .args(["solve", "--level", "maze-01", "--games", "100000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut String::new())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn check_reports_on_every_file_however_notepad_saved_it() {
    let folder = folder_with_tiny();
    let utf16: Vec<u8> = format!("\u{feff}{TINY}")
        .replace('\n', "\r\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    fs::write(folder.path().join("wide.toml"), &utf16).unwrap();
    fs::write(folder.path().join("unmarked.toml"), &utf16[2..]).unwrap();
    fs::write(
        folder.path().join("trap.toml"),
        TINY.replacen("#.......#", "#.#.....#", 1),
    )
    .unwrap();
    let done = run(folder.path(), "check unmarked.toml wide.toml trap.toml", "");
    assert_eq!(
        done.out.lines().collect::<Vec<_>>(),
        [
            "wide.toml: fine, 9×5, 21 cells of open floor",
            "trap.toml: fine, 9×5, 20 cells of open floor",
            "trap.toml: warning: food would be a trap in the dead end at (1, 1)",
        ]
    );
    assert!(
        done.status == 1
            && done
                .err
                .contains("unmarked.toml: not text in a known encoding")
    );
}

#[test]
fn an_unfinished_recording_outlives_its_level() {
    let folder = folder_with_tiny();
    run(
        folder.path(),
        "bot --level tiny.toml --seed 5 --record a.replay",
        "+\n.\n",
    );
    fs::remove_file(folder.path().join("tiny.toml")).unwrap();
    let line = "{\"level\":\"Tiny\",\"seed\":5,\"outcome\":\"quit\",\"death\":null,\"ticks\":2,\"score\":12,\"length\":4}\n";
    assert_eq!(run(folder.path(), "verify a.replay", "").out, line);
}

#[test]
fn solve_plays_consecutive_seeds_and_records_the_last() {
    let folder = folder_with_tiny();
    let games = run(
        folder.path(),
        "solve --level tiny.toml --seed 18446744073709551615 --games 2 --record a.replay",
        "",
    )
    .lines();
    assert_eq!(
        (&games[0]["seed"], &games[1]["seed"], &games[1]["length"]),
        (&json!(u64::MAX), &json!(0), &json!(21))
    );
    assert_eq!(
        run(folder.path(), "verify a.replay", "").lines()[0],
        games[1]
    );
}

#[test]
fn the_golden_replays_verify_and_win_every_maze_as_it_is_now() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/replays");
    for name in ["classic", "versus"] {
        assert_eq!(
            run(&folder, &format!("verify {name}.replay"), "").status,
            0,
            "{name}"
        );
    }
    let scratch = tempfile::tempdir().unwrap();
    let level_in = |path: &Path| {
        serde_json::from_slice::<Value>(&fs::read(path).unwrap()).unwrap()["level"].clone()
    };
    for name in (1..=30)
        .map(|number| format!("maze-{number:02}"))
        .chain((1..=24).map(|number| format!("twist-{number:02}")))
    {
        assert_eq!(
            run(&folder, &format!("verify {name}.replay"), "").lines()[0]["outcome"],
            "won",
            "{name}"
        );
        run(
            scratch.path(),
            &format!("bot --level {name} --record now.replay"),
            "",
        );
        assert_eq!(
            level_in(&folder.join(format!("{name}.replay"))),
            level_in(&scratch.path().join("now.replay"))
        );
    }
}

#[test]
fn a_twist_from_a_flag_is_the_same_as_one_from_the_file_and_bots_see_its_things() {
    let folder = tempfile::tempdir().unwrap();
    let arcade = include_str!("../../assets/levels/arcade.toml");
    fs::write(
        folder.path().join("arcade.toml"),
        format!("twists = ['shields', 'mirror', 'keys']\n{arcade}"),
    )
    .unwrap();
    let bot =
        |arguments: &str| run(folder.path(), &format!("bot --seed 1 {arguments}"), ".\n").lines();
    let lines = bot("--level arcade --twist keys --twist Mirror,shields");
    assert_eq!(lines, bot("--level arcade.toml"));
    assert_eq!(
        lines[1]["things"],
        json!([
            {"kind": "lock", "cell": [13, 7]},
            {"kind": "key", "cell": [5, 15]},
            {"kind": "shield", "cell": [13, 7], "sides": ["up", "left"]},
            {"kind": "image", "cell": [12, 9]},
            {"kind": "image", "cell": [13, 9]},
            {"kind": "image", "cell": [14, 9]},
        ])
    );
    assert_eq!(bot("--twist swap")[1]["things"], json!([]));
    assert_eq!(
        (&lines[0]["twists"], lines[1].get("twists")),
        (&json!(["keys", "shields", "mirror"]), None)
    );
}

#[test]
fn a_twist_that_is_unknown_or_clashes_is_wrong_usage() {
    let refusal = |arguments: &str| {
        let done = run(Path::new("."), arguments, "");
        assert_eq!((done.status, done.out.as_str()), (2, ""), "{arguments}");
        done.err
    };
    assert!(refusal("solve --twist stone").contains("the twists are stones, swap,"));
    assert!(
        refusal("--twist crates --twist drift")
            .contains("`drift` and `crates` cannot be played together")
    );
    assert!(refusal("bot --level twist-05 --twist warp").contains("`warp` and `crates`"));
}

#[test]
fn a_series_opens_each_game_in_full_on_the_next_seed() {
    let series = run(
        Path::new("."),
        "bot --seed 5 --games 3 --max-ticks 2",
        &".\n".repeat(6),
    );
    let lines = series.lines();
    assert_eq!((series.status, lines.len()), (0, 9));
    for (game, seed) in lines.chunks(3).zip(5..) {
        assert_eq!(
            game[0],
            run(Path::new("."), &format!("bot --seed {seed}"), "").lines()[0]
        );
        assert_eq!(
            (&game[2]["tick"], &game[2]["outcome"]),
            (&json!(2), &json!("quit"))
        );
    }
}

#[test]
fn a_solved_game_that_runs_out_of_ticks_is_quit_and_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let done = run(
        folder.path(),
        "solve --seed 1 --max-ticks 40 --record short.replay",
        "",
    );
    assert_eq!(
        (
            &done.lines()[0]["ticks"],
            &done.lines()[0]["outcome"],
            &*done.err
        ),
        (&json!(40), &json!("quit"), "")
    );
    assert_eq!(run(folder.path(), "verify short.replay", "").out, done.out);
}

#[test]
fn rivals_sit_after_the_bot_and_steer_themselves() {
    let lines = run(
        Path::new("."),
        "bot --seed 1 --rival hard --rival hard",
        &".\n".repeat(60),
    )
    .lines();
    let deaths = lines[60]["snakes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|snake| !snake["death"].is_null());
    assert_eq!(deaths.collect::<Vec<_>>(), [true, false, false]);
    let crowded = run(Path::new("."), "bot --level classic --rival easy", "");
    assert_eq!((crowded.status, &*crowded.out), (2, ""));
}

#[test]
fn a_daily_is_a_level_with_its_own_seed() {
    let solve = |level: &str| {
        run(
            Path::new("."),
            &format!("solve --max-ticks 30 --level {level}"),
            "",
        )
    };
    let dated = solve("daily-2030-01-31");
    assert_eq!(
        (&dated.lines()[0]["level"], &dated.out),
        (&json!("daily-2030-01-31"), &solve("daily-2030-01-31").out)
    );
    assert!(
        solve("daily").lines()[0]["level"]
            .as_str()
            .unwrap()
            .starts_with("daily-20")
    );
    assert!(solve("daily-2030-02-30").err.contains("daily-YYYY-MM-DD"));
}

#[cfg(feature = "window")]
#[test]
fn a_bad_link_is_refused_before_there_is_a_window() {
    let done = run(Path::new("."), "snake#level=AAAA", "");
    assert_eq!(
        (done.status, done.err.trim()),
        (1, "snake: The link is damaged or cut short.")
    );
    let done = run(Path::new("."), "snake#level=AAAA --twist dark", "");
    assert!(
        done.status == 2 && done.err.contains("a link opens as it is"),
        "{}",
        done.err
    );
}
