//! The fours and open threes on a board.

use crate::engine::Engine;
use crate::engine::board::{Cell, Pattern, Position};
use crate::rules::{Board, DIRECTIONS, Direction, Game, Point, Side, forbidden_points};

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
    /// It is a four that no one stone stops.
    pub is_open_four: bool,
}

/// The fours first.
pub(crate) fn threats(engine: &mut Engine, game: &Game) -> Vec<Threat> {
    if game.outcome().is_some() {
        return Vec::new();
    }
    threats_on(engine.position(game), game.board())
}

/// The threats once a side has put a stone on an empty point, whoever is to move.
pub(super) fn threats_after(engine: &mut Engine, game: &Game, point: Point, side: Side) -> Vec<Threat> {
    let mut board = game.board().clone();
    board.set(point, Some(side));
    with_stone(engine.position(game), point, side, |position| threats_on(position, &board))
}

/// `position` and `board` hold the same stones.
fn threats_on(position: &mut Position, board: &Board) -> Vec<Threat> {
    let rules = position.rules();
    let is_restricted = rules.rule().restricts(Side::First);
    let forbidden = if is_restricted { forbidden_points(board) } else { Vec::new() };
    let win = rules.win() as usize;
    let mut found = Vec::new();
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
                    let run = board.run(point, direction, side);
                    let stones: Vec<Point> = run.points().filter(|&stone| stone != point).collect();
                    if stones.len() >= length {
                        let points = vec![point];
                        merge(
                            &mut found,
                            Threat { side, kind, direction, stones, points, is_open_four: false },
                        );
                    }
                }
            }
        }
    }
    for threat in &mut found {
        threat.is_open_four = threat.kind == Kind::Four && !can_be_blocked(position, threat);
    }
    found
}

/// Adds a threat, or only its points if its stones are known already.
fn merge(found: &mut Vec<Threat>, new: Threat) {
    let is_within =
        |part: &Threat, whole: &Threat| part.stones.iter().all(|stone| whole.stones.contains(stone));
    for known in found.iter_mut() {
        if known.kind == new.kind && (is_within(&new, known) || is_within(known, &new)) {
            // The longer run only goes on past a gap, to a stone that the threat does not need.
            if new.stones.len() < known.stones.len() {
                known.stones = new.stones;
            }
            known.points.extend(new.points);
            return;
        }
        // Three stones of a four are not a threat of their own.
        if is_within(&new, known) {
            return;
        }
    }
    found.push(new);
}

/// Two points to win at do not settle that, since in caro a block at one end can spoil the other too.
fn can_be_blocked(position: &mut Position, four: &Threat) -> bool {
    let line = DIRECTIONS.iter().position(|&direction| direction == four.direction).unwrap_or_default();
    four.points.iter().any(|&block| {
        with_stone(position, block, four.side.opponent(), |blocked| {
            let wins = |point: Point| blocked.pattern(Cell::of(point), four.side, line) == Pattern::Five;
            !four.points.iter().any(|&point| point != block && wins(point))
        })
    })
}

/// What `look` finds while a side's stone stands on an empty point.
fn with_stone<T>(
    position: &mut Position,
    point: Point,
    side: Side,
    look: impl FnOnce(&mut Position) -> T,
) -> T {
    if position.to_move() == side {
        position.after(Cell::of(point), look)
    } else {
        position.after(Cell::NONE, |passed| passed.after(Cell::of(point), look))
    }
}
