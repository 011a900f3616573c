//! The game at a prompt.
//!
//! A typed line travels one way: `input` reads it, a mode has `commands` parse it and run its
//! handler, and the handler changes the `state` and gives events to the printer. Imports run down
//! the list below.

mod session;
mod startup;

mod modes;

mod commands;

mod state;

mod input;

#[cfg(test)]
mod clock_tests;
#[cfg(test)]
mod loss_tests;
#[cfg(test)]
mod tests;

pub(crate) use commands::handlers::coach::legal_points;
pub(crate) use commands::handlers::puzzle_source::{FoundPuzzle, find_puzzle};
pub(crate) use commands::handlers::review::{annotate, computers_opponent, review_game};
pub(crate) use commands::handlers::study::solve::check_solvable;
pub(crate) use commands::values::notation::actions_of_line;
pub(crate) use input::{Input, LineEditor};
pub(crate) use session::run;
pub(crate) use startup::{First, RecordToOpen, Start};
pub(crate) use state::{Console, Dialogue, PuzzleFile};
