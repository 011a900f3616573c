//! A review in words, on the screen or in a record.

use strum::VariantArray;

use super::coach_text;
use super::page::Page;
use super::theme::Theme;
use crate::coach::review::{Kind, Mistake, Review};
use crate::engine::Value;
use crate::i18n::Language;
use crate::rules::notation::Order;
use crate::settings::{Labels, Settings};

pub(super) fn review(page: &mut Page<'_>, review: &Review, complete: bool, paged: bool) {
    let (theme, words, moves) = (page.theme, page.words, review.chances.len());
    let length = words.game_length(moves);
    let title = if review.exact { words.review_title_exact(length) } else { words.review_title(length) };
    page.say_all([String::new(), theme.bold(&title)]);
    page.medium.course(page, review);
    page.say_all((!complete).then(|| words.review_cut_short(review.chances.iter().flatten().count(), moves)));
    page.say_all(review.mistakes.is_empty().then(|| match (complete, review.exact) {
        (false, _) => words.no_mistake_so_far(),
        (true, true) => words.no_mistake_exists(),
        (true, false) => words.no_mistake_found(),
    }));
    let illustrated = review.illustrated();
    for mistake in &review.mistakes {
        if paged {
            page.say(&verdict(&theme, mistake)[0]);
        } else if illustrated.iter().any(|shown| shown.number() == mistake.number()) {
            page.say("");
            illustrate(page, mistake);
        } else {
            page.say_all([String::new(), words.sentences(verdict(&theme, mistake))]);
        }
    }
}

/// A mistake with a board, on which the line of play that shows it is numbered.
pub(super) fn illustrate(page: &mut Page<'_>, mistake: &Mistake) {
    let (theme, words, sentences) = (page.theme, page.words, verdict(&page.theme, mistake));
    let line = if mistake.kind == Kind::Weak { mistake.better.as_slice() } else { &mistake.forcing.line };
    let (mut start, mut crossed) = (mistake.before.clone(), mistake.played.point());
    if mistake.kind == Kind::LosingMove {
        let _ = start.play_recorded(mistake.played);
        crossed = None;
    }
    page.say(theme.bold(&sentences[0]));
    coach_text::variation(page, &start, line, crossed);
    if !mistake.forcing.line.is_empty() {
        let winner = start.to_move();
        page.say(words.forcing_line(theme.side_name(winner), theme.line_of_play(winner, line)));
    }
    let legend =
        crossed.filter(|point| theme.sighted && !line.contains(point)).map(|_| words.played_mark('?'));
    page.say(words.sentences(sentences[1..].iter().cloned().chain(legend)));
}

/// The move that a verdict is on.
fn head(theme: &Theme<'_>, mistake: &Mistake) -> String {
    let side = theme.side_name(mistake.before.to_move());
    match mistake.played.point() {
        Some(point) => theme.words.mistake_head(mistake.number(), side, theme.point(point)),
        None => theme.words.mistaken_pass(mistake.number(), side),
    }
}

/// What was wrong, the better move, and what followed.
fn verdict(theme: &Theme<'_>, mistake: &Mistake) -> Vec<String> {
    let (words, side) = (theme.words, mistake.before.to_move());
    let length = words.moves(mistake.forcing.moves);
    let fault = match mistake.kind {
        Kind::MissedWin => words.missed_win(length),
        Kind::LosingMove if mistake.forcing.line.is_empty() => words.lost_at_once(),
        Kind::LosingMove => words.losing_move(theme.side_name(side.opponent()), length),
        Kind::Weak => words.weak_move(),
    };
    let better = match (mistake.better.map(|point| theme.point(point)), mistake.kind) {
        (Some(point), Kind::MissedWin) => words.winning_move_was(point),
        (Some(point), _) if mistake.value == Value::Draw => words.drawing_move_was(point),
        (Some(point), _) => words.looks_better_move(point),
        (None, _) => words.no_better_move(),
    };
    let aftermath = (mistake.kind == Kind::MissedWin).then(|| match mistake.consequence {
        Value::Win => words.then_lost(),
        Value::Draw => words.then_drawn(),
        Value::Loss | Value::Unknown => words.then_unproven(),
    });
    [words.sentences([head(theme, mistake), fault]), better].into_iter().chain(aftermath).collect()
}

/// Whether a comment holds a verdict on this move, in any language and under any labels.
fn has_verdict(theme: &Theme<'_>, comment: &str, mistake: &Mistake) -> bool {
    let notations =
        Labels::VARIANTS.iter().flat_map(|&labels| Order::VARIANTS.iter().map(move |&order| (labels, order)));
    notations.into_iter().any(|(labels, order)| {
        Language::VARIANTS.iter().any(|&language| {
            let settings = Settings { labels, order, language: Some(language), ..theme.settings.clone() };
            comment.contains(&head(&Theme::new(&settings, theme.environment), mistake))
        })
    })
}

/// What a record says of a mistake.
pub(crate) struct Annotation {
    pub comment: String,
    /// The comments on a winning line, and on a better move.
    pub wins: String,
    pub better: String,
}

/// `None` if the move's comment has an earlier review's verdict.
pub(super) fn annotation(theme: &Theme<'_>, mistake: &Mistake, comment: Option<&str>) -> Option<Annotation> {
    comment.is_none_or(|comment| !has_verdict(theme, comment, mistake)).then(|| Annotation {
        comment: theme.words.sentences(verdict(theme, mistake)),
        wins: theme.words.variation_wins(),
        better: theme.words.variation_better(),
    })
}
