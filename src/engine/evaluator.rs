//! The search's opinion of positions and moves: the network's where it suits the rules, and
//! otherwise that of the pattern weights alone.

use super::network::{Accumulator, Network};
use super::position::{Cell, CellSet, Position};

pub(crate) struct Evaluator(Option<Accumulator>);

impl Evaluator {
    /// For this position and any that follow from it.
    pub fn new(position: &Position) -> Self {
        let network = position.weights().network.clone().filter(|_| Network::suits(position.rules()));
        Self(network.map(|network| Accumulator::new(network, position, fearless_simd::Level::new())))
    }

    /// How well the side to move stands.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        match &mut self.0 {
            Some(accumulator) => accumulator.evaluate(position),
            None => position.evaluate(),
        }
    }

    /// Gives `visit` each of some empty cells with its policy.
    pub fn rank(&mut self, position: &Position, cells: &CellSet, mut visit: impl FnMut(Cell, i32)) {
        match &mut self.0 {
            Some(accumulator) => accumulator.rank(position, cells, visit),
            None => {
                let policy = position.policy();
                cells.iter().for_each(|cell| visit(cell, policy(cell)));
            }
        }
    }
}
