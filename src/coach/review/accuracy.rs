//! A side's accuracy: one figure for how little its moves gave away.
//!
//! Whatever chance one side gives away the other gains, so over a game the loser has given away
//! more. The moves of a lost game count too, or a side could score well by being lost from the start.

use super::mistake::{Appraisal, Kind};
use super::report::Review;
use super::resistance::share_kept;
use crate::engine::Engine;
use crate::rules::Side;

/// The cost of going from an even game to a lost one. No mistake but a weak move costs less, and
/// giving up all resistance in a lost game costs as much.
const MISTAKE_COST: f64 = 0.5;
/// How fast accuracy falls with the mean cost of a move. One mistake in ten moves leaves 86%.
const STEEPNESS: f64 = 3.0;

/// From 0 to 1; `None` if the side made no move that could be judged.
pub(super) fn of_side(review: &Review, appraisals: &[Option<Appraisal>], side: Side) -> Option<f64> {
    let mut costs = Vec::new();
    let moves = appraisals.iter().zip(review.game.starter().alternating()).enumerate();
    for (index, (appraisal, mover)) in moves.skip(review.opening) {
        if let Some(appraisal) = appraisal
            && mover == side
        {
            costs.push(cost(review, index + 1, appraisal));
        }
    }
    if costs.is_empty() {
        return None;
    }
    let mean = costs.iter().sum::<f64>() / costs.len() as f64;
    Some((-STEEPNESS * mean).exp())
}

fn cost(review: &Review, number: usize, appraisal: &Appraisal) -> f64 {
    let fall = (appraisal.best.chance() - appraisal.chance()).max(0.0);
    let is_grave = review.mistakes().any(|mistake| mistake.number() == number && mistake.kind != Kind::Weak);
    if is_grave {
        return fall.max(MISTAKE_COST);
    }
    // The solver does not tell how long a loss takes.
    if Engine::solves(review.game.rules()) {
        return fall;
    }
    fall.max(MISTAKE_COST * (1.0 - share_kept(appraisal)))
}
