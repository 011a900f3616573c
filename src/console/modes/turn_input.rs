//! Asking the player to move, in a game, a puzzle or a lesson.

use std::time::Duration;

use crate::console::commands::values::notation::WrittenMove;
use crate::console::commands::{self, Command, Parsed};
use crate::console::state::{CommandError, Console, GameSession, ModeKind};
use crate::output::Prompt;
use crate::rules::Game;
use crate::settings::Settings;

/// The position in which a move is asked for.
pub(super) struct Turn<'a> {
    pub game: &'a Game,
    pub settings: &'a Settings,
    /// The first number of the move, if that was typed on the line before.
    pub half_move: &'a mut Option<i32>,
    /// The player's time and the opponent's, in a game with a clock.
    pub times: Option<[Duration; 2]>,
}

/// Asks for the next line in a game or a puzzle.
pub(super) fn read(
    console: &mut Console,
    session: &mut GameSession,
    mode: ModeKind,
) -> Result<Option<Parsed>, CommandError> {
    let mut half_move = session.half_move.take();
    let game = session.game();
    let times = session.timer.as_ref().map(|timer| timer.clock.facing(game.to_act()));
    let turn = Turn { game, settings: &session.settings, half_move: &mut half_move, times };
    let parsed = read_turn(console, turn, mode);
    session.half_move = half_move;
    parsed
}

/// A number alone and the one after it make a move together, and Enter alone shows the board again.
pub(super) fn read_turn(
    console: &mut Console,
    turn: Turn<'_>,
    mode: ModeKind,
) -> Result<Option<Parsed>, CommandError> {
    let Turn { game, settings, times, .. } = turn;
    let half_move = turn.half_move.take();
    let Some(line) = console.ask(settings, Prompt::Move { game, half_move, times })? else { return Ok(None) };
    if mode == ModeKind::Puzzle
        && let Some(command) = commands::puzzle_key(&line, settings)
    {
        return Ok(Some(Parsed::without_verb(command)));
    }
    let Some(parsed) = commands::parse(&line, settings, mode) else {
        *turn.half_move = half_move;
        return Ok(console.has_screen().then(|| Parsed::without_verb(Ok(Command::Board))));
    };
    if let (Some(first), Ok(Command::Number { number, text })) = (half_move, &parsed.command) {
        let written = WrittenMove::of_numbers(first, *number, format!("{first} {text}"), settings);
        return Ok(Some(Parsed::moves(Command::Moves(vec![written]))));
    }
    Ok(Some(parsed))
}
