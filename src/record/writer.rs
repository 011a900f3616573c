//! Writing games in any format, and what each format cannot hold.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use super::error::WriteError;
use super::format::{Format, MAX_BYTES, MAX_GAMES};
use super::formats::{list, position, psq, renlib, sav, sgf};
use super::header::USUAL_SIZE;
use super::tree::{Node, NodeId, Record};
use crate::rules::{Action, Game, Opening, Rule, Rules, Side};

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
    /// A rule other than the one that the format is read under.
    Rule,
    /// The opening rule, with its choices and offers.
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
    /// How long each move took.
    Times,
    /// Which line was which game: a library merges them into one tree.
    SeparateGames,
    /// The event, the date and other properties that have no meaning here.
    Details,
    /// Where the game ended: its line goes on into a variation.
    End,
}

/// A record as a file holds it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Written {
    /// The file's content, unless it is a RenLib library, which is no text.
    pub text: String,
    library: Vec<u8>,
    pub(crate) encoding: &'static Encoding,
    /// What it does not hold.
    pub dropped: Vec<Dropped>,
}

impl Written {
    /// The file's content, in any format.
    pub fn bytes(&self) -> &[u8] {
        if self.library.is_empty() { self.text.as_bytes() } else { &self.library }
    }
}

/// Refuses a file that could not be read again.
pub(crate) fn check_limits(bytes: usize, games: usize) -> Result<(), WriteError> {
    if bytes <= MAX_BYTES && games <= MAX_GAMES { Ok(()) } else { Err(WriteError::TooLarge) }
}

/// Writes games. SGF holds them all, a library merges them, and any other format holds the first.
pub fn write(records: &[Record], format: Format) -> Result<Written, WriteError> {
    write_records(records, format)
}

pub(crate) fn write_records<'a>(
    trees: impl IntoIterator<Item = &'a Record>,
    format: Format,
) -> Result<Written, WriteError> {
    let mut writer = Writer::new(format)?;
    trees.into_iter().try_for_each(|tree| writer.add(Cow::Borrowed(tree)))?;
    writer.finish()
}

/// Takes games one at a time, so that a database is never in memory as trees.
///
/// SGF holds them all, a library merges them, and any other format holds the first.
pub(crate) struct Writer<'a> {
    format: Format,
    games: usize,
    sgf: String,
    /// What any other format is to hold.
    tree: Option<Cow<'a, Record>>,
    dropped: Vec<Dropped>,
}

impl<'a> Writer<'a> {
    pub fn new(format: Format) -> Result<Self, WriteError> {
        let writer = Self { format, games: 0, sgf: String::new(), tree: None, dropped: Vec::new() };
        if format.is_writable() { Ok(writer) } else { Err(WriteError::ReadOnly) }
    }

    pub fn add(&mut self, tree: Cow<'a, Record>) -> Result<(), WriteError> {
        self.games += 1;
        let mut lost = losses(&tree, self.format);
        match (self.format, &mut self.tree) {
            (Format::Sgf, _) => sgf::write(&mut self.sgf, &tree)?,
            (_, None) => self.tree = Some(tree),
            (Format::RenLib, Some(first)) if first.starts_like(&tree) => {
                first.to_mut().merge(&tree);
                lost.push(Dropped::SeparateGames);
            }
            (Format::RenLib, Some(_)) => return Err(WriteError::UnlikeGames),
            (_, Some(_)) => lost = vec![Dropped::OtherGames],
        }
        lost.retain(|what| !self.dropped.contains(what));
        self.dropped.extend(lost);
        check_limits(self.sgf.len(), self.games)
    }

    pub fn finish(mut self) -> Result<Written, WriteError> {
        self.dropped.sort_by_key(|&what| what as u8);
        let mut written =
            Written { text: String::new(), library: Vec::new(), encoding: UTF_8, dropped: self.dropped };
        match (self.format, self.tree.as_deref()) {
            (_, None) => written.text = self.sgf,
            (Format::RenLib, Some(tree)) => (written.library, written.encoding) = renlib::write(tree)?,
            (Format::Psq, Some(tree)) => written.text = psq::write(&tree.header, &alternating_moves(tree)?)?,
            (Format::Sav, Some(tree)) => {
                written.text = sav::write(tree.header.board(), &alternating_moves(tree)?)?
            }
            (_, Some(tree)) => written.text = list::write(&alternating_moves(tree)?),
        }
        check_limits(written.bytes().len(), self.games).map(|()| written)
    }
}

/// What a format cannot hold of one game.
fn losses(tree: &Record, format: Format) -> Vec<Dropped> {
    let times = (format != Format::Psq && is_timed(tree)).then_some(Dropped::Times);
    if format == Format::Sgf {
        return Vec::from_iter(times);
    }
    let (header, is_library) = (&tree.header, format == Format::RenLib);
    let kept_rule = match format {
        Format::Psq => psq::frame(header).and_then(|frame| frame.rule),
        Format::RenLib => Some(Rule::Renju),
        _ => None,
    };
    let nodes = || tree.descendants(NodeId::ROOT).map(|id| &tree[id]);
    let has_details =
        || nodes().any(|node| node.notes.as_ref().is_some_and(|notes| !notes.unknown.is_empty()));
    let is_annotated = || tree.main_line().any(|id| tree[id].is_annotated());
    let is_step = |id| tree[id].action.is_some_and(Action::is_opening_step);
    let has_opening =
        header.opening.is_some_and(|opening| opening != Opening::Free) || tree.main_line().any(is_step);
    let last_move = tree.main_line().filter(|&id| tree[id].action.is_some_and(Action::is_move)).last();
    let goes_on = || {
        let mut later = tree.descendants(last_move.unwrap_or(NodeId::ROOT)).skip(1);
        later.any(|id| tree[id].action.is_some_and(Action::is_move))
    };
    let loses_names = if format == Format::Psq {
        psq::cuts_a_name(header)
    } else {
        header.players.iter().any(Option::is_some)
    };
    let checks = [
        (Dropped::Size, format == Format::Moves && tree.header.board() != USUAL_SIZE),
        (Dropped::Win, header.win.is_some_and(|win| win != Rules::usual_win(tree.header.board()))),
        (Dropped::Rule, header.rule.is_some_and(|rule| rule != kept_rule.unwrap_or_default())),
        (Dropped::Opening, has_opening),
        (Dropped::Setup, !tree.setup().is_empty()),
        (Dropped::Players, loses_names),
        (Dropped::Result, header.result.is_some()),
        (Dropped::Comments, !is_library && (header.rule_name.is_some() || is_annotated())),
        (Dropped::Variations, if is_library { nodes().any(Node::is_damaged) } else { tree.has_variations() }),
        (Dropped::Details, is_library && (header.rule_name.is_some() || has_details())),
        (Dropped::End, is_library && goes_on()),
    ];
    checks.into_iter().filter_map(|(what, lost)| lost.then_some(what)).chain(times).collect()
}

/// A game's stones as `h8i9j10`. `None` if no order of moves gives its set-up.
pub(crate) fn position_string(game: &Game) -> Option<String> {
    let moves = alternating_moves(&Record::of(game)).ok()?;
    Some(position::write(moves.into_iter().map(|(action, _)| action), game.rules().size()))
}

fn is_timed(tree: &Record) -> bool {
    tree.main_line().any(|id| tree[id].millis > 0)
}

/// The set-up stones and the moves with their times, for formats in which order gives the colour.
fn alternating_moves(tree: &Record) -> Result<Vec<(Action, u32)>, WriteError> {
    let stones = tree.setup();
    let mut setup = Side::BOTH.map(|side| stones.iter().filter(move |(_, owner)| *owner == side));
    let mut moves = Vec::new();
    while let Some(&(point, _)) = setup[moves.len() % 2].next() {
        moves.push((Action::Place(point), 0));
    }
    let mut alternates = moves.len() == stones.len() && Side::BOTH[moves.len() % 2] == tree.starter();
    for node in tree.main_line().map(|id| &tree[id]) {
        if let Some(action) = node.action.filter(|action| action.is_move()) {
            alternates &= node.side.is_none_or(|side| side == Side::BOTH[moves.len() % 2]);
            moves.push((action, node.millis));
        }
    }
    if alternates { Ok(moves) } else { Err(WriteError::NotAlternating) }
}
