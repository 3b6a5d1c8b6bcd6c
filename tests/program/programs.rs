//! Running other programs beside the game, and waiting for what they show.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

const PATIENCE: Duration = Duration::from_secs(90);
pub const FLOOR_GREEN: [u8; 3] = [0xb9, 0xde, 0x78];

/// Stopped when dropped, and read a line at a time.
pub struct Process(pub Child, Receiver<String>);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let spawned = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut child = spawned
            .unwrap_or_else(|error| panic!("{command:?}: {error}; scripts/test installs it"));
        let (lines, (sender, receiver)) = (
            BufReader::new(child.stdout.take().unwrap()).lines(),
            mpsc::channel(),
        );
        thread::spawn(move || {
            lines
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self(child, receiver)
    }

    pub fn line(&self) -> String {
        self.1.recv_timeout(PATIENCE).unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[track_caller]
pub fn until<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    while Instant::now() < deadline {
        match look() {
            Some(found) => return found,
            None => thread::sleep(Duration::from_millis(100)),
        }
    }
    panic!("gave up waiting for {what}");
}

/// Waits until the number of pixels of a colour is as `wanted`. `screen` gives three bytes a pixel.
pub fn wait_for_pixels(
    screen: impl Fn() -> Vec<u8>,
    color: [u8; 3],
    wanted: impl Fn(usize) -> bool,
) {
    let matches = |pixel: &&[u8]| {
        pixel
            .iter()
            .zip(color)
            .all(|(seen, wanted)| seen.abs_diff(wanted) <= 3)
    };
    until(&format!("pixels of {color:02x?}"), || {
        wanted(screen().rchunks(3).filter(matches).count()).then_some(())
    });
}
