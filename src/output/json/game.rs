//! The JSON events of a game's course, which play, replay and study share.

use serde_json::{Value, json};

use super::fields::{pair, pairs, with};
use crate::i18n::Language;
use crate::output::event::numbered;
use crate::rules::{Action, Clock, Game, Outcome, Point, Restriction, Seat, Side, Turn};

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

/// While nobody has a colour, `first` is the player who started.
fn player(seat: Seat) -> String {
    Side::BOTH[seat as usize].to_string()
}

/// A resignation, an agreed draw or a loss on time shows in `end` alone.
pub(super) fn turns(game: &Game, skipped: usize) -> impl Iterator<Item = Value> {
    let new = game.history().get(skipped..).unwrap_or_default();
    let offers = Vec::from_iter(new.iter().filter_map(|turn| turn.action.offer()));
    numbered(game).skip(skipped).flat_map(move |(number, Turn { side, seat, action })| {
        let event = match action {
            Action::Place(Point { x, y }) => {
                Some(json!({"event": "move", "number": number, "side": side.to_string(), "x": x, "y": y}))
            }
            Action::Pass => Some(json!({"event": "pass", "number": number, "side": side.to_string()})),
            Action::Choose(choice) => {
                Some(json!({"event": "choice", "side": player(seat), "choice": choice.to_string()}))
            }
            Action::Declare(count) => {
                Some(json!({"event": "declare", "player": player(seat), "count": count}))
            }
            Action::Offer(point) => (offers.last() == Some(&point))
                .then(|| json!({"event": "offer", "player": player(seat), "moves": pairs(&offers)})),
            Action::Resign | Action::Draw | Action::Timeout => None,
        };
        event.into_iter().chain((number == 3 && action.is_move()).then(|| named_opening(game)).flatten())
    })
}

fn named_opening(game: &Game) -> Option<Value> {
    let opening = game.named_opening()?;
    Some(
        json!({"event": "opening", "number": opening.to_string(), "name": Language::English.words().opening_name(opening)}),
    )
}

/// What a tournament opening wants next, which a person reads in the prompt.
pub(super) fn due(game: &Game) -> Option<Value> {
    let demand =
        game.restriction().filter(|_| game.outcome().is_none() && !game.rules().opening().is_basic())?;
    let step = |name: &str| {
        let seat = game.to_act();
        json!({"event": "due", "player": player(seat), "side": game.side_of(seat).to_string(), "step": name})
    };
    let event = match demand {
        Restriction::Centre => with(step("place"), "square", Some(1)),
        Restriction::Within { side, .. } | Restriction::WithinOrOffer { side, .. } => {
            with(step("place"), "square", Some(side))
        }
        Restriction::Stone | Restriction::Outside { .. } => step("place"),
        Restriction::Choose(_) => step("choose"),
        Restriction::Declare { most } => with(step("declare"), "most", Some(most)),
        Restriction::Offer { .. } => step("offer"),
        Restriction::Pick => with(step("pick"), "moves", Some(pairs(&game.offers()))),
    };
    Some(with(event, "count", demand.offers_wanted()))
}

pub(super) fn clock(game: &Game, clock: &Clock) -> Value {
    json!({"event": "clock", "player": player(game.to_act()), "ms": clock.left().map(|left| left.as_millis() as u64),
        "increment_ms": clock.control().increment.as_millis() as u64})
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
        Some(Outcome::Timeout { .. }) => "time",
        None => "stopped",
    };
    let result = outcome.map_or("unfinished".to_owned(), |outcome| result(outcome.winner()));
    let event = json!({"event": "end", "result": result, "reason": reason, "moves": game.moves()});
    with(event, "line", outcome.map(Outcome::line).filter(|line| !line.is_empty()).map(pairs))
}
