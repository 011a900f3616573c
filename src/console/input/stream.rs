//! Lines from a pipe, a file or a terminal that cannot edit.

use std::io::{self, Read};

use super::{Input, Reply};
use crate::lines::Lines;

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
