//! The stones, the moves that led to them, and the tactical questions that a search asks.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::cell::{Cell, CellSet};
use super::lines::{LEAD, Lines, empty_places, stone_bits};
use super::pattern::Pattern;
use super::shape::Threat;
use super::spot::{Change, Spot};
use super::threat_map::ThreatMap;
use crate::engine::rng::mix;
use crate::rules::{Board, Rules, Side};

/// A move, and what its undo restores.
#[derive(Clone)]
struct Ply {
    cell: Cell,
    stones_hash: u64,
    near: CellSet,
    /// Where its changes start in the threat map's log.
    logged: usize,
}

#[derive(Clone)]
pub(crate) struct Position {
    rules: Rules,
    to_move: Side,
    lines: Lines,
    threats: ThreatMap,
    empty: CellSet,
    empty_count: usize,
    near: CellSet,
    stones_hash: u64,
    plies: Vec<Ply>,
    /// The last two moves before the first of `plies`, the latest first.
    earlier: [Cell; 2],
    /// Moves made so far: the measure of a search's work.
    pub nodes: u64,
}

fn zobrist_key(cell: Cell, side: Side) -> u64 {
    mix((2 * cell.index() + side as usize) as u64)
}

impl Position {
    /// A position that is empty of meaning until [`set`](Self::set).
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            to_move: Side::First,
            lines: Lines::NONE,
            threats: ThreatMap::new(rules),
            empty: CellSet::default(),
            empty_count: 0,
            near: CellSet::default(),
            stones_hash: 0,
            plies: Vec::new(),
            earlier: [Cell::NONE; 2],
            nodes: 0,
        }
    }

    /// Takes over a board of the rules' size. `earlier` are its last two moves, the latest first.
    pub fn set(&mut self, board: &Board, to_move: Side, earlier: [Cell; 2]) {
        (self.to_move, self.earlier, self.empty_count) = (to_move, earlier, board.empty_points());
        (self.lines, self.near, self.stones_hash) = (Lines::of(board), CellSet::default(), 0);
        self.plies.clear();
        for (point, side) in board.stones() {
            self.note_stone(Cell::of(point), side);
        }
        self.empty = board.size().points().filter(|&point| board.is_free(point)).map(Cell::of).collect();
        self.threats.set(&self.lines, &self.empty);
    }

    /// Puts a stone of the side to move on an empty cell, or passes with [`Cell::NONE`].
    pub fn play(&mut self, cell: Cell) {
        let side = self.to_move;
        self.plies.push(Ply {
            cell,
            stones_hash: self.stones_hash,
            near: self.near,
            logged: self.threats.log().len(),
        });
        self.to_move = side.opponent();
        if cell == Cell::NONE {
            return;
        }
        self.nodes += 1;
        self.empty_count -= 1;
        self.empty.toggle_if(cell, true);
        self.note_stone(cell, side);
        self.lines.toggle(cell, side);
        self.threats.place(&self.lines, cell);
    }

    pub fn undo(&mut self) {
        let Some(ply) = self.plies.last() else { return };
        let cell = ply.cell;
        (self.stones_hash, self.near) = (ply.stones_hash, ply.near);
        self.to_move = self.to_move.opponent();
        self.plies.truncate(self.plies.len() - 1);
        if cell != Cell::NONE {
            self.empty_count += 1;
            self.empty.toggle_if(cell, true);
            self.lines.toggle(cell, self.to_move);
            self.threats.undo();
        }
    }

    /// What `look` finds after a move, which is then taken back.
    pub fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play(cell);
        let found = look(self);
        self.undo();
        found
    }

    fn note_stone(&mut self, cell: Cell, side: Side) {
        self.stones_hash ^= zobrist_key(cell, side);
        self.near.insert_around(cell);
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn to_move(&self) -> Side {
        self.to_move
    }

    /// The Zobrist hash of the stones and the side to move.
    pub fn hash(&self) -> u64 {
        self.stones_hash ^ [0, u64::MAX][self.to_move as usize]
    }

    /// The hash after a move, or after a pass.
    pub fn hash_after(&self, cell: Cell) -> u64 {
        let stone = if cell == Cell::NONE { 0 } else { zobrist_key(cell, self.to_move) };
        !self.hash() ^ stone
    }

    /// The moves and passes since [`set`](Self::set).
    pub fn ply(&self) -> usize {
        self.plies.len()
    }

    /// The move after this many, and who made it.
    pub fn stone_at(&self, ply: usize) -> (Cell, Side) {
        let same_side = (self.plies.len() - ply).is_multiple_of(2);
        (self.plies[ply].cell, if same_side { self.to_move } else { self.to_move.opponent() })
    }

    /// What the move after this many did to the empty points.
    pub fn changes(&self, ply: usize) -> &[Change] {
        let log = self.threats.log();
        &log[self.plies[ply].logged..self.plies.get(ply + 1).map_or(log.len(), |next| next.logged)]
    }

    /// What is known of an empty point, or was until one of these moves was made on it.
    #[inline]
    pub fn spot(&self, cell: Cell) -> Spot {
        self.threats.spot(cell)
    }

    /// Identifies the stones after this many moves, if there have been so many.
    pub fn stones_hash(&self, ply: usize) -> Option<u64> {
        Some(if ply == self.plies.len() { self.stones_hash } else { self.plies.get(ply)?.stones_hash })
    }

    pub fn lines(&self) -> &Lines {
        &self.lines
    }

    pub fn empty(&self) -> &CellSet {
        &self.empty
    }

    pub fn is_full(&self) -> bool {
        self.empty_count == 0
    }

    /// The empty cells near a stone.
    pub fn candidates(&self) -> CellSet {
        self.near.intersection(&self.empty)
    }

    /// The last two moves, the latest first.
    pub fn recent(&self) -> [Cell; 2] {
        match &self.plies[..] {
            [] => self.earlier,
            [only] => [only.cell, self.earlier[0]],
            [.., before, last] => [last.cell, before.cell],
        }
    }

    /// The number of the shape that a side would make on an empty cell.
    pub fn shape(&self, cell: Cell, side: Side) -> usize {
        self.spot(cell).shape(side).number()
    }

    pub fn pattern(&self, cell: Cell, side: Side, direction: usize) -> Pattern {
        self.spot(cell).pattern(side, direction)
    }

    pub fn threat(&self, cell: Cell, side: Side) -> Threat {
        self.spot(cell).shape(side).threat()
    }

    /// On how many empty cells a side could make a threat.
    #[inline]
    pub fn count(&self, side: Side, threat: Threat) -> u16 {
        self.threats.count(side, threat)
    }

    /// Whether the opponent could make this threat if it were to move.
    #[inline]
    pub fn faces(&self, threat: Threat) -> bool {
        self.count(self.to_move.opponent(), threat) > 0
    }

    /// The empty cells where a side would make a four or a five.
    pub fn forcing(&self, side: Side) -> &CellSet {
        self.threats.forcing(side)
    }

    /// The empty cells where a side would make this threat or a greater one. Under renju, a suspect
    /// point is among them if it makes a four.
    #[inline(always)]
    pub fn threatening<S: Simd>(&self, simd: S, side: Side, least: Threat) -> CellSet {
        let shift = 4 * side as u32;
        let nibble = u8x64::splat(simd, 0xf << shift);
        let least = u8x64::splat(simd, (least as u8) << shift);
        let rows = self.rules.size().height() as usize;
        self.empty.filter_by(
            self.threats.threats(),
            rows,
            #[inline(always)]
            |threats| (u8x64::load_array_ref(simd, threats) & nibble).simd_ge(least).to_bitmask(),
        )
    }

    /// Those of some empty cells where either side would make a threat of any rank.
    pub fn with_any_threat(&self, cells: &CellSet) -> CellSet {
        self.threats.with_any_threat(cells, self.rules.size().height() as usize)
    }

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
            empty_places(line, centre, self.threats.reach()).map(move |place| place as i32 - centre as i32);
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
        let stone = |place| line >> (2 * (place + LEAD)) & 3;
        (from.min(to) + 1..from.max(to)).all(|place| stone(place) == stone_bits(Side::First))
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
