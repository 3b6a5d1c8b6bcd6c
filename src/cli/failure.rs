//! The ways in which a command fails, and their exit statuses.

use std::{io, process::ExitCode};

use crate::{files::disk, i18n::Phrase};

const FAILED_STATUS: u8 = 1;
const WRONG_USAGE_STATUS: u8 = 2;

/// Why a command did not do its job.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    /// A file could not be read or written, or did not verify.
    #[error(transparent)]
    Refused(#[from] Phrase),
    /// The arguments, or a bot's input, make no sense.
    #[error("{0}")]
    Usage(String),
    /// Standard input or output failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the causes are already printed")]
    Reported,
}

impl Failure {
    pub fn usage(cause: impl ToString) -> Self {
        Self::Usage(cause.to_string())
    }

    /// Prints the cause, and returns the exit status.
    pub fn report(self) -> ExitCode {
        match &self {
            // The reader, such as `head`, has seen all it wanted.
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
            Self::Reported => ExitCode::from(FAILED_STATUS),
            Self::Refused(_) | Self::Io(_) => {
                disk::print_error(&self);
                ExitCode::from(FAILED_STATUS)
            }
            Self::Usage(_) => {
                disk::print_error(&self);
                ExitCode::from(WRONG_USAGE_STATUS)
            }
        }
    }
}
