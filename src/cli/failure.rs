//! The ways a command fails, and their exit statuses.

use std::{io, process::ExitCode};

use crate::{files::disk, i18n::Phrase};

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error(transparent)]
    Refused(#[from] Phrase),
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the causes are already printed")]
    Reported,
}

impl Failure {
    pub fn usage(cause: impl ToString) -> Self {
        Self::Usage(cause.to_string())
    }

    pub fn report(self) -> ExitCode {
        match &self {
            // The reader, such as `head`, has seen all it wanted.
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Reported => {}
            _ => disk::print_error(&self),
        }
        ExitCode::from(if matches!(self, Self::Usage(_)) { 2 } else { 1 })
    }
}
