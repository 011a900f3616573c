//! A game of self-play, and the training labels of its positions.

use crate::engine::board::{Cell, Position};
use crate::engine::eval::SCORE_SCALE;
use crate::rules::{Board, Rule, Rules, Side, Size, Symmetry};

/// How much of a position's target comes from the next position's, and not from its own search: TD(λ).
const TD_LAMBDA: f32 = 0.7;
/// How many of a search's moves are kept.
pub(super) const SCORED_MOVES: usize = 4;

/// A board and a rule that are played.
pub(super) struct GameKind {
    pub size: Size,
    pub rule: Rule,
    /// Its share of the games.
    pub share: usize,
}

/// The boards that the kinds of game are played on.
pub(super) const SIZES: [Size; 3] = [Size::square(15), Size::square(20), Size::square(10)];

/// Files of games store an index into this table, so its order must not change.
pub(super) const GAME_KINDS: [GameKind; 7] = [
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
    /// Exact for the search's own move, and an upper bound for its rivals.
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
    /// An index into [`GAME_KINDS`].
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

/// The kind of the game with this number. The kinds take turns, each for as many games as its share.
pub(super) fn kind_of_game(number: usize) -> usize {
    let turns =
        GAME_KINDS.iter().enumerate().flat_map(|(index, kind)| std::iter::repeat_n(index, kind.share));
    turns.clone().nth(number % turns.count()).unwrap_or(0)
}

/// The index of a kind's size in [`SIZES`].
pub(super) fn size_index(size: Size) -> usize {
    SIZES.iter().position(|&known| known == size).expect("every kind has one of the sizes")
}

pub(super) fn rules(kind: usize) -> Rules {
    let GameKind { size, rule, .. } = GAME_KINDS[kind];
    Rules::new(size, 5).and_then(|rules| rules.with_rule(rule)).expect("the kinds are all sound")
}

/// A position for each kind of game. They are reused, since a new one starts with an empty cache of patterns.
pub(super) struct PositionPool(Vec<Position>);

impl PositionPool {
    pub fn new() -> Self {
        let empty = |rules: Rules| {
            let mut position = Position::new(rules);
            position.set(&Board::new(rules.size()), Side::First, [Cell::NONE; 2]);
            position
        };
        Self((0..GAME_KINDS.len()).map(rules).map(empty).collect())
    }

    /// The position of this kind, with all its moves taken back.
    pub fn empty_board(&mut self, kind: usize) -> &mut Position {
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
        size_index(GAME_KINDS[self.kind].size)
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
        Replay { plies: &self.plies, stops, position: positions.empty_board(self.kind) }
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
