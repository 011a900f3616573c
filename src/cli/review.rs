//! `inarow review`.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use clap::Args;

use super::context::Context;
use super::groups::{CommonArgs, RecordArgs, SaveArgs, SessionArgs};
use super::play::start_session;
use super::setting_flags::{DISPLAY, RULES, SEARCH, SettingFlags, SettingKeys};
use crate::coach::review::{self, Detail};
use crate::console::{First, Start, annotate, review_game};
use crate::output::{Event, Problem};
use crate::platform::failure::Failure;
use crate::record::Cursor;
use crate::settings::Key;
use crate::storage::{GameId, Loaded, Origin, is_standard_stream, write_settings};

/// At a terminal, `retry` leads from a review to a game against the computer.
const RETRY: &[Key] = &[Key::Level, Key::Seed, Key::Warn, Key::Clock];

#[derive(Args)]
pub(super) struct Review {
    /// A record; - is standard input. --save writes the review as an SGF
    file: PathBuf,
    /// Show the graph, and the mistakes of both sides with their lines of play
    #[arg(long)]
    all: bool,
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
        let file = context.open(&self.file)?;
        let Loaded { record, settings, replay, .. } = context.legal_game(&file.contents, None)?;
        if replay.game.moves() == 0 {
            return Err(context.fail(Problem::NoMoves.at(&self.file, 0)));
        }
        let origin = Origin { file: file.id, number: self.record.game_number() };
        let id =
            context.document.add_game(Cursor::at_end(record, &replay.game), settings.clone(), Some(origin));
        context.settings = settings;
        context.document.options.force = self.save.force;
        context.check_save_is_a_file(&self.save)?;
        if let Some(path) = &self.save.path {
            // Better to learn before the review that it could not be saved.
            context.document.check_save(id, path, None).map_err(|error| context.fail(error))?;
        }

        let cursor = &context.document[id].cursor;
        context.output.show(&context.settings, Event::Credits(cursor.record()));
        let review = Rc::new(review_game(&mut context.output, &context.settings, cursor));
        let is_complete = review.is_complete();
        let paged = context.output.has_screen(&context.settings) && !is_standard_stream(&self.file);
        let detail = if self.all { Detail::Full } else { Detail::Brief };
        if !paged {
            context.tell(Event::Review { review: &review, detail, paged });
            if detail == Detail::Brief {
                context.tell(Event::FullReviewOffered { at_prompt: false });
            }
        }
        let saved = match &self.save.path {
            Some(path) => save_review(&mut context, id, &review, path),
            None => Ok(()),
        };
        let shown = if paged {
            let session =
                SessionArgs { save: SaveArgs { path: None, force: self.save.force }, strict: false };
            start_session(
                context,
                session,
                None,
                Start { first: First::Review { id, review, detail }, ..Start::default() },
            )
        } else {
            context.output.finish()
        };
        saved?;
        shown?;
        if is_complete { Ok(()) } else { Err(Failure::Interrupted) }
    }
}

fn save_review(
    context: &mut Context,
    id: GameId,
    review: &review::Review,
    path: &Path,
) -> Result<(), Failure> {
    let cursor = &mut context.document[id].cursor;
    write_settings(cursor.header_mut(), &context.settings);
    annotate(&context.output, &context.settings, cursor, review);
    context.document.played(id, None);
    let report = context.document.save(id, path, None).map_err(|error| context.fail(error))?;
    context.report_save(report.dropped);
    context.tell(Event::ReviewSaved(path));
    Ok(())
}
