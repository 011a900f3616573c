//! Fitting the network, by Adam from a random start.

mod parameters;
mod sample;
#[cfg(test)]
mod tests;
mod vector;

use fearless_simd::{Level, dispatch};

use super::game::{Boards, SelfPlayed};
use crate::engine::eval::nnue::layout::LENGTH;
use crate::engine::eval::patterns::PatternWeights;
use crate::engine::rng::Rng;
use parameters::Parameters;
use sample::{Pass, Sample};
use vector::Vector;

const EPOCHS: usize = 4;
const BATCH: usize = 1024;
const TOP_RATE: f32 = 0.01;
/// The share of the fit over which the rate climbs, while Adam's means settle. Then it falls to nothing.
const WARM_UP: f32 = 1.0 / 30.0;
/// The games whose positions are shuffled together. All at once would take gigabytes.
const GAMES_AT_ONCE: usize = 2000;
/// One game in this many is kept out of the fit, to measure it by.
const HELD_OUT: usize = 29;

struct Fit {
    parameters: Parameters,
    rows: Vec<Vector>,
    gradients: Vec<Vector>,
    pass: Pass,
}

impl Fit {
    fn new(parameters: Parameters) -> Self {
        let blank = vec![Vector::default(); LENGTH];
        let mut fit = Self { parameters, rows: blank.clone(), gradients: blank, pass: Pass::default() };
        fit.parameters.compose(&mut fit.rows);
        fit
    }

    #[inline(always)]
    fn learn(&mut self, batch: &[Sample], rate: f32) {
        for sample in batch {
            sample.forward(&self.rows, &mut self.pass);
            sample.backward(&self.rows, &mut self.pass, &mut self.gradients);
        }
        self.parameters.step(&mut self.gradients, rate);
        self.parameters.compose(&mut self.rows);
    }

    fn mean_losses(&mut self, samples: &[Sample]) -> [f32; 2] {
        samples.iter().fold([0.0; 2], |sums, sample| {
            sample.forward(&self.rows, &mut self.pass);
            let losses = sample.losses(&self.pass);
            [0, 1].map(|index| sums[index] + losses[index] / samples.len() as f32)
        })
    }
}

fn samples(games: &[&SelfPlayed], boards: &mut Boards, patterns: &PatternWeights) -> Vec<Sample> {
    let mut samples = Vec::new();
    for game in games {
        game.teach(boards, |position, lesson| samples.push(Sample::new(position, patterns, lesson)));
    }
    samples
}

/// The network's bytes, and the losses of its value and policy on games that it has not seen.
/// It is to correct `patterns`.
pub(super) fn fit(games: &[&SelfPlayed], patterns: &PatternWeights, seed: u64) -> (Vec<u8>, [f32; 2]) {
    let (rng, boards) = (&mut Rng::new(seed), &mut Boards::new());
    let mut fit = Fit::new(Parameters::new(boards.empty(0).rules(), rng));
    let held_out: Vec<_> = games.iter().copied().step_by(HELD_OUT).collect();
    let mut games: Vec<_> = games.chunks(HELD_OUT).flat_map(|games| &games[1..]).copied().collect();
    let (mut seen, total) = (0.0, (EPOCHS * games.len()) as f32);
    for _ in 0..EPOCHS {
        rng.shuffle(&mut games);
        for games in games.chunks(GAMES_AT_ONCE) {
            let mut samples = samples(games, boards, patterns);
            rng.shuffle(&mut samples);
            for batch in samples.chunks(BATCH) {
                seen += (games.len() * batch.len()) as f32 / samples.len() as f32;
                let rate = TOP_RATE * (seen / total / WARM_UP).min(1.0 - seen / total).max(0.0);
                dispatch!(Level::new(), _ => fit.learn(batch, rate));
            }
        }
    }
    let losses = fit.mean_losses(&samples(&held_out, boards, patterns));
    (parameters::to_bytes(&fit.rows), losses)
}
