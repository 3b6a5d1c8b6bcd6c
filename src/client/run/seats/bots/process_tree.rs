//! A shell command and all the processes that it starts, which are stopped together.
//!
//! A shell may run its command as a child, which would live on if only the shell were killed.

use std::{
    io,
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// A running command: a process group on Unix, and a job object on Windows. Dropping it kills every
/// member.
pub struct ProcessTree {
    shell: Box<dyn ChildWrapper>,
    /// Kept only so that its input stays open.
    #[cfg(unix)]
    _watchdog: Option<Child>,
}

impl ProcessTree {
    /// Runs a command in the system's shell, and also returns its input and its output.
    pub fn start(command: &str) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        let mut shell = shell(command);
        shell
            .command_mut()
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut shell = shell.spawn_with(spawn)?;
        let input = shell.stdin().take().expect("it was piped");
        let output = shell.stdout().take().expect("it was piped");
        let tree = Self {
            // The group may have ended already, and then there is nothing to watch.
            #[cfg(unix)]
            _watchdog: start_watchdog(shell.id()).ok(),
            shell,
        };
        Ok((tree, input, output))
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // This also waits for those members that are our own children, so that none is left as a
        // zombie.
        _ = self.shell.kill();
    }
}

#[cfg(unix)]
fn shell(command: &str) -> CommandWrap {
    let mut shell = CommandWrap::with_new("sh", |shell| {
        shell.args(["-c", command]);
    });
    shell.wrap(process_wrap::std::ProcessGroup::leader());
    shell
}

#[cfg(unix)]
fn spawn(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

/// Without a console of the game's to share, a bot would get a new one, on top of the board.
#[cfg(windows)]
fn spawn(command: &mut Command) -> io::Result<Child> {
    use std::{io::IsTerminal, os::windows::process::CommandExt};

    use windows_sys::Win32::System::Threading::{CREATE_NO_WINDOW, CREATE_SUSPENDED};

    if !io::stderr().is_terminal() {
        // `JobObject` needs the first flag, and drops those of the crate's own `CreationFlags`.
        command.creation_flags(CREATE_SUSPENDED | CREATE_NO_WINDOW);
    }
    command.spawn()
}

#[cfg(windows)]
fn shell(command: &str) -> CommandWrap {
    use std::os::windows::process::CommandExt;

    let mut cmd = Command::new("cmd");
    cmd.args(["/S", "/C"]).raw_arg(format!("\"{command}\""));
    let mut shell = CommandWrap::from(cmd);
    shell.wrap(process_wrap::std::JobObject);
    shell
}

/// Adds a member to a process group, which kills the whole group when its input ends.
///
/// That happens when the game goes without dropping anything: when it is killed, or its terminal is
/// closed.
#[cfg(unix)]
fn start_watchdog(group: u32) -> io::Result<Child> {
    use std::os::unix::process::CommandExt;

    Command::new("sh")
        .args(["-c", "read -r _; kill -s KILL 0"])
        .process_group(group.cast_signed())
        .stdin(Stdio::piped())
        .spawn()
}
