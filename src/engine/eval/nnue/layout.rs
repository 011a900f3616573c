//! What each row of the network is, and how its real numbers become integers.

use super::window::WINDOWS;
use crate::engine::board::THREATS;
use crate::engine::eval::file::Format;
use crate::rules::{Rule, Side};

/// The numbers in a row: a point's features, and the width of every layer.
pub(crate) const WIDTH: usize = 32;

/// A byte with a nibble for each side, of their patterns or of their threats. A view has its own side's lowest.
pub(crate) const PAIRS: usize = 256;
/// Rows and columns are one kind of line, and diagonals the other.
pub(crate) const KINDS: usize = 2;
pub(crate) const ROLES: usize = 6;

/// A side under a rule. Each role has its own threat rows and head.
pub(crate) fn role(rule: Rule, side: Side) -> usize {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Caro => 2,
        Rule::CaroExact => 3,
        Rule::Renju => 4 + side as usize,
    }
}

// Where each table starts. The windows' rows, by kind of line, come first.
/// By role and pair of threats.
pub(crate) const THREAT_ROWS: usize = KINDS * WINDOWS;
/// By kind of line and pair of patterns.
pub(crate) const GATES: usize = THREAT_ROWS + ROLES * PAIRS;
/// As the gates: for the view of the side to move, and then for the other's.
pub(crate) const LINE_POLICY: usize = GATES + KINDS * PAIRS;
/// By role.
pub(crate) const HEADS: usize = LINE_POLICY + 2 * KINDS * PAIRS;
pub(crate) const LENGTH: usize = HEADS + ROLES * HEAD;

// Within a head. A matrix has a row for each input.
/// A matrix for the points from each view, the side to move's first, and one for the lines from both.
pub(crate) const FIRST: usize = 0;
/// The first layer's bias, by the strongest threats that the two sides could make.
pub(crate) const INITIATIVE: usize = FIRST + 3 * WIDTH;
pub(crate) const SECOND: usize = INITIATIVE + THREATS * THREATS;
pub(crate) const SECOND_BIAS: usize = SECOND + WIDTH;
/// A row for the logit of a win, and one for that of a loss. A draw's is ln 2.
pub(crate) const OUTCOMES: usize = SECOND_BIAS + 1;
/// A matrix for each view, then a bias for each.
pub(crate) const POLICY: usize = OUTCOMES + 2;
pub(crate) const POLICY_BIAS: usize = POLICY + 2 * WIDTH;
/// What a move's offset from the last move adds to its policy, and from the one before.
pub(crate) const OFFSETS: usize = POLICY_BIAS + 2;
pub(crate) const HEAD: usize = OFFSETS + 2;

pub(crate) const FORMAT: Format =
    Format { version: 2, width: WIDTH, narrow_rows: THREAT_ROWS, wide_rows: LENGTH - THREAT_ROWS };

// A "shift" of `n` means units of 2⁻ⁿ. The limits keep a head's sums within their integers.
pub(crate) const FEATURE_SHIFT: u32 = 5;
pub(crate) const GATE_SHIFT: u32 = 5;
pub(crate) const LINE_POLICY_SHIFT: u32 = 8;
/// The sums over the board are divided by 2 to this power.
pub(crate) const POOL_SHIFT: u32 = 4;
/// A layer's inputs and outputs.
pub(crate) const SIGNAL_SHIFT: u32 = 9;
pub(crate) const SIGNAL_LIMIT: i16 = 15 << SIGNAL_SHIFT;
pub(crate) const WEIGHT_SHIFT: u32 = 10;
pub(crate) const WEIGHT_LIMIT: i16 = 2 << WEIGHT_SHIFT;
/// Softplus is taken as a parabola for logits within this of zero, and as straight beyond.
pub(crate) const BEND: i32 = 3;
