//! A file's name as it is typed at the prompt.

use std::path::PathBuf;

use crate::i18n::Verb;
use crate::output::Problem;
use crate::record::Format;
use crate::rules::notation::is_space;

/// Reads a name as a shell would: `~` is the home folder, and `\ ` is a space. `None` if there is no name.
pub(in crate::console::commands) fn file_name(text: &str, verb: Verb) -> Result<Option<PathBuf>, Problem> {
    let name = between_quotes(text).unwrap_or_else(|| without_comment(text));
    let name = if cfg!(windows) { name.to_owned() } else { name.replace("\\ ", " ") };
    if name.is_empty() {
        return Ok(None);
    }
    // Standard input is where the commands come from.
    if name == "-" {
        return Err(Problem::NeedsFile(verb.name()));
    }
    if let Some(rest) = name.strip_prefix("~/")
        && let Ok(home) = etcetera::home_dir()
    {
        return Ok(Some(home.join(rest)));
    }
    Ok(Some(name.into()))
}

fn between_quotes(text: &str) -> Option<&str> {
    ['"', '\''].into_iter().find_map(|quote| {
        let (name, _) = text.strip_prefix(quote)?.split_once(quote)?;
        Some(name)
    })
}

/// A `#` after a space starts a comment, unless the name is not whole yet and goes on, as in
/// `game #1` or `my #best game.sgf`.
fn without_comment(text: &str) -> &str {
    for (at, _) in text.match_indices('#') {
        let before = &text[..at];
        let after = &text[at + 1..];
        let follows_space = before.is_empty() || before.ends_with(' ');
        let is_plain_comment = before.is_empty() && after.starts_with(is_space);
        let name_goes_on = after.starts_with(|next: char| next.is_ascii_digit())
            || !is_plain_comment && has_extension(after.split(" #").next().unwrap_or_default());
        if follows_space && (has_extension(before) || !name_goes_on) {
            return before.trim_end();
        }
    }
    text.trim_end()
}

fn has_extension(name: &str) -> bool {
    Format::of_path(name.trim_end().as_ref()).is_some()
}
