//! The lowest levels: a player who looks no further than the next stone, and sometimes not at
//! the opponent's.

use super::board::{Cell, Pattern, Position, Threat};
use super::rng::Rng;
use crate::rules::Game;

/// With no more stones than this on the board, nobody has a threat towards five.
const OPENING_STONES: usize = 3;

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

/// Narrows the first moves of a game to those that touch an opposing stone, which is how people
/// start. Later moves, and those of games with shorter lines, are left as they are.
pub(super) fn opening_moves(game: &Game, moves: Vec<Cell>) -> Vec<Cell> {
    let board = game.board();
    let stones = board.size().area() - board.empty_points();
    if stones > OPENING_STONES || game.rules().win() < 5 {
        return moves;
    }
    let touches_opponent = |cell: &Cell| {
        board.stones().any(|(point, side)| side != game.to_move() && point.distance(cell.point()) == 1)
    };
    let touching: Vec<Cell> = moves.iter().copied().filter(touches_opponent).collect();
    if touching.is_empty() { moves } else { touching }
}

/// The most appealing of `moves`. An oversight hides the opponent's strongest lines, so the move
/// is still a natural one: it builds the player's own.
pub(super) fn glance(position: &Position, moves: &[Cell], misses: [u64; 2], rng: &mut Rng) -> Option<Cell> {
    let side = position.to_move();
    if let Some(&win) = moves.iter().find(|&&cell| position.threat(cell, side) == Threat::Five) {
        return Some(win);
    }
    let [misses_four, misses_three] = misses.map(|percent| rng.next_u64() % 100 < percent);
    let is_missed = |pattern| match pattern {
        Pattern::Five => misses_four,
        Pattern::OpenFour | Pattern::Four => misses_three,
        _ => false,
    };
    moves.iter().copied().max_by_key(|&cell| {
        let own: u64 = (0..4).map(|direction| appeal(position.pattern(cell, side, direction))).sum();
        let opposing = (0..4).map(|direction| position.pattern(cell, side.opponent(), direction));
        let spoilt: u64 = opposing.filter(|&pattern| !is_missed(pattern)).map(appeal).sum();
        (4 * own + 3 * spoilt) * (100 + rng.next_u64() % 50) + rng.next_u64() % 4000
    })
}
