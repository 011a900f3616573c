//! How long a win is: the prover finds wins quickly, and the exact search rules out shorter ones.

use crate::engine::Proof;
use crate::engine::board::{Cell, Position};
use crate::engine::eval::pattern_policy;
use crate::engine::proof::exact::{Exact, Verdict};
use crate::engine::proof::vcf::hopeless_reply;
use crate::engine::proof::vct::Prover;
use crate::engine::time::Budget;
use crate::rules::{Action, Game, Side};

/// The two searches, whose tables serve one question after another under the same rules.
pub(super) struct WinSearch {
    pub prover: Prover,
    pub exact: Exact,
}

/// The shortest win that was found.
pub(super) struct WinLength {
    pub moves: u32,
    /// It is proven that no win is shorter.
    pub is_shortest: bool,
}

/// A budget of this many more nodes.
pub(super) fn budget(position: &Position, nodes: u64) -> Budget<'static> {
    Budget::unstoppable(position.nodes + nodes)
}

/// Whether a proof's line wins the game, and takes as many moves as the proof states.
pub(super) fn is_complete_win(game: &Game, proof: &Proof) -> bool {
    let mut end = game.clone();
    proof.line.len().div_ceil(2) == proof.moves
        && proof.line.iter().all(|&point| end.play(Action::Place(point)).is_ok())
        && end.outcome().is_some_and(|outcome| outcome.winner().is_some())
}

impl WinSearch {
    pub fn new() -> Self {
        Self { prover: Prover::new(), exact: Exact::new() }
    }

    /// Whether the side to move wins within so many moves.
    pub fn verdict(&mut self, position: &mut Position, moves: u32, nodes: u64) -> Verdict {
        let plies = (2 * moves).saturating_sub(1);
        let side = position.to_move();
        match self.prover.within(position, plies, budget(position, nodes / 4)) {
            Some(win) => Verdict::Wins(win.first),
            None => self.exact.solve(position, side, moves, budget(position, nodes)),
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
        if let Some(reply) = self.prover.loss_within(position, 2 * moves, budget(position, nodes / 4)) {
            let line = self.prover.line(position, reply, budget(position, nodes));
            let line = line.into_iter().map(Cell::point).collect();
            return Some(Proof { line, moves: reply.plies.div_ceil(2) as usize });
        }
        let verdict = self.exact.solve(position, winner, moves, budget(position, nodes));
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
        let budget = budget(position, nodes);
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
