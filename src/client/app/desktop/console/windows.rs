//! Started by a double click on Windows, the game owns a console that nobody asked for.
//! Started from a terminal, it shares one, which must stay.

use std::{
    io::{self, IsTerminal},
    os::windows::io::AsRawHandle,
};

use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};

/// Returns whether errors go anywhere: to a console, a file or another program.
pub fn are_errors_seen() -> bool {
    !io::stderr().as_raw_handle().is_null()
}

/// Closes the console if the game is its only user.
pub fn close_own_console() {
    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    let mut processes = [0; 2];
    // SAFETY: the pointer and length describe `processes`, and `FreeConsole` takes no arguments.
    let is_closed =
        unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 && FreeConsole() != 0 };
    if !is_closed {
        return;
    }
    // The console's handles are closed, and Windows may give their numbers to files, which printing
    // would then spoil.
    // A stream that was redirected to a file or a pipe is still good.
    for (stream, was_console) in streams {
        if was_console {
            // SAFETY: null is the value for a stream that a process does not have.
            unsafe { SetStdHandle(stream, std::ptr::null_mut()) };
        }
    }
}
