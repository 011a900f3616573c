//! What happens in study.

use std::path::Path;

use super::event::NumberInFile;
use super::study_view::View;
use crate::record::{Card, Flaw, Record};

pub(crate) enum StudyEvent<'a> {
    /// Before its position. With its file and its place there, if it is one of several games.
    Opened {
        record: &'a Record,
        place: Option<(&'a Path, NumberInFile)>,
    },
    /// The position after a step. `kept` turns were played before it too, and `went_back` says that there were more.
    Position {
        view: &'a View,
        kept: usize,
        went_back: bool,
    },
    Variations(&'a View),
    /// All of the comment, if there is one.
    Comment(Option<&'a str>),
    Flaw(&'a Flaw),
    Games(&'a GamesPage<'a>),
    /// The game is unsaved work, on this file if on any.
    Resumed(Option<&'a Path>),
    Remark(Remark),
}

/// A short answer or notice.
#[derive(Clone, Copy)]
pub(crate) enum Remark {
    HowToStudy {
        is_empty: bool,
    },
    /// It has opened at a place that its author chose.
    OpensHere,
    Commented,
    Promoted,
    AlreadyMain,
    /// So many moves.
    Deleted(usize),
    CommentDeleted,
    Restored,
    Discarded,
    /// Unsaved work is stored, as study is left.
    Kept,
    /// There is such work from before.
    Left,
    /// Or from a game that is out of view.
    OtherUnsaved,
    /// Without the other games of its file.
    SavedAlone,
    /// So many games.
    Reading(usize),
}

/// Some of a file's games, each with its number.
pub(crate) struct GamesPage<'a> {
    pub games: &'a [(usize, &'a Card)],
    /// The player that they are narrowed to, or nothing.
    pub name: &'a str,
    /// On all the pages.
    pub found: usize,
    pub page: usize,
    pub pages: usize,
}
