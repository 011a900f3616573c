//! Checking the book. The claim that Black wins rests on this file, on the `checker` and on the referee.
//!
//! Each position of the book is checked by itself: after its move, every white reply must lead to
//! another position of the book, or to a win that the checker passes. Those other positions have more
//! stones, so none can rest on itself. The lengths in a book are not checked, since the prover may now
//! find other wins than it did when the book was made.

use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use crate::engine::book::{Book, BookKey, book_rules};
use crate::rules::{Action, Game, Side};
use crate::solve::builder::{ProofBuilder, Tables};
use crate::solve::checker::{Checker, Gap, GapKind};
use crate::solve::effort::{Effort, Task};
use crate::solve::workers::{Status, Workers};

pub(crate) enum BookFault {
    /// The book does not start in the centre of the empty board, so it is not finished.
    NoFirstMove,
    /// A position's stones are not a game that goes on.
    NotAPosition,
    Gap {
        position: Box<Game>,
        gap: Gap,
    },
    Stopped,
}

/// Checks every `step`th position of a book, and returns how many that is. With a step of 1, a book
/// that passes proves that Black wins.
pub(crate) fn check_book(
    book: Book<'_>,
    step: usize,
    threads: usize,
    should_go_on: &mut dyn FnMut(Status) -> bool,
) -> Result<usize, BookFault> {
    let first_move = book.winning_move(&Game::new(book_rules())).map(|winning| winning.point);
    if first_move != Some(book_rules().size().centre()) {
        return Err(BookFault::NoFirstMove);
    }
    let keys = Vec::from_iter(book.keys().step_by(step));
    let (workers, tables) = (Workers::new(threads), Tables::default());
    workers.begin_steps(keys.len());
    let builder = ProofBuilder { workers: &workers, tables: &tables, book: None };
    let check = |key: &BookKey| {
        let checked = check_position(&builder, book, key);
        workers.steps_done.fetch_add(1, Relaxed);
        if workers.is_stopped() { Err(BookFault::Stopped) } else { checked }
    };
    workers.run(|| keys.par_iter().with_max_len(1).try_for_each(check), should_go_on)?;
    Ok(keys.len())
}

pub(super) fn check_position(
    builder: &ProofBuilder<'_>,
    book: Book<'_>,
    key: &BookKey,
) -> Result<(), BookFault> {
    let game =
        Game::with_setup(book_rules(), &key.stones(), Side::First).map_err(|_| BookFault::NotAPosition)?;
    // The move is looked up as it would be in play, so that the check covers what is really used.
    let point = book.winning_move(&game).ok_or(BookFault::NotAPosition)?.point;
    let checker = &mut Checker::new(&game, Side::First);
    let checked = if checker.position.is_legal(point, Side::First) {
        checker
            .with_stone(point, Side::First, |checker| check_replies(builder, book, checker))
            .map_err(|gap| gap.after(point))
    } else {
        Err(Gap::at(Action::Place(point), GapKind::IllegalMove))
    };
    checked.map_err(|gap| BookFault::Gap { position: Box::new(game), gap })
}

/// White is to move. The builder only suggests wins: each counts when the checker has played it through.
fn check_replies(builder: &ProofBuilder<'_>, book: Book<'_>, checker: &mut Checker) -> Result<(), Gap> {
    let task = Task::first(Effort::LEAST, None).for_prover_alone().after_defence();
    let mut checked = checker.check_defender_cannot_end_game()?;
    let threat = builder.attack(checker, task.in_threat(), None).ok().map(|proved| proved.proof);
    let after_pass = checker.answer_with(threat.as_ref());
    let mut last_answer = None;
    for point in checker.moves_that_matter(after_pass.as_ref(), &mut checked) {
        let is_answered = checker.with_stone(point, Side::Second, |checker| {
            if book.get(checker.position.board()).is_some() || checker.answer_with(threat.as_ref()).is_some()
            {
                return true;
            }
            last_answer = builder
                .attack(checker, task.as_known_win(), last_answer.as_ref())
                .ok()
                .map(|proved| proved.proof);
            checker.answer_with(last_answer.as_ref()).is_some()
        });
        if !is_answered {
            return Err(Gap::at(Action::Place(point), GapKind::Unanswered));
        }
    }
    Ok(())
}
