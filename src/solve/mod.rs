//! Proving a position, writing the proof as a game tree, and checking such a tree.
//!
//! A proof is a `strategy`. The `checker` passes or refuses one, and trusts only the referee. The
//! `builder` builds one: it asks the engine for the winner's moves, and the checker for the defences
//! that matter. A `job` runs the builder on one position, and `book` runs it on the default game.
//! `tree` writes a proof into a record and reads it back.

// From the top down: each of these imports only later ones.
mod book;
mod job;

mod builder;

mod effort;
mod tree;
mod workers;

mod checker;
mod strategy;

#[cfg(test)]
mod test_positions;

pub(crate) use book::{BookFault, BookMaker, check_book};
pub(crate) use checker::{Gap, GapKind};
pub(crate) use job::{Conclusion, Job, MOST_PROVEN, Unfinished};
pub(crate) use strategy::Strategy;
pub(crate) use tree::{
    MOST_WRITTEN, Note, ProofTree, Summary, WriteFailure, check_record, has_proof, is_unfinished_proof,
    read_unfinished, start_of_proof,
};
pub(crate) use workers::Status;
