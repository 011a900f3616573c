//! What the course makes of a move.

use crate::coach::hint::Hint;
use crate::coach::shape::Shape;
use crate::rules::{Game, Point};

pub(crate) enum Answer {
    Right(Box<Success>),
    Wrong(Refutation),
}

pub(crate) struct Success {
    /// What the move does, in the terms of a hint.
    pub reason: Hint,
    /// The four, three or fork that the move makes, even if its reason is a block.
    pub made: Option<Shape>,
    /// The move keeps the win, but passes over a quicker one.
    pub is_slower: bool,
    /// The opponent's answer, where the move calls for one.
    pub reply: Option<Point>,
    /// The position after the move and that answer.
    pub game: Game,
    pub is_solved: bool,
}

pub(crate) struct Refutation {
    pub what_goes_wrong: WhatGoesWrong,
    /// The move that was tried, and then the play that shows what is wrong with it.
    pub line: Vec<Point>,
}

pub(crate) enum WhatGoesWrong {
    /// The opponent wins by force. The last move of the line makes this shape, which cannot be stopped.
    Loses(Option<Shape>),
    /// The last move of the line stops the attack. The move that was tried made this shape.
    AllowsDefence(Option<Shape>),
    /// Another move wins at once. The line has the opponent's block, if one is enough.
    MissedFive,
    OffCentre,
    /// The move makes only so many open twos.
    TooFewTwos(usize),
}
