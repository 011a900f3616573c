//! A row of the network in real numbers, in memory and in registers. Everything is inlined, so
//! that it is compiled for whatever vector instructions its caller was. No sum's order depends on them.

use std::ops::{Add, AddAssign, Mul, Sub};

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use crate::engine::eval::nnue::layout::WIDTH;

#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(64))]
pub(super) struct Vector(pub [f32; WIDTH]);

#[derive(Clone, Copy)]
pub(super) struct Lanes<S: Simd>([f32x16<S>; 2]);

impl Vector {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Lanes<S> {
        let halves = self.0.as_chunks().0;
        Lanes([f32x16::load_array_ref(simd, &halves[0]), f32x16::load_array_ref(simd, &halves[1])])
    }
}

impl<S: Simd> AddAssign<Lanes<S>> for Vector {
    #[inline(always)]
    fn add_assign(&mut self, other: Lanes<S>) {
        *self = (self.load(other.simd()) + other).store();
    }
}

macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl<S: Simd> $name for Lanes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self([self.0[0].$method(other.0[0]), self.0[1].$method(other.0[1])])
            }
        }

        impl<S: Simd> $name<f32> for Lanes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, number: f32) -> Self {
                self.$method(Self::splat(self.simd(), number))
            }
        }

        impl<S: Simd> $name<&Vector> for Lanes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: &Vector) -> Self {
                self.$method(other.load(self.simd()))
            }
        }
    };
}

operator!(Add, add);
operator!(Sub, sub);
operator!(Mul, mul);

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub fn splat(simd: S, number: f32) -> Self {
        Self([f32x16::splat(simd, number); 2])
    }

    #[inline(always)]
    pub fn simd(self) -> S {
        self.0[0].simd
    }

    #[inline(always)]
    pub fn store(self) -> Vector {
        let mut vector = Vector::default();
        vector.0.as_chunks_mut().0.copy_from_slice(&[self.0[0].to_array(), self.0[1].to_array()]);
        vector
    }

    #[inline(always)]
    pub fn join(low: f32x16<S>, high: f32x16<S>) -> Self {
        Self([low, high])
    }

    /// Its two halves added.
    #[inline(always)]
    pub fn folded(self) -> f32x16<S> {
        self.0[0] + self.0[1]
    }

    /// The sum of each two neighbours.
    #[inline(always)]
    pub fn pair_sums(self) -> f32x16<S> {
        let (even, odd) = self.0[0].deinterleave(self.0[1]);
        even + odd
    }

    /// One half of this gradient, taken back through [`folded`](Self::folded).
    #[inline(always)]
    pub fn through_fold(self, half: usize) -> Self {
        Self([self.0[half]; 2])
    }

    /// One half of this gradient, taken back through [`pair_sums`](Self::pair_sums).
    #[inline(always)]
    pub fn through_pair_sums(self, half: usize) -> Self {
        Self(self.0[half].interleave(self.0[half]).into())
    }

    #[inline(always)]
    pub fn sum(self) -> f32 {
        let (low, high) = (self.0[0] + self.0[1]).split();
        let (low, high) = (low + high).split();
        let [a, b, c, d] = (low + high).to_array();
        (a + c) + (b + d)
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self([self.0[0].max(other.0[0]), self.0[1].max(other.0[1])])
    }

    #[inline(always)]
    pub fn at_least(self, least: f32) -> Self {
        Self([self.0[0].max(least), self.0[1].max(least)])
    }

    #[inline(always)]
    pub fn at_most(self, most: f32) -> Self {
        Self([self.0[0].min(most), self.0[1].min(most)])
    }

    #[inline(always)]
    pub fn positive(self) -> Self {
        self.at_least(0.0)
    }

    #[inline(always)]
    pub fn rounded(self) -> Self {
        Self([self.0[0].round_ties_even(), self.0[1].round_ties_even()])
    }

    /// Divided by `epsilon` more than the square root of `square`.
    #[inline(always)]
    pub fn over_root(self, square: Self, epsilon: f32) -> Self {
        Self([self.0[0] / (square.0[0].sqrt() + epsilon), self.0[1] / (square.0[1].sqrt() + epsilon)])
    }

    /// Zero wherever `other` is not positive.
    #[inline(always)]
    pub fn where_positive(self, other: Self) -> Self {
        let zero = f32x16::splat(self.simd(), 0.0);
        Self([
            other.0[0].simd_gt(zero).select(self.0[0], zero),
            other.0[1].simd_gt(zero).select(self.0[1], zero),
        ])
    }

    /// Zero wherever `other` has reached the limit.
    #[inline(always)]
    pub fn where_below(self, other: Self, limit: f32) -> Self {
        self.where_positive(Self::splat(self.simd(), limit) - other)
    }

    /// Adds some rows of inputs, each times its matrix.
    #[inline(always)]
    pub fn plus_products(mut self, inputs: &[Vector], matrices: &[Vector]) -> Self {
        for (inputs, matrix) in inputs.iter().zip(matrices.chunks(WIDTH)) {
            for (row, input) in matrix.iter().zip(inputs.0) {
                self = self + row.load(self.simd()) * input;
            }
        }
        self
    }

    /// Takes this gradient back through a product: adds to the matrix's gradients, and returns the inputs'.
    #[inline(always)]
    pub fn backpropagate(self, inputs: &Vector, matrix: &[Vector], gradients: &mut [Vector]) -> Self {
        let mut back = Vector::default();
        for input in 0..WIDTH {
            back.0[input] = (self * &matrix[input]).sum();
            gradients[input] += self * inputs.0[input];
        }
        back.load(self.simd())
    }
}
