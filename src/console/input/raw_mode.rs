//! The line editor keeps the terminal in raw mode while it waits, and a signal gives it no chance
//! to leave that mode.

use std::io;

use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};

use crate::signals;

/// Turns bracketed paste off, and leaves the prompt's line.
const END_OF_EDITING: &[u8] = b"\x1b[?2004l\n";

/// Has the terminal's present mode restored if a signal ends the program at a prompt.
pub(super) fn leave_on_termination() {
    let Ok(original) = tcgetattr(io::stdin()) else { return };
    signals::on_termination(move || {
        if tcgetattr(io::stdin()).is_ok_and(|now| now.local_modes != original.local_modes) {
            let _ = tcsetattr(io::stdin(), OptionalActions::Now, &original);
            // Past the lock on standard output, which the main thread may hold.
            let _ = rustix::io::write(io::stdout(), END_OF_EDITING);
        }
    });
}
