//! What a beginner can see of a mistake on the board.

use super::mistake::PlayedMove;
use crate::coach::cause::Cause;
use crate::coach::moves::game_after;
use crate::coach::shape::{self, Shape};
use crate::engine::{Analysis, Engine};
use crate::rules::{Game, Point};

/// A move is far from the play if it is this many steps from every stone of the opponent, or one
/// step fewer from every stone of either side.
const FAR: u32 = 4;

#[derive(Clone, Debug)]
pub(crate) struct Explanation {
    /// The cause that a beginner is told.
    pub cause: Cause,
    pub fault: Option<Fault>,
    /// The shape that the cause speaks of: the one that was missed, allowed, or made in vain.
    pub shape: Option<Shape>,
    /// The strongest threat that the move left the opponent.
    pub left: Option<Shape>,
    /// The opponent had a four or an open three, and the better move blocks it.
    pub better_blocks: bool,
}

/// What was wrong with the point that was chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    FarAway,
    /// It blocked this three at one end, and the better move is at the other.
    WrongEnd(Shape),
    /// It blocked this three, and the better move blocks it in its gap or in some other way.
    WrongBlock(Shape),
}

impl Explanation {
    pub(super) fn new(
        engine: &mut Engine,
        made: &PlayedMove<'_>,
        cause: Cause,
        reply: &Analysis,
        better: Option<Point>,
    ) -> Self {
        use Cause::*;
        let side = made.before.to_move();
        let played = made.played.point();
        let fault = match (played, better) {
            (Some(played), _) if is_far_away(engine, made.before, played) => Some(Fault::FarAway),
            (Some(played), Some(better)) => wrong_block(engine, made.before, played, better),
            _ => None,
        };
        let shape = match cause {
            MissedFive(point) | MissedOpenFour(point) | MissedFours(point) | MissedThreats(point) => {
                shape::made_by(engine, made.before, point, side)
            }
            WastedFour(_) | WastedThree(_) if fault.is_none() => {
                played.and_then(|point| shape::made_by(engine, made.before, point, side))
            }
            _ => reply
                .line
                .first()
                .and_then(|&answer| shape::made_by(engine, &made.after, answer, side.opponent())),
        };
        let left = shape::strongest_on_board(engine, &made.after, side.opponent());
        let is_threatened = shape::strongest_on_board(engine, made.before, side.opponent()).is_some();
        let better_blocks =
            is_threatened && better.is_some_and(|point| stops_threats(engine, made.before, point));
        Self { cause, fault, shape, left, better_blocks }
    }

    /// Whether it is about the player's own win, and not the opponent's answer.
    pub fn is_missed_win(&self) -> bool {
        use Cause::*;
        matches!(self.cause, MissedFive(_) | MissedOpenFour(_) | MissedFours(_) | MissedThreats(_))
    }

    /// The stones to mark on the board.
    pub fn stones(&self) -> Vec<Point> {
        match (&self.fault, &self.shape) {
            (Some(Fault::WrongEnd(shape) | Fault::WrongBlock(shape)), _) | (_, Some(shape)) => {
                shape.stones.clone()
            }
            _ => Vec::new(),
        }
    }
}

/// Whether a move keeps away from the play, and threatens nothing.
pub(super) fn is_far_away(engine: &mut Engine, game: &Game, point: Point) -> bool {
    let side = game.to_move();
    let nearest = |owner| {
        let stones = game.board().stones().filter(|&(_, other)| other == owner);
        stones.map(|(stone, _)| stone.distance(point)).min()
    };
    let Some(to_opponent) = nearest(side.opponent()) else { return false };
    let to_any = to_opponent.min(nearest(side).unwrap_or(to_opponent));
    (to_opponent >= FAR || to_any >= FAR - 1) && shape::made_by(engine, game, point, side).is_none()
}

/// The opponent's open three, if that is the strongest threat that the side to move faces.
pub(super) fn three_to_block(engine: &mut Engine, game: &Game) -> Option<Shape> {
    shape::strongest_on_board(engine, game, game.to_move().opponent()).filter(|shape| shape.kind.is_three())
}

/// Whether the opponent has no threat left after a move.
pub(super) fn stops_threats(engine: &mut Engine, game: &Game, point: Point) -> bool {
    game_after(game, point)
        .is_some_and(|after| shape::strongest_on_board(engine, &after, after.to_move()).is_none())
}

fn wrong_block(engine: &mut Engine, game: &Game, played: Point, better: Point) -> Option<Fault> {
    let three = three_to_block(engine, game)?;
    if !stops_threats(engine, game, played) || !stops_threats(engine, game, better) {
        return None;
    }
    // Only points at opposite ends are further apart than either is from any of the stones.
    let apart = played.distance(better);
    let lies_between = |stone: &Point| stone.distance(played) < apart && stone.distance(better) < apart;
    Some(if three.stones.iter().all(lies_between) {
        Fault::WrongEnd(three)
    } else {
        Fault::WrongBlock(three)
    })
}
