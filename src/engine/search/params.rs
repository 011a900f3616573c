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
    defence_cost = 5, 0..=12;
    /// How far past the end of its depth a line goes on to answer open threes.
    defence_overrun = 17, 0..=40;
    /// Quiescence: how many fours a leaf follows.
    quiescence_fours = 13, 2..=20;

    /// Aspiration windows: the first line's, and then a later line's.
    aspiration_window = 28, 5..=100;
    later_line_window = 15, 5..=100;

    /// In sixteenths, how far the network's downside scales a lead over beta, and its upside a lag behind alpha.
    downside_weight = 14, 0..=15;
    upside_weight = 14, 0..=15;

    /// Reverse futility pruning: the margin per ply, and what is added while an open three waits.
    futility_margin = 72, 10..=150;
    futility_threatened = 160, 0..=700;
    /// Razoring: the margin, as a base and per ply, and the greatest depth.
    razor_base = 87, 0..=300;
    razor_margin = 136, 20..=250;
    razor_depth = 28, 0..=80;

    /// Internal iterative reduction: the least depth, and the amount. On the principal variation, also
    /// sixteenths of the depth by which the table's entry lags.
    iir_depth = 18, 8..=80;
    iir_reduction = 6, 0..=16;
    iir_lag = 3, 0..=16;
    /// The depth that is taken off for 256 of evaluation above beta, and for 1,024 below alpha.
    fail_high_reduction = 5, 0..=50;
    fail_low_reduction = 8, 0..=80;

    /// Singular extension: the least depth, the margin, how much shallower the entry may be, and the amount.
    singular_depth = 72, 24..=100;
    singular_margin = 48, 5..=200;
    singular_slack = 27, 0..=48;
    singular_extension = 8, 0..=12;
    /// The extensions of the table's move when it is not singular, and of a move that makes an open three.
    table_move_extension = 2, -4..=6;
    three_extension = -1, -8..=6;

    /// The greatest depth at which points that make no threat are left unranked.
    trivial_depth = 1, -16..=64;
    /// Late move pruning: the moves that are tried, as a base and per ply.
    move_count = 12, 4..=40;
    move_count_per_ply = 8, 0..=24;
    /// Policy pruning: how far a move may be behind the first, as a base and per ply.
    policy_margin = 410, 100..=1000;
    policy_margin_per_ply = 168, 20..=400;
    /// The root prunes as a node that is this much deeper.
    root_breadth = 49, 0..=100;

    /// Late move reductions: a base, the divisor of the logarithms of depth and move number, and the
    /// policy deficit that costs a ply.
    lmr_base = -4, -16..=16;
    lmr_divisor = 50, 15..=120;
    lmr_policy = 262, 80..=600;
    /// More at an expected cut node, and less on the principal variation and at the root.
    lmr_cut_node = 14, 0..=32;
    lmr_pv = 7, 0..=24;
    lmr_root = 18, 0..=32;
    /// The depth that later moves lose when one raises alpha.
    alpha_reduction = 4, 0..=16;

    /// The policy's doubt of its first move: the usual amount, the depth that 1,024 more takes off, and
    /// the sixteenths of it that count towards each move's deficit.
    usual_doubt = 161, 0..=400;
    doubt_reduction = 16, 0..=50;
    doubt_deficit = 8, 0..=24;

    /// Move ordering: the most that history adds to a policy, and what a killer and a counter move add.
    history_limit = 543, 100..=1000;
    killer_bonus = 166, 0..=500;
    counter_bonus = 272, 0..=500;

    /// Correction history: the weights of its two tables, the greatest error that counts, and how fast it learns.
    last_move_correction = 36, 0..=80;
    pair_correction = 56, 0..=80;
    correction_limit = 300, 50..=600;
    correction_rate = 8, 1..=32;
}
