//! Static evaluation, and the policy that orders moves: by a network where five win, and
//! otherwise by pattern weights.

mod evaluator;
pub(crate) mod file;
pub(crate) mod nnue;
pub(crate) mod patterns;
mod score;
mod weights;

pub(crate) use evaluator::Evaluator;
pub(crate) use patterns::pattern_policy;
#[cfg(feature = "train")]
pub(crate) use score::{MAX_SWING, SCORE_SCALE};

pub(crate) use score::{Estimate, MAX_EVALUATION, USUAL_SWING, winning_chance};
pub(crate) use weights::Weights;
