//! The fours and open threes on a board.

use crate::engine::Engine;
use crate::engine::board::Pattern;
use crate::rules::{DIRECTIONS, Direction, Game, Point, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub direction: Direction,
    /// In their order along the line.
    pub stones: Vec<Point>,
    /// Where the side would carry it out.
    pub points: Vec<Point>,
}

/// The fours first.
pub(crate) fn threats(engine: &mut Engine, game: &Game) -> Vec<Threat> {
    let mut found = Vec::new();
    if game.outcome().is_some() {
        return found;
    }
    let position = engine.position(game);
    let forbidden = game.forbidden_points();
    let win = game.rules().win() as usize;
    for kind in [Kind::Four, Kind::OpenThree] {
        let (next_pattern, length) = match kind {
            Kind::Four => (Pattern::Five, win - 1),
            Kind::OpenThree => (Pattern::OpenFour, win - 2),
        };
        for side in Side::BOTH {
            for cell in position.forcing(side).iter() {
                let point = cell.point();
                if side == Side::First && forbidden.iter().any(|(other, _)| *other == point) {
                    continue;
                }
                for (index, direction) in DIRECTIONS.into_iter().enumerate() {
                    if position.pattern(cell, side, index) != next_pattern {
                        continue;
                    }
                    let run = game.board().run(point, direction, side);
                    let stones: Vec<Point> = run.points().filter(|&stone| stone != point).collect();
                    if stones.len() >= length {
                        merge(&mut found, Threat { side, kind, direction, stones, points: vec![point] });
                    }
                }
            }
        }
    }
    found
}

/// Adds a threat, or only its points if its stones are known already.
fn merge(found: &mut Vec<Threat>, new: Threat) {
    match found.iter_mut().find(|known| new.stones.iter().all(|stone| known.stones.contains(stone))) {
        Some(known) if known.kind == new.kind => known.points.extend(new.points),
        // Three stones of a four are not a threat of their own.
        Some(_) => {}
        None => found.push(new),
    }
}
