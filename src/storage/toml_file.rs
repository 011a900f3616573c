//! Reading a TOML file, with the line of any fault.

use std::io::ErrorKind;
use std::ops::Range;
use std::path::Path;

use toml_edit::Document;

use super::error::{Fault, FileError};
use super::record_file::read_bytes;
use crate::record::{Cause, MAX_BYTES, decode};

/// Returns the text of a file, or `None` if there is no such file.
pub(super) fn read_text(path: &Path) -> Result<Option<String>, FileError> {
    let unreadable = |cause, line| Fault::Unreadable { cause, may_be_wrong_encoding: false }.at(path, line);
    let bytes = match read_bytes(path) {
        Err(FileError { fault: Fault::Io(error), .. }) if error.kind() == ErrorKind::NotFound => {
            return Ok(None);
        }
        Ok(bytes) if bytes.len() > MAX_BYTES => return Err(unreadable(Cause::TooLarge, 0)),
        bytes => bytes?,
    };
    // TOML is UTF-8, but Windows tools save it as UTF-16 too, with a byte order mark.
    let (text, _) =
        decode(&bytes, Some(encoding_rs::UTF_8)).map_err(|error| unreadable(error.cause, error.line))?;
    Ok(Some(text))
}

/// A TOML file's path and text, which are needed to give the line of a fault.
#[derive(Clone, Copy)]
pub(super) struct Toml<'a> {
    pub path: &'a Path,
    pub text: &'a str,
}

impl Toml<'_> {
    pub fn parse(self) -> Result<Document<String>, FileError> {
        Document::parse(self.text.to_owned())
            .map_err(|error| self.at(error.span(), Fault::Syntax(error.message().into())))
    }

    /// Places a fault on the line where `span` starts, or else on the first line.
    pub fn at(self, span: Option<Range<usize>>, fault: Fault) -> FileError {
        let before = self.text.bytes().take(span.map_or(0, |span| span.start));
        fault.at(self.path, 1 + before.filter(|&byte| byte == b'\n').count())
    }
}
