//! A row of the network in real numbers. Everything is inlined, so that it is compiled for
//! whatever vector instructions its caller was.

use crate::engine::eval::nnue::WIDTH;

#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(64))]
pub(super) struct Vector(pub [f32; WIDTH]);

impl Vector {
    #[inline(always)]
    pub fn zip(mut self, other: &Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for lane in 0..WIDTH {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(f32) -> f32) -> Self {
        self.zip(&self, |number, _| change(number))
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        *self = self.zip(other, |sum, number| sum + number);
    }

    #[inline(always)]
    pub fn add_times(&mut self, other: &Self, factor: f32) {
        *self = self.zip(other, |sum, number| sum + number * factor);
    }

    /// Summed in a fixed order that vector instructions can follow.
    #[inline(always)]
    pub fn dot(&self, other: &Self) -> f32 {
        let mut sums = [0.0; 8];
        for lane in 0..WIDTH {
            sums[lane % 8] += self.0[lane] * other.0[lane];
        }
        ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]))
    }

    /// Within 0 and a limit.
    #[inline(always)]
    pub fn clipped(self, limit: f32) -> Self {
        self.map(|number| if number > 0.0 { number } else { 0.0 })
            .map(|number| if number < limit { number } else { limit })
    }

    /// This gradient, taken back through the clipping that gave `output`.
    #[inline(always)]
    pub fn through(self, output: &Self, limit: f32) -> Self {
        self.zip(output, |gradient, output| if (output > 0.0) & (output < limit) { gradient } else { 0.0 })
    }

    /// Adds `inputs` times a matrix.
    #[inline(always)]
    pub fn plus_product(mut self, inputs: &Self, matrix: &[Self]) -> Self {
        for (row, input) in matrix.iter().zip(inputs.0) {
            self.add_times(row, input);
        }
        self
    }

    /// Takes this gradient back through a product: adds to the matrix's gradients, and returns the inputs'.
    #[inline(always)]
    pub fn back(&self, inputs: &Self, matrix: &[Self], gradients: &mut [Self]) -> Self {
        let mut back = Self::default();
        for input in 0..WIDTH {
            back.0[input] = self.dot(&matrix[input]);
            gradients[input].add_times(self, inputs.0[input]);
        }
        back
    }
}
