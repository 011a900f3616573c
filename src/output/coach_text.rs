//! Hints, threats, analysis and puzzles in words.

use super::diagram::{Highlights, Note};
use super::game_text;
use super::page::Page;
use crate::coach::hint::Purpose;
use crate::coach::threats::{Kind, Threat};
use crate::engine::{Analysis, Value};
use crate::i18n::Verb;
use crate::rules::{Action, Game, Point};

pub(super) fn hint(page: &mut Page<'_>, action: Action, purpose: Purpose) {
    let (theme, words) = (page.theme, page.words);
    // Fours and threes are words of five in a row.
    let reason = match (purpose, theme.settings.win()) {
        (Purpose::Wins, _) => words.why_wins(),
        (Purpose::BlocksFour, 5) => words.why_blocks_four(),
        (Purpose::BlocksFour, _) => words.why_blocks_win(),
        (Purpose::Delays(point), _) => words.why_delays(theme.point(point)),
        (Purpose::TwoThreats, _) => words.why_two_threats(),
        (Purpose::ForcedWin(moves), _) => words.why_forced_win(words.moves(moves)),
        (Purpose::BlocksThree, 5) => words.why_blocks_three(),
        (Purpose::BlocksThree | Purpose::PreventsFork, _) => words.why_prevents_fork(),
        (Purpose::MakesFour, 5) => words.why_makes_four(),
        (Purpose::MakesThree, 5) => words.why_makes_three(),
        (Purpose::MakesFour | Purpose::MakesThree, _) => words.why_threatens(),
        (Purpose::LooksBest, _) => words.why_looks_best(),
    };
    let command = Verb::of(action).map(|verb| words.verb(verb).to_owned());
    page.say(
        words.hint(action.point().map(|point| theme.point(point)).or(command).unwrap_or_default(), reason),
    );
}

pub(super) fn threats(page: &mut Page<'_>, game: &Game, threats: &[Threat]) {
    let (theme, words, win) = (page.theme, page.words, game.rules().win());
    if threats.is_empty() {
        return page.say(if win == 5 { words.no_fours_or_threes() } else { words.no_threats() });
    }
    let mark = |threat: &Threat| if threat.kind == Kind::Four { '!' } else { '?' };
    let notes = threats
        .iter()
        .flat_map(|threat| threat.points.iter().map(|&point| (point, threat.side, Note::Mark(mark(threat)))));
    page.medium.diagram(page, game, &Highlights { notes: notes.collect(), ..Highlights::of(game) });
    for threat in threats {
        let (side, stones, points) =
            (theme.side(threat.side), theme.points(&threat.stones), theme.points(&threat.points));
        let points = if theme.sighted { words.marked(points, mark(threat)) } else { points };
        page.say(match (threat.kind, win) {
            (Kind::Four, 5) if threat.points.len() > 1 => words.has_open_four(side, stones, points),
            (Kind::Four, 5) => words.has_four(side, stones, points),
            (Kind::OpenThree, 5) => words.has_three(side, stones, points),
            (Kind::Four, _) => words.threatens_win(side, points),
            (Kind::OpenThree, _) => words.threatens_fork(side, points),
        });
    }
}

pub(super) fn analysis(page: &mut Page<'_>, game: &Game, analysis: &Analysis) {
    let (theme, words, score) = (page.theme, page.words, analysis.score);
    game_text::position_and_outcome(page, game);
    let Some(&best) = analysis.line.first() else { return };
    let (side, other) = (theme.side(game.to_move()), theme.side(game.to_move().opponent()));
    page.say(words.best_move(&side, theme.point(best)));
    page.say(match analysis.value {
        Value::Win => words.proven_win(side),
        Value::Loss => words.proven_win(other),
        Value::Draw => words.proven_draw(),
        Value::Unknown if score.abs() < 80 => words.looks_even(),
        Value::Unknown => words.looks_better(if score > 0 { side } else { other }, score.abs()),
    });
    page.say(words.expected_line(theme.line_of_play(game.to_move(), &analysis.line)));
    page.say(words.effort(analysis.nodes, analysis.elapsed.as_millis()));
}

/// The board with a line of play on it as numbered stones. `crossed` is a move to point out.
pub(super) fn variation(page: &mut Page<'_>, game: &Game, line: &[Point], crossed: Option<Point>) {
    let stones = line.iter().zip(game.to_move().alternating()).zip(1..);
    let notes = stones.map(|((&point, side), number)| (point, side, Note::Number(number)));
    let notes = notes.chain(crossed.map(|point| (point, game.to_move(), Note::Mark('?')))).collect();
    page.medium.diagram(page, game, &Highlights { forbidden: Vec::new(), notes, ..Highlights::of(game) });
}

pub(super) fn refutation(page: &mut Page<'_>, game: &Game, line: &[Point], value: Value) {
    let (theme, words, defender) = (page.theme, page.words, game.to_move().opponent());
    let Some((&tried, defence)) = line.split_first() else { return };
    let (tried, defence) = (theme.point(tried), theme.line_of_play(defender, defence));
    variation(page, game, line, None);
    page.say(match value {
        Value::Win => words.refuted_by_win(tried, theme.side(defender), defence),
        Value::Draw => words.refuted_by_draw(tried, defence),
        Value::Loss | Value::Unknown => words.refuted_by_defence(tried, defence),
    });
    page.say(words.try_again());
}

pub(super) fn solution(page: &mut Page<'_>, game: &Game, line: &[Point]) {
    variation(page, game, line, None);
    page.say(page.words.solution_is(page.theme.line_of_play(game.to_move(), line)));
}
