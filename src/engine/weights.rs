//! The weights fitted to self-play, and the evaluation and policy that the pattern weights give
//! on their own, at any length of line.

use std::sync::{Arc, OnceLock};

use super::network::Network;
use super::position::{Cell, Position, SHAPES, THREATS, Threat};
use crate::rules::Side;

/// A lead of this much multiplies the odds of winning by e.
pub(crate) const SCORE_SCALE: i32 = 200;
/// Weights are this much finer than scores, since a hundred small ones add up.
pub(crate) const VALUE_GRAIN: i32 = 8;
/// No evaluation goes beyond this, so none is mistaken for a win.
pub(crate) const MAX_EVALUATION: i32 = 3000;

/// Where each table starts in the one array of weights.
pub(crate) mod layout {
    use super::{SHAPES, THREATS};

    /// Distances along each axis that the policy tells apart.
    pub const DISTANCES: usize = 7;
    /// A shape of the side to move, then one of the other side.
    pub const VALUE: usize = 0;
    /// The strongest threats that the two sides could make.
    pub const INITIATIVE: usize = VALUE + 2 * SHAPES;
    /// A move's own shape and the opponent's shape that it spoils; then both again in defence.
    pub const POLICY: usize = INITIATIVE + THREATS * THREATS;
    /// A move's offset from the last move, then from the one before.
    pub const OFFSET: usize = POLICY + 4 * SHAPES;
    pub const LENGTH: usize = OFFSET + 2 * DISTANCES * DISTANCES;
}

pub(crate) struct Weights {
    pub patterns: Box<[i16; layout::LENGTH]>,
    /// Fitted on top of these pattern weights, and of no use with others.
    pub network: Option<Arc<Network>>,
}

impl Weights {
    /// What a point that is probably forbidden is worth to Black.
    pub const SUSPECT: [i16; 2] = [0; 2];

    pub fn shipped() -> Arc<Self> {
        static SHIPPED: OnceLock<Arc<Weights>> = OnceLock::new();
        let load = || {
            Self::from_bytes(include_bytes!("data/patterns.bin"), Some(include_bytes!("data/network.bin")))
        };
        SHIPPED.get_or_init(|| Arc::new(load())).clone()
    }

    /// Each weight as two bytes, the low one first.
    pub fn from_bytes(patterns: &[u8; 2 * layout::LENGTH], network: Option<&[u8; Network::BYTES]>) -> Self {
        let weight = |index: usize| i16::from_le_bytes([patterns[2 * index], patterns[2 * index + 1]]);
        Self {
            patterns: Box::new(std::array::from_fn(weight)),
            network: network.map(Network::from_bytes).map(Arc::new),
        }
    }

    pub fn value(&self, shape: usize) -> [i16; 2] {
        [0, SHAPES].map(|table| self.patterns[layout::VALUE + table + shape])
    }
}

/// The larger and the smaller distance between two cells, by the difference of their indices.
static OFFSETS: [u8; 2048] = {
    const fn clipped(distance: usize) -> usize {
        if distance < layout::DISTANCES { distance } else { layout::DISTANCES - 1 }
    }
    let mut offsets = [0; 2048];
    let mut index = 0;
    while index < offsets.len() {
        let (across, down) =
            (clipped(((index + 16) % 32).abs_diff(16)), clipped(((index + 16) / 32).abs_diff(32)));
        offsets[index] =
            if across > down { across * layout::DISTANCES + down } else { down * layout::DISTANCES + across }
                as u8;
        index += 1;
    }
    offsets
};

impl Position {
    fn strongest_threat(&self, side: Side) -> usize {
        use Threat::{DoubleThree, Four, FourAndSeed, FourThree, Seeds, Three, ThreeAndSeed, Unstoppable};
        let by_urgency = [Unstoppable, FourThree, DoubleThree, FourAndSeed, ThreeAndSeed, Four, Three, Seeds];
        by_urgency.into_iter().find(|&threat| self.count(side, threat) > 0).unwrap_or_default() as usize
    }

    /// A number for the strongest threats that the two sides could make.
    pub fn initiative(&self) -> usize {
        let side = self.to_move();
        self.strongest_threat(side) * THREATS + self.strongest_threat(side.opponent())
    }

    /// How well the side to move stands.
    pub fn evaluate(&self) -> i32 {
        let sum =
            self.material() + i32::from(self.weights().patterns[layout::INITIATIVE + self.initiative()]);
        (sum / VALUE_GRAIN).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    /// For any move here, the weights whose sum says how likely it is to be the best.
    pub fn policy_indices(&self) -> impl Fn(Cell) -> [usize; 4] {
        use layout::{DISTANCES, OFFSET, POLICY};
        let (side, [last, before]) = (self.to_move(), self.recent());
        let pressed = [Threat::Unstoppable, Threat::FourThree]
            .iter()
            .any(|&threat| self.count(side.opponent(), threat) > 0);
        let tables = POLICY + usize::from(pressed) * 2 * SHAPES;
        let offset =
            |cell: Cell, from: Cell| usize::from(OFFSETS[(cell.index() + 1024 - from.index()) % 2048]);
        move |cell| {
            [
                tables + self.shape(cell, side),
                tables + SHAPES + self.shape(cell, side.opponent()),
                OFFSET + offset(cell, last),
                OFFSET + DISTANCES * DISTANCES + offset(cell, before),
            ]
        }
    }

    /// For any move here, the logarithm of its odds of being the best, times [`SCORE_SCALE`].
    pub fn policy(&self) -> impl Fn(Cell) -> i32 {
        let (indices, weights) = (self.policy_indices(), &self.weights().patterns);
        move |cell| indices(cell).into_iter().map(|index| i32::from(weights[index])).sum()
    }
}
