//! The coach's events in JSON.

use serde_json::{Value, json};

use super::fields::{pair, pairs, with, with_point};
use crate::coach::analysis::{Advice, Aim};
use crate::coach::cause::Cause;
use crate::coach::hint::Hint;
use crate::coach::progress::{Activity, Ladder, Progress, Results};
use crate::coach::review::{Kind, Mistake, Review, Summary};
use crate::engine::{self, Analysis, Level};
use crate::i18n::Verb;
use crate::rules::{Action, Game, Point};

fn hundredths(share: f64) -> f64 {
    (share * 100.0).round() / 100.0
}

/// Adds what is proven, and for a win or a loss how long it takes.
fn with_value(event: Value, analysis: &Analysis) -> Value {
    let is_decided = matches!(analysis.value, engine::Value::Win | engine::Value::Loss);
    with(
        with(event, "value", Some(analysis.value.to_string())),
        "moves",
        is_decided.then_some(analysis.moves_to_win),
    )
}

fn with_estimate(event: Value, analysis: &Analysis) -> Value {
    let event = with(with_value(event, analysis), "score", Some(analysis.score));
    with(with(event, "chance", Some(hundredths(analysis.chance()))), "line", Some(pairs(&analysis.line)))
}

pub(super) fn with_cause(event: Value, cause: &Cause) -> Value {
    with(with(event, "cause", Some(cause.to_string())), "points", Some(pairs(cause.points())))
}

/// Adds the number that is declared, or the fifth moves that are offered.
fn with_step(event: Value, actions: &[Action]) -> Value {
    let count = if let [Action::Declare(count)] = *actions { Some(count) } else { None };
    let offers = Vec::from_iter(actions.iter().filter_map(|action| action.offer()));
    with(with(event, "declare", count), "offer", (!offers.is_empty()).then(|| pairs(&offers)))
}

pub(super) fn hint(Hint { actions, purpose, outlook }: &Hint) -> Value {
    let first = actions.first().copied();
    let event = with_point(json!({"event": "hint"}), first.and_then(Action::point));
    let event = with_step(with(event, "command", first.and_then(Verb::of).map(<&str>::from)), actions);
    with_value(with(event, "reason", Some(purpose.to_string())), outlook)
}

pub(super) fn analysis(Advice { aim, ranking }: &Advice) -> Value {
    let (analysis, first) = (&ranking.analysis, |of: &Analysis| of.line.first().copied().map(pair));
    let candidates = ranking
        .candidates
        .iter()
        .map(|candidate| with_estimate(json!({"move": first(candidate)}), candidate));
    let event = json!({"event": "analysis", "value": null, "best": first(analysis), "line": null, "nodes": analysis.nodes,
        "ms": analysis.elapsed.as_millis() as u64, "depth": analysis.depth});
    let actions = if let Aim::Opening(_, actions) = aim { &actions[..] } else { &[] };
    let choice = if let [Action::Choose(choice)] = actions { Some(choice.to_string()) } else { None };
    with(
        with_step(with(with_estimate(event, analysis), "choice", choice), actions),
        "candidates",
        Some(Vec::from_iter(candidates)),
    )
}

pub(super) fn mistake(
    before: &Game,
    (kind, cause): (Kind, &Cause),
    better: Option<Point>,
    line: &[Point],
) -> Value {
    let event = json!({"event": "mistake", "number": before.moves() + 1, "side": before.to_move().to_string(),
        "kind": kind.to_string(), "better": better.map(pair), "line": pairs(line)});
    with_cause(event, cause)
}

fn finding(found: &Mistake) -> Value {
    let line = found.winning_line();
    if found.kind == Kind::AlreadyLost {
        let event = json!({"event": "already-lost", "number": found.number(), "side": found.side().to_string(), "line": pairs(line)});
        return with_cause(event, &found.cause);
    }
    let (event, (better, played)) =
        (mistake(&found.before, (found.kind, &found.cause), found.better_move(), line), found.chances());
    with(with(event, "chance", Some(hundredths(played))), "better_chance", better.map(hundredths))
}

pub(super) fn review(review: &Review) -> impl Iterator<Item = Value> {
    let chances = Vec::from_iter(review.chances.iter().map(|chance| chance.map(hundredths)));
    let players = review.summaries().map(|Summary { side, accuracy, mistakes }| {
        let mistakes = Value::from_iter(mistakes.map(|(kind, count)| (kind.to_string(), count)));
        json!({"side": side.to_string(), "accuracy": accuracy.map(hundredths), "mistakes": mistakes})
    });
    review
        .findings
        .iter()
        .map(finding)
        .chain([json!({"event": "review", "chances": chances, "exact": review.exact,
        "complete": review.is_complete(), "opening": review.opening, "players": players})])
}

pub(super) fn tally(results: &Results) -> Value {
    json!({"event": "tally", "solved": results.won, "helped": results.helped, "posed": results.played()})
}

pub(super) fn progress(progress: &Progress) -> Value {
    let (mut games, mut puzzles) = (Vec::new(), json!({"levels": [], "suggested": null}));
    for ladder @ Ladder { activity, levels } in &progress.0 {
        let levels = Vec::from_iter(levels.iter().map(|(level, &Results { won, helped, drawn, helped_draws, lost })| match activity {
            Activity::Puzzles => json!({"level": level.map(Level::number), "solved": won, "helped": helped, "unsolved": lost}),
            _ => json!({"level": level.map(Level::number), "won": won, "helped": helped, "drawn": drawn, "helped_draws": helped_draws, "lost": lost}),
        }));
        let suggested = ladder.suggestion().map(Level::number);
        match *activity {
            Activity::Puzzles => puzzles = json!({"levels": levels, "suggested": suggested}),
            Activity::Game { size, win, rule } => games
                .push(json!({"width": size.width(), "height": size.height(),
                "win": win, "rule": rule.to_string(), "levels": levels, "suggested": suggested})),
        }
    }
    json!({"event": "progress", "games": games, "puzzles": puzzles})
}
