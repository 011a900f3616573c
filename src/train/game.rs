//! A game of self-play as it is stored, and the training labels of its positions.

use crate::engine::board::{Cell, CellSet, Position};
use crate::engine::eval::SCORE_SCALE;
use crate::rules::{Board, Rule, Rules, Side, Size, Symmetry};

/// How much of a position's target comes from the next position's, and not from its own search: TD(λ).
const TD_LAMBDA: f32 = 0.7;
/// How many of a search's moves are kept.
pub(super) const SCORED_MOVES: usize = 4;

/// A board and a rule that are played.
pub(super) struct GameKind {
    pub size: Size,
    rule: Rule,
    /// Its share of the games.
    pub share: usize,
}

/// The boards that the kinds of game are played on.
pub(super) const SIZES: [Size; 3] = [Size::square(15), Size::square(20), Size::square(10)];

pub(super) const KINDS: [GameKind; 7] = [
    GameKind { size: Size::square(15), rule: Rule::Freestyle, share: 14 },
    GameKind { size: Size::square(20), rule: Rule::Freestyle, share: 2 },
    GameKind { size: Size::square(10), rule: Rule::Freestyle, share: 1 },
    GameKind { size: Size::square(15), rule: Rule::Standard, share: 2 },
    GameKind { size: Size::square(15), rule: Rule::Renju, share: 4 },
    GameKind { size: Size::square(15), rule: Rule::Caro, share: 2 },
    GameKind { size: Size::square(15), rule: Rule::CaroExact, share: 1 },
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ScoredMove {
    pub cell: Cell,
    /// The move's score, or the most that the score can be.
    pub score: i16,
}

/// The losses of a model's two outputs, each a mean over positions.
#[derive(Clone, Copy)]
pub(crate) struct MeanLosses {
    pub value: f64,
    pub policy: f64,
}

impl std::fmt::Display for MeanLosses {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "value loss {:.4}, policy loss {:.4}", self.value, self.policy)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ply {
    pub played: Cell,
    /// The search's move and its nearest rivals. Unused places hold [`Cell::NONE`]: all, if there was no search.
    pub scored: [ScoredMove; SCORED_MOVES],
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SelfPlayGame {
    /// An index into [`KINDS`].
    pub kind: usize,
    pub(super) plies: Vec<Ply>,
    /// What the position after the last ply is worth to its side to move.
    pub last_score: i16,
    /// It was broken off with no winner in sight.
    pub is_drawn: bool,
}

/// What a search, and the rest of the game, made of a position.
#[derive(Clone, Copy)]
pub(super) struct Label {
    pub scored: [ScoredMove; SCORED_MOVES],
    /// The share of the points that the side to move can expect.
    pub target: f32,
    pub is_drawn: bool,
}

/// The limit keeps clear of numbers so small that they are slow to compute with.
pub(super) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit.clamp(-15.0, 15.0)).exp())
}

/// The share of the points that a score promises.
pub(super) fn expected_points(score: i32) -> f32 {
    sigmoid(score as f32 / SCORE_SCALE as f32)
}

/// The loss of a prediction of a chance.
pub(super) fn cross_entropy(predicted: f32, target: f32) -> f32 {
    let predicted = predicted.clamp(1e-7, 1.0 - 1e-7);
    -(target * predicted.ln() + (1.0 - target) * (1.0 - predicted).ln())
}

/// The kind of the game with this number.
pub(super) fn kind(number: usize) -> usize {
    let turns = KINDS.iter().enumerate().flat_map(|(index, kind)| std::iter::repeat_n(index, kind.share));
    turns.clone().nth(number % turns.count()).unwrap_or(0)
}

/// The index of a kind's size in [`SIZES`].
pub(super) fn size_index(size: Size) -> usize {
    SIZES.iter().position(|&known| known == size).expect("every kind has one of the sizes")
}

pub(super) fn rules(kind: usize) -> Rules {
    let GameKind { size, rule, .. } = KINDS[kind];
    Rules::new(size, 5).and_then(|rules| rules.with_rule(rule)).expect("the kinds are all sound")
}

/// A position for each kind of game, since a new one has its patterns still to learn.
pub(super) struct PositionPool(Vec<Position>);

impl PositionPool {
    pub fn new() -> Self {
        let empty = |rules: Rules| {
            let mut position = Position::new(rules);
            position.set(&Board::new(rules.size()), Side::First, [Cell::NONE; 2]);
            position
        };
        Self((0..KINDS.len()).map(rules).map(empty).collect())
    }

    pub fn empty(&mut self, kind: usize) -> &mut Position {
        let position = &mut self.0[kind];
        while position.ply() > 0 {
            position.undo();
        }
        position
    }
}

impl Ply {
    pub fn is_searched(&self) -> bool {
        self.scored[0].cell != Cell::NONE
    }

    pub fn unsearched(played: Cell) -> Self {
        Self { played, scored: [ScoredMove { cell: Cell::NONE, score: 0 }; SCORED_MOVES] }
    }
}

impl Label {
    /// The legal moves that the search would rank, with the scored ones first.
    pub fn moves(&self, position: &mut Position) -> Vec<Cell> {
        let mut moves = Vec::with_capacity(128);
        moves.extend(self.scored.iter().map(|scored| scored.cell).filter(|&cell| cell != Cell::NONE));
        let mut others = position.worth_trying();
        for &cell in &moves {
            others.toggle_if(cell, others.contains(cell));
        }
        moves.extend(others.iter().filter(|&cell| position.is_legal(cell)));
        moves
    }
}

impl SelfPlayGame {
    /// The index of its size in [`SIZES`].
    pub(super) fn size_index(&self) -> usize {
        size_index(KINDS[self.kind].size)
    }

    /// Whether any of its positions was searched.
    pub(super) fn has_labels(&self) -> bool {
        self.plies.iter().any(Ply::is_searched)
    }

    /// The same game on a turned or mirrored board.
    pub(super) fn turned(&self, symmetry: Symmetry) -> Self {
        let turn = |cell: &mut Cell| {
            if *cell != Cell::NONE {
                *cell = Cell::of(symmetry.apply(cell.point()));
            }
        };
        let mut game = self.clone();
        for ply in &mut game.plies {
            turn(&mut ply.played);
            for scored in &mut ply.scored {
                turn(&mut scored.cell);
            }
        }
        game
    }

    /// Goes through the game, and stops at each position that was searched and whose ply is wanted.
    pub(super) fn replay<'a>(
        &'a self,
        positions: &'a mut PositionPool,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Replay<'a> {
        let mut stops = Vec::new();
        // Each target depends on the next position's, so the labels are worked out from the end.
        let mut target = if self.is_drawn { 0.5 } else { expected_points(self.last_score.into()) };
        for (index, &Ply { played, scored }) in self.plies.iter().enumerate().rev() {
            let best = scored[0];
            // What came after a move that the search did not choose says nothing of its position.
            let lambda = match best.cell {
                Cell::NONE => 1.0,
                cell if cell == played => TD_LAMBDA,
                _ => 0.0,
            };
            target = lambda * (1.0 - target) + (1.0 - lambda) * expected_points(best.score.into());
            if best.cell != Cell::NONE && is_wanted(index) {
                stops.push((index, Label { scored, target, is_drawn: self.is_drawn }));
            }
        }
        Replay { plies: &self.plies, stops, position: positions.empty(self.kind) }
    }

    /// In 16-bit numbers: its kind, length, last score and draw; then each ply's move and scored moves.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut numbers =
            vec![self.kind as i16, self.plies.len() as i16, self.last_score, self.is_drawn.into()];
        for ply in &self.plies {
            numbers.push(ply.played.index() as i16);
            for scored in ply.scored {
                numbers.extend([scored.cell.index() as i16, scored.score]);
            }
        }
        numbers.into_iter().flat_map(i16::to_le_bytes).collect()
    }
}

pub(super) struct Replay<'a> {
    plies: &'a [Ply],
    /// The plies to stop at, the last first.
    stops: Vec<(usize, Label)>,
    position: &'a mut Position,
}

impl Replay<'_> {
    pub fn next_labelled(&mut self) -> Option<(&mut Position, Label)> {
        let (index, label) = self.stops.pop()?;
        for ply in &self.plies[self.position.ply()..index] {
            self.position.play(ply.played);
        }
        Some((self.position, label))
    }
}

/// `None` unless the bytes are whole games of moves on empty points.
pub(super) fn from_bytes(bytes: &[u8]) -> Option<Vec<SelfPlayGame>> {
    let (numbers, []) = bytes.as_chunks() else { return None };
    let mut numbers = numbers.iter().copied().map(i16::from_le_bytes);
    let mut games = Vec::new();
    while let Some(kind) = numbers.next() {
        let kind = kind as usize;
        let length = u16::try_from(numbers.next()?).ok()?;
        let last_score = numbers.next()?;
        let is_drawn = numbers.next()? != 0;
        let mut empty: CellSet = KINDS.get(kind)?.size.points().map(Cell::of).collect();
        let mut plies = Vec::new();
        for _ in 0..length {
            let ply = read_ply(&mut numbers, &empty)?;
            empty.toggle_if(ply.played, true);
            plies.push(ply);
        }
        games.push(SelfPlayGame { kind, plies, last_score, is_drawn });
    }
    Some(games)
}

/// `None` if the numbers end first, or name a point that is not empty.
fn read_ply(numbers: &mut impl Iterator<Item = i16>, empty: &CellSet) -> Option<Ply> {
    let mut ply = Ply::unsearched(Cell::from_index(numbers.next()? as usize));
    for scored in &mut ply.scored {
        scored.cell = Cell::from_index(numbers.next()? as usize);
        scored.score = numbers.next()?;
        if scored.cell != Cell::NONE && !empty.contains(scored.cell) {
            return None;
        }
    }
    empty.contains(ply.played).then_some(ply)
}
