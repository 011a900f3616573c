//! The moves of each side in a proof. The proof is sound only if no defence is left out.

use super::attacks;
use super::graph::{Edge, EdgeKind, Node};
use crate::engine::board::{Cell, Position, Threat};
use crate::engine::eval::{Evaluator, pattern_policy};
use crate::engine::proof::vcf::{Vcf, Win, hopeless_reply};
use crate::engine::proof::zone::Zone;
use crate::engine::time::Budget;
use crate::rules::Side;

/// How many fours may make up a threat, and a win at a leaf.
pub(super) const THREAT_FOURS: u32 = 6;
pub(super) const LEAF_FOURS: u32 = 12;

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
    Open(Node),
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

impl Expander<'_> {
    /// How many fours may answer the defender's move at `ply`, within the proof's length.
    fn fours_after_defence(&self, ply: u32) -> u32 {
        THREAT_FOURS.min(self.max_plies.saturating_sub(ply + 2) / 2)
    }

    pub fn attacks(&mut self, position: &mut Position, ply: u32, twin: Option<Win>) -> Expansion {
        let left = self.max_plies.saturating_sub(ply);
        // The shortest win is taken, to keep the length that is claimed tight.
        let fours = LEAF_FOURS.min(left.saturating_sub(1) / 2);
        if let Some(win) = self.vcf.shortest_quick_win(position, fours, &mut self.budget) {
            return Expansion::Won(win);
        }
        if left < 5 {
            return Expansion::Failed;
        }
        let mut node = Node::new(Vec::new());
        let hint = twin.map(|win| win.first).or_else(|| self.guide.winning_move(position.hash()));
        self.add_attacks(position, &mut node, ply, hint.filter(|&cell| position.empty().contains(cell)));
        Expansion::Open(node)
    }

    /// Adds the most promising attacks that the node does not have yet.
    pub fn add_attacks(&mut self, position: &mut Position, node: &mut Node, ply: u32, hint: Option<Cell>) {
        let attacks = attacks::with_estimates(position, &mut self.evaluator, ply, hint);
        node.add_best(attacks);
    }

    pub fn defences(&mut self, position: &mut Position, ply: u32, twin: Option<Win>) -> Expansion {
        let (attacker, defender) = (self.attacker, self.attacker.opponent());
        if position.count(defender, Threat::Five) > 0 || position.is_full() {
            return Expansion::Failed;
        }
        if position.count(attacker, Threat::Five) > 0 {
            let blocks = Vec::from_iter(position.each_block().map(Edge::new));
            if blocks.is_empty() {
                return Expansion::Won(Win { first: hopeless_reply(position), plies: 2 });
            }
            return Expansion::Open(Node::new(blocks));
        }
        if ply > 0 && position.count(defender, Threat::Unstoppable) > 0 {
            return Expansion::Failed;
        }
        let fours = self.fours_after_defence(ply);
        let Some(zone) = Zone::of_threat(self.vcf, position, fours, &mut self.budget) else {
            // With no threat on the board, any move may defend. If even a pass does, none need be tried.
            if ply == 0 || twin.is_some() || self.guide.looks_lost(position.hash()) {
                return Expansion::Open(Node {
                    has_untried_defences: true,
                    ..Node::new(vec![Edge::new(Cell::NONE)])
                });
            }
            return Expansion::Failed;
        };
        if ply > 0 && self.vcf.quick_win(position, THREAT_FOURS, &mut self.budget).is_some() {
            return Expansion::Failed;
        }
        let mut moves: Vec<Cell> = zone.cells.iter().filter(|&cell| position.is_legal(cell)).collect();
        if moves.is_empty() {
            // All the likely defences are forbidden; one other move stands for the rest.
            moves.push(hopeless_reply(position));
        }
        let policy = pattern_policy(position);
        moves.sort_by_cached_key(|&cell| -policy(cell));
        Expansion::Open(Node {
            // Every other move loses to the threat itself.
            win: Win { first: moves[0], plies: zone.threat.plies + 1 },
            has_untried_defences: !zone.is_complete,
            ..Node::new(moves.into_iter().map(Edge::new).collect())
        })
    }

    /// After a quiet move any stone may defend, and under renju a distant one can change
    /// what is forbidden. So before such a win is believed, each move that was not tried
    /// must lose to fours, or is added to the node to be tried in full.
    pub fn add_overlooked_defences(&mut self, position: &mut Position, node: &mut Node, ply: u32) {
        node.has_untried_defences = false;
        let tried = node.listed_moves();
        let mut overlooked = Vec::new();
        let most = self.fours_after_defence(ply);
        for cell in position.empty().iter().filter(|&cell| !tried.contains(cell)) {
            let refute = |position: &mut Position| {
                (0..=most).find_map(|fours| self.vcf.quick_win(position, fours, &mut self.budget))
            };
            match position.is_legal(cell).then(|| position.after(cell, refute)) {
                Some(Some(win)) if win.plies >= node.win.plies => {
                    node.win = Win { first: cell, plies: win.plies + 1 };
                }
                Some(None) => overlooked.push(Edge { kind: EdgeKind::UnlikelyDefence, ..Edge::new(cell) }),
                _ => {}
            }
        }
        let policy = pattern_policy(position);
        overlooked.sort_by_cached_key(|edge| -policy(edge.cell));
        drop(policy);
        if node.win.first == Cell::NONE {
            // A pass stood for the real moves, and the proof's line needs one of those.
            node.win.first = overlooked.first().map_or_else(|| hopeless_reply(position), |first| first.cell);
        }
        node.edges.extend(overlooked);
    }
}
