//! Which of the opponent's threats a beginner overlooks. As with people, that depends on how the threat looks.

use super::line::Line;
use crate::engine::board::{Cell, Pattern};
use crate::engine::rng::mix;
use crate::rules::Point;

/// A threat with no stone within so many steps of the last move is outside the player's field of view.
const FIELD_OF_VIEW: u32 = 2;

/// The percentages of threats that are overlooked, from the plainest to the best hidden: see `difficulty`.
pub(in crate::engine) type Percentages = [u64; 5];

/// How often a level overlooks the opponent's threats.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Carelessness {
    pub fours: Percentages,
    pub threes: Percentages,
}

impl Carelessness {
    pub fn may_miss_fours(&self) -> bool {
        self.fours.iter().any(|&percentage| percentage > 0)
    }
}

/// What is overlooked in one turn.
pub(super) struct Oversight {
    pub carelessness: Carelessness,
    pub last_move: Option<Point>,
    /// Whether the player has a line of its own to work on. Nobody walks past a four with nothing else in mind.
    pub is_absorbed: bool,
    pub seed: u64,
}

impl Oversight {
    /// Whether the player fails to see that the opponent could make `pattern` by adding a stone to a line.
    /// `line` is called only for a threat.
    pub fn hides(&self, pattern: Pattern, line: impl FnOnce() -> Line) -> bool {
        let percentages = match pattern {
            Pattern::Five if self.is_absorbed => self.carelessness.fours,
            Pattern::OpenFour | Pattern::Four => self.carelessness.threes,
            _ => return false,
        };
        let line = line();
        // In tic-tac-toe a win is threatened by two marks, which catch the eye less than four stones do.
        let is_short = pattern == Pattern::Five && line.stones.len() <= 2;
        let difficulty = self.difficulty(&line) + usize::from(is_short);
        self.roll(&line) < percentages[difficulty.min(percentages.len() - 1)]
    }

    /// How hard a line is to notice, from 0 for an unbroken row or column that the last move has made.
    fn difficulty(&self, line: &Line) -> usize {
        let distance = self.last_move.and_then(|point| line.distance_from(point));
        let is_old = distance != Some(0);
        let is_far = distance.is_some_and(|distance| distance > FIELD_OF_VIEW);
        [line.is_diagonal(), line.has_gap(), is_old, is_far].into_iter().filter(|&holds| holds).count()
    }

    /// A number below 100 that depends only on a line's stones, so that both of its ends are seen or neither.
    fn roll(&self, line: &Line) -> u64 {
        line.stones.iter().fold(self.seed, |seed, &stone| mix(seed ^ Cell::of(stone).index() as u64)) % 100
    }
}
