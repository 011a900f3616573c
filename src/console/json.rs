//! The events that `--json` prints. Their names and fields are promised to scripts.

use serde::Serialize;

use crate::named::Named;
use crate::rules::{Action, Game, Outcome, Point, Turn};

type Pair = [i32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reason {
    /// Neither a move nor a command that can be carried out here.
    Syntax,
    OffBoard,
    Occupied,
    Opening,
    TooLong,
    GameOver,
}

#[derive(Debug, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub(crate) enum Event {
    Start {
        width: i32,
        height: i32,
        win: i32,
        rule: &'static str,
        opening: &'static str,
    },
    Move {
        number: usize,
        side: &'static str,
        x: i32,
        y: i32,
    },
    Rejected {
        input_line: usize,
        reason: Reason,
    },
    Undo {
        moves: usize,
    },
    End {
        result: &'static str,
        reason: &'static str,
        moves: usize,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        line: Vec<Pair>,
    },
}

pub(crate) fn pairs(points: &[Point]) -> Vec<Pair> {
    points.iter().map(|point| [point.x, point.y]).collect()
}

impl Event {
    pub fn start(game: &Game) -> Self {
        let rules = game.rules();
        Self::Start {
            width: rules.size().width(),
            height: rules.size().height(),
            win: rules.win(),
            rule: rules.rule().name(),
            opening: rules.opening().name(),
        }
    }

    /// `number` counts the moves up to and including the turn. A resignation shows in `end` alone.
    pub fn turn(turn: Turn, number: usize) -> Option<Self> {
        let side = turn.side.name();
        match turn.action {
            Action::Place(Point { x, y }) => Some(Self::Move { number, side, x, y }),
            Action::Resign => None,
        }
    }

    pub fn end(game: &Game) -> Self {
        let outcome = game.outcome();
        Self::End {
            result: outcome.map_or("unfinished", |outcome| outcome.winner().map_or("draw", Named::name)),
            reason: match outcome {
                Some(Outcome::Line { .. }) => "line",
                Some(Outcome::Resigned { .. }) => "resigned",
                Some(Outcome::Dead) => "dead",
                Some(Outcome::Full) => "full",
                None => "stopped",
            },
            moves: game.moves(),
            line: pairs(outcome.map_or(&[], Outcome::line)),
        }
    }
}
