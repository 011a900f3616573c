//! Fitting the pattern weights: logistic regression for the value, softmax regression for the policy.
//!
//! Most shapes are rare, so a shape's weight is a sum of shared parts: one for each of its
//! patterns, one for each pair of them, one for its threat, and a last one of its own.

use std::collections::BTreeMap;

use super::game::{Label, PositionPool, SelfPlayGame, rules, sigmoid};
use crate::engine::board::{Pattern, Position, SHAPES, Threat, all_shapes};
use crate::engine::eval::SCORE_SCALE;
use crate::engine::eval::patterns::{
    PatternWeights, VALUE_GRAIN, layout, policy_indices, strongest_threats_index,
};
use crate::engine::rng::Rng;
use crate::rules::Side;

/// So few weights gain nothing from more positions.
const MAX_SAMPLES: usize = 250_000;
const EPOCHS: usize = 8;
const BATCH: usize = 256;
/// A batch grows with the samples, so that an epoch takes about so many steps at most.
const MOST_STEPS_PER_EPOCH: usize = 200;
/// The learning rates in the first epoch. A position adds up a hundred values of shapes, so those must move
/// slowly. Of the other weights, only a few count at a time.
const SHAPE_VALUE_RATE: f32 = 0.002;
const OTHER_RATE: f32 = 0.02;
/// Pulls each weight's own part towards zero, and so a rare shape towards its relatives.
const OWN_DECAY: f32 = 0.02;
/// Adam divides by the usual size of a gradient plus this, so that a tiny gradient takes a small step.
const EPSILON: f32 = 0.01;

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
        let mut counts =
            BTreeMap::from([((layout::STRONGEST_THREATS + strongest_threats_index(position)) as u16, 1)]);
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

/// One of the numbers that add up to the weight of a shape.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Own { shape: usize },
    Threat(Threat),
    Pattern(Pattern),
    Pair { stronger: Pattern, weaker: Pattern },
}

/// The parts of a shape, whose patterns are sorted with the strongest first.
fn parts_of(shape: usize, patterns: [Pattern; 4]) -> Vec<Part> {
    let mut parts = vec![Part::Own { shape }, Part::Threat(Threat::of(patterns, false))];
    for (index, &weaker) in patterns.iter().enumerate() {
        parts.push(Part::Pattern(weaker));
        parts.extend(patterns[..index].iter().map(|&stronger| Part::Pair { stronger, weaker }));
    }
    parts
}

/// Whether a part describes only lines with no other stone of the side on them. Such parts are left out of
/// the value. Most empty points have them, so the value would otherwise depend on the size of the board.
fn describes_empty_lines(part: Part, patterns: [Pattern; 4]) -> bool {
    let strongest = match part {
        Part::Own { .. } | Part::Threat(_) => patterns[0],
        Part::Pattern(pattern) => pattern,
        Part::Pair { stronger, .. } => stronger,
    };
    strongest <= Pattern::OpenOne
}

struct Model {
    /// For each weight, the parameters that add up to it. The first parameters are the weights' own parts.
    parts: Vec<Vec<usize>>,
    parameters: Vec<f32>,
    /// Adam's running means of the gradient and of its square.
    moments: Vec<[f32; 2]>,
    rates: Vec<f32>,
}

impl Model {
    fn new() -> Self {
        let is_shape_value = |weight: usize| weight < layout::STRONGEST_THREATS;
        let rate = |weight: usize| if is_shape_value(weight) { SHAPE_VALUE_RATE } else { OTHER_RATE };
        let mut parts: Vec<Vec<usize>> = (0..layout::LENGTH).map(|own| vec![own]).collect();
        let mut rates: Vec<f32> = (0..layout::LENGTH).map(rate).collect();
        let value_tables = (0..2).map(|table| layout::VALUE + table * SHAPES);
        let policy_tables = (0..4).map(|table| layout::POLICY + table * SHAPES);
        for table in value_tables.chain(policy_tables) {
            let mut shared_parameters = BTreeMap::new();
            let mut parameter_of = |part| match part {
                Part::Own { shape } => table + shape,
                shared => *shared_parameters.entry(shared).or_insert_with(|| {
                    rates.push(rate(table) / 2.0);
                    rates.len() - 1
                }),
            };
            for (shape, patterns) in all_shapes().enumerate() {
                let mut shape_parts = parts_of(shape, patterns);
                if is_shape_value(table) {
                    shape_parts.retain(|&part| !describes_empty_lines(part, patterns));
                }
                parts[table + shape] = shape_parts.into_iter().map(&mut parameter_of).collect();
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
            // A weight that learns more slowly is pulled harder, so that all shrink alike.
            let decay =
                if is_own_part { OWN_DECAY * *parameter * OTHER_RATE / self.rates[index] } else { 0.0 };
            let gradient = gradient + decay;
            *mean = 0.9 * *mean + 0.1 * gradient;
            *square = 0.99 * *square + 0.01 * gradient * gradient + 1e-12;
            *parameter -= rate_factor * self.rates[index] * *mean / (square.sqrt() + EPSILON);
            // Numbers too small to matter are very slow to compute with.
            for value in [mean, parameter] {
                *value = if value.abs() < 1e-12 { 0.0 } else { *value };
            }
        }
    }
}

fn add_value_gradients(sample: &Sample, weights: &[f32], gradients: &mut [f32]) {
    let sum: f32 =
        sample.terms.iter().map(|&(index, count)| weights[usize::from(index)] * f32::from(count)).sum();
    let predicted = sigmoid(sum);
    for &(index, count) in &sample.terms {
        gradients[usize::from(index)] += (predicted - sample.target) * f32::from(count);
    }
}

fn add_policy_gradients(sample: &Sample, weights: &[f32], gradients: &mut [f32]) {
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
}

/// The file of the fitted weights.
pub(super) fn fit(games: &[&SelfPlayGame], positions: &mut PositionPool, seed: u64) -> Vec<u8> {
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
    for epoch in 0..EPOCHS {
        rng.shuffle(&mut samples);
        for batch in samples.chunks(BATCH.max(samples.len() / MOST_STEPS_PER_EPOCH)) {
            let weights = model.weights();
            let mut gradients = vec![0.0; layout::LENGTH];
            for sample in batch {
                add_value_gradients(sample, &weights, &mut gradients);
                add_policy_gradients(sample, &weights, &mut gradients);
            }
            model.step(&gradients, (EPOCHS - epoch) as f32 / EPOCHS as f32);
        }
    }
    let weights = model.weights();
    let scale = |index| if index < layout::POLICY { SCORE_SCALE * VALUE_GRAIN } else { SCORE_SCALE } as f32;
    let integers = weights.iter().enumerate().map(|(index, weight)| (weight * scale(index)).round() as i16);
    PatternWeights::FORMAT.write(&Vec::from_iter(integers))
}
