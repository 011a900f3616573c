//! Fitting the engine's weights to its own games.
//!
//! Each generation plays games with the weights of the one before, and fits new weights to the
//! positions of the last few generations. The first plays with a rough guess.

mod fit;
mod selfplay;

use std::sync::Arc;

use crate::engine::position::{Pattern, SHAPES, shapes};
use crate::engine::weights::{Weights, layout};

/// How many generations' positions a fit uses.
const GENERATIONS_KEPT: usize = 5;

pub(crate) struct Plan {
    pub generations: usize,
    /// Games in each generation.
    pub games: usize,
    /// Nodes for each move.
    pub nodes: u64,
    pub seed: u64,
}

/// What a generation came to.
pub(crate) struct Generation<'a> {
    pub number: usize,
    pub positions: usize,
    /// Cross-entropies of the value and of the policy.
    pub losses: [f32; 2],
    pub weights: &'a [u8],
}

pub(crate) fn run<E>(plan: &Plan, mut report: impl FnMut(Generation<'_>) -> Result<(), E>) -> Result<(), E> {
    let mut weights = Arc::new(guess());
    let mut batches = Vec::new();
    for number in 1..=plan.generations {
        let seed = crate::engine::position::mix(plan.seed) ^ (number as u64) << 32;
        batches.push(selfplay::play(&weights, plan.games, plan.nodes, seed));
        // The earliest games are the worst, and go sooner.
        let kept = GENERATIONS_KEPT.min(number.div_ceil(2) + 1);
        batches.drain(..batches.len().saturating_sub(kept));
        let samples: Vec<_> = batches.iter().flatten().collect();
        let (fitted, losses) = fit::fit(samples.clone(), seed);
        let bytes: Vec<u8> = fitted.0.iter().flat_map(|weight| weight.to_le_bytes()).collect();
        report(Generation { number, positions: samples.len(), losses, weights: &bytes })?;
        weights = Arc::new(fitted);
    }
    Ok(())
}

/// Longer and more open lines are better, and crossing ones better still.
fn guess() -> Weights {
    const WORTH: [i32; Pattern::ALL.len()] = [0, 0, 0, 1, 2, 4, 5, 6, 5, 6, 11, 12, 10, 25, 40];
    let mut weights = Weights(Box::new([0; layout::LENGTH]));
    for (shape, patterns) in shapes().patterns.iter().enumerate() {
        let [best, second, third, fourth] = patterns.map(|pattern| WORTH[pattern as usize]);
        let worth = 2 * (best + second + third + fourth) + best * second;
        weights.0[layout::VALUE + shape] = (5 * worth) as i16;
        weights.0[layout::VALUE + SHAPES + shape] = (4 * worth) as i16;
        for table in 0..4 {
            weights.0[layout::POLICY + table * SHAPES + shape] = (8 * worth) as i16;
        }
    }
    weights
}

#[cfg(test)]
#[test]
fn a_seed_gives_the_same_weights_and_they_beat_chance() {
    let train = || {
        let mut last = (Vec::new(), [0.0; 2]);
        let Ok(()) = run::<std::convert::Infallible>(
            &Plan { generations: 1, games: 20, nodes: 300, seed: 1 },
            |generation| {
                last = (generation.weights.to_vec(), generation.losses);
                Ok(())
            },
        );
        last
    };
    let (weights, losses) = train();
    assert!(losses[0] < 2_f32.ln());
    assert_eq!(train().0, weights);
}
