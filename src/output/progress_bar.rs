//! A bar on standard error that shows how far long work has got.
//!
//! It is the one line that is redrawn, so it is wiped before anything else is printed.

use std::io::{self, IsTerminal, Write};

use unicode_width::UnicodeWidthStr;

const LONGEST_BAR: usize = 30;
/// The brackets, the percentage and the spaces around them, and a last column that would wrap.
const COLUMNS_BESIDE_BAR: usize = 9;

#[derive(Default)]
pub(crate) struct ProgressBar {
    /// The columns that it takes up on the screen at the moment.
    shown_columns: usize,
}

impl ProgressBar {
    /// `share` is from 0 to 1. Nothing is drawn unless standard error is a terminal.
    pub fn draw(&mut self, share: f64, caption: &str, columns: usize) {
        if !io::stderr().is_terminal() {
            return;
        }
        let length = columns.saturating_sub(COLUMNS_BESIDE_BAR + caption.width()).min(LONGEST_BAR);
        let share = share.clamp(0.0, 1.0);
        let filled = (share * length as f64) as usize;
        let percent = (share * 100.0) as usize;
        let line = match length {
            0 => format!("{percent}%"),
            _ => format!("[{}{}] {percent}% {caption}", "#".repeat(filled), "-".repeat(length - filled)),
        };
        let padding = " ".repeat(self.shown_columns.saturating_sub(line.width()));
        self.shown_columns = line.width();
        write_to_terminal(&format!("\r{line}{padding}"));
    }

    pub fn wipe(&mut self) {
        if self.shown_columns > 0 {
            write_to_terminal(&format!("\r{}\r", " ".repeat(std::mem::take(&mut self.shown_columns))));
        }
    }
}

fn write_to_terminal(text: &str) {
    // There is nowhere left to report a failure of standard error.
    let _ = io::stderr().write_all(text.as_bytes());
}
