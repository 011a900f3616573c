//! Arguments in, exit status out.

use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    let Err(failure) = inarow::run(std::env::args_os().collect()) else { return ExitCode::SUCCESS };
    if let Some(message) = failure.message() {
        // There is nowhere left to report a failure of standard error.
        let _ = writeln!(anstream::stderr(), "inarow: {message}");
    }
    ExitCode::from(failure.status())
}
