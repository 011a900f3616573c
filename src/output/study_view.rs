//! A position in study as it is shown: what can follow it, under which letters, and what is said of it.

use crate::record::{Book, Continuation, Cursor, Verdict};
use crate::rules::{Game, Point};

/// With no O or X, which are marks, and no Q or U, which are commands.
const LETTERS: &str = "ABCDEFGHIJKLMNPRSTVWYZ";
/// A database's rarer moves are left out.
const BOOK_MOVES: usize = 12;

pub(crate) struct View {
    pub(super) game: Game,
    pub(super) comment: Option<String>,
    pub(super) is_marked: bool,
    pub(super) verdict: Option<Verdict>,
    pub(super) continuations: Vec<Continuation>,
    pub(super) labels: Vec<(Point, String)>,
    /// With the number of games in the file.
    pub(super) book: Option<(Book, usize)>,
    letters: Vec<(char, Pick)>,
}

/// What a letter stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pick {
    /// From 0.
    Continuation(usize),
    /// A move that other games have played.
    Move(Point),
}

impl View {
    pub fn of(cursor: &Cursor) -> Self {
        let mut view = Self {
            game: cursor.game().clone(),
            comment: cursor.comment(),
            is_marked: cursor.marks().marked,
            verdict: cursor.verdict(),
            continuations: cursor.continuations(),
            labels: cursor.labels().map(|(point, text)| (point, text.to_owned())).collect(),
            book: None,
            letters: Vec::new(),
        };
        // An author's comments speak of the letters that the author gave.
        for (point, text) in &view.labels {
            let letter = LETTERS.chars().find(|&letter| text.chars().eq([letter]));
            let is_unique = || view.labels.iter().filter(|other| other.1 == *text).count() == 1;
            let pick = letter.filter(|_| is_unique()).map(|letter| (letter, view.pick_at(*point)));
            view.letters.extend(pick.filter(|(_, pick)| matches!(pick, Pick::Continuation(_))));
        }
        (0..view.continuations.len()).for_each(|index| view.give_letter(Pick::Continuation(index)));
        view
    }

    pub fn with_book(mut self, book: Book, games: usize) -> Self {
        book.moves.iter().take(BOOK_MOVES).for_each(|&(point, _)| self.give_letter(self.pick_at(point)));
        Self { book: Some((book, games)), ..self }
    }

    /// The points of the continuations.
    pub fn points(&self) -> Vec<Point> {
        self.continuations.iter().filter_map(|next| next.action?.point()).collect()
    }

    pub fn continuations(&self) -> usize {
        self.continuations.len()
    }

    pub fn pick(&self, letter: char) -> Option<Pick> {
        self.letters.iter().find(|given| given.0.eq_ignore_ascii_case(&letter)).map(|given| given.1)
    }

    pub(super) fn pick_at(&self, point: Point) -> Pick {
        let is_there = |next: &Continuation| next.action.and_then(|action| action.point()) == Some(point);
        self.continuations.iter().position(is_there).map_or(Pick::Move(point), Pick::Continuation)
    }

    pub(super) fn letter(&self, pick: Pick) -> Option<char> {
        self.letters.iter().find(|given| given.1 == pick).map(|given| given.0)
    }

    /// The moves of the book that are listed.
    pub(super) fn book_moves(&self) -> &[(Point, crate::record::Results)] {
        self.book.as_ref().map_or(&[], |(book, _)| &book.moves[..book.moves.len().min(BOOK_MOVES)])
    }

    fn give_letter(&mut self, pick: Pick) {
        let is_free = |&letter: &char| {
            self.pick(letter).is_none() && self.labels.iter().all(|label| !label.1.chars().eq([letter]))
        };
        let letter = self.letter(pick).is_none().then(|| LETTERS.chars().find(is_free)).flatten();
        self.letters.extend(letter.map(|letter| (letter, pick)));
    }
}
