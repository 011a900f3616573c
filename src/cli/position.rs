//! The position that `analyze` and `solve` work on: a named game or a record, and moves after it.

use std::path::PathBuf;

use clap::Args;

use super::context::Context;
use super::groups::{CommonArgs, PositionArgs, RecordArgs};
use crate::output::Problem;
use crate::platform::failure::Failure;
use crate::record::Record;
use crate::rules::Game;
use crate::settings::{Overrides, Preset, Settings};

// A doc comment would become the description of each command that takes the group.
#[derive(Args)]
pub(super) struct SubjectArgs {
    /// A game's name, for its empty board or --moves; or a record, for its last position
    #[arg(value_name = "GAME|FILE")]
    subject: Option<PathBuf>,
    /// Take the position after this move of the record, or else of --moves
    #[arg(long = "move", value_name = "N")]
    last_move: Option<usize>,
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    record: RecordArgs,
}

pub(super) struct Subject {
    pub context: Context,
    pub game: Game,
    /// The context's, with what the record and the typed moves say.
    pub settings: Settings,
}

impl SubjectArgs {
    pub fn record(&self) -> RecordArgs {
        self.record
    }

    /// `default_move_number` may name the move to stop at in a record, where `--move` does not.
    pub fn open(
        self,
        common: CommonArgs,
        flags: Overrides,
        default_move_number: fn(&Record) -> Option<usize>,
    ) -> Result<Subject, Failure> {
        let named_game = self.subject.as_deref().and_then(|subject| subject.to_str()?.parse().ok());
        let path = self.subject.filter(|_| named_game.is_none()).or(self.position.load);
        let preset = if path.is_some() && named_game.is_none() { Some(Preset::Gomoku) } else { named_game };
        let mut context = Context::new(common, flags, self.record, preset)?;
        // After a record, --move says where --moves go on from. Without one, it is one of them.
        let last_typed = self.last_move.filter(|_| path.is_none());
        let (game, mut settings) = match path {
            Some(path) if path.extension().is_none() && !path.exists() && path.as_os_str() != "-" => {
                return Err(context.fail(Problem::NotGameOrFile(path)));
            }
            Some(path) => {
                let file = context.read(&path).map_err(|error| context.fail(error))?;
                let loaded = context.legal_game(&file, self.last_move)?;
                (
                    loaded.after(self.last_move.or_else(|| default_move_number(&loaded.record))),
                    loaded.settings,
                )
            }
            None => (Game::new(context.rules()?), context.settings.clone()),
        };
        let game =
            context.with_moves(&mut settings, game, self.position.moves.as_deref().unwrap_or_default())?;
        let last = game.moves();
        let number = last_typed.unwrap_or(last);
        if number > last {
            return Err(context.fail(Problem::NoSuchMove { number, last }));
        }
        Ok(Subject { context, game: game.after_move(number), settings })
    }
}
