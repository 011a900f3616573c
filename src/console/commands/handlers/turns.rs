//! Playing actions in a game, and announcing them and the result.

use super::{clock, progress};
use crate::console::commands::values::notation::TypedAction;
use crate::console::state::{Console, GameSession};
use crate::output::{Event, Problem};
use crate::record::NewMove;
use crate::rules::Action;

/// Plays actions up to the first that the rules refuse.
pub fn play(
    console: &mut Console,
    session: &mut GameSession,
    actions: &[TypedAction],
) -> Result<(), Problem> {
    // A hint or a question may have taken the last of the time.
    if end_if_out_of_time(console, session) {
        return Err(Problem::TooLate);
    }
    let before = session.game().history().len();
    let mut result = Ok(());
    for typed in actions {
        // A line of several moves can play for the computer too.
        if session.is_opponent(session.game().to_act()) && !session.is_over() {
            session.scoring.was_helped = true;
        }
        let played =
            session.with_cursor(&mut console.document, |cursor| cursor.play(typed.action, NewMove::MainLine));
        if let Err(cause) = played {
            result = Err(typed.refused(session.game(), cause));
            break;
        }
    }
    finish_turn(console, session, before);
    result
}

/// Ends the game if the player who is to act has run out of time, and says whether it has.
pub fn end_if_out_of_time(console: &mut Console, session: &mut GameSession) -> bool {
    if !clock::has_run_out(console, session) {
        return false;
    }
    // Whoever takes the loss back needs time to go on with.
    session.rewind_clock();
    let before = session.game().history().len();
    // The referee refuses this only in a game that is over.
    let _ =
        session.with_cursor(&mut console.document, |cursor| cursor.play(Action::Timeout, NewMove::MainLine));
    announce_turns(console, session, before);
    true
}

/// Presses the clock for the turns after the first `before`, and announces them.
pub fn finish_turn(console: &mut Console, session: &mut GameSession, before: usize) {
    if session.game().history().len() > before {
        session.press_clock(before);
        announce_turns(console, session, before);
    }
}

/// Saves the turns after the first `before`, and then tells of them and of any result.
pub fn announce_turns(console: &mut Console, session: &mut GameSession, before: usize) {
    if let Some(outcome) = session.game().outcome() {
        // Stepping to the end of a record wins nobody a game.
        if !session.is_exercise() && console.document[session.id].cursor.has_left_record() {
            let winner = outcome.winner().map(|side| session.game().owner(side));
            console.scores.record(session.settings.players(), winner);
        }
        progress::count_game(console, session);
    }
    session.autosave(console);
    console.show(&session.settings, Event::Played { game: session.game(), before });
    announce_result(console, session);
}

/// Tells of the result, if the game has one.
pub fn announce_result(console: &mut Console, session: &GameSession) {
    if !session.is_over() {
        return;
    }
    console.dialogue.has_told_game_over = false;
    console.show(&session.settings, Event::Ended(session.game()));
    let score = console.scores.between(session.settings.players());
    if console.has_menu && !session.is_exercise() && !score.is_blank() {
        console.show(&session.settings, Event::RunningScore(score));
    }
}
