//! A small integer network that corrects the pattern weights' evaluation and policy.
//!
//! Each of an empty point's four windows picks a row of numbers. The positive part of their sum
//! is the point's features, which are kept from each side's view and summed over the board. From
//! those sums, two layers give the value, and a third the weights by which a point's own
//! features give its policy.

mod accumulator;
mod head;
#[cfg(test)]
mod tests;
pub(crate) mod window;

pub(crate) use accumulator::Accumulator;
use head::Head;
use window::{Numbers, WINDOWS};

use crate::rules::{Rule, Rules, Side};

/// The numbers in a row: a point's features, and the width of every layer.
pub(crate) const WIDTH: usize = 32;

/// How the real numbers of training become integers: a "shift" of `n` means units of 2⁻ⁿ.
/// The limits keep every sum within its integer type.
pub(crate) mod scale {
    pub const FEATURE_SHIFT: u32 = 6;
    /// The sums over the board are divided by 2 to this power.
    pub const POOL_SHIFT: u32 = 4;
    /// A layer's inputs and outputs.
    pub const SIGNAL_SHIFT: u32 = 9;
    pub const SIGNAL_LIMIT: i16 = 15 << SIGNAL_SHIFT;
    pub const WEIGHT_SHIFT: u32 = 10;
    pub const WEIGHT_LIMIT: i16 = 4 << WEIGHT_SHIFT;
    /// The most that the pattern weights' evaluation counts for.
    pub const LEAD_LIMIT: i32 = 1000;
}

/// Where each table starts among the rows.
pub(crate) mod layout {
    use super::{WIDTH, WINDOWS};
    use crate::engine::board::THREATS;

    /// The windows of rows and columns come first, then those of diagonals, then the heads.
    pub const HEADS: usize = 2 * WINDOWS;
    pub const ROLES: usize = 4;
    pub const LENGTH: usize = HEADS + ROLES * HEAD;

    // Within a head. A matrix has a row for each input.
    /// A matrix for the view of the side to move, and one for the other's.
    pub const FIRST: usize = 0;
    /// What the pattern weights' evaluation adds to the first layer.
    pub const LEAD: usize = FIRST + 2 * WIDTH;
    /// The first layer's bias, by the strongest threats that the two sides could make.
    pub const INITIATIVE: usize = LEAD + 1;
    pub const SECOND: usize = INITIATIVE + THREATS * THREATS;
    pub const SECOND_BIAS: usize = SECOND + WIDTH;
    pub const VALUE: usize = SECOND_BIAS + 1;
    /// A matrix for each view, then a bias for each.
    pub const POLICY: usize = VALUE + 1;
    pub const POLICY_BIAS: usize = POLICY + 2 * WIDTH;
    /// Two numbers: the weights of the pattern weights' evaluation and of their policy.
    pub const TRUST: usize = POLICY_BIAS + 2;
    pub const HEAD: usize = TRUST + 1;
}

/// One cache line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

/// A window's row from each side's view. As bytes they share a cache line, and waiting for those
/// is most of what a move costs.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct WindowRows([[i8; WIDTH]; 2]);

pub(crate) struct Network {
    windows: Vec<WindowRows>,
    heads: Vec<Head>,
}

/// Which head judges for a side. Caro has none of its own, and borrows by what an overline does.
pub(crate) fn role(rule: Rule, side: Side) -> usize {
    match rule {
        Rule::Freestyle | Rule::Caro => 0,
        Rule::Standard | Rule::CaroExact => 1,
        Rule::Renju => 2 + side as usize,
    }
}

impl Network {
    pub const BYTES: usize = WIDTH * (layout::HEADS + 2 * (layout::LENGTH - layout::HEADS));

    /// The windows' numbers are a byte each, and the heads' two, the low one first.
    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let (windows, heads) = bytes.split_at(WIDTH * layout::HEADS);
        let (windows, numbers) = (windows.as_chunks::<WIDTH>().0, Numbers::shared());
        let both =
            |row| WindowRows([row, numbers.other_row(row)].map(|row| windows[row].map(u8::cast_signed)));
        let heads = heads.as_chunks().0.as_chunks::<WIDTH>().0;
        let weight = |bytes| i16::from_le_bytes(bytes).clamp(-scale::WEIGHT_LIMIT, scale::WEIGHT_LIMIT);
        let heads: Vec<Row> = heads.iter().map(|row| Row(row.map(weight))).collect();
        Self {
            windows: (0..layout::HEADS).map(both).collect(),
            heads: heads.chunks(layout::HEAD).map(Head::new).collect(),
        }
    }

    /// Its windows mean nothing at any other length of line.
    pub fn suits(rules: Rules) -> bool {
        rules.win() == 5
    }
}
