//! Deciding where in a file a game goes, and when the player must be asked first.

use std::path::PathBuf;

use super::open_game::{Link, OpenGame, Place};
use super::source_file::{OnDisk, SourceFile};
use super::{Document, FileId, GameId};
use crate::record::{Format, NodeId};
use crate::storage::record_file::{RecordFile, moves_of};

/// A save would destroy something, and is not made until the player has answered.
pub(crate) struct Overwrite {
    pub path: PathBuf,
    pub kind: OverwriteKind,
    on_disk: OnDisk,
}

#[derive(Clone, Copy)]
pub(crate) enum OverwriteKind {
    /// The file is not this game's.
    OtherFile {
        would_lose: WouldLose,
        /// The game could be added to what is there.
        can_add: bool,
        /// The command has read it, so `--force` does not replace it.
        is_input: bool,
    },
    /// The game with this number has changed on disk since it was read. A library has no number.
    ChangedOnDisk { number: Option<usize> },
    /// The game has left the moves of its own file, whose format has no variations to keep them in.
    OwnMoves,
}

/// What a file holds.
#[derive(Clone, Copy)]
pub(crate) enum WouldLose {
    Games(usize),
    Library { moves: usize },
    Bytes(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Answer {
    Replace,
    KeepBoth,
}

/// An answer, which holds only as long as the file is what it was when the question was asked.
#[derive(Clone, Copy)]
pub(crate) struct Consent {
    answer: Answer,
    on_disk: OnDisk,
}

/// Where in a file a game is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Destination {
    /// In place of the game with this index, which is its own.
    Replace(usize),
    /// In place of a version that has something which this game lacks. The file is copied first.
    ReplaceAfterBackup(usize),
    /// After the other games, or among the lines of a library.
    Add,
    /// In place of all that the file holds.
    WholeFile,
}

impl Overwrite {
    pub(super) fn of_other_file(file: &SourceFile, on_disk: OnDisk, can_add: bool, is_input: bool) -> Self {
        let would_lose = match (&file.contents, on_disk) {
            (Some(contents), _) => would_lose(contents),
            (None, OnDisk::Content { bytes, .. }) => WouldLose::Bytes(bytes),
            (None, OnDisk::Nothing) => WouldLose::Bytes(0),
        };
        let kind = OverwriteKind::OtherFile { would_lose, can_add, is_input };
        Self { path: file.path.clone(), kind, on_disk }
    }

    pub fn answered(&self, answer: Answer) -> Consent {
        Consent { answer, on_disk: self.on_disk }
    }

    pub fn can_keep_both(&self) -> bool {
        match self.kind {
            OverwriteKind::OtherFile { can_add, .. } => can_add,
            OverwriteKind::ChangedOnDisk { .. } => true,
            OverwriteKind::OwnMoves => false,
        }
    }

    /// What `--force` answers. It never destroys the command's own input.
    fn forced_answer(&self) -> Option<Answer> {
        match self.kind {
            OverwriteKind::OtherFile { is_input: true, .. } => None,
            OverwriteKind::OtherFile { .. } | OverwriteKind::OwnMoves => Some(Answer::Replace),
            OverwriteKind::ChangedOnDisk { .. } => Some(Answer::KeepBoth),
        }
    }
}

fn would_lose(contents: &RecordFile) -> WouldLose {
    if contents.source.format() == Format::RenLib
        && let Ok(library) = contents.source.game(0)
    {
        return WouldLose::Library { moves: library.descendants(NodeId::ROOT).count() - 1 };
    }
    WouldLose::Games(contents.source.games())
}

impl Document {
    /// Where a game goes in a file that has just been refreshed, given the player's answer or `--force`.
    pub(super) fn destination(
        &self,
        id: GameId,
        file: FileId,
        on_disk: OnDisk,
        consent: Option<Consent>,
    ) -> Result<Destination, Overwrite> {
        let question = match self.harmless_destination(id, file, on_disk) {
            Ok(destination) => return Ok(destination),
            Err(question) => question,
        };
        let given = consent.filter(|consent| consent.on_disk == on_disk).map(|consent| consent.answer);
        let answer = match given {
            None if self.options.force => question.forced_answer(),
            given => given,
        };
        match (answer, question.kind) {
            (Some(Answer::KeepBoth), _) if question.can_keep_both() => Ok(Destination::Add),
            (Some(Answer::Replace), OverwriteKind::OtherFile { .. }) => Ok(Destination::WholeFile),
            (Some(Answer::Replace), OverwriteKind::OwnMoves) if given.is_some() => {
                Ok(Destination::Replace(0))
            }
            // Nobody has looked at what `--force` replaces here, and it is the command's own input.
            (Some(Answer::Replace), OverwriteKind::OwnMoves) => Ok(Destination::ReplaceAfterBackup(0)),
            (Some(Answer::Replace), OverwriteKind::ChangedOnDisk { number }) => {
                Ok(Destination::ReplaceAfterBackup(number.unwrap_or(1) - 1))
            }
            (Some(Answer::KeepBoth) | None, _) => Err(question),
        }
    }

    /// Where a game can go without the loss of anything, or else what would be lost.
    pub(super) fn harmless_destination(
        &self,
        id: GameId,
        file_id: FileId,
        on_disk: OnDisk,
    ) -> Result<Destination, Overwrite> {
        let game = &self[id];
        let file = &self.files[&file_id];
        let link = game.link_to(file_id);
        let question = |kind| Overwrite { path: file.path.clone(), kind, on_disk };
        let other_file = |can_add| match on_disk {
            OnDisk::Nothing => Ok(Destination::WholeFile),
            OnDisk::Content { .. } => {
                Err(Overwrite::of_other_file(file, on_disk, can_add, link.is_none() && file.is_input()))
            }
        };

        let Some(contents) = &file.contents else { return other_file(false) };
        if let Some(link) = link
            && let Some(index) = link.place.index_in(contents)
        {
            if would_lose_own_moves(game, link, contents) {
                // A player who saves to their own copy again means to update it, and is not asked.
                if !link.is_source {
                    return Ok(Destination::ReplaceAfterBackup(index));
                }
                return Err(question(OverwriteKind::OwnMoves));
            }
            return Ok(Destination::Replace(index));
        }
        let format = contents.source.format();
        if !format.holds_variations() {
            return other_file(false);
        }
        match link.map(|link| link.place) {
            Some(Place::At { index, .. }) if index < contents.source.games() => {
                let number = (format == Format::Sgf).then_some(index + 1);
                Err(question(OverwriteKind::ChangedOnDisk { number }))
            }
            // Its place is gone, or it never had one to itself.
            Some(_) => Ok(Destination::Add),
            None if game.live_file == Some(file_id) || file.is_input() => Ok(Destination::Add),
            None => other_file(true),
        }
    }
}

/// Whether the game has left the moves of a file that has no variations to keep them in.
fn would_lose_own_moves(game: &OpenGame, link: &Link, contents: &RecordFile) -> bool {
    if link.protected_moves == 0 {
        return false;
    }
    let mut protected = contents.moves_of_single_line();
    protected.truncate(link.protected_moves);
    !moves_of(&game.record_for(link.file)).starts_with(&protected)
}
