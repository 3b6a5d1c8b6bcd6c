//! A bot's process. Threads do the reading and writing, so that nothing it does can hold up a
//! frame.

use std::{
    io::{self, BufReader},
    process::{ChildStdin, ChildStdout},
    sync::mpsc::{self, Receiver, Sender, SyncSender, TryRecvError},
    thread,
};

use bevy::platform::cell::SyncCell;

use super::process_tree::ProcessTree;
use crate::bot_protocol::{self, StateLine};

/// A running bot, which is stopped when this is dropped.
pub struct Program {
    _processes: ProcessTree,
    /// Leads to the thread that writes the program's input. It is `None` once that input has been
    /// closed.
    states: Option<Sender<StateLine>>,
    /// Comes from the thread that reads the program's output. `SyncCell` lets a component hold a
    /// `Receiver`.
    answers: SyncCell<Receiver<Vec<u8>>>,
}

impl Program {
    /// Runs a shell command, with a thread for its input and another for its output.
    pub fn start(command: &str) -> io::Result<Self> {
        let (processes, input, output) = ProcessTree::start(command)?;

        let (state_sender, state_receiver) = mpsc::channel();
        thread::spawn(move || write_states(state_receiver, input));

        // Bounded, so that a program which never stops talking is made to wait.
        let (answer_sender, answer_receiver) = mpsc::sync_channel(1);
        thread::spawn(move || read_answers(output, answer_sender));

        Ok(Self {
            _processes: processes,
            states: Some(state_sender),
            answers: SyncCell::new(answer_receiver),
        })
    }

    /// Sends the program a state. It may well answer without reading, so a closed pipe is no fault.
    pub fn send(&self, state: StateLine) {
        if let Some(states) = &self.states {
            _ = states.send(state);
        }
    }

    /// Returns the program's next line, if it has written one. `Disconnected` means that it has
    /// exited.
    pub fn try_receive(&mut self) -> Result<Vec<u8>, TryRecvError> {
        self.answers.get().try_recv()
    }

    /// Ends the program's input after what it has been sent, so that it can finish in its own time.
    pub fn close_input(&mut self) {
        self.states = None;
    }
}

/// Writes each state to the program, until either end goes away.
fn write_states(states: Receiver<StateLine>, mut input: ChildStdin) {
    for state in states {
        if state.send(&mut input).is_err() {
            return;
        }
    }
}

/// Passes on each line that the program writes, until either end goes away.
fn read_answers(output: ChildStdout, answers: SyncSender<Vec<u8>>) {
    let mut output = BufReader::new(output);
    while let Ok(Some(line)) = bot_protocol::read_line(&mut output) {
        if answers.send(line).is_err() {
            return;
        }
    }
}
