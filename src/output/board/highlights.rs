//! What to point out on a board.

use crate::output::event::numbered;
use crate::rules::{Game, Point, Restriction, Side};

pub(crate) const OFFER_MARK: char = '?';
const ALLOWED_MARK: char = '*';

#[derive(Clone, Debug, Default)]
pub(crate) struct Highlights {
    pub last: Option<Point>,
    pub winning: Vec<Point>,
    /// The stones of a shape that the text speaks of.
    pub shape: Vec<Point>,
    /// Points that Black may not play. A stone hides the sign.
    pub forbidden: Vec<Point>,
    /// The signs of an opening's step: its square, or the offers. Notes are drawn over them.
    pub step: Vec<(Point, char)>,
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
    /// Whether an opening's step puts signs on the board.
    pub fn marks_step(game: &Game) -> bool {
        !step(game).is_empty()
    }

    /// The highest number in the line of play, if there is such a line.
    pub fn last_of_line(&self) -> Option<usize> {
        let number = |&(_, _, note): &(Point, Side, Note)| match note {
            Note::Number(number) => Some(number),
            Note::Mark(_) => None,
        };
        self.notes.iter().filter_map(number).max()
    }

    pub fn of(game: &Game) -> Self {
        let winning = game.outcome().map_or(Vec::new(), |outcome| outcome.line().to_vec());
        Self {
            last: game.last_stone(),
            winning,
            numbers: numbered(game)
                .filter_map(|(number, turn)| Some((turn.action.point()?, number)))
                .collect(),
            shape: Vec::new(),
            notes: Vec::new(),
            forbidden: forbidden(game),
            step: step(game),
        }
    }
}

fn forbidden(game: &Game) -> Vec<Point> {
    if game.outcome().is_some() {
        return Vec::new();
    }
    if let Some(outside @ Restriction::Outside { .. }) = game.restriction() {
        let size = game.rules().size();
        return size.points().filter(|&point| !outside.allows(size, point)).collect();
    }
    game.forbidden_points().into_iter().map(|(point, _)| point).collect()
}

fn step(game: &Game) -> Vec<(Point, char)> {
    match game.restriction() {
        Some(Restriction::Within { .. } | Restriction::WithinOrOffer { .. }) => {
            game.legal_points().map(|point| (point, ALLOWED_MARK)).collect()
        }
        _ => game.offers().into_iter().map(|point| (point, OFFER_MARK)).collect(),
    }
}
