//! The command line.

mod analyze;
mod bench;
mod contest;
mod convert;
mod flags;
mod gomocup;
mod manual;
mod options;
mod play;
mod puzzle;
mod replay;
mod review;
#[cfg(feature = "train")]
mod train;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};

use clap::{Parser, Subcommand};

use crate::Failure;
use crate::console::screen::Screen;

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
    /// Find the best move, and the result where it can be proven
    Analyze(analyze::Analyze),
    /// Show where a game was won and lost
    Review(review::Review),
    /// Find the forced win
    Puzzle(puzzle::Puzzle),
    /// Be an engine for a Gomocup manager
    Gomocup,
    /// Play two engines or levels against each other
    Match(contest::Match),
    /// Time a fixed search workload
    Bench,
    /// Fit the engine's weights to its own games
    #[cfg(feature = "train")]
    Train(train::Train),
    /// Print completions for a shell
    Completions(manual::Completions),
    /// Print the manual page, in roff
    Man,
}

impl Cli {
    /// A shared option that the command would silently ignore, although it asks for something.
    fn idle_flag(&self) -> Option<&'static str> {
        let used: &[&str] = match self.command {
            None | Some(Command::Play(_)) => return None,
            Some(Command::Analyze(_)) => &["--moves", "--load"],
            Some(Command::Match(_)) => &["--moves", "--save"],
            Some(Command::Review(_) | Command::Puzzle(_)) => &["--save"],
            _ => &[],
        };
        let options::Options { moves, load, save, engine, .. } = &self.options;
        let given = [
            ("--moves", moves.is_some()),
            ("--load", load.is_some()),
            ("--save", save.is_some()),
            ("--engine", engine.is_some()),
        ];
        given.into_iter().find(|(flag, given)| *given && !used.contains(flag)).map(|(flag, _)| flag)
    }
}

/// Runs the program with these arguments, the first of which is its name.
pub fn run(arguments: Vec<OsString>) -> Result<(), Failure> {
    let is_engine = arguments.first().is_some_and(|program| gomocup::is_engine_name(program));
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => {
            let message = error.render().to_string();
            let lines: Vec<String> = message.lines().map(crate::text::printable).collect();
            return Err(Failure::Usage(lines.join("\n").trim_start_matches("error: ").to_owned()));
        }
        Err(help) => return help.print().map_err(Failure::output),
    };
    cli.options.check_flags()?;
    if let Some(flag) = cli.idle_flag() {
        return Err(Failure::Usage(format!("{flag} has no meaning for this command")));
    }
    match cli.command {
        None if is_engine => gomocup::run(&cli.options.flags),
        Some(Command::Gomocup) => gomocup::run(&cli.options.flags),
        Some(Command::Analyze(analyze)) => analyze.run(cli.options),
        Some(Command::Review(review)) => review.run(cli.options),
        Some(Command::Puzzle(puzzle)) => puzzle.run(cli.options),
        Some(Command::Match(contest)) => contest.run(cli.options),
        Some(Command::Bench) => bench::run(cli.options),
        None => play::menu(cli.options),
        Some(Command::Play(play)) => play.run(cli.options),
        Some(Command::Replay(replay)) => replay.run(cli.options),
        Some(Command::Convert(convert)) => convert.run(cli.options),
        #[cfg(feature = "train")]
        Some(Command::Train(train)) => train.run(&cli.options.flags),
        Some(Command::Completions(completions)) => completions.run(),
        Some(Command::Man) => manual::man(),
    }
}

/// Standard output. The console decides for itself whether to use colour.
fn screen(json: bool) -> Screen<impl Write> {
    Screen::new(BufWriter::new(anstream::AutoStream::always(io::stdout())), json)
}

fn print(bytes: &[u8]) -> Result<(), Failure> {
    let mut output = io::stdout();
    output.write_all(bytes).and_then(|()| output.flush()).map_err(Failure::output)
}
