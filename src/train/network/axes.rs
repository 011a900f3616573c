//! The principal axes of a matrix's gradients.
//!
//! Adam gives each weight its own step size, which works best if the weights' gradients are independent.
//! In a head they are far from that, because its inputs rise and fall together. Along the principal axes
//! the gradients are uncorrelated, so Adam works there, and its step is rotated back. This method is known
//! as SOAP (Vyas and others, 2024).

use nalgebra::DMatrix;

use super::vector::Vector;
use crate::engine::eval::nnue::layout::WIDTH;

/// The share of the covariance that is kept at each step.
const MEMORY: f32 = 0.99;
/// The axes change slowly and are costly to find, so they are updated once in so many steps.
const STEPS_PER_UPDATE: usize = 10;
/// This share of the total variance is added in every direction. It keeps an axis where it is while no
/// gradient lies along it.
const VARIANCE_FLOOR: f32 = 1e-6;

/// The axes of a matrix that has a row for each input, and a number in that row for each output.
pub(super) struct MatrixAxes {
    inputs: Axes,
    outputs: Axes,
    steps: usize,
}

impl MatrixAxes {
    pub fn new(inputs: usize) -> Self {
        Self { inputs: Axes::new(inputs), outputs: Axes::new(WIDTH), steps: 0 }
    }

    /// Takes in the gradient of one step.
    pub fn observe(&mut self, gradient: &[Vector]) {
        let gradient = to_matrix(gradient);
        self.inputs.observe(&gradient.transpose());
        self.outputs.observe(&gradient);
        if self.steps.is_multiple_of(STEPS_PER_UPDATE) {
            self.inputs.update();
            self.outputs.update();
        }
        self.steps += 1;
    }

    /// Expresses the rows along the axes.
    pub fn rotate(&self, rows: &mut [Vector]) {
        copy_to_rows(&(&self.outputs.inverse * to_matrix(rows) * &self.inputs.basis), rows);
    }

    /// Undoes [`rotate`](Self::rotate).
    pub fn rotate_back(&self, rows: &mut [Vector]) {
        copy_to_rows(&(&self.outputs.basis * to_matrix(rows) * &self.inputs.inverse), rows);
    }
}

/// Each row becomes a column, which is how nalgebra lays out its numbers.
fn to_matrix(rows: &[Vector]) -> DMatrix<f32> {
    DMatrix::from_iterator(WIDTH, rows.len(), rows.iter().flat_map(|row| row.0))
}

fn copy_to_rows(matrix: &DMatrix<f32>, rows: &mut [Vector]) {
    for (row, column) in rows.iter_mut().zip(matrix.as_slice().chunks(WIDTH)) {
        row.0.copy_from_slice(column);
    }
}

/// The principal axes of a stream of vectors.
struct Axes {
    covariance: DMatrix<f32>,
    /// Each column is an axis. The axes have length 1, and are at right angles to each other.
    basis: DMatrix<f32>,
    inverse: DMatrix<f32>,
}

impl Axes {
    fn new(size: usize) -> Self {
        let identity = DMatrix::identity(size, size);
        Self { covariance: identity.clone(), basis: identity.clone(), inverse: identity }
    }

    /// Takes in each column as a vector.
    fn observe(&mut self, vectors: &DMatrix<f32>) {
        self.covariance = &self.covariance * MEMORY + vectors * vectors.transpose();
    }

    /// Moves the axes towards the covariance's eigenvectors, by one round of power iteration. Finding the
    /// eigenvectors anew could swap or reverse axes, and Adam's running means would then no longer fit them.
    fn update(&mut self) {
        let total_variance = self.covariance.trace().max(f32::MIN_POSITIVE);
        let stretched = &self.covariance * &self.basis / total_variance + &self.basis * VARIANCE_FLOOR;
        self.basis = stretched.qr().q();
        self.inverse = self.basis.transpose();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Three rows that are multiples of each other. Its length is 3 × 5 times the scale.
    fn correlated_gradient(scale: f32) -> Vec<Vector> {
        let row = |input: f32| {
            let mut row = Vector::default();
            row.0[0] = 3.0 * input * scale;
            row.0[7] = -4.0 * input * scale;
            row
        };
        vec![row(1.0), row(2.0), row(-2.0)]
    }

    fn assert_near(rows: &[Vector], expected: &[Vector]) {
        let distance = (to_matrix(rows) - to_matrix(expected)).norm();
        assert!(distance < 1e-3, "{distance}");
    }

    #[test]
    fn a_gradient_that_keeps_its_direction_ends_on_one_axis_and_stays_there() {
        let mut axes = MatrixAxes::new(3);
        let mut expected = vec![Vector::default(); 3];
        expected[0].0[0] = 15.0;
        for step in 0..100 {
            axes.observe(&correlated_gradient(if step % 2 == 0 { 1.0 } else { -2.0 }));
            let mut rotated = correlated_gradient(1.0);
            axes.rotate(&mut rotated);
            if step >= 30 {
                assert_near(&rotated, &expected);
            }
        }
    }

    #[test]
    fn rotating_back_gives_the_same_rows_even_after_gradients_of_zero() {
        let mut axes = MatrixAxes::new(3);
        axes.observe(&correlated_gradient(1.0));
        for _ in 0..50 {
            axes.observe(&correlated_gradient(0.0));
        }
        let mut original = correlated_gradient(1.0);
        original[1].0[20] = 6.0;
        let mut rows = original.clone();
        axes.rotate(&mut rows);
        axes.rotate_back(&mut rows);
        assert_near(&rows, &original);
    }
}
