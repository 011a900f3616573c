//! What the games of a match so far add up to.

use std::time::Duration;

use super::runner::Played;
use super::tally::{Sprt, Tally};

#[derive(Default)]
pub(crate) struct Standing {
    pub tally: Tally,
    pub forfeits: [usize; 2],
    effort: [(Duration, u32); 2],
    /// The sequential test and its ratio, which stays as it is once it has reached a bound.
    pub test: Option<(Sprt, f64)>,
}

impl Standing {
    pub fn new(test: Option<Sprt>) -> Self {
        Self { test: test.map(|test| (test, 0.0)), ..Self::default() }
    }

    pub fn add(&mut self, played: &Played) {
        if let Some((side, _)) = played.forfeit {
            self.forfeits[played.colours[side as usize]] += 1;
        }
        self.tally.add(played.number / 2, played.half_points());
        for (total, (time, moves)) in self.effort.iter_mut().zip(played.effort) {
            *total = (total.0 + time, total.1 + moves);
        }
        if !self.is_decided() {
            self.test = self.test.map(|(test, _)| (test, self.tally.likelihood(test)));
        }
    }

    pub fn is_decided(&self) -> bool {
        self.test.is_some_and(|(_, ratio)| ratio.abs() >= Sprt::BOUND)
    }

    pub fn ms_per_move(&self) -> [f64; 2] {
        self.effort.map(|(time, moves)| time.as_secs_f64() * 1e3 / f64::from(moves.max(1)))
    }
}
