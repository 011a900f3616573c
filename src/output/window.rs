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

    /// The terminal on standard output, as large as it is now.
    pub fn of_terminal() -> Self {
        terminal_size_of(std::io::stdout()).map_or(Self::CLASSIC, |(Width(columns), Height(rows))| Self {
            columns: columns.into(),
            rows: rows.into(),
        })
    }
}
