//! Several writes that happen together, or not at all.

use std::io;

use super::Backend;

/// Writes to a [`Backend`], and takes every write back when it is dropped without [`Self::commit`].
pub(super) struct Batch<'a> {
    backend: &'a dyn Backend,
    /// Each key that was written or removed, with what it held before.
    written: Vec<(String, Option<String>)>,
}

impl<'a> Batch<'a> {
    pub fn new(backend: &'a dyn Backend) -> Self {
        Self {
            backend,
            written: Vec::new(),
        }
    }

    pub fn read(&self, key: &str) -> io::Result<Option<String>> {
        self.backend.read(key)
    }

    pub fn write(&mut self, key: &str, text: &str) -> io::Result<()> {
        let before = self.backend.read(key)?;
        // Only what replaces something is worth the wait for the disk.
        if before.is_some() {
            self.backend.write(key, text)?;
        } else {
            self.backend.write_quickly(key, text)?;
        }
        self.written.push((key.to_owned(), before));
        Ok(())
    }

    /// Removes a key, and returns the length of its text.
    pub fn remove(&mut self, key: &str) -> io::Result<usize> {
        let before = self.backend.read(key)?;
        let length = before.as_ref().map_or(0, String::len);
        self.backend.remove(key)?;
        self.written.push((key.to_owned(), before));
        Ok(length)
    }

    /// Keeps the writes.
    pub fn commit(mut self) {
        self.written.clear();
    }
}

impl Drop for Batch<'_> {
    fn drop(&mut self) {
        // The latest first, so that each step back fits in the room that there was.
        while let Some((key, before)) = self.written.pop() {
            // A failure here cannot be helped, and the other keys are still put back.
            _ = match before {
                Some(text) => self.backend.write(&key, &text),
                None => self.backend.remove(&key),
            };
        }
    }
}
