//! Where lines come from: a line editor at a terminal, or a stream of bytes.

mod editor;
mod stream;

use std::io;

pub(crate) use crate::lines::MAX_LINE_BYTES;
pub(crate) use editor::Editor;

/// The answer to a prompt.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Line(String),
    /// A line over the limit, of which only the start is kept.
    TooLong(String),
    /// Ctrl-C, and whether it cleared anything.
    Cancelled {
        had_text: bool,
    },
    End,
}

pub(crate) trait Input {
    fn read(&mut self, prompt: &str) -> io::Result<Reply>;

    /// Whether the next [`read`](Self::read) shows the prompt and the answer itself.
    fn shows_prompt(&self) -> bool {
        false
    }

    /// Whether the next [`read`](Self::read) returns without waiting for anybody.
    fn is_ready(&self) -> bool;
}

impl Input for Box<dyn Input> {
    fn read(&mut self, prompt: &str) -> io::Result<Reply> {
        (**self).read(prompt)
    }

    fn shows_prompt(&self) -> bool {
        (**self).shows_prompt()
    }

    fn is_ready(&self) -> bool {
        (**self).is_ready()
    }
}
