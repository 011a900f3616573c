//! `inarow puzzle`.

use std::path::PathBuf;

use clap::Args;

use super::context::Context;
use super::options::{DISPLAY, Options, RECORD, RULES, Uses};
use super::play::sit;
use crate::coach::puzzle;
use crate::console::posing::{self, Found};
use crate::console::{Collection, First, Start};
use crate::engine::Engine;
use crate::output::Problem;
use crate::platform::failure::Failure;

pub(super) const USES: Uses = &[RULES, RECORD, DISPLAY, "save force strict level time nodes seed threads"];

#[derive(Args)]
pub(super) struct Puzzle {
    /// A record whose puzzles to pose, in order [default: a new puzzle of --level, from --seed]
    file: Option<PathBuf>,
    /// Pose the record's position after this move
    #[arg(long = "move", value_name = "N", requires = "file")]
    last_move: Option<usize>,
}

impl Puzzle {
    pub fn run(self, options: Options) -> Result<(), Failure> {
        let Some(path) = &self.file else {
            return sit(Context::new(options, None), Start { first: First::NewPuzzle, ..Start::default() });
        };
        let mut context = Context::for_records(options);
        let file = context.open(path).map_err(|error| context.fail(error))?;
        let collection =
            Collection { file, base: context.settings.clone(), flags: context.options.flags.clone() };
        let is_picked = context.options.game_number.is_some() || self.last_move.is_some();
        let found = if is_picked || collection.file.source.games() == 1 {
            let loaded = context.sound_game_in(&collection.file, self.last_move)?;
            let find =
                if self.last_move.is_some() { puzzle::Puzzle::posed } else { puzzle::Puzzle::found_in };
            let puzzle = find(&mut Engine::new(), &loaded.after(self.last_move));
            puzzle.map(|puzzle| Found {
                puzzle,
                settings: loaded.settings,
                number: context.options.game_number(),
            })
        } else {
            posing::find(&mut context.output, &collection, 1)
        };
        let found = found.ok_or_else(|| context.fail(Problem::NoPuzzleInFile.at(path, 0)))?;
        sit(context, Start { first: First::Puzzle(Box::new((collection, found))), ..Start::default() })
    }
}
