//! `inarow review`.

use std::path::PathBuf;

use clap::Args;

use super::context::Context;
use super::options::{DISPLAY, Options, RECORD, RULES, Uses};
use super::play::sit;
use crate::console::{First, Start, review};
use crate::output::{Event, Problem};
use crate::platform::failure::Failure;
use crate::record::Cursor;
use crate::storage::{GameFile, Loaded, is_same_file, is_standard_stream, note_settings};

pub(super) const USES: Uses = &[RULES, RECORD, DISPLAY, "save force time nodes level"];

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
        let mut game = Cursor::open(tree, replay.game);
        let review = review::run(&mut context.output, &settings, &game);
        let (is_cut_short, paged) =
            (!review.is_complete(), context.output.has_screen(&settings) && !is_standard_stream(&self.file));
        if !paged {
            context.output.show(&settings, Event::Review { review: &review, paged });
        }
        let mut source = GameFile::source(&file, context.options.game_number(), &game);
        let saved = context.options.save.take().map_or(Ok(()), |path| {
            let mut copy = GameFile::new(path.clone());
            let target = if is_same_file(&path, &self.file) { &mut source } else { &mut copy };
            note_settings(game.header_mut(), &settings);
            review::annotate(&context.output, &settings, &mut game, &review);
            context.report_save(target.save(&mut game)).map(|()| context.tell(Event::ReviewSaved(&path)))
        });
        let shown = match paged {
            true => sit(
                Context { settings, ..context },
                Start { first: First::Review(Box::new((game, source, review))), ..Start::default() },
            ),
            false => context.output.finish(),
        };
        saved.and(shown).and(if is_cut_short { Err(Failure::Interrupted) } else { Ok(()) })
    }
}
