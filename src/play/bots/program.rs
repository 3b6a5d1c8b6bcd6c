//! A bot's process. Threads do the reading and writing, so that nothing it does can hold up a frame.

use std::{
    io::{self, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, Sender, TryRecvError},
    thread,
};

use bevy::platform::cell::SyncCell;

use crate::protocol::{self, StateLine};

pub struct Program {
    process: Child,
    /// `None` once the program's input has been closed.
    states: Option<Sender<StateLine>>,
    answers: SyncCell<Receiver<Vec<u8>>>,
}

impl Program {
    pub fn start(command: &str) -> io::Result<Self> {
        let mut process = shell(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let mut input = process.stdin.take().expect("it was piped");
        let mut output = BufReader::new(process.stdout.take().expect("it was piped"));

        let (states, to_write) = mpsc::channel::<StateLine>();
        thread::spawn(move || to_write.iter().try_for_each(|state| state.send(&mut input)));

        // Bounded, so that a program which never stops talking is made to wait.
        let (read, answers) = mpsc::sync_channel(1);
        thread::spawn(move || {
            std::iter::from_fn(|| protocol::read_line(&mut output).ok()?).try_for_each(|line| read.send(line))
        });
        Ok(Self { process, states: Some(states), answers: SyncCell::new(answers) })
    }

    /// A program may well answer without reading, so a closed pipe is no fault.
    pub fn tell(&self, state: StateLine) {
        if let Some(states) = &self.states {
            _ = states.send(state);
        }
    }

    /// `Disconnected` means that the program has exited.
    pub fn answer(&mut self) -> Result<Vec<u8>, TryRecvError> {
        self.answers.get().try_recv()
    }

    /// It sees the end of its input after what it has been told, and can finish in its own time.
    pub fn hang_up(&mut self) {
        self.states = None;
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

#[cfg(not(windows))]
fn shell(command: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", command]);
    shell
}

#[cfg(windows)]
fn shell(command: &str) -> Command {
    use std::os::windows::process::CommandExt;
    let mut shell = Command::new("cmd");
    shell.args(["/S", "/C"]).raw_arg(format!("\"{command}\""));
    shell
}
