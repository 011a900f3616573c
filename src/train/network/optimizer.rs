//! How the parts move down their gradients: by Adam with weight decay, and without its bias correction.
//! In the matrices of the heads, Adam works along the axes that `axes` finds.

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};

use super::axes::MatrixAxes;
use super::parts::{Hyperparameters, Part, head_groups};
use super::vector::{Lanes, Vector};
use crate::engine::eval::nnue::layout::*;
use crate::train::parallel;

/// Adam's ε, which is added to the root of the mean square. It is this large so that a part that few
/// positions use takes only short steps. The gradients are sums over a batch, so it depends on the batch's size.
const EPSILON: f32 = 0.3;
/// Adam's β₁ and β₂: the fraction of each running mean that is kept at a step.
const MOMENTUM: f32 = 0.85;
const SQUARE_MOMENTUM: f32 = 0.99;
/// Added to the running means, to keep clear of numbers so small that they are slow to compute with.
const TINY: f32 = 1e-12;

/// The most that a part shrinks by in one step. In a tiny fit, a step has much of an epoch's decay.
const MAX_DECAY: f32 = 0.5;

/// What holds for all parts in one step. Each part scales these by its own [`Hyperparameters`].
#[derive(Clone, Copy)]
pub(super) struct Schedule {
    /// The learning rate.
    pub rate: f32,
    /// The weight decay: the fraction by which a part shrinks towards zero.
    pub decay: f32,
}

/// Adam's state for one part.
struct Adam {
    /// The running means of the gradient and of its square.
    mean: Vector,
    square: Vector,
    hyperparameters: Hyperparameters,
}

impl Adam {
    fn new(part: Part) -> Self {
        Self { mean: Vector::default(), square: Vector::default(), hyperparameters: part.hyperparameters() }
    }

    /// Takes in a gradient. Returns the direction uphill, with each number scaled by its usual gradient.
    #[inline(always)]
    fn direction<S: Simd>(&mut self, gradient: Lanes<S>) -> Lanes<S> {
        let simd = gradient.simd();
        let mean = self.mean.load(simd) * MOMENTUM + gradient * (1.0 - MOMENTUM) + TINY;
        let square =
            self.square.load(simd) * SQUARE_MOMENTUM + gradient * gradient * (1.0 - SQUARE_MOMENTUM) + TINY;
        self.mean = mean.store();
        self.square = square.store();
        mean.over_root(square, EPSILON)
    }

    /// Lets the value decay, and moves it against the direction.
    #[inline(always)]
    fn descend<S: Simd>(&self, value: &mut Vector, direction: Lanes<S>, schedule: Schedule) {
        let own = &self.hyperparameters;
        let rate = schedule.rate * own.rate;
        // A part that learns slowly also decays slowly.
        let decay = (schedule.decay * own.rate * own.decay).min(MAX_DECAY);
        let kept = value.load(direction.simd()) * (1.0 - decay);
        *value = (kept - direction * rate).at_most(own.ceiling).store();
    }
}

/// A run of parts, with all that a step needs of them.
struct Chunk<'a> {
    values: &'a mut [Vector],
    states: &'a mut [Adam],
    /// Their gradients from each worker.
    gradients: Vec<&'a mut [Vector]>,
}

impl Chunk<'_> {
    /// Splits off the first parts, or all of them if there are fewer.
    fn take(&mut self, count: usize) -> Self {
        fn take_from<'a, T>(items: &mut &'a mut [T], count: usize) -> &'a mut [T] {
            items.split_off_mut(..count.min(items.len())).unwrap_or_default()
        }
        Self {
            values: take_from(&mut self.values, count),
            states: take_from(&mut self.states, count),
            gradients: self.gradients.iter_mut().map(|of_worker| take_from(of_worker, count)).collect(),
        }
    }

    /// The sum of a part's gradients, which are cleared.
    #[inline(always)]
    fn take_gradient<S: Simd>(&mut self, simd: S, part: usize) -> Lanes<S> {
        let zero = Lanes::splat(simd, 0.0);
        let mut sum = zero;
        for of_worker in &mut self.gradients {
            sum = sum + &of_worker[part];
            of_worker[part] = zero.store();
        }
        sum
    }

    /// A step of plain Adam.
    fn step(mut self, schedule: Schedule) {
        dispatch!(Level::new(), simd => {
            for part in 0..self.values.len() {
                let gradient = self.take_gradient(simd, part);
                let direction = self.states[part].direction(gradient);
                self.states[part].descend(&mut self.values[part], direction, schedule);
            }
        });
    }
}

/// Where one matrix lies within a head's rows, and its axes. All heads have much the same inputs, so one
/// of these serves them all.
struct MatrixLayout {
    rows: Range<usize>,
    axes: MatrixAxes,
}

/// The parts that a group of [`Heads`](super::parts::Heads) have in common, with their summed gradients.
/// There is one part for each row of a head.
struct HeadGroup<'a> {
    parts: Chunk<'a>,
    gradients: Vec<Vector>,
}

impl<'a> HeadGroup<'a> {
    fn new(mut parts: Chunk<'a>) -> Self {
        let gradients = dispatch!(Level::new(), simd => {
            Vec::from_iter((0..ROWS_PER_HEAD).map(|row| parts.take_gradient(simd, row).store()))
        });
        Self { parts, gradients }
    }

    /// A step of Adam, which in the matrices works along their axes.
    fn step(self, matrices: &[MatrixLayout], schedule: Schedule) {
        let Self { parts: Chunk { values, states, .. }, mut gradients } = self;
        for matrix in matrices {
            matrix.axes.rotate(&mut gradients[matrix.rows.clone()]);
        }
        let mut directions = Vec::with_capacity(ROWS_PER_HEAD);
        dispatch!(Level::new(), simd => {
            for (state, gradient) in states.iter_mut().zip(&gradients) {
                directions.push(state.direction(gradient.load(simd)).store());
            }
        });
        for matrix in matrices {
            matrix.axes.rotate_back(&mut directions[matrix.rows.clone()]);
        }
        dispatch!(Level::new(), simd => {
            for ((state, value), direction) in states.iter().zip(values).zip(&directions) {
                state.descend(value, direction.load(simd), schedule);
            }
        });
    }
}

pub(super) struct Optimizer {
    /// One for each part.
    states: Vec<Adam>,
    head_groups: usize,
    matrices: Vec<MatrixLayout>,
}

impl Optimizer {
    /// The parts of the heads, in the order in which a step goes through them: one group after another.
    pub fn head_parts() -> Vec<Part> {
        let parts_of_group = |heads| (0..ROWS_PER_HEAD).map(move |row| Part::Head { heads, row });
        head_groups().into_iter().flat_map(parts_of_group).collect()
    }

    /// The parts must begin with the [`head_parts`](Self::head_parts).
    pub fn new(parts: &[Part]) -> Self {
        assert!(parts.starts_with(&Self::head_parts()), "the parts of the heads come first");
        // A layer's bias follows its matrix, and counts as one more input.
        let layers = [FIRST_START..FIRST_BIAS_ROW + 1, SECOND_START..SECOND_BIAS_ROW + 1];
        let policy = (POLICY_START..POLICY_BIAS_START).step_by(WIDTH).map(|start| start..start + WIDTH);
        let matrix = |rows: Range<usize>| MatrixLayout { axes: MatrixAxes::new(rows.len()), rows };
        Self {
            states: parts.iter().copied().map(Adam::new).collect(),
            head_groups: head_groups().len(),
            matrices: layers.into_iter().chain(policy).map(matrix).collect(),
        }
    }

    /// Takes a step down the parts' gradients from each worker, and clears them.
    pub fn step(
        &mut self,
        values: &mut [Vector],
        gradients: Vec<&mut [Vector]>,
        schedule: Schedule,
        threads: usize,
    ) {
        let mut rest = Chunk { values, states: &mut self.states, gradients };

        let groups = Vec::from_iter((0..self.head_groups).map(|_| HeadGroup::new(rest.take(ROWS_PER_HEAD))));
        // The first group is that of all heads, so its gradients come from every position.
        let of_all_heads = &groups[0].gradients;
        for matrix in &mut self.matrices {
            matrix.axes.observe(&of_all_heads[matrix.rows.clone()]);
        }
        parallel::for_each(groups.into_iter(), threads, |group| group.step(&self.matrices, schedule));

        let chunk_len = rest.values.len().div_ceil(threads);
        parallel::for_each((0..threads).map(|_| rest.take(chunk_len)), threads, |chunk| chunk.step(schedule));
    }
}
