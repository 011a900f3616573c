//! The room that there is for output.

use terminal_size::{Height, Width, terminal_size_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub columns: usize,
    pub rows: usize,
}

/// A file or a pipe has the usual width, and nothing scrolls out of it.
impl Default for Window {
    fn default() -> Self {
        Self { columns: 80, rows: usize::MAX }
    }
}

impl Window {
    /// A serial line has no size, and most likely has this one.
    const CLASSIC: Self = Self { columns: 80, rows: 24 };

    /// Whether there is room only for names, and not for what they mean.
    pub fn is_narrow(self) -> bool {
        self.columns < 60
    }

    /// The terminal on standard output, as large as it is now.
    pub fn of_terminal() -> Self {
        match terminal_size_of(std::io::stdout()) {
            Some((Width(columns), Height(rows))) => Self { columns: columns.into(), rows: rows.into() },
            None => Self::CLASSIC,
        }
    }
}

/// How far the game's board has gone up the screen.
#[derive(Clone, Copy)]
pub(super) struct Scroll {
    pub board_rows: usize,
    pub rows_below: usize,
}

impl Scroll {
    /// Whether so many more rows would push the board's top off the screen, and not so if it were drawn anew.
    pub fn calls_for_board(self, more_rows: usize, window: Window) -> bool {
        let afresh = self.board_rows + more_rows;
        afresh <= window.rows && afresh + self.rows_below > window.rows
    }
}
