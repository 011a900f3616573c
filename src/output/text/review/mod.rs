//! A review in words, on the screen or in a record.

mod annotation;
mod brief;
mod full;
mod habits;
mod plain;
mod verdict;

pub(crate) use annotation::Annotation;
pub(in crate::output) use annotation::annotation;
pub(super) use habits::habits;

use super::analysis::percent;
use super::page::Page;
use crate::coach::review::{Detail, Kind, Mistake, Review, Summary};
use crate::output::theme::Theme;
use crate::platform::text::capitalised;

/// The marks on a board.
const PLAYED: char = '?';
const BETTER: char = '!';

pub(super) fn review(page: &mut Page<'_>, review: &Review, detail: Detail, paged: bool) {
    let theme = page.theme;
    let words = page.words;
    let length = words.game_length(review.chances.len());
    page.say("");
    match detail {
        Detail::Brief => {
            page.say(theme.bold(&words.review_title_brief(length)));
            remarks(page, review);
            brief::mistakes(page, review, paged);
        }
        Detail::Full => {
            let title =
                if review.exact { words.review_title_exact(length) } else { words.review_title(length) };
            page.say(theme.bold(&title));
            page.medium.course(page, review);
            remarks(page, review);
            full::findings(page, review, paged);
        }
    }
    summaries(page, review);
}

/// A finding with its board.
pub(super) fn illustrate(page: &mut Page<'_>, review: &Review, mistake: &Mistake, detail: Detail) {
    match detail {
        Detail::Brief => brief::illustrate(page, review, mistake),
        Detail::Full => full::illustrate(page, review, mistake),
    }
}

/// What is said of the game as a whole.
fn remarks(page: &mut Page<'_>, review: &Review) {
    let theme = page.theme;
    let words = page.words;
    if !review.is_complete() {
        let judged = review.chances.iter().flatten().count();
        page.say(words.review_cut_short(judged, review.chances.len()));
    }
    // That the first stone went in the centre needs no remark.
    if review.opening > 1 {
        page.say(words.opening_not_judged(review.opening));
    }
    if let Some((seat, side, chance)) = review.poor_choice() {
        page.say(words.poor_choice(theme.seat(seat), theme.side_name(side), percent(chance)));
    } else if review.findings.is_empty() {
        page.say(match (review.is_complete(), review.exact) {
            (false, _) => words.no_mistake_so_far(),
            (true, true) => words.no_mistake_exists(),
            (true, false) => words.no_mistake_found(),
        });
    }
}

/// The number that `retry` takes, if it is a mistake.
fn label(review: &Review, mistake: &Mistake) -> String {
    review.mistake_number(mistake).map(|place| format!("[{place}]")).unwrap_or_default()
}

fn labelled(review: &Review, mistake: &Mistake, text: &str) -> String {
    format!("{} {text}", label(review, mistake)).trim_start().to_owned()
}

fn summaries(page: &mut Page<'_>, review: &Review) {
    let theme = page.theme;
    let summaries = review.summaries();
    for player in &summaries {
        page.say(summary(&theme, review, player));
    }
    if let Some(loser) = review.loser()
        && let Some(losers) = summaries[loser as usize].accuracy
        && let Some(winners) = summaries[loser.opponent() as usize].accuracy
        && (losers * 100.0).round() > (winners * 100.0).round()
    {
        page.say(page.words.loser_was_more_accurate(theme.side_name(loser)));
    }
}

fn summary(theme: &Theme<'_>, review: &Review, summary: &Summary) -> String {
    let words = theme.words;
    let mut counts = Vec::new();
    for (kind, count) in summary.mistakes {
        if count > 0 {
            counts.push(match kind {
                Kind::MissedWin => words.missed_wins(count),
                Kind::Weak => words.weak_moves(count),
                Kind::GaveIn => words.moves_that_gave_in(count),
                Kind::LosingMove | Kind::AlreadyLost => words.losing_moves(count),
            });
        }
    }
    let mistakes = if !counts.is_empty() {
        words.clauses(counts)
    } else if review.findings.iter().any(|mistake| mistake.side() == summary.side) {
        words.no_mistake_mattered()
    } else {
        words.no_mistakes()
    };
    let accuracy = match summary.accuracy {
        Some(accuracy) => words.accuracy(percent(accuracy)),
        None => words.no_accuracy(),
    };
    let player = theme.side_with_player(review.game.owner(summary.side), theme.side_name(summary.side));
    capitalised(&words.named(player, words.groups([accuracy, mistakes]))) + &words.full_stop()
}
