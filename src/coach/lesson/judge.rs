//! Judging a move in an exercise, and finding a right one.

use super::Goal;
use super::answer::{Answer, Refutation, Success, WhatGoesWrong};
use crate::coach::hint::Hint;
use crate::coach::moves::{game_after, likely_moves};
use crate::coach::puzzle::longest_defence;
use crate::coach::shape::{self, ShapeKind};
use crate::engine::{Analysis, Engine, Limits, Proof, Value};
use crate::rules::{Game, Point, Side};

/// The course's positions are simple, and its tests show that a longer search changes no verdict.
pub(super) const JUDGING_NODES: u64 = 10_000;
/// When a move throws a win away, the opponent's win is shown only if it is as short as this.
const QUICK_LOSS: usize = 3;

/// `None` if the move is illegal.
pub(crate) fn judge(engine: &mut Engine, goal: Goal, game: &Game, point: Point) -> Option<Answer> {
    let after = game_after(game, point)?;
    let tried = TriedMove { before: game, point, after };
    if tried.after.outcome().is_some_and(|outcome| outcome.winner() == Some(game.to_move())) {
        return Some(tried.solves(engine));
    }
    Some(match goal {
        Goal::Win => tried.judge_attack(engine),
        Goal::Defend => tried.judge_defence(engine),
        Goal::Centre if point == game.rules().size().centre() => tried.solves(engine),
        Goal::Centre => tried.fails(WhatGoesWrong::OffCentre, &[]),
        Goal::OpenTwos(wanted) => match shape::open_twos(engine, game, point) {
            made if made >= wanted => tried.solves(engine),
            made => tried.fails(WhatGoesWrong::TooFewTwos(made), &[]),
        },
    })
}

/// The right move to teach: the start of the shortest win, or else the most natural one that ends the exercise.
pub(super) fn best_move(engine: &mut Engine, goal: Goal, game: &Game) -> Option<(Point, Success)> {
    let first = match goal {
        Goal::Win => prove_win(engine, game).and_then(|win| win.line.first().copied()),
        Goal::Defend | Goal::Centre | Goal::OpenTwos(_) => None,
    };
    let mut unfinished = None;
    for point in likely_moves(engine, game, first) {
        let Some(Answer::Right(success)) = judge(engine, goal, game, point) else { continue };
        if success.is_solved || goal == Goal::Win {
            return Some((point, *success));
        }
        unfinished = unfinished.or(Some((point, *success)));
    }
    unfinished
}

/// A move that the exercise accepts, with its reason.
pub(crate) fn hint(engine: &mut Engine, goal: Goal, game: &Game) -> Option<Hint> {
    let (point, success) = best_move(engine, goal, game)?;
    match prove_win(engine, game).filter(|_| goal == Goal::Win) {
        Some(win) => Some(Hint::of_move(engine, game, point, Analysis::proven(Value::Win, win))),
        None => Some(success.reason),
    }
}

/// The moves of both sides, from a position to the end of its exercise.
pub(crate) fn solution(engine: &mut Engine, goal: Goal, game: &Game) -> Vec<Point> {
    let mut line = Vec::new();
    let mut position = game.clone();
    while let Some((point, success)) = best_move(engine, goal, &position) {
        line.push(point);
        line.extend(success.reply);
        if success.is_solved {
            break;
        }
        position = success.game;
    }
    line
}

/// A legal move that the player has tried.
struct TriedMove<'a> {
    before: &'a Game,
    point: Point,
    after: Game,
}

impl TriedMove<'_> {
    fn judge_attack(&self, engine: &mut Engine) -> Answer {
        if shape::winning_point(engine, self.before, self.before.to_move()).is_some() {
            return self.misses_five(engine);
        }
        if let Some(rest) = engine.prove_loss(&self.after, Limits::nodes(JUDGING_NODES)) {
            let defence = longest_defence(engine, &self.after, &rest);
            let is_slower = prove_win(engine, self.before).is_some_and(|best| best.moves <= defence.moves);
            let success = self.success(engine, defence.line.first().copied());
            return Answer::Right(Box::new(Success { is_slower, is_solved: false, ..success }));
        }
        if let Some(win) = prove_win(engine, &self.after).filter(|win| win.moves <= QUICK_LOSS) {
            return self.loses(engine, &win);
        }
        let made = shape::made_by(engine, self.before, self.point, self.before.to_move());
        let best =
            engine.analyze(&self.after, Limits::nodes(JUDGING_NODES), &mut |_| {}).line.first().copied();
        let defence = likely_moves(engine, &self.after, best).into_iter().find(|&defence| {
            game_after(&self.after, defence).is_some_and(|defended| prove_win(engine, &defended).is_none())
        });
        self.fails(WhatGoesWrong::AllowsDefence(made), defence.as_slice())
    }

    fn misses_five(&self, engine: &mut Engine) -> Answer {
        let player = self.before.to_move();
        if let Some(five) = shape::winning_point(engine, &self.after, player.opponent()) {
            return self.loses(engine, &Proof { line: vec![five], moves: 1 });
        }
        let block = shape::winning_point(engine, &self.after, player).filter(|&block| {
            game_after(&self.after, block)
                .is_some_and(|game| shape::winning_point(engine, &game, player).is_none())
        });
        self.fails(WhatGoesWrong::MissedFive, block.as_slice())
    }

    /// A four is blocked at once, and the exercise goes on if the danger is still there.
    fn judge_defence(&self, engine: &mut Engine) -> Answer {
        if let Some(win) = prove_win(engine, &self.after) {
            return self.loses(engine, &win);
        }
        let player = self.before.to_move();
        let five = shape::winning_point(engine, &self.after, player);
        let success = self.success(engine, five);
        let is_solved = five.is_none() || !has_threat(engine, &success.game, player.opponent());
        let reason = Hint::of_defence(engine, self.before, self.point);
        Answer::Right(Box::new(Success { reason, is_solved, ..success }))
    }

    fn solves(&self, engine: &mut Engine) -> Answer {
        Answer::Right(Box::new(self.success(engine, None)))
    }

    fn success(&self, engine: &mut Engine, reply: Option<Point>) -> Success {
        let game =
            reply.and_then(|reply| game_after(&self.after, reply)).unwrap_or_else(|| self.after.clone());
        let reason = Hint::of_move(engine, self.before, self.point, Analysis::default());
        let made = shape::made_by(engine, self.before, self.point, self.before.to_move());
        Success { reason, made, is_slower: false, reply, game, is_solved: true }
    }

    /// Shows the opponent's win up to its first fork or its five, from which a beginner can see the rest.
    fn loses(&self, engine: &mut Engine, win: &Proof) -> Answer {
        let winner = self.after.to_move();
        let mut position = self.after.clone();
        for (index, &point) in win.line.iter().enumerate() {
            if position.to_move() == winner
                && let Some(made) = shape::made_by(engine, &position, point, winner)
                && (made.kind.is_fork() || made.kind == ShapeKind::Five)
            {
                return self.fails(WhatGoesWrong::Loses(Some(made)), &win.line[..=index]);
            }
            let Some(next) = game_after(&position, point) else { break };
            position = next;
        }
        self.fails(WhatGoesWrong::Loses(None), &win.line)
    }

    fn fails(&self, what_goes_wrong: WhatGoesWrong, play_after: &[Point]) -> Answer {
        Answer::Wrong(Refutation { what_goes_wrong, line: [&[self.point], play_after].concat() })
    }
}

fn prove_win(engine: &mut Engine, game: &Game) -> Option<Proof> {
    if game.outcome().is_some() {
        return None;
    }
    engine.prove_win(game, Limits::nodes(JUDGING_NODES))
}

/// Whether a side would have a forced win, if it were its move.
pub(super) fn has_threat(engine: &mut Engine, game: &Game, side: Side) -> bool {
    game.with_turn(side).is_some_and(|position| prove_win(engine, &position).is_some())
}
