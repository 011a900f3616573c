//! Every tuned number of the search.

/// Depths count eighths of a ply, so that a reduction can be a fraction.
pub const PLY: i32 = 8;
pub const MAX_DEPTH: i32 = 100;

/// The depth that an answer to an open three uses up. The answer to a four is free.
pub const DEFENCE_COST: i32 = 4;
/// How many fours a leaf follows.
pub const LEAF_FOURS: u32 = 10;

pub const ASPIRATION_WINDOW: i32 = 40;
/// No iteration starts after this percentage of the time.
pub const LAST_START: u32 = 75;

/// A lead that is not searched, for each ply of depth; and a deficit that is left to the fours.
pub const FUTILITY_MARGIN: i32 = 70;
pub const RAZOR_MARGIN: i32 = 110;
pub const RAZOR_DEPTH: i32 = 4 * PLY;

/// How many moves are tried: a base, and more for each ply of depth.
pub const MOVES_TRIED: usize = 3;
pub const MOVES_TRIED_PER_PLY: usize = 2;
/// How far a move's policy may be below the best: a base, and more for each ply of depth.
pub const POLICY_CUT: i32 = 300;
pub const POLICY_CUT_PER_PLY: i32 = 110;

/// The policy deficit that costs a move one ply.
pub const POLICY_PER_PLY: i32 = 300;
/// Divides the product of the logarithms of depth and move number.
pub const LATE_MOVE_DIVISOR: i32 = 44;
pub const EXPECTED_CUT_REDUCTION: i32 = PLY;

/// A move is extended if no other comes within the margin of it at half the depth.
pub const SINGULAR_DEPTH: i32 = 6 * PLY;
pub const SINGULAR_MARGIN: i32 = 60;

/// The most that past cut-offs add to a move's policy.
pub const HISTORY_LIMIT: i32 = 300;
pub const KILLER_BONUS: i32 = 200;
