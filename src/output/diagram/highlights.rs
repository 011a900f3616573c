//! What to point out on a board.

use crate::output::event::numbered;
use crate::rules::{Game, Point, Side};

#[derive(Clone, Debug, Default)]
pub(crate) struct Highlights {
    pub last: Option<Point>,
    pub winning: Vec<Point>,
    /// Empty points that Black may not play.
    pub forbidden: Vec<Point>,
    /// The stones that were played, each with its move's number.
    pub numbers: Vec<(Point, usize)>,
    /// What to show on empty points, each in a side's colour. The first for a point counts.
    pub notes: Vec<(Point, Side, Note)>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Note {
    /// A stone of a line of play.
    Number(usize),
    Mark(char),
}

impl Highlights {
    pub fn of(game: &Game) -> Self {
        let winning = game.outcome().map_or(Vec::new(), |outcome| outcome.line().to_vec());
        let forbidden = if game.outcome().is_none() { game.forbidden_points() } else { Vec::new() };
        Self {
            last: game.last_stone(),
            winning,
            numbers: numbered(game)
                .filter_map(|(number, turn)| Some((turn.action.point()?, number)))
                .collect(),
            notes: Vec::new(),
            forbidden: forbidden.into_iter().map(|(point, _)| point).collect(),
        }
    }
}
