//! The best move, and the result where it is proven.

use std::time::Duration;

use super::board::Cell;
use super::eval::{MAX_EVALUATION, winning_chance};
use super::proof::Value;
use super::proof::vct::Line;
use crate::rules::{Game, Point};

/// A proven win.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// One way that play may go, from the side to move.
    pub line: Vec<Point>,
    /// The most moves that the winner needs, whatever the defence. The line may have fewer.
    pub moves: usize,
}

impl Proof {
    pub(crate) fn of(line: &Line) -> Self {
        // The line ends where the loser has no legal stone.
        let stones = line.cells.iter().take_while(|&&cell| cell != Cell::NONE);
        Self { line: stones.map(|cell| cell.point()).collect(), moves: line.plies.div_ceil(2) as usize }
    }

    /// The proof from one move earlier; `by_winner` tells whose move that is.
    pub(crate) fn preceded(&self, point: Point, by_winner: bool) -> Self {
        Self { line: [&[point], &self.line[..]].concat(), moves: self.moves + usize::from(by_winner) }
    }

    /// What is left of it after the winner's first move.
    pub(crate) fn advanced(&self) -> Self {
        Self { line: self.line.iter().skip(1).copied().collect(), moves: self.moves.saturating_sub(1) }
    }
}

/// What the engine makes of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// What is proven.
    pub value: Value,
    /// The best move and the play expected after it. Empty if no stone can be played.
    pub line: Vec<Point>,
    /// With a win or a loss, the most moves that the winner needs; otherwise 0.
    pub moves_to_win: usize,
    /// An estimate for the side to move, from -3000 to 3000. [`chance`](Self::chance) says what it is worth.
    pub score: i32,
    /// The depth that the search completed; 0 if a proof left no need of one.
    pub depth: u32,
    /// The moves tried.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
}

impl Analysis {
    /// The chance that the side to move wins, with a draw as half a win. It is 0 or 1 only when proven.
    pub fn chance(&self) -> f64 {
        match self.value {
            Value::Win => 1.0,
            Value::Loss => 0.0,
            Value::Draw | Value::Unknown => winning_chance(self.score),
        }
    }

    pub(crate) fn proof(&self) -> Proof {
        Proof { line: self.line.clone(), moves: self.moves_to_win }
    }

    pub(crate) fn proven(value: Value, Proof { line, moves }: Proof) -> Self {
        let score = match value {
            Value::Win => MAX_EVALUATION,
            Value::Loss => -MAX_EVALUATION,
            Value::Draw | Value::Unknown => 0,
        };
        Self { value, line, score, moves_to_win: moves, ..Self::default() }
    }

    pub(super) fn estimated(line: &[Cell], score: i32) -> Self {
        let line = line.iter().map(|cell| cell.point()).collect();
        Self { line, score: score.clamp(-MAX_EVALUATION, MAX_EVALUATION), ..Self::default() }
    }

    pub(super) fn of_ended(game: &Game) -> Option<Self> {
        let value = match game.outcome()?.winner() {
            Some(winner) if winner == game.to_move() => Value::Win,
            Some(_) => Value::Loss,
            None => Value::Draw,
        };
        Some(Self::proven(value, Proof::default()))
    }

    /// The same from one move earlier, for the side that made that move.
    pub(crate) fn preceded(&self, point: Point) -> Self {
        let value = match self.value {
            Value::Win => Value::Loss,
            Value::Loss => Value::Win,
            same => same,
        };
        let Proof { line, moves } = self.proof().preceded(point, value == Value::Win);
        Self { value, line, moves_to_win: moves, score: -self.score, ..*self }
    }

    /// The engine knows nothing of the early draw, at which a line must end.
    pub(super) fn end_line_with(&mut self, game: &Game) {
        self.line.truncate(game.legal_start_of(&self.line).len());
    }
}
