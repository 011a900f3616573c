//! What happens in study.

use std::path::Path;

use super::study_view::View;
use crate::record::{Card, Flaw, Record};
use crate::rules::{Action, Side, Size};

pub(crate) enum StudyEvent<'a> {
    /// A game has been opened, and its position follows. If the game is one of a collection,
    /// `place` has its file, and its number in the collection.
    Opened {
        record: &'a Record,
        place: Option<(&'a Path, NumberInFile)>,
    },
    /// The cursor has moved. The old and the new position have their first `shared_turns` turns in
    /// common, and `went_back` is set if the old position had further turns after those.
    Position {
        view: &'a View,
        shared_turns: usize,
        went_back: bool,
    },
    Variations(&'a View),
    /// Shows the whole comment on the position, or says that there is none.
    Comment(Option<&'a str>),
    Flaw(&'a Flaw),
    Games(&'a GamesPage<'a>),
    /// The answer to `find`, for a `text` or, if that is empty, for the position. `lines` are the
    /// first of `total` places, on a board of `size`.
    Found {
        text: &'a str,
        lines: &'a [FoundLine],
        total: usize,
        size: Size,
    },
    /// The label of the last move, which may have just been set.
    Label(&'a str),
    /// Unsaved work has been resumed. The path is that of its file, if it has one.
    Resumed(Option<&'a Path>),
    Remark(Remark),
}

/// A short answer or notice.
#[derive(Clone, Copy)]
pub(crate) enum Remark {
    HowToStudy {
        is_empty: bool,
    },
    /// The record has opened at a position that its author chose.
    OpensHere,
    /// The tree has the positions of a pasted game only up to this move.
    KnownUpTo {
        moves: usize,
    },
    Commented,
    /// A note has gone to a pasted game, and not to the file that it is looked up in.
    NoteIsNotInFile,
    Promoted,
    AnalysisKept,
    AlreadyMain,
    Deleted {
        moves: usize,
    },
    CommentDeleted,
    Marked,
    MarkDeleted,
    LabelDeleted,
    /// The view now differs from the file.
    Turned,
    /// The view has come round to the file's own.
    AsInFile,
    /// A command has put the view back to the file's own.
    TurnedBack,
    /// A game has opened turned, to match the position that it was found by.
    TurnedToMatch,
    Restored,
    Discarded,
    /// The player is leaving study, and the unsaved work has been autosaved.
    Autosaved,
    /// There is unsaved work from before that can be resumed.
    CanResume,
    /// A game other than the one in view has unsaved changes.
    OtherUnsaved,
    /// The game was saved without the other games of its file.
    SavedAlone,
    /// A large file is being indexed, which takes a moment.
    Reading {
        games: usize,
    },
}

/// One page of the list of a file's games. Each game comes with its number in the file.
pub(crate) struct GamesPage<'a> {
    pub games: &'a [(usize, &'a Card)],
    /// The player that the list has been narrowed to.
    pub player: Option<&'a PlayerFilter>,
    /// The list has been narrowed to the games that reach a position.
    pub is_by_position: bool,
    /// The number of games on all the pages together.
    pub found: usize,
    pub page: usize,
    pub pages: usize,
}

/// Whose games are wanted.
#[derive(Clone)]
pub(crate) struct PlayerFilter {
    /// Words of the player's name.
    pub name: String,
    /// `None` for both colours.
    pub side: Option<Side>,
}

/// A place in a tree that `find` has found.
pub(crate) struct FoundLine {
    /// The moves that lead to it.
    pub moves: Vec<Action>,
    pub labels: Vec<String>,
    pub comment: Option<String>,
}

/// A game's place in a file of several.
#[derive(Clone, Copy)]
pub(crate) struct NumberInFile {
    /// The game's number, counted from 1.
    pub number: usize,
    pub games: usize,
}
