//! What passes between the players: offers of a draw, and the score.

use serde::Serialize;

use super::lines::Lines;
use super::names;
use crate::i18n::Language;
use crate::output::event::Score;
use crate::rules::Game;

#[derive(Serialize)]
#[serde(tag = "event", rename = "draw")]
struct DrawEvent {
    side: &'static str,
    state: &'static str,
}

pub(super) fn draw_offered(out: &mut Lines, game: &Game) {
    out.push(DrawEvent { side: names::side(game.side_of(game.to_act())), state: "offered" });
}

pub(super) fn draw_declined(out: &mut Lines, game: &Game) {
    out.push(DrawEvent { side: names::side(game.side_of(game.to_act().other())), state: "declined" });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "score")]
struct ScoreEvent {
    players: [String; 2],
    wins: [usize; 2],
    draws: usize,
}

pub(super) fn score(out: &mut Lines, score: &Score) {
    let players = score.players.each_ref().map(|player| player.name(Language::English.words()));
    out.push(ScoreEvent { players, wins: score.wins, draws: score.draws });
}
