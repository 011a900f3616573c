//! Iterative deepening over the moves at the root, each of which keeps its score and its line.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::ops::Range;

use super::move_picker::{Lateness, Ranked};
use super::negamax::Searcher;
use super::node::Node;
use super::params::PLY;
use super::result::{SearchResult, Variation};
use super::score::{DECISIVE, WIN, is_decisive, win_in};
use super::stability::{Prior, Stability};
use super::table::{Bound, TranspositionTable};
use crate::engine::board::{Cell, CellSet, Position, Threat};

const MAX_DEPTH: i32 = 100;
/// A few more iterations find a shorter win, or a defence that was pruned.
const DECISIVE_ITERATIONS: u32 = 6;
const LONGEST_LINE: usize = 20;

struct RootMove {
    ranked: Ranked,
    /// Exact for the moves that lead; for the others, whatever it was when they last did.
    variation: Variation,
    /// What its search in this iteration returned, unless it was pruned.
    bound: Option<i32>,
}

pub(super) struct Root<'a> {
    searcher: Searcher<'a>,
    /// The best so far first.
    moves: Vec<RootMove>,
    /// How many of them get an exact score (multi-PV).
    lines: usize,
}

impl<'a> Root<'a> {
    /// `allowed` are legal, and there is at least one. Under a threat only defences count, if enough
    /// are allowed for the lines: the policy knows nothing of the rest.
    pub fn new(mut searcher: Searcher<'a>, allowed: &[Cell], lines: usize) -> Self {
        let (position, lines) = (&*searcher.position, lines.clamp(1, allowed.len()));
        let mut cells: CellSet = allowed.iter().copied().collect();
        let defences = cells.intersection(&position.worth_trying());
        if position.faces(Threat::Unstoppable)
            && !position.faces(Threat::Five)
            && defences.iter().count() >= lines
        {
            cells = defences;
        }
        let score = searcher.evaluator.evaluate(position);
        let mut moves = Vec::new();
        for &(cell, policy) in searcher.evaluator.policies(position, &cells) {
            moves.push(RootMove {
                ranked: Ranked::new(cell, policy),
                variation: Variation { line: vec![cell], score },
                bound: None,
            });
        }
        moves.sort_unstable_by_key(|root| Reverse(root.ranked));
        Self { searcher, moves, lines }
    }

    /// Deepens until the budget is spent. `report` gets each depth's result, with the nodes so far.
    pub fn deepen(mut self, report: &mut dyn FnMut(&SearchResult, u64)) -> SearchResult {
        let lines = self.lines;
        let mut result = self.result(0);
        let (mut decisive_iterations, mut stability) = (0, Stability::new(self.prior()));
        let last_depth = self
            .searcher
            .budget
            .limits()
            .depth
            .map_or(MAX_DEPTH, |depth| depth.clamp(1, MAX_DEPTH as u32) as i32);
        // Several lines cost so much more at each depth that they get further by taking two plies at a time.
        let is_searched = |&depth: &i32| lines == 1 || depth == 1 || (last_depth - depth) % 2 == 0;
        for depth in (1..=last_depth).filter(is_searched) {
            if self.iterate(depth * PLY).is_none() {
                // Several scores are only comparable at one depth, but a lone move may as well be the latest.
                if lines == 1 {
                    result.line = self.expected_line(self.moves[0].ranked.cell());
                }
                break;
            }
            result = self.result(depth as u32);
            stability.update(result.line[0], result.score);
            report(&result, self.searcher.position.nodes);
            let closest =
                self.moves[..lines].iter().map(|root| root.variation.score.abs()).fold(WIN, i32::min);
            decisive_iterations = if closest >= DECISIVE { decisive_iterations + 1 } else { 0 };
            if decisive_iterations > DECISIVE_ITERATIONS || WIN - closest <= 3 {
                break;
            }
            if result.score >= DECISIVE && self.searcher.budget.ends_at_win() {
                break;
            }
            if self.searcher.budget.is_past_soft_bound(self.searcher.position.nodes, stability.percent()) {
                break;
            }
        }
        result
    }

    fn prior(&mut self) -> Prior {
        let entry = self.searcher.shared.table.probe(self.searcher.position.hash(), 0);
        Prior {
            cell: self.moves[0].ranked.cell(),
            estimate: self.searcher.evaluator.estimate(self.searcher.position),
            foreseen: entry.filter(|entry| entry.bound == Bound::Exact).map(|entry| entry.score),
        }
    }

    fn result(&self, depth: u32) -> SearchResult {
        let Variation { line, score } = self.moves[0].variation.clone();
        let others = self.moves[1..self.lines].iter().map(|root| root.variation.clone()).collect();
        SearchResult {
            line,
            score,
            depth,
            others,
            #[cfg(feature = "train")]
            bounds: self.moves.iter().filter_map(|root| Some((root.ranked.cell(), root.bound?))).collect(),
        }
    }

    /// Each leading move but the last is searched alone, and the last against all the rest. So the
    /// rest are refuted once, and not once for each line.
    fn iterate(&mut self, depth: i32) -> Option<()> {
        let (lines, last) = (self.lines, self.lines - 1);
        self.moves.iter_mut().for_each(|root| root.bound = None);
        for index in 0..last {
            let before = self.moves[index].variation.score;
            self.aspire(index..index + 1, depth)?;
            if index == 0 {
                self.follow_leader(before);
            }
        }
        for _ in 0..lines {
            self.aspire(last..self.moves.len(), depth)?;
            let challenger = self.moves[last].ranked;
            self.moves[..lines].sort_by_key(|root| Reverse(root.variation.score));
            // If it has overtaken a leader, others may too.
            if self.moves[last].ranked == challenger || lines == self.moves.len() {
                break;
            }
        }
        Some(())
    }

    /// Scores swing together from one depth to the next, so the first line's change is expected of the others.
    fn follow_leader(&mut self, before: i32) {
        let now = self.moves[0].variation.score;
        for RootMove { variation, .. } in &mut self.moves[1..self.lines] {
            if [before, now, variation.score].iter().all(|score| score.abs() < DECISIVE) {
                variation.score += now - before;
            }
        }
    }

    /// Brings the best of some moves to their front. The aspiration window is round the last score, and is
    /// widened until the score fits.
    fn aspire(&mut self, among: Range<usize>, depth: i32) -> Option<()> {
        let guess = self.moves[among.start].variation.score;
        let params = self.searcher.shared.params;
        let window = if among.start == 0 {
            params.aspiration_window
        } else {
            // A later line often scores far from even, and then a narrow window costs many repeated searches.
            params.later_line_window + guess.abs() / 4
        };
        let mut margin = if depth < 4 * PLY || is_decisive(guess) { 2 * WIN } else { window };
        let (mut alpha, mut beta) = ((guess - margin).max(-WIN), (guess + margin).min(WIN));
        loop {
            let score = self.search(among.clone(), Node::root(depth, alpha, beta));
            margin *= 2;
            if self.searcher.is_stopped() {
                return None;
            } else if score <= alpha && alpha > -WIN {
                alpha = (score - margin).max(-WIN);
            } else if score >= beta && beta < WIN {
                beta = (score + margin).min(WIN);
            } else {
                let line = self.expected_line(self.moves[among.start].ranked.cell());
                self.moves[among.start].variation = Variation { line, score };
                return Some(());
            }
        }
    }

    /// A move that beats the best so far goes to the front, even if the iteration is cut short.
    fn search(&mut self, among: Range<usize>, mut node: Node) -> i32 {
        let (params, mut best) = (self.searcher.shared.params, -WIN);
        // A move is reduced by its place among all the moves, however many lines there are.
        let (top, first) =
            (self.moves.iter().map(|root| root.ranked.rank()).max().unwrap_or(0), among.start as i32);
        let moves = self.moves[among.clone()].iter().zip(first..);
        let mut waiting: VecDeque<_> =
            moves.map(|(root, tried)| (root.ranked, tried, tried > first)).collect();
        while let Some((ranked, tried, may_wait)) = waiting.pop_front() {
            let (cell, lateness) = (ranked.cell(), Lateness { tried, deficit: top - ranked.rank() });
            if best > -DECISIVE && lateness.is_pruned(params, node.depth + params.root_breadth) {
                continue;
            }
            if may_wait && self.searcher.is_busy(node, cell) {
                waiting.push_back((ranked, tried, false));
                continue;
            }
            let score =
                if self.searcher.position.threat(cell, self.searcher.position.to_move()) == Threat::Five {
                    win_in(1)
                } else {
                    let reduction =
                        (tried > first).then(|| lateness.reduction(params, node.depth) - params.lmr_root);
                    self.searcher.search_move(node, cell, node.depth - PLY, reduction)
                };
            if self.searcher.is_stopped() {
                break;
            }
            best = best.max(score);
            self.moves
                .iter_mut()
                .filter(|root| root.ranked == ranked)
                .for_each(|root| root.bound = Some(score));
            if score > node.alpha {
                node.alpha = score;
                self.moves[among.clone()].sort_by_key(|other| other.ranked != ranked);
                if score >= node.beta {
                    break;
                }
            }
        }
        best
    }

    /// A move, and then the expected answers for as long as they are legal.
    fn expected_line(&mut self, first: Cell) -> Vec<Cell> {
        let position = &mut *self.searcher.position;
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(cell) = next.filter(|&cell| position.empty().contains(cell) && position.is_legal(cell))
        {
            let wins = position.threat(cell, position.to_move()) == Threat::Five;
            position.play(cell);
            line.push(cell);
            if wins || line.len() >= LONGEST_LINE {
                break;
            }
            next = expected_move(position, self.searcher.shared.table);
        }
        for _ in &line {
            position.undo();
        }
        line
    }
}

/// The move that a search made here: a five, the block of a four, or the one that it left in the table.
fn expected_move(position: &mut Position, table: &TranspositionTable) -> Option<Cell> {
    let side = position.to_move();
    if let Some(five) = position.find(side, Threat::Five) {
        return Some(five);
    }
    if let Some(five) = position.find(side.opponent(), Threat::Five) {
        // In caro a four can have two blocks, and not every point that would make five is one.
        let blocks = position.each_block();
        let attackers_score =
            |&block: &Cell| table.probe(position.hash_after(block), 0).map_or(i32::MAX, |entry| entry.score);
        return Some(blocks.min_by_key(attackers_score).unwrap_or(five));
    }
    Some(table.probe(position.hash(), 0)?.cell)
}
