//! Asking on a screen of numbered choices: the list of games, and the settings.

use crate::console::commands::find_verb;
use crate::console::state::{CommandError, Console, Exit};
use crate::i18n::{Language, Verb, is_name};
use crate::output::Prompt;
use crate::rules::notation;

/// The next answer, or `None` to go back. A script's blank lines are skipped, as everywhere.
pub(super) fn ask(console: &mut Console, prompt: Prompt<'_>) -> Result<Option<String>, CommandError> {
    let settings = console.settings.clone();
    while let Some(line) = console.ask(&settings, prompt)? {
        let answer = notation::content(&line);
        if answer.is_empty() && !console.dialogue.is_interactive() {
            continue;
        }
        let is_back = answer.is_empty() || Language::all().any(|words| is_name(answer, &words.back()));
        return match find_verb(answer) {
            Some(Verb::Quit) => Err(Exit::Quit.into()),
            Some(Verb::Menu) => Ok(None),
            _ if is_back => Ok(None),
            _ => Ok(Some(answer.to_owned())),
        };
    }
    Ok(None)
}

/// Reports a refusal, after which the screen asks again.
pub(super) fn report_error<T>(
    console: &mut Console,
    result: Result<Option<T>, CommandError>,
) -> Result<Option<T>, Exit> {
    let settings = console.settings.clone();
    console.report_error(&settings, None, result)
}
