//! Who threatens what. The same features mean other things in attack than in defence, so each case has its own head.

use crate::engine::board::Threat::*;
use crate::engine::board::{Position, Threat};
use crate::rules::Side;

/// The threats that the opponent could make, in classes from grave to gravest.
const DANGERS: [&[Threat]; 3] = [&[DoubleThree, FourAndSeed], &[FourThree], &[Unstoppable, Five]];
/// The same for those that the side to move can make.
const ATTACKS: [&[Threat]; 2] = [&[Three, ThreeAndSeed], &[DoubleThree, FourThree, Unstoppable, Five]];

pub(crate) const INITIATIVES: usize = (DANGERS.len() + 1) * (ATTACKS.len() + 1);

/// The class of each side's strongest threat among [`DANGERS`] and [`ATTACKS`], counted from 1, or 0 if it has
/// none of them. Those lists leave some threats out, such as a lone four. The head still sees them in its inputs.
#[derive(Clone, Copy)]
pub(crate) struct Initiative {
    pub danger: usize,
    pub attack: usize,
}

#[inline(always)]
fn strongest_class(position: &Position, side: Side, classes: &[&[Threat]]) -> usize {
    let mut strongest = 0;
    // Every class is counted, since a loop that stops early would have branches that are hard to predict.
    for (index, class) in classes.iter().enumerate() {
        let count: u16 = class.iter().map(|&threat| position.count(side, threat)).sum();
        if count > 0 {
            strongest = index + 1;
        }
    }
    strongest
}

impl Initiative {
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let side = position.to_move();
        Self {
            danger: strongest_class(position, side.opponent(), &DANGERS),
            attack: strongest_class(position, side, &ATTACKS),
        }
    }

    #[inline(always)]
    pub fn number(self) -> usize {
        self.danger * (ATTACKS.len() + 1) + self.attack
    }

    /// In the order of their numbers.
    #[cfg(feature = "train")]
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=DANGERS.len()).flat_map(|danger| (0..=ATTACKS.len()).map(move |attack| Self { danger, attack }))
    }
}
