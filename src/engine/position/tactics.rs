//! Questions about a position that take more than a lookup.

use super::{Cell, CellSet, Pattern, Position, Threat, empty_places};
use crate::rules::Side;

impl Position {
    /// The first cell where a side makes this threat, which must be a four or better.
    pub fn find(&self, side: Side, threat: Threat) -> Option<Cell> {
        if self.count(side, threat) == 0 {
            return None;
        }
        self.forcing(side).iter().find(|&cell| self.threat(cell, side) == threat)
    }

    /// The empty cells within reach of a cell along one line.
    pub fn neighbours(&self, cell: Cell, direction: usize) -> impl Iterator<Item = Cell> + use<> {
        let (line, centre) = self.lines.through(cell, direction);
        let steps =
            empty_places(line, centre, self.patterns.reach).map(move |place| place as i32 - centre as i32);
        steps.filter(|&steps| steps != 0).map(move |steps| cell.step(direction, steps))
    }

    /// Whether the side to move may play an empty cell.
    #[inline]
    pub fn is_legal(&mut self, cell: Cell) -> bool {
        self.threat(cell, self.to_move) != Threat::Suspect || !self.is_forbidden(cell)
    }

    /// Confirms a suspect cell, with Black to move.
    fn is_forbidden(&mut self, cell: Cell) -> bool {
        let patterns = [0, 1, 2, 3].map(|direction| self.pattern(cell, Side::First, direction));
        if patterns.contains(&Pattern::Foul)
            || patterns.iter().filter(|&&pattern| pattern >= Pattern::Four).count() >= 2
        {
            return true;
        }
        self.play(cell);
        self.play(Cell::NONE);
        let is_three =
            |direction: &usize| patterns[*direction].is_open_three() && self.opens_four(cell, *direction);
        let threes = (0..4).filter(is_three).take(2).count();
        self.undo();
        self.undo();
        threes == 2
    }

    /// Whether Black may turn the three through the stone at `cell` into a straight four.
    fn opens_four(&mut self, cell: Cell, direction: usize) -> bool {
        // The four must be unbroken, so only the first empty point on each side can make it.
        let before = self
            .neighbours(cell, direction)
            .filter(|&next| next.on_line(direction).1 < cell.on_line(direction).1)
            .last();
        let after = self
            .neighbours(cell, direction)
            .find(|&next| next.on_line(direction).1 > cell.on_line(direction).1);
        [before, after].into_iter().flatten().any(|next| {
            self.pattern(next, Side::First, direction) == Pattern::OpenFour
                && self.is_joined(cell, next, direction)
                && self.threat(next, Side::First) != Threat::Five
                && self.is_legal(next)
        })
    }

    /// Whether all the points between two cells of a line hold black stones.
    fn is_joined(&self, from: Cell, to: Cell, direction: usize) -> bool {
        let ((line, from), (_, to)) = (self.lines.through(from, direction), to.on_line(direction));
        let stone = |place| line >> (2 * (place + super::LEAD)) & 3;
        (from.min(to) + 1..from.max(to)).all(|place| stone(place) == super::stone_bits(Side::First))
    }

    /// Every legal move that stops the opponent from making five next, given that it threatens to.
    /// Unused places hold [`Cell::NONE`].
    pub fn blocks(&mut self) -> [Cell; 2] {
        let attacker = self.to_move.opponent();
        let mut blocks = [Cell::NONE; 2];
        let Some(five) = self.find(attacker, Threat::Five) else { return blocks };
        if self.rules.rule().has_blocks() {
            // In caro a line that is closed at one end can also be stopped at the other.
            let direction = (0..4)
                .find(|&direction| self.pattern(five, attacker, direction) == Pattern::Five)
                .unwrap_or(0);
            let cells = std::iter::once(five).chain(self.neighbours(five, direction));
            let stopping =
                cells.filter(|&cell| self.after(cell, |next| next.count(attacker, Threat::Five) == 0));
            blocks.iter_mut().zip(stopping).for_each(|(block, cell)| *block = cell);
        } else if self.count(attacker, Threat::Five) == 1 && self.is_legal(five) {
            blocks[0] = five;
        }
        blocks
    }

    /// The [`blocks`](Self::blocks), without the unused places.
    pub fn each_block(&mut self) -> impl Iterator<Item = Cell> + use<> {
        self.blocks().into_iter().filter(|&cell| cell != Cell::NONE)
    }

    /// The moves that the search ranks, unless it has a four to answer.
    pub fn worth_trying(&self) -> CellSet {
        match self.find(self.to_move.opponent(), Threat::Unstoppable) {
            Some(danger) => self.defences(danger),
            None => self.candidates(),
        }
    }

    /// The moves worth trying when the opponent threatens an unstoppable four at `danger`.
    pub fn defences(&self, danger: Cell) -> CellSet {
        let attacker = self.to_move.opponent();
        let mut cells = *self.forcing(self.to_move);
        cells.insert(danger);
        for direction in
            (0..4).filter(|&direction| self.pattern(danger, attacker, direction) >= Pattern::Four)
        {
            for cell in self.neighbours(danger, direction) {
                if self.pattern(cell, attacker, direction) >= Pattern::Four || self.rules.rule().has_blocks()
                {
                    cells.insert(cell);
                }
            }
        }
        cells
    }
}
