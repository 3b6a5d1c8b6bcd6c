//! Waiting for a file that is open for a moment in another window, or in a virus scanner.

use std::{
    collections::HashSet,
    io,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
    thread,
    time::{Duration, Instant},
};

/// The frame waits too, so this is short. A save that still fails is tried again later.
const LONGEST_WAIT: Duration = Duration::from_millis(250);

/// Repeats one kind of access, such as reading, while a file is in use.
#[derive(Default)]
pub(super) struct BusyFiles {
    /// Windows gives the same error for a file that is read-only or forbidden. Waiting for those
    /// again would freeze the game at every save.
    waited_for_in_vain: Mutex<HashSet<PathBuf>>,
}

impl BusyFiles {
    pub fn retry<T>(&self, path: &Path, attempt: impl Fn() -> io::Result<T>) -> io::Result<T> {
        let mut waited_for_in_vain = self
            .waited_for_in_vain
            .lock()
            .unwrap_or_else(PoisonError::into_inner);

        let deadline = Instant::now() + LONGEST_WAIT;
        loop {
            let result = attempt();
            if !result.as_ref().is_err_and(may_be_in_use) {
                waited_for_in_vain.remove(path);
                return result;
            }
            if waited_for_in_vain.contains(path) || Instant::now() > deadline {
                waited_for_in_vain.insert(path.to_owned());
                return result;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

fn may_be_in_use(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;

    if cfg!(windows)
        && matches!(
            error.raw_os_error(),
            Some(ACCESS_DENIED | SHARING_VIOLATION)
        )
    {
        return true;
    }
    error.kind() == io::ErrorKind::ResourceBusy
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// Counts the attempts at a file that refuses so many times.
    fn attempts(busy: &BusyFiles, name: &str, refusals: u32) -> u32 {
        let count = Cell::new(0);
        _ = busy.retry(Path::new(name), || {
            count.set(count.get() + 1);
            if count.get() <= refusals {
                return Err(io::ErrorKind::ResourceBusy.into());
            }
            Ok(())
        });
        count.get()
    }

    #[test]
    fn a_file_that_stays_refused_is_waited_for_only_once() {
        let busy = BusyFiles::default();
        attempts(&busy, "locked", u32::MAX);
        assert_eq!(attempts(&busy, "locked", u32::MAX), 1);
        assert_eq!(attempts(&busy, "another", 1), 2);

        // Once it has worked, it is worth waiting for again.
        assert_eq!(attempts(&busy, "locked", 0), 1);
        assert_eq!(attempts(&busy, "locked", 1), 2);
    }
}
