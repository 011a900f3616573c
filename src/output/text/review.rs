//! A review in words, on the screen or in a record.

use strum::VariantArray;

use super::analysis::percent;
use super::coach::{self, Mark, win_length};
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
    let theme = page.theme;
    let words = page.words;
    let length = words.game_length(review.chances.len());
    let title = if review.exact { words.review_title_exact(length) } else { words.review_title(length) };
    page.say("");
    page.say(theme.bold(&title));
    page.medium.course(page, review);
    remarks(page, review);
    findings(page, review, paged);
    for player in review.summaries() {
        page.say(summary(&theme, review, &player));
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

/// With `paged` they are a table, and their boards follow one by one.
fn findings(page: &mut Page<'_>, review: &Review, paged: bool) {
    let theme = page.theme;
    let sentences = |mistake| theme.words.sentences(verdict(&theme, review, mistake));
    if paged {
        return page
            .table(review.findings.iter().map(|mistake| [label(review, mistake), sentences(mistake)]));
    }
    let illustrated = review.illustrated();
    for mistake in &review.findings {
        page.say("");
        if illustrated.iter().any(|shown| shown.number() == mistake.number()) {
            illustrate(page, review, mistake);
        } else {
            page.say(labelled(review, mistake, &sentences(mistake)));
        }
    }
    page.say("");
}

/// The number that `retry` takes, if it is a mistake.
fn label(review: &Review, mistake: &Mistake) -> String {
    review.mistake_number(mistake).map(|place| format!("[{place}]")).unwrap_or_default()
}

fn labelled(review: &Review, mistake: &Mistake, text: &str) -> String {
    format!("{} {text}", label(review, mistake)).trim_start().to_owned()
}

fn summary(theme: &Theme<'_>, review: &Review, summary: &Summary) -> String {
    let words = theme.words;
    let mut counts = Vec::new();
    for (kind, count) in summary.mistakes {
        if count > 0 {
            counts.push(match kind {
                Kind::MissedWin => words.missed_wins(count),
                Kind::Weak => words.weak_moves(count),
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

/// A finding with a board, on which the win that shows it is numbered, or else the better move marked.
pub(super) fn illustrate(page: &mut Page<'_>, review: &Review, mistake: &Mistake) {
    let theme = page.theme;
    let words = page.words;
    let line = mistake.winning_line();
    let side = mistake.side();
    let mut start = mistake.before.clone();
    let mut marks = Vec::new();
    if mistake.kind != Kind::MissedWin && !line.is_empty() {
        // The opponent's win follows the move, which the referee has accepted before.
        let _ = start.play_recorded(mistake.played);
    } else if let Some(point) = mistake.played.point() {
        marks.push(Mark { point, side, sign: PLAYED });
    }
    if let Some(point) = mistake.better_move() {
        marks.push(Mark { point, side, sign: BETTER });
    }
    marks.retain(|mark| theme.shows_board && !line.contains(&mark.point));

    let mut sentences = verdict(&theme, review, mistake);
    let heading = sentences.remove(0);
    page.say(theme.bold(&labelled(review, mistake, &heading)));
    coach::variation(page, &start, line, &marks);
    for Mark { sign, .. } in marks {
        sentences.push(if sign == PLAYED { words.played_mark(sign) } else { words.better_mark(sign) });
    }
    page.say(words.sentences(sentences));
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
fn verdict(theme: &Theme<'_>, review: &Review, mistake: &Mistake) -> Vec<String> {
    let words = theme.words;
    let mut sentences = vec![words.sentences([head(theme, mistake), cause(theme, &mistake.cause)])];
    // A forbidden move ends the game, so nothing comes of it.
    if mistake.cause != Cause::Forbidden {
        sentences.extend(consequences(theme, review, mistake));
        if mistake.kind == Kind::MissedWin {
            // Its cause has named the winning move.
            return sentences;
        }
    }
    if mistake.kind == Kind::LosingMove && mistake.before.pass_draws() {
        sentences.push(words.drawing_move_was(words.quoted(words.verb(Verb::Pass))));
    }
    if let Some(better) = &mistake.better
        && let Some(point) = mistake.better_move()
    {
        let point = theme.point(point);
        sentences.push(match better.value {
            Value::Win => words.winning_move_was(point),
            Value::Draw => words.drawing_move_was(point),
            _ if better.chance() < SLIM => words.fights_on(point, percent(better.chance())),
            _ => words.looks_better_move(point, percent(better.chance())),
        });
    }
    sentences
}

fn consequences(theme: &Theme<'_>, review: &Review, mistake: &Mistake) -> Vec<String> {
    let words = theme.words;
    let opponent = theme.side_name(mistake.side().opponent());
    let length = mistake.win().map(|win| win_length(words, win));
    let (better_chance, chance) = mistake.chances();
    let mut sentences = Vec::new();
    match mistake.kind {
        Kind::MissedWin => {
            if let Some(length) = length
                && !matches!(mistake.cause, Cause::MissedFive(_))
            {
                sentences.push(words.missed_win(length));
            }
            sentences.push(match (&mistake.loss, mistake.reply.value) {
                (Some(loss), _) => words.then_lost(cause(theme, loss)),
                (None, Value::Draw) => words.then_drawn(),
                (None, Value::Loss) => words.then_still_won(),
                (None, _) => words.then_unproven(),
            });
        }
        Kind::LosingMove => sentences.push(match length {
            Some(length) => words.losing_move(opponent, length),
            None if mistake.fall() < SLIGHT && better_chance >= Some(SLIM) => {
                words.slipped_away(percent(chance))
            }
            None => words.looks_losing(),
        }),
        Kind::Weak => sentences.push(words.weak_move(percent(chance))),
        Kind::AlreadyLost => {
            let lost =
                if mistake.value == Value::Loss { words.already_lost() } else { words.probably_lost() };
            sentences.push(match review.blamed_for(mistake) {
                Some(blamed) => words.already_lost_since(lost, blamed.number()),
                None => words.nothing_held(lost),
            });
            if let Some(length) = length {
                sentences.push(words.now_wins(opponent, length));
            }
        }
    }
    sentences
}

/// Fours and threes are words of five in a row.
fn cause(theme: &Theme<'_>, cause: &Cause) -> String {
    use Cause::*;
    let words = theme.words;
    let points = theme.points(cause.points());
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
    for &labels in Labels::VARIANTS {
        for &order in Order::VARIANTS {
            for &language in Language::VARIANTS {
                let settings = Settings {
                    labels: Some(labels),
                    order,
                    language: Some(language),
                    ..theme.settings.clone()
                };
                if comment.contains(&head(&Theme::new(&settings, theme.environment), mistake)) {
                    return true;
                }
            }
        }
    }
    false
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
    if comment.is_some_and(|comment| has_verdict(theme, comment, mistake)) {
        return None;
    }
    Some(Annotation {
        comment: theme.words.sentences(verdict(theme, review, mistake)),
        wins: theme.words.variation_wins(),
        better: theme.words.variation_better(),
    })
}
