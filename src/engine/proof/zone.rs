//! The relevance zone of a threat to win by fours: the points where a stone could spoil it.

use super::vcf::{Vcf, Win};
use crate::engine::board::{Cell, CellSet, Pattern, Position, Threat};
use crate::engine::time::Budget;
use crate::rules::Side;

pub(crate) struct Zone {
    /// What the opponent of the side to move would win with after a pass.
    pub threat: Win,
    pub cells: CellSet,
    /// Whether a stone elsewhere is sure to leave that win, no longer than it is. That is in doubt
    /// where the win rests on what renju forbids, which a distant stone can change.
    pub is_complete: bool,
}

impl Zone {
    /// `None` if no threat with at most `most` fours is found.
    pub fn of_threat(
        vcf: &mut Vcf,
        position: &mut Position,
        most: u32,
        budget: &mut Budget<'_>,
    ) -> Option<Self> {
        position.after(Cell::NONE, |position| {
            // A shorter win has a smaller zone.
            let threat = vcf.shortest_quick_win(position, most, budget)?;
            let mut zone = Self { threat, cells: CellSet::default(), is_complete: true };
            zone.mark(vcf, position, threat, budget)?;
            Some(Self { cells: zone.cells.intersection(position.empty()), ..zone })
        })
    }

    /// Adds the points that a win uses, and those that would at some turn give the loser a four.
    /// `None` if the budget ran out before the win was found again.
    fn mark(
        &mut self,
        vcf: &mut Vcf,
        position: &mut Position,
        win: Win,
        budget: &mut Budget<'_>,
    ) -> Option<()> {
        let winner = position.to_move();
        self.cells = self.cells.union(position.forcing(winner.opponent()));
        self.cells.insert(win.first);
        self.is_complete &= position.threat(win.first, winner) != Threat::Suspect;
        if win.plies == 1 {
            self.mark_fives(position, winner);
            return Some(());
        }
        position.after(win.first, |position| {
            self.mark_fives(position, winner);
            let blocks = position.blocks();
            let is_block_forbidden = blocks[0] == Cell::NONE && position.count(winner, Threat::Five) == 1;
            self.is_complete &= !is_block_forbidden;
            blocks.into_iter().filter(|&block| block != Cell::NONE).try_for_each(|block| {
                position.after(block, |position| {
                    let most = win.plies / 2 - 1;
                    let rest = vcf.quick_win(position, most, budget);
                    let rest = rest.or_else(|| vcf.win(position, most, budget))?;
                    self.mark(vcf, position, rest, budget)
                })
            })
        })
    }

    /// Adds the points where `winner` would make five, and in caro those that could cap such a five.
    fn mark_fives(&mut self, position: &Position, winner: Side) {
        let is_five = |&cell: &Cell| position.threat(cell, winner) == Threat::Five;
        for five in position.forcing(winner).iter().filter(is_five) {
            self.cells.insert(five);
            if !position.rules().rule().has_blocks() {
                continue;
            }
            for direction in (0..4).filter(|&line| position.pattern(five, winner, line) == Pattern::Five) {
                let is_before = |cell: &Cell| cell.on_line(direction).1 < five.on_line(direction).1;
                let before = position.neighbours(five, direction).filter(is_before).last();
                let after = position.neighbours(five, direction).find(|cell| !is_before(cell));
                before.into_iter().chain(after).for_each(|cap| self.cells.insert(cap));
            }
        }
    }
}
