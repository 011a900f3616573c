//! A game of self-play as it is stored, and the lessons in it.

use crate::engine::board::{Cell, CellSet, Position};
use crate::engine::eval::SCORE_SCALE;
use crate::rules::{Board, Rule, Rules, Side, Size};

/// How much of a position's target comes from the next position's, and not from its own search: TD(λ).
const FORESIGHT: f32 = 0.7;
/// How many of a search's moves are kept.
pub(super) const RATED: usize = 4;

/// The boards and rules that are played, each with its share of the games.
const KINDS: [(i32, Rule, usize); 7] = [
    (15, Rule::Freestyle, 14),
    (20, Rule::Freestyle, 2),
    (10, Rule::Freestyle, 1),
    (15, Rule::Standard, 2),
    (15, Rule::Renju, 4),
    (15, Rule::Caro, 2),
    (15, Rule::CaroExact, 1),
];

/// A move with its score, or the most that the score can be.
pub(super) type Rated = (Cell, i16);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Step {
    pub played: Cell,
    /// The search's move and its nearest rivals. Unused places hold [`Cell::NONE`]: all, if there was no search.
    pub rated: [Rated; RATED],
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct SelfPlayed {
    /// An index into [`KINDS`].
    pub kind: usize,
    pub steps: Vec<Step>,
    /// What the position after the last step is worth to its side to move.
    pub last_score: i16,
    /// It was broken off with no winner in sight.
    pub is_drawn: bool,
}

/// What a search, and the rest of the game, made of a position.
#[derive(Clone, Copy)]
pub(super) struct Lesson {
    pub rated: [Rated; RATED],
    /// The share of the points that the side to move can expect.
    pub target: f32,
    pub is_drawn: bool,
}

/// The limit keeps clear of numbers so small that they are slow to compute with.
pub(super) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit.clamp(-15.0, 15.0)).exp())
}

/// The share of the points that a score promises.
pub(super) fn expectation(score: i32) -> f32 {
    sigmoid(score as f32 / SCORE_SCALE as f32)
}

/// The loss of a prediction of a chance.
pub(super) fn cross_entropy(predicted: f32, target: f32) -> f32 {
    let predicted = predicted.clamp(1e-7, 1.0 - 1e-7);
    -(target * predicted.ln() + (1.0 - target) * (1.0 - predicted).ln())
}

/// The kind of the game with this number.
pub(super) fn kind(number: usize) -> usize {
    let turns = KINDS.iter().enumerate().flat_map(|(kind, &(.., share))| std::iter::repeat_n(kind, share));
    turns.clone().nth(number % turns.count()).unwrap_or(0)
}

pub(super) fn rules(kind: usize) -> Rules {
    let (side, rule, _) = KINDS[kind];
    Rules::new(Size::square(side), 5)
        .and_then(|rules| rules.with_rule(rule))
        .expect("the kinds are all sound")
}

/// A position for each kind of game, since a new one has its patterns still to learn.
pub(super) struct Boards(Vec<Position>);

impl Boards {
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
        (0..position.ply()).for_each(|_| position.undo());
        position
    }
}

impl Step {
    pub fn unsearched(played: Cell) -> Self {
        Self { played, rated: [(Cell::NONE, 0); RATED] }
    }
}

impl Lesson {
    /// The legal moves that the search would rank, with the rated ones first.
    pub fn moves(&self, position: &mut Position) -> Vec<Cell> {
        let mut moves = Vec::with_capacity(128);
        moves.extend(self.rated.iter().map(|&(cell, _)| cell).filter(|&cell| cell != Cell::NONE));
        let mut others = position.worth_trying();
        moves.iter().for_each(|&cell| others.toggle_if(cell, others.contains(cell)));
        moves.extend(others.iter().filter(|&cell| position.is_legal(cell)));
        moves
    }
}

impl SelfPlayed {
    /// Goes through the game, and stops at each position that was searched and whose ply is wanted.
    pub fn replay<'a>(&'a self, boards: &'a mut Boards, is_wanted: impl Fn(usize) -> bool) -> Replay<'a> {
        let lessons = self.lessons().into_iter().enumerate().rev().filter(|&(ply, _)| is_wanted(ply));
        let stops = lessons.filter_map(|(ply, lesson)| Some((ply, lesson?))).collect();
        Replay { steps: &self.steps, stops, position: boards.empty(self.kind) }
    }

    /// For each step, its lesson if it was searched.
    fn lessons(&self) -> Vec<Option<Lesson>> {
        let mut target = if self.is_drawn { 0.5 } else { expectation(self.last_score.into()) };
        let lesson = |&Step { played, rated }: &Step| {
            let (best, score) = rated[0];
            // What came after a move that the search did not choose says nothing of its position.
            let foresight = match best {
                Cell::NONE => 1.0,
                best if best == played => FORESIGHT,
                _ => 0.0,
            };
            target = foresight * (1.0 - target) + (1.0 - foresight) * expectation(score.into());
            (best != Cell::NONE).then_some(Lesson { rated, target, is_drawn: self.is_drawn })
        };
        let mut lessons: Vec<_> = self.steps.iter().rev().map(lesson).collect();
        lessons.reverse();
        lessons
    }

    /// In 16-bit numbers: its kind, length, last score and draw; then each step's move and rated moves.
    pub fn to_bytes(&self) -> Vec<u8> {
        let header = [self.kind as i16, self.steps.len() as i16, self.last_score, self.is_drawn.into()];
        let steps = self.steps.iter().flat_map(|step| {
            let rated = step.rated.into_iter().flat_map(|(cell, score)| [cell.index() as i16, score]);
            std::iter::once(step.played.index() as i16).chain(rated)
        });
        header.into_iter().chain(steps).flat_map(i16::to_le_bytes).collect()
    }
}

pub(super) struct Replay<'a> {
    steps: &'a [Step],
    /// The plies to stop at, the last first.
    stops: Vec<(usize, Lesson)>,
    position: &'a mut Position,
}

impl Replay<'_> {
    pub fn next_lesson(&mut self) -> Option<(&mut Position, Lesson)> {
        let (ply, lesson) = self.stops.pop()?;
        self.steps[self.position.ply()..ply].iter().for_each(|step| self.position.play(step.played));
        Some((self.position, lesson))
    }
}

/// `None` unless the bytes are whole games of moves on empty points.
pub(super) fn from_bytes(bytes: &[u8]) -> Option<Vec<SelfPlayed>> {
    let (numbers, []) = bytes.as_chunks() else { return None };
    let mut numbers = numbers.iter().copied().map(i16::from_le_bytes);
    let mut games = Vec::new();
    while let Some(kind) = numbers.next() {
        let (kind, length, last_score) = (kind as usize, numbers.next()?, numbers.next()?);
        let is_drawn = numbers.next()? != 0;
        let mut empty: CellSet = Size::square(KINDS.get(kind)?.0).points().map(Cell::of).collect();
        let step = |_| {
            let mut step = Step::unsearched(Cell::from_index(numbers.next()? as usize));
            for rated in &mut step.rated {
                *rated = (Cell::from_index(numbers.next()? as usize), numbers.next()?);
            }
            let is_sound = empty.contains(step.played)
                && step.rated.iter().all(|&(cell, _)| cell == Cell::NONE || empty.contains(cell));
            empty.toggle_if(step.played, true);
            is_sound.then_some(step)
        };
        let steps = (0..u16::try_from(length).ok()?).map(step).collect::<Option<_>>()?;
        games.push(SelfPlayed { kind, steps, last_score, is_drawn });
    }
    Some(games)
}
