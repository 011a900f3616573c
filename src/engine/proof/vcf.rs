//! Wins by continuous fours (VCF). What this finds is proven under every rule.

use crate::engine::board::{Cell, CellSet, Pattern, Position, Threat};
use crate::engine::time::Budget;

/// A forced win for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Win {
    pub first: Cell,
    /// The moves of both sides, up to and including the winning one.
    pub plies: u32,
}

/// More fours than any board has room for.
pub(crate) const ANY_LENGTH: u32 = 255;

pub(crate) struct Vcf {
    /// Positions with no such win: the hash, with the number of fours tried in its low byte.
    failures: Vec<u64>,
}

impl Vcf {
    pub fn new(slots: usize) -> Self {
        Self { failures: vec![0; slots.next_power_of_two()] }
    }

    /// A win with at most `fours` fours.
    pub fn win(&mut self, position: &mut Position, fours: u32, budget: &mut Budget<'_>) -> Option<Win> {
        self.attack(position, fours, false, budget)
    }

    /// As [`win`](Self::win), but quicker and less thorough: after the first four it follows only
    /// those that build on the last.
    pub fn quick_win(&mut self, position: &mut Position, fours: u32, budget: &mut Budget<'_>) -> Option<Win> {
        self.attack(position, fours, true, budget)
    }

    /// The shortest win that [`quick_win`](Self::quick_win) finds. Its first is often longer than need be.
    pub fn shortest_quick_win(
        &mut self,
        position: &mut Position,
        fours: u32,
        budget: &mut Budget<'_>,
    ) -> Option<Win> {
        let first = self.quick_win(position, fours, budget)?;
        (1..first.plies / 2).find_map(|fours| self.quick_win(position, fours, budget)).or(Some(first))
    }

    pub fn shortest(&mut self, position: &mut Position, fours: u32, budget: &mut Budget<'_>) -> Option<Win> {
        let mut best =
            self.quick_win(position, fours, budget).or_else(|| self.win(position, fours, budget))?;
        // A long win is often unique, and showing that no shorter one exists is not worth much.
        let give_up = position.nodes + 20_000;
        for fours in 1..best.plies / 2 {
            if position.nodes > give_up {
                break;
            }
            if let Some(shorter) = self.win(position, fours, budget) {
                best = shorter;
                break;
            }
        }
        Some(best)
    }

    fn attack(
        &mut self,
        position: &mut Position,
        fours: u32,
        quick: bool,
        budget: &mut Budget<'_>,
    ) -> Option<Win> {
        let moves = *position.forcing(position.to_move());
        self.attack_with(position, moves, fours, quick, budget)
    }

    fn attack_with(
        &mut self,
        position: &mut Position,
        moves: CellSet,
        fours: u32,
        quick: bool,
        budget: &mut Budget<'_>,
    ) -> Option<Win> {
        let side = position.to_move();
        if let Some(first) = position.find(side, Threat::Five) {
            return Some(Win { first, plies: 1 });
        }
        if fours == 0 {
            return None;
        }
        if let Some(block) = position.find(side.opponent(), Threat::Five) {
            let forces = position.forcing(side).contains(block);
            return forces.then(|| self.four(position, block, fours, quick, budget))?;
        }
        if let Some(first) = position.find(side, Threat::Unstoppable) {
            // In caro one stone can cap two fours at once, so there it takes a look.
            if !position.rules().rule().has_blocks() {
                return Some(Win { first, plies: 3 });
            }
        }
        let key = (position.hash() ^ u64::from(quick) << 8) & !0xff;
        let slot = (key >> 8) as usize & (self.failures.len() - 1);
        if self.failures[slot] & !0xff == key && self.failures[slot] & 0xff >= u64::from(fours) {
            return None;
        }
        // The more a four brings with it, the sooner it is tried.
        for wanted in [
            Threat::FourThree..=Threat::Five,
            Threat::FourAndSeed..=Threat::FourAndSeed,
            Threat::Suspect..=Threat::Four,
        ] {
            for cell in moves.iter() {
                if !wanted.contains(&position.threat(cell, side)) || quick && leads_nowhere(position, cell) {
                    continue;
                }
                if budget.is_spent(position.nodes) {
                    return None;
                }
                if let Some(win) = self.four(position, cell, fours, quick, budget) {
                    return Some(win);
                }
            }
        }
        if !budget.is_spent(position.nodes) {
            self.failures[slot] = key | u64::from(fours.min(ANY_LENGTH));
        }
        None
    }

    fn four(
        &mut self,
        position: &mut Position,
        first: Cell,
        fours: u32,
        quick: bool,
        budget: &mut Budget<'_>,
    ) -> Option<Win> {
        if !position.is_legal(first) {
            return None;
        }
        let side = position.to_move();
        let before = *position.forcing(side);
        position.after(first, |position| {
            if position.count(side.opponent(), Threat::Five) > 0 || position.count(side, Threat::Five) == 0 {
                return None;
            }
            let mut longest = 1;
            for block in position.each_block() {
                let next = position.after(block, |position| {
                    let builds_on = |cell: &Cell| !before.contains(*cell) || in_line(*cell, first);
                    let all = position.forcing(side);
                    let moves = if quick { all.iter().filter(builds_on).collect() } else { *all };
                    self.attack_with(position, moves, fours - 1, quick, budget)
                })?;
                longest = longest.max(next.plies);
            }
            Some(Win { first, plies: longest + 2 })
        })
    }

    /// Plays out a win that was found.
    /// `None` if the budget ran out before the line was found again.
    pub fn line(
        &mut self,
        position: &mut Position,
        mut win: Win,
        budget: &mut Budget<'_>,
    ) -> Option<Vec<Cell>> {
        let side = position.to_move();
        let mut line = Vec::new();
        let complete = loop {
            if win.plies == 1 {
                break true;
            }
            position.play(win.first);
            let reply = match position.blocks() {
                [Cell::NONE, _] => hopeless_reply(position),
                [block, _] => block,
            };
            position.play(reply);
            line.extend([win.first, reply]);
            debug_assert_eq!(position.to_move(), side);
            let fours = win.plies / 2 - 1;
            match self.quick_win(position, fours, budget).or_else(|| self.win(position, fours, budget)) {
                Some(next) => win = next,
                None => break false,
            }
        };
        line.iter().for_each(|_| position.undo());
        line.push(win.first);
        complete.then_some(line)
    }
}

/// Whether a four would leave no better four on its other lines. Looking costs far less than
/// playing it. Under renju any four may win, since its block may be forbidden.
fn leads_nowhere(position: &Position, cell: Cell) -> bool {
    let side = position.to_move();
    let improves = |direction: usize| {
        position.neighbours(cell, direction).any(|next| match position.pattern(next, side, direction) {
            Pattern::Dead | Pattern::Foul | Pattern::One => false,
            Pattern::Three | Pattern::WideThree => position.threat(next, side) != Threat::Seed,
            _ => position.forcing(side).contains(next),
        })
    };
    let is_seed = |direction: &usize| {
        (Pattern::OpenTwo..=Pattern::WideThree).contains(&position.pattern(cell, side, *direction))
    };
    position.threat(cell, side) < Threat::FourThree
        && position.count(side.opponent(), Threat::Suspect) == 0
        && position.threat(cell, side) != Threat::Suspect
        && !(0..4).filter(is_seed).any(improves)
}

fn in_line(a: Cell, b: Cell) -> bool {
    let (across, down) = (a.column().abs_diff(b.column()), a.row().abs_diff(b.row()));
    across.max(down) <= 4 && (across == 0 || down == 0 || across == down)
}

/// A natural move for a side that cannot stop five; a pass if it has no legal one.
pub(crate) fn hopeless_reply(position: &mut Position) -> Cell {
    let attacker = position.to_move().opponent();
    let five = position.find(attacker, Threat::Five);
    let mut cells = five.into_iter().chain(position.candidates().iter()).chain(position.empty().iter());
    cells.find(|&cell| position.is_legal(cell)).unwrap_or(Cell::NONE)
}
