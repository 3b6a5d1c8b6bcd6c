//! One game under Wayland, on a compositor with no screen.

use std::{
    fs,
    os::unix::{
        fs::{MetadataExt, chown},
        process::CommandExt,
    },
    process::Command,
};

use crate::{
    programs::{FLOOR_GREEN, Process, until, wait_for_pixels},
    snake,
};

const NOBODY: u32 = 65534;
const KEY_W_CODE: usize = 17;

#[test]
fn a_game_is_played_under_wayland() {
    let folder = tempfile::tempdir().unwrap();
    let mut sway = Command::new("sway");
    sway.args(["--config", "/dev/null"])
        .env("XDG_RUNTIME_DIR", folder.path())
        .env_remove("DISPLAY");
    sway.envs([
        ("WLR_BACKENDS", "headless"),
        ("WLR_RENDERER", "pixman"),
        ("WLR_LIBINPUT_NO_DEVICES", "1"),
    ]);
    // It refuses to run as root.
    if folder.path().metadata().unwrap().uid() == 0 {
        chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
        sway.uid(NOBODY).gid(NOBODY);
    }
    let _sway = Process::start(&mut sway);
    let socket = folder.path().join("wayland-1");
    until("the compositor", || {
        fs::exists(&socket).ok().filter(|&exists| exists)
    });
    let client = |mut command: Command, arguments: &str| {
        command
            .args(arguments.split_whitespace())
            .current_dir(&folder);
        command
            .env("XDG_RUNTIME_DIR", folder.path())
            .env("WAYLAND_DISPLAY", &socket);
        command
    };

    let game = Process::start(&mut client(
        snake(),
        "--data-dir . --level classic --seed 7",
    ));
    let screen = || {
        client(Command::new("grim"), "-t ppm -")
            .output()
            .unwrap()
            .stdout
    };
    wait_for_pixels(screen, FLOOR_GREEN, |count| count > 100_000);

    // wtype numbers keys in the order it meets them, so releasing sixteen others puts W in its usual place.
    let others: String = ('a'..)
        .take(KEY_W_CODE - 1)
        .map(|key| format!("-p {key} "))
        .collect();
    let _keyboard = Process::start(&mut client(
        Command::new("wtype"),
        &format!("{others} -s 2000 -k w -s 60000"),
    ));
    assert_eq!(
        game.line(),
        r#"{"level":"classic","seed":7,"outcome":"over","death":"wall","ticks":5,"score":0,"length":5}"#
    );
}
