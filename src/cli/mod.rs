//! The command line.

mod analyze;
mod bench;
mod context;
mod convert;
mod flags;
mod gomocup;
mod manual;
mod matches;
mod options;
mod play;
mod progress;
mod puzzle;
mod replay;
mod review;
mod study;
#[cfg(feature = "train")]
mod train;
#[cfg(feature = "train")]
mod tune;
#[cfg(feature = "train")]
mod variant;

use std::ffi::OsString;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::output::Problem;
use crate::platform::failure::Failure;
use crate::platform::text::printable;
use crate::rules::Size;
use crate::settings::Settings;

const EXAMPLES: &str = "\
Examples:
  inarow                          open the menu
  inarow play tictactoe           play tic-tac-toe at once
  inarow play --computer second   play gomoku against the computer
  inarow play --size 9 --win 4    four in a row on 9x9
  inarow play --json < moves.txt  referee a script";

/// Tic-tac-toe, gomoku and their relatives at a prompt
///
/// With no command, opens the menu. A move is a column and a row, counted from the top left: 8 3.
/// Type help at any prompt for the commands.
#[derive(Parser)]
#[command(name = "inarow", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: options::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Start a game at once
    Play(play::Play),
    /// Referee the games in records, and show how they ended
    Replay(replay::Replay),
    /// Rewrite a record in the format that OUT's extension names
    Convert(convert::Convert),
    /// Find the best moves, and the result where it can be proven
    Analyze(analyze::Analyze),
    /// Show where a game was won and lost
    Review(review::Review),
    /// Step through a game, a library or a database, with its variations
    Study(study::Study),
    /// Find the forced win
    Puzzle(puzzle::Puzzle),
    /// Show your results against the computer and at puzzles
    Progress,
    /// Be an engine for a Gomocup manager
    Gomocup,
    /// Play two engines or levels against each other
    Match(Box<matches::Match>),
    /// Time a fixed search workload
    Bench(bench::Bench),
    /// Fit the engine's weights to its own games
    #[cfg(feature = "train")]
    Train(train::Train),
    /// Tune the numbers of the engine's search by games against itself
    #[cfg(feature = "train")]
    Tune(tune::Tune),
    /// Print completions for a shell
    Completions(manual::Completions),
    /// Print the manual page, in roff
    Man,
}

/// The shared options that a command uses.
fn used_by(command: &str) -> impl Iterator<Item = &'static str> + use<> {
    let groups = match command {
        "play" => play::USES,
        "replay" => replay::USES,
        "convert" => convert::USES,
        "analyze" => analyze::USES,
        "review" => review::USES,
        "study" => study::USES,
        "puzzle" => puzzle::USES,
        "progress" => progress::USES,
        "gomocup" => gomocup::USES,
        "match" => matches::USES,
        "bench" => bench::USES,
        #[cfg(feature = "train")]
        "train" => train::USES,
        #[cfg(feature = "train")]
        "tune" => tune::USES,
        _ => &[],
    };
    groups.iter().flat_map(|group| group.split(' '))
}

/// The command line as its help shows it: each command still accepts every shared option, but
/// hides those that it has no use for.
fn documented() -> clap::Command {
    let command = Cli::command();
    let shared: Vec<clap::Arg> =
        command.get_arguments().filter(|option| option.is_global_set()).cloned().collect();
    command.mut_subcommands(|subcommand| {
        let name = subcommand.get_name().to_owned();
        let idle = shared.iter().filter(|option| used_by(&name).all(|used| option.get_long() != Some(used)));
        subcommand.args(idle.map(|option| option.clone().hide(true)))
    })
}

/// The command line with only the commands that the arguments name. clap copies every shared
/// option into every command, which would be most of the cost of a short game.
fn abridged(arguments: &[OsString]) -> clap::Command {
    let all = Command::augment_subcommands(clap::Command::default());
    let named = all.get_subcommands().filter(|command| arguments.contains(&command.get_name().into()));
    options::Options::augment_args(clap::Command::default()).subcommands(named)
}

/// Runs the program with these arguments, the first of which is its name.
pub fn run(mut arguments: Vec<OsString>) -> Result<(), Failure> {
    let is_engine = arguments.first().is_some_and(|program| gomocup::is_engine_name(program));
    if is_engine || arguments.get(1).is_some_and(|command| command == "gomocup") {
        arguments.retain(|argument| argument != gomocup::FORCE_UTF8);
    }
    // Only help and errors need the documented form, which is slower to build.
    let matches = abridged(&arguments)
        .try_get_matches_from(&arguments)
        .or_else(|_| documented().try_get_matches_from(&arguments));
    let parsed = matches.and_then(|matches| Ok((Cli::from_arg_matches(&matches)?, matches)));
    let (Cli { command, options }, matches) = match parsed {
        Ok(parsed) => parsed,
        Err(error) if error.use_stderr() => {
            let lines: Vec<String> = error.render().to_string().lines().map(printable).collect();
            return Err(Failure::Usage(lines.join("\n").trim_start_matches("error: ").to_owned()));
        }
        Err(help) => return help.print().map_err(Failure::output),
    };
    check(&options, matches.subcommand_name().unwrap_or("play"), &matches)?;
    match command {
        None if is_engine => gomocup::run(&options.flags),
        None => play::run(None, options),
        Some(Command::Play(play)) => play::run(Some(play), options),
        Some(Command::Replay(replay)) => replay.run(options),
        Some(Command::Convert(convert)) => convert.run(options),
        Some(Command::Analyze(analyze)) => analyze.run(options),
        Some(Command::Review(review)) => review.run(options),
        Some(Command::Study(study)) => study.run(options),
        Some(Command::Puzzle(puzzle)) => puzzle.run(options),
        Some(Command::Progress) => progress::run(options),
        Some(Command::Gomocup) => gomocup::run(&options.flags),
        Some(Command::Match(contest)) => contest.run(options),
        Some(Command::Bench(bench)) => bench::run(bench, options),
        #[cfg(feature = "train")]
        Some(Command::Train(train)) => train.run(&options.flags),
        #[cfg(feature = "train")]
        Some(Command::Tune(tune)) => tune.run(&options.flags),
        Some(Command::Completions(completions)) => completions.run(documented()),
        Some(Command::Man) => manual::man(documented()),
    }
}

/// Refuses flags that could not go together on any board, whatever a record may say; and an option
/// that asks for something which the command would silently not do.
fn check(options: &options::Options, command: &str, matches: &clap::ArgMatches) -> Result<(), Failure> {
    let settings =
        options.flags.over(Settings { size: Some(Size::square(Size::MAX)), ..Settings::default() });
    // The size alone is no clash: a named game or a record may still give the length.
    if let (Err(cause), Some(_)) = (settings.rules(), settings.win) {
        return Err(context::standard_output(false).misuse(&settings, &Problem::Conflict(cause)));
    }
    let idle = ["moves", "load", "save", "engine"]
        .into_iter()
        .find(|flag| matches.contains_id(flag) && used_by(command).all(|used| used != *flag));
    idle.map_or(Ok(()), |flag| Err(Failure::Usage(format!("--{flag} has no meaning for this command"))))
}

#[cfg(test)]
#[test]
fn every_option_that_a_command_lists_exists() {
    let command = Cli::command();
    let exists = |name| command.get_arguments().any(|option| option.get_long() == Some(name));
    for subcommand in command.get_subcommands() {
        assert_eq!(used_by(subcommand.get_name()).find(|&name| !exists(name)), None);
    }
}
