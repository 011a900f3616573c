//! The network's rows of integers, laid out for vector instructions.

use fearless_simd::prelude::*;
use fearless_simd::{i8x32, i8x64, i16x16, i16x32};

use super::layout::{HALF, WIDTH};

/// A row of 16-bit numbers, in one cache line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(64))]
pub(super) struct Row(pub [i16; WIDTH]);

/// A row of bytes.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct ByteRow(pub [i8; WIDTH]);

/// Two rows of bytes that are used together, in one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct TwoByteRows(pub [ByteRow; 2]);

impl Row {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }

    /// The first half or the second.
    #[inline(always)]
    pub fn load_half<S: Simd>(&self, simd: S, half: usize) -> i16x16<S> {
        i16x16::load_array_ref(simd, &self.0.as_chunks().0[half])
    }
}

impl ByteRow {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> i8x32<S> {
        i8x32::load_array_ref(simd, &self.0)
    }
}

impl TwoByteRows {
    #[inline(always)]
    pub fn new<S: Simd>(bytes: i8x64<S>) -> Self {
        let (first, second) = bytes.split();
        Self([ByteRow(first.to_array()), ByteRow(second.to_array())])
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> i8x64<S> {
        self.0[0].load(simd).combine(self.0[1].load(simd))
    }
}

/// A row's two halves, taking turns. In this order [`dot_pairs`] adds the halves together.
#[inline(always)]
pub(super) fn interleaved<T: Copy>(row: [T; WIDTH]) -> [T; WIDTH] {
    std::array::from_fn(|at| row[at / 2 + at % 2 * HALF])
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn dot_pairs_avx2(
        avx2: Avx2,
        features: std::arch::x86_64::__m256i,
        weights: std::arch::x86_64::__m256i,
    ) -> std::arch::x86_64::__m256i {
        std::arch::x86_64::_mm256_maddubs_epi16(features, weights)
    }
);

/// Multiplies features by weights, and adds neighbouring products. No feature may be negative: x86 has
/// one instruction for that case, and needs many for the general one.
#[inline(always)]
pub(super) fn dot_pairs<S: Simd>(features: i8x32<S>, weights: i8x32<S>) -> i16x16<S> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = features.simd.level().as_avx2() {
        return dot_pairs_avx2(avx2, features.into(), weights.into()).simd_into(features.simd);
    }
    features.pairwise_dot_product(weights)
}

/// [`dot_pairs`] for two rows at once.
#[inline(always)]
pub(super) fn dot_pairs_twice<S: Simd>(features: i8x64<S>, weights: i8x64<S>) -> i16x32<S> {
    let (features, weights) = (features.split(), weights.split());
    dot_pairs(features.0, weights.0).combine(dot_pairs(features.1, weights.1))
}
