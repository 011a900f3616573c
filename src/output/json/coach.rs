//! The coach's advice during a game: hints, threats, warnings and analyses.

use serde::Serialize;

use super::lines::Lines;
use super::names;
use super::point::{Coordinates, Pair, pair, pairs};
use crate::coach::analysis::{Advice, Aim};
use crate::coach::cause::Cause;
use crate::coach::hint::{Hint, Purpose};
use crate::coach::threats::{Kind, Threat};
use crate::engine::{Analysis, Progress, Value};
use crate::rules::Action;

/// A chance or an accuracy is known no better than this.
pub(super) fn hundredths(share: f64) -> f64 {
    (share * 100.0).round() / 100.0
}

fn value_name(value: Value) -> &'static str {
    match value {
        Value::Win => "win",
        Value::Draw => "draw",
        Value::Loss => "loss",
        Value::Unknown => "unknown",
    }
}

/// How long a proven win or loss takes.
fn moves_to_win(analysis: &Analysis) -> Option<usize> {
    match analysis.value {
        Value::Win | Value::Loss => Some(analysis.moves_to_win),
        Value::Draw | Value::Unknown => None,
    }
}

/// The number that is declared, or the fifth moves that are offered.
#[derive(Serialize)]
struct DeclarationOrOffer {
    #[serde(skip_serializing_if = "Option::is_none")]
    declare: Option<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    offer: Vec<Pair>,
}

impl DeclarationOrOffer {
    fn new(actions: &[Action]) -> Self {
        Self {
            declare: if let [Action::Declare(count)] = *actions { Some(count) } else { None },
            offer: actions.iter().filter_map(|action| action.offer()).map(pair).collect(),
        }
    }
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "hint")]
struct HintEvent {
    #[serde(flatten)]
    point: Option<Coordinates>,
    #[serde(skip_serializing_if = "Option::is_none")]
    command: Option<&'static str>,
    #[serde(flatten)]
    step: DeclarationOrOffer,
    reason: &'static str,
    value: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<usize>,
}

pub(super) fn hint(out: &mut Lines, hint: &Hint) {
    let reason = match hint.purpose {
        Purpose::Wins => "wins",
        Purpose::BlocksFour | Purpose::Delays(_) => "blocks-four",
        Purpose::TwoThreats => "two-threats",
        Purpose::ForcedWin => "forced-win",
        Purpose::BlocksThree => "blocks-three",
        Purpose::MakesFour => "makes-four",
        Purpose::MakesThree => "makes-three",
        Purpose::PreventsFork | Purpose::Defends => "prevents-fork",
        Purpose::PreventsThree
        | Purpose::MakesTwos(_)
        | Purpose::TakesCentre
        | Purpose::LooksBest
        | Purpose::Opening(_) => "looks-best",
    };
    let action = hint.actions.first().copied();
    out.push(HintEvent {
        point: action.and_then(Action::point).map(Coordinates::from),
        command: action.and_then(command),
        step: DeclarationOrOffer::new(&hint.actions),
        reason,
        value: value_name(hint.outlook.value),
        moves: moves_to_win(&hint.outlook),
    });
}

/// The command that a script would type for an action.
fn command(action: Action) -> Option<&'static str> {
    match action {
        Action::Place(_) | Action::Timeout => None,
        Action::Declare(_) => Some("declare"),
        Action::Offer(_) => Some("offer"),
        Action::Pass => Some("pass"),
        Action::Draw => Some("draw"),
        Action::Resign => Some("resign"),
        Action::Choose(choice) => Some(names::choice(choice)),
    }
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "threat")]
struct ThreatEvent {
    side: &'static str,
    kind: &'static str,
    stones: Vec<Pair>,
    points: Vec<Pair>,
}

pub(super) fn threats(out: &mut Lines, threats: &[Threat]) {
    for threat in threats {
        let kind = match threat.kind {
            Kind::Four => "four",
            Kind::OpenThree => "open-three",
        };
        out.push(ThreatEvent {
            side: names::side(threat.side),
            kind,
            stones: pairs(&threat.stones),
            points: pairs(&threat.points),
        });
    }
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "warning")]
struct WarningEvent {
    #[serde(flatten)]
    point: Option<Coordinates>,
    cause: &'static str,
    points: Vec<Pair>,
}

pub(super) fn warning(out: &mut Lines, action: Action, cause: &Cause) {
    out.push(WarningEvent {
        point: action.point().map(Coordinates::from),
        cause: names::cause(cause),
        points: pairs(cause.points()),
    });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "analysis")]
struct AnalysisEvent {
    value: &'static str,
    best: Option<Pair>,
    line: Vec<Pair>,
    nodes: u64,
    ms: u128,
    depth: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<usize>,
    score: i32,
    chance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    choice: Option<&'static str>,
    #[serde(flatten)]
    step: DeclarationOrOffer,
    candidates: Vec<Candidate>,
}

#[derive(Serialize)]
struct Candidate {
    #[serde(rename = "move")]
    point: Option<Pair>,
    value: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<usize>,
    score: i32,
    chance: f64,
    line: Vec<Pair>,
}

impl Candidate {
    fn new(analysis: &Analysis) -> Self {
        Self {
            point: analysis.line.first().copied().map(pair),
            value: value_name(analysis.value),
            moves: moves_to_win(analysis),
            score: analysis.score,
            chance: hundredths(analysis.chance()),
            line: pairs(&analysis.line),
        }
    }
}

pub(super) fn analysis(out: &mut Lines, advice: &Advice) {
    let analysis = &advice.ranking.analysis;
    let best = Candidate::new(analysis);
    let actions: &[Action] = match &advice.aim {
        Aim::Opening(_, actions) => actions,
        Aim::BestMove | Aim::Comparison => &[],
    };
    out.push(AnalysisEvent {
        value: best.value,
        best: best.point,
        line: best.line,
        nodes: analysis.nodes,
        ms: analysis.elapsed.as_millis(),
        depth: analysis.depth,
        moves: best.moves,
        score: best.score,
        chance: best.chance,
        choice: if let [Action::Choose(choice)] = *actions { Some(names::choice(choice)) } else { None },
        step: DeclarationOrOffer::new(actions),
        candidates: advice.ranking.candidates.iter().map(Candidate::new).collect(),
    });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "depth")]
struct DepthEvent {
    depth: u32,
    score: i32,
    chance: f64,
    line: Vec<Pair>,
    ms: u128,
}

pub(super) fn deepened(out: &mut Lines, search: Progress) {
    let estimate = search.estimate();
    out.push(DepthEvent {
        depth: search.depth,
        score: estimate.score,
        chance: hundredths(estimate.chance()),
        line: pairs(&estimate.line),
        ms: search.elapsed.as_millis(),
    });
}
