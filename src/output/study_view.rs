//! A position in study as it is shown: what can follow it, under which letters, and what is said of it.

use crate::record::{Book, Continuation, Cursor, Verdict};
use crate::rules::{Game, Point};

/// The letters for continuations. O and X are left out because they are marks, and Q and U
/// because they are commands.
const LETTERS: &str = "ABCDEFGHIJKLMNPRSTVWYZ";
/// How many of a database's moves are listed. The rarer ones are left out.
const BOOK_MOVES: usize = 12;

pub(crate) struct View {
    pub(super) game: Game,
    pub(super) comment: Option<String>,
    pub(super) is_marked: bool,
    pub(super) verdict: Option<Verdict>,
    pub(super) continuations: Vec<Continuation>,
    pub(super) labels: Vec<(Point, String)>,
    /// The moves that the file's games play from here, and the number of games in the file.
    pub(super) book: Option<(Book, usize)>,
    letters: Vec<(char, Pick)>,
}

/// What a letter stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pick {
    /// The continuation with this index, counted from 0.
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
        view.letters = view.authors_letters();
        for index in 0..view.continuations.len() {
            view.give_letter(Pick::Continuation(index));
        }
        view
    }

    pub fn with_book(mut self, book: Book, games: usize) -> Self {
        for &(point, _) in book.moves.iter().take(BOOK_MOVES) {
            self.give_letter(self.pick_at(point));
        }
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
        let (_, pick) = self.letters.iter().find(|(given, _)| given.eq_ignore_ascii_case(&letter))?;
        Some(*pick)
    }

    pub(super) fn pick_at(&self, point: Point) -> Pick {
        let is_there = |next: &Continuation| next.action.and_then(|action| action.point()) == Some(point);
        self.continuations.iter().position(is_there).map_or(Pick::Move(point), Pick::Continuation)
    }

    pub(super) fn letter(&self, pick: Pick) -> Option<char> {
        let (letter, _) = self.letters.iter().find(|(_, given)| *given == pick)?;
        Some(*letter)
    }

    /// The moves of the book that are listed.
    pub(super) fn book_moves(&self) -> &[(Point, crate::record::Results)] {
        match &self.book {
            Some((book, _)) => &book.moves[..book.moves.len().min(BOOK_MOVES)],
            None => &[],
        }
    }

    /// Returns the letters with which the record's author has labelled continuations. They are
    /// kept, because the author's comments refer to them.
    fn authors_letters(&self) -> Vec<(char, Pick)> {
        let mut letters = Vec::new();
        for (point, text) in &self.labels {
            let Some(letter) = LETTERS.chars().find(|&letter| is_just(text, letter)) else { continue };
            let is_unique = self.labels.iter().filter(|(_, other)| other == text).count() == 1;
            let pick = self.pick_at(*point);
            if is_unique && matches!(pick, Pick::Continuation(_)) {
                letters.push((letter, pick));
            }
        }
        letters
    }

    /// Gives `pick` the first free letter, unless it has a letter already or none is left.
    fn give_letter(&mut self, pick: Pick) {
        if self.letter(pick).is_some() {
            return;
        }
        let is_free = |&letter: &char| {
            self.pick(letter).is_none() && !self.labels.iter().any(|(_, text)| is_just(text, letter))
        };
        if let Some(letter) = LETTERS.chars().find(is_free) {
            self.letters.push((letter, pick));
        }
    }
}

/// Whether a label consists of this one letter.
fn is_just(label: &str, letter: char) -> bool {
    label.chars().eq([letter])
}
