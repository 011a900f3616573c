//! How many more stones the defender could have, and where, without spoiling a proof.
//!
//! Further stones of the defender's can spoil a proof in three ways only:
//!
//! 1. One takes a point that the winner needs, or under caro closes the winning line.
//! 2. They leave the defender one stone short of a line at the defender's turn.
//! 3. Under renju they change whether a point is forbidden.
//!
//! So a tolerance has a limit for each window, against the second, and for each point, against the
//! other two. The proof holds with any further stones that keep to all the limits.

use super::position::Position;
use crate::rules::{Point, has_two_threes, points_that_decide, winning_line};

const UNLIMITED: u8 = u8::MAX;

/// The limits of the windows, and then those of the points.
#[derive(Clone)]
pub(in crate::solve) struct Tolerance(Vec<u8>);

impl Tolerance {
    fn filled(position: &Position, limit: u8) -> Self {
        Self(vec![limit; position.windows() + position.rules().size().area()])
    }

    /// Any further stone could spoil the proof.
    pub fn zero(position: &Position) -> Self {
        Self::filled(position, 0)
    }

    /// That of a move which wins at once.
    pub(super) fn of_winning_move(position: &Position, point: Point) -> Self {
        let mut tolerance = Self::filled(position, UNLIMITED);
        tolerance.keep_free(position, point);
        if position.rules().rule().has_blocks()
            && let Some(line) = winning_line(position.rules(), position.board(), point, position.winner)
            && let ([first, second, ..], [.., last]) = (&line[..], &line[..])
        {
            let direction = (second.x - first.x, second.y - first.y);
            tolerance.keep_free(position, first.step(direction, -1));
            tolerance.keep_free(position, last.step(direction, 1));
        }
        tolerance
    }

    /// The defender is to move, and must stay two stones short of a line in each window that it could fill.
    pub(super) fn of_defenders_turn(position: &Position) -> Self {
        let mut tolerance = Self::filled(position, UNLIMITED);
        let most = position.rules().win() as u8 - 2;
        for (limit, (own, opposing)) in
            tolerance.0.iter_mut().zip(position.counts(position.winner.opponent()))
        {
            *limit = if opposing == 0 { most.saturating_sub(own) } else { UNLIMITED };
        }
        tolerance
    }

    /// Keeps to the limits of another proof too.
    pub(super) fn tighten_to(&mut self, other: &Self) {
        for (limit, &other) in self.0.iter_mut().zip(&other.0) {
            *limit = other.min(*limit);
        }
    }

    /// What is left when the defender has one more stone, anywhere but on a critical point.
    pub(super) fn less_one_stone(&self) -> Self {
        Self(self.0.iter().map(|limit| limit.saturating_sub(1)).collect())
    }

    /// The free points on which a single stone would break a limit.
    pub(super) fn critical_points(&self, position: &Position) -> Vec<Point> {
        let (windows, points) = self.0.split_at(position.windows());
        let mut is_critical = Vec::from_iter(points.iter().map(|&limit| limit == 0));
        for (window, _) in windows.iter().enumerate().filter(|&(_, &limit)| limit == 0) {
            for index in position.window(window).iter().filter_map(|&point| position.board().index(point)) {
                is_critical[index] = true;
            }
        }
        let points = position.rules().size().points().zip(is_critical);
        points
            .filter(|&(point, is_critical)| is_critical && position.board().is_free(point))
            .map(|(point, _)| point)
            .collect()
    }

    /// The winner must be able to play a point.
    pub(super) fn keep_playable(&mut self, position: &Position, point: Point) {
        self.keep_free(position, point);
        // White stones only take threes and fours away. So they can forbid a point only if it is
        // allowed because one of its two threes is false, which they might make real.
        if position.rules().rule().restricts(position.winner) && has_two_threes(position.board(), point) {
            self.keep_verdict(position, point);
        }
    }

    /// A point must stay forbidden to the defender.
    pub(super) fn keep_forbidden(&mut self, position: &Position, point: Point) {
        self.keep_verdict(position, point);
    }

    fn keep_verdict(&mut self, position: &Position, point: Point) {
        for other in points_that_decide(position.board(), point) {
            self.keep_free(position, other);
        }
    }

    fn keep_free(&mut self, position: &Position, point: Point) {
        if let Some(index) = position.board().index(point) {
            self.0[position.windows() + index] = 0;
        }
    }
}
