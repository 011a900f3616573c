use super::nnue::{Network, NetworkEvaluator};
use super::patterns::PatternWeights;
use super::score::{Estimate, USUAL_SWING};
use super::weights::Weights;
use crate::engine::board::{Cell, CellSet, Position};

/// The search's opinion of positions and moves.
pub(crate) enum Evaluator<'a> {
    Network(Box<NetworkEvaluator<'a>>),
    Patterns(&'a PatternWeights),
}

impl<'a> Evaluator<'a> {
    /// For this position and any that follow from it.
    pub fn new(Weights { network }: &'a Weights, position: &Position) -> Self {
        match network.as_ref().filter(|_| Network::suits(position.rules())) {
            Some(network) => {
                Self::Network(NetworkEvaluator::new(network, position, fearless_simd::Level::new()).into())
            }
            None => Self::Patterns(PatternWeights::shipped()),
        }
    }

    /// How well the side to move stands.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        self.estimate(position).score
    }

    pub fn estimate(&mut self, position: &Position) -> Estimate {
        match self {
            Self::Network(network) => network.estimate(position),
            Self::Patterns(weights) => {
                Estimate { score: weights.evaluate(position), upside: USUAL_SWING, downside: USUAL_SWING }
            }
        }
    }

    /// Gives `visit` each of some empty cells with its policy.
    pub fn rank(&mut self, position: &Position, cells: &CellSet, mut visit: impl FnMut(Cell, i32)) {
        match self {
            Self::Network(network) => {
                for &(cell, policy) in network.policies(position, cells) {
                    visit(cell, policy);
                }
            }
            Self::Patterns(weights) => {
                let policy = weights.policy(position);
                cells.iter().for_each(|cell| visit(cell, policy(cell)));
            }
        }
    }
}
