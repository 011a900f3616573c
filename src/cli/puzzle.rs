//! `inarow puzzle`.

use std::path::PathBuf;

use clap::Args;

use super::context::Context;
use super::groups::{CommonArgs, RecordArgs, SessionArgs};
use super::play::start_session;
use super::setting_flags::{DISPLAY, RULES, SEARCH, SettingFlags, SettingKeys};
use crate::coach::puzzle;
use crate::console::posing::{self, Found};
use crate::console::{Collection, First, Start};
use crate::engine::Engine;
use crate::output::Problem;
use crate::platform::failure::Failure;
use crate::settings::Key;

#[derive(Args)]
pub(super) struct Puzzle {
    /// A record whose puzzles to pose, in order [default: a new puzzle of --level, from --seed]
    file: Option<PathBuf>,
    /// Pose the record's position after this move
    #[arg(long = "move", value_name = "N", requires = "file")]
    last_move: Option<usize>,
    #[command(flatten)]
    record: RecordArgs,
    #[command(flatten)]
    session: SessionArgs,
    #[command(flatten)]
    common: CommonArgs,
    #[command(flatten)]
    settings: SettingFlags<Self>,
}

impl SettingKeys for Puzzle {
    const KEYS: &[&[Key]] = &[RULES, DISPLAY, SEARCH, &[Key::Level, Key::Seed]];
}

impl Puzzle {
    pub fn run(self, leading: CommonArgs) -> Result<(), Failure> {
        let common = self.common.after(leading);
        let Some(path) = &self.file else {
            let context = Context::new(common, self.settings.overrides, self.record, None)?;
            return start_session(
                context,
                self.session,
                None,
                Start { first: First::NewPuzzle, ..Start::default() },
            );
        };
        let mut context = Context::for_records(common, self.settings.overrides, self.record)?;
        let file = context.open(path).map_err(|error| context.fail(error))?;
        let collection = Collection { file, base: context.settings.clone(), flags: context.flags.clone() };
        let is_picked = self.record.game_number.is_some() || self.last_move.is_some();
        let found = if is_picked || collection.file.source.games() == 1 {
            let loaded = context.legal_game_in(&collection.file, self.last_move)?;
            let find =
                if self.last_move.is_some() { puzzle::Puzzle::posed } else { puzzle::Puzzle::found_in };
            let puzzle = find(&mut Engine::new(), &loaded.after(self.last_move));
            puzzle.map(|puzzle| Found {
                puzzle,
                settings: loaded.settings,
                number: self.record.game_number(),
            })
        } else {
            posing::find(&mut context.output, &collection, 1)
        };
        let found = found.ok_or_else(|| context.fail(Problem::NoPuzzleInFile.at(path, 0)))?;
        start_session(
            context,
            self.session,
            None,
            Start { first: First::Puzzle(Box::new((collection, found))), ..Start::default() },
        )
    }
}
