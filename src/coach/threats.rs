//! The fours and open threes on a board.

use crate::engine::Engine;
use crate::engine::board::Pattern;
use crate::rules::{DIRECTIONS, Game, Point, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Kind {
    /// One stone short of a win.
    Four,
    /// One stone short of a four that cannot be stopped.
    OpenThree,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Threat {
    pub side: Side,
    pub kind: Kind,
    pub stones: Vec<Point>,
    /// Where the side would carry it out.
    pub points: Vec<Point>,
}

/// The fours first.
pub(crate) fn threats(engine: &mut Engine, game: &Game) -> Vec<Threat> {
    let mut found: Vec<Threat> = Vec::new();
    if game.outcome().is_some() {
        return found;
    }
    let (position, forbidden, win) =
        (engine.position(game), game.forbidden_points(), game.rules().win() as usize);
    let kinds = [(Kind::Four, Pattern::Five, win - 1), (Kind::OpenThree, Pattern::OpenFour, win - 2)];
    for ((kind, pattern, length), side) in
        kinds.into_iter().flat_map(|kind| Side::BOTH.map(|side| (kind, side)))
    {
        for (cell, direction) in
            position.forcing(side).iter().flat_map(|cell| (0..4).map(move |direction| (cell, direction)))
        {
            let point = cell.point();
            let is_forbidden = side == Side::First && forbidden.iter().any(|(other, _)| *other == point);
            if position.pattern(cell, side, direction) != pattern || is_forbidden {
                continue;
            }
            let stones: Vec<Point> = game
                .board()
                .run(point, DIRECTIONS[direction], side)
                .points()
                .filter(|&stone| stone != point)
                .collect();
            match found.iter_mut().find(|known| stones.iter().all(|stone| known.stones.contains(stone))) {
                _ if stones.len() < length => {}
                Some(known) if known.kind == kind => known.points.push(point),
                // Three stones of a four are not a threat of their own.
                Some(_) => {}
                None => found.push(Threat { side, kind, stones, points: vec![point] }),
            }
        }
    }
    found
}
