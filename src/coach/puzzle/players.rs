//! The players of the games that puzzles come from. They go by policy and chance, with no search.

use crate::engine::board::{Cell, CellSet, Position, Threat};
use crate::engine::eval::pattern_policy;
use crate::engine::rng::Rng;

/// How many moves a player has in mind, in case the first ones lose.
const CHOICES: usize = 4;
/// The most that chance adds to a move's policy.
const NOISE: usize = 400;
/// What is taken from the policy of a four and of a three. Threats that are kept in hand make for
/// long wins, and for cheap proofs of their length.
const FOUR_PENALTY: usize = 600;
const THREE_PENALTY: usize = 300;

/// The first stone of a game, on or beside the centre.
pub(super) fn first_move(position: &Position, rng: &mut Rng) -> Cell {
    let across = rng.below(3) as i32 - 1;
    let down = rng.below(3) as i32 - 1;
    Cell::of(position.rules().size().centre()).step(0, across).step(1, down)
}

/// A few natural moves that are legal, the favourite first.
pub(super) fn natural_moves(position: &mut Position, rng: &mut Rng) -> Vec<Cell> {
    if position.count(position.to_move().opponent(), Threat::Five) > 0 {
        return position.each_block().collect();
    }
    let choices = position.worth_trying();
    favourites(position, &choices, rng)
}

/// The moves of a beginner, who makes a three whenever there is one to make, and overlooks the opponent's.
pub(super) fn careless_moves(position: &mut Position, rng: &mut Rng) -> Vec<Cell> {
    if let Some(danger) = position.find(position.to_move().opponent(), Threat::Unstoppable) {
        let defences = position.defences(danger);
        let others = position.candidates().iter().filter(|&cell| !defences.contains(cell)).collect();
        return favourites(position, &others, rng);
    }
    let mut moves = counterattacks(position);
    moves.retain(|&cell| position.is_legal(cell));
    rng.shuffle(&mut moves);
    moves.extend(natural_moves(position, rng));
    moves
}

fn favourites(position: &mut Position, choices: &CellSet, rng: &mut Rng) -> Vec<Cell> {
    let side = position.to_move();
    let policy = pattern_policy(position);
    let with_cost = |cell: Cell| {
        let penalty = match position.threat(cell, side) {
            threat if threat >= Threat::Four => FOUR_PENALTY,
            threat if threat >= Threat::Three => THREE_PENALTY,
            _ => 0,
        };
        ((penalty + rng.below(NOISE)) as i32 - policy(cell), cell)
    };
    let mut ranked: Vec<_> = choices.iter().map(with_cost).collect();
    drop(policy);
    if ranked.len() > CHOICES {
        ranked.select_nth_unstable(CHOICES);
        ranked.truncate(CHOICES);
    }
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, cell)| cell).filter(|&cell| position.is_legal(cell)).collect()
}

/// The moves that make one open three or more, the most natural first.
pub(super) fn counterattacks(position: &mut Position) -> Vec<Cell> {
    let side = position.to_move();
    let policy = pattern_policy(position);
    let is_three = |&cell: &Cell| (Threat::Three..Threat::Four).contains(&position.threat(cell, side));
    let mut cells: Vec<Cell> = position.candidates().iter().filter(is_three).collect();
    cells.sort_by_key(|&cell| -policy(cell));
    cells
}
