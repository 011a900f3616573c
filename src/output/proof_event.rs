//! What `solve` reports, and what can go wrong with a proof.

use std::path::Path;

use crate::rules::Game;
use crate::solve::{Gap, Summary};

pub(crate) enum ProofEvent<'a> {
    /// The work goes on from an unfinished proof in this file.
    Resumed(&'a Path),
    /// A proof has been made, and has passed the checker.
    Solved(&'a Game, &'a Summary),
    /// The proof in a file has passed the checker.
    Checked(&'a Game, &'a Summary),
    /// Black wins in at most so many moves, as the book of the default game shows.
    InBook(&'a Game, u32),
    Draw,
    Unsolved(Unsolved),
    /// The file that was to be written has the finished proof.
    AlreadySaved(&'a Path),
    NoTreeToSave,
    /// The proof has been added to the game in view.
    AddedToTree,
    /// How the work that was stopped can be taken up again.
    Resumable(Resumption<'a>),
    /// The book has been made, or has been stopped with so many positions.
    BookMade {
        positions: usize,
        is_finished: bool,
    },
    /// So many positions of a book have passed the checker.
    BookChecked {
        checked: usize,
        positions: usize,
    },
}

#[derive(Clone, Copy)]
pub(crate) enum Unsolved {
    Stopped,
    GaveUp,
    TooLarge,
}

pub(crate) enum Resumption<'a> {
    InStudy,
    FromFile(&'a Path),
    NotSaved,
}

pub(crate) enum ProofProblem {
    /// The opening still has a step to come.
    InOpening,
    GameOver,
    NeedsSgf,
    /// A proof fails. Its line starts from this game's position.
    Gap(Box<Game>, Gap),
    /// The same for a proof that says that it is not finished.
    Unfinished(Box<Game>, Gap),
    /// The same for a proof that the solver has just made.
    OwnGap(Box<Game>, Gap),
    NotABook,
    BookUnfinished,
    /// `keep` has no analysis of this position.
    NothingToKeep,
    NoForbiddenPoints,
}
