//! Fitting the network to games.
//!
//! The network is a table of *rows*, each of 32 weights. The fit does not move the rows themselves. Each
//! row is a sum of *parts* that it has in common with similar rows, and the fit moves those. One step goes:
//!
//! 1. Each worker takes its chunk of a batch of positions forwards and backwards through the network
//!    (`pass`), and sums a gradient for each row.
//! 2. A row's gradient is added to that of each of its parts (`parameters`).
//! 3. The parts move down their gradients (`optimizer`).
//! 4. The rows are added up anew from the parts, and rounded as the engine will have them.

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
/// A batch of visits is always cut into so many chunks, so that its sum does not depend on the threads.
const WORKERS: usize = 2;
/// The learning rate at its top, from a random start and from a network that is already good.
const RATE_FROM_RANDOM: f32 = 0.01;
const RATE_FROM_FILE: f32 = 0.002;
/// The fraction of the fit over which the rate climbs, while Adam's means settle. Then it falls to nothing.
const WARM_UP: f32 = 1.0 / 30.0;
/// The weight decay of a whole epoch at the top rate. It is divided among the epoch's steps, so a fit to
/// many games is held back no more than a fit to few.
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

/// Works through one chunk of each batch.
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
        pass.forward(sample, rows);
    }

    fn add_gradients(&mut self, visits: &[Visit<'_>], rows: &[Vector]) {
        let Self { positions, sample, pass, gradients, .. } = self;
        for &Visit { game, first_ply } in visits {
            let mut replay = game.replay(positions, |ply| ply % STRIDE == first_ply);
            while let Some((position, label)) = replay.next_labelled() {
                Self::forward(sample, pass, position, label, rows);
                pass.backward(sample, rows, gradients);
            }
        }
    }

    fn add_gradients_of_samples(&mut self, samples: &[Sample], rows: &[Vector]) {
        let Self { pass, gradients, .. } = self;
        for sample in samples {
            pass.forward(sample, rows);
            pass.backward(sample, rows, gradients);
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
    /// It goes on from the network in `file`. If there is none, or it cannot be read, it starts from random weights.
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

    /// Makes room for so many chunks in [`learn_samples`](Self::learn_samples).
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
        let all_steps = epochs as f32 * batches;
        let mut steps = 0.0;
        for _ in 0..epochs {
            self.rng.shuffle(&mut visits);
            for batch in visits.chunks(BATCH) {
                let done = (steps + 0.5) / all_steps;
                let schedule = self.schedule(done, 1.0 / batches);
                let chunks = batch.chunks(batch.len().div_ceil(WORKERS));
                self.step(chunks, Worker::add_gradients, schedule, threads.min(WORKERS));
                steps += 1.0;
                progress(done.into());
            }
        }
    }

    /// Takes one step, with a thread for each chunk of the samples. The whole fit counts as one
    /// epoch from 0 to 1, of which this step takes up `span`.
    pub fn learn_samples(&mut self, chunks: &[&[Sample]], span: Range<f32>) {
        let schedule = self.schedule(span.end, span.end - span.start);
        self.step(chunks.iter().copied(), Worker::add_gradients_of_samples, schedule, chunks.len());
    }

    /// For a step that comes when the fraction `done` of the fit is over, and takes up so much of an epoch.
    fn schedule(&self, done: f32, fraction_of_epoch: f32) -> Schedule {
        let fraction_of_top_rate = (done / WARM_UP).min(1.0 - done);
        Schedule {
            rate: self.top_rate * fraction_of_top_rate,
            decay: DECAY * fraction_of_epoch * fraction_of_top_rate,
        }
    }

    fn step<T: Send>(
        &mut self,
        chunks: impl ExactSizeIterator<Item = T>,
        add_gradients: impl Fn(&mut Worker, T, &[Vector]) + Sync,
        schedule: Schedule,
        threads: usize,
    ) {
        let Self { parameters, rows, workers, .. } = self;
        assert!(chunks.len() <= workers.len(), "each chunk needs a worker");
        parallel::for_each(workers.iter_mut().zip(chunks), threads, |(worker, chunk)| {
            add_gradients(worker, chunk, rows);
            parameters.add_to_part_gradients(&mut worker.gradients, &mut worker.part_gradients);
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
