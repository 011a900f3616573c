//! A proof as an ordinary game tree.
//!
//! The tree has one move at each of the winner's turns, and a variation for each defence that needs an
//! answer of its own. One more variation stands for all other moves. It is a pass where the rules have
//! one, and otherwise some far stone with the label [`ANY_OTHER_MOVE`]. Every line ends in a win.
//!
//! The proof starts at the record's start mark. In an unfinished proof, that node is marked, and so
//! are the winner's moves that still have an unanswered defence.

mod reader;
#[cfg(test)]
mod tests;
mod writer;

pub(crate) use reader::{check_record, has_proof, is_unfinished_proof, read_unfinished, start_of_proof};
pub(crate) use writer::{MOST_WRITTEN, Note, ProofTree, WriteFailure};

use crate::rules::{Point, Side};

const ANY_OTHER_MOVE: &str = "*";

/// What a tree that has passed the checker proves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub winner: Side,
    /// The most moves that the winner needs.
    pub moves: u32,
    /// The moves of all its lines.
    pub positions: usize,
    /// The main line, as far as it has no pass.
    pub line: Vec<Point>,
}
