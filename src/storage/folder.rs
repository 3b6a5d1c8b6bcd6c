//! The data folder on the desktop.

use std::{
    any::Any,
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
};

use super::Shelf;
use crate::platform::files;

const MAX_FILE_BYTES: usize = 64 << 20;

/// Holds `None` on a system that has no data folder.
pub struct Folder(pub Option<PathBuf>);

impl Folder {
    fn path(&self, key: &str) -> io::Result<PathBuf> {
        Ok(self.0.as_ref().ok_or_else(|| io::Error::other("no data folder"))?.join(key))
    }

    fn prepared_path(&self, key: &str) -> io::Result<PathBuf> {
        let path = self.path(key)?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(path)
    }

    /// The draft takes the file's name only once it is complete.
    fn replace(&self, key: &str, text: &str, settle: fn(&File) -> io::Result<()>) -> io::Result<()> {
        let path = self.prepared_path(key)?;
        let mut draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
        draft.write_all(text.as_bytes())?;
        settle(draft.as_file())?;
        draft.persist(path)?;
        Ok(())
    }
}

impl Shelf for Folder {
    fn read(&self, key: &str) -> io::Result<Option<String>> {
        match files::read_limited(&self.path(key)?, MAX_FILE_BYTES) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            text => text.map(Some),
        }
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        self.replace(key, text, File::sync_all)
    }

    fn write_quickly(&self, key: &str, text: &str) -> io::Result<()> {
        self.replace(key, text, |_| Ok(()))
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        fs::remove_file(self.path(key)?)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.path(from)?, self.path(to)?)
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        let file = File::create(self.prepared_path("lock")?)?;
        file.lock()?;
        Ok(Box::new(file))
    }
}
