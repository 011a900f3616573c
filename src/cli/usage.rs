//! The messages for a command line that is wrong.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command};

use super::groups::CommonArgs;
use crate::platform::failure::Failure;
use crate::platform::text::printable;

/// clap's own message, which may quote anything that was typed.
pub(super) fn failure(error: &clap::Error) -> Failure {
    let lines: Vec<String> = error.render().to_string().lines().map(printable).collect();
    Failure::Usage(lines.join("\n").trim_start_matches("error: ").to_owned())
}

/// Tells a flag of another command from a misspelt one, for which clap has a suggestion.
pub(super) fn explain(error: &clap::Error, program: Command, arguments: &[OsString]) -> Failure {
    if error.kind() == ErrorKind::UnknownArgument
        && let Some(argument) = error.get(ContextKind::InvalidArg)
        && let Some(flag) = argument.to_string().strip_prefix("--")
        && program.get_subcommands().any(|command| takes(command, flag))
        && let Ok(matches) = program.ignore_errors(true).try_get_matches_from(arguments)
        && let Some(name) = matches.subcommand_name()
    {
        return not_taken(name, flag);
    }
    failure(error)
}

/// Refuses the menu's flags before a command, which would not see them.
pub(super) fn check_flags_before_command(program: &Command, matches: &ArgMatches) -> Result<(), Failure> {
    let Some(name) = matches.subcommand_name() else { return Ok(()) };
    for argument in program.get_arguments() {
        let Some(flag) = argument.get_long() else { continue };
        // clap answers --help and --version itself, so they are not among the matches.
        let id = argument.get_id();
        let is_given = matches.ids().any(|matched| matched == id)
            && matches.value_source(id.as_str()) == Some(ValueSource::CommandLine);
        if !is_given || takes(&CommonArgs::augment_args(Command::default()), flag) {
            continue;
        }
        if program.find_subcommand(name).is_some_and(|command| takes(command, flag)) {
            return Err(Failure::Usage(format!(
                "put --{flag} after the command: inarow {name} --{flag} ..."
            )));
        }
        return Err(not_taken(name, flag));
    }
    Ok(())
}

fn takes(command: &Command, flag: &str) -> bool {
    // A command has no flags until it is built.
    let mut command = command.clone();
    command.build();
    command.get_arguments().any(|argument| argument.get_long() == Some(flag))
}

fn not_taken(name: &str, flag: &str) -> Failure {
    Failure::Usage(format!("{name} does not take --{flag}; inarow {name} --help lists its flags"))
}
