//! The tournament openings: what their tests share.

mod computer;
mod records;
mod referee;

use std::collections::BTreeSet;
use std::fs;

use inarow::engine::{Engine, Level, Limits};
use inarow::record::{self, Format, Record};
use inarow::rules::{Action, Choice, Game, Illegal, Opening, Point, Restriction, Rule, Seat, Side, Size};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{Run, assert_has, rules, run, run_in, seeded};

const OPENINGS: [Opening; 5] =
    [Opening::Taraguchi10, Opening::Soosyrv8, Opening::Yamaguchi, Opening::Rif, Opening::Swap1];
const TEN: &str = "offer a1 a2 a3 a4 a5 a6 a7 a8 a9 a10";
/// A way through each opening, which ends with White to play a plain move.
const WAYS: [(&str, &str); 6] = [
    ("swap1", "b2|black"),
    ("rif", "h8|h9|j10|black|g8|offer g9 i7|pick i7"),
    ("yamaguchi", "h8|i9|j6|declare 3|white|a1|offer g9 i7 o15|pick o15"),
    ("soosyrv8", "h8|h9|j10|black|g8|declare 2|white|offer g9 i7|pick i7"),
    ("taraguchi10", "h8|black|h9|white|j10|white|k11|white|l12|black"),
    ("taraguchi10", "h8|white|h9|black|j10|black|k11|black|TEN|pick a3"),
];

fn lines(script: &str) -> String {
    script.replace("TEN", TEN).replace('|', "\n") + "\n"
}

fn play(opening: &str, more: &str, script: &str) -> Run {
    run(&format!("play renju --labels letters --opening {opening} {more}"), lines(script))
}

/// Who was asked for what, and what was refused.
fn course(opening: &str, script: &str) -> String {
    let brief = |event: &Value| match event["event"].as_str()? {
        "due" => Some(format!(
            "{} {}",
            if event["player"] == "first" { 'A' } else { 'B' },
            event["step"].as_str()?
        )),
        "rejected" => Some(format!("no: {}", event["reason"].as_str()?)),
        _ => None,
    };
    Vec::from_iter(play(opening, "--json", script).events().iter().filter_map(brief)).join(", ")
}

fn renju(opening: Opening) -> Game {
    Game::new(rules(15, 15, 5).with_rule(Rule::Renju).unwrap().with_opening(opening).unwrap())
}

fn point(name: &str) -> Point {
    Point::new(i32::from(name.as_bytes()[0] - b'a') + 1, 16 - name[1..].parse::<i32>().unwrap())
}

/// Reads `h8 black 2 ?g9`: a stone, a choice, a declaration and an offer.
fn after(opening: Opening, actions: &str) -> Game {
    let mut game = renju(opening);
    for word in actions.split(' ') {
        let step = word.parse().map(Action::Choose).ok().or(word.parse().map(Action::Declare).ok());
        let offer = word.strip_prefix('?').map(|name| Action::Offer(point(name)));
        game.play(step.or(offer).unwrap_or_else(|| Action::Place(point(word)))).unwrap();
    }
    game
}

fn legal_steps(game: &Game) -> Vec<Action> {
    let points = || game.rules().size().points();
    let all =
        points().map(Action::Place).chain(points().map(Action::Offer)).chain((0..=12).map(Action::Declare));
    let all =
        all.chain([Choice::Black, Choice::White, Choice::Two].map(Action::Choose)).chain([Action::Pass]);
    all.filter(|&action| game.check(action).is_ok()).collect()
}
