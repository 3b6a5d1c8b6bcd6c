//! Somewhere to keep named texts: a folder on the desktop, localStorage in a browser.

use std::{any::Any, io};

/// A place that holds texts under keys such as `scores.json` and `levels/pond.toml`.
pub trait Backend: Send + Sync {
    /// Returns the text under a key, or `None` if the key is absent.
    fn read(&self, key: &str) -> io::Result<Option<String>>;

    /// Returns a number that changes whenever the text under a key does, and is quicker to get than
    /// the text. With `None`, the text is always read.
    fn version(&self, _key: &str) -> Option<u64> {
        None
    }

    /// Writes all or nothing: after a failure, the key holds what it held before. Call it under
    /// [`Self::lock`].
    fn write(&self, key: &str, text: &str) -> io::Result<()>;

    /// Writes as [`Self::write`] does, but without waiting for the disk, which a game under way
    /// would feel.
    fn write_quickly(&self, key: &str, text: &str) -> io::Result<()> {
        self.write(key, text)
    }

    /// Removes a key. It succeeds if the key is absent already.
    fn remove(&self, key: &str) -> io::Result<()>;

    /// Lists the keys of the form `folder/name`.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let text = self.read(from)?.unwrap_or_default();
        self.write(to, &text)?;
        self.remove(from)
    }

    /// Keeps other windows from writing until the result is dropped.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    /// Returns `key`, or a form of it that this backend can store on any system.
    fn safe_key(&self, key: &str) -> String {
        key.to_owned()
    }

    /// Whether the room is so small that replays should give way to everything else.
    fn has_quota(&self) -> bool {
        false
    }
}
