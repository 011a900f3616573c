//! `inarow puzzle`.

use std::path::PathBuf;
use std::rc::Rc;

use clap::Args;

use super::context::Context;
use super::groups::{CommonArgs, RecordArgs, SessionArgs};
use super::play::start_session;
use super::setting_flags::{DISPLAY, RULES, SEARCH, SettingFlags, SettingKeys};
use crate::coach::puzzle::{self, Task};
use crate::console::{First, FoundPuzzle, PuzzleFile, Start, find_puzzle};
use crate::engine::Engine;
use crate::output::Problem;
use crate::platform::failure::Failure;
use crate::settings::Key;
use crate::storage::RecordFile;

#[derive(Args)]
pub(super) struct Puzzle {
    /// A record whose puzzles to pose, in order [default: a new puzzle of --level, from --seed]
    file: Option<PathBuf>,
    /// Stop the opponent's forced win, instead of finding your own
    #[arg(long)]
    defend: bool,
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
        let task = if self.defend { Task::Defend } else { Task::Win };
        let Some(path) = &self.file else {
            let context = Context::new(common, self.settings.overrides, self.record, None)?;
            return start_session(
                context,
                self.session,
                None,
                Start { first: First::NewPuzzle(task), ..Start::default() },
            );
        };
        let mut context = Context::for_records(common, self.settings.overrides, self.record)?;
        let file = PuzzleFile { opened: context.open(path)?, base: context.settings.clone(), task };
        let is_picked = self.record.game_number.is_some() || self.last_move.is_some();
        let found = if is_picked || !file.opened.contents.is_collection() {
            picked_puzzle(&mut context, &file.opened.contents, self.last_move, task)?
        } else {
            find_puzzle(&mut context.output, &file, 1)
        };
        let none_found = match task {
            Task::Win => Problem::NoPuzzleInFile,
            Task::Defend => Problem::NoDefenceInFile,
        };
        let found = found.ok_or_else(|| context.fail(none_found.at(path, 0)))?;
        let first = First::Puzzle { file: Rc::new(file), found: Box::new(found) };
        start_session(context, self.session, None, Start { first, ..Start::default() })
    }
}

/// The puzzle in the game that `--game` picks: after `last_move`, or else wherever it has one.
fn picked_puzzle(
    context: &mut Context,
    file: &RecordFile,
    last_move: Option<usize>,
    task: Task,
) -> Result<Option<FoundPuzzle>, Failure> {
    let loaded = context.legal_game(file, last_move)?;
    let game = loaded.after(last_move);
    let puzzle = match last_move {
        Some(_) => puzzle::Puzzle::from_position(&mut Engine::new(), &game, task),
        None => puzzle::Puzzle::from_record(&mut Engine::new(), &game, task),
    };
    Ok(puzzle.map(|puzzle| FoundPuzzle {
        puzzle,
        settings: loaded.settings,
        number: context.record.game_number(),
    }))
}
