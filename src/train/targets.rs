//! What a network should say about a position.

use super::game::{Label, ScoredMove, cross_entropy};
use crate::engine::board::Cell;

/// This fraction of the policy's target is spread over the scored moves by their scores. The rest goes
/// to the search's move.
const SOFTNESS: f32 = 0.5;
/// The lead in score that makes one move e times as likely as another.
const TEMPERATURE: f32 = 40.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Targets {
    /// The expected result for the side to move, from 0 for a loss to 1 for a win.
    pub value: f32,
    /// The chance of a draw.
    pub draw: f32,
    /// Each move's chance of being the best, in the order of the moves. Moves past its end have none.
    pub policy: Vec<f32>,
}

impl Targets {
    /// The targets that a game gives, for the moves in the order of [`Label::moves`].
    pub fn of(label: &Label) -> Self {
        let best = f32::from(label.scored[0].score);
        let odds =
            |scored: &ScoredMove| ((f32::from(scored.score) - best) / TEMPERATURE).clamp(-20.0, 0.0).exp();
        let mut policy =
            Vec::from_iter(label.scored.iter().filter(|scored| scored.cell != Cell::NONE).map(odds));
        let total: f32 = policy.iter().sum();
        for share in &mut policy {
            *share = SOFTNESS * *share / total;
        }
        policy[0] += 1.0 - SOFTNESS;
        Self { value: label.target, draw: label.is_drawn.into(), policy }
    }

    /// The cross-entropy of a predicted value, less the least that it could be.
    pub fn value_loss(&self, predicted: f32) -> f32 {
        cross_entropy(predicted, self.value) - cross_entropy(self.value, self.value)
    }
}
