//! The data folder on the desktop.

use std::{
    any::Any,
    fs::{self, File},
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, Write},
    path::PathBuf,
};

use sanitize_filename::{Options, sanitize_with_options};

use super::{
    Backend,
    busy_files::BusyFiles,
    keys::{FOLDERS, file_name},
};
use crate::files::disk;

const MAX_FILE_BYTES: usize = 64 << 20;
/// The most characters in a file's name before its extension.
/// File systems take 255 bytes, a character may have four, and a number and the extension need room
/// too.
const MAX_STEM_LENGTH: usize = 60;
const MAX_EXTENSION_LENGTH: usize = 10;
/// By default `tempfile` names a file with this prefix, and then this many letters or digits.
const TEMPORARY_PREFIX: &str = ".tmp";
const TEMPORARY_LETTERS: usize = 6;

/// A [`Backend`] whose keys are files.
#[derive(Default)]
pub struct Folder {
    /// There is none on a system without a data folder, and then everything fails.
    root: Option<PathBuf>,
    // Apart, because a read-only file refuses only one of them.
    reads: BusyFiles,
    writes: BusyFiles,
}

impl Folder {
    /// Opens the folder, and removes the temporary files that a kill has left behind.
    pub fn open(root: Option<PathBuf>) -> Self {
        let folder = Self {
            root,
            ..Self::default()
        };
        folder.remove_temporary_files();
        folder
    }

    fn remove_temporary_files(&self) {
        let mut leftovers = self.list(".").unwrap_or_default();
        for name in FOLDERS {
            leftovers.extend(self.list(name).unwrap_or_default());
        }
        leftovers.retain(|key| is_temporary(key));
        if leftovers.is_empty() {
            return;
        }

        // Once the lock is ours, no other window is still writing one of them.
        let Ok(_lock) = self.lock() else {
            return;
        };
        for key in &leftovers {
            _ = self.remove(key);
        }
    }

    fn path(&self, key: &str) -> io::Result<PathBuf> {
        match &self.root {
            Some(folder) => Ok(folder.join(key)),
            None => Err(io::Error::other("no data folder")),
        }
    }

    /// Returns a key's path, having made the folders that lead to it.
    fn prepared_path(&self, key: &str) -> io::Result<PathBuf> {
        let path = self.path(key)?;
        if let Some(parent) = path.parent() {
            fs::create_dir_all(parent)?;
        }
        Ok(path)
    }

    /// Writes a temporary file, which takes the key's name only once it is complete.
    fn replace(&self, key: &str, text: &str, waits_for_disk: bool) -> io::Result<()> {
        // It could never be read again.
        if text.len() > MAX_FILE_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let path = self.prepared_path(key)?;
        let mut temporary = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
        temporary.write_all(text.as_bytes())?;
        if waits_for_disk {
            temporary.as_file().sync_all()?;
        }

        let (_, temporary_path) = temporary.keep()?;
        let renamed = self
            .writes
            .retry(&path, || fs::rename(&temporary_path, &path));
        if renamed.is_err() {
            _ = fs::remove_file(temporary_path);
        }
        renamed
    }
}

fn is_temporary(key: &str) -> bool {
    let Some(letters) = file_name(key).strip_prefix(TEMPORARY_PREFIX) else {
        return false;
    };
    letters.len() == TEMPORARY_LETTERS
        && letters.chars().all(|letter| letter.is_ascii_alphanumeric())
}

impl Backend for Folder {
    fn read(&self, key: &str) -> io::Result<Option<String>> {
        let path = self.path(key)?;
        let read = || disk::read_limited(&path, MAX_FILE_BYTES);
        match self.reads.retry(&path, read) {
            Ok(text) => Ok(Some(text)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn version(&self, key: &str) -> Option<u64> {
        let metadata = fs::metadata(self.path(key).ok()?).ok()?;
        let mut hasher = DefaultHasher::new();
        (metadata.modified().ok()?, metadata.len()).hash(&mut hasher);
        // Two quick writes may have one time, but each makes a new file.
        #[cfg(unix)]
        std::os::unix::fs::MetadataExt::ino(&metadata).hash(&mut hasher);
        Some(hasher.finish())
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        self.replace(key, text, true)
    }

    fn write_quickly(&self, key: &str, text: &str) -> io::Result<()> {
        self.replace(key, text, false)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        let path = self.path(key)?;
        match self.writes.retry(&path, || fs::remove_file(&path)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            removed => removed,
        }
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = match fs::read_dir(self.path(folder)?) {
            Ok(entries) => entries,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            Err(error) => return Err(error),
        };

        let mut keys = Vec::new();
        for entry in entries.flatten() {
            // Anything else, such as a pipe, could keep a reader waiting for ever.
            let is_ordinary = entry.path().is_file() || entry.path().is_dir();
            if is_ordinary && let Some(name) = entry.file_name().to_str() {
                keys.push(format!("{folder}/{name}"));
            }
        }
        Ok(keys)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let (from, to) = (self.path(from)?, self.path(to)?);
        self.writes.retry(&from, || fs::rename(&from, &to))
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
