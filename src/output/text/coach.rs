//! Hints, warnings and threats in words.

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

pub(super) fn hint(page: &mut Page<'_>, game: &Game, hint: &Hint) {
    let Hint { actions, purpose, outlook } = hint;
    let theme = page.theme;
    let words = page.words;
    // Fours and threes are words of five in a row.
    let reason = match (*purpose, theme.settings.win()) {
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
    let side = game.to_move();
    match outlook.value {
        Value::Win if !matches!(purpose, Purpose::Wins | Purpose::ForcedWin) => {
            page.say(words.game_is_won(theme.side(side), win_length(words, outlook)))
        }
        Value::Loss => page.say(words.game_is_lost(theme.side(side.opponent()), win_length(words, outlook))),
        Value::Unknown if outlook.score <= -MAX_EVALUATION => page.say(words.game_looks_lost()),
        Value::Win | Value::Draw | Value::Unknown => {}
    }
}

pub(super) fn threats(page: &mut Page<'_>, game: &Game, threats: &[Threat]) {
    let theme = page.theme;
    let words = page.words;
    let win = game.rules().win();
    if threats.is_empty() {
        return page.say(if win == 5 { words.no_fours_or_threes() } else { words.no_threats() });
    }
    let mark = |threat: &Threat| if threat.kind == Kind::Four { '!' } else { '?' };
    let mut highlights = Highlights::of(game);
    for threat in threats {
        for &point in &threat.points {
            highlights.notes.push((point, threat.side, Note::Mark(mark(threat))));
        }
    }
    page.medium.diagram(page, game, &highlights);
    for threat in threats {
        let side = theme.side(threat.side);
        let stones = theme.points(&threat.stones);
        let points = theme.points(&threat.points);
        let points = if theme.shows_board { words.marked(points, mark(threat)) } else { points };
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
    let theme = page.theme;
    let words = page.words;
    let other = theme.side(game.to_move().opponent());
    let points = theme.points(cause.points());
    page.say(match (cause, game.rules().win()) {
        (Cause::LeftFour(_), _) => words.warn_of_win(other, points),
        (Cause::LeftOpenThree(_), 5) => words.warn_of_three(other, points),
        (Cause::LeftOpenThree(_), _) => words.warn_of_line(other, points),
        _ => words.warn_of_fork(other, points),
    });
}

/// A sign on an empty point, in a side's colour.
pub(super) struct Mark {
    pub point: Point,
    pub side: Side,
    pub sign: char,
}

/// The board with a line of play on it as numbered stones. `marks` point out other moves.
pub(super) fn variation(page: &mut Page<'_>, game: &Game, line: &[Point], marks: &[Mark]) {
    let most = if board::is_cramped(&page.theme, game.board()) { ONE_DIGIT } else { usize::MAX };
    let mut highlights = Highlights { forbidden: Vec::new(), ..Highlights::of(game) };
    let mut side = game.to_move();
    for (index, &point) in line.iter().take(most).enumerate() {
        highlights.notes.push((point, side, Note::Number(index + 1)));
        side = side.opponent();
    }
    for mark in marks {
        highlights.notes.push((mark.point, mark.side, Note::Mark(mark.sign)));
    }
    page.medium.diagram(page, game, &highlights);
}
