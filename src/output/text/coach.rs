//! Hints, warnings, threats and puzzles in words.

use super::opening;
use super::page::Page;
use crate::coach::cause::Cause;
use crate::coach::hint::{Hint, Purpose};
use crate::coach::threats::{Kind, Threat};
use crate::engine::eval::MAX_EVALUATION;
use crate::engine::{Analysis, Goal, Value};
use crate::i18n::Words;
use crate::output::board::{self, Highlights, Note};
use crate::rules::{Game, Point, Side};

/// Where the points are close, longer numbers would run together.
const ONE_DIGIT: usize = 9;

pub(super) fn hint(page: &mut Page<'_>, game: &Game, &Hint { ref actions, purpose, ref outlook }: &Hint) {
    let (theme, words) = (page.theme, page.words);
    // Fours and threes are words of five in a row.
    let reason = match (purpose, theme.settings.win()) {
        (Purpose::Wins, _) => words.why_wins(),
        (Purpose::BlocksFour, 5) => words.why_blocks_four(),
        (Purpose::BlocksFour, _) => words.why_blocks_win(),
        (Purpose::Delays(point), _) => words.why_delays(theme.point(point)),
        (Purpose::TwoThreats, _) => words.why_two_threats(),
        (Purpose::ForcedWin, _) => words.why_forced_win(win_length(words, outlook)),
        (Purpose::BlocksThree, 5) => words.why_blocks_three(),
        (Purpose::BlocksThree | Purpose::PreventsFork, _) => words.why_prevents_fork(),
        (Purpose::MakesFour, 5) => words.why_makes_four(),
        (Purpose::MakesThree, 5) => words.why_makes_three(),
        (Purpose::MakesFour | Purpose::MakesThree, _) => words.why_threatens(),
        (Purpose::LooksBest, _) => words.why_looks_best(),
        (Purpose::Opening(goal), _) => match goal {
            Goal::Any => words.why_any_point(),
            Goal::Even | Goal::Declare(_) => words.why_even(),
            Goal::Defence => words.why_defence(),
            Goal::Colour(_) => words.why_better_colour(),
            Goal::EitherColour => words.why_either_colour(),
            Goal::Offer => words.why_best_offers(),
            Goal::Pick => words.why_worst_offer(),
        },
    };
    page.say(words.hint(opening::as_typed(&theme, actions), reason));
    let (own, other) = (theme.side(game.to_move()), theme.side(game.to_move().opponent()));
    page.say_all(match outlook.value {
        Value::Win if !matches!(purpose, Purpose::Wins | Purpose::ForcedWin) => {
            Some(words.game_is_won(own, win_length(words, outlook)))
        }
        Value::Loss => Some(words.game_is_lost(other, win_length(words, outlook))),
        Value::Unknown if outlook.score <= -MAX_EVALUATION => Some(words.game_looks_lost()),
        _ => None,
    });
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

/// A proof bounds the winner's moves. Where its line is shorter, the bound may not be reached.
pub(super) fn win_length(words: Words, win: &Analysis) -> String {
    let shown = (win.line.len() + usize::from(win.value == Value::Win)) / 2;
    let length = words.moves(win.moves_to_win);
    if shown < win.moves_to_win { words.at_most(length) } else { length }
}

pub(super) fn warning(page: &mut Page<'_>, game: &Game, cause: &Cause) {
    let (theme, words) = (page.theme, page.words);
    let (other, points) = (theme.side(game.to_move().opponent()), theme.points(cause.points()));
    page.say(match (cause, game.rules().win()) {
        (Cause::LeftFour(_), _) => words.warn_of_win(other, points),
        (Cause::LeftOpenThree(_), 5) => words.warn_of_three(other, points),
        (Cause::LeftOpenThree(_), _) => words.warn_of_line(other, points),
        _ => words.warn_of_fork(other, points),
    });
}

/// The board with a line of play on it as numbered stones. `marks` point out other moves.
pub(super) fn variation(page: &mut Page<'_>, game: &Game, line: &[Point], marks: &[(Point, Side, char)]) {
    let most = if board::is_cramped(&page.theme, game.board()) { ONE_DIGIT } else { usize::MAX };
    let stones = line.iter().take(most).zip(game.to_move().alternating()).zip(1..);
    let notes = stones.map(|((&point, side), number)| (point, side, Note::Number(number)));
    let notes =
        notes.chain(marks.iter().map(|&(point, side, mark)| (point, side, Note::Mark(mark)))).collect();
    page.medium.diagram(page, game, &Highlights { forbidden: Vec::new(), notes, ..Highlights::of(game) });
}

pub(super) fn refutation(page: &mut Page<'_>, game: &Game, line: &[Point], value: Value) {
    let (theme, words, defender) = (page.theme, page.words, game.to_move().opponent());
    let Some((&tried, defence)) = line.split_first() else { return };
    let (tried, defence) = (theme.point(tried), theme.line_of_play(defender, defence));
    variation(page, game, line, &[]);
    page.say(match value {
        Value::Win => words.refuted_by_win(tried, theme.side(defender), defence),
        Value::Draw => words.refuted_by_draw(tried, defence),
        Value::Loss | Value::Unknown => words.refuted_by_defence(tried, defence),
    });
    page.say(words.try_again());
}

pub(super) fn solution(page: &mut Page<'_>, game: &Game, line: &[Point]) {
    variation(page, game, line, &[]);
    page.say(page.words.solution_is(page.theme.line_of_play(game.to_move(), line)));
}
