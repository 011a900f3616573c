//! The events of a game's course, which play, replay and study share.

use serde::Serialize;

use super::board::Stones;
use super::lines::Lines;
use super::names;
use super::point::{Pair, pairs};
use crate::i18n::Language;
use crate::output::event::numbered;
use crate::record::Verdict;
use crate::rules::{Action, Clock, Game, Outcome, Point, Restriction, Rules, Side, Turn};

#[derive(Serialize)]
struct RulesFields {
    width: i32,
    height: i32,
    win: i32,
    rule: &'static str,
    opening: &'static str,
}

impl From<Rules> for RulesFields {
    fn from(rules: Rules) -> Self {
        Self {
            width: rules.size().width(),
            height: rules.size().height(),
            win: rules.win(),
            rule: names::rule(rules.rule()),
            opening: names::opening(rules.opening()),
        }
    }
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "rules")]
struct RulesEvent {
    #[serde(flatten)]
    rules: RulesFields,
    early_draw: bool,
}

pub(super) fn rules(out: &mut Lines, rules: Rules) {
    out.push(RulesEvent { rules: rules.into(), early_draw: rules.early_draw() });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "start")]
struct StartEvent {
    #[serde(flatten)]
    rules: RulesFields,
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<Setup>,
}

#[derive(Serialize)]
struct Setup {
    #[serde(flatten)]
    stones: Stones,
    to_move: &'static str,
}

/// The events from which a script can rebuild the game so far.
pub(super) fn start(out: &mut Lines, game: &Game) {
    let is_set_up = !game.setup().is_empty() || game.starter() == Side::Second;
    let setup = if is_set_up {
        Some(Setup {
            stones: Stones::new(game.setup().iter().copied()),
            to_move: names::side(game.starter()),
        })
    } else {
        None
    };
    out.push(StartEvent { rules: game.rules().into(), setup });
    turns(out, game, 0);
}

#[derive(Serialize)]
#[serde(tag = "event")]
enum TurnEvent {
    #[serde(rename = "move")]
    Move { number: usize, side: &'static str, x: i32, y: i32 },
    #[serde(rename = "pass")]
    Pass { number: usize, side: &'static str },
    #[serde(rename = "choice")]
    Choice { side: &'static str, choice: &'static str },
    #[serde(rename = "declare")]
    Declare { player: &'static str, count: u8 },
    #[serde(rename = "offer")]
    Offer { player: &'static str, moves: Vec<Pair> },
}

/// The turns after the first `skipped`.
pub(super) fn turns(out: &mut Lines, game: &Game, skipped: usize) {
    let new_turns = game.history().iter().skip(skipped);
    let offers: Vec<Point> = new_turns.filter_map(|turn| turn.action.offer()).collect();
    for (number, Turn { side, seat, action }) in numbered(game).skip(skipped) {
        let side = names::side(side);
        let player = names::player(seat);
        match action {
            Action::Place(Point { x, y }) => out.push(TurnEvent::Move { number, side, x, y }),
            Action::Pass => out.push(TurnEvent::Pass { number, side }),
            Action::Choose(choice) => {
                out.push(TurnEvent::Choice { side: player, choice: names::choice(choice) })
            }
            Action::Declare(count) => out.push(TurnEvent::Declare { player, count }),
            // Offers that are made together are one event.
            Action::Offer(point) => {
                if offers.last() == Some(&point) {
                    out.push(TurnEvent::Offer { player, moves: pairs(&offers) });
                }
            }
            // These show in `end` alone.
            Action::Resign | Action::Draw | Action::Timeout => {}
        }
        if number == 3 && action.is_move() {
            named_opening(out, game);
        }
    }
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "opening")]
struct OpeningEvent {
    number: String,
    name: String,
}

fn named_opening(out: &mut Lines, game: &Game) {
    if let Some(opening) = game.named_opening() {
        let name = Language::English.words().opening_name(opening).to_string();
        out.push(OpeningEvent { number: opening.to_string(), name });
    }
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "undo")]
struct UndoEvent {
    moves: usize,
}

pub(super) fn undo(out: &mut Lines, moves_left: usize) {
    out.push(UndoEvent { moves: moves_left });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "due")]
struct DueEvent {
    player: &'static str,
    side: &'static str,
    #[serde(flatten)]
    step: DueStep,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<usize>,
}

#[derive(Serialize)]
#[serde(tag = "step")]
enum DueStep {
    #[serde(rename = "place")]
    Place {
        #[serde(skip_serializing_if = "Option::is_none")]
        square: Option<i32>,
    },
    #[serde(rename = "choose")]
    Choose,
    #[serde(rename = "declare")]
    Declare { most: u8 },
    #[serde(rename = "offer")]
    Offer,
    #[serde(rename = "pick")]
    Pick { moves: Vec<Pair> },
}

/// What a tournament opening wants next, which a person reads in the prompt.
pub(super) fn due(out: &mut Lines, game: &Game) {
    if game.outcome().is_some() || game.rules().opening().is_basic() {
        return;
    }
    let Some(restriction) = game.restriction() else { return };
    let step = match restriction {
        Restriction::Centre => DueStep::Place { square: Some(1) },
        Restriction::Within { side, .. } | Restriction::WithinOrOffer { side, .. } => {
            DueStep::Place { square: Some(side) }
        }
        Restriction::Stone | Restriction::Outside { .. } => DueStep::Place { square: None },
        Restriction::Choose(_) => DueStep::Choose,
        Restriction::Declare { most } => DueStep::Declare { most },
        Restriction::Offer { .. } => DueStep::Offer,
        Restriction::Pick => DueStep::Pick { moves: pairs(&game.offers()) },
    };
    let seat = game.to_act();
    out.push(DueEvent {
        player: names::player(seat),
        side: names::side(game.side_of(seat)),
        step,
        count: restriction.offers_wanted(),
    });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "clock")]
struct ClockEvent {
    player: &'static str,
    ms: [u128; 2],
    increment_ms: u128,
}

pub(super) fn clock(out: &mut Lines, game: &Game, clock: &Clock) {
    out.push(ClockEvent {
        player: names::player(game.to_act()),
        ms: clock.left().map(|left| left.as_millis()),
        increment_ms: clock.control().increment.as_millis(),
    });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "end")]
struct EndEvent {
    result: &'static str,
    reason: &'static str,
    moves: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    line: Vec<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    recorded: Option<&'static str>,
}

/// `recorded` is the result that the game's record gives.
pub(super) fn end(out: &mut Lines, game: &Game, recorded: Option<&Verdict>) {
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
    out.push(EndEvent {
        result: outcome.map_or("unfinished", |outcome| names::result(outcome.winner())),
        reason,
        moves: game.moves(),
        line: pairs(outcome.map(Outcome::line).unwrap_or_default()),
        recorded: recorded.map(|verdict| names::result(verdict.winner())),
    });
}
