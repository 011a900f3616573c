//! Reading a proof back as one line of best play.
//!
//! The length that a proof was found with is only a bound, since a later position may have a quicker
//! win than the one that was used. So the line is built with each defence measured again, and its own
//! length is the one to claim.

use rustc_hash::FxHashMap;

use super::expand::THREAT_FOURS;
use super::{Guide, Prover};
use crate::engine::board::{Cell, Position, Threat};
use crate::engine::eval::pattern_policy;
use crate::engine::proof::vcf::{ANY_LENGTH, Win, hopeless_reply};
use crate::engine::proof::zone::Zone;
use crate::engine::time::Budget;

/// The play from a won position.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    /// A pass is [`Cell::NONE`].
    pub cells: Vec<Cell>,
    /// The most moves of both sides, whatever the defence. The line has fewer only if the budget ran out.
    pub plies: u32,
}

pub(super) struct LineReader<'a, G> {
    pub prover: &'a mut Prover<G>,
    pub budget: Budget<'a>,
    /// By the hash of a position with the attacker to move.
    pub known: FxHashMap<u64, Line>,
}

impl Line {
    fn preceded(mut self, cell: Cell) -> Self {
        self.cells.insert(0, cell);
        self.plies += 1;
        self
    }

    fn unread(plies: u32) -> Self {
        Self { cells: Vec::new(), plies }
    }
}

impl<G: Guide> LineReader<'_, G> {
    /// The attacker is to move, and has this win.
    pub fn attack(&mut self, position: &mut Position, win: Win) -> Line {
        if let Some(line) = self.known.get(&position.hash()).filter(|line| line.plies <= win.plies) {
            return line.clone();
        }
        let line = self.by_fours(position, win.plies).unwrap_or_else(|| {
            position.after(win.first, |position| self.defence(position, win.plies - 1)).preceded(win.first)
        });
        self.known.insert(position.hash(), line.clone());
        line
    }

    /// The defender is to move, and loses within so many plies.
    pub fn defence(&mut self, position: &mut Position, plies: u32) -> Line {
        let Some(mut defences) = self.defences(position, plies) else { return Line::unread(plies) };
        // Only a defence whose bound is above the longest line so far can change the result.
        defences.sort_by_key(|&(_, win)| std::cmp::Reverse(win.plies));
        let mut longest = Line::unread(0);
        for (cell, win) in defences {
            if win.plies < longest.plies {
                break;
            }
            let line = position.after(cell, |position| self.attack(position, win)).preceded(cell);
            if line.plies > longest.plies {
                longest = line;
            }
        }
        // Nothing that is known holds out longer than a pass, and the line needs a stone in its place.
        if longest.cells.first() == Some(&Cell::NONE) {
            longest.cells[0] = stone_for_pass(position, &longest.cells);
        }
        longest
    }

    /// The defences that could hold out longest, the most natural first, each with the win after it.
    /// `None` if one of those wins cannot be found again.
    fn defences(&mut self, position: &mut Position, plies: u32) -> Option<Vec<(Cell, Win)>> {
        let mut cells = self.cells_to_try(position, plies);
        cells.retain(|&cell| cell == Cell::NONE || position.is_legal(cell));
        if cells.is_empty() {
            cells.push(hopeless_reply(position));
        }
        cells
            .into_iter()
            .map(|cell| Some((cell, position.after(cell, |next| self.win(next, plies - 1))?)))
            .collect()
    }

    fn cells_to_try(&mut self, position: &mut Position, plies: u32) -> Vec<Cell> {
        if position.faces(Threat::Five) {
            return position.each_block().collect();
        }
        let fours = THREAT_FOURS.min(plies.saturating_sub(2) / 2);
        let zone = Zone::of_threat(&mut self.prover.vcf, position, fours, &mut self.budget)
            .filter(|zone| zone.is_complete);
        let policy = pattern_policy(position);
        let by_policy = |mut cells: Vec<Cell>| {
            cells.sort_by_cached_key(|&cell| -policy(cell));
            cells
        };
        match zone {
            // A pass stands for the moves outside the zone. It comes last, so that a real defence wins a tie.
            Some(zone) => [by_policy(zone.cells.iter().collect()), vec![Cell::NONE]].concat(),
            None => by_policy(position.empty().iter().collect()),
        }
    }

    /// A win for the attacker, who is to move, within so many plies.
    fn win(&mut self, position: &mut Position, plies: u32) -> Option<Win> {
        let proven = self.prover.solved.win(self.prover.attacker, position.hash());
        proven
            .filter(|win| win.plies <= plies)
            .or_else(|| self.prover.vcf.shortest_quick_win(position, plies / 2, &mut self.budget))
            .or_else(|| self.prover.solve_within(position, plies, self.budget))
    }

    fn by_fours(&mut self, position: &mut Position, plies: u32) -> Option<Line> {
        let vcf = &mut self.prover.vcf;
        let win = vcf.shortest(position, ANY_LENGTH.min(plies / 2), &mut self.budget)?;
        let cells = vcf.line(position, win, &mut self.budget)?;
        // In caro a four may have two blocks, and the line follows only one.
        let plies = if position.rules().rule().has_blocks() { win.plies } else { cells.len() as u32 };
        Some(Line { cells, plies })
    }
}

/// A legal stone that leaves a line of play as it is. [`Cell::NONE`] if there is none.
fn stone_for_pass(position: &mut Position, line: &[Cell]) -> Cell {
    let mut cells = Vec::from_iter(position.empty().iter().filter(|cell| !line.contains(cell)));
    let policy = pattern_policy(position);
    cells.sort_by_cached_key(|&cell| -policy(cell));
    drop(policy);
    let keeps_line = |&stone: &Cell| {
        position.is_legal(stone) && position.after(stone, |next| is_forced_win(next, &line[1..]))
    };
    cells.into_iter().find(keeps_line).unwrap_or(Cell::NONE)
}

/// Whether the side to move makes five with the last move of a line, all of whose moves are legal, and
/// the other side has no five to make before that.
fn is_forced_win(position: &mut Position, line: &[Cell]) -> bool {
    let side = position.to_move();
    match *line {
        [five] => position.threat(five, side) == Threat::Five,
        [attack, reply, ref rest @ ..] => {
            position.is_legal(attack)
                && position.after(attack, |position| {
                    position.count(side.opponent(), Threat::Five) == 0
                        && (reply == Cell::NONE || position.is_legal(reply))
                        && position.after(reply, |position| is_forced_win(position, rest))
                })
        }
        [] => false,
    }
}
