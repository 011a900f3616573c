//! Writing a game to a file, once it is clear that nothing is lost by it.

use std::path::{Path, PathBuf};

use super::context::Console;
use super::dialogue::Halt;
use super::table::Table;
use crate::i18n::yes_or_no;
use crate::output::{Event, Problem, Prompt};

/// Where a save would take something from a file, that takes a yes, or in a script `--force`.
pub(super) fn confirm(console: &mut Console, table: &Table, path: &Path) -> Result<(), Halt> {
    let (problem, prompt) = if console.files.would_replace(path) {
        (Problem::Exists(path.to_owned()), Prompt::Replace(path))
    } else if console.files.would_lose_moves(path, &table.cursor) {
        (Problem::WouldLoseMoves(path.to_owned()), Prompt::ReplaceMoves(path))
    } else {
        return Ok(());
    };
    ask_leave(console, path, problem, prompt)
}

/// Where nobody can be asked, that is the `problem`.
pub(super) fn ask_leave(
    console: &mut Console,
    path: &Path,
    problem: Problem,
    prompt: Prompt<'_>,
) -> Result<(), Halt> {
    if !console.dialogue.output.can_ask() {
        return Err(problem.into());
    }
    let agreed = console.ask(None, prompt)?.is_some_and(|answer| yes_or_no(&answer) == Some(true));
    if agreed { Ok(()) } else { Err(Problem::Declined(path.to_owned()).into()) }
}

pub(super) fn write(console: &mut Console, table: &mut Table, path: &Path) -> Result<(), Problem> {
    table.sign(console.machine.external.is_some());
    let dropped = console.files.save(path, &mut table.cursor).map_err(Problem::NotSaved)?;
    console.show(table, Event::Saved(path, &dropped));
    Ok(())
}

pub(super) fn save(console: &mut Console, table: &mut Table, path: Option<PathBuf>) -> Result<(), Halt> {
    let path = path.unwrap_or_else(|| console.files.default_path());
    confirm(console, table, &path)?;
    Ok(write(console, table, &path)?)
}
