//! How much work a position of a proof gets, and what is asked of it.

use crate::engine::search::DECISIVE;

/// From 0. Each step doubles the search, trusts a lower score, and allows one more quiet move.
///
/// The lower the score, the larger the proof, and so the more it pays to choose the move well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effort(u32);

const FIRST_SEARCH_NODES: u64 = 20_000;
const LEAST_FIRST_LOOK_NODES: u64 = 1_500_000;
const PROVER_NODES: u64 = 150_000;
/// A proven threat answers most defences at once, so it is worth more work.
const THREAT_NODES: u64 = 300_000;
/// For a position that the prover has shown to be won, and whose proof only has to be found again.
const KNOWN_WIN_NODES: u64 = 2_000_000;
/// The score that a quiet move needs falls from this by a step for each effort.
const HIGHEST_SCORE: i32 = 3000;
const SCORE_STEP: i32 = 200;

impl Effort {
    pub const LEAST: Self = Self(0);
    const SECOND_CHOICE: Self = Self(7);
    /// A single search takes some minutes here.
    pub const GREATEST: Self = Self(14);

    pub fn next(self) -> Option<Self> {
        (self < Self::GREATEST).then_some(Self(self.0 + 1))
    }

    pub fn search_nodes(self) -> u64 {
        FIRST_SEARCH_NODES << self.0
    }

    /// For the analysis that says which side to prove the win for.
    pub fn first_look_nodes(self) -> u64 {
        self.search_nodes().max(LEAST_FIRST_LOOK_NODES)
    }

    /// For the proof of a draw by blocking. The least is enough for the empty 7x7 board.
    pub fn blocking_nodes(self) -> u64 {
        20 * self.first_look_nodes()
    }

    /// Whether to try another move when the search's best has failed. In a small proof, more effort is cheaper.
    pub fn tries_second_choice(self) -> bool {
        self >= Self::SECOND_CHOICE
    }

    /// The score that a quiet move needs.
    pub fn required_score(self) -> i32 {
        if self == Self::LEAST { DECISIVE } else { HIGHEST_SCORE - SCORE_STEP * self.0 as i32 }
    }
}

/// What is asked of one position.
#[derive(Clone, Copy)]
pub(super) struct Task {
    /// The greatest that may be spent on it.
    pub effort: Effort,
    /// The most moves that the winner should take, if a win of that length is known.
    pub most_moves: Option<u32>,
    /// The engine has proven the win already.
    pub is_known_win: bool,
    /// Only a win that the prover finds will do.
    pub is_for_prover_alone: bool,
    /// The defender has passed on the way here.
    pub is_in_threat: bool,
    /// The defender has not had a turn yet.
    pub is_first_turn: bool,
}

impl Task {
    /// For the start of a proof. `known_length` is that of a win which the engine has proven.
    pub fn first(effort: Effort, known_length: Option<u32>) -> Self {
        Self {
            effort,
            most_moves: known_length,
            is_known_win: known_length.is_some(),
            is_for_prover_alone: false,
            is_in_threat: false,
            is_first_turn: true,
        }
    }

    /// From the least up to its own.
    pub fn efforts(self) -> impl Iterator<Item = Effort> {
        (0..=self.effort.0).map(Effort)
    }

    pub fn prover_nodes(self) -> u64 {
        if self.is_known_win {
            KNOWN_WIN_NODES
        } else if self.is_in_threat {
            THREAT_NODES
        } else {
            PROVER_NODES
        }
    }

    pub fn allows(self, moves: u32) -> bool {
        self.most_moves.is_none_or(|most| moves <= most)
    }

    pub fn with_effort(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }

    pub fn as_known_win(self) -> Self {
        Self { is_known_win: true, ..self }
    }

    pub fn as_unknown(self) -> Self {
        Self { is_known_win: false, most_moves: None, ..self }
    }

    pub fn for_prover_alone(self) -> Self {
        Self { is_for_prover_alone: true, ..self }
    }

    pub fn after_move(self) -> Self {
        Self { most_moves: self.most_moves.map(|most| most.saturating_sub(1)), ..self }
    }

    /// A quiet move must bring the win nearer, or the winner could wander for ever.
    pub fn after_quiet_move(self) -> Self {
        self.with_effort(Effort(self.effort.0.saturating_sub(1)))
    }

    pub fn after_defence(self) -> Self {
        Self { is_first_turn: false, ..self }
    }

    pub fn in_threat(self) -> Self {
        Self { is_in_threat: true, ..self.after_defence() }
    }
}
