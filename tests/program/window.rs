//! The real window on a virtual display, with real keys. `scripts/test` installs what this needs.

use std::{
    fs, io,
    process::{Command, Stdio},
    thread,
};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    programs::{FLOOR_GREEN, Process, until, wait_for_pixels},
    snake,
};

const SNAKE_BLUE: [u8; 3] = [0x37, 0x68, 0xe0];
const APPLE_RED: [u8; 3] = [0xee, 0x40, 0x2f];
const CRASH_YELLOW: [u8; 3] = [0xff, 0xf3, 0xb0];

struct Desktop {
    display: String,
    folder: TempDir,
    _programs: [Process; 2],
}

impl Desktop {
    fn new() -> Self {
        let server = Process::start(Command::new("Xvfb").args([
            "-displayfd",
            "1",
            "-noreset",
            "-screen",
            "0",
            "1280x900x24",
        ]));
        let display = format!(":{}", server.line());
        let manager = Process::start(
            Command::new("openbox")
                .args(["--startup", "echo ready"])
                .env("DISPLAY", &display),
        );
        while manager.line() != "ready" {}
        Self {
            display,
            folder: tempfile::tempdir().unwrap(),
            _programs: [manager, server],
        }
    }

    fn game(&self, arguments: &str) -> Command {
        let mut command = snake();
        command
            .current_dir(&self.folder)
            .env("DISPLAY", &self.display)
            .args(["--data-dir", ".", "--lang", "en"])
            .args(arguments.split_whitespace());
        command
    }

    fn tool(&self, line: &str) -> Vec<u8> {
        let mut words = line.split_whitespace();
        Command::new(words.next().unwrap())
            .args(words)
            .env("DISPLAY", &self.display)
            .output()
            .unwrap()
            .stdout
    }

    fn wait_for(&self, color: [u8; 3], wanted: impl Fn(usize) -> bool) {
        wait_for_pixels(
            || self.tool("import -window root -depth 8 rgb:-"),
            color,
            wanted,
        );
    }
}

#[test]
fn a_game_is_played_with_real_keys() {
    let desktop = Desktop::new();
    let game = Process::start(&mut desktop.game("--level classic --seed 7"));
    desktop.wait_for(FLOOR_GREEN, |count| count > 100_000);
    desktop.wait_for(SNAKE_BLUE, |count| (100..3000).contains(&count));
    desktop.wait_for(APPLE_RED, |count| count > 80);
    desktop.wait_for(CRASH_YELLOW, |count| count == 0);

    // The browser's test makes the same presses and expects the same line.
    desktop.tool("xdotool key --delay 0 F3 Up a");
    assert_eq!(game.line(), include_str!("../stored/summary.json").trim());
    desktop.wait_for(CRASH_YELLOW, |count| count > 30);
}

#[test]
fn an_edited_level_reloads_and_a_closed_run_continues() {
    let desktop = Desktop::new();
    let save = |food: &str| {
        let text = format!(
            "step_ms = 2000\nfood = {food}\nmap = '''\n{}>{}'''",
            "....................\n".repeat(9),
            ".".repeat(19)
        );
        fs::write(desktop.folder.path().join("mine.toml"), text).unwrap();
    };
    save("1");
    let mut game = Process::start(&mut desktop.game("mine.toml"));
    desktop.wait_for(APPLE_RED, |count| (80..1000).contains(&count));
    save("30");
    desktop.wait_for(APPLE_RED, |count| count > 5000);

    desktop.tool("xdotool key Up");
    let slots = || {
        fs::read_dir(desktop.folder.path().join("runs"))
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
    };
    let slot = until("a saved run", || {
        slots().find(|path| path.extension().is_some())
    });
    desktop.tool("wmctrl -c Snake");
    assert!(game.0.wait().unwrap().success());
    let slot: Value = serde_json::from_slice(&fs::read(slot).unwrap()).unwrap();
    let kept: Value = serde_json::from_str(slot["replay"].as_str().unwrap()).unwrap();

    let game = Process::start(&mut desktop.game(""));
    desktop.wait_for(SNAKE_BLUE, |count| count > 5000);
    desktop.tool("xdotool key Return");
    desktop.wait_for(APPLE_RED, |count| count > 4000);
    desktop.tool("xdotool key Down Return");
    assert_eq!(
        serde_json::from_str::<Value>(&game.line()).unwrap(),
        kept["result"]
    );
}

#[test]
fn the_window_opens_at_the_size_and_in_the_mode_it_was_left() {
    let desktop = Desktop::new();
    let has_size = |size: &str| {
        let geometry = || {
            String::from_utf8(desktop.tool("xdotool getactivewindow getwindowgeometry")).unwrap()
        };
        until(size, || geometry().contains(size).then_some(()));
    };
    let is_stored = |field: &str| {
        until(field, || {
            fs::read_to_string(desktop.folder.path().join("settings.json"))
                .ok()
                .filter(|text| text.contains(field))
        });
    };
    let first = Process::start(&mut desktop.game("--level classic"));
    has_size("1000x720");
    desktop.tool("xdotool getactivewindow windowsize 700 500");
    is_stored("[700,500]");
    desktop.tool("xdotool key F11");
    is_stored(r#""fullscreen":true"#);
    drop(first);
    until("the window to go", || {
        desktop.tool("wmctrl -l").is_empty().then_some(())
    });

    let _second = Process::start(&mut desktop.game("--level classic"));
    has_size("1280x900");
    desktop.wait_for(FLOOR_GREEN, |count| count > 100_000);
    desktop.tool("xdotool key F11");
    has_size("700x500");
}

#[test]
fn a_bot_that_ignores_the_end_of_its_input_does_not_outlive_a_killed_game() {
    let desktop = Desktop::new();
    let mut command = desktop.game("--level zen");
    command.args([
        "--bot",
        "touch started; while read -r _; do echo .; done; sleep 300; true",
    ]);
    let mut game = command
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The bot shares the game's standard error, which therefore ends only when both have gone.
    let errors = game.stderr.take().unwrap();
    let reader = thread::spawn(|| io::read_to_string(errors));
    until("the bot to start", || {
        desktop.folder.path().join("started").exists().then_some(())
    });
    desktop.wait_for(FLOOR_GREEN, |count| count > 100_000);
    game.kill().unwrap();
    game.wait().unwrap();
    until("the bot to go", || reader.is_finished().then_some(()));
}

#[test]
fn a_link_on_the_command_line_opens_as_it_came_in_a_mail() {
    let desktop = Desktop::new();
    let level = "name = 'Hall'\nmap = '''\n########\n#o>**.##\n#*.....#\n########'''";
    let digits =
        BASE64_URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(level.as_bytes(), 9));
    let (first_line, second_line) = digits.split_at(30);
    let link = format!("<https://example.org/#level%3D{first_line}\n> {second_line}>.");
    let game = Process::start(desktop.game("").arg(link));
    until("the library's copy", || {
        fs::read(desktop.folder.path().join("levels/Hall.toml")).ok()
    });
    desktop.wait_for(FLOOR_GREEN, |count| count > 10_000);
    desktop.tool("xdotool key Right");
    assert!(game.line().contains(r#""level":"Hall""#));
}

#[test]
fn no_graphics_adapter_gets_a_plain_message() {
    let desktop = Desktop::new();
    let output = desktop
        .game("")
        .env("VK_ICD_FILENAMES", "none.json")
        .env("WGPU_BACKEND", "vulkan")
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1)
            && message.contains("no graphics adapter")
            && !message.contains("panicked"),
        "{message}"
    );
}

#[test]
fn a_level_is_drawn_by_mouse_kept_over_a_restart_and_won_by_another_player() {
    let desktop = Desktop::new();
    let stored = |folder: &str| {
        let mut files = fs::read_dir(desktop.folder.path().join(folder)).ok()?;
        let is_whole = |file: &fs::DirEntry| file.path().extension().is_some();
        fs::read_to_string(files.find_map(|file| file.ok().filter(is_whole))?.path()).ok()
    };
    let mouse = |steps: &str| {
        desktop.tool(&format!(
            "xdotool getactivewindow {}",
            steps.replace("to", "mousemove --window %1")
        ))
    };
    let open_library = || {
        desktop.wait_for(SNAKE_BLUE, |count| count > 5000);
        desktop.tool("xdotool key shift+Tab shift+Tab shift+Tab Return");
    };

    let author = Process::start(&mut desktop.game(""));
    open_library();
    // Make a level, take up the food, and lay the goal's ten in a row before the snake, through a gap in the wall.
    desktop.tool("xdotool key Return 6");
    // The title bar's icon has an apple too.
    desktop.wait_for(APPLE_RED, |count| count < 20);
    mouse("to 964 360 click 3 to 580 360 mousedown 1 to 964 360 mouseup 1");
    until("the draft", || {
        stored("drafts").filter(|draft| draft.contains("#.oo>**********"))
    });
    desktop.tool("xdotool key shift+Tab Return");
    until("the level", || stored("levels"));
    drop(author);
    until("the window to go", || {
        desktop.tool("wmctrl -l").is_empty().then_some(())
    });

    let _author = Process::start(&mut desktop.game(""));
    open_library();
    desktop.tool("xdotool key Tab Tab Tab Tab Tab Tab Tab Return Return");
    until("the code", || {
        desktop
            .tool("xclip -out -selection clipboard")
            .starts_with(b"snake#level=")
            .then_some(())
    });

    let elsewhere = tempfile::tempdir().unwrap();
    let friend = Process::start(desktop.game("").current_dir(&elsewhere));
    let windows = || String::from_utf8(desktop.tool("wmctrl -l")).unwrap();
    until("the second window", || {
        (windows().lines().count() == 2).then_some(())
    });
    desktop.tool("xdotool key ctrl+v");
    until("the friend's copy", || {
        fs::read(elsewhere.path().join("levels/My-level.toml")).ok()
    });
    desktop.tool("xdotool key Right");
    assert!(friend.line().contains(r#""outcome":"won""#));
}
