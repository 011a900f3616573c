//! The JSON events of a game's course, which play, replay and study share.

use serde_json::{Value, json};

use super::event::numbered;
use super::json_fields::{pair, pairs, with};
use crate::rules::{Action, Game, Outcome, Point, Seat, Side, Turn};

pub(super) fn with_stones(mut event: Value, stones: impl Iterator<Item = (Point, Side)>) -> Value {
    let stones = Vec::from_iter(stones);
    for side in Side::BOTH {
        event[side.to_string()] =
            stones.iter().filter(|stone| stone.1 == side).map(|stone| pair(stone.0)).collect();
    }
    event
}

/// The events from which a script can rebuild the game so far.
pub(super) fn start(game: &Game) -> impl Iterator<Item = Value> {
    let rules = game.rules();
    let event = json!({"event": "start", "width": rules.size().width(), "height": rules.size().height(),
        "win": rules.win(), "rule": rules.rule().to_string(), "opening": rules.opening().to_string()});
    let setup = (!game.setup().is_empty() || game.starter() == Side::Second).then(|| {
        with(
            with_stones(json!({}), game.setup().iter().copied()),
            "to_move",
            Some(game.starter().to_string()),
        )
    });
    [with(event, "setup", setup)].into_iter().chain(turns(game, 0))
}

/// A resignation or an agreed draw shows in `end` alone.
pub(super) fn turns(game: &Game, skipped: usize) -> impl Iterator<Item = Value> {
    numbered(game).skip(skipped).filter_map(|(number, Turn { side, seat, action })| match action {
        Action::Place(Point { x, y }) => {
            Some(json!({"event": "move", "number": number, "side": side.to_string(), "x": x, "y": y}))
        }
        Action::Pass => Some(json!({"event": "pass", "number": number, "side": side.to_string()})),
        // Nobody has a colour yet, so `first` is the player who set the opening.
        Action::Choose(choice) => {
            Some(json!({"event": "choice", "side": Side::BOTH[seat as usize].to_string(), "choice": choice.to_string()}))
        }
        Action::Resign | Action::Draw => None,
    })
}

pub(super) fn draw(game: &Game, seat: Seat, state: &str) -> Value {
    json!({"event": "draw", "side": game.side_of(seat).to_string(), "state": state})
}

pub(super) fn result(winner: Option<Side>) -> String {
    winner.map_or("draw".to_owned(), |side| side.to_string())
}

pub(super) fn end(game: &Game) -> Value {
    let outcome = game.outcome();
    let reason = match outcome {
        Some(Outcome::Line { .. }) => "line",
        Some(Outcome::Resigned { .. }) => "resigned",
        Some(Outcome::Dead) => "dead",
        Some(Outcome::Full) => "full",
        Some(Outcome::Forbidden(_)) => "forbidden",
        Some(Outcome::Passes) => "passes",
        Some(Outcome::Agreed) => "agreed",
        None => "stopped",
    };
    let result = outcome.map_or("unfinished".to_owned(), |outcome| result(outcome.winner()));
    let event = json!({"event": "end", "result": result, "reason": reason, "moves": game.moves()});
    with(event, "line", outcome.map(Outcome::line).filter(|line| !line.is_empty()).map(pairs))
}
