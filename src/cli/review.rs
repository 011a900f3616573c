//! `inarow review`.

use std::path::PathBuf;

use clap::Args;

use super::options::Options;
use crate::Failure;
use crate::console::records;
use crate::console::review::annotate;
use crate::text::shown_path;

#[derive(Args)]
pub(super) struct Review {
    /// A record; - is standard input. --save writes the review as an SGF
    file: PathBuf,
}

impl Review {
    pub fn run(self, options: Options) -> Result<(), Failure> {
        let mut context = options.resolve_for_records();
        let loaded = context.sound_game(&self.file, None)?;
        let (look, game, words) = (context.look(&loaded.settings), &loaded.replay.game, context.words());
        if game.moves() == 0 {
            return Err(Failure::Failed(words.in_file(&self.file, 0, &words.no_moves_yet())));
        }
        let output = context.output_file()?;
        context.screen.names(&look, &loaded.record);
        let (review, interrupted) =
            context.screen.review(&look, game, loaded.settings.limits(), context.environment.watched);
        context.screen.mistakes(&look, &review);
        if let Some(path) = output {
            let mut record = loaded.record.continued(game);
            records::keep_settings(&mut record, &loaded.settings, records::KEPT);
            annotate(&mut record, &look, &review);
            context.save(&path, &[record])?;
            context.screen.say(words.saved(shown_path(&path)));
        }
        context.finish_unless(interrupted)
    }
}
