//! Saving into a file that exists. Everything in it that the player did not change is kept.

#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::collections::BTreeMap;

use encoding_rs::{Encoding, UTF_8};

use super::error::WriteError;
use super::format::Format;
use super::formats::renlib::{self, Library};
use super::formats::span::Edit;
use super::formats::{list, psq, sav, sgf};
use super::losses::{Dropped, add_losses, losses_in_place};
use super::source::{Content, Source};
use super::text_file::TextFile;
use super::tree::Record;
use super::writer::check_limits;

/// A record in place of one of a file's games.
pub(crate) struct Replacement<'a> {
    /// From 0.
    pub index: usize,
    pub record: &'a Record,
}

/// A file's new content.
pub(crate) struct Rewritten {
    pub bytes: Vec<u8>,
    pub encoding: &'static Encoding,
    /// What the format cannot hold of the new games.
    pub dropped: Vec<Dropped>,
    /// The file's own encoding could not hold the new text, so all of it was turned into UTF-8.
    pub changed_encoding: bool,
}

struct Changes<'a> {
    replaced: BTreeMap<usize, &'a Record>,
    added: &'a [&'a Record],
}

impl Source {
    /// The file with some games replaced (in any order, each index once) and others added.
    pub fn rewrite(&self, replaced: &[Replacement<'_>], added: &[&Record]) -> Result<Rewritten, WriteError> {
        let format = self.format();
        if !self.is_writable() {
            return Err(WriteError::ReadOnly);
        }
        if replaced.iter().any(|replacement| replacement.index >= self.games()) {
            return Err(WriteError::MissingGame);
        }
        if !added.is_empty() && !matches!(format, Format::Sgf | Format::RenLib) {
            return Err(WriteError::OneGameOnly);
        }
        let replaced = replaced.iter().map(|replacement| (replacement.index, replacement.record)).collect();
        let changes = Changes { replaced, added };
        let mut rewritten = match &self.content {
            Content::Text(file) => self.rewrite_text(file, &changes)?,
            Content::Library(library) => rewrite_library(library, &changes)?,
        };
        for record in changes.replaced.values().chain(added) {
            add_losses(&mut rewritten.dropped, losses_in_place(record, format));
        }
        let games = if format == Format::Sgf { self.games() + added.len() } else { 1 };
        check_limits(rewritten.bytes.len(), games)?;
        Ok(rewritten)
    }

    fn rewrite_text(&self, file: &TextFile, changes: &Changes<'_>) -> Result<Rewritten, WriteError> {
        let encoding = file.encoding();
        if let Some(bytes) = file.edited(&self.edits(changes, encoding)?) {
            return Ok(Rewritten { bytes, encoding, dropped: Vec::new(), changed_encoding: false });
        }
        let mut edits = self.edits(changes, UTF_8)?;
        if self.format() == Format::Sgf {
            for (index, span) in self.spans.iter().enumerate() {
                if !changes.replaced.contains_key(&index) {
                    let text = sgf::relabelled(&self.text()[span.range.clone()]);
                    edits.push(Edit { range: span.range.clone(), text });
                }
            }
            edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
        }
        let bytes = file.edited_as_utf8(&edits);
        Ok(Rewritten { bytes, encoding: UTF_8, dropped: Vec::new(), changed_encoding: true })
    }

    /// The changes to the text, in order, for a file that will be stored in `encoding`.
    fn edits(&self, changes: &Changes<'_>, encoding: &'static Encoding) -> Result<Vec<Edit>, WriteError> {
        match (self.format(), changes.replaced.get(&0)) {
            (Format::Sgf, _) => self.sgf_edits(changes, encoding),
            (_, None) => Ok(Vec::new()),
            (Format::Psq, Some(record)) => self.edits_below(psq::title(self.text()), record, psq::write),
            (Format::Sav, Some(record)) => self.edits_below("", record, sav::write),
            (_, Some(record)) => list::edits(self.text(), record, self.list_size()),
        }
    }

    fn sgf_edits(&self, changes: &Changes<'_>, encoding: &'static Encoding) -> Result<Vec<Edit>, WriteError> {
        let mut edits = Vec::new();
        for (&index, record) in &changes.replaced {
            let range = self.spans[index].range.clone();
            let mut text = self.sgf_game(record, &self.text()[range.clone()], encoding)?;
            // What followed the old game follows the new one.
            text.truncate(text.trim_end().len());
            edits.push(Edit { range, text });
        }
        if !changes.added.is_empty() {
            let broken_game = self.spans.get(self.index_of_added_game());
            let at = broken_game.map_or(self.text().len(), |span| span.range.start);
            let mut text = String::new();
            if at > 0 && !self.text()[..at].ends_with('\n') {
                text.push('\n');
            }
            for record in changes.added {
                text += &self.sgf_game(record, "", encoding)?;
            }
            let later = edits.partition_point(|edit| edit.range.start < at);
            edits.insert(later, Edit { range: at..at, text });
        }
        Ok(edits)
    }

    /// A game's new text. `old` is the text that it replaces, if any.
    fn sgf_game(
        &self,
        record: &Record,
        old: &str,
        encoding: &'static Encoding,
    ) -> Result<String, WriteError> {
        let mut text = String::new();
        sgf::write(&mut text, record, encoding)?;
        if encoding != UTF_8 {
            // The encoding may be a wrong guess, which other programs would believe if it were written down.
            text = sgf::with_encoding_property(&text, sgf::encoding_property(old).unwrap_or_default());
        }
        Ok(sgf::with_old_escapes(text, old))
    }

    /// Replaces all but the title of a file that has one game, unless that would say the same again.
    fn edits_below(
        &self,
        title: &str,
        record: &Record,
        write: fn(&Record) -> Result<String, WriteError>,
    ) -> Result<Vec<Edit>, WriteError> {
        let text = write(record)?;
        if self.game(0).is_ok_and(|old| write(&old).is_ok_and(|old| old == text)) {
            return Ok(Vec::new());
        }
        Ok(vec![Edit { range: title.len()..self.text().len(), text }])
    }
}

fn rewrite_library(library: &Library, changes: &Changes<'_>) -> Result<Rewritten, WriteError> {
    let mut tree = match changes.replaced.get(&0) {
        Some(&record) => Cow::Borrowed(record),
        // Its structure was found sound when it was opened.
        None => Cow::Owned(library.read().map_err(|_| WriteError::MissingGame)?),
    };
    let mut dropped = Vec::new();
    for record in changes.added {
        if !tree.starts_like(record) {
            return Err(WriteError::UnlikeGames);
        }
        tree.to_mut().merge(record);
        add_losses(&mut dropped, [Dropped::SeparateGames]);
    }
    let bytes = renlib::rewrite(&tree, library)?;
    Ok(Rewritten { bytes, encoding: library.encoding, dropped, changed_encoding: false })
}
