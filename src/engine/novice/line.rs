//! The stones that a person sees in line with an empty point.

use crate::rules::{Direction, Game, Point, Side};

/// The most stones of one side that could be part of a win through a point, in one direction.
pub(super) struct Line {
    pub direction: Direction,
    /// In their order along the line.
    pub stones: Vec<Point>,
}

impl Line {
    pub fn through(game: &Game, point: Point, direction: Direction, side: Side) -> Self {
        let board = game.board();
        let win = game.rules().win();
        let is_own = |point: &Point| board.get(*point) == Some(side);
        let stretch = |start: i32| (start..start + win).map(move |steps| point.step(direction, steps));
        let open_starts =
            (1 - win..=0).filter(|&start| stretch(start).all(|point| is_own(&point) || board.is_free(point)));
        let lines =
            open_starts.map(|start| Self { direction, stones: stretch(start).filter(is_own).collect() });
        // Of two equally full stretches, the unbroken one catches the eye.
        let fullest = lines.max_by_key(|line| (line.stones.len(), !line.has_gap()));
        fullest.unwrap_or(Self { direction, stones: Vec::new() })
    }

    pub fn is_diagonal(&self) -> bool {
        let (columns, rows) = self.direction;
        columns != 0 && rows != 0
    }

    pub fn has_gap(&self) -> bool {
        self.stones.windows(2).any(|pair| pair[0].distance(pair[1]) > 1)
    }

    /// The steps from a point to the nearest of the stones.
    pub fn distance_from(&self, point: Point) -> Option<u32> {
        self.stones.iter().map(|stone| stone.distance(point)).min()
    }
}
