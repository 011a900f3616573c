//! One sentence on a mistake, for a player who knows only the rules.

use super::super::shape;
use super::verdict::SLIM;
use crate::coach::cause::Cause;
use crate::coach::review::{Fault, Kind, Mistake};
use crate::coach::shape::ShapeKind;
use crate::engine::Value;
use crate::i18n::Verb;
use crate::output::theme::Theme;
use crate::rules::Point;

pub(super) fn sentence(theme: &Theme<'_>, mistake: &Mistake) -> String {
    if mistake.explanation.is_missed_win()
        && let Some(first) = mistake.better_move()
    {
        return missed_win(theme, mistake, first);
    }
    let harm = harm(theme, mistake);
    match advice(theme, mistake) {
        Some(advice) => theme.words.with_advice(harm, advice),
        None => harm + &theme.words.full_stop(),
    }
}

fn missed_win(theme: &Theme<'_>, mistake: &Mistake, first: Point) -> String {
    let words = theme.words;
    let side = theme.side_name(mistake.side());
    let point = theme.point(first);
    let name = |kind| shape::name(theme, kind);
    match shape_kind(mistake) {
        Some(kind @ ShapeKind::Five) => words.could_win_at_once(side, name(kind), point),
        Some(kind) if kind.is_fork() => words.could_win_with(side, name(kind), point),
        _ if is_by_fours(theme, mistake) => words.could_win_by_fours(side, point),
        Some(kind) => words.could_attack_with(side, name(kind), point),
        None => words.could_attack(side, point),
    }
}

/// What was wrong with the move, and what the opponent can do after it.
fn harm(theme: &Theme<'_>, mistake: &Mistake) -> String {
    let words = theme.words;
    let opponent = theme.side_name(mistake.side().opponent());
    let name = |kind| shape::name(theme, kind);
    let Some(&answer) = mistake.reply.line.first() else {
        return if mistake.explanation.cause == Cause::Forbidden {
            words.is_forbidden_point()
        } else {
            words.gives_up_chances()
        };
    };
    let left = |usual| name(mistake.explanation.left.as_ref().map_or(usual, |shape| shape.kind));
    let wasted = |usual| name(shape_kind(mistake).unwrap_or(usual));
    let fault = match (&mistake.explanation.cause, &mistake.explanation.fault) {
        (Cause::LeftFour(_), _) => words.does_not_block(left(ShapeKind::Four)),
        (Cause::LeftOpenThree(_), _) => words.does_not_block(left(ShapeKind::OpenThree)),
        (Cause::WastedFour(_), None) => {
            return words.gains_nothing(wasted(ShapeKind::Four), opponent, theme.point(answer));
        }
        (Cause::WastedThree(_), None) => {
            return words.gains_nothing(wasted(ShapeKind::OpenThree), opponent, theme.point(answer));
        }
        (_, Some(Fault::FarAway)) => words.is_far_away(),
        (_, Some(Fault::WrongEnd(three))) => words.blocks_wrong_end(name(three.kind)),
        (_, Some(Fault::WrongBlock(three))) => words.blocks_wrong_point(name(three.kind)),
        (_, None) => return words.this_lets(opponent, deed(theme, mistake, answer)),
    };
    words.and_lets(fault, opponent, deed(theme, mistake, answer))
}

/// What the opponent's answer does. It is said to win only where that is proven.
fn deed(theme: &Theme<'_>, mistake: &Mistake, answer: Point) -> String {
    let words = theme.words;
    let point = theme.point(answer);
    let name = |kind| shape::name(theme, kind);
    if mistake.reply.value != Value::Win {
        return match shape_kind(mistake) {
            Some(kind) => words.deed_press_with(name(kind), point),
            None => words.deed_press(point),
        };
    }
    match shape_kind(mistake) {
        Some(kind @ ShapeKind::Five) => words.deed_five(name(kind), point),
        Some(kind) if kind.is_fork() => words.deed_fork(name(kind), point),
        _ if is_by_fours(theme, mistake) => words.deed_fours(point),
        Some(kind) => words.deed_attack_with(name(kind), point),
        None => words.deed_attack(point),
    }
}

/// The move to play instead, and no more than is known of it.
fn advice(theme: &Theme<'_>, mistake: &Mistake) -> Option<String> {
    let words = theme.words;
    if mistake.kind == Kind::LosingMove && mistake.before.pass_draws() {
        return Some(words.advice_draws(words.quoted(words.verb(Verb::Pass))));
    }
    let better = mistake.better.as_ref()?;
    let better_move = mistake.better_move()?;
    let point = theme.point(better_move);
    let only_resists = mistake.kind == Kind::GaveIn || better.chance() < SLIM;
    if let Some(Fault::WrongEnd(_)) = mistake.explanation.fault {
        return Some(match better.value {
            Value::Loss => words.right_end_loses_later(point),
            Value::Unknown if only_resists => words.right_end_resists(point),
            Value::Unknown | Value::Draw | Value::Win => words.right_end(point),
        });
    }
    let choice = if mistake.explanation.better_blocks {
        words.a_block_at(point)
    } else if mistake.reply.line.first() == Some(&better_move) {
        words.taking_first(point)
    } else {
        words.a_stone_at(point)
    };
    Some(match better.value {
        Value::Win => words.advice_wins(choice),
        Value::Draw => words.advice_draws(choice),
        Value::Loss => words.advice_loses_later(choice),
        Value::Unknown if only_resists => words.advice_resists(choice),
        Value::Unknown if mistake.explanation.cause.is_oversight() => words.advice_was_better(choice),
        Value::Unknown => words.advice_looks_better(choice),
    })
}

fn shape_kind(mistake: &Mistake) -> Option<ShapeKind> {
    mistake.explanation.shape.as_ref().map(|shape| shape.kind)
}

/// A four is a word of five in a row.
fn is_by_fours(theme: &Theme<'_>, mistake: &Mistake) -> bool {
    theme.settings.win() == 5
        && matches!(mistake.explanation.cause, Cause::MissedFours(_) | Cause::AllowedFours(_))
}
