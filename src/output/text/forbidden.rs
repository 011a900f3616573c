//! Why a point is forbidden to Black, or why it is not.

use super::page::Page;
use super::rules;
use crate::output::board::{Highlights, Note};
use crate::output::theme::Theme;
use crate::rules::{BadCompletion, Explanation, Game, LineKind, LineShape, Point, Side};

const POINT_MARK: char = '?';

pub(super) fn explain(page: &mut Page<'_>, game: &Game, point: Point, explanation: &Explanation) {
    let theme = page.theme;
    let words = page.words;
    let stones = explanation.shapes.iter().flat_map(|shape| &shape.stones).copied();
    let mut highlights =
        Highlights { shape: stones.filter(|&stone| stone != point).collect(), ..Highlights::of(game) };
    highlights.notes.push((point, Side::First, Note::Mark(POINT_MARK)));
    page.medium.marked_board(page, game, &highlights);

    let name = theme.point(point);
    let makes_five = explanation.shapes.iter().any(|shape| shape.kind == LineKind::Five);
    page.say(match explanation.forbidden {
        Some(kind) => words.point_forbidden(name, rules::foul(words, kind)),
        None if makes_five => words.allowed_for_five(name),
        None if explanation.shapes.is_empty() => words.allowed_with_no_shape(name),
        None => words.allowed_with_shapes(name),
    });
    for shape in &explanation.shapes {
        page.say(describe(&theme, shape));
    }
}

fn describe(theme: &Theme<'_>, shape: &LineShape) -> String {
    let words = theme.words;
    let stones = theme.points(&shape.stones);
    match &shape.kind {
        LineKind::Five => words.would_make(words.a_five(), stones),
        LineKind::Overline => words.would_make(words.an_overline(), stones),
        LineKind::Four => words.would_make(words.a_four(), stones),
        LineKind::OpenThree => words.would_make(words.an_open_three(), stones),
        LineKind::FalseThree(completions) => {
            let reasons = completions.iter().map(|&completion| bad_completion(theme, completion));
            words.sentences(std::iter::once(words.false_three(stones)).chain(reasons))
        }
    }
}

fn bad_completion(theme: &Theme<'_>, completion: BadCompletion) -> String {
    let words = theme.words;
    let point = theme.point(completion.point);
    match completion.forbidden {
        Some(kind) => words.completion_forbidden(point, rules::foul(words, kind)),
        None => words.completion_makes_five(point),
    }
}
