//! Events and problems, and the three printers that turn them into output: the board with its text,
//! speech, and JSON. Only the printers choose words.
//!
//! `printer` sends an event to `text` or to `json`, and `text` has `board` draw its positions.

mod board;
mod environment;
mod event;
mod help_event;
mod json;
mod lesson_event;
mod palette;
mod printer;
mod problem;
mod progress_bar;
mod proof_event;
mod study_event;
mod study_view;
mod svg;
mod text;
mod theme;
mod window;

pub(crate) use environment::Environment;
pub(crate) use event::{Event, Extent, KeptEvent, Prompt, Resumable, Score, StudyPrompt};
pub(crate) use help_event::{Help, HelpRow, Usage};
pub(crate) use lesson_event::{LessonEvent, LessonProblem};
pub(crate) use printer::Output;
pub(crate) use problem::{Guess, Problem, Reason, StudyProblem, UnknownLine};
#[cfg(feature = "train")]
pub(crate) use progress_bar::ProgressBar;
pub(crate) use proof_event::{ProofEvent, ProofProblem, Resumption, Unsolved};
pub(crate) use study_event::{FoundLine, GamesPage, NumberInFile, PlayerFilter, Remark, StudyEvent};
pub(crate) use study_view::{Pick, View};
pub(crate) use svg::Picture;
#[cfg(any(test, feature = "train"))]
pub(crate) use window::Window;
