//! Where a game was won and lost.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::time::Duration;

use super::moves::{after, likely_moves};
use crate::engine::weights::{MAX_EVALUATION, SCORE_SCALE};
use crate::engine::{Analysis, Engine, Limits, Proof, Value};
use crate::rules::{Action, Game, Point, Side};

/// The default work for a whole game, and its bounds for one position.
const GAME_NODES: u64 = 6_000_000;
const POSITION_NODES: std::ops::RangeInclusive<u64> = 30_000..=300_000;
/// Keeps a slow machine from taking long over those nodes. The second looks come on top.
const GAME_TIME: Duration = Duration::from_millis(4000);
const POSITION_TIME: std::ops::RangeInclusive<Duration> =
    Duration::from_millis(25)..=Duration::from_millis(150);
/// Enough for the solver on small boards, which it mostly finishes with far less.
const EXACT_NODES: u64 = 2_000_000;
/// Before a move is blamed, its position gets this many times the work; and so many positions may.
const SECOND_LOOK: u32 = 4;
const SECOND_LOOKS: usize = 8;
/// The fall in the chance of winning that makes a move weak, and how many of those are reported.
const WEAK_FALL: f64 = 0.25;
const WEAK_MOVES: usize = 3;
/// How many mistakes get a board. The others get a sentence.
const DIAGRAMS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Kind {
    MissedWin,
    LosingMove,
    Weak,
}

#[derive(Clone, Debug)]
pub(crate) struct Mistake {
    pub kind: Kind,
    /// The game just before the move.
    pub before: Game,
    /// A stone or a pass.
    pub played: Action,
    /// What was proven before the move, for the side that made it.
    pub value: Value,
    /// What is proven after the move, for the opponent.
    pub consequence: Value,
    pub better: Option<Point>,
    /// The win that was missed, from `before`; or the opponent's, from after the move.
    pub forcing: Proof,
    fall: f64,
}

impl Mistake {
    pub fn number(&self) -> usize {
        self.before.moves() + 1
    }
}

pub(crate) struct Review {
    /// Black's chance of winning after each move; none where the review did not get to it.
    pub chances: Vec<Option<f64>>,
    /// In the order of play.
    pub mistakes: Vec<Mistake>,
    /// Every position was solved.
    pub exact: bool,
}

impl Review {
    /// The steps from an even game to a won one.
    pub const GRADES: i32 = 3;

    /// Black's lead after each move, in those steps.
    pub fn leads(&self) -> Vec<Option<i32>> {
        let lead = |chance: f64| ((chance - 0.5) * 2.0 * f64::from(Self::GRADES)).round() as i32;
        self.chances.iter().map(|chance| chance.map(lead)).collect()
    }

    /// The mistakes that get a board, in the order of play.
    pub fn illustrated(&self) -> Vec<&Mistake> {
        let mut chosen: Vec<&Mistake> = self.mistakes.iter().collect();
        // A win that is given away and missed at once would be the same picture twice.
        chosen.dedup_by(|later, earlier| {
            let pair = [earlier.kind, later.kind] == [Kind::LosingMove, Kind::MissedWin];
            pair && later.number() == earlier.number() + 1
        });
        // What is proven matters more than what is weak, and the last mistakes decided the game.
        chosen.sort_by_key(|mistake| (mistake.kind == Kind::Weak, Reverse(mistake.number())));
        chosen.truncate(DIAGRAMS);
        chosen.sort_by_key(|mistake| mistake.number());
        chosen
    }
}

fn chance(analysis: &Analysis) -> f64 {
    1.0 / (1.0 + (-f64::from(analysis.score) / f64::from(SCORE_SCALE)).exp())
}

fn default_limits(game: &Game) -> Limits {
    if Engine::solves(game.rules()) {
        return Limits::nodes(EXACT_NODES);
    }
    let moves = game.moves().max(1) as u32;
    let nodes = (GAME_NODES / u64::from(moves)).clamp(*POSITION_NODES.start(), *POSITION_NODES.end());
    let time = (GAME_TIME / moves).clamp(*POSITION_TIME.start(), *POSITION_TIME.end());
    Limits::nodes(nodes).and(Limits::time(time))
}

/// Goes from the last move to the first, since what is proven later helps with what came before.
/// `progress` is told how many moves are done, and may end the review early.
pub(crate) fn review(
    engine: &mut Engine,
    game: &Game,
    limits: Limits,
    mut progress: impl FnMut(usize) -> ControlFlow<()>,
) -> Review {
    let mut reviewer =
        Reviewer { engine, limits: limits.or(default_limits(game)), second_looks: SECOND_LOOKS };
    let mut review = Review { chances: vec![None; game.moves()], mistakes: Vec::new(), exact: true };
    let mut position = game.clone();
    // A resignation says nothing about the board.
    while position.history().last().is_some_and(|turn| !turn.action.is_move()) {
        position.undo();
    }
    let mut next = reviewer.analyze(&position, 1);
    while let Some(turn) = position.undo() {
        if !turn.action.is_move() {
            continue;
        }
        let (current, mistake) = reviewer.judge(&position, turn.action, &mut next);
        // A search that was cut short is no ground for a verdict.
        if progress(game.moves() - position.moves()).is_break() {
            review.exact = false;
            break;
        }
        review.chances[position.moves()] =
            Some(if turn.side == Side::Second { chance(&next) } else { 1.0 - chance(&next) });
        review.exact &= current.value != Value::Unknown;
        if current.value == Value::Win && mistake.is_none() {
            // The win was kept, so the reply was not what lost the game.
            review.mistakes.retain(|later| later.number() != position.moves() + 2);
        }
        review.mistakes.extend(mistake);
        next = current;
    }
    let mut weak_seen = 0;
    review.mistakes.sort_by(|a, b| b.fall.total_cmp(&a.fall));
    review.mistakes.retain(|mistake| {
        weak_seen += usize::from(mistake.kind == Kind::Weak);
        mistake.kind != Kind::Weak || weak_seen <= WEAK_MOVES
    });
    review.mistakes.sort_by_key(Mistake::number);
    review
}

struct Reviewer<'a> {
    engine: &'a mut Engine,
    limits: Limits,
    second_looks: usize,
}

impl Reviewer<'_> {
    fn analyze(&mut self, game: &Game, effort: u32) -> Analysis {
        self.engine.analyze(game, self.limits.times(effort), &mut |_| {})
    }

    fn second_look(&mut self, game: &Game) -> Option<Analysis> {
        self.second_looks = self.second_looks.checked_sub(1)?;
        Some(self.analyze(game, SECOND_LOOK))
    }

    /// The analysis of the position before a move, and what was wrong with the move. `next` is
    /// that of the position after it.
    fn judge(&mut self, before: &Game, played: Action, next: &mut Analysis) -> (Analysis, Option<Mistake>) {
        let stone = played.point();
        if let Some(stone) = stone.filter(|_| next.value == Value::Loss) {
            // The game's own way to the win may be a long one.
            let own = next.proof().preceded(stone, true);
            let found = self.engine.prove_win(before, self.limits.divided(2));
            let shorter = found.filter(|proof| !proof.line.is_empty() && proof.moves < own.moves);
            return (Analysis::proven(Value::Win, shorter.unwrap_or(own)), None);
        }
        let mut current = self.analyze(before, 1);
        match (current.value, next.value) {
            (Value::Unknown, Value::Win) => current = self.second_look(before).unwrap_or(current),
            (Value::Win, Value::Unknown) if stone.is_some() && current.line.first().copied() == stone => {
                *next = Analysis::proven(Value::Loss, current.proof().advanced());
            }
            (Value::Win, Value::Unknown) => {
                let mut game = before.clone();
                if let Some(deeper) = game.play(played).ok().and_then(|_| self.second_look(&game)) {
                    *next = deeper;
                }
            }
            _ => {}
        }
        let fall = chance(&current) - (1.0 - chance(next));
        let mut better = current.line.first().copied().filter(|&best| Some(best) != stone);
        let (kind, forcing) = match (current.value, next.value) {
            (Value::Loss, _) | (_, Value::Loss) => return (current, None),
            // The search still sees a win, which only the proof has lost track of.
            (Value::Win, Value::Unknown) if next.score <= -MAX_EVALUATION => return (current, None),
            (Value::Win, _) => (Kind::MissedWin, current.proof()),
            (_, Value::Win) => {
                if current.value == Value::Unknown {
                    better = self.safe_move(before, better, stone);
                }
                (Kind::LosingMove, next.proof())
            }
            (Value::Unknown, _) if fall >= WEAK_FALL && better.is_some() => (Kind::Weak, Proof::default()),
            _ => return (current, None),
        };
        let value = current.value;
        (
            current,
            Some(Mistake {
                value,
                kind,
                before: before.clone(),
                played,
                consequence: next.value,
                better,
                forcing,
                fall,
            }),
        )
    }

    /// A move after which no forced win is found for the opponent.
    fn safe_move(&mut self, game: &Game, first: Option<Point>, played: Option<Point>) -> Option<Point> {
        const TRIED: usize = 5;
        let points =
            likely_moves(self.engine, game, first).into_iter().filter(|&point| Some(point) != played);
        let is_safe = |point: &Point| {
            after(game, *point).is_some_and(|next| self.engine.prove_win(&next, self.limits).is_none())
        };
        points.take(TRIED).find(is_safe)
    }
}
