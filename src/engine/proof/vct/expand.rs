//! The moves of each side in a proof. Its soundness rests on the defender's being complete.

use super::{Expansion, Guide, Node, Prover};
use crate::engine::board::{Cell, CellSet, Position, Threat};
use crate::engine::eval::pattern_policy;
use crate::engine::proof::vcf::{Win, hopeless_reply};
use crate::engine::proof::zone::Zone;
use crate::engine::time::Budget;

/// How many fours may make up a threat, and a win at a leaf.
const THREAT_FOURS: u32 = 6;
const LEAF_FOURS: u32 = 12;
/// How far below the best a move's policy is for each extra unit of expected work.
const POLICY_STEP: i32 = 35;
/// The extra work expected of a move when another has been suggested.
const UNHINTED_WORK: u32 = 300;

impl<G: Guide> Prover<G> {
    /// The proof of the same position without the unlikely defences, which is worth copying.
    fn twin(&self, position: &Position) -> Option<Win> {
        let won = &self.won[self.attacker as usize];
        self.unlikely
            .iter()
            .filter(|&&stones| stones != 0)
            .find_map(|stones| won.get(&(position.hash() ^ stones)).copied())
    }

    /// How many fours may answer the defender's move at `ply`, within the proof's length.
    fn fours_after_defence(&self, ply: u32) -> u32 {
        THREAT_FOURS.min(self.max_plies.saturating_sub(ply + 2) / 2)
    }

    pub(super) fn attacks(
        &mut self,
        position: &mut Position,
        ply: u32,
        budget: &mut Budget<'_>,
    ) -> Expansion {
        let (side, left) = (self.attacker, self.max_plies.saturating_sub(ply));
        // A longer win than need be would overstate the proof.
        let fours = LEAF_FOURS.min(left.saturating_sub(1) / 2);
        if let Some(win) = self.vcf.shortest_quick_win(position, fours, budget) {
            return Expansion::Won(win);
        }
        if left < 5 {
            return Expansion::Failed;
        }
        let believed = || self.guide.as_ref()?.winning_move(position.hash());
        let hint = self
            .twin(position)
            .map(|win| win.first)
            .or_else(believed)
            .filter(|&cell| position.empty().contains(cell));
        let cells: Vec<Cell> = if position.count(side.opponent(), Threat::Five) > 0 {
            position.each_block().collect()
        } else if let Some(danger) = position.find(side.opponent(), Threat::Unstoppable) {
            position.defences(danger).iter().collect()
        } else {
            position
                .empty()
                .iter()
                .filter(|&cell| position.threat(cell, side) != Threat::Nothing || hint == Some(cell))
                .collect()
        };
        let cells: Vec<Cell> = cells.into_iter().filter(|&cell| position.is_legal(cell)).collect();
        let policy = pattern_policy(position);
        let top = cells.iter().map(|&cell| policy(cell)).max().unwrap_or(0);
        let work = |cell: Cell| {
            let doubt = ((top - policy(cell)) / POLICY_STEP) as u32;
            let quiet = if position.threat(cell, side) < Threat::Three { 2 } else { 0 };
            let work = 1 + ply / 4 + (doubt + quiet) / (1 + u32::from(self.successes[cell].min(3)));
            hint.map_or(work, |hint| if hint == cell { 1 } else { work + UNHINTED_WORK })
        };
        Expansion::Moves(cells.iter().map(|&cell| Node::new(cell, work(cell))).collect())
    }

    pub(super) fn defences(
        &mut self,
        position: &mut Position,
        index: usize,
        ply: u32,
        budget: &mut Budget<'_>,
    ) -> Expansion {
        let (attacker, defender) = (self.attacker, self.attacker.opponent());
        if position.count(defender, Threat::Five) > 0 || position.is_full() {
            return Expansion::Failed;
        }
        if position.count(attacker, Threat::Five) > 0 {
            return match position.blocks() {
                [Cell::NONE, _] => Expansion::Won(Win { first: hopeless_reply(position), plies: 2 }),
                blocks => Expansion::Moves(
                    blocks
                        .into_iter()
                        .filter(|&cell| cell != Cell::NONE)
                        .map(|cell| Node::new(cell, 1))
                        .collect(),
                ),
            };
        }
        let fours = self.fours_after_defence(ply);
        let cells = match Zone::of_threat(&mut self.vcf, position, fours, budget) {
            _ if ply > 0 && position.count(defender, Threat::Unstoppable) > 0 => return Expansion::Failed,
            Some(zone) => {
                let node = &mut self.nodes[index];
                // Every other move loses to the threat itself.
                node.plies = zone.threat.plies as u16 + 1;
                node.unchecked = !zone.is_complete;
                zone.cells
            }
            // With no threat on the board, any move may defend. If even a pass does, none need be tried.
            None if ply == 0
                || self.twin(position).is_some()
                || self.guide.as_ref().is_some_and(|guide| guide.looks_lost(position.hash())) =>
            {
                self.nodes[index].unchecked = true;
                return Expansion::Moves(vec![Node::new(Cell::NONE, 1)]);
            }
            None => return Expansion::Failed,
        };
        if ply > 0 && self.vcf.quick_win(position, THREAT_FOURS, budget).is_some() {
            return Expansion::Failed;
        }
        let mut moves: Vec<Cell> = cells.iter().filter(|&cell| position.is_legal(cell)).collect();
        if moves.is_empty() {
            // All the likely defences are forbidden; one other move stands for the rest.
            moves.push(hopeless_reply(position));
        }
        let policy = pattern_policy(position);
        moves.sort_by_cached_key(|&cell| -policy(cell));
        self.nodes[index].best = moves[0];
        Expansion::Moves(moves.into_iter().map(|cell| Node::new(cell, 1)).collect())
    }

    /// After a quiet move any stone may defend, and under renju a distant one can change
    /// what is forbidden. So before such a win is believed, each move that was not tried
    /// must lose to fours, or is tried in full.
    pub(super) fn overlooked_defences(
        &mut self,
        position: &mut Position,
        index: usize,
        ply: u32,
        budget: &mut Budget<'_>,
    ) -> Expansion {
        let mut node = self.nodes[index];
        let tried: CellSet = self.nodes[node.first_child as usize..][..node.children.into()]
            .iter()
            .map(|child| child.cell)
            .collect();
        let mut overlooked = Vec::new();
        let most = self.fours_after_defence(ply);
        for cell in position.empty().iter().filter(|&cell| !tried.contains(cell)) {
            let refute = |position: &mut Position| {
                (0..=most).find_map(|fours| self.vcf.quick_win(position, fours, budget))
            };
            match position.is_legal(cell).then(|| position.after(cell, refute)) {
                Some(Some(win)) if win.plies as u16 >= node.plies => {
                    (node.plies, node.best) = (win.plies as u16 + 1, cell);
                }
                Some(None) => overlooked.push(Node { unlikely: true, ..Node::new(cell, 1) }),
                _ => {}
            }
        }
        let policy = pattern_policy(position);
        overlooked.sort_by_cached_key(|node| -policy(node.cell));
        drop(policy);
        if node.best == Cell::NONE {
            // A pass stood for the real moves, and the proof's line needs one of those.
            node.best = overlooked.first().map_or_else(|| hopeless_reply(position), |first| first.cell);
        }
        self.nodes[index] = node;
        if overlooked.is_empty() {
            Expansion::Won(Win { first: node.best, plies: node.plies.into() })
        } else {
            Expansion::Moves(overlooked)
        }
    }
}
