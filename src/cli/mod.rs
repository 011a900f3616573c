//! The command line.

mod analyze;
mod bench;
mod context;
mod convert;
mod gomocup;
mod groups;
mod learn;
mod manual;
mod match_file;
mod matches;
mod picture;
mod play;
mod position;
mod progress;
mod puzzle;
mod replay;
mod review;
mod setting_flags;
mod solve;
mod study;
#[cfg(feature = "train")]
mod teacher;
#[cfg(feature = "train")]
mod train;
#[cfg(feature = "train")]
mod tune;
mod usage;
#[cfg(feature = "train")]
mod variant;

use std::ffi::OsString;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::platform::failure::Failure;

const EXAMPLES: &str = "\
Examples:
  inarow                          open the menu
  inarow learn                    learn gomoku in short lessons
  inarow play tictactoe           play tic-tac-toe at once
  inarow play --computer second   play gomoku against the computer
  inarow play --size 9 --win 4    four in a row on 9x9
  inarow play --json < moves.txt  referee a script";

const HELP_LAYOUT: &str = "{about}\n\n{before-help}{usage-heading} {usage}\n\n{all-args}{after-help}";
const WHERE_FLAGS_ARE: &str =
    "inarow --help lists every option, and inarow COMMAND --help those of a command.";

/// Tic-tac-toe, gomoku and their relatives at a prompt
///
/// With no command, opens the menu. A move is a column and a row, counted from the top left: 8 3.
/// Type help at any prompt for the commands.
#[derive(Parser)]
#[command(name = "inarow", version, max_term_width = 100)]
#[command(before_help = EXAMPLES, help_template = HELP_LAYOUT, after_help = WHERE_FLAGS_ARE, after_long_help = "")]
// `-h` is for a first look, and the menu's many flags would push the examples off the screen.
#[command(mut_args = |flag| flag.hide_short_help(true))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    menu: play::PlayFlags,
}

// Building the flags of every command would be most of the cost of a short game, so it is deferred.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Start a game at once
    Play(play::Play),
    /// Learn gomoku in short lessons
    Learn(learn::Learn),
    /// Referee the games in records, and show how they ended
    Replay(replay::Replay),
    /// Rewrite a record in the format that OUT's extension names
    Convert(convert::Convert),
    /// Find the best moves, and the result where it can be proven
    Analyze(analyze::Analyze),
    /// Prove who wins a position, or check such a proof
    Solve(solve::Solve),
    /// Show where a game was won and lost
    Review(review::Review),
    /// Step through a game, a library or a database, with its variations
    Study(study::Study),
    /// Find the forced win
    Puzzle(puzzle::Puzzle),
    /// Show your results against the computer and at puzzles
    Progress(progress::Progress),
    /// Be an engine for a Gomocup manager
    Gomocup(gomocup::Gomocup),
    /// Play two engines or levels against each other
    Match(Box<matches::Match>),
    /// Time a fixed search workload
    Bench(bench::Bench),
    /// Fit the engine's weights to its own games
    #[cfg(feature = "train")]
    Train(train::Train),
    /// Teach a large network, the teacher, with the games that train has played
    #[cfg(feature = "train")]
    Teach(teacher::Teach),
    /// Fit a new network for the engine to the teacher's judgments
    #[cfg(feature = "train")]
    Distill(teacher::Distill),
    /// Tune the numbers of the engine's search by games against itself
    #[cfg(feature = "train")]
    Tune(tune::Tune),
    /// Print completions for a shell
    Completions(manual::Completions),
    /// Print the manual page, in roff
    Man,
}

/// Runs the program with these arguments, the first of which is its name.
pub fn run(mut arguments: Vec<OsString>) -> Result<(), Failure> {
    let is_engine = arguments.first().is_some_and(|program| gomocup::is_engine_name(program));
    if is_engine || arguments.get(1).is_some_and(|command| command == gomocup::NAME) {
        arguments.retain(|argument| argument != gomocup::FORCE_UTF8);
    }
    let mut definition = Cli::command();
    let matches = match definition.try_get_matches_from_mut(&arguments) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => return Err(usage::explain(&error, definition, &arguments)),
        Err(help) => return help.print().map_err(Failure::output),
    };
    usage::check_flags_before_command(&definition, &matches)?;
    let cli = Cli::from_arg_matches(&matches).map_err(|error| usage::failure(&error))?;
    match cli.command {
        Some(command) => command.run(cli.menu.common),
        None if is_engine => {
            arguments.insert(1, gomocup::NAME.into());
            run(arguments)
        }
        None => cli.menu.open_menu(),
    }
}

impl Command {
    /// `leading` has the flags that stood before the command's name.
    fn run(self, leading: groups::CommonArgs) -> Result<(), Failure> {
        match self {
            Self::Play(play) => play.run(leading),
            Self::Learn(learn) => learn.run(leading),
            Self::Replay(replay) => replay.run(leading),
            Self::Convert(convert) => convert.run(leading),
            Self::Analyze(analyze) => analyze.run(leading),
            Self::Solve(solve) => solve.run(leading),
            Self::Review(review) => review.run(leading),
            Self::Study(study) => study.run(leading),
            Self::Puzzle(puzzle) => puzzle.run(leading),
            Self::Progress(progress) => progress.run(leading),
            Self::Gomocup(gomocup) => gomocup.run(),
            Self::Match(config) => config.run(leading),
            Self::Bench(bench) => bench.run(leading),
            #[cfg(feature = "train")]
            Self::Train(train) => train.run(),
            #[cfg(feature = "train")]
            Self::Teach(teach) => teach.run(),
            #[cfg(feature = "train")]
            Self::Distill(distill) => distill.run(),
            #[cfg(feature = "train")]
            Self::Tune(tune) => tune.run(),
            Self::Completions(completions) => completions.run(Cli::command()),
            Self::Man => manual::man(Cli::command()),
        }
    }
}

#[cfg(test)]
#[test]
fn no_group_of_flags_replaces_the_description_of_a_command() {
    for command in Cli::command().get_subcommands() {
        let mut built = command.clone();
        built.build();
        assert_eq!(built.get_about(), command.get_about());
    }
}
