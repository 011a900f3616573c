//! Every tuned number of the search.

/// Depths count eighths of a ply, so that a reduction can be a fraction.
pub const PLY: i32 = 8;
pub const MAX_DEPTH: i32 = 100;

/// The depth that an answer to an open three uses up. The answer to a four is free.
pub const DEFENCE_COST: i32 = 4;
/// How far past the end of its depth a line goes on to answer open threes.
pub const DEFENCE_OVERRUN: i32 = 2 * PLY;
/// How many fours a leaf follows.
pub const LEAF_FOURS: u32 = 10;

/// How far a line's score is expected to move in one iteration: the first line's, and then a later one's from that.
pub const ASPIRATION_WINDOW: i32 = 30;
pub const LATER_LINE_WINDOW: i32 = 15;

/// A lead that is not searched, for each ply of depth; and a deficit that is left to the fours.
pub const FUTILITY_MARGIN: i32 = 55;
pub const RAZOR_MARGIN: i32 = 105;
pub const RAZOR_DEPTH: i32 = 4 * PLY;

/// How many moves are tried: a base, and more for each ply of depth.
pub const MOVES_TRIED: i32 = 3;
pub const MOVES_TRIED_PER_PLY: i32 = 2;
/// How far a move's policy may be below the best: a base, and more for each ply of depth.
pub const POLICY_CUT: i32 = 480;
pub const POLICY_CUT_PER_PLY: i32 = 150;
/// The root tries as many moves as a node that is this much deeper.
pub const ROOT_BREADTH: i32 = 6 * PLY;

/// The policy deficit that costs a move one ply.
pub const POLICY_PER_PLY: i32 = 260;
/// Divides the product of the logarithms of depth and move number.
pub const LATE_MOVE_DIVISOR: i32 = 44;
/// Late moves are reduced more where a cut is expected, and less on the main line and at the root.
pub const EXPECTED_CUT_REDUCTION: i32 = 14;
pub const PRINCIPAL_BONUS: i32 = PLY;
pub const ROOT_BONUS: i32 = 2 * PLY;

/// From this depth, a node for which the table has no move is reduced.
pub const UNKNOWN_DEPTH: i32 = 4 * PLY;
pub const UNKNOWN_REDUCTION: i32 = 6;

/// From this depth, the table's move is extended if no other comes within the margin of it at
/// half the depth. Its entry may be shallower by the slack.
pub const SINGULAR_DEPTH: i32 = 7 * PLY;
pub const SINGULAR_MARGIN: i32 = 60;
pub const SINGULAR_SLACK: i32 = 3 * PLY;
pub const SINGULAR_EXTENSION: i32 = 7;

/// What past cut-offs add to a move's policy: the most for those anywhere, and then for the last
/// at the same ply, and the last in answer to the same move.
pub const HISTORY_LIMIT: i32 = 450;
pub const KILLER_BONUS: i32 = 200;
pub const COUNTER_BONUS: i32 = 250;

/// Above this depth, a thread puts off a move that another is searching.
pub const UNSHARED_DEPTH: i32 = PLY;
