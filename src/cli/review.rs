//! `inarow review`.

use std::path::PathBuf;

use clap::Args;

use super::context::Context;
use super::options::{DISPLAY, Options, RECORD, RULES, Uses};
use crate::console::review;
use crate::failure::Failure;
use crate::output::{Event, Problem};
use crate::record::Cursor;
use crate::storage::{GameFile, Loaded, is_same_file, note_settings};

pub(super) const USES: Uses = &[RULES, RECORD, DISPLAY, "save force time nodes"];

#[derive(Args)]
pub(super) struct Review {
    /// A record; - is standard input. --save writes the review as an SGF
    file: PathBuf,
}

impl Review {
    pub fn run(self, options: Options) -> Result<(), Failure> {
        let mut context = Context::for_records(options);
        let (file, Loaded { tree, settings, replay, .. }) = context.sound_game(&self.file, None)?;
        if replay.game.moves() == 0 {
            return Err(context.fail(Problem::NoMoves.at(&self.file, 0)));
        }
        context.options.save.as_ref().map(|path| context.may_write(path)).transpose()?;
        context.output.show(&settings, Event::Credits(&tree));
        let (review, interrupted) = review::run(&mut context.output, &settings, &replay.game, false);
        if let Some(path) = context.options.save.clone() {
            let mut game = Cursor::open(tree, replay.game);
            let mut target = match is_same_file(&path, &self.file) {
                true => GameFile::source(&file, context.options.game_number(), &game),
                false => GameFile::new(path.clone()),
            };
            note_settings(game.header_mut(), &settings);
            review::annotate(&context.output, &settings, &mut game, &review);
            context.report_save(target.save(&mut game))?;
            context.tell(Event::ReviewSaved(&path));
        }
        context.finish_unless(interrupted)
    }
}
