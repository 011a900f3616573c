//! What happens in study.

use std::path::Path;

use super::study_view::View;
use crate::record::{Card, Flaw, Record};

pub(crate) enum StudyEvent<'a> {
    /// A game has been opened, and its position follows. If the game is one of several in a file,
    /// `place` has that file and the game's number in it.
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
    Commented,
    Promoted,
    AlreadyMain,
    Deleted {
        moves: usize,
    },
    CommentDeleted,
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
    /// The name of the player whose games are listed. It is empty if all games are.
    pub name: &'a str,
    /// The number of games on all the pages together.
    pub found: usize,
    pub page: usize,
    pub pages: usize,
}

/// A game's place in a file of several.
#[derive(Clone, Copy)]
pub(crate) struct NumberInFile {
    /// The game's number, counted from 1.
    pub number: usize,
    pub games: usize,
}
