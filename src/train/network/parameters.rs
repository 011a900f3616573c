//! What the fit adjusts, by Adam, and how it becomes the engine's integers.

use std::collections::HashMap;

use fearless_simd::{Level, Simd, dispatch};

use super::parts::{self, Hyperparameters, Part};
use super::vector::{Lanes, Vector};
use crate::engine::eval::file::FileError;
use crate::engine::eval::nnue::layout::*;
use crate::engine::eval::nnue::limits::weight_limit;
use crate::engine::rng::Rng;
use crate::rules::Rules;
use crate::train::parallel;

/// Keeps a part that few positions use from taking whole steps on their word.
const DAMPING: f32 = 0.3;

/// What one step multiplies each part's own rate and decay by.
#[derive(Clone, Copy)]
pub(super) struct Schedule {
    pub rate: f32,
    pub decay: f32,
}

/// Adam's state for one part.
struct Optimizer {
    /// Adam's running means of the gradient and of its square.
    mean: Vector,
    square: Vector,
    hyperparameters: Hyperparameters,
    ceiling: f32,
}

impl Optimizer {
    fn new(part: Part) -> Self {
        let ceiling = if matches!(part, Part::Bare { .. }) { 0.0 } else { f32::MAX };
        Self {
            mean: Vector::default(),
            square: Vector::default(),
            hyperparameters: part.hyperparameters(),
            ceiling,
        }
    }

    #[inline(always)]
    fn step<S: Simd>(&mut self, simd: S, value: &mut Vector, gradient: Lanes<S>, schedule: Schedule) {
        let rate = schedule.rate * self.hyperparameters.rate;
        // The tiny terms keep clear of numbers so small that they are slow to compute with.
        let mean = self.mean.load(simd) * 0.9 + gradient * 0.1 + 1e-12;
        let square = self.square.load(simd) * 0.99 + gradient * gradient * 0.01 + 1e-12;
        self.mean = mean.store();
        self.square = square.store();
        let kept = value.load(simd) * (1.0 - (rate * schedule.decay * self.hyperparameters.decay).min(0.5));
        *value = (kept - mean.over_root(square, DAMPING) * rate).at_most(self.ceiling).store();
    }
}

pub(super) struct Parameters {
    /// For each row of the network, the parts that add up to it.
    parts: Vec<Vec<u32>>,
    /// The rows that the parts are added to.
    start: Vec<Vector>,
    values: Vec<Vector>,
    optimizers: Vec<Optimizer>,
}

/// How a row's real numbers become the engine's integers.
struct Quantization {
    /// The integer that stands for 1.
    scale: f32,
    /// The largest integer.
    limit: f32,
}

#[inline(always)]
fn quantization(row: usize) -> Quantization {
    let shift = match row {
        ..GATES_START => FEATURE_SHIFT,
        GATES_START..LINE_POLICY_START => GATE_SHIFT,
        LINE_POLICY_START..THREAT_BIASES_START => BYTE_WEIGHT_SHIFT,
        THREAT_BIASES_START..POLICY_FACTORS_START => TERM_SHIFT,
        POLICY_FACTORS_START..HEADS_START => FACTOR_SHIFT,
        HEADS_START.. => WEIGHT_SHIFT,
    };
    Quantization { scale: (1 << shift) as f32, limit: weight_limit(row).into() }
}

impl Parameters {
    /// All zero.
    fn new(freestyle: Rules) -> Self {
        let mut numbers = HashMap::new();
        let mut optimizers = Vec::new();
        let mut number = |part| {
            *numbers.entry(part).or_insert_with(|| {
                optimizers.push(Optimizer::new(part));
                optimizers.len() as u32 - 1
            })
        };
        let rows = parts::of_each_row(freestyle).into_iter();
        let parts = rows.map(|parts| parts.into_iter().map(&mut number).collect()).collect();
        Self {
            parts,
            start: vec![Vector::default(); LENGTH],
            values: vec![Vector::default(); optimizers.len()],
            optimizers,
        }
    }

    pub fn random(freestyle: Rules, rng: &mut Rng) -> Self {
        let mut parameters = Self::new(freestyle);
        for (value, optimizer) in parameters.values.iter_mut().zip(&parameters.optimizers) {
            value.0.fill_with(|| optimizer.hyperparameters.spread * (rng.below(2001) as f32 / 1000.0 - 1.0));
        }
        parameters
    }

    /// Parts that add to the rows of a file. As they decay the rows go back to those, so what the
    /// new games say nothing of is not forgotten.
    pub fn from_bytes(freestyle: Rules, file: &[u8]) -> Result<Self, FileError> {
        let (narrow, wide) = FORMAT.read(file)?;
        let numbers = Vec::from_iter(narrow.iter().map(|byte| byte.cast_signed().into()).chain(wide));
        let real = |(row, numbers): (usize, &[i16; WIDTH])| {
            Vector(numbers.map(|number| f32::from(number) / quantization(row).scale))
        };
        let mut start = Vec::from_iter(numbers.as_chunks().0.iter().enumerate().map(real));
        let mut parameters = Self::new(freestyle);
        // The ceiling of a bare window's one part is meant for its whole row.
        for (row, _) in parts::bare_windows().iter().enumerate().filter(|(_, is_bare)| **is_bare) {
            parameters.values[parameters.parts[row][0] as usize] = std::mem::take(&mut start[row]);
        }
        Ok(Self { start, ..parameters })
    }

    pub fn part_count(&self) -> usize {
        self.values.len()
    }

    /// Adds up the rows, rounded as the engine will have them.
    pub fn compose(&self, rows: &mut [Vector], threads: usize) {
        let share = rows.len().div_ceil(threads);
        parallel::for_each(rows.chunks_mut(share).enumerate(), threads, |(number, rows)| {
            dispatch!(Level::new(), simd => {
                for (row, index) in rows.iter_mut().zip(number * share..) {
                    *row = self.row(simd, index);
                }
            });
        });
    }

    #[inline(always)]
    fn row<S: Simd>(&self, simd: S, index: usize) -> Vector {
        let Quantization { scale, limit } = quantization(index);
        let mut sum = self.start[index].load(simd);
        for &part in &self.parts[index] {
            sum = sum + &self.values[part as usize];
        }
        ((sum * scale).at_least(-limit).at_most(limit).rounded() * (1.0 / scale)).store()
    }

    /// Adds the rows' gradients to those of their parts, and clears them.
    pub fn pass_on(&self, row_gradients: &mut [Vector], part_gradients: &mut [Vector]) {
        dispatch!(Level::new(), simd => {
            for (row, parts) in row_gradients.iter_mut().zip(&self.parts) {
                let gradient = row.load(simd);
                if (gradient * gradient).sum() != 0.0 {
                    for &part in parts {
                        part_gradients[part as usize] += gradient;
                    }
                    *row = Lanes::splat(simd, 0.0).store();
                }
            }
        });
    }

    /// Takes a step down the parts' gradients from each worker, and clears them.
    pub fn step(&mut self, gradients: Vec<&mut [Vector]>, schedule: Schedule, threads: usize) {
        let share = self.values.len().div_ceil(threads);
        // For each thread, the gradients of its parts from each worker.
        let mut shared_out = Vec::from_iter(self.values.chunks(share).map(|_| Vec::new()));
        for of_worker in gradients {
            for (of_thread, chunk) in shared_out.iter_mut().zip(of_worker.chunks_mut(share)) {
                of_thread.push(chunk);
            }
        }
        let parts = self.optimizers.chunks_mut(share).zip(self.values.chunks_mut(share));
        parallel::for_each(parts.zip(shared_out), threads, |((optimizers, values), mut gradients)| {
            dispatch!(Level::new(), simd => {
                let zero = Lanes::splat(simd, 0.0);
                for (part, optimizer) in optimizers.iter_mut().enumerate() {
                    let mut gradient = zero;
                    for of_worker in &mut gradients {
                        gradient = gradient + &of_worker[part];
                        of_worker[part] = zero.store();
                    }
                    optimizer.step(simd, &mut values[part], gradient, schedule);
                }
            });
        });
    }
}

/// Composed rows, as a weights file.
pub(super) fn to_bytes(rows: &[Vector]) -> Vec<u8> {
    let integers =
        |(index, row): (usize, &Vector)| row.0.map(|number| (number * quantization(index).scale) as i16);
    FORMAT.write(&Vec::from_iter(rows.iter().enumerate().flat_map(integers)))
}
