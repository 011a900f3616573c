//! Who threatens what. The same features mean other things in attack than in defence, so each case has its own head.

use crate::engine::board::Threat::*;
use crate::engine::board::{Position, Threat};

/// The threats that the opponent could make, from grave to gravest.
const DANGERS: [&[Threat]; 3] = [&[DoubleThree, FourAndSeed], &[FourThree], &[Unstoppable, Five]];
/// Those that the side to move can make.
const CHANCES: [&[Threat]; 2] = [&[Three, ThreeAndSeed], &[DoubleThree, FourThree, Unstoppable, Five]];

pub(crate) const INITIATIVES: usize = (DANGERS.len() + 1) * (CHANCES.len() + 1);

/// The rank of each side's strongest threat among [`DANGERS`] and [`CHANCES`], or 0 if it has none of them.
/// Those lists leave some threats out, such as a lone four. The head still sees them in its inputs.
#[derive(Clone, Copy)]
pub(crate) struct Initiative {
    pub danger: usize,
    pub chance: usize,
}

impl Initiative {
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let rank = |side, ranks: &[&[Threat]]| {
            let counts =
                ranks.iter().map(|rank| rank.iter().map(|&threat| position.count(side, threat)).sum());
            counts.zip(1..).fold(0, |best, (count, rank): (u16, _)| if count > 0 { rank } else { best })
        };
        let side = position.to_move();
        Self { danger: rank(side.opponent(), &DANGERS), chance: rank(side, &CHANCES) }
    }

    #[inline(always)]
    pub fn number(self) -> usize {
        self.danger * (CHANCES.len() + 1) + self.chance
    }

    /// In the order of their numbers.
    #[cfg(feature = "train")]
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=DANGERS.len()).flat_map(|danger| (0..=CHANCES.len()).map(move |chance| Self { danger, chance }))
    }
}
