//! A proof as data: the winner's move at each turn, and the answers to the defences.

use std::sync::Arc;

use crate::rules::{Point, Side};

/// A move of the winner's, with all that follows it. Positions that are won in the same way share one.
///
/// Whatever it says, the winner completes a line as soon as that is possible.
#[derive(Debug)]
pub(crate) struct Attack {
    pub point: Point,
    pub replies: Replies,
}

/// What the winner does about each move of the defender's.
#[derive(Clone, Debug, Default)]
pub(crate) struct Replies {
    /// The defences that need an answer of their own.
    pub listed: Vec<Defence>,
    /// The answer to any other move. It is what the winner threatens.
    pub threat: Option<Arc<Attack>>,
    /// Only in a proof that is still being made: some defence here or further on has no answer yet.
    pub is_unfinished: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Defence {
    pub point: Point,
    pub answer: Arc<Attack>,
}

/// A whole proof, by who is to move at its start.
#[derive(Clone, Debug)]
pub(crate) enum Strategy {
    WinnerMoves(Arc<Attack>),
    LoserMoves(Replies),
}

impl Strategy {
    /// `to_move` is the side to move at its start.
    pub fn winner(&self, to_move: Side) -> Side {
        match self {
            Self::WinnerMoves(_) => to_move,
            Self::LoserMoves(_) => to_move.opponent(),
        }
    }

    /// The defences at the defender's first turn.
    pub fn first_replies(&self) -> &Replies {
        match self {
            Self::WinnerMoves(attack) => &attack.replies,
            Self::LoserMoves(replies) => replies,
        }
    }
}

impl Attack {
    /// A move with nothing after it.
    pub fn last(point: Point) -> Arc<Self> {
        Arc::new(Self { point, replies: Replies::default() })
    }

    /// A line of fours, each with its block. `None` if the line is empty.
    pub fn of_fours(line: &[Point]) -> Option<Arc<Self>> {
        match *line {
            [] => None,
            // The last four, its block and the five need no more than the four.
            [point] | [point, _] | [point, _, _] => Some(Self::last(point)),
            [point, block, ref rest @ ..] => {
                let listed = vec![Defence { point: block, answer: Self::of_fours(rest)? }];
                Some(Arc::new(Self { point, replies: Replies { listed, ..Replies::default() } }))
            }
        }
    }
}

impl Replies {
    /// How many defences have a finished answer.
    pub fn answered(&self) -> usize {
        self.listed.iter().filter(|defence| !defence.answer.replies.is_unfinished).count()
    }

    pub fn answer_to(&self, point: Point) -> Option<&Arc<Attack>> {
        self.listed.iter().find(|defence| defence.point == point).map(|defence| &defence.answer)
    }
}
