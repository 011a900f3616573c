//! `inarow` and `inarow play`.

use std::io;

use clap::Args;
use clap::builder::TypedValueParser;

use super::context::Context;
use super::groups::{CommonArgs, PositionArgs, RecordArgs, SessionArgs};
use super::setting_flags::{DISPLAY, RULES, SEARCH, SettingFlags, SettingKeys, SettingValue};
use crate::console::{self, Console, Dialogue, First, Input, LineEditor, Start};
use crate::platform::failure::Failure;
use crate::platform::lines::Lines;
use crate::settings::{Computer, Key, Overrides, Preset, Setting, Settings};
use crate::storage::{self, ProgressFile};

#[derive(Args)]
pub(super) struct Play {
    /// The game [default: as in the settings, at first gomoku]
    #[arg(value_parser = SettingValue(Setting::of(Key::Game)).map(preset))]
    game: Option<Preset>,
    /// Its board, as for --size
    #[arg(value_name = "SIZE", value_parser = SettingValue(Setting::of(Key::Size)))]
    game_size: Option<String>,
    #[command(flatten)]
    flags: PlayFlags,
}

// The menu takes these too.
#[derive(Args)]
pub(super) struct PlayFlags {
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    record: RecordArgs,
    #[command(flatten)]
    session: SessionArgs,
    /// Let this Gomocup engine play for the computer
    #[arg(long, value_name = "COMMAND")]
    engine: Option<String>,
    #[command(flatten)]
    settings: SettingFlags<Self>,
    #[command(flatten)]
    pub common: CommonArgs,
}

impl SettingKeys for PlayFlags {
    const KEYS: &[&[Key]] =
        &[RULES, DISPLAY, SEARCH, &[Key::Computer, Key::Level, Key::Seed, Key::Warn, Key::Clock]];
}

fn preset(name: String) -> Preset {
    Overrides(vec![(Setting::of(Key::Game), name)]).over(Settings::default()).game
}

impl Play {
    pub fn run(self, leading: CommonArgs) -> Result<(), Failure> {
        let mut flags = self.flags;
        flags.common = flags.common.after(leading);
        if let Some(size) = self.game_size {
            flags.settings.overrides.0.insert(0, (Setting::of(Key::Size), size));
        }
        flags.start(First::Game, self.game)
    }
}

impl PlayFlags {
    pub fn open_menu(self) -> Result<(), Failure> {
        self.start(First::Menu, None)
    }

    fn start(self, first: First, game: Option<Preset>) -> Result<(), Failure> {
        let context = Context::new(self.common, self.settings.overrides, self.record, game)?;
        let record = self.position.load.map(|path| context.record_to_open(path));
        start_session(context, self.session, self.engine, Start { first, record, moves: self.position.moves })
    }
}

/// Hands over to the prompt. `engine` is the command of an outside engine that plays for the computer.
pub(super) fn start_session(
    context: Context,
    session: SessionArgs,
    engine: Option<String>,
    start: Start,
) -> Result<(), Failure> {
    context.check_save_is_a_file(&session.save)?;
    let Context { mut document, output, mut settings, settings_file, .. } = context;
    if engine.is_some() && settings.computer == Computer::None {
        settings.computer = Computer::Second;
    }
    // The line editor needs a terminal at both ends: on a pipe it drops the prompt and has no
    // limit on a line's length.
    let editable = output.can_ask() && output.environment.watched;
    let editor = if editable { LineEditor::open(storage::history_path()) } else { None };
    let input: Box<dyn Input> = match editor {
        Some(editor) => Box::new(editor),
        None => Box::new(Lines::new(io::stdin())),
    };
    // Nothing that a script does is stored on the machine, or changed by what is stored there.
    if output.environment.interactive {
        document.options.state_folder = storage::state_folder();
    }
    document.options.force = session.save.force;
    let mut console = Console::new(Dialogue::new(input, output, session.strict), document, settings, engine);
    console.settings_file = settings_file;
    console.progress_file = storage::progress_path().map(ProgressFile::new);
    console::run(console, start, session.save.path.as_deref())
}
