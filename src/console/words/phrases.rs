//! Choosing the message that fits a value.

use std::io;
use std::path::Path;

use super::Words;
use crate::console::settings::Key;
use crate::console::text::printable;
use crate::rules::{Opening, Rules, RulesError};

impl Words {
    pub fn winning_lines(self, rules: Rules) -> String {
        let win = rules.win();
        if win == rules.size().longer_side() { self.wins_in_a_row(win) } else { self.wins_or_more(win) }
    }

    pub fn opening_in_brief(self, opening: Opening) -> Option<String> {
        match opening {
            Opening::Free => None,
            Opening::Centre => Some(self.brief_centre()),
        }
    }

    /// The rules in a few sentences.
    pub fn explain(self, rules: Rules) -> Vec<String> {
        let mut lines = vec![self.explain_turns(), self.explain_freestyle(rules.win())];
        if rules.opening() == Opening::Centre {
            lines.push(self.explain_centre());
        }
        lines.push(if rules.early_draw() { self.explain_early_draw() } else { self.explain_full_board() });
        lines
    }

    pub fn conflict(self, cause: RulesError) -> String {
        match cause {
            RulesError::WinLength { win, size } => self.win_does_not_fit(win, size, size.longer_side()),
        }
    }

    /// What a value of a setting means, where its name does not say.
    pub fn about_value(self, key: Key, value: &str) -> String {
        match (key, value) {
            (Key::Game, "tictactoe") => self.about_tictactoe(),
            (Key::Game, "gomoku") => self.about_gomoku(),
            (Key::Game, "gomoku19") => self.about_gomoku19(),
            (Key::Opening, "free") => self.about_free(),
            (Key::Opening, "centre") => self.brief_centre(),
            (Key::EarlyDraw, "on") => self.about_early_draw(),
            (Key::EarlyDraw, "off") => self.about_no_early_draw(),
            (Key::Glyphs, "wide") => self.about_wide(),
            (Key::Glyphs, "ascii") => self.about_ascii(),
            (Key::Order, "xy") => self.about_xy(),
            (Key::Order, "yx") => self.about_yx(),
            _ => String::new(),
        }
    }

    pub fn io_error(self, error: &io::Error) -> String {
        match error.kind() {
            io::ErrorKind::NotFound => self.io_not_found(),
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => self.io_denied(),
            io::ErrorKind::StorageFull => self.io_full(),
            io::ErrorKind::IsADirectory => self.io_folder(),
            _ => format!("{error}."),
        }
    }

    /// A cause with its file, and its line unless that is 0.
    pub fn in_file(self, path: &Path, line: usize, cause: &str) -> String {
        let path = printable(&path.to_string_lossy());
        if line == 0 { format!("{path}: {cause}") } else { self.file_line(path, line, cause) }
    }
}
