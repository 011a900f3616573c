//! `undo` and `redo` in a game or a puzzle. At the menu they lead back to it.

use super::{lesson, turns};
use crate::console::state::{CommandResult, Context, GameSession, ModeKind, Next, Subject};
use crate::output::{Event, Problem};
use crate::record::{Cursor, NewMove};
use crate::rules::{Action, Game, Restriction};
use crate::settings::Computer;

pub fn undo(context: &mut Context<'_>, count: usize) -> CommandResult {
    if let Subject::Lesson(session) = &mut context.subject {
        return lesson::restart(context.console, session);
    }
    let is_at_menu = context.mode == ModeKind::Menu;
    let (console, session) = context.in_play()?;
    let turns_kept = turns_to_keep(session, count).ok_or(Problem::NothingToUndo)?;
    // For a script, a game that was left starts again. An `undo` alone reopens a finished one.
    if is_at_menu && !session.is_over() {
        console.show(&session.settings, Event::Started(session.game()));
    }
    session.with_cursor(&mut console.document, |cursor| {
        for _ in turns_kept..cursor.game().history().len() {
            cursor.take_back();
        }
    });
    session.rewind_clock();
    session.is_paused = session.settings.computer == Computer::Both;
    session.scoring.was_helped = true;
    console.scores.take_back();
    session.autosave(console);
    console.show(&session.settings, Event::TakenBack(session.game()));
    Ok(is_at_menu.then_some(Next::PlayOn))
}

pub fn redo(context: &mut Context<'_>, count: usize) -> CommandResult {
    let is_at_menu = context.mode == ModeKind::Menu;
    let (console, session) = context.in_play()?;
    if session.game().undone().next().is_none() {
        return Err(Problem::NothingToRedo.into());
    }
    if is_at_menu {
        console.show(&session.settings, Event::Started(session.game()));
    }
    let before = session.game().history().len();
    let computer = session.settings.computer;
    session.with_cursor(&mut console.document, |cursor| {
        for _ in 0..count {
            if !redo_to_players_turn(cursor, computer) {
                break;
            }
        }
    });
    session.rewind_clock();
    turns::announce_turns(console, session, before);
    Ok(is_at_menu.then_some(Next::PlayOn))
}

/// How many turns stay after an undo. Against the computer only the player's own count, so that
/// the turn comes back to them. `None` if there is nothing to take back.
fn turns_to_keep(session: &GameSession, count: usize) -> Option<usize> {
    let history = session.game().history();
    let is_offer = |index: usize| history[index].action.offer().is_some();
    // Offers that are complete were one decision.
    let are_offers_complete = !session.game().is_amid_offers();
    let continues_offers =
        |index: usize| are_offers_complete && index > 0 && is_offer(index - 1) && is_offer(index);
    let own_decisions = (0..history.len())
        .rev()
        .filter(|&index| !session.is_opponent(history[index].seat) && !continues_offers(index));
    own_decisions.take(count).last()
}

/// Plays one decision again, with the computer's answer. False if there is nothing to redo.
fn redo_to_players_turn(cursor: &mut Cursor, computer: Computer) -> bool {
    if !cursor.redo(NewMove::MainLine) {
        return false;
    }
    loop {
        let is_opponents_turn = computer.is_opponent() && computer.plays(cursor.game().to_act());
        let goes_on = is_opponents_turn || redo_completes_offers(cursor.game());
        if !goes_on || !cursor.redo(NewMove::MainLine) {
            return true;
        }
    }
}

fn redo_completes_offers(game: &Game) -> bool {
    let undone_offers = game.undone().map_while(Action::offer).count();
    game.is_amid_offers() && game.restriction().and_then(Restriction::offers_wanted) == Some(undone_offers)
}
