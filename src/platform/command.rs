//! The command line of another program.

use std::path::Path;

/// The program and its arguments, split as a shell would; a path that exists needs no quotes.
pub(crate) fn split_command(command: &str) -> Option<Vec<String>> {
    if Path::new(command).is_file() {
        let in_this_folder = Path::new(command).parent() == Some(Path::new(""));
        return Some(vec![if in_this_folder { format!("./{command}") } else { command.to_owned() }]);
    }
    // On Windows a backslash separates folders, and escapes nothing.
    if cfg!(windows) { shlex::split(&command.replace('\\', "\\\\")) } else { shlex::split(command) }
}
