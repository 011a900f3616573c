//! Recognising a format, and what each can hold.

use std::path::Path;

use super::{Cause, Entry, ReadError, Record, USUAL_SIZE, WriteError, decode, list, psq, sgf};
use crate::rules::{Action, Opening, Rule, Rules, Side, Size};

/// The largest file that is read.
pub const MAX_BYTES: usize = 32 << 20;
/// The deepest nesting of SGF variations that is read.
pub const MAX_DEPTH: usize = 10_000;
/// The most games that are read from one file.
pub const MAX_GAMES: usize = 250_000;

/// A file format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The Smart Game Format, which holds everything.
    #[default]
    Sgf,
    /// Piskvork's and Gomocup's format.
    Psq,
    /// A plain list of moves.
    Moves,
}

impl Format {
    /// The format that a file's extension names, in any letter case.
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "sgf" => Some(Self::Sgf),
            "psq" => Some(Self::Psq),
            "txt" | "moves" | "pos" => Some(Self::Moves),
            _ => None,
        }
    }
}

/// What a file holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Collection {
    /// The format, as recognised from the content.
    pub format: Format,
    /// At least one game or error. A game that cannot be read does not hide those before it.
    pub games: Vec<Result<Record, ReadError>>,
}

/// Reads a file of any format and any usual encoding.
///
/// A move list names no board, and its letters count rows from the bottom: it is read for `list_size`.
pub fn read(bytes: &[u8], list_size: Size) -> Collection {
    let refuse = |cause: Cause| Collection { format: Format::default(), games: vec![Err(cause.at(0))] };
    if bytes.len() > MAX_BYTES {
        return refuse(Cause::TooLarge);
    }
    let mut first = None;
    for encoding in decode::candidates(bytes) {
        let collection = parse(&decode::decode(bytes, encoding), list_size);
        if collection.games.iter().all(Result::is_ok) {
            return collection;
        }
        first.get_or_insert(collection);
    }
    first.unwrap_or_else(|| refuse(Cause::Empty))
}

fn parse(text: &str, list_size: Size) -> Collection {
    let (format, games) = if psq::is_psq(text) {
        (Format::Psq, vec![psq::read(text)])
    } else if sgf::is_sgf(text) {
        (Format::Sgf, sgf::read(text))
    } else {
        (Format::Moves, vec![list::read(text, list_size)])
    };
    Collection { format, games }
}

/// Something that a format has no place for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dropped {
    /// Every game but the first.
    OtherGames,
    /// A board other than 15x15.
    Size,
    /// An unusual winning length.
    Win,
    /// A rule other than freestyle.
    Rule,
    /// The opening rule and its choices.
    Opening,
    /// That stones were set up; they become moves.
    Setup,
    /// The players' names.
    Players,
    /// The recorded result.
    Result,
    /// Comments, labels and other notes.
    Comments,
    /// Lines other than the main one.
    Variations,
}

/// A record as text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Written {
    /// The file's content.
    pub text: String,
    /// What it does not hold.
    pub dropped: Vec<Dropped>,
}

/// Writes games. Only SGF holds more than one.
pub fn write(records: &[Record], format: Format) -> Result<Written, WriteError> {
    let (Some(record), Format::Psq | Format::Moves) = (records.first(), format) else {
        return Ok(Written { text: records.iter().map(sgf::write).collect(), dropped: Vec::new() });
    };
    let moves = alternating_moves(record)?;
    let is_list = format == Format::Moves;
    let size = record.size.unwrap_or(USUAL_SIZE);
    let annotated = |entry: &Entry| entry.comment.is_some() || !entry.other.is_empty();
    let checks = [
        (Dropped::OtherGames, records.len() > 1),
        (Dropped::Size, is_list && size != USUAL_SIZE),
        (Dropped::Win, record.win.is_some_and(|win| win != Rules::usual_win(size))),
        (Dropped::Rule, record.rule.is_some_and(|rule| rule != Rule::Freestyle)),
        (Dropped::Opening, record.opening.is_some_and(|opening| opening != Opening::Free)),
        (Dropped::Setup, !record.setup.is_empty()),
        (Dropped::Players, is_list && record.players.iter().any(Option::is_some)),
        (Dropped::Result, record.result.is_some()),
        (
            Dropped::Comments,
            record.comment.is_some() || !record.other.is_empty() || record.entries.iter().any(annotated),
        ),
        (Dropped::Variations, !record.variations.is_empty()),
    ];
    let text = if is_list { list::write(&moves) } else { psq::write(size, &moves, &record.players)? };
    Ok(Written {
        text,
        dropped: checks.into_iter().filter(|(_, lost)| *lost).map(|(what, _)| what).collect(),
    })
}

/// The set-up stones and the moves as one sequence, for formats in which order gives the colour.
fn alternating_moves(record: &Record) -> Result<Vec<Action>, WriteError> {
    let mut setup = Side::BOTH.map(|side| record.setup.iter().filter(move |(_, owner)| *owner == side));
    let mut moves = Vec::new();
    while let Some(&(point, _)) = setup[moves.len() % 2].next() {
        moves.push(Action::Place(point));
    }
    let mut alternates = moves.len() == record.setup.len() && Side::BOTH[moves.len() % 2] == record.starter();
    for entry in record.entries.iter().filter(|entry| entry.action.is_move()) {
        alternates &= entry.side.is_none_or(|side| side == Side::BOTH[moves.len() % 2]);
        moves.push(entry.action);
    }
    if alternates { Ok(moves) } else { Err(WriteError::NotAlternating) }
}
