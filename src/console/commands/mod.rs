//! From a typed line to what it does.
//!
//! `table` has every command, and names its handler. `parser`, `completion`, `help` and `typo` all read that table.
//! `values` reads what follows a command's name, and the `handlers` act on it.

mod argument;
mod completion;
mod help;
mod menu_keys;
mod parser;
mod row;
mod table;
mod typo;
pub(super) mod values;

pub(super) mod handlers;

pub(super) use completion::complete;
pub(super) use menu_keys::{key_after_game, menu_choice, menu_word, puzzle_key, with_space_after_key};
pub(super) use parser::{Parsed, find_verb, parse, parse_moves};
pub(super) use table::Command;

use super::state::{CommandResult, Context, ModeKind};
use crate::output::{LessonProblem, Problem, StudyProblem};

/// Runs a command, if the mode takes it.
pub(super) fn run(context: &mut Context<'_>, parsed: Parsed) -> CommandResult {
    context.console.dialogue.verb = parsed.verb;
    let command = parsed.command?;
    if !parsed.modes.contains(&context.mode) {
        return Err(refusal(context).into());
    }
    let labels = context.settings().typed_labels;
    let turns = count_turns(context);
    let result = command.run(context);
    // The board on the screen still has its labels, so a move that is refused chooses none.
    if result.is_err()
        && count_turns(context) == turns
        && let Some(settings) = context.subject.settings_mut()
    {
        settings.typed_labels = labels;
    }
    result
}

fn count_turns(context: &Context<'_>) -> usize {
    context.game().map_or(0, |game| game.history().len())
}

/// Why a command for a game in play cannot be run here.
fn refusal(context: &Context<'_>) -> Problem {
    match (context.mode, context.subject.session()) {
        (ModeKind::Study, _) => StudyProblem::NotInStudy.into(),
        (ModeKind::Puzzle, _) => Problem::NotInPuzzle,
        (ModeKind::Lesson, _) => LessonProblem::NotInLesson.into(),
        (_, None) => Problem::NoGame,
        (_, Some(session)) if !session.is_over() => Problem::InMenu,
        _ if context.subject.is_puzzle() => Problem::PuzzleOver,
        _ => Problem::GameOver,
    }
}
