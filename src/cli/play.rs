//! `inarow` and `inarow play`.

use std::io;

use clap::Args;
use clap::builder::TypedValueParser;

use super::context::Context;
use super::flags::SettingValue;
use super::options::{DISPLAY, Options, RECORD, RULES, Uses};
use crate::console::input::{Editor, Input};
use crate::console::{self, Console, Dialogue, First, Start};
use crate::platform::failure::Failure;
use crate::platform::lines::Lines;
use crate::settings::{Computer, Key, Overrides, Preset, Setting, Settings};
use crate::storage::{self, Autosave, GameFiles, ProgressFile};

pub(super) const USES: Uses = &[
    RULES,
    RECORD,
    DISPLAY,
    "moves load save force engine strict clock names computer level time nodes seed threads warn",
];

#[derive(Args)]
pub(super) struct Play {
    /// The game [default: as in the settings, at first gomoku]
    #[arg(value_parser = SettingValue(Setting::of(Key::Game)).map(preset))]
    game: Option<Preset>,
    /// Its board, as for --size
    #[arg(value_name = "SIZE", value_parser = SettingValue(Setting::of(Key::Size)))]
    game_size: Option<String>,
}

fn preset(name: String) -> Preset {
    Overrides(vec![(Setting::of(Key::Game), name)]).over(Settings::default()).game
}

/// Without `play`, the menu comes first.
pub(super) fn run(play: Option<Play>, mut options: Options) -> Result<(), Failure> {
    let size = play.as_ref().and_then(|play| play.game_size.clone());
    options.flags.0.splice(..0, size.map(|size| (Setting::of(Key::Size), size)));
    let record = options.load.clone().map(|path| (path, options.game_number(), options.flags.clone()));
    let start = Start {
        first: if play.is_some() { First::Game } else { First::Menu },
        record,
        moves: options.moves.clone(),
    };
    sit(Context::new(options, play.and_then(|play| play.game)), start)
}

pub(super) fn sit(context: Context, start: Start) -> Result<(), Failure> {
    context.check_save_is_a_file()?;
    let Context { options, output, mut settings, settings_file, .. } = context;
    if options.engine.is_some() && settings.computer == Computer::None {
        settings.computer = Computer::Second;
    }
    // The line editor needs a terminal at both ends: on a pipe it drops the prompt and has no
    // limit on a line's length.
    let editable = output.can_ask() && output.environment.watched;
    let input: Box<dyn Input> = match editable.then(|| Editor::open(storage::history_path())).flatten() {
        Some(editor) => Box::new(editor),
        None => Box::new(Lines::new(io::stdin())),
    };
    let is_interactive = output.environment.interactive;
    let autosave = Autosave::new(is_interactive.then(storage::unfinished_folder).flatten());
    let files = GameFiles::new(options.save, options.force, options.encoding);
    let dialogue = Dialogue::new(input, output, options.strict);
    let mut console = Console::new(dialogue, (settings, settings_file), files, autosave, options.engine);
    console.progress_file = storage::progress_path().map(ProgressFile);
    console.studies = is_interactive.then(storage::studies_folder).flatten();
    console::run(console, start)
}
