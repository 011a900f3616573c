//! `inarow review`.

use std::path::PathBuf;

use clap::Args;

use super::context::Context;
use super::groups::{CommonArgs, RecordArgs, SaveArgs, SessionArgs};
use super::play::start_session;
use super::setting_flags::{DISPLAY, RULES, SEARCH, SettingFlags, SettingKeys};
use crate::console::{First, Start, review};
use crate::output::{Event, Problem};
use crate::platform::failure::Failure;
use crate::record::Cursor;
use crate::settings::Key;
use crate::storage::{GameFile, Loaded, is_same_file, is_standard_stream, note_settings};

/// At a terminal, `retry` leads from a review to a game against the computer.
const RETRY: &[Key] = &[Key::Level, Key::Seed, Key::Warn, Key::Clock];

#[derive(Args)]
pub(super) struct Review {
    /// A record; - is standard input. --save writes the review as an SGF
    file: PathBuf,
    #[command(flatten)]
    record: RecordArgs,
    #[command(flatten)]
    save: SaveArgs,
    #[command(flatten)]
    common: CommonArgs,
    #[command(flatten)]
    settings: SettingFlags<Self>,
}

impl SettingKeys for Review {
    const KEYS: &[&[Key]] = &[RULES, DISPLAY, SEARCH, RETRY];
}

impl Review {
    pub fn run(self, leading: CommonArgs) -> Result<(), Failure> {
        let mut context =
            Context::for_records(self.common.after(leading), self.settings.overrides, self.record)?;
        let (file, Loaded { tree, settings, replay, .. }) = context.legal_game(&self.file, None)?;
        if replay.game.moves() == 0 {
            return Err(context.fail(Problem::NoMoves.at(&self.file, 0)));
        }
        context.check_save_is_a_file(&self.save)?;
        if let Some(path) = &self.save.path {
            context.may_write(path, self.save.force)?;
        }
        context.output.show(&settings, Event::Credits(&tree));
        let mut game = Cursor::open(tree, replay.game);
        let review = review::run(&mut context.output, &settings, &game);
        let is_cut_short = !review.is_complete();
        let paged = context.output.has_screen(&settings) && !is_standard_stream(&self.file);
        if !paged {
            context.output.show(&settings, Event::Review { review: &review, paged });
        }
        let mut source = GameFile::source(&file, self.record.game_number(), &game);
        let saved = self.save.path.map_or(Ok(()), |path| {
            let mut copy = GameFile::new(path.clone());
            let target = if is_same_file(&path, &self.file) { &mut source } else { &mut copy };
            note_settings(game.header_mut(), &settings);
            review::annotate(&context.output, &settings, &mut game, &review);
            context.report_save(target.save(&mut game)).map(|()| context.tell(Event::ReviewSaved(&path)))
        });
        let shown = if paged {
            let session =
                SessionArgs { save: SaveArgs { path: None, force: self.save.force }, strict: false };
            let start = Start { first: First::Review(Box::new((game, source, review))), ..Start::default() };
            start_session(Context { settings, ..context }, session, None, start)
        } else {
            context.output.finish()
        };
        saved.and(shown).and(if is_cut_short { Err(Failure::Interrupted) } else { Ok(()) })
    }
}
