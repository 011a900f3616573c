//! `inarow` and `inarow play`, and the options that all commands share.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::flags::{SettingFlags, SettingValue};
use crate::Failure;
use crate::console::dialogue::Dialogue;
use crate::console::environment::Environment;
use crate::console::files;
use crate::console::input::{Editor, Input, Stream};
use crate::console::screen::Screen;
use crate::console::session::{Session, Start};
use crate::console::settings::{SETTINGS, Settings, SettingsFile};
use crate::console::text::quoted;
use crate::console::words::Words;

#[derive(Args)]
pub(super) struct Options {
    /// Start from these moves, read like a typed line
    #[arg(long, global = true, allow_hyphen_values = true)]
    pub moves: Option<String>,
    /// Print one JSON object a line, and nothing else
    #[arg(long, global = true)]
    pub json: bool,
    /// Exit with status 1 at the first refused line, or if the input ends before the game
    #[arg(long, global = true)]
    pub strict: bool,
    /// Read and write the settings in this file, in a script too
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    #[command(flatten)]
    pub flags: SettingFlags,
}

#[derive(Args)]
pub(super) struct Play {
    /// The game [default: as in the settings, at first gomoku]
    #[arg(value_parser = SettingValue(&SETTINGS[0]))]
    game: Option<String>,
}

impl Play {
    pub fn run(self, options: Options) -> Result<(), Failure> {
        sit(options, self.game.as_deref(), true)
    }
}

pub(super) fn menu(options: Options) -> Result<(), Failure> {
    sit(options, None, false)
}

fn sit(options: Options, game: Option<&str>, play: bool) -> Result<(), Failure> {
    let environment = Environment::detect();
    let mut screen = super::screen(options.json);
    let (mut settings, file) = options.stored_settings(environment, &mut screen);
    if let Some(game) = game {
        SETTINGS[0].apply(&mut settings, game);
    }
    options.flags.apply(&mut settings);
    let dialogue = Dialogue::new(options.input(environment), screen, environment, options.strict);
    Session::new(dialogue, settings, file)?.run(Start { play, moves: options.moves })
}

impl Options {
    /// What the settings file holds. Nothing stored on the machine may change a script's result.
    pub fn stored_settings(
        &self,
        environment: Environment,
        screen: &mut Screen<impl Write>,
    ) -> (Settings, Option<SettingsFile>) {
        let path = self.config.clone().or_else(|| environment.interactive.then(files::settings_path)?);
        let Some(file) = path.map(SettingsFile::new) else { return (Settings::default(), None) };
        let words = Words;
        let settings = match file.read() {
            Ok(stored) => {
                for (line, key) in &stored.unknown {
                    screen.warn(&words.in_file(file.path(), *line, &words.unknown_key(quoted(key))));
                }
                stored.settings
            }
            Err(problem) => {
                screen.warn(&words.settings_ignored(problem.describe(file.path(), words)));
                Settings::default()
            }
        };
        (settings, Some(file))
    }

    /// The line editor needs a terminal at both ends: on a pipe it drops the prompt and has no
    /// limit on a line's length.
    pub fn input(&self, environment: Environment) -> Box<dyn Input> {
        let editable = environment.interactive && environment.watched && !self.json;
        let history = || files::state_folder().map(|folder| folder.join("history"));
        match editable.then(|| Editor::open(history())).flatten() {
            Some(editor) => Box::new(editor),
            None => Box::new(Stream::new(io::stdin())),
        }
    }
}
