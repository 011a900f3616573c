//! Tuning the search's numbers by simultaneous perturbation (SPSA): two variants, with every number
//! pushed a random way and the opposite way, play a pair of games, and all move towards the winner.

use super::duel::HALF_POINTS_PER_PAIR;
use super::game::{kind_of_game, rules};
use super::{duel, parallel};
use crate::engine::rng::{Rng, mix};
use crate::engine::search::Params;
use crate::engine::{Limits, Variant};

/// How far a number is pushed, as a share of its range.
const PERTURBATION: f64 = 0.18;
/// How far it moves for each half point by which a pair is won: at the start, and at the end.
const START_RATE: f64 = 0.0024;
const END_RATE: f64 = 0.0005;
/// The pairs that are played between two updates of the numbers, and so the most threads that are of use.
const PAIRS_PER_ROUND: usize = 8;

pub(crate) struct Tuning {
    pub start: Variant,
    pub pairs: usize,
    /// For each move.
    pub limits: Limits,
    pub seed: u64,
    pub threads: usize,
}

/// The numbers at these fractions of their ranges. `rounding` gives what is added to each before it is
/// rounded down: 0.5 for the nearest whole number, or a random amount to be right on average.
fn params_at(fractions: impl Iterator<Item = f64>, mut rounding: impl FnMut() -> f64) -> Params {
    let mut params = Params::default();
    for ((_, value, range), fraction) in params.fields().into_iter().zip(fractions) {
        let width = f64::from(range.end() - range.start());
        *value = range.start() + (fraction.clamp(0.0, 1.0) * width + rounding()) as i32;
    }
    params
}

impl Tuning {
    /// `report` gets the numbers after each round, with the pairs played so far.
    pub fn run<E>(&self, mut report: impl FnMut(usize, Params) -> Result<(), E>) -> Result<(), E> {
        let mut start = self.start.params.clone();
        let mut fractions = Vec::from_iter(start.fields().into_iter().map(|(_, value, range)| {
            f64::from(*value - range.start()) / f64::from(range.end() - range.start())
        }));
        for first in (0..self.pairs).step_by(PAIRS_PER_ROUND) {
            let count = PAIRS_PER_ROUND.min(self.pairs - first);
            let gradients = parallel::map(
                count,
                self.threads,
                || (),
                |(), number| self.gradient(&fractions, first + number),
            );
            let rate = START_RATE + (END_RATE - START_RATE) * first as f64 / self.pairs as f64;
            for (index, fraction) in fractions.iter_mut().enumerate() {
                let gradient: f64 = gradients.iter().map(|gradient| gradient[index]).sum();
                *fraction = (*fraction + rate * gradient).clamp(0.0, 1.0);
            }
            report(first + count, params_at(fractions.iter().copied(), || 0.5))?;
        }
        Ok(())
    }

    /// For each number, the half points by which its higher value won a pair of games.
    fn gradient(&self, fractions: &[f64], pair: usize) -> Vec<f64> {
        let rng = &mut Rng::new(mix(self.seed) ^ pair as u64);
        let signs = Vec::from_iter(fractions.iter().map(|_| [-1.0, 1.0][rng.below(2)]));
        let variants = [PERTURBATION, -PERTURBATION].map(|push| {
            let pushed = fractions.iter().zip(&signs).map(|(fraction, sign)| fraction + push * sign);
            Variant { params: params_at(pushed, || rng.below(1000) as f64 / 1000.0), ..self.start.clone() }
        });
        let half_points = duel::play_pair(variants.each_ref(), rules(kind_of_game(pair)), self.limits, rng);
        let lead = half_points as f64 - HALF_POINTS_PER_PAIR as f64 / 2.0;
        signs.into_iter().map(|sign| sign * lead).collect()
    }
}
