//! What a mode's loop returns: where to go next.

use super::dialogue::Halt;
use super::table::Table;
use crate::storage::{Desk, GameFile, Slot};

pub(super) enum Next {
    /// The menu, shown in full.
    Menu,
    Games,
    /// The game has ended, and a prompt stands in for the menu, so that the board stays in sight.
    GameOver,
    Settings,
    /// Back to the game, which a command has just changed.
    PlayOn,
    /// Back to the game, which is shown again.
    Resume,
    Study(Box<Desk>),
    /// Another game takes the place of the last.
    Begin(Box<Table>, Arrival),
}

/// What a handler gives: nothing if the mode stays.
pub(super) type Step = Result<Option<Next>, Halt>;

/// Where a game comes from.
pub(super) enum Arrival {
    New,
    /// From `--moves`, which will show it.
    Unseen,
    Loaded(Box<GameFile>),
    /// The first of so many games.
    Pasted(usize),
    Resumed(Slot),
    /// From a review.
    Retry,
}
