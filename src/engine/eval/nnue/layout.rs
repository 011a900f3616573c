//! What each row of the network is, and how its real numbers become integers.

use super::initiative::{INITIATIVES, Initiative};
use super::window::WINDOWS;
use crate::engine::board::{Position, Threat};
use crate::engine::eval::file::Format;
use crate::rules::{Rule, Side};

/// The numbers in a row: a point's features, and the width of every layer.
pub(crate) const WIDTH: usize = 32;
/// A line's features from one view. Those from both make a row.
pub(crate) const HALF: usize = WIDTH / 2;

/// A pair is a byte with a nibble for each side, of their patterns or of their threats. From a side's
/// view, its own nibble is the low one.
pub(crate) const PAIRS: usize = 256;
/// Rows and columns are one kind of line, and diagonals the other.
pub(crate) const LINE_KINDS: usize = 2;
pub(crate) const ROLES: usize = 6;

/// The threat layer looks at the points where a side would make at least this.
pub(crate) const LEAST_THREAT: Threat = Threat::Three;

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
pub(crate) fn head_index(position: &Position) -> usize {
    role(position.rules().rule(), position.to_move()) * INITIATIVES + Initiative::of(position).number()
}

/// The length of a table that has a row for each kind of line and pair of patterns.
pub(crate) const BY_PATTERNS: usize = LINE_KINDS * PAIRS;
/// The length of a table that has a row for each role and pair of threats.
pub(crate) const BY_THREATS: usize = ROLES * PAIRS;

// Where each table starts. The windows' rows, by kind of line, come first.
/// What a point's threats add to its features.
pub(crate) const THREATS_START: usize = LINE_KINDS * WINDOWS;
/// What a point's features are multiplied by as they go into a line.
pub(crate) const GATES_START: usize = THREATS_START + BY_THREATS;
/// What a line's features add to the policy of a move on it, in a table for each initiative. From here
/// on, every table is from the view of the side to move.
pub(crate) const LINE_POLICY_START: usize = GATES_START + BY_PATTERNS;
/// The threat layer's weights, in four tables: for the side to move and then for its opponent, each
/// with one for either half of the outputs.
pub(crate) const THREAT_WEIGHTS_START: usize = LINE_POLICY_START + INITIATIVES * BY_PATTERNS;
/// The threat layer's biases, in a table for the side to move and one for its opponent. The rows
/// before this are bytes, and the rest have 16 bits a number.
pub(crate) const THREAT_BIASES_START: usize = THREAT_WEIGHTS_START + 4 * BY_PATTERNS;
/// What a move's threats add to the factors of its policy's terms.
pub(crate) const POLICY_FACTORS_START: usize = THREAT_BIASES_START + 2 * BY_THREATS;
/// By role and initiative.
pub(crate) const HEADS_START: usize = POLICY_FACTORS_START + BY_THREATS;
pub(crate) const LENGTH: usize = HEADS_START + ROLES * INITIATIVES * ROWS_PER_HEAD;

/// The rows of a head's inputs: the sums of the lines' squares, by kind of line and view; the lines'
/// peaks, by view; and for each side, the sums and the peaks of the threat layer. The side to move
/// always comes first.
pub(crate) const POOLED: usize = 6;

/// Two numbers w and l, such that the chances of a win, a draw and a loss are as eʷ : 2 : eˡ; then the upside
/// and the downside of the value.
pub(crate) const OUTPUTS: usize = 4;
/// What a head gives to the policy: weights for a point's features from each view, and the factors of its terms.
pub(crate) const POLICY_ROWS: usize = 3;

// Within a head. A matrix has a row for each input.
pub(crate) const FIRST_START: usize = 0;
pub(crate) const FIRST_BIAS_ROW: usize = FIRST_START + POOLED * WIDTH;
/// A matrix for each output x of the first layer, and one for x²/2.
pub(crate) const SECOND_START: usize = FIRST_BIAS_ROW + 1;
pub(crate) const SECOND_BIAS_ROW: usize = SECOND_START + 2 * WIDTH;
/// A row for each output.
pub(crate) const OUTCOMES_START: usize = SECOND_BIAS_ROW + 1;
/// A matrix for each of the policy's rows, then a bias for each.
pub(crate) const POLICY_START: usize = OUTCOMES_START + OUTPUTS;
pub(crate) const POLICY_BIAS_START: usize = POLICY_START + POLICY_ROWS * WIDTH;
/// What a move's offset from the last move adds to its policy, and from the one before.
pub(crate) const OFFSETS_START: usize = POLICY_BIAS_START + POLICY_ROWS;
pub(crate) const ROWS_PER_HEAD: usize = OFFSETS_START + 2;

pub(crate) const FORMAT: Format = Format {
    version: 4,
    width: WIDTH,
    narrow_rows: THREAT_BIASES_START,
    wide_rows: LENGTH - THREAT_BIASES_START,
};

// A number with `n` fraction bits counts in units of 2⁻ⁿ.
/// The features of a point, and those of a line.
pub(crate) const FEATURE_FRACTION_BITS: u32 = 4;
pub(crate) const GATE_FRACTION_BITS: u32 = 4;
/// The weights that meet features in the policy and in the threat layer.
pub(crate) const BYTE_WEIGHT_FRACTION_BITS: u32 = 6;
/// Those weights times features: the policy's terms and the threat layer's outputs.
pub(crate) const TERM_FRACTION_BITS: u32 = FEATURE_FRACTION_BITS + BYTE_WEIGHT_FRACTION_BITS;
/// The factors of the policy's terms.
pub(crate) const FACTOR_FRACTION_BITS: u32 = 8;
/// The inputs and outputs of a head's layers, and its weights.
pub(crate) const SIGNAL_FRACTION_BITS: u32 = 9;
pub(crate) const WEIGHT_FRACTION_BITS: u32 = 10;

// On their way into a head, these are divided by 2 to the given power.
pub(crate) const SQUARES_SHIFT: u32 = 4;
pub(crate) const THREAT_SUM_SHIFT: u32 = 2;
pub(crate) const PEAK_SHIFT: u32 = 1;

/// A layer's negative sums are divided by 2 to this power. With no such leak a third of its outputs die in the fit.
pub(crate) const LEAK_SHIFT: u32 = 3;
/// Softplus is taken as a parabola for logits within this of zero, and as straight beyond.
pub(crate) const BEND: i32 = 3;
