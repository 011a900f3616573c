//! What the fit adjusts, and how it becomes the engine's integers.

use std::collections::{HashMap, HashSet};

use fearless_simd::{Level, Simd, dispatch};

use super::optimizer::{Optimizer, Schedule};
use super::parts::{self, Part};
use super::vector::{Lanes, Vector};
use crate::engine::eval::file::FileError;
use crate::engine::eval::nnue::layout::*;
use crate::engine::eval::nnue::limits::weight_limit;
use crate::engine::rng::Rng;
use crate::rules::Rules;
use crate::train::parallel;

pub(super) struct Parameters {
    /// Every part.
    parts: Vec<Part>,
    /// For each row of the network, the indices of the parts that add up to it.
    parts_of_rows: Vec<Vec<u32>>,
    /// The rows that the parts are added to. They are zero unless the fit starts from a file.
    base_rows: Vec<Vector>,
    /// One for each part.
    values: Vec<Vector>,
    optimizer: Optimizer,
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
        ..GATES_START => FEATURE_FRACTION_BITS,
        GATES_START..LINE_POLICY_START => GATE_FRACTION_BITS,
        LINE_POLICY_START..THREAT_BIASES_START => BYTE_WEIGHT_FRACTION_BITS,
        THREAT_BIASES_START..POLICY_FACTORS_START => TERM_FRACTION_BITS,
        POLICY_FACTORS_START..HEADS_START => FACTOR_FRACTION_BITS,
        HEADS_START.. => WEIGHT_FRACTION_BITS,
    };
    Quantization { scale: (1 << shift) as f32, limit: weight_limit(row).into() }
}

impl Parameters {
    /// All zero.
    fn new(freestyle: Rules) -> Self {
        let mut parts = Optimizer::head_parts();
        let mut indices: HashMap<Part, u32> = parts.iter().copied().zip(0..).collect();
        let mut index_of = |part| {
            *indices.entry(part).or_insert_with(|| {
                parts.push(part);
                parts.len() as u32 - 1
            })
        };
        let rows = parts::of_each_row(freestyle).into_iter();
        let parts_of_rows = rows.map(|parts| parts.into_iter().map(&mut index_of).collect()).collect();
        Self {
            parts_of_rows,
            base_rows: vec![Vector::default(); LENGTH],
            values: vec![Vector::default(); parts.len()],
            optimizer: Optimizer::new(&parts),
            parts,
        }
    }

    pub fn random(freestyle: Rules, rng: &mut Rng) -> Self {
        let mut parameters = Self::new(freestyle);
        // The draws follow the rows, so a seed's weights do not depend on the order of the parts.
        let mut drawn = HashSet::new();
        for index in parameters.parts_of_rows.iter().flatten().map(|&index| index as usize) {
            if drawn.insert(index) {
                let spread = parameters.parts[index].hyperparameters().spread;
                parameters.values[index].0.fill_with(|| spread * (rng.below(2001) as f32 / 1000.0 - 1.0));
            }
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
        let mut base_rows = Vec::from_iter(numbers.as_chunks().0.iter().enumerate().map(real));
        let mut parameters = Self::new(freestyle);
        // The ceiling of a bare window's one part is meant for its whole row.
        for (row, _) in parts::bare_windows().iter().enumerate().filter(|(_, is_bare)| **is_bare) {
            parameters.values[parameters.parts_of_rows[row][0] as usize] =
                std::mem::take(&mut base_rows[row]);
        }
        Ok(Self { base_rows, ..parameters })
    }

    pub fn part_count(&self) -> usize {
        self.values.len()
    }

    /// Adds up the rows, rounded as the engine will have them.
    pub fn compose(&self, rows: &mut [Vector], threads: usize) {
        let chunk_len = rows.len().div_ceil(threads);
        parallel::for_each(rows.chunks_mut(chunk_len).enumerate(), threads, |(chunk, rows)| {
            dispatch!(Level::new(), simd => {
                for (row, index) in rows.iter_mut().zip(chunk * chunk_len..) {
                    *row = self.row(simd, index);
                }
            });
        });
    }

    #[inline(always)]
    fn row<S: Simd>(&self, simd: S, index: usize) -> Vector {
        let Quantization { scale, limit } = quantization(index);
        let mut sum = self.base_rows[index].load(simd);
        for &part in &self.parts_of_rows[index] {
            sum = sum + &self.values[part as usize];
        }
        ((sum * scale).at_least(-limit).at_most(limit).rounded() * (1.0 / scale)).store()
    }

    /// Adds the rows' gradients to those of their parts, and clears them. Rounding has no useful gradient,
    /// so the gradients pass through a row's rounding and limit as if those were not there.
    pub fn add_to_part_gradients(&self, row_gradients: &mut [Vector], part_gradients: &mut [Vector]) {
        dispatch!(Level::new(), simd => {
            for (row, parts) in row_gradients.iter_mut().zip(&self.parts_of_rows) {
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
        self.optimizer.step(&mut self.values, gradients, schedule, threads);
    }
}

/// Composed rows, as a weights file.
pub(super) fn to_bytes(rows: &[Vector]) -> Vec<u8> {
    let integers =
        |(index, row): (usize, &Vector)| row.0.map(|number| (number * quantization(index).scale) as i16);
    FORMAT.write(&Vec::from_iter(rows.iter().enumerate().flat_map(integers)))
}
