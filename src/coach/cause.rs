//! Why a move is bad, as a player would say it.

use super::shape::{self, Shape, ShapeKind};
use crate::engine::board::{Cell, Threat};
use crate::engine::{Analysis, Engine, Proof, Value};
use crate::rules::{Game, Outcome, Point};

/// The names are those of five in a row. For other lengths a four is one stone short of a win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    // A win that was not taken, with its first move.
    MissedFive(Point),
    MissedOpenFour(Point),
    MissedFours(Point),
    MissedThreats(Point),

    // A threat that was on the board: where the four wins, and the stones of the three.
    LeftFour(Point),
    LeftOpenThree(Vec<Point>),
    /// Under renju, in a record.
    Forbidden,

    // A proven win for the opponent, with its first move.
    AllowedDoubleFour(Point),
    AllowedFourThree(Point),
    AllowedDoubleThree(Point),
    AllowedFours(Point),
    AllowedThreats(Point),

    // Nothing is proven.
    /// The move made a four, which this answers.
    WastedFour(Point),
    /// The move made an open three, which this answers.
    WastedThree(Point),
    /// The opponent's best answer, which may make an open three.
    AllowedThree(Point),
    AllowedAttack(Point),
    /// The opponent has no stone to answer with.
    Passive,
}

impl Cause {
    /// The points that it names.
    pub fn points(&self) -> &[Point] {
        use Cause::*;
        match self {
            LeftOpenThree(stones) => stones,
            Forbidden | Passive => &[],
            MissedFive(point)
            | MissedOpenFour(point)
            | MissedFours(point)
            | MissedThreats(point)
            | LeftFour(point)
            | AllowedDoubleFour(point)
            | AllowedFourThree(point)
            | AllowedDoubleThree(point)
            | AllowedFours(point)
            | AllowedThreats(point)
            | WastedFour(point)
            | WastedThree(point)
            | AllowedThree(point)
            | AllowedAttack(point) => std::slice::from_ref(point),
        }
    }

    /// Whether it could be seen without looking ahead.
    pub fn is_oversight(&self) -> bool {
        matches!(self, Self::MissedFive(_) | Self::LeftFour(_) | Self::LeftOpenThree(_) | Self::Forbidden)
    }
}

/// The kind of win that the side to move has.
pub(crate) fn missed(engine: &mut Engine, game: &Game, win: &Proof) -> Cause {
    let Some(&first) = win.line.first() else { return Cause::Passive };
    let made = shape::made_by(engine, game, first, game.to_move()).map(|shape| shape.kind);
    match (win.moves, made) {
        (1, _) => Cause::MissedFive(first),
        (2, Some(ShapeKind::OpenFour)) => Cause::MissedOpenFour(first),
        _ if is_by_fours(engine, game, win) => Cause::MissedFours(first),
        _ => Cause::MissedThreats(first),
    }
}

/// What was wrong with the last move of a game, given the analysis for the opponent.
pub(super) fn allowed(engine: &mut Engine, game: &Game, reply: &Analysis) -> Cause {
    let Some(&answer) = reply.line.first() else {
        return if matches!(game.outcome(), Some(Outcome::Forbidden(_))) {
            Cause::Forbidden
        } else {
            Cause::Passive
        };
    };
    if reply.value != Value::Win {
        return allowed_without_proof(engine, game, answer);
    }
    if let Some(Shape { kind, mut stones, .. }) = shape::made_by(engine, game, answer, game.to_move()) {
        stones.retain(|&stone| stone != answer);
        match (kind, reply.moves_to_win) {
            (ShapeKind::Five, _) => return Cause::LeftFour(answer),
            (ShapeKind::OpenFour, ..=2) => return Cause::LeftOpenThree(stones),
            (ShapeKind::DoubleFour, _) => return Cause::AllowedDoubleFour(answer),
            (ShapeKind::FourThree, ..=4) => return Cause::AllowedFourThree(answer),
            (ShapeKind::DoubleThree, _) => return Cause::AllowedDoubleThree(answer),
            _ => {}
        }
    }
    if is_by_fours(engine, game, &reply.proof()) {
        Cause::AllowedFours(answer)
    } else {
        Cause::AllowedThreats(answer)
    }
}

fn allowed_without_proof(engine: &mut Engine, game: &Game, answer: Point) -> Cause {
    use ShapeKind::*;
    let mut before = game.clone();
    let made_by_move =
        before.undo().and_then(|turn| shape::made_by(engine, &before, turn.action.point()?, turn.side));
    match made_by_move.map(|shape| shape.kind) {
        Some(Five | OpenFour | DoubleFour | FourThree | Four) => Cause::WastedFour(answer),
        Some(DoubleThree | OpenThree | BrokenThree) => Cause::WastedThree(answer),
        None => match shape::made_by(engine, game, answer, game.to_move()).map(|shape| shape.kind) {
            Some(DoubleThree | OpenThree | BrokenThree) => Cause::AllowedThree(answer),
            _ => Cause::AllowedAttack(answer),
        },
    }
}

/// Whether every move of the winner threatens to end the game with the next.
fn is_by_fours(engine: &mut Engine, game: &Game, win: &Proof) -> bool {
    let position = engine.position(game);
    let winner = game.to_move();
    if win.line.len().div_ceil(2) != win.moves {
        return false;
    }
    let before_five = &win.line[..win.line.len().saturating_sub(1)];
    for &point in before_five {
        position.play(Cell::of(point));
        if position.to_move() != winner && position.count(winner, Threat::Five) == 0 {
            return false;
        }
    }
    true
}
