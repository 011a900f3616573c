//! What the fit adjusts.
//!
//! Most windows are rare, so a window's row is a sum of parts that it shares with others: for
//! its patterns, for each side's stones taken alone, and last for itself. Likewise a head is a
//! part that all roles share and a part of its own.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::vector::Vector;
use crate::engine::board::{self, EMPTY, Patterns};
use crate::engine::eval::nnue::layout::*;
use crate::engine::eval::nnue::scale::*;
use crate::engine::eval::nnue::window::{self, Halves};
use crate::engine::rng::Rng;
use crate::rules::Rules;

const HEAD_RATE: f32 = 0.5;
/// What the pattern weights' opinions count for at the start.
const FIRST_TRUST: f32 = 0.5;
/// Keeps a part that few positions use from taking whole steps on their word.
const DAMPING: f32 = 0.3;

/// Whom a part serves: `None` for both kinds of line or all roles, or else the one.
type Scope = Option<usize>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    /// A window with no stone. It is kept from being positive, so that a point far from the
    /// stones has no features and the size of the board does not count.
    Bare(usize, Halves),
    /// A side's pattern.
    Pattern(Scope, usize, u8),
    /// Both sides' patterns.
    Patterns(u8),
    /// A side's stones, with the other's as walls.
    Stones(Scope, usize, Halves),
    Window(Halves),
    Head(Scope, usize),
}

impl Part {
    /// The bound of its random start, its share of the learning rate, and its pull towards zero.
    fn temper(self) -> [f32; 3] {
        match self {
            Self::Bare(..) => [0.0, 0.5, 0.0],
            Self::Pattern(None, ..) => [0.15, 1.0, 0.0],
            Self::Pattern(..) => [0.0, 0.5, 0.01],
            Self::Patterns(_) => [0.1, 1.0, 0.01],
            Self::Stones(None, ..) => [0.05, 1.0, 0.05],
            Self::Stones(..) => [0.0, 0.5, 0.15],
            Self::Window(_) => [0.0, 0.7, 1.0],
            Self::Head(None, FIRST..LEAD | SECOND..=SECOND_BIAS) => [0.2, HEAD_RATE, 0.02],
            Self::Head(None, LEAD | VALUE | POLICY_BIAS..TRUST) => [0.1, HEAD_RATE, 0.02],
            Self::Head(None, TRUST) => [0.0, HEAD_RATE, 0.0],
            Self::Head(None, _) => [0.02, HEAD_RATE, 0.02],
            Self::Head(..) => [0.0, 0.15, 0.3],
        }
    }
}

fn is_bare(halves: Halves) -> bool {
    halves.iter().all(|half| (half ^ half >> 1) & 0x55 == 0)
}

/// For each window's row, whether the window has no stone.
pub(super) fn bare_windows() -> &'static [bool] {
    static BARE: OnceLock<Vec<bool>> = OnceLock::new();
    BARE.get_or_init(|| window::all().chain(window::all()).map(is_bare).collect())
}

fn window_parts(halves: Halves, kind: usize, patterns: &mut Patterns) -> Vec<Part> {
    if is_bare(halves) {
        return vec![Part::Bare(kind, halves)];
    }
    let [left, right] = window::key(halves).to_le_bytes().map(u64::from);
    let both = patterns.at((left | EMPTY << 8 | right << 10) << (2 * board::LEAD), 4);
    let mut parts = vec![Part::Patterns(both), Part::Window(halves)];
    for scope in [None, Some(kind)] {
        for side in 0..2 {
            let mut walled = halves.map(|half| {
                let opposing = [0, 2, 4, 6].into_iter().find(|shift| half >> shift & 3 == 2 - side as u8);
                opposing.map_or(half, |shift| half & ((1 << shift) - 1))
            });
            walled.sort_unstable();
            parts.extend([
                Part::Pattern(scope, side, both >> (4 * side) & 15),
                Part::Stones(scope, side, walled),
            ]);
        }
    }
    parts
}

/// How a part learns.
struct Learner {
    /// Adam's running means of the gradient and of its square.
    moments: [Vector; 2],
    rate: f32,
    decay: f32,
    ceiling: f32,
}

impl Learner {
    /// With the part's first value.
    fn new(part: Part, rng: &mut Rng) -> (Self, Vector) {
        let [spread, rate, decay] = part.temper();
        let mut value = Vector(std::array::from_fn(|_| spread * (rng.below(2001) as f32 / 1000.0 - 1.0)));
        if part == Part::Head(None, TRUST) {
            value.0[..2].fill(FIRST_TRUST);
        }
        let ceiling = if matches!(part, Part::Bare(..)) { 0.0 } else { f32::MAX };
        (Self { moments: Default::default(), rate, decay, ceiling }, value)
    }

    #[inline(always)]
    fn step(&mut self, value: &Vector, gradient: &Vector, rate: f32) -> Vector {
        let (rate, ceiling) = (rate * self.rate, self.ceiling);
        // The tiny terms keep clear of numbers so small that they are slow to compute with.
        let mean = self.moments[0].zip(gradient, |mean, gradient| 0.9 * mean + 0.1 * gradient + 1e-12);
        let square = self.moments[1]
            .zip(gradient, |square, gradient| 0.99 * square + 0.01 * gradient * gradient + 1e-12);
        let (change, kept) =
            (mean.zip(&square, |mean, square| mean / (square.sqrt() + DAMPING)), 1.0 - rate * self.decay);
        self.moments = [mean, square];
        let value = value.zip(&change, |value, change| kept * value - rate * change);
        value.map(|value| if value < ceiling { value } else { ceiling })
    }
}

pub(super) struct Parameters {
    /// For each row of the network, the parts that add up to it.
    parts: Vec<Vec<u16>>,
    values: Vec<Vector>,
    gradients: Vec<Vector>,
    learners: Vec<Learner>,
}

/// The unit of a row's integers, and their limit.
fn grain(row: usize) -> (f32, f32) {
    let (shift, limit) =
        if row < HEADS { (FEATURE_SHIFT, i8::MAX.into()) } else { (WEIGHT_SHIFT, WEIGHT_LIMIT) };
    ((1 << shift) as f32, limit.into())
}

impl Parameters {
    pub fn new(rules: Rules, rng: &mut Rng) -> Self {
        let patterns = &mut Patterns::new(rules);
        let windows = (0..2).flat_map(|kind| window::all().map(move |halves| (halves, kind)));
        let windows = windows.map(|(halves, kind)| window_parts(halves, kind, patterns));
        let heads = (0..ROLES).flat_map(|role| {
            (0..HEAD).map(move |row| vec![Part::Head(None, row), Part::Head(Some(role), row)])
        });
        let (mut numbers, mut started) = (HashMap::new(), Vec::new());
        let mut number = |part| {
            *numbers.entry(part).or_insert_with(|| {
                started.push(Learner::new(part, rng));
                started.len() as u16 - 1
            })
        };
        let parts = windows.chain(heads).map(|parts| parts.into_iter().map(&mut number).collect()).collect();
        let (learners, values): (_, Vec<_>) = started.into_iter().unzip();
        Self { parts, gradients: vec![Vector::default(); values.len()], values, learners }
    }

    /// Adds up the rows, rounded as the engine will have them.
    #[inline(always)]
    pub fn compose(&self, rows: &mut [Vector]) {
        for (index, (row, parts)) in rows.iter_mut().zip(&self.parts).enumerate() {
            let (mut sum, (unit, limit)) = (Vector::default(), grain(index));
            for &part in parts {
                sum.add(&self.values[usize::from(part)]);
            }
            *row = sum.map(|number| (number * unit).clamp(-limit, limit).round_ties_even() * (1.0 / unit));
        }
    }

    /// Uses up the rows' gradients.
    #[inline(always)]
    pub fn step(&mut self, gradients: &mut [Vector], rate: f32) {
        for (gradient, parts) in gradients.iter_mut().zip(&self.parts) {
            if gradient.dot(gradient) != 0.0 {
                for &part in parts {
                    self.gradients[usize::from(part)].add(gradient);
                }
                *gradient = Vector::default();
            }
        }
        for ((learner, value), gradient) in
            self.learners.iter_mut().zip(&mut self.values).zip(&mut self.gradients)
        {
            *value = learner.step(value, &std::mem::take(gradient), rate);
        }
    }
}

/// Composed rows, as [`Network::from_bytes`](crate::engine::eval::nnue::Network::from_bytes) reads them.
pub(super) fn to_bytes(rows: &[Vector]) -> Vec<u8> {
    let integers = |index: usize| rows[index].0.map(|number| (number * grain(index).0) as i16);
    let windows = (0..HEADS).flat_map(integers).map(|number| number as u8);
    windows.chain((HEADS..LENGTH).flat_map(integers).flat_map(i16::to_le_bytes)).collect()
}
