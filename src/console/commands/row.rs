//! A row of the command table.

use super::argument::Argument;
use crate::console::state::ModeKind::{self, Lesson, Menu, Play, Puzzle, Study};
use crate::i18n::Verb;

pub(super) struct Row {
    /// The catalogs give its names, and its line in `help`.
    pub verb: Verb,
    pub argument: Argument,
    /// The modes that take it.
    pub modes: &'static [ModeKind],
    pub group: Group,
}

pub(super) const ALL: &[ModeKind] = &[Menu, Play, Puzzle, Lesson, Study];
pub(super) const NOT_STUDY: &[ModeKind] = &[Menu, Play, Puzzle, Lesson];
pub(super) const NOT_MENU: &[ModeKind] = &[Play, Puzzle, Lesson, Study];
pub(super) const NOT_LESSON: &[ModeKind] = &[Menu, Play, Puzzle, Study];
pub(super) const NOT_LESSON_OR_STUDY: &[ModeKind] = &[Menu, Play, Puzzle];
pub(super) const PLAYING: &[ModeKind] = &[Play, Puzzle];
pub(super) const PLAY: &[ModeKind] = &[Play];
pub(super) const STUDY: &[ModeKind] = &[Study];

/// When `help` lists a command. A list of them all would not fit one screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Group {
    Always,
    /// At the menu.
    Starting,
    /// At the menu and in study.
    Returning,
    /// Wherever there is a board.
    OnBoard,
    /// In a game or a puzzle.
    InPlay,
    /// At the menu and in a game.
    Series,
    /// With a board that is not drawn.
    Reading,
    /// In a puzzle or a lesson, and after a puzzle.
    Puzzles,
    Renju,
    /// While the opening has this decision to come.
    Opening(Decision),
    /// In study's `help all`.
    Records,
    /// In study's `help`.
    Editing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Decision {
    Colour,
    Stay,
    Two,
    Declare,
    Offer,
}

pub(super) const fn row(verb: Verb, argument: Argument, modes: &'static [ModeKind], group: Group) -> Row {
    Row { verb, argument, modes, group }
}

impl Row {
    /// Outside study, its name may be another command's, or nothing at all.
    pub fn is_only_for_study(&self) -> bool {
        self.modes == STUDY
    }
}
