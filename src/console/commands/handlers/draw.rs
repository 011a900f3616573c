//! Offering a draw, and answering the offer.

use super::{clock, computer, turns};
use crate::console::commands::values::notation::TypedAction;
use crate::console::state::{CommandResult, Context};
use crate::output::{Event, Prompt};
use crate::rules::Action;

/// The player whose turn it is offers a draw. If it is declined, the turn is still theirs.
pub fn offer(context: &mut Context<'_>) -> CommandResult {
    let (console, session) = context.in_play()?;
    console.show(&session.settings, Event::DrawOffered(session.game()));
    let is_accepted = if session.settings.computer.plays(session.game().to_act().other()) {
        computer::accepts_draw(console, session)
    } else {
        console.ask_yes_or_play_on(&session.settings, Prompt::Draw(session.game()))
    };
    // Otherwise the opponent could win by being slow to answer.
    clock::skip_elapsed(console, session);
    if is_accepted? {
        turns::play(console, session, &[TypedAction::untyped(Action::Draw)])?;
    } else {
        console.show(&session.settings, Event::DrawDeclined(session.game()));
    }
    Ok(None)
}
