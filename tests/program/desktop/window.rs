//! Games, files and levels in a real window, under X11.

use std::{fs, io, process::Stdio, thread};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use serde_json::Value;

use super::{
    routes,
    waiting::{APPLE_RED, CRASH_YELLOW, FLOOR_GREEN, SNAKE_BLUE, wait_until},
    x11::Desktop,
};
use crate::process::Process;

/// Waits for the welcome screen, which is known by its large logo.
#[track_caller]
fn wait_for_welcome(desktop: &Desktop) {
    desktop.wait_for_pixels(SNAKE_BLUE, 5001..);
}

#[test]
fn a_game_is_played_with_real_keys() {
    let desktop = Desktop::new();
    let game = desktop.start_game("--level classic --seed 7");
    desktop.wait_for_pixels(FLOOR_GREEN, 100_001..);
    desktop.wait_for_pixels(SNAKE_BLUE, 100..3000);
    desktop.wait_for_pixels(APPLE_RED, 81..);
    desktop.wait_for_pixels(CRASH_YELLOW, ..1);

    // The browser's test makes the same presses and expects the same line.
    desktop.press("--delay 0 F3 Up a");
    assert_eq!(
        game.next_line(),
        include_str!("../../stored/summary.json").trim()
    );
    desktop.wait_for_pixels(CRASH_YELLOW, 31..);
}

/// A slow level on an open field of 20×10, with this many foods.
fn level_with_foods(foods: u32) -> String {
    let empty_rows = "....................\n".repeat(9);
    format!("step_ms = 2000\nfood = {foods}\nmap = '''\n{empty_rows}>...................'''")
}

#[test]
fn an_edited_level_reloads_and_a_closed_run_continues() {
    let desktop = Desktop::new();
    fs::write(desktop.path("mine.toml"), level_with_foods(1)).unwrap();
    let mut game = desktop.start_game("mine.toml");
    desktop.wait_for_pixels(APPLE_RED, 80..1000);

    fs::write(desktop.path("mine.toml"), level_with_foods(30)).unwrap();
    desktop.wait_for_pixels(APPLE_RED, 5001..);

    desktop.press("Up");
    wait_until("a saved run", || desktop.file_in("runs").is_some());
    desktop.run("wmctrl -c Snake");
    assert!(game.child.wait().unwrap().success());
    let saved_run: Value = serde_json::from_str(&desktop.file_in("runs").unwrap()).unwrap();
    let replay: Value = serde_json::from_str(saved_run["replay"].as_str().unwrap()).unwrap();

    let game = desktop.start_game("");
    wait_for_welcome(&desktop);
    desktop.choose(routes::CONTINUE);
    desktop.wait_for_pixels(APPLE_RED, 4001..);

    // Restarting ends the paused run, which prints how it stood.
    desktop.press("r");
    let summary: Value = serde_json::from_str(&game.next_line()).unwrap();
    assert_eq!(summary, replay["result"]);
}

#[test]
fn the_window_opens_at_the_size_and_in_the_mode_it_was_left() {
    let desktop = Desktop::new();
    let first = desktop.start_game("--level classic");
    desktop.wait_for_window_size("1000x720");
    desktop.run("xdotool getactivewindow windowsize 700 500");
    desktop.wait_for_setting("[700,500]");
    desktop.press("F11");
    desktop.wait_for_setting(r#""fullscreen":true"#);
    drop(first);
    desktop.wait_for_window_count(0);

    let _second = desktop.start_game("--level classic");
    desktop.wait_for_window_size("1280x900");
    desktop.wait_for_pixels(FLOOR_GREEN, 100_001..);
    desktop.press("F11");
    desktop.wait_for_window_size("700x500");
}

#[test]
fn the_first_window_fits_a_screen_at_150_percent() {
    let desktop = Desktop::new();
    let _game = Process::start(desktop.game("").env("WINIT_X11_SCALE_FACTOR", "1.5"));
    // It would be 1500×1080. The rest of the screen's 900 pixels is for a title bar and a taskbar.
    desktop.wait_for_window_size("1280x765");
}

#[test]
fn a_bot_that_ignores_the_end_of_its_input_does_not_outlive_a_killed_game() {
    let desktop = Desktop::new();
    let bot = "touch started; while read -r _; do echo .; done; sleep 300; true";
    let mut game = desktop
        .game("--level zen")
        .args(["--bot", bot])
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();

    // The bot shares the game's standard error, which therefore ends only when both have gone.
    let errors = game.stderr.take().unwrap();
    let reader = thread::spawn(|| io::read_to_string(errors));
    wait_until("the bot to start", || desktop.path("started").exists());
    desktop.wait_for_pixels(FLOOR_GREEN, 100_001..);

    game.kill().unwrap();
    game.wait().unwrap();
    wait_until("the bot to go", || reader.is_finished());
}

#[test]
fn a_link_on_the_command_line_opens_as_it_came_in_a_mail() {
    let level = "name = 'Hall'\nmap = '''\n########\n#o>**.##\n#*.....#\n########'''";
    let packed = miniz_oxide::deflate::compress_to_vec(level.as_bytes(), 9);
    let code = BASE64_URL_SAFE_NO_PAD.encode(packed);
    let (first_line, second_line) = code.split_at(30);
    let link = format!("<https://example.org/#level%3D{first_line}\n> {second_line}>.");

    let desktop = Desktop::new();
    let game = Process::start(desktop.game("").arg(link));
    wait_until("the library's copy", || {
        desktop.path("levels/Hall.toml").exists()
    });
    desktop.wait_for_pixels(FLOOR_GREEN, 10_001..);
    desktop.press("Right");
    assert!(game.next_line().contains(r#""level":"Hall""#));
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
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(message.contains("no graphics adapter"), "{message}");
    assert!(!message.contains("panicked"), "{message}");
}

#[test]
fn a_level_is_drawn_by_mouse_kept_over_a_restart_and_won_by_another_player() {
    let desktop = Desktop::new();
    let author = desktop.start_game("");
    draw_and_save_a_level(&desktop);
    drop(author);
    desktop.wait_for_window_count(0);

    // The clipboard lasts only as long as the window that copied to it.
    let _author = desktop.start_game("");
    copy_the_levels_code(&desktop);

    let friends_folder = tempfile::tempdir().unwrap();
    let friend = Process::start(desktop.game("").current_dir(&friends_folder));
    desktop.wait_for_window_count(2);
    desktop.press("ctrl+v");
    wait_until("the friend's copy", || {
        friends_folder.path().join("levels/My-level.toml").exists()
    });
    desktop.press("Right");
    assert!(friend.next_line().contains(r#""outcome":"won""#));
}

/// Lays the ten foods of a new level's goal in a row before the snake, through a gap in the wall.
fn draw_and_save_a_level(desktop: &Desktop) {
    const FOOD_TOOL: &str = "6";
    // The pixels of the snake's row, of the cell before its head, and of the wall at its end.
    const ROW: u32 = 360;
    const BEFORE_HEAD: u32 = 580;
    const WALL: u32 = 964;

    wait_for_welcome(desktop);
    desktop.choose(routes::OWN_LEVELS);
    desktop.choose(routes::MAKE_A_LEVEL);
    desktop.press(FOOD_TOOL);
    // A new map has no apple. The few red pixels are the title bar's icon.
    desktop.wait_for_pixels(APPLE_RED, ..20);

    // The right button erases.
    desktop.mouse_at(WALL, ROW, "click 3");
    desktop.mouse_at(BEFORE_HEAD, ROW, "mousedown 1");
    desktop.mouse_at(WALL, ROW, "mouseup 1");
    wait_until("the draft", || {
        desktop
            .file_in("drafts")
            .unwrap_or_default()
            .contains("#.oo>**********")
    });

    desktop.choose(routes::SAVE);
    wait_until("the level", || desktop.file_in("levels").is_some());
}

fn copy_the_levels_code(desktop: &Desktop) {
    wait_for_welcome(desktop);
    desktop.choose(routes::OWN_LEVELS);
    desktop.choose(routes::SHARE);
    desktop.choose(routes::COPY_CODE);
    wait_until("the code", || {
        let copied = desktop.run("xclip -out -selection clipboard");
        String::from_utf8_lossy(&copied).contains("Paste a link. snake#level=")
    });
}
