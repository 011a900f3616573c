//! The text that an event becomes, and what the two printers of text do differently.

use std::ops::Range;

use super::layout;
use crate::coach::review::Review;
use crate::i18n::Words;
use crate::output::board::Highlights;
use crate::output::theme::Theme;
use crate::rules::Game;

/// How a position reaches the player: drawn, or in sentences alone.
pub(in crate::output) trait Medium {
    /// The position after a change that a sentence also tells of.
    fn board(&self, page: &mut Page<'_>, game: &Game) {
        self.marked_board(page, game, &Highlights::of(game));
    }
    /// The same, with marks that those sentences also give.
    fn marked_board(&self, page: &mut Page<'_>, game: &Game, highlights: &Highlights);
    /// A position that the player has not seen come about.
    fn new_position(&self, page: &mut Page<'_>, game: &Game, highlights: &Highlights);
    /// A later position of a game that is replayed move by move.
    fn next_position(&self, page: &mut Page<'_>, game: &Game);
    /// A position with marks that the sentences around it also give.
    fn diagram(&self, page: &mut Page<'_>, game: &Game, highlights: &Highlights);
    fn forbidden_points(&self, page: &mut Page<'_>, game: &Game);
    fn move_list(&self, page: &mut Page<'_>, game: &Game);
    /// Who stood better through a game.
    fn course(&self, page: &mut Page<'_>, review: &Review);
}

pub(in crate::output) struct Page<'a> {
    pub theme: Theme<'a>,
    pub words: Words,
    pub medium: &'static dyn Medium,
    pub text: String,
    /// The bytes of the text that draw the game's own board, if it is on this page.
    pub board: Option<Range<usize>>,
}

impl<'a> Page<'a> {
    pub fn new(theme: Theme<'a>, medium: &'static dyn Medium) -> Self {
        Self { theme, words: theme.words, medium, text: String::new(), board: None }
    }

    /// Adds a line, wrapped to the window.
    pub fn say(&mut self, line: impl AsRef<str>) {
        self.text += &layout::wrapped(line.as_ref(), self.theme.window().columns);
        self.text.push('\n');
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = String>) {
        for line in lines {
            self.say(line);
        }
    }

    pub fn table<const N: usize>(&mut self, rows: impl IntoIterator<Item = [String; N]>) {
        for line in layout::table(&Vec::from_iter(rows), self.theme.window().columns) {
            self.text += &line;
            self.text.push('\n');
        }
    }
}
