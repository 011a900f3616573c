//! What may follow `review`.

use std::path::PathBuf;

use super::file_name::file_name;
use crate::coach::review::Detail;
use crate::i18n::{Language, Verb, is_name};
use crate::output::Problem;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::console) struct ReviewRequest {
    pub detail: Detail,
    /// The file to write the review to.
    pub path: Option<PathBuf>,
}

/// Anything but the one word `all` is a file's name, such as `all.sgf`.
pub(in crate::console::commands) fn review_request(
    text: &str,
    raw_text: &str,
    verb: Verb,
) -> Result<ReviewRequest, Problem> {
    let path = file_name(raw_text, verb)?;
    let has_extension = path.as_ref().is_some_and(|path| path.extension().is_some());
    if !has_extension && Language::all().any(|words| is_name(text, &words.all())) {
        return Ok(ReviewRequest { detail: Detail::Full, path: None });
    }
    Ok(ReviewRequest { detail: Detail::Brief, path })
}
