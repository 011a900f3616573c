//! Starting and stopping the clock of a game in play. A game without one passes through untouched.

use crate::console::state::{Console, GameSession};
use crate::output::Event;

/// Starts the time of the player who is to act, unless it is running.
pub fn start(console: &mut Console, session: &mut GameSession) {
    let seat = session.game().to_act();
    let Some(timer) = &mut session.timer else { return };
    if session.is_paused || !timer.start(seat, (console.now)()) {
        return;
    }
    if let Some(timer) = &session.timer {
        console.show(&session.settings, Event::ClockStarted(session.game(), &timer.clock));
    }
}

/// Stops the clock of a game that is being left, and keeps its times.
pub fn stop(console: &mut Console, session: &mut GameSession) {
    if let Some(timer) = &mut session.timer
        && timer.stop((console.now)())
    {
        session.autosave(console);
    }
}

/// Charges nobody for the time since the clock was last looked at.
pub fn skip_elapsed(console: &Console, session: &mut GameSession) {
    if let Some(timer) = &mut session.timer {
        timer.skip_elapsed((console.now)());
    }
}

/// Brings the clock up to date, and says whether the player who is to act has run out of time.
pub fn has_run_out(console: &Console, session: &mut GameSession) -> bool {
    session.timer.as_mut().is_some_and(|timer| timer.charge((console.now)()))
}
