//! Running the game, and other programs beside it.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

/// How long anything may take. A busy machine with no graphics card is slow.
pub const PATIENCE: Duration = Duration::from_secs(90);

/// A running program whose output is read a line at a time. It is stopped when dropped.
pub struct Process {
    pub child: Child,
    lines: Receiver<String>,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self::start_with_errors(command, Stdio::null())
    }

    /// Starts a program whose standard error goes to `errors`.
    pub fn start_with_errors(command: &mut Command, errors: Stdio) -> Self {
        let mut child = match command.stdout(Stdio::piped()).stderr(errors).spawn() {
            Ok(child) => child,
            Err(error) => panic!("{command:?}: {error}; scripts/test installs it"),
        };

        // A thread does the reading, so that waiting for a line can time out.
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            for line in output.lines().map_while(Result::ok) {
                if sender.send(line).is_err() {
                    break;
                }
            }
        });
        Self { child, lines }
    }

    /// Waits for the next line that the program prints.
    #[track_caller]
    pub fn next_line(&self) -> String {
        self.lines.recv_timeout(PATIENCE).unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended already.
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
