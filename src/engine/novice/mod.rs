//! The lowest levels: a player who looks no further than the next stone, keeps its eyes near the
//! last moves, and may overlook a threat while it builds a line of its own.

mod line;
mod oversight;

pub(super) use oversight::Carelessness;

use super::board::{Cell, Pattern, Position, Threat};
use super::rng::Rng;
use crate::rules::{DIRECTIONS, Game, Point};
use line::Line;
use oversight::Oversight;

/// With no more stones than this on the board, nobody has a threat towards five.
const OPENING_STONES: usize = 3;
/// People place a stone within so many steps of another.
const REACH: u32 = 2;
/// What a point gains for being 0, 1, 2 and more steps from one of the last two moves. The most is
/// about what it gains for an open two, so this settles quiet moves and never outweighs a threat.
const NEARNESS: [u64; 5] = [6000, 6000, 5000, 3000, 1500];
/// The most that a point gains by chance.
const WHIM: u64 = 4000;

/// How much a beginner likes to make a pattern.
fn appeal(pattern: Pattern) -> u64 {
    use Pattern::*;
    match pattern {
        Dead | Foul => 0,
        One => 2,
        OpenOne => 4,
        Two => 8,
        OpenTwo | WideTwo | WidestTwo => 20,
        Three | WideThree => 24,
        Four => 55,
        OpenThree | WideOpenThree => 70,
        OpenFour => 600,
        Five => 10_000,
    }
}

/// The move among `moves` that a beginner likes best. `position` is that of the game.
pub(super) fn glance(
    game: &Game,
    position: &Position,
    moves: Vec<Cell>,
    carelessness: Carelessness,
    rng: &mut Rng,
) -> Option<Cell> {
    let side = position.to_move();
    if let Some(&win) = moves.iter().find(|&&cell| position.threat(cell, side) == Threat::Five) {
        return Some(win);
    }
    let makes_three =
        |&cell: &Cell| (0..4).any(|direction| position.pattern(cell, side, direction) >= Pattern::Three);
    let oversight = Oversight {
        carelessness,
        last_move: game.last_stone(),
        is_absorbed: moves.iter().any(makes_three),
        seed: rng.next_u64(),
    };
    natural_moves(game, moves).into_iter().max_by_key(|&cell| {
        let for_lines = appeal_of_lines(game, position, cell, &oversight) * (100 + rng.next_u64() % 50);
        for_lines + nearness(game, cell.point()) + rng.next_u64() % WHIM
    })
}

/// Leaves out the moves that no person would think of, as long as that leaves any.
fn natural_moves(game: &Game, mut moves: Vec<Cell>) -> Vec<Cell> {
    let stones = Vec::from_iter(game.board().stones());
    // People start by touching an opposing stone. Games with shorter lines have threats from the first move.
    if stones.len() <= OPENING_STONES && game.rules().win() >= 5 {
        prefer(&mut moves, |point| {
            stones.iter().any(|&(stone, side)| side != game.to_move() && stone.distance(point) == 1)
        });
    }
    prefer(&mut moves, |point| has_purpose(game, point));
    prefer(&mut moves, |point| stones.iter().any(|(stone, _)| stone.distance(point) <= REACH));
    moves
}

/// Keeps the moves that pass a test, or all of them if none does.
fn prefer(moves: &mut Vec<Cell>, test: impl Fn(Point) -> bool) {
    if moves.iter().any(|cell| test(cell.point())) {
        moves.retain(|cell| test(cell.point()));
    }
}

/// Whether a stone would add to a line of the player's own, or stand in the way of two opposing stones.
fn has_purpose(game: &Game, point: Point) -> bool {
    let side = game.to_move();
    DIRECTIONS.into_iter().any(|direction| {
        let stones_of = |side| Line::through(game, point, direction, side).stones.len();
        stones_of(side) >= 1 || stones_of(side.opponent()) >= 2
    })
}

/// What a stone would make for the player and, worth a little less, what it is seen to spoil for the opponent.
fn appeal_of_lines(game: &Game, position: &Position, cell: Cell, oversight: &Oversight) -> u64 {
    let side = position.to_move();
    let mut total = 0;
    for (index, direction) in DIRECTIONS.into_iter().enumerate() {
        total += 4 * appeal(position.pattern(cell, side, index));
        let spoilt = position.pattern(cell, side.opponent(), index);
        if !oversight.hides(spoilt, || Line::through(game, cell.point(), direction, side.opponent())) {
            total += 3 * appeal(spoilt);
        }
    }
    total
}

fn nearness(game: &Game, point: Point) -> u64 {
    let last_two = game.history().iter().rev().filter_map(|turn| turn.action.point()).take(2);
    let distance = last_two.map(|stone| stone.distance(point)).min();
    distance.and_then(|steps| NEARNESS.get(steps as usize).copied()).unwrap_or(0)
}
