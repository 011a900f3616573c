//! A position in study as it is shown: what can follow it, under which letters, and what is said of it.

use crate::record::{Book, Continuation, Cursor, KnownPosition, Verdict};
use crate::rules::{Action, Game, Point};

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
    /// How many other places in the file have this position.
    pub(super) other_places: usize,
    /// Some of those have it turned or mirrored.
    pub(super) is_turned_elsewhere: bool,
    pub(super) book: Option<ShownBook>,
    letters: Vec<(char, Pick)>,
}

/// How the games of a collection went on from the position.
pub(super) struct ShownBook {
    pub book: Book,
    /// The number of games that were looked at.
    pub games: usize,
    /// Those are not all the games of the collection.
    pub is_narrowed: bool,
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
    /// The cursor's own place alone.
    pub fn of(cursor: &Cursor) -> Self {
        Self::with_known_positions(cursor, Vec::new())
    }

    /// The cursor's place, with what is known of the same position in other places.
    pub fn with_known_positions(cursor: &Cursor, known: Vec<KnownPosition>) -> Self {
        let mut view = Self {
            game: cursor.game().clone(),
            comment: cursor.comment(),
            is_marked: cursor.marks().marked,
            verdict: cursor.verdict(),
            continuations: cursor.continuations(),
            labels: cursor.labels(),
            other_places: 0,
            is_turned_elsewhere: false,
            book: None,
            letters: Vec::new(),
        };
        for position in known {
            view.add(position);
        }
        view.letters = view.authors_letters();
        for index in 0..view.continuations.len() {
            view.give_letter(Pick::Continuation(index));
        }
        view
    }

    pub fn with_book(mut self, book: Book, games: usize, is_narrowed: bool) -> Self {
        for &(point, _) in book.moves.iter().take(BOOK_MOVES) {
            self.give_letter(self.pick_at(point));
        }
        Self { book: Some(ShownBook { book, games, is_narrowed }), ..self }
    }

    /// The points of the continuations.
    pub fn points(&self) -> Vec<Point> {
        self.continuations.iter().filter_map(|next| next.action?.point()).collect()
    }

    pub fn continuations(&self) -> usize {
        self.continuations.len()
    }

    /// The comments on this position, from every place that has it.
    pub fn comment(&self) -> Option<&str> {
        self.comment.as_deref()
    }

    /// The action of a continuation, counted from 0, if the file has it only in another place.
    pub fn action_from_elsewhere(&self, index: usize) -> Option<Action> {
        self.continuations.get(index).filter(|next| next.is_elsewhere)?.action
    }

    pub fn is_known_elsewhere(&self) -> bool {
        self.other_places > 0
    }

    /// Whether the file goes on from this position, although the current line does not.
    pub fn goes_on_elsewhere(&self) -> bool {
        self.continuations.iter().any(|next| next.is_elsewhere) || !self.book_moves().is_empty()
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
            Some(ShownBook { book, .. }) => &book.moves[..book.moves.len().min(BOOK_MOVES)],
            None => &[],
        }
    }

    /// Takes in what another place says of this position, as far as that is new.
    fn add(&mut self, known: KnownPosition) {
        self.other_places += 1;
        self.is_turned_elsewhere |= known.is_turned;
        add_comment(&mut self.comment, known.comment);
        let symmetries = self.game.own_symmetries();
        let listed = self.continuations.len();
        let mut labels = known.labels;
        for next in known.continuations {
            // In a symmetrical position, a move's mirror image is the same move.
            let is_same = |other: &&mut Continuation| {
                symmetries.iter().any(|symmetry| {
                    next.action.map(|action| symmetry.apply_to_action(action)) == other.action
                })
            };
            let Some(same) = self.continuations[..listed].iter_mut().find(is_same) else {
                self.continuations.push(next);
                continue;
            };
            same.is_marked |= next.is_marked;
            add_comment(&mut same.comment, next.comment);
            if let Some(label) = labels.iter_mut().find(|label| Some(Action::Place(label.0)) == next.action)
                && let Some(Action::Place(point)) = same.action
            {
                label.0 = point;
            }
        }
        labels.retain(|label| self.labels.iter().all(|own| own.0 != label.0));
        self.labels.extend(labels);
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

/// Adds a comment to another, unless that has all its lines already.
fn add_comment(comment: &mut Option<String>, more: Option<String>) {
    let Some(more) = more else { return };
    match comment {
        Some(comment) if more.lines().all(|line| comment.lines().any(|known| known == line)) => {}
        Some(comment) => *comment += &format!("\n{more}"),
        None => *comment = Some(more),
    }
}

/// Whether a label consists of this one letter.
fn is_just(label: &str, letter: char) -> bool {
    label.chars().eq([letter])
}
