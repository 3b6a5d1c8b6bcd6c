//! A bot's process. Threads do the reading and writing, so that nothing it does can hold up a frame.

use std::{
    io::{self, BufReader},
    sync::mpsc::{self, Receiver, Sender, TryRecvError},
    thread,
};

use bevy::platform::cell::SyncCell;

use super::process_tree::ProcessTree;
use crate::bot_protocol::{self, StateLine};

/// A running bot, which is stopped when this is dropped.
pub struct Program {
    _processes: ProcessTree,
    /// `None` once the program's input has been closed.
    states: Option<Sender<StateLine>>,
    answers: SyncCell<Receiver<Vec<u8>>>,
}

impl Program {
    pub fn start(command: &str) -> io::Result<Self> {
        let (processes, mut input, output) = ProcessTree::start(command)?;
        let mut output = BufReader::new(output);

        let (states, to_write) = mpsc::channel::<StateLine>();
        thread::spawn(move || to_write.iter().try_for_each(|state| state.send(&mut input)));

        // Bounded, so that a program which never stops talking is made to wait.
        let (read, answers) = mpsc::sync_channel(1);
        thread::spawn(move || {
            std::iter::from_fn(|| bot_protocol::read_line(&mut output).ok()?)
                .try_for_each(|line| read.send(line))
        });
        Ok(Self {
            _processes: processes,
            states: Some(states),
            answers: SyncCell::new(answers),
        })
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
