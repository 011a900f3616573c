//! Wins by threes and fours (VCT), by proof-number search.
//!
//! The attacker plays moves that threaten a win by fours, and quiet ones only where the search
//! believes in them. The defender has every defence, counter-fours included. So a win found here
//! is proven, and a failure proves nothing.

mod expand;
mod search;
mod solved;
mod tree;

use std::sync::Arc;

use expand::Expander;
pub(crate) use expand::Guide;
use search::Search;
use solved::Solved;
use tree::Node;

use super::vcf::{ANY_LENGTH, Vcf, Win};
use crate::engine::board::{Cell, Position};
use crate::engine::eval::{Evaluator, Weights};
use crate::engine::time::Budget;
use crate::rules::Side;

pub(crate) struct Prover<G = ()> {
    vcf: Vcf,
    weights: Arc<Weights>,
    nodes: Vec<Node>,
    solved: Solved,
    /// That of the last proof.
    attacker: Side,
    /// Lent while it may suggest moves.
    pub guide: Option<G>,
}

impl<G: Guide> Prover<G> {
    pub fn new() -> Self {
        Self {
            vcf: Vcf::new(1 << 17),
            weights: Weights::shipped(),
            nodes: Vec::new(),
            solved: Solved::default(),
            attacker: Side::First,
            guide: None,
        }
    }

    /// Gives back the memory of the last proof's tree.
    pub fn release(&mut self) {
        self.nodes.clear();
        self.nodes.shrink_to(1);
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

    /// Looks for ever shorter proofs of the last win or loss, while the budget lasts.
    pub fn shorten(&mut self, position: &mut Position, mut win: Win, budget: Budget<'_>) -> Win {
        while win.plies > 5
            && let Some(shorter) = self.solve_within(position, win.plies - 2, budget)
        {
            win = shorter;
        }
        win
    }

    /// The moves of the last proof, with the longest defence at each turn.
    pub fn line(&mut self, position: &mut Position, mut next: Win, mut budget: Budget<'_>) -> Vec<Cell> {
        let mut played = Vec::new();
        let ending = loop {
            if position.to_move() == self.attacker
                && let Some(win) = self.vcf.shortest(
                    position,
                    if next.first == Cell::NONE { ANY_LENGTH } else { next.plies / 2 },
                    &mut budget,
                )
            {
                break self.vcf.line(position, win, &mut budget);
            }
            if next.first == Cell::NONE {
                break None;
            }
            position.play(next.first);
            played.push(next.first);
            let unknown = Win { first: Cell::NONE, plies: next.plies.saturating_sub(1) };
            next = self.solved.win(self.attacker, position.hash()).unwrap_or(unknown);
        };
        played.iter().for_each(|_| position.undo());
        played.extend(ending.into_iter().flatten().take_while(|&cell| cell != Cell::NONE));
        played
    }

    fn solve_within(&mut self, position: &mut Position, plies: u32, budget: Budget<'_>) -> Option<Win> {
        self.solve(position, plies, budget).filter(|win| win.plies <= plies)
    }

    fn solve(&mut self, position: &mut Position, max_plies: u32, budget: Budget<'_>) -> Option<Win> {
        let expander = Expander {
            attacker: self.attacker,
            max_plies,
            budget,
            vcf: &mut self.vcf,
            evaluator: Evaluator::new(&self.weights, position),
            guide: self.guide.as_ref().map_or(&(), |guide| guide),
        };
        Search::new(&mut self.nodes, &mut self.solved, expander).run(position)
    }
}
