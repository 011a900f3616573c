//! Standard output, as text or as JSON. Lines are only ever appended.

use std::io::{self, Write};

use super::json::Event;
use crate::text::wrapped;

pub(crate) struct Screen<W> {
    output: W,
    json: bool,
    /// The first write that failed. Nothing is written after it, and [`check`](Self::check)
    /// reports it, so that the code which talks need not handle an error at every line.
    failure: Option<io::Error>,
}

impl<W: Write> Screen<W> {
    pub fn new(output: W, json: bool) -> Self {
        Self { output, json, failure: None }
    }

    pub fn is_json(&self) -> bool {
        self.json
    }

    /// Text exactly as given.
    pub fn put(&mut self, text: &str) {
        if !self.json {
            self.attempt(|output| output.write_all(text.as_bytes()));
        }
    }

    /// A line of text, wrapped to the terminal.
    pub fn say(&mut self, line: impl AsRef<str>) {
        self.put(&(wrapped(line.as_ref()) + "\n"));
    }

    pub fn event(&mut self, event: &Event) {
        if self.json {
            self.attempt(|output| {
                serde_json::to_writer(&mut *output, event)?;
                output.write_all(b"\n")?;
                output.flush()
            });
        }
    }

    /// Tells of trouble outside the dialogue, on standard error.
    pub fn warn(&mut self, message: &str) {
        self.flush();
        // There is nowhere left to report a failure of standard error.
        let _ = writeln!(io::stderr(), "inarow: {message}");
    }

    pub fn flush(&mut self) {
        self.attempt(Write::flush);
    }

    /// Whether everything so far could be written.
    pub fn check(&self) -> io::Result<()> {
        self.failure.as_ref().map_or(Ok(()), |error| Err(io::Error::new(error.kind(), error.to_string())))
    }

    pub fn finish(&mut self) -> io::Result<()> {
        self.flush();
        self.check()
    }

    fn attempt(&mut self, write: impl FnOnce(&mut W) -> io::Result<()>) {
        if self.failure.is_none() {
            self.failure = write(&mut self.output).err();
        }
    }
}
