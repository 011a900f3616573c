//! Fitting the network, by Adam from a random start.

mod parameters;
mod sample;
#[cfg(test)]
mod tests;
mod vector;

use fearless_simd::{Level, dispatch};

use super::game::{Boards, SelfPlayed};
use crate::engine::network::layout::LENGTH;
use crate::engine::openings::{chance, shuffle};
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
    slopes: Vec<Vector>,
    pass: Pass,
}

impl Fit {
    fn new(parameters: Parameters) -> Self {
        let blank = vec![Vector::default(); LENGTH];
        let mut fit = Self { parameters, rows: blank.clone(), slopes: blank, pass: Pass::default() };
        fit.parameters.compose(&mut fit.rows);
        fit
    }

    #[inline(always)]
    fn learn(&mut self, batch: &[Sample], rate: f32) {
        for sample in batch {
            sample.forward(&self.rows, &mut self.pass);
            sample.backward(&self.rows, &mut self.pass, &mut self.slopes);
        }
        self.parameters.step(&mut self.slopes, rate);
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

fn samples(games: &[&SelfPlayed], boards: &mut Boards) -> Vec<Sample> {
    let mut samples = Vec::new();
    for game in games {
        game.teach(boards, |position, lesson| samples.push(Sample::new(position, lesson)));
    }
    samples
}

/// The network's bytes, and the losses of its value and policy on games that it has not seen.
/// `boards` have the pattern weights that it is to correct.
pub(super) fn fit(games: &[&SelfPlayed], boards: &mut Boards, seed: u64) -> (Vec<u8>, [f32; 2]) {
    let chance = &mut chance(seed);
    let mut fit = Fit::new(Parameters::new(boards.empty(0).rules(), chance));
    let held_out: Vec<_> = games.iter().copied().step_by(HELD_OUT).collect();
    let mut games: Vec<_> = games.chunks(HELD_OUT).flat_map(|games| &games[1..]).copied().collect();
    let (mut seen, total) = (0.0, (EPOCHS * games.len()) as f32);
    for _ in 0..EPOCHS {
        shuffle(chance, &mut games);
        for games in games.chunks(GAMES_AT_ONCE) {
            let mut samples = samples(games, boards);
            shuffle(chance, &mut samples);
            for batch in samples.chunks(BATCH) {
                seen += (games.len() * batch.len()) as f32 / samples.len() as f32;
                let rate = TOP_RATE * (seen / total / WARM_UP).min(1.0 - seen / total).max(0.0);
                dispatch!(Level::new(), _ => fit.learn(batch, rate));
            }
        }
    }
    let losses = fit.mean_losses(&samples(&held_out, boards));
    (parameters::to_bytes(&fit.rows), losses)
}
