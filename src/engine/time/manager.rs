//! Time management: how much of a clock one decision may take.

use std::time::Duration;

use super::limits::{Limits, Pacing};
use crate::engine::board::Cell;
use crate::engine::eval::Estimate;
use crate::rules::TimeLeft;

/// The share of the time left that a usual move takes, besides most of its increment. Most games
/// are decided within twenty moves a side.
const MOVES_TO_COME: u32 = 13;
/// A move that stays in doubt may take so many times that.
const OVERTIME: u32 = 4;
/// Never planned with: it covers a search's overrun, and a busy machine's delays.
const RESERVE: Duration = Duration::from_millis(250);

impl Limits {
    /// These limits, and no more time than a move can have from this clock.
    pub(crate) fn on_clock(self, clock: Option<TimeLeft>) -> Self {
        let Some(TimeLeft { control, left }) = clock else { return self };
        self.and(Self::share_of(left.saturating_sub(RESERVE.min(control.time / 3)), control.increment))
    }

    /// One decision's part of the time that is left.
    pub(crate) fn share_of(left: Duration, increment: Duration) -> Self {
        // The increment comes only after the move, so no move takes more than a third of what is left.
        let usual = (left / MOVES_TO_COME + increment * 3 / 4).min(left / 3);
        let pacing = Pacing { soft: usual, hard: (usual * OVERTIME).min(left / 3) };
        Self { pacing: Some(pacing), ..Self::time(usual) }
    }
}

/// What is thought of a position before its search.
#[derive(Clone, Copy)]
pub(crate) struct Prior {
    /// The policy's first move.
    pub cell: Cell,
    pub estimate: Estimate,
    /// Its score in the search for the move before, if the game has followed that one's line.
    pub foreseen: Option<i32>,
}

/// How settled a search is, from one iteration to the next.
pub(crate) struct Stability {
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

    #[test]
    fn the_longest_game_never_uses_up_the_clock() {
        for control in ["0.01667+0.01", "0.01667", "10+5", "0.1+30"] {
            let control: crate::rules::TimeControl = control.parse().unwrap();
            let mut left = control.time;
            for number in 0..338 {
                let taken =
                    Limits::default().on_clock(Some(TimeLeft { control, left })).paced().time.unwrap();
                assert!(number > 0 || taken >= control.time / 30, "{control}: {taken:?}");
                left = left - taken + control.increment;
                assert!(left >= RESERVE, "{control}: {left:?}");
            }
        }
    }

    #[test]
    fn a_limit_on_each_move_holds_however_much_the_clock_has() {
        let (turn, share) =
            (Duration::from_secs(2), Limits::share_of(Duration::from_secs(13), Duration::ZERO));
        assert_eq!([share.time, share.paced().time], [1, 4].map(|time| Some(Duration::from_secs(time))));
        for both in [share.and(Limits::time(turn)), Limits::time(turn).and(share)] {
            assert_eq!([both.time, both.paced().time], [share.time, Some(turn)]);
        }
    }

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
