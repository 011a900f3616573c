//! Long wins whose length can be proven are rare in play, so they are grown from short ones.

use super::length::budget;
use crate::engine::board::{Cell, Position};
use crate::engine::eval::pattern_policy;
use crate::engine::proof::vcf::{ANY_LENGTH, Vcf};
use crate::engine::rng::Rng;
use crate::rules::{DIRECTIONS, Game, Point, Side};

/// What one search of fours may take.
const FOURS_NODES: u64 = 400;

/// The moves of the side to move's shortest win by fours, if a short look finds it.
pub(super) fn win_by_fours(vcf: &mut Vcf, position: &mut Position) -> Option<u32> {
    let mut budget = budget(position, FOURS_NODES);
    let mut win = vcf.quick_win(position, ANY_LENGTH, &mut budget)?;
    while win.plies > 3
        && let Some(shorter) = vcf.win(position, win.plies / 2 - 1, &mut budget)
    {
        win = shorter;
    }
    Some(win.plies.div_ceil(2))
}

/// Whether the side that waits would win by fours if it were to move, though it has no four yet.
pub(super) fn is_threatened(vcf: &mut Vcf, position: &mut Position) -> bool {
    let mut budget = budget(position, FOURS_NODES);
    let threat = position.after(Cell::NONE, |position| vcf.quick_win(position, 4, &mut budget));
    threat.is_some_and(|win| win.plies > 1)
}

/// A position whose shortest win by fours takes more than `moves`, and that length.
/// One of the winner's stones is taken away, and others are added so that it comes back as a four.
/// The winner is still threatened, and the balance of stones stays the same.
pub(super) fn lengthen(
    vcf: &mut Vcf,
    position: &mut Position,
    game: &Game,
    moves: u32,
    rng: &mut Rng,
) -> Option<(Game, u32)> {
    let winner = game.to_move();
    let mut own: Vec<Point> =
        game.setup().iter().filter(|stone| stone.1 == winner).map(|stone| stone.0).collect();
    rng.shuffle(&mut own);
    own.into_iter().find_map(|removed| {
        let mut stones: Vec<_> = game.setup().iter().copied().filter(|stone| stone.0 != removed).collect();
        let rest = Game::with_setup(game.rules(), &stones, winner).ok()?;
        position.set(rest.board(), winner, [Cell::NONE; 2]);
        if rest.outcome().is_some()
            || vcf.quick_win(position, moves - 1, &mut budget(position, FOURS_NODES)).is_some()
        {
            return None;
        }
        let mut choices = supports(&rest, removed);
        rng.shuffle(&mut choices);
        let longer = choices.into_iter().find_map(|added| {
            let longer = add(position, &added).then(|| longer_win(vcf, position, moves)).flatten();
            while longer.is_none() && position.ply() > 0 {
                position.undo();
            }
            longer
        })?;
        stones.extend(stones_played(position));
        Some((Game::with_setup(game.rules(), &stones, winner).ok()?, longer))
    })
}

/// The stones that have been played since the position was set.
pub(super) fn stones_played(position: &Position) -> impl Iterator<Item = (Point, Side)> {
    let moves = (0..position.ply()).map(|ply| position.stone_at(ply));
    moves.filter(|&(cell, _)| cell != Cell::NONE).map(|(cell, side)| (cell.point(), side))
}

/// The ways to add up to three stones of the side to move, so that `point` would make a four.
fn supports(game: &Game, point: Point) -> Vec<Vec<Cell>> {
    let (board, mut choices) = (game.board(), Vec::new());
    for (direction, start) in
        DIRECTIONS.into_iter().flat_map(|direction| (-4..=0).map(move |start| (direction, start)))
    {
        let window = (start..start + 5).filter(|&steps| steps != 0).map(|steps| point.step(direction, steps));
        let missing: Vec<Point> = window.filter(|&point| board.get(point) != Some(game.to_move())).collect();
        if missing.len() >= 2 && missing.iter().all(|&point| board.is_free(point)) {
            let all_but = |block: &Point| {
                missing.iter().filter(|&point| point != block).map(|&point| Cell::of(point)).collect()
            };
            choices.extend(missing.iter().map(all_but));
        }
    }
    choices.sort();
    choices.dedup();
    choices
}

/// Plays stones for the side to move, and answers each but the first. False if one of them is
/// forbidden or makes a four.
fn add(position: &mut Position, cells: &[Cell]) -> bool {
    cells.iter().enumerate().all(|(index, &cell)| {
        if position.forcing(position.to_move()).contains(cell) || !position.is_legal(cell) {
            return false;
        }
        position.play(cell);
        let reply = if index == 0 { Some(Cell::NONE) } else { quiet_reply(position) };
        reply.map(|reply| position.play(reply)).is_some()
    })
}

/// The most natural move that is legal and makes no four.
fn quiet_reply(position: &mut Position) -> Option<Cell> {
    let (fours, policy) = (*position.forcing(position.to_move()), pattern_policy(position));
    let quiet = position.worth_trying().iter().filter(|&cell| !fours.contains(cell));
    let reply = quiet.max_by_key(|&cell| policy(cell));
    drop(policy);
    reply.filter(|&reply| position.is_legal(reply))
}

fn longer_win(vcf: &mut Vcf, position: &mut Position, moves: u32) -> Option<u32> {
    let is_sharp = is_threatened(vcf, position);
    is_sharp.then(|| win_by_fours(vcf, position))?.filter(|&longer| longer > moves)
}
