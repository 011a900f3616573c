//! Making and checking the book of the default game.
//!
//! The whole proof is too large to keep. So the book has only Black's quiet moves, and the prover
//! finds the rest again.

mod check;
mod make;
#[cfg(test)]
mod tests;

pub(crate) use check::{BookFault, check_book};
pub(crate) use make::BookMaker;
