//! The events that `--json` prints. Their names and fields are promised to scripts.

use serde::Serialize;

use crate::record::Verdict;
use crate::rules::{Action, Game, Outcome, Point, Side, Turn};

type Pair = [i32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reason {
    /// Neither a move nor a command that can be carried out here.
    Syntax,
    OffBoard,
    Occupied,
    Opening,
    Forbidden,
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
        rule: String,
        opening: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        setup: Option<Setup>,
    },
    Pass {
        number: usize,
        side: String,
    },
    Choice {
        side: String,
        choice: String,
    },
    Forbidden {
        points: Vec<Pair>,
    },
    Saved {
        file: String,
    },
    /// A point, or else the command that is advised.
    Hint {
        #[serde(skip_serializing_if = "Option::is_none")]
        x: Option<i32>,
        #[serde(skip_serializing_if = "Option::is_none")]
        y: Option<i32>,
        #[serde(skip_serializing_if = "Option::is_none")]
        command: Option<&'static str>,
        reason: String,
    },
    Threat {
        side: String,
        kind: String,
        stones: Vec<Pair>,
        points: Vec<Pair>,
    },
    Mistake {
        number: usize,
        kind: String,
        better: Option<Pair>,
        line: Vec<Pair>,
    },
    Review {
        chances: Vec<Option<f64>>,
        exact: bool,
        complete: bool,
    },
    Puzzle {
        moves: usize,
    },
    Solution {
        line: Vec<Pair>,
    },
    Analysis {
        value: String,
        best: Option<Pair>,
        line: Vec<Pair>,
        nodes: u64,
        ms: u64,
        score: i32,
    },
    Bench {
        nodes: u64,
        ms: u64,
        nodes_per_second: u64,
    },
    Game {
        number: usize,
        winner: &'static str,
        moves: usize,
        forfeit: bool,
    },
    Match {
        wins: usize,
        draws: usize,
        losses: usize,
        score: f64,
        elo: f64,
        error: f64,
        llr: Option<f64>,
        ms_per_move: [f64; 2],
        forfeits: [usize; 2],
    },
    Move {
        number: usize,
        side: String,
        x: i32,
        y: i32,
    },
    Rejected {
        input_line: usize,
        reason: Reason,
        /// The number of a record's illegal move.
        #[serde(skip_serializing_if = "Option::is_none")]
        number: Option<usize>,
        /// The command that could not be carried out.
        #[serde(skip_serializing_if = "Option::is_none")]
        command: Option<&'static str>,
    },
    Undo {
        moves: usize,
    },
    End {
        result: String,
        reason: &'static str,
        moves: usize,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        line: Vec<Pair>,
        /// The result that a record claims.
        #[serde(skip_serializing_if = "Option::is_none")]
        recorded: Option<String>,
    },
}

#[derive(Debug, Serialize)]
pub(crate) struct Setup {
    first: Vec<Pair>,
    second: Vec<Pair>,
    to_move: String,
}

impl Setup {
    fn of(game: &Game) -> Option<Self> {
        let stones = |side| {
            game.setup().iter().filter(|stone| stone.1 == side).map(|(point, _)| [point.x, point.y]).collect()
        };
        let to_move = game.starter();
        let unusual = !game.setup().is_empty() || to_move == Side::Second;
        unusual.then(|| Self {
            first: stones(Side::First),
            second: stones(Side::Second),
            to_move: to_move.to_string(),
        })
    }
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
            rule: rules.rule().to_string(),
            opening: rules.opening().to_string(),
            setup: Setup::of(game),
        }
    }

    /// `number` counts the moves up to and including the turn. A resignation shows in `end` alone.
    pub fn turn(turn: Turn, number: usize) -> Option<Self> {
        let side = turn.side.to_string();
        match turn.action {
            Action::Place(Point { x, y }) => Some(Self::Move { number, side, x, y }),
            Action::Pass => Some(Self::Pass { number, side }),
            // Nobody has a colour yet, so `first` is the player who set the opening.
            Action::Choose(choice) => Some(Self::Choice {
                side: Side::BOTH[turn.seat as usize].to_string(),
                choice: choice.to_string(),
            }),
            Action::Resign => None,
        }
    }

    pub fn mistake(
        number: usize,
        kind: crate::coach::review::Kind,
        better: Option<Point>,
        line: &[Point],
    ) -> Self {
        Self::Mistake {
            number,
            kind: kind.to_string(),
            better: better.map(|point| [point.x, point.y]),
            line: pairs(line),
        }
    }

    pub fn end(game: &Game) -> Self {
        let outcome = game.outcome();
        Self::End {
            result: outcome.map_or("unfinished".into(), |outcome| {
                outcome.winner().map_or("draw".into(), |side| side.to_string())
            }),
            reason: match outcome {
                Some(Outcome::Line { .. }) => "line",
                Some(Outcome::Resigned { .. }) => "resigned",
                Some(Outcome::Dead) => "dead",
                Some(Outcome::Full) => "full",
                Some(Outcome::Forbidden(_)) => "forbidden",
                Some(Outcome::Passes) => "passes",
                None => "stopped",
            },
            moves: game.moves(),
            line: pairs(outcome.map_or(&[], Outcome::line)),
            recorded: None,
        }
    }

    pub fn with_recorded(mut self, verdict: Option<&Verdict>) -> Self {
        if let Self::End { recorded, .. } = &mut self {
            *recorded =
                verdict.map(|verdict| verdict.winner().map_or("draw".into(), |side| side.to_string()));
        }
        self
    }
}
