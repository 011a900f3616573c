//! A game of self-play as it is stored, and the lessons in it.

use crate::engine::board::{Cell, Position};
use crate::engine::eval::SCORE_SCALE;
use crate::rules::{Board, Rule, Rules, Side, Size};

/// How much of a position's target comes from the next position's, and not from its own search.
const FORESIGHT: f32 = 0.8;

/// The boards and rules that are played, each with its share of the games.
const KINDS: [(i32, Rule, usize); 5] = [
    (15, Rule::Freestyle, 11),
    (20, Rule::Freestyle, 2),
    (10, Rule::Freestyle, 1),
    (15, Rule::Standard, 2),
    (15, Rule::Renju, 4),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Step {
    pub played: Cell,
    /// The search's move, or [`Cell::NONE`] where there was no search.
    pub best: Cell,
    pub score: i16,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct SelfPlayed {
    /// An index into [`KINDS`].
    pub kind: usize,
    pub steps: Vec<Step>,
    /// What the position after the last step is worth to its side to move.
    pub last_score: i16,
}

/// What a search made of a position.
#[derive(Clone, Copy)]
pub(super) struct Lesson {
    pub best: Cell,
    /// The chance that the side to move wins.
    pub target: f32,
}

pub(super) fn winning_chance(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead).exp())
}

/// The loss of a prediction of a chance.
pub(super) fn cross_entropy(predicted: f32, target: f32) -> f32 {
    let predicted = predicted.clamp(1e-6, 1.0 - 1e-6);
    -(target * predicted.ln() + (1.0 - target) * (1.0 - predicted).ln())
}

/// The kind of the game with this number.
pub(super) fn kind(number: usize) -> usize {
    let turns = KINDS.iter().enumerate().flat_map(|(kind, &(.., share))| std::iter::repeat_n(kind, share));
    turns.clone().nth(number % turns.count()).unwrap_or(0)
}

/// A position for each kind of game, since a new one has its patterns still to learn.
pub(super) struct Boards(Vec<Position>);

impl Boards {
    pub fn new() -> Self {
        let rules =
            |(side, rule, _)| Rules::new(Size::square(side), 5).and_then(|rules| rules.with_rule(rule));
        Self(KINDS.into_iter().flat_map(rules).map(Position::new).collect())
    }

    pub fn empty(&mut self, kind: usize) -> &mut Position {
        let position = &mut self.0[kind];
        position.set(&Board::new(position.rules().size()), Side::First, [Cell::NONE; 2]);
        position
    }
}

impl SelfPlayed {
    pub fn rule(&self) -> Rule {
        KINDS[self.kind].1
    }

    /// Shows `learn` each position that was searched.
    pub fn teach(&self, boards: &mut Boards, mut learn: impl FnMut(&mut Position, Lesson)) {
        let chance = |score: i16| winning_chance(f32::from(score) / SCORE_SCALE as f32);
        let mut target = chance(self.last_score);
        let mut targets = Vec::new();
        for step in self.steps.iter().rev() {
            // What came after a move that the search did not choose says nothing of its position.
            let foresight = match step.best {
                Cell::NONE => 1.0,
                best if best == step.played => FORESIGHT,
                _ => 0.0,
            };
            target = foresight * (1.0 - target) + (1.0 - foresight) * chance(step.score);
            targets.push(target);
        }
        let position = boards.empty(self.kind);
        for (step, target) in self.steps.iter().zip(targets.into_iter().rev()) {
            if step.best != Cell::NONE {
                learn(position, Lesson { best: step.best, target });
            }
            position.play(step.played);
        }
    }
}

/// Triples of 16-bit numbers: a game's kind, length and last score, and then its steps.
pub(super) fn to_bytes(games: &[SelfPlayed]) -> Vec<u8> {
    let triples = games.iter().flat_map(|game| {
        let step = |step: &Step| [step.played.index() as i16, step.best.index() as i16, step.score];
        std::iter::once([game.kind as i16, game.steps.len() as i16, game.last_score])
            .chain(game.steps.iter().map(step))
    });
    triples.flatten().flat_map(i16::to_le_bytes).collect()
}

/// `None` unless the bytes are whole games of moves on empty points.
pub(super) fn from_bytes(bytes: &[u8]) -> Option<Vec<SelfPlayed>> {
    let (triples, []) = bytes.as_chunks::<6>() else { return None };
    let mut triples =
        triples.iter().map(|bytes| [0, 2, 4].map(|at| i16::from_le_bytes([bytes[at], bytes[at + 1]])));
    let mut games = Vec::new();
    while let Some([kind, length, last_score]) = triples.next() {
        let mut empty: crate::engine::board::CellSet =
            Size::square(KINDS.get(kind as usize)?.0).points().map(Cell::of).collect();
        let step = |_| {
            let [played, best, score] = triples.next()?;
            let [played, best] = [played, best].map(|index| Cell::from_index(index as usize));
            let is_sound = empty.contains(played) && (best == Cell::NONE || empty.contains(best));
            empty.toggle_if(played, true);
            is_sound.then_some(Step { played, best, score })
        };
        games.push(SelfPlayed {
            kind: kind as usize,
            steps: (0..u16::try_from(length).ok()?).map(step).collect::<Option<_>>()?,
            last_score,
        });
    }
    Some(games)
}

impl Position {
    /// The legal moves that the search would rank here, with `best` first.
    pub(super) fn moves_from(&mut self, best: Cell) -> Vec<Cell> {
        let others = self.worth_trying().iter().filter(|&cell| cell != best && self.is_legal(cell));
        std::iter::once(best).chain(others).collect()
    }
}
