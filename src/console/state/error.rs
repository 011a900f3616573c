//! The ways in which a command, or the whole session, can end.

use super::next::Next;
use crate::output::{LessonProblem, Problem, StudyProblem};
use crate::platform::failure::Failure;
use crate::storage::FileError;

/// What a handler returns. `Ok(None)` means that the mode stays as it is.
pub(in crate::console) type CommandResult = Result<Option<Next>, CommandError>;

/// Why a line had no effect, or no further one.
pub(in crate::console) enum CommandError {
    /// The player is told, and the mode goes on.
    Refused(Problem),
    Exit(Exit),
}

/// Why the session ends.
pub(in crate::console) enum Exit {
    Quit,
    InputEnded,
    Failed(Failure),
}

impl From<Problem> for CommandError {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem)
    }
}

impl From<LessonProblem> for CommandError {
    fn from(problem: LessonProblem) -> Self {
        Self::Refused(problem.into())
    }
}

impl From<StudyProblem> for CommandError {
    fn from(problem: StudyProblem) -> Self {
        Self::Refused(problem.into())
    }
}

impl From<FileError> for CommandError {
    fn from(error: FileError) -> Self {
        Self::Refused(error.into())
    }
}

impl From<Exit> for CommandError {
    fn from(exit: Exit) -> Self {
        Self::Exit(exit)
    }
}

impl From<Failure> for CommandError {
    fn from(failure: Failure) -> Self {
        Self::Exit(Exit::Failed(failure))
    }
}
