//! How long a win is: the prover finds wins quickly, and the exact search rules out shorter ones.

use super::analysis::Proof;
use crate::engine::board::{Cell, Position};
use crate::engine::eval::pattern_policy;
use crate::engine::proof::exact::{Breadth, Exact, Verdict};
use crate::engine::proof::vcf::hopeless_reply;
use crate::engine::proof::vct::Prover;
use crate::engine::time::Budget;
use crate::rules::{Action, Game, Side};

/// A win of up to so many moves is found at its true length.
pub(super) const SHORT_WIN: u32 = 5;

/// A lone stone is one that makes no open two and no closed three. Such stones are tried only in a
/// win of up to so many moves, since a win in five would take millions of nodes with them.
const LONE_STONE_WIN: u32 = 4;

/// A quiet move needs an answer to every defence, so the wins with few of them are looked for first.
/// The last round leaves no move out.
const ROUNDS: [Breadth; 5] = [
    Breadth { most_moves: None, quiet_within: 2, has_lone_stones: false },
    Breadth { most_moves: None, quiet_within: 3, has_lone_stones: false },
    Breadth { most_moves: None, quiet_within: SHORT_WIN, has_lone_stones: false },
    Breadth { most_moves: None, quiet_within: 3, has_lone_stones: true },
    Breadth { most_moves: None, quiet_within: SHORT_WIN, has_lone_stones: true },
];

/// The two searches, whose tables serve one question after another under the same rules.
pub(crate) struct WinSearch<'a> {
    pub prover: Prover,
    pub exact: Exact,
    /// No search goes beyond it, whatever nodes it is given.
    whole: Budget<'a>,
}

#[derive(Clone, Copy)]
pub(crate) struct ShortWin {
    pub moves: u32,
    /// The first move, if the winner is to move.
    pub first: Cell,
}

/// The shortest win that was found.
pub(crate) struct WinLength {
    pub moves: u32,
    /// It is proven that no win is shorter.
    pub is_shortest: bool,
}

/// Whether a proof's line wins the game, and takes as many moves as the proof states.
pub(crate) fn is_complete_win(game: &Game, proof: &Proof) -> bool {
    let mut end = game.clone();
    proof.line.len().div_ceil(2) == proof.moves
        && proof.line.iter().all(|&point| end.play(Action::Place(point)).is_ok())
        && end.outcome().is_some_and(|outcome| outcome.winner().is_some())
}

/// A budget of this many more nodes, which nothing stops.
pub(crate) fn more_nodes(position: &Position, nodes: u64) -> Budget<'static> {
    Budget::unstoppable(position.nodes + nodes)
}

impl<'a> WinSearch<'a> {
    pub fn new() -> Self {
        Self::within(Budget::unstoppable(u64::MAX))
    }

    pub fn within(whole: Budget<'a>) -> Self {
        Self { prover: Prover::new(), exact: Exact::new(), whole }
    }

    /// A budget of this many more nodes.
    fn budget(&self, position: &Position, nodes: u64) -> Budget<'a> {
        self.whole.capped(position.nodes.saturating_add(nodes))
    }

    /// The quickest win of `winner`, whoever is to move, if it takes at most `most` moves and is
    /// [short](SHORT_WIN). All lengths share `nodes`.
    pub fn quickest(
        &mut self,
        position: &mut Position,
        winner: Side,
        most: u32,
        nodes: u64,
    ) -> Option<ShortWin> {
        let budget = &mut self.budget(position, nodes);
        let mut quickest: Option<ShortWin> = None;
        for breadth in ROUNDS {
            let most = quickest.map_or(most, |win| win.moves - 1);
            let longest = match breadth.has_lone_stones {
                false => SHORT_WIN,
                true if most <= SHORT_WIN => LONE_STONE_WIN,
                // The known win is long, so one that is very short is unlikely.
                true => LONE_STONE_WIN - 1,
            };
            for moves in 1..=most.min(longest) {
                if let Some(first) = self.exact.find_win(position, winner, moves, breadth, budget) {
                    quickest = Some(ShortWin { moves, first });
                    break;
                }
            }
        }
        quickest
    }

    /// Whether the side to move wins within so many moves.
    pub fn verdict(&mut self, position: &mut Position, moves: u32, nodes: u64) -> Verdict {
        let plies = (2 * moves).saturating_sub(1);
        let side = position.to_move();
        match self.prover.within(position, plies, self.budget(position, nodes / 4)) {
            Some(win) => Verdict::Wins(win.first),
            None => self.exact.solve(position, side, moves, self.budget(position, nodes)),
        }
    }

    /// The shortest win that is found for the side to move, which is known to win within `moves`.
    /// All steps share `nodes`.
    pub fn shorten(&mut self, position: &mut Position, mut moves: u32, nodes: u64) -> WinLength {
        let end = position.nodes + nodes;
        loop {
            match self.verdict(position, moves.saturating_sub(1), end.saturating_sub(position.nodes)) {
                Verdict::Wins(_) => moves -= 1,
                verdict => return WinLength { moves, is_shortest: verdict != Verdict::OutOfBudget },
            }
        }
    }

    /// A proof that the side to move loses within so many moves. Its line may be empty.
    pub fn loss_within(&mut self, position: &mut Position, moves: u32, nodes: u64) -> Option<Proof> {
        let winner = position.to_move().opponent();
        if let Some(reply) = self.prover.loss_within(position, 2 * moves, self.budget(position, nodes / 4)) {
            let line = self.prover.line(position, reply, self.budget(position, nodes));
            return Some(Proof::of(&line));
        }
        let verdict = self.exact.solve(position, winner, moves, self.budget(position, nodes));
        if !matches!(verdict, Verdict::Wins(_)) {
            return None;
        }
        let play = self.best_play(position, winner, moves, nodes);
        Some(play.unwrap_or(Proof { line: Vec::new(), moves: moves as usize }))
    }

    /// The best play of both sides, when `winner` is known to win within `moves`: each defence is
    /// proven to hold out longest. If the winner is to move, it must have no shorter win.
    /// `None` if some step takes more than `nodes`.
    pub fn best_play(
        &mut self,
        position: &mut Position,
        winner: Side,
        mut moves: u32,
        nodes: u64,
    ) -> Option<Proof> {
        let mut line = Vec::new();
        while moves > 0 {
            let cell = if position.to_move() == winner {
                let Verdict::Wins(cell) = self.verdict(position, moves, nodes) else { break };
                moves -= 1;
                cell
            } else {
                match self.longer_defence(position, moves - 1, nodes) {
                    Verdict::CannotWin(cell) if cell != Cell::NONE => cell,
                    Verdict::Wins(_) => {
                        moves -= 1;
                        continue;
                    }
                    _ => break,
                }
            };
            position.play(cell);
            line.push(cell.point());
        }
        for _ in &line {
            position.undo();
        }
        (moves == 0).then(|| Proof { moves: line.len().div_ceil(2), line })
    }

    /// Whether the side to move can hold out for more than `moves`, and with which stone.
    fn longer_defence(&mut self, position: &mut Position, moves: u32, nodes: u64) -> Verdict {
        let winner = position.to_move().opponent();
        let budget = self.budget(position, nodes);
        if moves == 0 {
            return Verdict::CannotWin(hopeless_reply(position));
        }
        let verdict = self.exact.solve(position, winner, moves, budget);
        if verdict != Verdict::CannotWin(Cell::NONE) {
            return verdict;
        }
        // A pass would do, but a natural stone is wanted.
        let mut cells: Vec<Cell> = position.empty().iter().collect();
        let policy = pattern_policy(position);
        cells.sort_by_cached_key(|&cell| -policy(cell));
        drop(policy);
        for cell in cells {
            if !position.is_legal(cell) {
                continue;
            }
            let verdict = position.after(cell, |next| self.exact.solve(next, winner, moves, budget));
            if matches!(verdict, Verdict::CannotWin(_)) {
                return Verdict::CannotWin(cell);
            }
        }
        Verdict::OutOfBudget
    }
}
