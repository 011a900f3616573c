//! `inarow` and `inarow play`.

use clap::Args;

use super::flags::SettingValue;
use super::options::{Context, Options};
use crate::Failure;
use crate::console::dialogue::Dialogue;
use crate::console::files;
use crate::console::records::is_standard_stream;
use crate::console::session::{Begin, Keeping, Session, Start};
use crate::settings::{Computer, Key, Setting};

#[derive(Args)]
pub(super) struct Play {
    /// The game [default: as in the settings, at first gomoku]
    #[arg(value_parser = SettingValue(Setting::of(Key::Game)))]
    game: Option<String>,
}

impl Play {
    pub fn run(self, options: Options) -> Result<(), Failure> {
        sit(options.resolve(self.game.as_deref()), Begin::Game)
    }
}

pub(super) fn menu(options: Options) -> Result<(), Failure> {
    sit(options.resolve(None), Begin::Menu)
}

pub(super) fn sit(mut context: Context<impl std::io::Write>, begin: Begin) -> Result<(), Failure> {
    if context.options.engine.is_some() && context.settings.computer == Computer::None {
        context.settings.computer = Computer::Second;
    }
    if context.options.save.as_deref().is_some_and(is_standard_stream) {
        return Err(Failure::Usage(context.words().needs_file("--save")));
    }
    let input = context.input();
    let Context { options, environment, screen, settings, file } = context;
    let number = options.game_number();
    let autosave =
        environment.interactive.then(files::state_folder).flatten().map(|folder| folder.join("unfinished"));
    let keeping = Keeping { autosave, follow: options.save, force: options.force };
    let start = Start {
        begin,
        moves: options.moves,
        record: options.load.map(|path| (path, number)),
        flags: options.flags,
    };
    let dialogue = Dialogue::new(input, screen, environment, options.strict);
    Session::new(dialogue, settings, file, keeping, options.engine)?.run(start)
}
