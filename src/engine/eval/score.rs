//! What a score is worth in games.

/// In training, a lead of this much multiplies the odds of winning by e. Policies have the same unit.
pub(crate) const SCORE_SCALE: i32 = 200;
/// No evaluation goes beyond this, so none is mistaken for a win.
pub(crate) const MAX_EVALUATION: i32 = 3000;

/// A static evaluation, with how far a search is likely to move it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Estimate {
    /// How well the side to move stands.
    pub score: i32,
    /// The mean of what a search adds to the score, and of what it takes away.
    pub upside: i32,
    pub downside: i32,
}

/// No upside or downside goes beyond this.
pub(crate) const MAX_SWING: i32 = 3 * SCORE_SCALE;
/// The search's margins are tuned for this upside and downside. The pattern evaluation always reports it.
pub(crate) const USUAL_SWING: i32 = 90;

/// Like [`SCORE_SCALE`], for the scores of searches in real play. `cargo bench --bench chance` fits and checks it.
const SEARCHED_SCORE_SCALE: f64 = 180.0;
/// Certainty is kept for what is proven.
const LEAST_CHANCE: f64 = 0.01;

/// The share of the points that the side with this score goes on to take.
pub(crate) fn winning_chance(score: i32) -> f64 {
    (1.0 / (1.0 + (-f64::from(score) / SEARCHED_SCORE_SCALE).exp())).clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE)
}
