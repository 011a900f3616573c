//! What a score is worth in games.

/// In training, a lead of this much multiplies the odds of winning by e. Policies have the same unit.
pub(crate) const SCORE_SCALE: i32 = 200;
/// No evaluation goes beyond this, so none is mistaken for a win.
pub(crate) const MAX_EVALUATION: i32 = 3000;

/// The same after a search, in play. `cargo bench --bench chance` fits and checks it.
const SCALE: f64 = 180.0;
/// Certainty is kept for what is proven.
const LEAST: f64 = 0.01;

/// The share of the points that the side with this score goes on to take.
pub(crate) fn winning_chance(score: i32) -> f64 {
    (1.0 / (1.0 + (-f64::from(score) / SCALE).exp())).clamp(LEAST, 1.0 - LEAST)
}
