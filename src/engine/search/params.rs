//! Every tuned number of the search. A training build can set them while it runs.

/// Depths count eighths of a ply, so that a reduction can be a fraction.
pub(super) const PLY: i32 = 8;

macro_rules! params {
    ($($(#[$doc:meta])* $name:ident = $value:expr, $range:expr;)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) struct Params {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Default for Params {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        #[cfg(feature = "train")]
        impl Params {
            /// Each number with its name, and the range within which it makes sense.
            pub fn fields(&mut self) -> Vec<(&'static str, &mut i32, std::ops::RangeInclusive<i32>)> {
                vec![$((stringify!($name), &mut self.$name, $range),)*]
            }
        }
    };
}

params! {
    /// The depth that an answer to an open three uses up. The answer to a four is free.
    defence_cost = 4, 0..=12;
    /// How far past the end of its depth a line goes on to answer open threes.
    defence_overrun = 16, 0..=40;
    /// Quiescence: how many fours a leaf follows.
    quiescence_fours = 10, 2..=20;

    /// Aspiration windows: the first line's, and then a later line's.
    aspiration_window = 30, 5..=100;
    later_line_window = 15, 5..=100;

    /// Reverse futility pruning: the margin per ply.
    futility_margin = 55, 10..=150;
    /// Razoring: the margin per ply, and the greatest depth.
    razor_margin = 105, 20..=250;
    razor_depth = 32, 0..=80;

    /// Late move pruning: the moves that are tried, as a base and per ply.
    move_count = 12, 4..=40;
    move_count_per_ply = 8, 0..=24;
    /// Policy pruning: how far a move may be behind the first, as a base and per ply.
    policy_margin = 480, 100..=1000;
    policy_margin_per_ply = 150, 20..=400;
    /// The root prunes as a node that is this much deeper.
    root_breadth = 48, 0..=100;

    /// Late move reductions: the divisor of the logarithms of depth and move number, and the
    /// policy deficit that costs a ply.
    lmr_divisor = 44, 15..=120;
    lmr_policy = 260, 80..=600;
    /// More at an expected cut node, and less on the principal variation and at the root.
    lmr_cut_node = 14, 0..=32;
    lmr_pv = 8, 0..=24;
    lmr_root = 16, 0..=32;

    /// Internal iterative reduction: the least depth, and the amount.
    iir_depth = 32, 8..=80;
    iir_reduction = 6, 0..=16;

    /// Singular extension: the least depth, the margin, how much shallower the entry may be, and the amount.
    singular_depth = 56, 24..=100;
    singular_margin = 60, 5..=200;
    singular_slack = 24, 0..=48;
    singular_extension = 7, 0..=12;

    trivial_depth = 8, -16..=64;
    table_eval = 1, 0..=1;
    futility_base = 0, -100..=100;
    futility_improving = 0, -50..=100;
    futility_threatened = 400, 0..=700;
    futility_blend = 3, 0..=16;
    razor_base = 105, 0..=300;
    stale_reduction = 4, 0..=16;
    fail_high_margin = 30, -100..=150;
    fail_high_reduction = 10, 0..=50;
    fail_low_reduction = 10, 0..=80;
    table_move_extension = 1, -4..=6;
    lmr_not_improving = 0, -8..=16;
    lmr_base = 0, -16..=16;
    spread_pivot = 150, 0..=400;
    spread_reduction = 12, 0..=50;
    spread_deficit = 4, 0..=24;
    alpha_reduction = 4, 0..=16;
    four_extension = 0, -8..=6;
    three_extension = 0, -8..=6;
    deeper_margin = 60, 0..=200;
    deeper_extension = 2, 0..=8;

    /// Move ordering: the most that history adds to a policy, and what a killer and a counter move add.
    history_limit = 450, 100..=1000;
    killer_bonus = 200, 0..=500;
    counter_bonus = 250, 0..=500;
}
