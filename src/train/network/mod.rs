//! Fitting the network to games.

mod head;
mod parameters;
mod parts;
mod pass;
mod sample;
#[cfg(test)]
mod tests;
mod vector;

use fearless_simd::{Level, dispatch};

use super::game::{Boards, Lesson, SelfPlayed, rules};
use crate::engine::board::Position;
use crate::engine::eval::nnue::layout::LENGTH;
use crate::engine::rng::Rng;
use parameters::{Pace, Parameters};
use pass::{Losses, Pass};
use sample::Sample;
use vector::Vector;

/// A visit to a game takes every so-manyth position, since neighbours teach much the same. An
/// odd number takes from both sides.
const STRIDE: usize = 5;
/// The visits between two steps: about 2,000 positions.
const BATCH: usize = 300;
/// A batch is always cut into so many shares, so that its sum does not depend on the threads.
const SHARES: usize = 2;
/// The learning rate at its top, from a random start and from a network that is already good.
const COLD_RATE: f32 = 0.01;
const WARM_RATE: f32 = 0.002;
/// The share of the fit over which the rate climbs, while Adam's means settle. Then it falls to nothing.
const WARM_UP: f32 = 1.0 / 30.0;
/// The pull on the parts over one epoch at the top rate, however long that is.
const DECAY: f32 = 12.0;

/// A game, and the first of the plies to take from it.
type Visit<'a> = (&'a SelfPlayed, usize);

/// Works through one share of each batch.
struct Worker {
    boards: Boards,
    sample: Sample,
    pass: Pass,
    gradients: Vec<Vector>,
}

impl Worker {
    fn new() -> Self {
        let gradients = vec![Vector::default(); LENGTH];
        Self { boards: Boards::new(), sample: Sample::default(), pass: Pass::default(), gradients }
    }

    /// Takes a lesson forwards through the network.
    fn forward(
        sample: &mut Sample,
        pass: &mut Pass,
        (position, lesson): (&mut Position, Lesson),
        rows: &[Vector],
    ) {
        sample.fill(position, lesson);
        dispatch!(Level::new(), simd => pass.forward(simd, sample, rows));
    }

    fn add_gradients(&mut self, visits: &[Visit<'_>], rows: &[Vector]) {
        let Self { boards, sample, pass, gradients } = self;
        for &(game, first) in visits {
            let mut replay = game.replay(boards, |ply| ply % STRIDE == first);
            while let Some(lesson) = replay.next_lesson() {
                Self::forward(sample, pass, lesson, rows);
                dispatch!(Level::new(), simd => pass.backward(simd, sample, rows, gradients));
            }
        }
    }

    /// The sums of the losses, and the number of positions.
    fn losses(&mut self, games: &[&SelfPlayed], rows: &[Vector]) -> (Losses, usize) {
        let (mut losses, mut count) = (Losses::default(), 0);
        for game in games {
            let mut replay = game.replay(&mut self.boards, |_| true);
            while let Some(lesson) = replay.next_lesson() {
                Self::forward(&mut self.sample, &mut self.pass, lesson, rows);
                self.pass.add_losses(&self.sample, &mut losses);
                count += 1;
            }
        }
        (losses, count)
    }
}

pub(super) struct Fit {
    parameters: Parameters,
    rows: Vec<Vector>,
    top_rate: f32,
    workers: [Worker; SHARES],
    rng: Rng,
}

impl Fit {
    /// It goes on from the network in `file`, or from a random one if that is of another shape.
    pub fn new(file: &[u8], seed: u64) -> Self {
        let (workers, mut rng) = ([(); SHARES].map(|()| Worker::new()), Rng::new(seed));
        let freestyle = rules(0);
        let (parameters, top_rate) = match Parameters::from_bytes(freestyle, file) {
            Ok(parameters) => (parameters, WARM_RATE),
            Err(_) => (Parameters::random(freestyle, &mut rng), COLD_RATE),
        };
        let mut rows = vec![Vector::default(); LENGTH];
        dispatch!(Level::new(), simd => parameters.compose(simd, &mut rows));
        Self { parameters, rows, top_rate, workers, rng }
    }

    /// Goes so many times through the games.
    pub fn learn(&mut self, games: &[&SelfPlayed], epochs: usize, threads: usize) {
        let mut visits =
            Vec::from_iter(games.iter().flat_map(|&game| (0..STRIDE).map(move |first| (game, first))));
        let batches = visits.len().div_ceil(BATCH) as f32;
        let decay = DECAY / (batches * self.top_rate);
        let (mut steps, all_steps) = (0.0, epochs as f32 * batches);
        for _ in 0..epochs {
            self.rng.shuffle(&mut visits);
            for batch in visits.chunks(BATCH) {
                let done = (steps + 0.5) / all_steps;
                let rate = self.top_rate * (done / WARM_UP).min(1.0 - done);
                self.step(batch, Pace { rate, decay }, threads);
                steps += 1.0;
            }
        }
    }

    fn step(&mut self, batch: &[Visit<'_>], pace: Pace, threads: usize) {
        let rows = &self.rows[..];
        std::thread::scope(|scope| {
            let shares = self.workers.iter_mut().zip(batch.chunks(batch.len().div_ceil(SHARES)));
            for (number, (worker, visits)) in shares.enumerate() {
                let mut work = move || worker.add_gradients(visits, rows);
                if number + 1 < threads.min(SHARES) { drop(scope.spawn(work)) } else { work() }
            }
        });
        let mut shares = self.workers.each_mut().map(|worker| &mut worker.gradients[..]);
        dispatch!(Level::new(), simd => self.parameters.step(simd, &mut shares, pace));
        dispatch!(Level::new(), simd => self.parameters.compose(simd, &mut self.rows));
    }

    /// The mean losses of the value and of the policy.
    pub fn test(&mut self, games: &[&SelfPlayed]) -> [f64; 2] {
        let (losses, count) = self.workers[0].losses(games, &self.rows);
        [losses.value, losses.policy].map(|sum| sum / count.max(1) as f64)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        parameters::to_bytes(&self.rows)
    }
}
