//! A review in words, on the screen or in a record.

use strum::VariantArray;

use super::analysis::percent;
use super::coach::{self, win_length};
use super::page::Page;
use crate::coach::cause::Cause;
use crate::coach::review::{Kind, Mistake, Review, Summary};
use crate::engine::Value;
use crate::i18n::{Language, Verb};
use crate::output::theme::Theme;
use crate::platform::text::capitalised;
use crate::rules::notation::Order;
use crate::settings::{Labels, Settings};

/// The marks on a board.
const PLAYED: char = '?';
const BETTER: char = '!';
/// A move with less chance than this is not called better without a caution.
const SLIM: f64 = 0.05;
/// With less than this between it and the better one, the losing move only ends a slow decline.
const SLIGHT: f64 = 0.1;

pub(super) fn review(page: &mut Page<'_>, review: &Review, paged: bool) {
    let (theme, words, moves) = (page.theme, page.words, review.chances.len());
    let (length, complete) = (words.game_length(moves), review.is_complete());
    let title = if review.exact { words.review_title_exact(length) } else { words.review_title(length) };
    page.say_all([String::new(), theme.bold(&title)]);
    page.medium.course(page, review);
    page.say_all((!complete).then(|| words.review_cut_short(review.chances.iter().flatten().count(), moves)));
    // That the first stone went in the centre needs no remark.
    page.say_all((review.opening > 1).then(|| words.opening_not_judged(review.opening)));
    let choice = review.poor_choice();
    page.say_all(choice.map(|(seat, side, chance)| {
        words.poor_choice(theme.seat(seat), theme.side_name(side), percent(chance))
    }));
    page.say_all((review.findings.is_empty() && choice.is_none()).then(|| match (complete, review.exact) {
        (false, _) => words.no_mistake_so_far(),
        (true, true) => words.no_mistake_exists(),
        (true, false) => words.no_mistake_found(),
    }));
    let sentences = |found| words.sentences(verdict(&theme, review, found));
    if paged {
        page.table(review.findings.iter().map(|found| [label(review, found), sentences(found)]));
    } else {
        let illustrated = review.illustrated();
        for found in &review.findings {
            page.say("");
            match illustrated.iter().any(|shown| shown.number() == found.number()) {
                true => illustrate(page, review, found),
                false => page.say(labelled(review, found, &sentences(found))),
            }
        }
        page.say("");
    }
    page.say_all(review.summaries().map(|summary| self::summary(&theme, review, &summary)));
}

/// The number that `retry` takes, if it is a mistake.
fn label(review: &Review, found: &Mistake) -> String {
    review.place_of(found).map(|place| format!("[{place}]")).unwrap_or_default()
}

fn labelled(review: &Review, found: &Mistake, text: &str) -> String {
    format!("{} {text}", label(review, found)).trim_start().to_owned()
}

fn summary(theme: &Theme<'_>, review: &Review, &Summary { side, accuracy, mistakes }: &Summary) -> String {
    let words = theme.words;
    let made = mistakes.into_iter().filter(|&(_, count)| count > 0).map(|(kind, count)| match kind {
        Kind::MissedWin => words.missed_wins(count),
        Kind::Weak => words.weak_moves(count),
        _ => words.losing_moves(count),
    });
    let made = Some(words.clauses(made)).filter(|made| !made.is_empty()).unwrap_or_else(|| {
        let has_remarks = review.findings.iter().any(|found| found.side() == side);
        if has_remarks { words.no_mistake_mattered() } else { words.no_mistakes() }
    });
    let accuracy = accuracy.map_or_else(|| words.no_accuracy(), |accuracy| words.accuracy(percent(accuracy)));
    let player = theme.credited(review.game.owner(side), theme.side_name(side));
    capitalised(&words.named(player, words.groups([accuracy, made]))) + &words.full_stop()
}

/// A finding with a board, on which the win that shows it is numbered, or else the better move marked.
pub(super) fn illustrate(page: &mut Page<'_>, review: &Review, found: &Mistake) {
    let (theme, words, sentences) = (page.theme, page.words, verdict(&page.theme, review, found));
    let line = found.winning_line();
    let (mut start, side) = (found.before.clone(), found.side());
    let mut marks = Vec::from_iter(found.played.point().map(|point| (point, side, PLAYED)));
    if found.kind != Kind::MissedWin && !line.is_empty() {
        let _ = start.play_recorded(found.played);
        marks.clear();
    }
    marks.extend(found.better_move().map(|point| (point, side, BETTER)));
    marks.retain(|mark| theme.sighted && !line.contains(&mark.0));
    page.say(theme.bold(&labelled(review, found, &sentences[0])));
    coach::variation(page, &start, line, &marks);
    let legend = marks
        .iter()
        .map(|&(_, _, mark)| if mark == PLAYED { words.played_mark(mark) } else { words.better_mark(mark) });
    page.say(words.sentences(sentences[1..].iter().cloned().chain(legend)));
    if line.len() > 1 {
        let winner = start.to_move();
        page.say(words.forcing_line(theme.side_name(winner), theme.line_of_play(winner, line)));
    }
}

/// The move that a verdict is on.
fn head(theme: &Theme<'_>, mistake: &Mistake) -> String {
    let side = theme.side_name(mistake.before.to_move());
    match mistake.played.point() {
        Some(point) => theme.words.mistake_head(mistake.number(), side, theme.point(point)),
        None => theme.words.mistaken_pass(mistake.number(), side),
    }
}

/// What was wrong, what came of it, and the better move.
fn verdict(theme: &Theme<'_>, review: &Review, found: &Mistake) -> Vec<String> {
    let (words, other) = (theme.words, theme.side_name(found.side().opponent()));
    let (length, chance) = (found.win().map(|win| win_length(words, win)), percent(found.chances().1));
    let mut sentences = vec![words.sentences([head(theme, found), cause(theme, &found.cause)])];
    match (found.kind, length) {
        _ if found.cause == Cause::Forbidden => {}
        (Kind::MissedWin, length) => {
            sentences.extend(
                length
                    .filter(|_| !matches!(found.cause, Cause::MissedFive(_)))
                    .map(|length| words.missed_win(length)),
            );
            sentences.push(match (&found.loss, found.reply.value) {
                (Some(loss), _) => words.then_lost(cause(theme, loss)),
                (None, Value::Draw) => words.then_drawn(),
                (None, Value::Loss) => words.then_still_won(),
                (None, _) => words.then_unproven(),
            });
            return sentences;
        }
        (Kind::LosingMove, Some(length)) => sentences.push(words.losing_move(other, length)),
        (Kind::LosingMove, None) if found.fall() < SLIGHT && found.chances().0 >= Some(SLIM) => {
            sentences.push(words.slipped_away(chance))
        }
        (Kind::LosingMove, None) => sentences.push(words.looks_losing()),
        (Kind::Weak, _) => sentences.push(words.weak_move(chance)),
        (Kind::AlreadyLost, length) => {
            let lost = if found.value == Value::Loss { words.already_lost() } else { words.probably_lost() };
            sentences.push(match review.blamed_for(found) {
                Some(blamed) => words.already_lost_since(lost, blamed.number()),
                None => words.nothing_held(lost),
            });
            sentences.extend(length.map(|length| words.now_wins(other, length)));
        }
    }
    let could_pass = found.kind == Kind::LosingMove && found.before.pass_draws();
    sentences.extend(could_pass.then(|| words.drawing_move_was(words.quoted(words.verb(Verb::Pass)))));
    sentences.extend(found.better.as_ref().zip(found.better_move()).map(
        |(better, point)| match better.value {
            Value::Win => words.winning_move_was(theme.point(point)),
            Value::Draw => words.drawing_move_was(theme.point(point)),
            _ if better.chance() < SLIM => words.fights_on(theme.point(point), percent(better.chance())),
            _ => words.looks_better_move(theme.point(point), percent(better.chance())),
        },
    ));
    sentences
}

/// Fours and threes are words of five in a row.
fn cause(theme: &Theme<'_>, cause: &Cause) -> String {
    use Cause::*;
    let (words, points) = (theme.words, theme.points(cause.points()));
    match (cause, theme.settings.win()) {
        (MissedFive(_), 5) => words.missed_five(points),
        (MissedFive(_), _) => words.missed_line(points),
        (MissedOpenFour(_), 5) => words.missed_open_four(points),
        (MissedFours(_), 5) => words.missed_fours(points),
        (MissedThreats(_), 5) => words.missed_threats(points),
        (MissedOpenFour(_) | MissedFours(_) | MissedThreats(_), _) => words.missed_attack(points),
        (LeftFour(_), 5) => words.left_four(points),
        (LeftFour(_), _) => words.left_win(points),
        (LeftOpenThree(_), 5) => words.left_three(points),
        (LeftOpenThree(_), _) => words.left_line(points),
        (Forbidden, _) => words.played_forbidden(),
        (AllowedDoubleFour(_), 5) => words.allowed_double_four(points),
        (AllowedFourThree(_), 5) => words.allowed_four_three(points),
        (AllowedDoubleThree(_), 5) => words.allowed_double_three(points),
        (AllowedDoubleFour(_) | AllowedFourThree(_) | AllowedDoubleThree(_), _) => words.allowed_fork(points),
        (AllowedFours(_), 5) => words.allowed_fours(points),
        (AllowedThreats(_), 5) => words.allowed_threats(points),
        (AllowedFours(_) | AllowedThreats(_), _) => words.allowed_win(points),
        (WastedFour(_), 5) => words.wasted_four(points),
        (WastedThree(_), 5) => words.wasted_three(points),
        (WastedFour(_) | WastedThree(_), _) => words.wasted_threat(points),
        (AllowedThree(_), 5) => words.allowed_three(points),
        (AllowedThree(_) | AllowedAttack(_), _) => words.allowed_attack(points),
        (Passive, _) => words.gave_up_chances(),
    }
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
pub(in crate::output) fn annotation(
    theme: &Theme<'_>,
    review: &Review,
    mistake: &Mistake,
    comment: Option<&str>,
) -> Option<Annotation> {
    comment.is_none_or(|comment| !has_verdict(theme, comment, mistake)).then(|| Annotation {
        comment: theme.words.sentences(verdict(theme, review, mistake)),
        wins: theme.words.variation_wins(),
        better: theme.words.variation_better(),
    })
}
