//! Somewhere to keep named texts: a folder on the desktop, localStorage in a browser.

use std::{any::Any, io};

pub trait Shelf: Send + Sync {
    fn read(&self, key: &str) -> io::Result<Option<String>>;

    /// All or nothing: after a failure, the key holds what it held before.
    fn write(&self, key: &str, text: &str) -> io::Result<()>;

    /// Like [`Self::write`], but without waiting for the disk, which a game under way would feel.
    fn write_quickly(&self, key: &str, text: &str) -> io::Result<()> {
        self.write(key, text)
    }

    fn remove(&self, key: &str) -> io::Result<()>;

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.read(from)?.unwrap_or_default())?;
        self.remove(from)
    }

    /// Keeps other windows from writing until the result is dropped.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    /// Whether the room is so small that replays should give way to scores.
    fn is_cramped(&self) -> bool {
        false
    }
}
