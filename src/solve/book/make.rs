//! Making the book.

use std::sync::Mutex;

use crate::engine::book::{BookEntries, BookMove, book_rules};
use crate::rules::{Action, Game, Point, Side};
use crate::solve::builder::{ProofBuilder, Tables};
use crate::solve::effort::{Effort, Task};
use crate::solve::workers::{Status, Workers, lock};

pub(crate) struct BookMaker {
    workers: Workers,
    tables: Tables,
    entries: Mutex<BookEntries>,
}

impl BookMaker {
    /// It goes on from the entries of an unfinished book.
    pub fn new(entries: BookEntries, threads: usize) -> Self {
        Self { workers: Workers::new(threads), tables: Tables::default(), entries: Mutex::new(entries) }
    }

    /// Works until Black's win from the centre is proven, or `should_go_on` says no. Returns whether it is.
    pub fn run(&self, should_go_on: &mut dyn FnMut(Status) -> bool) -> bool {
        self.prove_move(&Game::new(book_rules()), book_rules().size().centre(), should_go_on)
    }

    /// The book so far. It can be asked for while the work goes on.
    pub fn to_bytes(&self) -> Vec<u8> {
        lock(&self.entries).to_bytes()
    }

    pub(super) fn prove_move(
        &self,
        game: &Game,
        point: Point,
        should_go_on: &mut dyn FnMut(Status) -> bool,
    ) -> bool {
        let mut next = game.clone();
        if next.play(Action::Place(point)).is_err() {
            return false;
        }
        let builder =
            ProofBuilder { workers: &self.workers, tables: &self.tables, book: Some(&self.entries) };
        let task = Task::first(Effort::GREATEST, None);
        let Ok(proved) = self.workers.run(|| builder.prove(&next, Side::First, task, None), should_go_on)
        else {
            return false;
        };
        let mut entries = lock(&self.entries);
        entries.insert(game.board(), BookMove { point, moves: proved.checked.moves + 1 });
        // A move that was given up leaves the positions behind that were proven for it.
        entries.keep_only_below(game);
        true
    }
}
