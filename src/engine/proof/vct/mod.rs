//! Wins by threes and fours (VCT), by proof-number search.
//!
//! The attacker plays moves that threaten a win by fours, and quiet ones only where the search
//! believes in them. Under renju every point near the stones is tested for such a threat. The defender
//! has every defence, counter-fours included. So a win found here is proven, and a failure proves nothing.

mod attacks;
mod expand;
mod graph;
mod line;
mod search;
mod solved;

use std::sync::Arc;

use expand::Expander;
pub(crate) use expand::Guide;
use graph::Graph;
pub(crate) use line::Line;
use line::LineReader;
use rustc_hash::FxHashMap;
use search::Search;
use solved::Solved;

use super::vcf::{ANY_LENGTH, Vcf, Win};
use crate::engine::board::{Cell, Position};
use crate::engine::eval::{Evaluator, Weights};
use crate::engine::time::Budget;
use crate::rules::Side;

#[derive(Clone, Copy, PartialEq)]
struct Question {
    hash: u64,
    attacker: Side,
    max_plies: u32,
}

pub(crate) struct Prover<G = ()> {
    vcf: Vcf,
    weights: Arc<Weights>,
    graph: Graph,
    solved: Solved,
    /// The attacker in the last proof.
    attacker: Side,
    /// What the graph was built to answer. If that is asked again, the search goes on where it stopped,
    /// and a new guide has a say only in the positions that are new.
    question: Option<Question>,
    /// Lent while it may suggest moves.
    pub guide: Option<G>,
}

impl<G: Guide> Prover<G> {
    pub fn new() -> Self {
        Self {
            vcf: Vcf::new(1 << 17),
            weights: Weights::shipped(),
            graph: Graph::default(),
            solved: Solved::default(),
            attacker: Side::First,
            question: None,
            guide: None,
        }
    }

    /// Gives back the memory of the last proof's graph.
    pub fn release(&mut self) {
        self.graph = Graph::default();
    }

    /// A win for the side to move.
    pub fn win(&mut self, position: &mut Position, budget: Budget<'_>) -> Option<Win> {
        self.attacker = position.to_move();
        self.vcf
            .shortest(position, ANY_LENGTH, &mut budget.until(50))
            .or_else(|| self.solve(position, 2 * ANY_LENGTH, budget))
    }

    /// The most stubborn move of the side to move, if all of them lose.
    pub fn loss(&mut self, position: &mut Position, budget: Budget<'_>) -> Option<Win> {
        self.attacker = position.to_move().opponent();
        self.solve(position, 2 * ANY_LENGTH, budget)
    }

    /// A win for the side to move in at most `plies`.
    pub fn within(&mut self, position: &mut Position, plies: u32, budget: Budget<'_>) -> Option<Win> {
        self.attacker = position.to_move();
        self.solve_within(position, plies, budget)
    }

    /// As [`loss`](Self::loss), in at most `plies`.
    pub fn loss_within(&mut self, position: &mut Position, plies: u32, budget: Budget<'_>) -> Option<Win> {
        self.attacker = position.to_move().opponent();
        self.solve_within(position, plies, budget)
    }

    /// After [`loss`](Self::loss) has run out of budget: the defence that looks hardest to answer.
    /// [`Cell::NONE`] is a pass.
    pub fn hardest_open_defence(&self, position: &Position) -> Option<Cell> {
        let defences = &self.graph.get(position.hash())?.edges;
        let open = defences.iter().filter(|defence| defence.numbers.proof > 0);
        open.max_by_key(|defence| defence.numbers.proof).map(|defence| defence.cell)
    }

    /// Takes note of a win for the side to move that has been proven, so that later proofs can use it.
    pub fn note_win(&mut self, position: &Position, win: Win) {
        self.attacker = position.to_move();
        self.solved.add_win(self.attacker, position.hash(), win);
    }

    /// Looks for ever shorter proofs of the last win or loss, while the budget lasts.
    pub fn shorten(&mut self, position: &mut Position, mut win: Win, budget: Budget<'_>) -> Win {
        while win.plies > 5
            && let Some(shorter) = self.solve_within(position, win.plies - 2, budget)
        {
            win = shorter;
        }
        win
    }

    /// The play of the last proof, with the longest defence at each turn. It may be shorter than `win` says.
    pub fn line(&mut self, position: &mut Position, win: Win, budget: Budget<'_>) -> Line {
        let is_attacking = position.to_move() == self.attacker;
        let mut reader = LineReader { prover: self, budget, known: FxHashMap::default() };
        if is_attacking { reader.attack(position, win) } else { reader.defence(position, win.plies) }
    }

    /// A win by fours in at most `plies`, if it is one that a proof would take for a leaf.
    pub fn line_of_fours(
        &mut self,
        position: &mut Position,
        plies: u32,
        mut budget: Budget<'_>,
    ) -> Option<Vec<Cell>> {
        let win = self.vcf.shortest_quick_win(position, expand::LEAF_FOURS.min(plies / 2), &mut budget)?;
        self.vcf.line(position, win, &mut budget)
    }

    /// The first move of a win in at most `plies`. It is quick in the positions of a proof that has just been made.
    pub fn first_move(&mut self, position: &mut Position, plies: u32, budget: Budget<'_>) -> Option<Cell> {
        self.attacker = position.to_move();
        let proven = self.solved.win(self.attacker, position.hash()).filter(|win| win.plies <= plies);
        let win = proven
            .or_else(|| self.vcf.shortest(position, plies / 2, &mut budget.part(position.nodes, 8)))
            .or_else(|| self.solve_within(position, plies, budget));
        Some(win?.first)
    }

    fn solve_within(&mut self, position: &mut Position, plies: u32, budget: Budget<'_>) -> Option<Win> {
        self.solve(position, plies, budget).filter(|win| win.plies <= plies)
    }

    fn solve(&mut self, position: &mut Position, max_plies: u32, budget: Budget<'_>) -> Option<Win> {
        let question = Some(Question { hash: position.hash(), attacker: self.attacker, max_plies });
        let is_unfinished = self.question == question && self.graph.get(position.hash()).is_some();
        if !is_unfinished {
            self.question = question;
            self.release();
            self.solved.start_proof();
        }
        let expander = Expander {
            attacker: self.attacker,
            max_plies,
            budget,
            vcf: &mut self.vcf,
            evaluator: Evaluator::new(&self.weights, position),
            guide: self.guide.as_ref().map_or(&(), |guide| guide),
        };
        Search::new(&mut self.graph, &mut self.solved, expander).run(position)
    }
}
