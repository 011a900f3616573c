//! What each row of the network is, and how its real numbers become integers.

use super::initiative::{INITIATIVES, Initiative};
use super::window::WINDOWS;
use crate::engine::board::Position;
use crate::engine::eval::file::Format;
use crate::rules::{Rule, Side};

/// The numbers in a row: a point's features, and the width of every layer.
pub(crate) const WIDTH: usize = 32;
/// A line's sums from one view. Those from both make a row.
pub(crate) const HALF: usize = WIDTH / 2;

/// A byte with a nibble for each side, of their patterns or of their threats. A view has its own side's lowest.
pub(crate) const PAIRS: usize = 256;
/// Rows and columns are one kind of line, and diagonals the other.
pub(crate) const KINDS: usize = 2;
pub(crate) const ROLES: usize = 6;

/// A side under a rule. Each role has its own threat rows and heads.
pub(crate) fn role(rule: Rule, side: Side) -> usize {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Caro => 2,
        Rule::CaroExact => 3,
        Rule::Renju => 4 + side as usize,
    }
}

/// The number of the head that judges a position.
#[inline(always)]
pub(crate) fn head(position: &Position) -> usize {
    role(position.rules().rule(), position.to_move()) * INITIATIVES + Initiative::of(position).number()
}

// Where each table starts. The windows' rows, by kind of line, come first.
/// By role and pair of threats.
pub(crate) const THREAT_ROWS: usize = KINDS * WINDOWS;
/// By kind of line and pair of patterns.
pub(crate) const GATES: usize = THREAT_ROWS + ROLES * PAIRS;
/// As the gates, from the view of the side to move.
pub(crate) const LINE_POLICY: usize = GATES + KINDS * PAIRS;
/// By role and initiative.
pub(crate) const HEADS: usize = LINE_POLICY + KINDS * PAIRS;
pub(crate) const LENGTH: usize = HEADS + ROLES * INITIATIVES * HEAD;

/// The rows of a head's inputs: the sums of the points' features from each view, the side to move's first; the sums
/// of the lines' squares, by kind of line and view; and the lines' peaks, by view.
pub(crate) const POOLED: usize = 4;

/// The logits of a win and of a loss, where a draw's is ln 2; then the upside and the downside of the value.
pub(crate) const OUTPUTS: usize = 4;

// Within a head. A matrix has a row for each input.
pub(crate) const FIRST: usize = 0;
pub(crate) const FIRST_BIAS: usize = FIRST + POOLED * WIDTH;
/// A matrix for the first layer, and one for half of its squares.
pub(crate) const SECOND: usize = FIRST_BIAS + 1;
pub(crate) const SECOND_BIAS: usize = SECOND + 2 * WIDTH;
/// A row for each output.
pub(crate) const OUTCOMES: usize = SECOND_BIAS + 1;
/// A matrix for each view, then a bias for each.
pub(crate) const POLICY: usize = OUTCOMES + OUTPUTS;
pub(crate) const POLICY_BIAS: usize = POLICY + 2 * WIDTH;
/// What a move's offset from the last move adds to its policy, and from the one before.
pub(crate) const OFFSETS: usize = POLICY_BIAS + 2;
pub(crate) const HEAD: usize = OFFSETS + 2;

pub(crate) const FORMAT: Format =
    Format { version: 3, width: WIDTH, narrow_rows: THREAT_ROWS, wide_rows: LENGTH - THREAT_ROWS };

// A "shift" of `n` means units of 2⁻ⁿ.
pub(crate) const FEATURE_SHIFT: u32 = 5;
pub(crate) const GATE_SHIFT: u32 = 5;
pub(crate) const LINE_SHIFT: u32 = FEATURE_SHIFT + GATE_SHIFT;
pub(crate) const LINE_POLICY_SHIFT: u32 = 8;
/// The sums over the board are divided by 2 to this power.
pub(crate) const POOL_SHIFT: u32 = 4;
/// The same for the lines' peaks.
pub(crate) const PEAK_SHIFT: u32 = 1;
/// A layer's negative sums are divided by 2 to this power. With no such leak a third of its outputs die in the fit.
pub(crate) const LEAK_SHIFT: u32 = 3;
/// A layer's inputs and outputs.
pub(crate) const SIGNAL_SHIFT: u32 = 9;
pub(crate) const WEIGHT_SHIFT: u32 = 10;
/// The sum that makes a move's policy.
pub(crate) const POLICY_SHIFT: u32 = FEATURE_SHIFT + SIGNAL_SHIFT;
/// Softplus is taken as a parabola for logits within this of zero, and as straight beyond.
pub(crate) const BEND: i32 = 3;
