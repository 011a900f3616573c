//! `solve --make-book` and `solve --check-book`.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::{Duration, Instant};

use super::Allowance;
use crate::cli::context::Context;
use crate::engine::book::{Book, BookEntries, MOST_BOOK_BYTES};
use crate::output::{Event, Problem, ProofEvent, ProofProblem, Unsolved};
use crate::platform::failure::Failure;
use crate::platform::signals;
use crate::rules::{Action, Game, Side};
use crate::solve::{BookFault, BookMaker, check_book};
use crate::storage::Fault;

const SAVE_INTERVAL: Duration = Duration::from_secs(30);

pub(super) fn make(
    mut context: Context,
    path: &Path,
    force: bool,
    allowance: Allowance,
) -> Result<(), Failure> {
    let entries = if path.exists() && !force {
        let bytes = read(&context, path)?;
        let entries = BookEntries::of(as_book(&context, path, &bytes)?);
        context.tell(Event::Proof(ProofEvent::Resumed(path)));
        context.output.flush();
        entries
    } else {
        BookEntries::default()
    };
    // The file is a book that is only added to, or else the flag allows it to be replaced.
    context.document.options.force = true;
    let mut export = context.document.begin_export(path).map_err(|error| context.fail(error))?;
    let maker = BookMaker::new(entries, allowance.threads);
    let mut last_save = Instant::now();
    let (is_finished, was_interrupted) = signals::stoppable(|| {
        maker.run(&mut |status| {
            context.output.show_proof_status(&context.settings, status);
            if last_save.elapsed() >= SAVE_INTERVAL {
                last_save = Instant::now();
                // If the file cannot be written, the work stops, and the last save below says why.
                return context.document.export(&mut export, &maker.to_bytes()).is_ok()
                    && !allowance.is_over();
            }
            !allowance.is_over()
        })
    });
    let bytes = maker.to_bytes();
    context.document.export(&mut export, &bytes).map_err(|error| context.fail(error))?;
    context.report_save(Vec::new());
    let positions = as_book(&context, path, &bytes)?.keys().count();
    context.tell(Event::Proof(ProofEvent::BookMade { positions, is_finished }));
    context.finish_unless(was_interrupted)?;
    if is_finished { Ok(()) } else { Err(Failure::Reported) }
}

/// Checks every `step`th position of the book in a file, or else of the built-in one.
pub(super) fn check(
    mut context: Context,
    path: Option<&Path>,
    step: usize,
    allowance: Allowance,
) -> Result<(), Failure> {
    let bytes;
    let book = match path {
        Some(path) => {
            bytes = read(&context, path)?;
            as_book(&context, path, &bytes)?
        }
        None => Book::shipped(),
    };
    let (checked, was_interrupted) = signals::stoppable(|| {
        check_book(book, step, allowance.threads, &mut |status| {
            context.output.show_proof_status(&context.settings, status);
            !allowance.is_over()
        })
    });
    context.output.flush();
    let problem = match checked {
        Ok(checked) => {
            context.tell(Event::Proof(ProofEvent::BookChecked { checked, positions: book.keys().count() }));
            return context.finish_unless(false);
        }
        Err(BookFault::Stopped) => {
            context.tell(Event::Proof(ProofEvent::Unsolved(Unsolved::Stopped)));
            context.finish_unless(was_interrupted)?;
            return Err(Failure::Reported);
        }
        Err(BookFault::NoFirstMove) => ProofProblem::BookUnfinished,
        Err(BookFault::NotAPosition) => ProofProblem::NotABook,
        Err(BookFault::Gap { position, gap }) => ProofProblem::Gap(Box::new(as_moves(&position)), gap),
    };
    Err(match path {
        Some(path) => context.fail(Problem::from(problem).at(path, 0)),
        None => context.fail(problem),
    })
}

/// A position of the book as a game in which the sides have taken turns, so that it can be named by its moves.
fn as_moves(position: &Game) -> Game {
    let stones_of = |side| position.board().stones().filter(move |&(_, owner)| owner == side);
    let mut game = Game::new(position.rules());
    for (black, white) in stones_of(Side::First).zip(stones_of(Side::Second)) {
        if game.play(Action::Place(black.0)).and_then(|_| game.play(Action::Place(white.0))).is_err() {
            return position.clone();
        }
    }
    game
}

/// Reads one byte more than a book may have, so that a larger file is refused.
fn read(context: &Context, path: &Path) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MOST_BOOK_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| context.fail(Fault::Io(error).at(path, 0)))?;
    Ok(bytes)
}

fn as_book<'a>(context: &Context, path: &Path, bytes: &'a [u8]) -> Result<Book<'a>, Failure> {
    Book::from_bytes(bytes).ok_or_else(|| context.fail(Problem::from(ProofProblem::NotABook).at(path, 0)))
}
