//! All that a full review says of one move.

use super::super::analysis::percent;
use super::super::coach::win_length;
use super::super::shape;
use crate::coach::cause::Cause;
use crate::coach::review::{Fault, Kind, Mistake, Review};
use crate::engine::Value;
use crate::i18n::Verb;
use crate::output::theme::Theme;

/// A move with less chance than this is not called better without a caution.
pub(super) const SLIM: f64 = 0.05;
/// With less than this between it and the better one, the losing move only ends a slow decline.
const SLIGHT: f64 = 0.1;

/// The move that a verdict is on.
pub(super) fn head(theme: &Theme<'_>, mistake: &Mistake) -> String {
    let side = theme.side_name(mistake.before.to_move());
    match mistake.played.point() {
        Some(point) => theme.words.mistake_head(mistake.number(), side, theme.point(point)),
        None => theme.words.mistaken_pass(mistake.number(), side),
    }
}

/// What was wrong, what came of it, and the better move.
pub(super) fn verdict(theme: &Theme<'_>, review: &Review, mistake: &Mistake) -> Vec<String> {
    let words = theme.words;
    let mut sentences = vec![words.sentences([head(theme, mistake), cause(theme, &mistake.cause)])];
    if mistake.kind != Kind::MissedWin && !mistake.cause.is_oversight() {
        sentences.extend(fault(theme, mistake));
    }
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
            Value::Loss => words.loses_later(point, win_length(words, better)),
            _ if mistake.kind == Kind::GaveIn => words.resists_longer(point, percent(better.chance())),
            _ if better.chance() < SLIM => words.fights_on(point, percent(better.chance())),
            _ => words.looks_better_move(point, percent(better.chance())),
        });
    }
    sentences
}

fn fault(theme: &Theme<'_>, mistake: &Mistake) -> Option<String> {
    let words = theme.words;
    let fault = match mistake.explanation.fault.as_ref()? {
        Fault::FarAway => words.is_far_away(),
        Fault::WrongEnd(three) => words.blocks_wrong_end(shape::name(theme, three.kind)),
        Fault::WrongBlock(three) => words.blocks_wrong_point(shape::name(theme, three.kind)),
    };
    Some(fault + &words.full_stop())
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
        Kind::GaveIn => sentences.push(match length {
            Some(length) => words.gave_in_to_win(opponent, length),
            None => words.looks_like_giving_in(),
        }),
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
