//! The commands that need no window.

mod bot;
mod check;
mod solve;
mod usage;
mod verify;

use std::{fs, io::Write, process::Stdio};

use serde_json::Value;
use tempfile::TempDir;

use crate::snake;

const TINY_LEVEL: &str = "name = \"Tiny\"
map = '''
#########
#.......#
#.oo>.*.#
#.......#
#########
'''
";

/// A folder to run the program in. It starts with [`TINY_LEVEL`] in `tiny.toml`.
struct Folder(TempDir);

/// What a run of the program left behind.
struct Output {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("tiny.toml", TINY_LEVEL);
        folder
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    /// Runs the program with arguments that are separated by spaces.
    fn run(&self, arguments: &str) -> Output {
        self.run_with_input(arguments, "")
    }

    fn run_with_input(&self, arguments: &str, input: &str) -> Output {
        let mut child = snake()
            .current_dir(self.0.path())
            .args(arguments.split_whitespace())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // This fails if the game ends before it has read everything, which it may.
        _ = child.stdin.take().unwrap().write_all(input.as_bytes());

        let output = child.wait_with_output().unwrap();
        Output {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Output {
    /// Each line of the standard output, as JSON.
    fn lines(&self) -> Vec<Value> {
        self.stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// The program failed with this status, and its message has `cause` in it.
    #[track_caller]
    fn assert_fails(&self, status: i32, cause: &str) {
        assert!(
            self.stderr.contains(cause),
            "expected `{cause}` in: {}",
            self.stderr
        );
        assert_eq!(self.status, status, "{}", self.stderr);
    }

    /// The program refused its arguments for this cause, before it printed anything else.
    #[track_caller]
    fn assert_wrong_usage(&self, cause: &str) {
        self.assert_fails(2, cause);
        assert_eq!(self.stdout, "");
    }
}
