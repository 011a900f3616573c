//! What the commands work on: the console itself, and the game, puzzle or study that is in front of the player.

mod console;
mod context;
mod dialogue;
mod engines;
mod error;
mod game_session;
mod lesson_session;
mod narrowing;
mod next;
mod puzzle_session;
mod score;
mod study_session;
mod timer;

pub(crate) use console::Console;
pub(super) use context::{Context, LastGame, ModeKind, Snapshot, Subject};
pub(crate) use dialogue::Dialogue;
pub(super) use engines::{CachedHint, GivenHint, HintRequest};
pub(super) use error::{CommandError, CommandResult, Exit};
pub(super) use game_session::{GameKind, GameSession, is_computers_name};
pub(super) use lesson_session::LessonSession;
pub(super) use narrowing::Narrowing;
pub(super) use next::{Arrival, Next, StudyArrival};
pub(crate) use puzzle_session::PuzzleFile;
pub(super) use puzzle_session::{PuzzleSession, PuzzleSource};
pub(super) use study_session::{Found, FoundPlace, LastAnalysis, StoppedProof, StudySession};
