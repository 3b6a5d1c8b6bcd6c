//! A game that was started from the Finder or a menu has no terminal, and its errors go to a log.

use std::{
    env,
    fs::{self, File},
    os::unix::fs::FileTypeExt,
};

/// Returns whether there is a terminal, or a program that reads our errors.
pub fn are_errors_seen() -> bool {
    let has_terminal = File::open("/dev/tty").is_ok();
    has_terminal || are_errors_piped()
}

fn are_errors_piped() -> bool {
    let Ok(errors) = fs::metadata("/dev/fd/2") else {
        return false;
    };
    // Node.js makes its pipes from sockets, but systemd's log is a socket too.
    let may_be_log = env::var_os("JOURNAL_STREAM").is_some();
    errors.file_type().is_fifo() || (errors.file_type().is_socket() && !may_be_log)
}
