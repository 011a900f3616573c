//! Where the session goes when a mode's loop returns.

use std::path::PathBuf;

use super::game_session::GameSession;
use super::lesson_session::LessonSession;
use super::puzzle_session::PuzzleSession;
use crate::settings::Settings;
use crate::storage::GameId;

pub(in crate::console) enum Next {
    /// The menu, shown in full.
    Menu,
    GameList,
    /// The game has ended, and a prompt stands in for the menu, so that the board stays in sight.
    GameOver,
    Settings,
    /// From the settings, back to the study or the lesson that they were opened from.
    Back,
    /// Back to the game or puzzle, which a command has just changed.
    PlayOn,
    /// Back to the game or puzzle, which is shown again.
    Resume,
    /// Another game takes the place of the last.
    Game(Box<GameSession>, Arrival),
    Puzzle(Box<PuzzleSession>),
    Lesson(Box<LessonSession>),
    Study {
        id: GameId,
        settings: Box<Settings>,
        arrival: StudyArrival,
    },
}

/// Where a game comes from, which decides how it is introduced.
pub(in crate::console) enum Arrival {
    New,
    /// From `--moves`, which will show it.
    Unseen,
    /// From a file, or from pasted text, that has so many games.
    Loaded {
        path: PathBuf,
        games: usize,
    },
    Resumed,
    /// From a review.
    Retry,
}

/// How a game came into view in study.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::console) enum StudyArrival {
    Opened,
    Resumed,
    /// It was the reference, so its illegal lines have been named already.
    Returned,
    /// In place of this one, whose edits `undo` brings back.
    AfterDiscard(GameId),
}
