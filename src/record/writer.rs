//! Writing games as a new file, in any format.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use super::error::WriteError;
use super::format::{Format, MAX_BYTES, MAX_GAMES};
use super::formats::{list, psq, renlib, sav, sgf};
use super::losses::{Dropped, add_losses, losses};
use super::tree::Record;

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
    for tree in trees {
        writer.add(Cow::Borrowed(tree))?;
    }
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

    /// A game that the format cannot hold is refused, and the writer can go on without it.
    pub fn add(&mut self, tree: Cow<'a, Record>) -> Result<(), WriteError> {
        let mut lost = losses(&tree, self.format);
        match (self.format, &mut self.tree) {
            (Format::Sgf, _) => {
                let start = self.sgf.len();
                if let Err(error) = sgf::write(&mut self.sgf, &tree, UTF_8) {
                    self.sgf.truncate(start);
                    return Err(error);
                }
            }
            (Format::RenLib, _) if !renlib::fits_board(&tree) => return Err(WriteError::OtherBoard),
            (_, None) => self.tree = Some(tree),
            (Format::RenLib, Some(first)) if first.starts_like(&tree) => {
                first.to_mut().merge(&tree);
                lost.push(Dropped::SeparateGames);
            }
            (Format::RenLib, Some(_)) => return Err(WriteError::UnlikeGames),
            (_, Some(_)) => lost = vec![Dropped::OtherGames],
        }
        self.games += 1;
        add_losses(&mut self.dropped, lost);
        check_limits(self.sgf.len(), self.games)
    }

    pub fn is_empty(&self) -> bool {
        self.games == 0
    }

    pub fn finish(self) -> Result<Written, WriteError> {
        let mut written =
            Written { text: String::new(), library: Vec::new(), encoding: UTF_8, dropped: self.dropped };
        match (self.format, self.tree.as_deref()) {
            (_, None) => written.text = self.sgf,
            (Format::RenLib, Some(tree)) => {
                let library = renlib::write_new(tree)?;
                written.encoding = library.encoding;
                written.library = library.bytes;
                if library.lacks_code_page {
                    add_losses(&mut written.dropped, [Dropped::CodePage]);
                }
            }
            (Format::Psq, Some(tree)) => written.text = psq::write(tree)?,
            (Format::Sav, Some(tree)) => written.text = sav::write(tree)?,
            (_, Some(tree)) => written.text = list::write(tree)?,
        }
        check_limits(written.bytes().len(), self.games)?;
        Ok(written)
    }
}
