//! Fitting the pattern weights: logistic regression for the value, softmax regression for the policy.
//!
//! Most shapes are rare, so a shape's weight is a sum of shared parts: one for each of its
//! patterns, one for each pair of them, one for its threat, and a last one of its own.

use std::collections::BTreeMap;

use super::game::{Label, MeanLosses, PositionPool, SelfPlayGame, cross_entropy, rules, sigmoid};
use crate::engine::board::{Pattern, Position, SHAPES, THREATS, Threat, all_shapes};
use crate::engine::eval::SCORE_SCALE;
use crate::engine::eval::patterns::{PatternWeights, VALUE_GRAIN, initiative, layout, policy_indices};
use crate::engine::rng::Rng;
use crate::rules::Side;

/// So few weights gain nothing from more positions.
const MAX_SAMPLES: usize = 250_000;
const EPOCHS: usize = 8;
const BATCH: usize = 256;
const VALUE_RATE: f32 = 0.001;
const POLICY_RATE: f32 = 0.01;
/// Pulls each weight's own part towards zero, and so a rare shape towards its relatives.
const OWN_DECAY: f32 = 0.02;

const PATTERNS: usize = Pattern::ALL.len();
const SHARED: usize = PATTERNS + PATTERNS * PATTERNS + THREATS;

struct Sample {
    /// The weights in the evaluation, each with how often it counts.
    terms: Vec<(u16, i16)>,
    /// The chance that the side to move wins.
    target: f32,
    /// The policy weights of each move, the best first.
    moves: Vec<[u16; 4]>,
}

impl Sample {
    fn new(position: &mut Position, label: Label) -> Self {
        let side = position.to_move();
        let moves = label.moves(position);
        let mut counts = BTreeMap::from([((layout::INITIATIVE + initiative(position)) as u16, 1)]);
        for cell in position.empty().iter() {
            let own = layout::VALUE + position.shape(cell, side);
            let opposing = layout::VALUE + SHAPES + position.shape(cell, side.opponent());
            *counts.entry(own as u16).or_default() += 1;
            *counts.entry(opposing as u16).or_default() -= 1;
        }
        let indices = policy_indices(position);
        let moves = moves.into_iter().map(|cell| indices(cell).map(|index| index as u16)).collect();
        Self { terms: counts.into_iter().collect(), target: label.target, moves }
    }
}

struct Model {
    /// For each weight, the parameters that add up to it.
    parts: Vec<Vec<usize>>,
    parameters: Vec<f32>,
    /// Adam's running means of the gradient and of its square.
    moments: Vec<[f32; 2]>,
    rates: Vec<f32>,
}

impl Model {
    fn new() -> Self {
        let mut parts: Vec<Vec<usize>> = (0..layout::LENGTH).map(|own| vec![own]).collect();
        let rate = |weight: usize| if weight < layout::INITIATIVE { VALUE_RATE } else { POLICY_RATE };
        let mut rates: Vec<f32> = (0..layout::LENGTH).map(rate).collect();
        let value_tables = (0..2).map(|table| layout::VALUE + table * SHAPES);
        let policy_tables = (0..4).map(|table| layout::POLICY + table * SHAPES);
        for table in value_tables.chain(policy_tables) {
            let shared = rates.len();
            rates.extend([rate(table) / 2.0; SHARED]);
            for (shape, patterns) in all_shapes().enumerate() {
                let parts = &mut parts[table + shape];
                parts.push(shared + SHARED - 1 - Threat::of(patterns, false) as usize);
                for (index, &pattern) in patterns.iter().enumerate() {
                    parts.push(shared + pattern as usize);
                    for &other in &patterns[..index] {
                        parts.push(shared + PATTERNS * (1 + other as usize) + pattern as usize);
                    }
                }
                // Bare points are the measure of all others; if they counted, so would the board's size.
                if table < layout::INITIATIVE {
                    let is_bare = |pattern: usize| pattern <= Pattern::OpenOne as usize;
                    let keeps = |part: usize| match part.checked_sub(shared) {
                        Some(part) if part < PATTERNS => !is_bare(part),
                        Some(part) if part < SHARED - THREATS => !is_bare(part / PATTERNS - 1),
                        _ => !is_bare(patterns[0] as usize),
                    };
                    parts.retain(|&part| keeps(part));
                }
            }
        }
        Self { parts, parameters: vec![0.0; rates.len()], moments: vec![[0.0; 2]; rates.len()], rates }
    }

    fn weights(&self) -> Vec<f32> {
        self.parts.iter().map(|parts| parts.iter().map(|&part| self.parameters[part]).sum()).collect()
    }

    /// `gradients` are by weight; `rate_factor` scales the learning rates.
    fn step(&mut self, gradients: &[f32], rate_factor: f32) {
        let mut summed = vec![0.0; self.parameters.len()];
        for (parts, &gradient) in self.parts.iter().zip(gradients).filter(|(_, gradient)| **gradient != 0.0) {
            for &part in parts {
                summed[part] += gradient;
            }
        }
        for (index, gradient) in summed.into_iter().enumerate() {
            let parameter = &mut self.parameters[index];
            let [mean, square] = &mut self.moments[index];
            let is_own_part = index < layout::LENGTH;
            let decay =
                if is_own_part { OWN_DECAY * *parameter * POLICY_RATE / self.rates[index] } else { 0.0 };
            let gradient = gradient + decay;
            *mean = 0.9 * *mean + 0.1 * gradient;
            *square = 0.99 * *square + 0.01 * gradient * gradient + 1e-12;
            *parameter -= rate_factor * self.rates[index] * *mean / (square.sqrt() + 0.01);
            // Numbers too small to matter are very slow to compute with.
            for value in [mean, parameter] {
                *value = if value.abs() < 1e-12 { 0.0 } else { *value };
            }
        }
    }
}

/// Adds the sample's gradients, and returns its loss.
fn value_loss(sample: &Sample, weights: &[f32], gradients: &mut [f32]) -> f32 {
    let sum: f32 =
        sample.terms.iter().map(|&(index, count)| weights[usize::from(index)] * f32::from(count)).sum();
    let predicted = sigmoid(sum);
    for &(index, count) in &sample.terms {
        gradients[usize::from(index)] += (predicted - sample.target) * f32::from(count);
    }
    cross_entropy(predicted, sample.target)
}

fn policy_loss(sample: &Sample, weights: &[f32], gradients: &mut [f32]) -> f32 {
    let odds =
        |indices: &[u16; 4]| indices.iter().map(|&index| weights[usize::from(index)]).sum::<f32>().exp();
    let odds: Vec<f32> = sample.moves.iter().map(odds).collect();
    let total: f32 = odds.iter().sum();
    for (rank, (indices, odds)) in sample.moves.iter().zip(&odds).enumerate() {
        let gradient = odds / total - f32::from(rank == 0);
        for &index in indices {
            gradients[usize::from(index)] += gradient;
        }
    }
    odds.first().map_or(0.0, |played| -(played / total).ln())
}

/// The weights' bytes, and the mean losses of the value and the policy in the last epoch.
pub(super) fn fit(games: &[&SelfPlayGame], positions: &mut PositionPool, seed: u64) -> (Vec<u8>, MeanLosses) {
    let mut samples = Vec::new();
    // A shape is worth the same to both sides, which under renju it is not.
    for game in games.iter().rev().filter(|game| !rules(game.kind).rule().restricts(Side::First)) {
        let mut replay = game.replay(positions, |_| samples.len() < MAX_SAMPLES);
        while let Some((position, label)) = replay.next_labelled() {
            samples.push(Sample::new(position, label));
        }
    }
    let mut model = Model::new();
    let mut rng = Rng::new(seed);
    let mut losses = MeanLosses { value: 0.0, policy: 0.0 };
    for epoch in 0..EPOCHS {
        rng.shuffle(&mut samples);
        let mut value = 0.0;
        let mut policy = 0.0;
        for batch in samples.chunks(BATCH.max(samples.len() / 200)) {
            let weights = model.weights();
            let mut gradients = vec![0.0; layout::LENGTH];
            for sample in batch {
                value += value_loss(sample, &weights, &mut gradients) / samples.len() as f32;
                policy += policy_loss(sample, &weights, &mut gradients) / samples.len() as f32;
            }
            model.step(&gradients, 2.0 * (EPOCHS - epoch) as f32 / EPOCHS as f32);
        }
        losses = MeanLosses { value: f64::from(value), policy: f64::from(policy) };
    }
    let weights = model.weights();
    let scale = |index| if index < layout::POLICY { SCORE_SCALE * VALUE_GRAIN } else { SCORE_SCALE } as f32;
    let integers = weights.iter().enumerate().map(|(index, weight)| (weight * scale(index)).round() as i16);
    (PatternWeights::FORMAT.write(&Vec::from_iter(integers)), losses)
}
