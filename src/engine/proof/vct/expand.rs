//! The moves of each side in a proof. Its soundness rests on the defender's being complete.

use super::tree::Node;
use crate::engine::board::{Cell, CellSet, Position, Threat};
use crate::engine::eval::{Evaluator, pattern_policy};
use crate::engine::proof::vcf::{Vcf, Win, hopeless_reply};
use crate::engine::proof::zone::Zone;
use crate::engine::time::Budget;
use crate::rules::Side;

/// How many fours may make up a threat, and a win at a leaf.
pub(super) const THREAT_FOURS: u32 = 6;
pub(super) const LEAF_FOURS: u32 = 12;
/// The evaluation from which an attack is expected to get through.
const PROMISING: i32 = 500;
/// The work expected of refuting the most promising attack. A doubtful one is expected to take less.
const REFUTING_WORK: u32 = 100;
/// The extra work expected of a move when another has been suggested.
const UNHINTED_WORK: u32 = 300;

/// What another search believes of positions, by their hashes. Nothing of it is taken on trust.
pub(crate) trait Guide {
    fn winning_move(&self, _hash: u64) -> Option<Cell> {
        None
    }

    fn looks_lost(&self, _hash: u64) -> bool {
        false
    }
}

impl Guide for () {}

pub(super) enum Expansion {
    Won(Win),
    Failed,
    Moves(Vec<Node>),
}

/// Settles a leaf of a proof, or lists its moves. A `twin` is the win of a position much like it.
pub(super) struct Expander<'a> {
    pub attacker: Side,
    pub max_plies: u32,
    pub budget: Budget<'a>,
    pub vcf: &'a mut Vcf,
    pub evaluator: Evaluator<'a>,
    pub guide: &'a dyn Guide,
}

/// An attack's first proof number, by how far its policy is behind the best, and by how far the
/// position falls short of promising. The numbers were chosen on positions from self-play.
fn expected_work(deficit: i32, shortfall: i32, ply: u32) -> u32 {
    let doubt = (deficit + 2 * shortfall).clamp(0, 12_000) as u32 / 60;
    1 + ply / 16 + doubt + doubt * doubt / 8
}

impl Expander<'_> {
    /// How many fours may answer the defender's move at `ply`, within the proof's length.
    fn fours_after_defence(&self, ply: u32) -> u32 {
        THREAT_FOURS.min(self.max_plies.saturating_sub(ply + 2) / 2)
    }

    pub fn attacks(&mut self, position: &mut Position, ply: u32, twin: Option<Win>) -> Expansion {
        let (side, left) = (self.attacker, self.max_plies.saturating_sub(ply));
        // A longer win than need be would overstate the proof.
        let fours = LEAF_FOURS.min(left.saturating_sub(1) / 2);
        if let Some(win) = self.vcf.shortest_quick_win(position, fours, &mut self.budget) {
            return Expansion::Won(win);
        }
        if left < 5 {
            return Expansion::Failed;
        }
        let hint = twin.map(|win| win.first).or_else(|| self.guide.winning_move(position.hash()));
        let hint = hint.filter(|&cell| position.empty().contains(cell));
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
        let cells: CellSet = cells.into_iter().filter(|&cell| position.is_legal(cell)).collect();
        let mut moves = Vec::new();
        self.evaluator.rank(position, &cells, |cell, policy| moves.push((cell, policy)));
        let top = moves.iter().map(|&(_, policy)| policy).max().unwrap_or(0);
        let shortfall = (PROMISING - self.evaluator.evaluate(position)).max(0);
        let work = |(cell, policy): (Cell, i32)| {
            let work = expected_work(top - policy, shortfall, ply);
            let proof = hint.map_or(work, |hint| if hint == cell { 1 } else { work + UNHINTED_WORK });
            Node { disproof: 1 + REFUTING_WORK / work, ..Node::new(cell, proof) }
        };
        Expansion::Moves(moves.into_iter().map(work).collect())
    }

    pub fn defences(
        &mut self,
        position: &mut Position,
        node: &mut Node,
        ply: u32,
        twin: Option<Win>,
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
        let cells = match Zone::of_threat(self.vcf, position, fours, &mut self.budget) {
            _ if ply > 0 && position.count(defender, Threat::Unstoppable) > 0 => return Expansion::Failed,
            Some(zone) => {
                // Every other move loses to the threat itself.
                node.plies = zone.threat.plies as u16 + 1;
                node.unchecked = !zone.is_complete;
                zone.cells
            }
            // With no threat on the board, any move may defend. If even a pass does, none need be tried.
            None if ply == 0 || twin.is_some() || self.guide.looks_lost(position.hash()) => {
                node.unchecked = true;
                return Expansion::Moves(vec![Node::new(Cell::NONE, 1)]);
            }
            None => return Expansion::Failed,
        };
        if ply > 0 && self.vcf.quick_win(position, THREAT_FOURS, &mut self.budget).is_some() {
            return Expansion::Failed;
        }
        let mut moves: Vec<Cell> = cells.iter().filter(|&cell| position.is_legal(cell)).collect();
        if moves.is_empty() {
            // All the likely defences are forbidden; one other move stands for the rest.
            moves.push(hopeless_reply(position));
        }
        let policy = pattern_policy(position);
        moves.sort_by_cached_key(|&cell| -policy(cell));
        node.best = moves[0];
        Expansion::Moves(moves.into_iter().map(|cell| Node::new(cell, 1)).collect())
    }

    /// After a quiet move any stone may defend, and under renju a distant one can change
    /// what is forbidden. So before such a win is believed, each move that was not tried
    /// must lose to fours, or is tried in full.
    pub fn overlooked_defences(
        &mut self,
        position: &mut Position,
        node: &mut Node,
        tried: &CellSet,
        ply: u32,
    ) -> Expansion {
        node.unchecked = false;
        let mut overlooked = Vec::new();
        let most = self.fours_after_defence(ply);
        for cell in position.empty().iter().filter(|&cell| !tried.contains(cell)) {
            let refute = |position: &mut Position| {
                (0..=most).find_map(|fours| self.vcf.quick_win(position, fours, &mut self.budget))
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
        if overlooked.is_empty() {
            Expansion::Won(Win { first: node.best, plies: node.plies.into() })
        } else {
            Expansion::Moves(overlooked)
        }
    }
}
