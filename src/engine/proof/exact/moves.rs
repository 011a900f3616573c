//! The attacker's moves near the end of the search, and the order of all moves.

use crate::engine::board::{Cell, CellSet, Pattern, Position, Threat};
use crate::engine::eval::pattern_policy;
use crate::rules::Side;

/// Every move that could start a win in two or three, when there is no four to block.
///
/// A win in two starts with a four. So does a win in three, or else with a stone that threatens a
/// win in two: it makes an open three, or a closed three through a point that is a four already.
pub(super) fn last_attacks(position: &Position, left: u32) -> CellSet {
    let side = position.to_move();
    let mut cells = *position.forcing(side);
    if left < 3 {
        return cells;
    }
    let has_suspects = position.count(Side::First, Threat::Suspect) > 0;
    // Under renju a single four also wins if its block is forbidden.
    let weakest = if has_suspects && side == Side::Second { Threat::Seed } else { Threat::Three };
    for cell in position.empty().iter() {
        let threat = position.threat(cell, side);
        if has_suspects && is_doubtful_four(position, cell) {
            return *position.empty();
        } else if threat >= weakest || threat == Threat::Suspect {
            cells.insert(cell);
        }
    }
    cells.union(&threes_through_fours(position, |_| true))
}

/// The usual starts of a win in three that is not by fours alone. A single open three is not among
/// them, since one stone stops it. So this leaves out some wins that rest on forbidden points.
pub(super) fn forks(position: &Position) -> CellSet {
    let side = position.to_move();
    let mut cells = threes_through_fours(position, |line| (Pattern::Three..Pattern::Four).contains(&line));
    if position.count(side, Threat::DoubleThree) + position.count(side, Threat::Suspect) > 0 {
        let is_fork =
            |&cell: &Cell| matches!(position.threat(cell, side), Threat::DoubleThree | Threat::Suspect);
        cells = cells.union(&position.candidates().iter().filter(is_fork).collect());
    }
    cells
}

/// The moves that would let a point which makes a four make a second one, on another line.
/// `is_wanted` picks the lines, by what a stone on that point would make in them now.
fn threes_through_fours(position: &Position, is_wanted: impl Fn(Pattern) -> bool) -> CellSet {
    let side = position.to_move();
    let mut cells = CellSet::default();
    for four in position.forcing(side).iter() {
        for direction in (0..4).filter(|&direction| is_wanted(position.pattern(four, side, direction))) {
            let is_three = |&cell: &Cell| position.pattern(cell, side, direction) >= Pattern::Three;
            position.neighbours(four, direction).filter(is_three).for_each(|cell| cells.insert(cell));
        }
    }
    cells
}

/// Whether the side to move has a four, or the block of one, on a point that may be forbidden.
/// A stone anywhere could change whether it is.
fn is_doubtful_four(position: &Position, cell: Cell) -> bool {
    let side = position.to_move();
    position.threat(cell, Side::First) == Threat::Suspect
        && (position.forcing(side).contains(cell)
            || (0..4).any(|direction| position.pattern(cell, side, direction) == Pattern::Foul))
}

/// The killer, then fours, threes and the rest, each by policy. Threats come first because they
/// leave the fewest replies. `only_threats` leaves out the moves that cannot threaten a win by fours.
pub(super) fn ordered(position: &Position, cells: &CellSet, killer: Cell, only_threats: bool) -> Vec<Cell> {
    /// More than any two policies differ by.
    const PRIORITY: i64 = 1 << 20;
    let policy = pattern_policy(position);
    // A move is packed below its rank, since plain numbers sort much faster than tuples.
    let mut ranked: Vec<i64> = Vec::with_capacity(256);
    for cell in cells.iter() {
        let priority = match position.threat(cell, position.to_move()) {
            Threat::Nothing if only_threats => continue,
            _ if cell == killer => 3,
            threat if threat >= Threat::Four => 2,
            threat if threat >= Threat::Three => 1,
            _ => 0,
        };
        let rank = priority * PRIORITY + i64::from(policy(cell));
        ranked.push(-rank << u16::BITS | cell.index() as i64);
    }
    ranked.sort_unstable();
    ranked.into_iter().map(|packed| Cell::from_index(usize::from(packed as u16))).collect()
}
