//! The line editor keeps the terminal in raw mode while it waits, and a signal gives it no chance
//! to leave that mode.

use std::io;

use nix::libc;
use nix::sys::termios::{SetArg, Termios, tcgetattr, tcsetattr};

use crate::platform::signals;

/// Turns bracketed paste off, and leaves the prompt's line.
const END_OF_EDITING: &[u8] = b"\x1b[?2004l\n";

/// Has the terminal's present mode restored if a signal ends the program at a prompt.
pub(super) fn leave_on_termination() {
    // Unlike its wrapper, the plain struct can be shared with another thread.
    let Ok(original) = tcgetattr(io::stdin()).map(libc::termios::from) else { return };
    signals::on_termination(move || {
        let original = Termios::from(original);
        if tcgetattr(io::stdin()).is_ok_and(|now| now.local_flags != original.local_flags) {
            let _ = tcsetattr(io::stdin(), SetArg::TCSANOW, &original);
            // Past the lock on standard output, which the main thread may hold.
            let _ = nix::unistd::write(io::stdout(), END_OF_EDITING);
        }
    });
}
