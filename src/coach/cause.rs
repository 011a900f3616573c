//! Why a move is bad, as a player would say it.

use super::moves::game_after;
use super::threats::{Kind, threats};
use crate::engine::board::{Cell, Threat};
use crate::engine::{Analysis, Engine, Limits, Proof, Value};
use crate::rules::{Action, Game, Outcome, Point};

/// Enough to find a win in two, which the threats on the board give with no search.
const QUICK_NODES: u64 = 200;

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
    match win.line.first() {
        Some(&first) if win.moves == 1 => Cause::MissedFive(first),
        Some(&first) if win.moves == 2 && open_three_through(engine, game, first).is_some() => {
            Cause::MissedOpenFour(first)
        }
        Some(&first) if is_by_fours(engine, game, win) => Cause::MissedFours(first),
        Some(&first) => Cause::MissedThreats(first),
        None => Cause::Passive,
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
    let threat = engine.position(game).threat(Cell::of(answer), game.to_move());
    if reply.value != Value::Win {
        let played = game.history().last().and_then(|turn| turn.action.point());
        let made_by_move = threats(engine, game)
            .into_iter()
            .find(|made| played.is_some_and(|point| made.stones.contains(&point)));
        return match made_by_move.map(|made| made.kind) {
            Some(Kind::Four) => Cause::WastedFour(answer),
            Some(Kind::OpenThree) => Cause::WastedThree(answer),
            None if (Threat::Three..=Threat::DoubleThree).contains(&threat) => Cause::AllowedThree(answer),
            None => Cause::AllowedAttack(answer),
        };
    }
    match (threat, open_three_through(engine, game, answer), reply.moves_to_win) {
        (Threat::Five, ..) => Cause::LeftFour(answer),
        (_, Some(stones), ..=2) => Cause::LeftOpenThree(stones),
        // With no open three to make it from, it is two fours, perhaps on one line.
        (Threat::Unstoppable, None, _) => Cause::AllowedDoubleFour(answer),
        (Threat::FourThree, _, ..=4) => Cause::AllowedFourThree(answer),
        (Threat::DoubleThree, ..) => Cause::AllowedDoubleThree(answer),
        _ if is_by_fours(engine, game, &reply.proof()) => Cause::AllowedFours(answer),
        _ => Cause::AllowedThreats(answer),
    }
}

/// The stones of the open three that the side to move would make an open four with a point.
fn open_three_through(engine: &mut Engine, game: &Game, point: Point) -> Option<Vec<Point>> {
    let three = threats(engine, game).into_iter().find(|threat| {
        threat.side == game.to_move() && threat.kind == Kind::OpenThree && threat.points.contains(&point)
    })?;
    Some(three.stones)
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

/// Why an action loses at once to a four or an open three, if it does and some stone would not.
pub(crate) fn oversight(engine: &mut Engine, game: &Game, action: Action) -> Option<Cause> {
    let mut next = game.clone();
    next.play(action).ok()?;
    let win = engine.prove_win_within(&next, 2, Limits::nodes(QUICK_NODES))?;
    // A four that only puts the loss off is no way out.
    let avoids_loss = |point: Point| {
        let Some(other) = game_after(game, point) else { return false };
        let position = engine.position(&other);
        let allows = |threat| position.count(other.to_move(), threat) > 0;
        let still_loses = allows(Threat::Five) || (win.moves != 1 && allows(Threat::Unstoppable));
        other.outcome().is_some() || !still_loses
    };
    let is_avoidable = game.legal_points().any(avoids_loss)
        || engine.prove_win(game, Limits::nodes(10 * QUICK_NODES)).is_some();
    if !is_avoidable || next.outcome().is_some() {
        return None;
    }
    Some(allowed(engine, &next, &Analysis::proven(Value::Win, win)))
}
