//! `paste`: a record in any text form, typed at the prompt.

use super::context::Console;
use super::dialogue::Halt;
use crate::i18n::Verb;
use crate::output::{Event, Problem};
use crate::record::MAX_BYTES;
use crate::rules::notation::is_space;
use crate::settings::Settings;
use crate::storage::RecordFile;

/// The text that came after the verb, or else the lines up to one with a single dot, or to the input's end.
pub(super) fn read(
    console: &mut Console,
    settings: &Settings,
    given: Option<String>,
) -> Result<RecordFile, Halt> {
    let text = given.map_or_else(|| lines(console, settings), Ok)?;
    Ok(RecordFile::pasted(Verb::Paste.into(), &text, settings.size()).map_err(Problem::from)?)
}

fn lines(console: &mut Console, settings: &Settings) -> Result<String, Halt> {
    console.dialogue.output.show(settings, Event::PasteNow);
    let (mut text, mut is_cut) = (String::new(), false);
    // After a fault the rest is still read, so that none of it is taken for a command.
    while let Some((line, is_whole)) = console.dialogue.pasted_line()? {
        if matches!(line.trim_matches(is_space), "." | "。" | "．") {
            break;
        }
        is_cut |= !is_whole;
        if text.len() <= MAX_BYTES {
            text.extend([&line, "\n"]);
        }
    }
    if is_cut { Err(Problem::TooLong.into()) } else { Ok(text) }
}
