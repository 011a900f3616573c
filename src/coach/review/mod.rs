//! Where a game was won and lost.

mod accuracy;
mod budget;
mod explanation;
mod habits;
mod judge;
mod mistake;
mod report;
mod resistance;
mod search;
mod selection;

use std::borrow::Cow;
use std::ops::ControlFlow;

pub(crate) use explanation::Fault;
pub(crate) use habits::{Example, Habit, Habits};
use judge::Judge;
pub(crate) use mistake::{Kind, Mistake};
pub(crate) use report::{Review, Summary};
pub(crate) use selection::Detail;

use crate::engine::{Engine, Limits, needs_plan};
use crate::rules::{Game, Opening, Restriction, Side};

/// A record that does not mark its opening may have had one of up to so many stones set for it.
const UNMARKED_OPENING: usize = 8;
/// Such an opening ends with the chances this near to even.
const BALANCE: f64 = 0.3;

/// Goes from the last move to the first, since what is proven later helps with what came before.
/// The first `preset` moves were not the players' own. `progress` is told how many moves are done,
/// and may end the review early.
pub(crate) fn review(
    engine: &mut Engine,
    (game, preset): (&Game, usize),
    limits: Limits,
    mut progress: impl FnMut(usize) -> ControlFlow<()>,
) -> Review {
    let mut position = game.clone();
    // A resignation says nothing about the board.
    while position.history().last().is_some_and(|turn| !turn.action.is_move()) {
        position.undo();
    }
    let mut review = Review::new(game, preset.max(opening_rule_moves(game)), limits);
    let mut judge = Judge::new(engine, &as_judged(&position), review.opening, limits);
    let mut appraisals = vec![None; game.moves()];
    while let Some(turn) = position.undo() {
        if !turn.action.is_move() {
            continue;
        }
        let judgement = judge.judge(&as_judged(&position), turn.action);
        // A search that was cut short is no ground for a verdict.
        if progress(game.moves() - position.moves()).is_break() {
            review.exact = false;
            break;
        }
        let chance = judgement.appraisal.chance();
        review.chances[position.moves()] = Some(if turn.side == Side::First { chance } else { 1.0 - chance });
        appraisals[position.moves()] = Some(judgement.appraisal);
        review.exact &= judgement.is_exact;
        if let Some(mistake) = judgement.mistake {
            review.add(mistake);
        }
    }
    if preset == 0 && game.rules().opening() == Opening::Free && game.setup().is_empty() && !review.exact {
        review.treat_as_opening(balanced_moves(&review.chances));
    }
    review.drop_lesser_weak_moves();
    if review.is_complete() {
        let may_go_on = || progress(game.moves()).is_continue();
        resistance::add_moves_that_gave_in(&mut review, &appraisals, judge.into_searcher(), may_go_on);
    }
    review.accuracies = Side::BOTH.map(|side| accuracy::of_side(&review, &appraisals, side));
    review
}

/// Amid swaps and offers there may be no legal stone, so there the stones alone are judged.
fn as_judged(position: &Game) -> Cow<'_, Game> {
    if needs_plan(position) { Cow::Owned(position.without_opening()) } else { Cow::Borrowed(position) }
}

/// The stones that an opening rule has placed, or that were placed before anybody had a colour.
fn opening_rule_moves(game: &Game) -> usize {
    let mut position = game.clone();
    while let Some(turn) = position.undo() {
        // A record may go on past a choice without it.
        let is_restricted =
            position.restriction().is_some_and(|limit| !matches!(limit, Restriction::Choose(_)));
        if turn.action.is_move() && is_restricted {
            return position.moves() + 1;
        }
    }
    0
}

/// The first moves, up to the last after which the game is even.
fn balanced_moves(chances: &[Option<f64>]) -> usize {
    let is_even = |chance: &Option<f64>| chance.is_some_and(|chance| (chance - 0.5).abs() <= BALANCE);
    chances.iter().take(UNMARKED_OPENING).rposition(is_even).map_or(0, |index| index + 1)
}
