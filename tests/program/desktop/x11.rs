//! A virtual X display, and the tools that stand in for a player's hands and eyes on it.

use std::{ffi::OsStr, fmt::Debug, fs, ops::RangeBounds, path::PathBuf, process::Command};

use tempfile::TempDir;

use super::{
    routes::Route,
    waiting::{Rgb, count_pixels, wait_until},
};
use crate::{process::Process, snake};

/// A display of 1280×900 with a window manager, and a data folder for the game.
pub struct Desktop {
    display: String,
    folder: TempDir,
    // These are stopped in this order.
    _window_manager: Process,
    _server: Process,
}

impl Desktop {
    pub fn new() -> Self {
        let options = "-displayfd 1 -noreset -screen 0 1280x900x24";
        let server = Process::start(Command::new("Xvfb").args(options.split(' ')));
        let display = format!(":{}", server.next_line());

        let window_manager = Process::start(
            Command::new("openbox")
                .args(["--startup", "echo ready"])
                .env("DISPLAY", &display),
        );
        while window_manager.next_line() != "ready" {}

        Self {
            display,
            folder: tempfile::tempdir().unwrap(),
            _window_manager: window_manager,
            _server: server,
        }
    }

    /// The command that starts the game here, in English, with arguments that are separated by
    /// spaces.
    pub fn game(&self, arguments: &str) -> Command {
        let mut command = self.program(snake().get_program());
        command.args(arguments.split_whitespace());
        command
    }

    /// The command that starts a copy of the game here, in English.
    pub fn program(&self, path: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(path);
        command
            .current_dir(&self.folder)
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .args(["--data-dir", ".", "--lang", "en"]);
        command
    }

    pub fn start_game(&self, arguments: &str) -> Process {
        Process::start(&mut self.game(arguments))
    }

    /// Runs another program on this display, and returns what it prints.
    pub fn run(&self, command_line: &str) -> Vec<u8> {
        let mut words = command_line.split_whitespace();
        let program = words.next().unwrap();
        let output = Command::new(program)
            .args(words)
            .env("DISPLAY", &self.display)
            .output()
            .unwrap();
        output.stdout
    }

    /// Presses keys, by xdotool's names for them.
    pub fn press(&self, keys: &str) {
        self.run(&format!("xdotool key {keys}"));
    }

    /// Goes to a control, and presses it.
    pub fn choose(&self, route: Route) {
        // The output of a failed test tells how far it got.
        println!("choosing {}", route.label);
        let tab = if route.tabs < 0 { "shift+Tab " } else { "Tab " };
        let tabs = tab.repeat(route.tabs.unsigned_abs() as usize);
        self.press(&format!("{tabs}Return"));
    }

    /// Moves the mouse to a pixel of the active window, and does one of xdotool's actions there.
    pub fn mouse_at(&self, x: u32, y: u32, action: &str) {
        self.run(&format!(
            "xdotool getactivewindow mousemove --window %1 {x} {y} {action}"
        ));
    }

    /// Waits until the number of pixels of a colour is in a range.
    #[track_caller]
    pub fn wait_for_pixels(&self, color: Rgb, wanted: impl RangeBounds<usize> + Debug) {
        wait_until(&format!("{wanted:?} pixels of {color:02x?}"), || {
            let screenshot = self.run("import -window root -depth 8 rgb:-");
            wanted.contains(&count_pixels(&screenshot, color))
        });
    }

    #[track_caller]
    pub fn wait_for_window_count(&self, count: usize) {
        wait_until(&format!("{count} windows"), || {
            let list = String::from_utf8(self.run("wmctrl -l")).unwrap();
            list.lines().count() == count
        });
    }

    /// Waits until the active window has a size, such as `700x500`.
    #[track_caller]
    pub fn wait_for_window_size(&self, size: &str) {
        wait_until(size, || {
            let geometry = self.run("xdotool getactivewindow getwindowgeometry");
            String::from_utf8(geometry).unwrap().contains(size)
        });
    }

    /// The path of a file in the data folder.
    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    /// The text of a file in a folder of the data folder, if the game has written one there.
    pub fn file_in(&self, folder: &str) -> Option<String> {
        for entry in fs::read_dir(self.path(folder)).ok()?.flatten() {
            // A file that is still being written has no extension.
            if entry.path().extension().is_some() {
                return fs::read_to_string(entry.path()).ok();
            }
        }
        None
    }

    #[track_caller]
    pub fn wait_for_setting(&self, text: &str) {
        wait_until(text, || {
            let settings = fs::read_to_string(self.path("settings.json")).unwrap_or_default();
            settings.contains(text)
        });
    }
}
