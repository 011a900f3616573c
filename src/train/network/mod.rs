//! Fitting the network to games.

mod axes;
mod head;
mod lines;
mod optimizer;
mod parameters;
mod parts;
mod pass;
mod policy;
mod sample;
#[cfg(test)]
mod tests;
mod threats;
mod vector;

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::game::{Label, MeanLosses, PositionPool, SelfPlayGame, rules};
use super::targets::Targets;
use super::{ReportProgress, parallel};
use crate::engine::board::Position;
use crate::engine::eval::nnue::layout::LENGTH;
use crate::engine::rng::Rng;
use optimizer::Schedule;
use parameters::Parameters;
use pass::{Losses, Pass};
pub(super) use sample::Sample;
use vector::Vector;

/// A visit to a game takes one position in so many, since neighbours teach much the same. An
/// odd number takes from both sides.
const STRIDE: usize = 5;
/// The visits between two steps: about 2,000 positions.
const BATCH: usize = 300;
/// A batch of visits is always cut into so many shares, so that its sum does not depend on the threads.
const WORKERS: usize = 2;
/// The learning rate at its top, from a random start and from a network that is already good.
const RATE_FROM_RANDOM: f32 = 0.01;
const RATE_FROM_FILE: f32 = 0.002;
/// The share of the fit over which the rate climbs, while Adam's means settle. Then it falls to nothing.
const WARM_UP: f32 = 1.0 / 30.0;
/// The pull on the parts over one epoch at the top rate, however long that is.
const DECAY: f32 = 30.0;

/// One position in every [`STRIDE`] of a game.
#[derive(Clone, Copy)]
struct Visit<'a> {
    game: &'a SelfPlayGame,
    first_ply: usize,
}

/// The visits that together take every position of the games once.
fn all_visits<'a>(games: &[&'a SelfPlayGame]) -> Vec<Visit<'a>> {
    games.iter().flat_map(|&game| (0..STRIDE).map(move |first_ply| Visit { game, first_ply })).collect()
}

/// Works through one share of each batch.
struct Worker {
    positions: PositionPool,
    sample: Sample,
    pass: Pass,
    /// For each row of the network, and for each of the parts that add up to the rows.
    gradients: Vec<Vector>,
    part_gradients: Vec<Vector>,
}

impl Worker {
    fn new(parts: usize) -> Self {
        Self {
            positions: PositionPool::new(),
            sample: Sample::default(),
            pass: Pass::new(),
            gradients: vec![Vector::default(); LENGTH],
            part_gradients: vec![Vector::default(); parts],
        }
    }

    /// Takes a position forwards through the network.
    fn forward(sample: &mut Sample, pass: &mut Pass, position: &mut Position, label: Label, rows: &[Vector]) {
        let moves = label.moves(position);
        sample.fill(position, &moves);
        sample.targets = Targets::of(&label);
        dispatch!(Level::new(), simd => pass.forward(simd, sample, rows));
    }

    fn add_gradients(&mut self, visits: &[Visit<'_>], rows: &[Vector]) {
        let Self { positions, sample, pass, gradients, .. } = self;
        for &Visit { game, first_ply } in visits {
            let mut replay = game.replay(positions, |ply| ply % STRIDE == first_ply);
            while let Some((position, label)) = replay.next_labelled() {
                Self::forward(sample, pass, position, label, rows);
                dispatch!(Level::new(), simd => pass.backward(simd, sample, rows, gradients));
            }
        }
    }

    fn add_gradients_of_samples(&mut self, samples: &[Sample], rows: &[Vector]) {
        let Self { pass, gradients, .. } = self;
        for sample in samples {
            dispatch!(Level::new(), simd => pass.forward(simd, sample, rows));
            dispatch!(Level::new(), simd => pass.backward(simd, sample, rows, gradients));
        }
    }

    /// The sums of the losses, and the number of positions.
    fn losses(&mut self, games: &[&SelfPlayGame], rows: &[Vector]) -> (Losses, usize) {
        let mut losses = Losses::default();
        let mut count = 0;
        for game in games {
            let mut replay = game.replay(&mut self.positions, |_| true);
            while let Some((position, label)) = replay.next_labelled() {
                Self::forward(&mut self.sample, &mut self.pass, position, label, rows);
                self.pass.add_losses(&self.sample, &mut losses);
                count += 1;
            }
        }
        (losses, count)
    }
}

pub(super) struct Trainer {
    parameters: Parameters,
    rows: Vec<Vector>,
    top_rate: f32,
    workers: Vec<Worker>,
    rng: Rng,
}

impl Trainer {
    /// It goes on from the network in `file`. If there is none, or it is of another shape, it starts from random weights.
    pub fn new(file: Option<&[u8]>, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let freestyle = rules(0);
        let (parameters, top_rate) = match file.and_then(|file| Parameters::from_bytes(freestyle, file).ok())
        {
            Some(parameters) => (parameters, RATE_FROM_FILE),
            None => (Parameters::random(freestyle, &mut rng), RATE_FROM_RANDOM),
        };
        let workers = (0..WORKERS).map(|_| Worker::new(parameters.part_count())).collect();
        let mut rows = vec![Vector::default(); LENGTH];
        parameters.compose(&mut rows, 1);
        Self { parameters, rows, top_rate, workers, rng }
    }

    /// Makes room for so many shares in [`learn_samples`](Self::learn_samples).
    pub fn with_workers(mut self, count: usize) -> Self {
        self.workers.resize_with(count, || Worker::new(self.parameters.part_count()));
        self
    }

    /// Goes so many times through the games.
    pub fn learn(
        &mut self,
        games: &[&SelfPlayGame],
        epochs: usize,
        threads: usize,
        progress: ReportProgress<'_>,
    ) {
        let mut visits = all_visits(games);
        let batches = visits.len().div_ceil(BATCH) as f32;
        let decay = DECAY / (batches * self.top_rate);
        let all_steps = epochs as f32 * batches;
        let mut steps = 0.0;
        for _ in 0..epochs {
            self.rng.shuffle(&mut visits);
            for batch in visits.chunks(BATCH) {
                let done = (steps + 0.5) / all_steps;
                let schedule = Schedule { rate: self.rate(done), decay };
                let shares = batch.chunks(batch.len().div_ceil(WORKERS));
                self.step(shares, Worker::add_gradients, schedule, threads.min(WORKERS));
                steps += 1.0;
                progress(done.into());
            }
        }
    }

    /// Takes one step, with a thread for each share of the samples. The whole fit counts as one
    /// epoch from 0 to 1, of which this step takes up `span`.
    pub fn learn_samples(&mut self, shares: &[&[Sample]], span: Range<f32>) {
        let decay = DECAY * (span.end - span.start) / self.top_rate;
        let schedule = Schedule { rate: self.rate(span.end), decay };
        self.step(shares.iter().copied(), Worker::add_gradients_of_samples, schedule, shares.len());
    }

    /// The learning rate when this share of the fit is done.
    fn rate(&self, done: f32) -> f32 {
        self.top_rate * (done / WARM_UP).min(1.0 - done)
    }

    fn step<T: Send>(
        &mut self,
        shares: impl ExactSizeIterator<Item = T>,
        add_gradients: impl Fn(&mut Worker, T, &[Vector]) + Sync,
        schedule: Schedule,
        threads: usize,
    ) {
        let Self { parameters, rows, workers, .. } = self;
        parallel::for_each(workers.iter_mut().zip(shares), threads, |(worker, share)| {
            add_gradients(worker, share, rows);
            parameters.pass_on(&mut worker.gradients, &mut worker.part_gradients);
        });
        let gradients = workers.iter_mut().map(|worker| &mut worker.part_gradients[..]).collect();
        parameters.step(gradients, schedule, threads);
        parameters.compose(rows, threads);
    }

    pub fn test(&mut self, games: &[&SelfPlayGame]) -> MeanLosses {
        let (losses, count) = self.workers[0].losses(games, &self.rows);
        let count = count.max(1) as f64;
        MeanLosses { value: losses.value / count, policy: losses.policy / count }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        parameters::to_bytes(&self.rows)
    }
}
