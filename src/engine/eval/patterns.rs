//! The classical evaluation and policy: sums of weights of shapes, at any length of line.

use std::sync::OnceLock;

use super::file::Format;
use super::score::MAX_EVALUATION;
use crate::engine::board::{Cell, OFFSETS, Position, SHAPES, THREATS, Threat};
use crate::rules::Side;

/// Weights are this much finer than scores, since a hundred small ones add up.
pub(crate) const VALUE_GRAIN: i32 = 8;

/// Where each table starts in the one array of weights.
pub(crate) mod layout {
    use super::{OFFSETS, SHAPES, THREATS};

    /// A shape of the side to move, then one of the other side.
    pub const VALUE: usize = 0;
    /// The strongest threats that the two sides could make.
    pub const STRONGEST_THREATS: usize = VALUE + 2 * SHAPES;
    /// A move's own shape and the opponent's shape that it spoils; then both again in defence.
    pub const POLICY: usize = STRONGEST_THREATS + THREATS * THREATS;
    /// A move's offset from the last move, then from the one before.
    pub const OFFSET: usize = POLICY + 4 * SHAPES;
    pub const LENGTH: usize = OFFSET + 2 * OFFSETS;
}

pub(crate) struct PatternWeights(Box<[i16; layout::LENGTH]>);

impl PatternWeights {
    pub const FORMAT: Format = Format { version: 1, width: 1, narrow_rows: 0, wide_rows: layout::LENGTH };

    pub fn shipped() -> &'static Self {
        static SHIPPED: OnceLock<PatternWeights> = OnceLock::new();
        SHIPPED.get_or_init(|| {
            let weights = Self::FORMAT.read(include_bytes!("data/patterns.bin")).unwrap_or_default().1;
            Self(Box::new(std::array::from_fn(|index| weights.get(index).copied().unwrap_or(0))))
        })
    }

    /// How well the side to move stands.
    pub fn evaluate(&self, position: &Position) -> i32 {
        // A point that is probably forbidden is worth nothing to Black.
        let value = |cell: Cell, side: Side, table: usize| match position.threat(cell, side) {
            Threat::Suspect => 0,
            _ => i32::from(self.0[layout::VALUE + table + position.shape(cell, side)]),
        };
        let side = position.to_move();
        let values =
            position.empty().iter().map(|cell| value(cell, side, 0) - value(cell, side.opponent(), SHAPES));
        let sum = values.sum::<i32>()
            + i32::from(self.0[layout::STRONGEST_THREATS + strongest_threats_index(position)]);
        (sum / VALUE_GRAIN).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    /// For any move here, the logarithm of its odds of being the best, in the unit of scores.
    pub fn policy(&self, position: &Position) -> impl Fn(Cell) -> i32 {
        let indices = policy_indices(position);
        move |cell| indices(cell).into_iter().map(|index| i32::from(self.0[index])).sum()
    }
}

/// The shipped weights' policy. It costs far less than the network's, so it orders a proof's
/// defences, the exact search's moves and those of puzzles.
pub(crate) fn pattern_policy(position: &Position) -> impl Fn(Cell) -> i32 {
    PatternWeights::shipped().policy(position)
}

/// A number for the strongest threats that the two sides could make.
pub(crate) fn strongest_threats_index(position: &Position) -> usize {
    use Threat::{DoubleThree, Four, FourAndSeed, FourThree, Seeds, Three, ThreeAndSeed, Unstoppable};
    let by_urgency = [Unstoppable, FourThree, DoubleThree, FourAndSeed, ThreeAndSeed, Four, Three, Seeds];
    let strongest = |side| by_urgency.into_iter().find(|&threat| position.count(side, threat) > 0);
    let [own, other] = [position.to_move(), position.to_move().opponent()].map(strongest);
    own.unwrap_or_default() as usize * THREATS + other.unwrap_or_default() as usize
}

/// For any move here, the weights whose sum says how likely it is to be the best.
pub(crate) fn policy_indices(position: &Position) -> impl Fn(Cell) -> [usize; 4] {
    use layout::{OFFSET, POLICY};
    let (side, [last, before]) = (position.to_move(), position.recent());
    let is_pressed = position.faces(Threat::Unstoppable) || position.faces(Threat::FourThree);
    let tables = POLICY + usize::from(is_pressed) * 2 * SHAPES;
    move |cell| {
        [
            tables + position.shape(cell, side),
            tables + SHAPES + position.shape(cell, side.opponent()),
            OFFSET + cell.offset(last),
            OFFSET + OFFSETS + cell.offset(before),
        ]
    }
}
