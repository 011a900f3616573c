//! Tuning the search's numbers by simultaneous perturbation (SPSA): two variants, with every number
//! pushed a random way and the opposite way, play a pair of games, and all move towards the winner.

use super::game::{kind, rules};
use super::{duel, parallel};
use crate::engine::rng::{Rng, mix};
use crate::engine::search::Params;
use crate::engine::{Limits, Variant};

/// How far a number is pushed, as a share of its range.
const PUSH: f64 = 0.18;
/// How far it moves for each half point by which a pair is won: at the start, and at the end.
const RATES: [f64; 2] = [0.0024, 0.0005];
/// The pairs that are played between two moves, and so the most threads that are of use.
const ROUND: usize = 8;

pub(crate) struct Tuning {
    pub start: Variant,
    pub pairs: usize,
    /// For each move.
    pub limits: Limits,
    pub seed: u64,
    pub threads: usize,
}

/// The numbers at these places within their ranges, from 0 to 1. A fraction is rounded up with that chance.
fn params_at(places: impl Iterator<Item = f64>, mut chance: impl FnMut() -> f64) -> Params {
    let mut params = Params::default();
    for ((_, value, range), place) in params.fields().into_iter().zip(places) {
        let width = f64::from(range.end() - range.start());
        *value = range.start() + (place.clamp(0.0, 1.0) * width + chance()) as i32;
    }
    params
}

impl Tuning {
    /// `report` gets the numbers after each round, with the pairs played so far.
    pub fn run<E>(&self, mut report: impl FnMut(usize, Params) -> Result<(), E>) -> Result<(), E> {
        let mut start = self.start.params.clone();
        let mut places = Vec::from_iter(start.fields().into_iter().map(|(_, value, range)| {
            f64::from(*value - range.start()) / f64::from(range.end() - range.start())
        }));
        for first in (0..self.pairs).step_by(ROUND) {
            let count = ROUND.min(self.pairs - first);
            let gradients = parallel::map(
                count,
                self.threads,
                || (),
                |(), number| self.gradient(&places, first + number),
            );
            let rate = RATES[0] + (RATES[1] - RATES[0]) * first as f64 / self.pairs as f64;
            for (index, place) in places.iter_mut().enumerate() {
                *place = (*place + rate * gradients.iter().map(|gradient| gradient[index]).sum::<f64>())
                    .clamp(0.0, 1.0);
            }
            report(first + count, params_at(places.iter().copied(), || 0.5))?;
        }
        Ok(())
    }

    /// For each number, the half points by which its higher value won a pair of games.
    fn gradient(&self, places: &[f64], pair: usize) -> Vec<f64> {
        let rng = &mut Rng::new(mix(self.seed) ^ pair as u64);
        let ways = Vec::from_iter(places.iter().map(|_| [-1.0, 1.0][rng.below(2)]));
        let variants = [PUSH, -PUSH].map(|push| {
            let pushed = places.iter().zip(&ways).map(|(place, way)| place + push * way);
            Variant { params: params_at(pushed, || rng.below(1000) as f64 / 1000.0), ..self.start.clone() }
        });
        let lead = duel::pair(variants.each_ref(), rules(kind(pair)), self.limits, rng) as f64 - 2.0;
        ways.into_iter().map(|way| way * lead).collect()
    }
}
