use super::nnue::{Network, NetworkEvaluator};
use super::patterns::PatternWeights;
use super::score::{Estimate, USUAL_SWING};
use super::weights::Weights;
use crate::engine::board::{Cell, CellSet, Position};

/// The search's opinion of positions and moves.
pub(crate) enum Evaluator<'a> {
    Network(Box<NetworkEvaluator<'a>>),
    Patterns {
        weights: &'a PatternWeights,
        /// The last answer of [`policies`](Self::policies), which is kept to save allocating the next.
        policies: Vec<(Cell, i32)>,
    },
}

impl<'a> Evaluator<'a> {
    /// For this position and any that follow from it.
    pub fn new(Weights { network }: &'a Weights, position: &Position) -> Self {
        match network.as_ref().filter(|_| Network::suits(position.rules())) {
            Some(network) => {
                Self::Network(NetworkEvaluator::new(network, position, fearless_simd::Level::new()).into())
            }
            None => Self::Patterns { weights: PatternWeights::shipped(), policies: Vec::new() },
        }
    }

    /// How well the side to move stands.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        self.estimate(position).score
    }

    pub fn estimate(&mut self, position: &Position) -> Estimate {
        match self {
            Self::Network(network) => network.estimate(position),
            Self::Patterns { weights, .. } => {
                Estimate { score: weights.evaluate(position), upside: USUAL_SWING, downside: USUAL_SWING }
            }
        }
    }

    /// Each of some empty cells with its policy.
    pub fn policies(&mut self, position: &Position, cells: &CellSet) -> &[(Cell, i32)] {
        match self {
            Self::Network(network) => network.policies(position, cells),
            Self::Patterns { weights, policies } => {
                let policy = weights.policy(position);
                policies.clear();
                policies.extend(cells.iter().map(|cell| (cell, policy(cell))));
                policies
            }
        }
    }
}
