//! Why the program ends without having done its work.

use std::io;

/// A fatal error, already in words.
#[derive(Debug)]
pub enum Failure {
    /// The command line is wrong.
    Usage(String),
    /// The work could not be done.
    Failed(String),
    /// Part of the work could not be done, and each cause has been told.
    Reported,
    /// Ctrl-C cut the work short.
    Interrupted,
    /// Whoever read the output has stopped reading, which is no fault.
    OutputClosed,
}

impl Failure {
    pub(crate) fn output(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::Failed(format!("cannot write the output: {error}")),
        }
    }

    pub(crate) fn input(error: io::Error) -> Self {
        Self::Failed(format!("cannot read the input: {error}"))
    }

    /// A fault in a file or a folder.
    #[cfg(feature = "train")]
    pub(crate) fn at(path: &std::path::Path, cause: impl std::fmt::Display) -> Self {
        Self::Failed(format!("{}: {cause}", path.display()))
    }

    /// The exit status.
    pub fn status(&self) -> u8 {
        match self {
            Self::OutputClosed => 0,
            Self::Failed(_) | Self::Reported => 1,
            Self::Usage(_) => 2,
            Self::Interrupted => 130,
        }
    }

    /// What to say on standard error.
    pub fn message(&self) -> Option<&str> {
        match self {
            Self::Usage(message) | Self::Failed(message) => Some(message),
            Self::Reported | Self::Interrupted | Self::OutputClosed => None,
        }
    }
}
