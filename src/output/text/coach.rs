//! Warnings and threats in words.

use super::page::Page;
use super::shape;
use crate::coach::cause::Cause;
use crate::coach::shape::Shape;
use crate::coach::threats::{Kind, Threat};
use crate::coach::warning::Warning;
use crate::engine::{Analysis, Value};
use crate::i18n::Words;
use crate::output::board::{self, Highlights, Note};
use crate::output::theme::Theme;
use crate::rules::{Forbidden, Game, Point, Side};

const TRIED_MARK: char = '?';
/// Where the points are close, longer numbers would run together.
const ONE_DIGIT: usize = 9;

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
        highlights.shape.extend(&threat.stones);
    }
    page.medium.diagram(page, game, &highlights);
    for threat in threats {
        let side = theme.side(threat.side);
        let shape =
            words.with_stones(shape::name(&theme, Shape::of(threat).kind), theme.points(&threat.stones));
        let points = theme.points(&threat.points);
        let points = if theme.shows_board { words.marked(points, mark(threat)) } else { points };
        page.say(match (threat.kind, win) {
            (Kind::Four, 5) => words.has_four(side, shape, points),
            (Kind::OpenThree, 5) => words.has_three(side, shape, points),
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

/// Where a winning line ends with a four that Black may not block, says so.
pub(super) fn line_ends_in_forbidden_block(page: &mut Page<'_>, game: &Game, line: &[Point]) {
    if let Some((point, kind)) = game.forbidden_block_in(line) {
        page.say(forbidden_block(&page.theme, point, kind));
    }
}

pub(super) fn forbidden_block(theme: &Theme<'_>, point: Point, kind: Forbidden) -> String {
    theme.words.block_is_forbidden(theme.point(point), super::rules::foul(theme.words, kind))
}

pub(super) fn warning(page: &mut Page<'_>, game: &Game, warning: &Warning) {
    let theme = page.theme;
    let words = page.words;
    let other = theme.side(game.to_move().opponent());
    let points = theme.points(warning.cause.points());
    let Some(shape) = &warning.shape else { return page.say(words.warn_of_loss(other, points)) };
    let mut highlights = Highlights { shape: shape.stones.clone(), ..Highlights::of(game) };
    if let Some(point) = warning.action.point() {
        highlights.notes.push((point, game.to_move(), Note::Mark(TRIED_MARK)));
    }
    page.medium.marked_board(page, game, &highlights);
    let name = shape::with_stones(&theme, game, shape);
    page.say(match warning.cause {
        Cause::LeftFour(_) => words.warn_of_four(other, name, points),
        Cause::LeftOpenThree(_) => words.warn_of_three(other, name),
        _ => words.warn_of_fork(other, name, points),
    });
    if theme.shows_board && warning.action.point().is_some() {
        page.say(words.your_move_mark(TRIED_MARK));
    }
}

/// A sign on an empty point, in a side's colour.
pub(super) struct Mark {
    pub point: Point,
    pub side: Side,
    pub sign: char,
}

/// The board with a line of play on it as numbered stones. `marks` point out other moves.
pub(super) fn variation(page: &mut Page<'_>, game: &Game, line: &[Point], marks: &[Mark]) {
    let mut highlights = numbered_line(&page.theme, game, line);
    for mark in marks {
        highlights.notes.push((mark.point, mark.side, Note::Mark(mark.sign)));
    }
    page.medium.diagram(page, game, &highlights);
}

/// What a board needs to show a line of play as numbered stones.
pub(super) fn numbered_line(theme: &Theme<'_>, game: &Game, line: &[Point]) -> Highlights {
    let most = if board::is_cramped(theme, game.board()) { ONE_DIGIT } else { usize::MAX };
    let mut highlights = Highlights { forbidden: Vec::new(), ..Highlights::of(game) };
    let mut side = game.to_move();
    for (index, &point) in line.iter().take(most).enumerate() {
        highlights.notes.push((point, side, Note::Number(index + 1)));
        side = side.opponent();
    }
    highlights
}
