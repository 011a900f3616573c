//! What is wrong with a move in a puzzle, in terms that do not give the answer away.

use crate::coach::cause::Cause;
use crate::coach::moves::game_after;
use crate::coach::shape::{self, Shape, ShapeKind};
use crate::engine::{Analysis, Engine, Value};
use crate::rules::{Game, Point};

/// How much of a line is kept when it proves nothing.
const UNPROVEN_LINE: usize = 4;

/// A move that is refused.
pub(crate) struct Miss {
    pub point: Point,
    pub reason: Reason,
    /// The opponent's answer, unless the solver should have played there.
    pub reply: Option<Point>,
    /// The move and the play after it. This and the next two fields are for scripts only.
    pub line: Vec<Point>,
    pub better: Option<Point>,
    pub cause: Cause,
}

pub(crate) enum Reason {
    /// The opponent has a proven win, whose first move may make a shape.
    Loses(Option<Shape>),
    /// The move makes a four. The opponent blocks it, and has a proven win.
    LosesAfterFour(Shape),
    /// The game is a proven draw.
    Draws,
    /// The move makes a shape, but the opponent has an answer.
    Answered(Shape),
    /// The move makes no four and no open three.
    NoThreat,
}

impl Miss {
    /// `refutation` is the opponent's analysis of the position after the move.
    pub(super) fn new(
        engine: &mut Engine,
        game: &Game,
        point: Point,
        refutation: &Analysis,
        better: Option<Point>,
        cause: Cause,
    ) -> Self {
        let reply = refutation.line.first().copied();
        let made = shape::made_by(engine, game, point, game.to_move());
        let answer = game_after(game, point)
            .zip(reply)
            .and_then(|(next, reply)| shape::made_by(engine, &next, reply, next.to_move()));
        let answers_with = |kind| answer.as_ref().is_some_and(|answer| answer.kind == kind);
        let is_four = |made: &Shape| matches!(made.kind, ShapeKind::Four | ShapeKind::FourThree);
        let is_counterattack = answer.as_ref().is_some_and(is_four);
        let reason = match (refutation.value, made) {
            (Value::Win, Some(made)) if is_four(&made) && !answers_with(ShapeKind::Five) => {
                Reason::LosesAfterFour(made)
            }
            (Value::Win, _) => Reason::Loses(answer),
            (Value::Draw, _) => Reason::Draws,
            (Value::Loss | Value::Unknown, Some(made)) => Reason::Answered(made),
            (Value::Loss | Value::Unknown, None) => Reason::NoThreat,
        };
        // A four that only gains time is not the defence that the sentence speaks of.
        let is_beside_the_point = matches!(reason, Reason::NoThreat) && is_counterattack;
        let reply = reply.filter(|&reply| Some(reply) != better && !is_beside_the_point);
        let kept = if refutation.value == Value::Win { usize::MAX } else { UNPROVEN_LINE };
        let line = [point].iter().chain(&refutation.line).copied().take(kept).collect();
        Self { point, reason, reply, line, better, cause }
    }
}
