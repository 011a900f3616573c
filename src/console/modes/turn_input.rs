//! Asking the player to move, in a game or a puzzle.

use crate::console::commands::values::notation::WrittenMove;
use crate::console::commands::{self, Command, Parsed};
use crate::console::state::{CommandError, Console, GameSession, ModeKind};
use crate::output::Prompt;

/// A number alone and the one after it make a move together, and Enter alone shows the board again.
pub(super) fn read(
    console: &mut Console,
    session: &mut GameSession,
    mode: ModeKind,
) -> Result<Option<Parsed>, CommandError> {
    let half_move = session.half_move.take();
    let game = session.game();
    let settings = &session.settings;
    let times = session.timer.as_ref().map(|timer| timer.clock.facing(game.to_act()));
    let Some(line) = console.ask(settings, Prompt::Move { game, half_move, times })? else { return Ok(None) };
    if mode == ModeKind::Puzzle
        && let Some(command) = commands::puzzle_key(&line, settings)
    {
        return Ok(Some(Parsed::without_verb(command)));
    }
    let Some(parsed) = commands::parse(&line, settings, mode) else {
        session.half_move = half_move;
        return Ok(console.has_screen().then(|| Parsed::without_verb(Ok(Command::Board))));
    };
    if let (Some(first), Ok(Command::Number { number, text })) = (half_move, &parsed.command) {
        let written = WrittenMove::of_numbers(first, *number, format!("{first} {text}"), settings);
        return Ok(Some(Parsed::moves(Command::Moves(vec![written]))));
    }
    Ok(Some(parsed))
}
