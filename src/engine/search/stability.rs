//! How much of its soft bound a search deserves.

use crate::engine::board::Cell;
use crate::engine::eval::Estimate;

/// What is thought of a position before its search.
#[derive(Clone, Copy)]
pub(super) struct Prior {
    /// The policy's first move.
    pub cell: Cell,
    pub estimate: Estimate,
    /// Its score in the search for the move before, if the game has followed that one's line.
    pub foreseen: Option<i32>,
}

/// How settled a search is, from one iteration to the next.
pub(super) struct Stability {
    prior: Prior,
    /// The last iteration's move and score.
    cell: Cell,
    score: i32,
    /// For how many iterations that move has stood.
    streak: u32,
    /// By how much the score has lately fallen.
    fall: i32,
}

impl Stability {
    pub fn new(prior: Prior) -> Self {
        Self { prior, cell: prior.cell, score: prior.estimate.score, streak: 0, fall: 0 }
    }

    pub fn update(&mut self, cell: Cell, score: i32) {
        self.streak = if cell == self.cell { self.streak + 1 } else { 0 };
        self.fall = (self.fall / 2 + self.score - score).clamp(0, 100);
        (self.cell, self.score) = (cell, score);
    }

    /// The percentage of the soft bound beyond which no iteration starts. One takes about as long
    /// as all before it, so a usual move stops well short of 100.
    pub fn percent(&self) -> u32 {
        let Prior { cell, estimate, foreseen } = self.prior;
        let unsettled = 130 - 13 * self.streak.min(8) as i32;
        let falling = 100 + self.fall;
        let disappointing = 100 + foreseen.map_or(0, |score| (score - self.score).clamp(-50, 100)) * 4 / 5;
        let surprising = if self.cell == cell { 85 } else { 130 };
        // Time is best spent where the network expects a search to find something.
        let sharp = (70 + (estimate.upside + estimate.downside).clamp(0, 450)) * 100 / 220;
        [falling, disappointing, surprising, sharp].iter().fold(unsettled, |all, one| all * one / 100) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The percentage after some iterations, each with its move and score. The policy's move is number 1.
    fn percent(swing: i32, foreseen: Option<i32>, iterations: &[(usize, i32)]) -> u32 {
        let estimate = Estimate { score: 0, upside: swing, downside: swing };
        let mut stability = Stability::new(Prior { cell: Cell::from_index(1), estimate, foreseen });
        iterations.iter().for_each(|&(cell, score)| stability.update(Cell::from_index(cell), score));
        stability.percent()
    }

    #[test]
    fn a_move_that_stands_gets_less_time_and_a_falling_score_more() {
        let settled = percent(75, None, &[(1, 5); 10]);
        assert!(2 * settled < percent(75, None, &[(2, 5), (1, 5)]));
        assert!(settled < percent(75, None, &Vec::from_iter((1..=10).map(|depth| (1, -40 * depth)))));
    }

    #[test]
    fn a_sharp_position_gets_more_time_than_a_calm_one() {
        assert!(3 * percent(15, None, &[]) < percent(150, None, &[]));
    }

    #[test]
    fn a_surprise_gets_more_time_unless_it_is_a_pleasant_one() {
        let [worse, same, better] = [60, 0, -60].map(|foreseen| percent(75, Some(foreseen), &[(1, 0); 4]));
        assert!(worse > same && same > better);
        assert!(percent(75, None, &[(2, 0); 12]) > percent(75, None, &[(1, 0); 12]));
    }
}
