//! The data folder on the desktop.

use std::{
    any::Any,
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
};

use sanitize_filename::{Options, sanitize_with_options};

use super::{Backend, keys::FOLDERS};
use crate::files::disk;

const MAX_FILE_BYTES: usize = 64 << 20;
/// In characters of up to four bytes. File systems take 255 bytes, and a number and the extension need room too.
const MAX_STEM_LENGTH: usize = 60;
const MAX_EXTENSION_LENGTH: usize = 10;
/// Drafts are named as `tempfile` does by default: this, then six letters or digits.
const DRAFT_PREFIX: &str = ".tmp";

/// Holds `None` on a system that has no data folder.
pub struct Folder(Option<PathBuf>);

impl Folder {
    /// Also removes the drafts that a kill left behind.
    pub fn open(path: Option<PathBuf>) -> Self {
        let folder = Self(path);
        let is_draft = |key: &String| {
            let rest = key
                .rsplit('/')
                .next()
                .and_then(|name| name.strip_prefix(DRAFT_PREFIX));
            rest.is_some_and(|rest| {
                rest.len() == 6 && rest.chars().all(|letter| letter.is_ascii_alphanumeric())
            })
        };
        let keys = ["."]
            .into_iter()
            .chain(FOLDERS)
            .flat_map(|name| folder.list(name).unwrap_or_default());
        let drafts: Vec<String> = keys.filter(is_draft).collect();
        // Once the lock is ours, no other window is still writing one of them.
        if let Some(Ok(_lock)) = (!drafts.is_empty()).then(|| folder.lock()) {
            for draft in &drafts {
                _ = folder.remove(draft);
            }
        }
        folder
    }

    fn path(&self, key: &str) -> io::Result<PathBuf> {
        Ok(self
            .0
            .as_ref()
            .ok_or_else(|| io::Error::other("no data folder"))?
            .join(key))
    }

    fn prepared_path(&self, key: &str) -> io::Result<PathBuf> {
        let path = self.path(key)?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(path)
    }

    /// The draft takes the file's name only once it is complete.
    fn replace(
        &self,
        key: &str,
        text: &str,
        settle: fn(&File) -> io::Result<()>,
    ) -> io::Result<()> {
        // It could never be read again.
        if text.len() > MAX_FILE_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let path = self.prepared_path(key)?;
        let mut draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
        draft.write_all(text.as_bytes())?;
        settle(draft.as_file())?;
        draft.persist(path)?;
        Ok(())
    }
}

impl Backend for Folder {
    fn read(&self, key: &str) -> io::Result<Option<String>> {
        match disk::read_limited(&self.path(key)?, MAX_FILE_BYTES) {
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
        match fs::remove_file(self.path(key)?) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            removed => removed,
        }
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = match fs::read_dir(self.path(folder)?) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            // Reading a pipe could wait for ever.
            entries => entries?
                .flatten()
                .filter(|entry| entry.path().is_file() || entry.path().is_dir()),
        };
        Ok(entries
            .filter_map(|entry| Some(format!("{folder}/{}", entry.file_name().to_str()?)))
            .collect())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.path(from)?, self.path(to)?)
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        let file = File::create(self.prepared_path("lock")?)?;
        file.lock()?;
        Ok(Box::new(file))
    }

    /// Follows the rules of Windows everywhere, so that a data folder can be copied there.
    fn safe_key(&self, key: &str) -> String {
        let Some((folder, name)) = key.split_once('/') else {
            return key.to_owned();
        };
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let stem: String = stem.chars().take(MAX_STEM_LENGTH).collect();
        let extension: String = extension.chars().take(MAX_EXTENSION_LENGTH).collect();
        let name = format!("{stem}.{extension}");

        let options = || Options {
            windows: true,
            truncate: true,
            replacement: "-",
        };
        let mut safe_name = sanitize_with_options(&name, options());
        // Nothing at all is left of a reserved name such as `Con.toml`.
        if safe_name == "-" {
            safe_name = sanitize_with_options(format!("_{name}"), options());
        }
        format!("{folder}/{safe_name}")
    }
}
