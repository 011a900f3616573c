//! The events of study.

use serde::Serialize;

use super::lines::Lines;
use super::point::{Coordinates, Pair, moves_of, pair};
use super::{game, names, rejected};
use crate::output::problem::Problem;
use crate::output::study_event::{FoundLine, GamesPage, Remark, StudyEvent};
use crate::output::study_view::View;
use crate::record::{Book, Flaw, FlawKind, Results, move_string};
use crate::rules::Size;

pub(super) fn write(out: &mut Lines, event: &StudyEvent<'_>) {
    match *event {
        StudyEvent::Position { view, shared_turns, went_back } => {
            position(out, view, shared_turns, went_back)
        }
        StudyEvent::Variations(view) => variations(out, view),
        StudyEvent::Comment(text) => out.push(CommentEvent { text: text.unwrap_or_default() }),
        StudyEvent::Flaw(flaw) => illegal(out, flaw),
        StudyEvent::Games(page) => games(out, page),
        StudyEvent::Found { lines, total, size, .. } => found(out, lines, total, size),
        StudyEvent::Label(text) => out.push(LabelEvent { text }),
        StudyEvent::Remark(which) => remark(out, which),
        StudyEvent::Opened { .. } | StudyEvent::Resumed(_) => {}
    }
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "promote")]
struct PromoteEvent {
    changed: bool,
}

fn remark(out: &mut Lines, remark: Remark) {
    match remark {
        Remark::AnalysisKept => out.push(KeepEvent {}),
        Remark::Promoted => out.push(PromoteEvent { changed: true }),
        Remark::AlreadyMain => out.push(PromoteEvent { changed: false }),
        Remark::HowToStudy { .. }
        | Remark::OpensHere
        | Remark::KnownUpTo { .. }
        | Remark::NoteIsNotInFile
        | Remark::Commented
        | Remark::Deleted { .. }
        | Remark::CommentDeleted
        | Remark::Marked
        | Remark::MarkDeleted
        | Remark::LabelDeleted
        | Remark::Turned
        | Remark::AsInFile
        | Remark::TurnedBack
        | Remark::TurnedToMatch
        | Remark::Restored
        | Remark::Discarded
        | Remark::Autosaved
        | Remark::CanResume
        | Remark::OtherUnsaved
        | Remark::SavedAlone
        | Remark::Reading { .. } => {}
    }
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "comment")]
struct CommentEvent<'a> {
    text: &'a str,
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "label")]
struct LabelEvent<'a> {
    text: &'a str,
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "found")]
struct FoundEvent {
    lines: Vec<String>,
    /// How many more were found than are given.
    #[serde(skip_serializing_if = "Option::is_none")]
    more: Option<usize>,
}

fn found(out: &mut Lines, lines: &[FoundLine], total: usize, size: Size) {
    let as_string = |line: &FoundLine| move_string(line.moves.iter().copied(), size).unwrap_or_default();
    out.push(FoundEvent {
        lines: lines.iter().map(as_string).collect(),
        more: Some(total - lines.len()).filter(|&more| more > 0),
    });
}

/// A step through the tree, as the `undo` and the moves that lead there.
fn position(out: &mut Lines, view: &View, shared_turns: usize, went_back: bool) {
    let game = &view.game;
    if went_back {
        let moves_kept = game.history()[..shared_turns].iter().filter(|turn| turn.action.is_move()).count();
        game::undo(out, moves_kept);
    }
    game::turns(out, game, shared_turns);
    if let Some(text) = &view.comment {
        out.push(CommentEvent { text });
    }
    if game.outcome().is_some() && shared_turns < game.history().len() {
        game::end(out, game, None);
    }
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "illegal")]
struct IllegalEvent {
    number: usize,
    after: Vec<Option<Pair>>,
    input_line: usize,
    reason: &'static str,
    #[serde(flatten)]
    point: Option<Coordinates>,
}

fn illegal(out: &mut Lines, flaw: &Flaw) {
    let point = match flaw.kind {
        FlawKind::Illegal(action, _) => action.point(),
        FlawKind::Unreadable(_) => None,
    };
    out.push(IllegalEvent {
        number: flaw.before.moves() + 1,
        after: moves_of(&flaw.before),
        input_line: flaw.line,
        reason: rejected::reason(&Problem::flaw(flaw)),
        point: point.map(Coordinates::from),
    });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "variations")]
struct VariationsEvent {
    moves: Vec<Option<Pair>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    book: Option<BookFields>,
}

#[derive(Serialize)]
struct BookFields {
    #[serde(flatten)]
    reached: ResultsFields,
    moves: Vec<BookMove>,
}

#[derive(Serialize)]
struct BookMove {
    #[serde(flatten)]
    results: ResultsFields,
    #[serde(flatten)]
    point: Coordinates,
}

#[derive(Serialize)]
struct ResultsFields {
    games: usize,
    first: usize,
    second: usize,
    draws: usize,
}

impl From<Results> for ResultsFields {
    fn from(Results { games, wins: [first, second], draws }: Results) -> Self {
        Self { games, first, second, draws }
    }
}

impl From<&Book> for BookFields {
    fn from(book: &Book) -> Self {
        let mut moves = Vec::new();
        for &(point, results) in &book.moves {
            moves.push(BookMove { results: results.into(), point: point.into() });
        }
        Self { reached: book.reached.into(), moves }
    }
}

fn variations(out: &mut Lines, view: &View) {
    out.push(VariationsEvent {
        moves: view.continuations.iter().map(|next| next.action?.point().map(pair)).collect(),
        book: view.book.as_ref().map(|shown| (&shown.book).into()),
    });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "games")]
struct GamesEvent<'a> {
    found: usize,
    page: usize,
    pages: usize,
    games: Vec<ListedGame<'a>>,
}

#[derive(Serialize)]
struct ListedGame<'a> {
    number: usize,
    players: &'a [Option<String>; 2],
    /// Null for a game that cannot be read.
    moves: Option<usize>,
    result: Option<&'static str>,
    date: Option<&'a str>,
}

fn games(out: &mut Lines, page: &GamesPage<'_>) {
    let games = page.games.iter().map(|&(number, card)| ListedGame {
        number,
        players: &card.players,
        moves: card.size.map(|_| card.moves),
        result: card.result.as_ref().map(|verdict| names::result(verdict.winner())),
        date: card.date.as_deref(),
    });
    out.push(GamesEvent { found: page.found, page: page.page, pages: page.pages, games: games.collect() });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "keep")]
struct KeepEvent {}
