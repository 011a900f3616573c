//! What a terminal can do, where Windows differs from other systems.

use std::io::{self, Write};

use anstream::AutoStream;

pub(crate) use system::{code_page, enable_escapes, is_native};

/// Standard output, without escape sequences if it would show them as text. `AutoStream::always`
/// guesses that from `TERM`, and turns to the console's functions even on the pipes of Git Bash.
pub(crate) fn stdout() -> impl Write {
    if enable_escapes() { AutoStream::always_ansi(io::stdout()) } else { AutoStream::never(io::stdout()) }
}

#[cfg(windows)]
mod system {
    use std::io;

    use win32console::console::WinConsole;
    use winapi_util::console::{mode, set_mode};

    const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 0x4;

    /// Whether the terminal is the system's own kind, which a line editor can drive. Git Bash
    /// without ConPTY has only pipes, although `is_terminal` accepts them.
    pub fn is_native() -> bool {
        mode(io::stdin()).and(mode(io::stdout())).is_ok()
    }

    /// False if standard output is a console that cannot be made to obey escape sequences.
    pub fn enable_escapes() -> bool {
        let Ok(mode) = mode(io::stdout()) else { return true };
        set_mode(io::stdout(), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING).is_ok()
    }

    /// The console's code page for output, which it has even when the output is redirected.
    pub fn code_page() -> Option<u32> {
        WinConsole::get_output_code_page().ok()
    }
}

#[cfg(not(windows))]
mod system {
    pub fn is_native() -> bool {
        true
    }

    pub fn enable_escapes() -> bool {
        true
    }

    pub fn code_page() -> Option<u32> {
        None
    }
}
