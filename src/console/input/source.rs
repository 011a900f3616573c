//! A source of lines, and the plain one: a pipe, a file or a terminal that cannot edit.

use std::io::{self, Read};

use crate::platform::lines::Lines;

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

/// Says what Tab offers for the line so far.
pub(crate) type Completer = Box<dyn Fn(&str) -> Completion>;

pub(crate) enum Completion {
    FileName,
    /// The word that starts at this byte of the line may become any of these.
    Words {
        start: usize,
        candidates: Vec<String>,
    },
}

pub(crate) trait Input {
    fn read(&mut self, prompt: &str) -> io::Result<Reply>;

    /// Whether the next [`read`](Self::read) shows the prompt and the answer itself.
    fn shows_prompt(&self) -> bool {
        false
    }

    /// Whether the next [`read`](Self::read) returns without waiting for anybody.
    fn is_ready(&self) -> bool;

    /// Only a line editor completes anything.
    fn set_completer(&mut self, _completer: Completer) {}
}

impl<R: Read> Input for Lines<R> {
    fn read(&mut self, _prompt: &str) -> io::Result<Reply> {
        Ok(match self.next_line()? {
            Some(line) if line.too_long => Reply::TooLong(line.text),
            Some(line) => Reply::Line(line.text),
            None => Reply::End,
        })
    }

    fn is_ready(&self) -> bool {
        self.has_line()
    }
}
