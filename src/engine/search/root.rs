//! The moves at the root, each with its score and line, and the deepening that ranks them.

use std::cmp::Reverse;
use std::ops::Range;

use super::moves::Ranked;
use super::tuning::{ASPIRATION_WINDOW, LATER_LINE_WINDOW, MAX_DEPTH, PLY};
use super::{DECISIVE, Finding, Search, Variation, WIN};
use crate::engine::position::{Cell, CellSet, Threat};

/// A few more iterations find a shorter win, or a defence that was pruned.
const DECISIVE_ITERATIONS: u32 = 6;
const LONGEST_LINE: usize = 20;

pub(super) struct RootMove {
    pub ranked: Ranked,
    /// Exact for the moves that lead; for the others, whatever it was when they last did.
    pub variation: Variation,
}

impl Search<'_> {
    /// Deepens until the budget is spent, with exact scores for the best `lines` moves (multi-PV).
    /// `moves` are legal, and there is at least one.
    pub fn run(mut self, moves: &[Cell], lines: usize, report: &mut dyn FnMut(&Finding, u64)) -> Finding {
        let lines = lines.clamp(1, moves.len());
        self.list_root(moves, lines);
        let mut finding = self.finding(lines, 0);
        let mut decisive_iterations = 0;
        let last_depth =
            self.budget.limits().depth.map_or(MAX_DEPTH, |depth| depth.clamp(1, MAX_DEPTH as u32) as i32);
        for depth in 1..=last_depth {
            if self.iterate(lines, depth * PLY).is_none() {
                // Several scores are only comparable at one depth, but a lone move may as well be the latest.
                if lines == 1 {
                    finding.line = self.expected_line(self.root[0].ranked.cell());
                }
                break;
            }
            finding = self.finding(lines, depth as u32);
            report(&finding, self.position.nodes);
            let closest =
                self.root[..lines].iter().map(|root| root.variation.score.abs()).fold(WIN, i32::min);
            decisive_iterations = if closest >= DECISIVE { decisive_iterations + 1 } else { 0 };
            if decisive_iterations > DECISIVE_ITERATIONS || WIN - closest <= 3 {
                break;
            }
        }
        finding
    }

    /// Lists the root's moves, the likeliest first. Under a threat only defences count, if enough
    /// are allowed for the lines: the policy knows nothing of the rest.
    fn list_root(&mut self, allowed: &[Cell], lines: usize) {
        let mut cells: CellSet = allowed.iter().copied().collect();
        let defences = cells.intersection(&self.position.worth_trying());
        if self.faces(Threat::Unstoppable) && !self.faces(Threat::Five) && defences.iter().count() >= lines {
            cells = defences;
        }
        let score = self.evaluator.evaluate(self.position);
        self.evaluator.rank(self.position, &cells, |cell, policy| {
            let variation = Variation { line: vec![cell], score };
            self.root.push(RootMove { ranked: Ranked::new(cell, policy), variation });
        });
        self.root.sort_unstable_by_key(|root| Reverse(root.ranked));
    }

    fn finding(&self, lines: usize, depth: u32) -> Finding {
        let Variation { line, score } = self.root[0].variation.clone();
        let others = self.root[1..lines].iter().map(|root| root.variation.clone()).collect();
        Finding { line, score, depth, others }
    }

    /// Each leading move but the last is searched alone, and the last against all the rest. So the
    /// rest are refuted once, and not once for each line.
    fn iterate(&mut self, lines: usize, depth: i32) -> Option<()> {
        let last = lines - 1;
        for index in 0..last {
            let before = self.root[index].variation.score;
            self.aspire(index..index + 1, depth)?;
            if index == 0 {
                self.follow_leader(lines, before);
            }
        }
        for _ in 0..lines {
            self.aspire(last..self.root.len(), depth)?;
            let challenger = self.root[last].ranked;
            self.root[..lines].sort_by_key(|root| Reverse(root.variation.score));
            // If it has overtaken a leader, others may too.
            if self.root[last].ranked == challenger || lines == self.root.len() {
                break;
            }
        }
        Some(())
    }

    /// Scores swing together from one depth to the next, so the first line's change is expected of the others.
    fn follow_leader(&mut self, lines: usize, before: i32) {
        let now = self.root[0].variation.score;
        for RootMove { variation, .. } in &mut self.root[1..lines] {
            if [before, now, variation.score].iter().all(|score| score.abs() < DECISIVE) {
                variation.score += now - before;
            }
        }
    }

    /// Brings the best of some moves to their front. The window is round the last score, and is
    /// widened until the score fits.
    fn aspire(&mut self, among: Range<usize>, depth: i32) -> Option<()> {
        let guess = self.root[among.start].variation.score;
        let window = if among.start == 0 { ASPIRATION_WINDOW } else { LATER_LINE_WINDOW };
        let mut margin = if depth < 4 * PLY || guess.abs() >= DECISIVE { 2 * WIN } else { window };
        let (mut alpha, mut beta) = ((guess - margin).max(-WIN), (guess + margin).min(WIN));
        loop {
            let score = self.root_node(among.clone(), depth, alpha, beta);
            margin *= 2;
            if self.is_stopped() {
                return None;
            } else if score <= alpha && alpha > -WIN {
                alpha = (score - margin).max(-WIN);
            } else if score >= beta && beta < WIN {
                beta = (score + margin).min(WIN);
            } else {
                let line = self.expected_line(self.root[among.start].ranked.cell());
                self.root[among.start].variation = Variation { line, score };
                return Some(());
            }
        }
    }

    /// A move, and then the table's moves for as long as they are legal.
    fn expected_line(&mut self, first: Cell) -> Vec<Cell> {
        let position = &mut *self.position;
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(cell) = next.filter(|&cell| position.empty().contains(cell) && position.is_legal(cell))
        {
            let side = position.to_move();
            let wins = position.threat(cell, side) == Threat::Five;
            position.play(cell);
            line.push(cell);
            let five = [side.opponent(), side].into_iter().find_map(|side| position.find(side, Threat::Five));
            next = five
                .or_else(|| Some(self.table.probe(position.hash(), 0)?.cell))
                .filter(|_| !wins && line.len() < LONGEST_LINE);
        }
        line.iter().for_each(|_| position.undo());
        line
    }
}
