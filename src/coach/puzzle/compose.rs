//! Long wins whose length can be proven are rare in play, so they are grown from short ones.

use crate::engine::board::{Cell, Position};
use crate::engine::eval::pattern_policy;
use crate::engine::length::more_nodes;
use crate::engine::proof::vcf::{ANY_LENGTH, Vcf};
use crate::engine::rng::Rng;
use crate::rules::{DIRECTIONS, Game, Point, Side};

/// What one search of fours may take.
const FOURS_NODES: u64 = 400;

/// The moves of the side to move's shortest win by fours, if a short look finds it.
pub(super) fn win_by_fours(vcf: &mut Vcf, position: &mut Position) -> Option<u32> {
    let mut budget = more_nodes(position, FOURS_NODES);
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
    let mut budget = more_nodes(position, FOURS_NODES);
    let threat = position.after(Cell::NONE, |position| vcf.quick_win(position, 4, &mut budget));
    threat.is_some_and(|win| win.plies > 1)
}

/// A position that the side to move wins by fours.
pub(super) struct WinByFours {
    pub game: Game,
    /// The winner's moves in the shortest such win.
    pub moves: u32,
}

/// A position like `game` whose shortest win by fours takes more than `moves`.
/// One of the winner's stones is taken away, and others are added so that it comes back as a four.
/// The winner is still threatened, and the balance of stones stays the same.
pub(super) fn lengthen(
    vcf: &mut Vcf,
    position: &mut Position,
    game: &Game,
    moves: u32,
    rng: &mut Rng,
) -> Option<WinByFours> {
    let own = game.setup().iter().filter(|&&(_, side)| side == game.to_move());
    let mut own: Vec<Point> = own.map(|&(point, _)| point).collect();
    rng.shuffle(&mut own);
    own.into_iter().find_map(|removed| lengthen_without(vcf, position, game, removed, moves, rng))
}

/// As [`lengthen`], by taking away the stone at `removed`.
fn lengthen_without(
    vcf: &mut Vcf,
    position: &mut Position,
    game: &Game,
    removed: Point,
    moves: u32,
    rng: &mut Rng,
) -> Option<WinByFours> {
    let winner = game.to_move();
    let mut stones = game.setup().to_vec();
    stones.retain(|&(point, _)| point != removed);
    let rest = Game::with_setup(game.rules(), &stones, winner).ok()?;
    position.set(rest.board(), winner, [Cell::NONE; 2]);
    if rest.outcome().is_some()
        || vcf.quick_win(position, moves - 1, &mut more_nodes(position, FOURS_NODES)).is_some()
    {
        return None;
    }
    let mut choices = supporting_stones(&rest, removed);
    rng.shuffle(&mut choices);
    for added in choices {
        if play_supporting_stones(position, &added)
            && is_threatened(vcf, position)
            && let Some(longer) = win_by_fours(vcf, position)
            && longer > moves
        {
            stones.extend(stones_played(position));
            let game = Game::with_setup(game.rules(), &stones, winner).ok()?;
            return Some(WinByFours { game, moves: longer });
        }
        while position.ply() > 0 {
            position.undo();
        }
    }
    None
}

/// The stones that have been played since the position was set.
pub(super) fn stones_played(position: &Position) -> impl Iterator<Item = (Point, Side)> {
    let moves = (0..position.ply()).map(|ply| position.stone_at(ply));
    moves.filter(|&(cell, _)| cell != Cell::NONE).map(|(cell, side)| (cell.point(), side))
}

/// The ways to add up to three stones of the side to move, so that `point` would make a four.
fn supporting_stones(game: &Game, point: Point) -> Vec<Vec<Cell>> {
    let board = game.board();
    let mut choices = Vec::new();
    for direction in DIRECTIONS {
        for start in -4..=0 {
            let window =
                (start..start + 5).filter(|&steps| steps != 0).map(|steps| point.step(direction, steps));
            let missing: Vec<Point> =
                window.filter(|&point| board.get(point) != Some(game.to_move())).collect();
            if missing.len() < 2 || !missing.iter().all(|&point| board.is_free(point)) {
                continue;
            }
            // One point stays empty, for the defender to block the four.
            for block in &missing {
                let added = missing.iter().filter(|&point| point != block);
                choices.push(added.map(|&point| Cell::of(point)).collect());
            }
        }
    }
    choices.sort();
    choices.dedup();
    choices
}

/// Plays stones for the side to move, and answers each but the first. False if one of them is
/// forbidden or makes a four.
fn play_supporting_stones(position: &mut Position, cells: &[Cell]) -> bool {
    for (index, &cell) in cells.iter().enumerate() {
        if position.forcing(position.to_move()).contains(cell) || !position.is_legal(cell) {
            return false;
        }
        position.play(cell);
        let reply = if index == 0 { Some(Cell::NONE) } else { quiet_reply(position) };
        let Some(reply) = reply else { return false };
        position.play(reply);
    }
    true
}

/// The most natural move that is legal and makes no four.
fn quiet_reply(position: &mut Position) -> Option<Cell> {
    let fours = *position.forcing(position.to_move());
    let policy = pattern_policy(position);
    let quiet = position.worth_trying().iter().filter(|&cell| !fours.contains(cell));
    let reply = quiet.max_by_key(|&cell| policy(cell));
    drop(policy);
    reply.filter(|&reply| position.is_legal(reply))
}
