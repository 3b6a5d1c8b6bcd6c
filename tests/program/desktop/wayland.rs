//! One game under Wayland, on a compositor with no screen.

use std::{
    os::unix::{
        fs::{MetadataExt, chown},
        process::CommandExt,
    },
    path::Path,
    process::Command,
};

use super::waiting::{FLOOR_GREEN, count_pixels, wait_until};
use crate::{process::Process, snake};

/// The id of the user and of the group that own nothing.
const NOBODY: u32 = 65534;
/// The number that Linux gives the key in the place of W.
const KEY_W_CODE: usize = 17;
const SOCKET: &str = "wayland-1";

/// Starts a compositor whose socket is in `folder`.
fn start_compositor(folder: &Path) -> Process {
    let mut sway = Command::new("sway");
    sway.args(["--config", "/dev/null"])
        .env_remove("DISPLAY")
        .env("XDG_RUNTIME_DIR", folder)
        .env("WLR_BACKENDS", "headless")
        .env("WLR_RENDERER", "pixman")
        .env("WLR_LIBINPUT_NO_DEVICES", "1");

    // It refuses to run as root.
    if folder.metadata().unwrap().uid() == 0 {
        chown(folder, Some(NOBODY), Some(NOBODY)).unwrap();
        sway.uid(NOBODY).gid(NOBODY);
    }

    let compositor = Process::start(&mut sway);
    wait_until("the compositor", || folder.join(SOCKET).exists());
    compositor
}

/// Makes a command a client of the compositor in `folder`, with arguments that are separated by
/// spaces.
fn client(folder: &Path, mut command: Command, arguments: &str) -> Command {
    command
        .args(arguments.split_whitespace())
        .current_dir(folder)
        .env("XDG_RUNTIME_DIR", folder)
        .env("WAYLAND_DISPLAY", folder.join(SOCKET));
    command
}

/// Plugs in a virtual keyboard, which presses W after two seconds and then stays for a minute.
fn press_w(folder: &Path) -> Process {
    // wtype numbers keys in the order it meets them, so releasing sixteen others puts W in its
    // usual place.
    let mut arguments = String::new();
    for key in ('a'..).take(KEY_W_CODE - 1) {
        arguments += &format!("-p {key} ");
    }
    arguments += "-s 2000 -k w -s 60000";
    Process::start(&mut client(folder, Command::new("wtype"), &arguments))
}

#[test]
fn a_game_is_played_under_wayland() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let _compositor = start_compositor(folder);

    let game = Process::start(&mut client(
        folder,
        snake(),
        "--data-dir . --level classic --seed 7",
    ));
    wait_until("the board", || {
        let screenshot = client(folder, Command::new("grim"), "-t ppm -")
            .output()
            .unwrap();
        count_pixels(&screenshot.stdout, FLOOR_GREEN) > 100_000
    });

    let _keyboard = press_w(folder);
    assert_eq!(
        game.next_line(),
        r#"{"level":"classic","seed":7,"outcome":"over","death":"wall","ticks":5,"score":0,"length":5}"#
    );
}
