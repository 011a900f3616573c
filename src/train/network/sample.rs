//! A position as the network sees it, and the gradients of its losses.

use super::parameters::bare_windows;
use super::vector::Vector;
use crate::engine::board::{Cell, Position};
use crate::engine::eval::SCORE_SCALE;
use crate::engine::eval::nnue::layout::*;
use crate::engine::eval::nnue::scale::*;
use crate::engine::eval::nnue::window::Numbers;
use crate::engine::eval::nnue::{WIDTH, role};
use crate::engine::eval::patterns::{PatternWeights, initiative};
use crate::rules::Side;
use crate::train::game::{Lesson, cross_entropy, winning_chance};

/// The value's loss counts for this many of the policy's, whose gradients are far steeper.
pub(super) const VALUE_WEIGHT: f32 = 6.0;
const POOL: f32 = 1.0 / (1 << POOL_SHIFT) as f32;
const LIMIT: f32 = (SIGNAL_LIMIT >> SIGNAL_SHIFT) as f32;

pub(super) struct Sample {
    /// For each point, its rows as Black sees them. The moves come first, and the best first of all.
    points: Vec<[u16; 4]>,
    side: Side,
    /// For each move, the pattern weights' policy.
    policies: Vec<f32>,
    lead: f32,
    initiative: usize,
    /// Where its head's rows start.
    head: usize,
    target: f32,
}

/// What a pass through the network leaves behind, kept to save allocating it again.
#[derive(Default)]
pub(super) struct Pass {
    /// For each view, each point's rows.
    rows: [Vec<[u16; 4]>; 2],
    features: Vec<[Vector; 2]>,
    sums: [Vector; 2],
    first: Vector,
    second: Vector,
    policy_weights: [Vector; 2],
    pub value: f32,
    pub logits: Vec<f32>,
    /// Each move's chance of being the best; after the backward pass, each point's gradient.
    chances: Vec<f32>,
}

impl Sample {
    pub fn new(position: &mut Position, patterns: &PatternWeights, Lesson { best, target }: Lesson) -> Self {
        let moves = position.moves_from(best);
        let (side, numbers, policy) = (position.to_move(), Numbers::shared(), patterns.policy(position));
        let rows = |cell: Cell| {
            let row = |direction| {
                let (line, place) = position.lines().through(cell, direction);
                numbers.row(line, place, direction)
            };
            [row(0), row(1), row(2), row(3)]
        };

        let mut others = *position.empty();
        moves.iter().for_each(|&cell| others.toggle_if(cell, true));
        let mut points = Vec::with_capacity(position.rules().size().area());
        points.extend(moves.iter().map(|&cell| rows(cell)));
        // A point that sees no stone has no features.
        let bare = bare_windows();
        points.extend(others.iter().map(rows).filter(|rows| !rows.iter().all(|&row| bare[usize::from(row)])));
        Self {
            points,
            side,
            policies: moves.iter().map(|&cell| policy(cell) as f32 / SCORE_SCALE as f32).collect(),
            lead: patterns.evaluate(position).clamp(-LEAD_LIMIT, LEAD_LIMIT) as f32 / SCORE_SCALE as f32,
            initiative: initiative(position),
            head: HEADS + role(position.rules().rule(), side) * HEAD,
            target,
        }
    }

    #[inline(always)]
    fn find_features(&self, rows: &[Vector], pass: &mut Pass) {
        let numbers = Numbers::shared();
        pass.rows.iter_mut().for_each(|rows| rows.clone_from(&self.points));
        // The first view is that of the side to move.
        for row in pass.rows[self.side.opponent() as usize].as_flattened_mut() {
            *row = numbers.other_row((*row).into()) as u16;
        }
        pass.features.resize(pass.features.len().max(self.points.len()), Default::default());
        for view in 0..2 {
            let mut sum = Vector::default();
            for (point, features) in pass.rows[view].iter().zip(&mut pass.features) {
                let mut own = rows[usize::from(point[0])];
                for &row in &point[1..] {
                    own.add(&rows[usize::from(row)]);
                }
                features[view] = own.map(|number| if number > 0.0 { number } else { 0.0 });
                sum.add(&features[view]);
            }
            pass.sums[view] = sum.map(|sum| sum * POOL).clipped(LIMIT);
        }
    }

    /// What the engine works out in integers.
    #[inline(always)]
    pub fn forward(&self, rows: &[Vector], pass: &mut Pass) {
        self.find_features(rows, pass);
        let head = &rows[self.head..];
        let mut first = head[INITIATIVE + self.initiative];
        first.add_times(&head[LEAD], self.lead);
        for (view, sum) in pass.sums.iter().enumerate() {
            first = first.plus_product(sum, &head[FIRST + view * WIDTH..]);
        }
        pass.first = first.clipped(LIMIT);
        pass.second = head[SECOND_BIAS].plus_product(&pass.first, &head[SECOND..]).clipped(LIMIT);
        pass.value = head[TRUST].0[0] * self.lead + pass.second.dot(&head[VALUE]);
        for view in 0..2 {
            pass.policy_weights[view] =
                head[POLICY_BIAS + view].plus_product(&pass.first, &head[POLICY + view * WIDTH..]);
        }
        pass.logits.clear();
        for (policy, [own, other]) in self.policies.iter().zip(&pass.features) {
            pass.logits.push(
                head[TRUST].0[1] * policy
                    + own.dot(&pass.policy_weights[0])
                    + other.dot(&pass.policy_weights[1]),
            );
        }
        let top = pass.logits.iter().copied().fold(f32::MIN, f32::max);
        pass.chances.clear();
        // The floor keeps clear of numbers so small that they are slow to compute with.
        pass.chances.extend(pass.logits.iter().map(|logit| (logit - top).max(-20.0).exp()));
        let total: f32 = pass.chances.iter().sum();
        pass.chances.iter_mut().for_each(|odds| *odds /= total);
    }

    /// The cross-entropies of the value and of the policy, after a forward pass.
    pub fn losses(&self, pass: &Pass) -> [f32; 2] {
        [cross_entropy(winning_chance(pass.value), self.target), -pass.chances[0].ln()]
    }

    /// Adds the gradients of the losses, after a forward pass.
    #[inline(always)]
    pub fn backward(&self, rows: &[Vector], pass: &mut Pass, gradients: &mut [Vector]) {
        let (head, (windows, head_gradients)) = (&rows[self.head..], gradients.split_at_mut(self.head));
        let value = VALUE_WEIGHT * (winning_chance(pass.value) - self.target);
        head_gradients[TRUST].0[0] += value * self.lead;
        head_gradients[VALUE].add_times(&pass.second, value);
        let second = head[VALUE].map(|weight| weight * value).through(&pass.second, LIMIT);
        head_gradients[SECOND_BIAS].add(&second);
        let mut first = second.back(&pass.first, &head[SECOND..], &mut head_gradients[SECOND..]);

        pass.chances[0] -= 1.0;
        head_gradients[TRUST].0[1] +=
            pass.chances.iter().zip(&self.policies).map(|(a, b)| a * b).sum::<f32>();
        for view in 0..2 {
            let (mut policy_weights, matrix) = (Vector::default(), POLICY + view * WIDTH);
            for (&logit, features) in pass.chances.iter().zip(&pass.features) {
                policy_weights.add_times(&features[view], logit);
            }
            head_gradients[POLICY_BIAS + view].add(&policy_weights);
            first.add(&policy_weights.back(&pass.first, &head[matrix..], &mut head_gradients[matrix..]));
        }

        let first = first.through(&pass.first, LIMIT);
        head_gradients[INITIATIVE + self.initiative].add(&first);
        head_gradients[LEAD].add_times(&first, self.lead);
        pass.chances.resize(self.points.len(), 0.0);
        for view in 0..2 {
            let matrix = FIRST + view * WIDTH;
            let sum = first.back(&pass.sums[view], &head[matrix..], &mut head_gradients[matrix..]);
            let sum = sum.through(&pass.sums[view], LIMIT).map(|gradient| gradient * POOL);
            for ((&point, features), &logit) in pass.rows[view].iter().zip(&pass.features).zip(&pass.chances)
            {
                let mut gradient = sum;
                gradient.add_times(&pass.policy_weights[view], logit);
                let gradient = gradient
                    .zip(&features[view], |gradient, feature| if feature > 0.0 { gradient } else { 0.0 });
                for row in point {
                    windows[usize::from(row)].add(&gradient);
                }
            }
        }
    }
}
