//! What each level asks of a puzzle.

use std::ops::RangeInclusive;

use crate::engine::Level;
use crate::engine::rng::Rng;

/// The most by which a game's fewest stones may exceed its level's.
const STONES_SPREAD: usize = 16;
/// The longest win of levels 1 to 3, at which a wrong move must be answered at once.
pub(super) const SHORT_WIN: usize = 4;

#[derive(Clone)]
pub(super) struct Difficulty {
    /// The attacker's moves in the win that is to be found, or to be stopped.
    pub moves: RangeInclusive<u32>,
    pub stones: RangeInclusive<usize>,
}

/// How many moves may stop the win. With more than eight, the solver could hardly miss.
pub(super) fn most_defences(level: Level) -> usize {
    match level.number() {
        ..=4 => 8,
        5 => 4,
        _ => 2,
    }
}

impl Difficulty {
    pub fn to_win(level: Level) -> Self {
        // A beginner cannot see a shape among many stones.
        let (moves, stones) = match level.number() {
            1 => (2..=2, 10..=14),
            2 => (3..=3, 10..=26),
            3 => (4..=4, 10..=60),
            4 => (5..=5, 10..=60),
            5 => (6..=7, 10..=60),
            _ => (8..=20, 10..=60),
        };
        Self { moves, stones }
    }

    /// A threat of more than five moves seldom leaves a clear defence, so above level 4 the
    /// defences get fewer instead.
    pub fn to_defend(level: Level) -> Self {
        Self::to_win(Level::new(4).map_or(level, |longest| level.min(longest)))
    }

    pub fn is_win_in_two(&self) -> bool {
        *self.moves.end() == 2
    }

    /// How many stones one game must have before it offers a puzzle. This varies, so that puzzles do.
    pub fn fewest_stones(&self, rng: &mut Rng) -> usize {
        let room = self.stones.end() - self.stones.start();
        self.stones.start() + rng.below(STONES_SPREAD.min(room * 3 / 4))
    }
}
