//! `inarow review`.

mod destination;
mod many;

use std::path::{Path, PathBuf};
use std::rc::Rc;

use clap::Args;

use super::context::{Collected, Context};
use super::groups::{CommonArgs, RecordArgs, SaveArgs, SessionArgs};
use super::play::start_session;
use super::setting_flags::{DISPLAY, RULES, SEARCH, SettingFlags, SettingKeys};
use crate::coach::review::{self, Detail};
use crate::console::{First, Start, review_game};
use crate::output::{Event, Problem};
use crate::platform::failure::Failure;
use crate::record::{Card, Cursor};
use crate::settings::Key;
use crate::storage::{CollectedGame, GameId, Loaded, Origin, are_several_files, is_standard_stream};

/// At a terminal, `retry` leads from a review to a game against the computer.
const RETRY: &[Key] = &[Key::Level, Key::Seed, Key::Warn, Key::Clock];

#[derive(Args)]
pub(super) struct Review {
    /// Records, or folders of them; - is standard input. --save writes the reviews as an SGF
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Review only this player's games, and count only their mistakes
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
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
        let common = self.common.clone().after(leading);
        let mut context = Context::for_records(common, self.settings.overrides.clone(), self.record)?;
        let Collected { has_unread_files } = context.collect(&self.files)?;
        context.document.options.force = self.save.force;
        context.check_save_is_a_file(&self.save)?;
        let detail = if self.all { Detail::Full } else { Detail::Brief };
        let is_one_game = self.record.game_number.is_some()
            || !are_several_files(&self.files) && context.document.games_in_collection() == Some(1);
        if !is_one_game {
            let request =
                many::Request { player: self.player.as_deref(), detail, save: self.save.path.as_deref() };
            many::review_collection(context, request)?;
            return if has_unread_files { Err(Failure::Reported) } else { Ok(()) };
        }
        self.review_one_game(context, detail)
    }

    fn review_one_game(self, mut context: Context, detail: Detail) -> Result<(), Failure> {
        let CollectedGame { file, number } = context.picked_game()?;
        let path = &file.contents.path;
        let Loaded { record, settings, replay, .. } =
            context.legal_game_with_number(&file.contents, number, None)?;
        let player = match &self.player {
            Some(name) => many::side_of_player(&Card::of(&record), name)
                .map_err(|problem| context.fail(problem.at(path, 0)))?,
            None => None,
        };
        if replay.game.moves() == 0 {
            return Err(context.fail(Problem::NoMoves.at(path, 0)));
        }
        let origin = Origin { file: file.id, number };
        let id =
            context.document.add_game(Cursor::at_end(record, &replay.game), settings.clone(), Some(origin));
        context.settings = settings;
        if let Some(path) = &self.save.path {
            // Better to learn before the review that it could not be saved.
            context.document.check_save(id, path, None).map_err(|error| context.fail(error))?;
        }

        let cursor = &context.document[id].cursor;
        context.output.show(&context.settings, Event::Credits(cursor.record()));
        let mut review = review_game(&mut context.output, &context.settings, cursor);
        review.player = player.or(review.player);
        let review = Rc::new(review);
        let is_complete = review.is_complete();
        let paged = context.output.has_screen(&context.settings) && !is_standard_stream(path);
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
    destination::write_into_game(context, id, review);
    context.document.played(id, None);
    let report = context.document.save(id, path, None).map_err(|error| context.fail(error))?;
    context.report_save(report.dropped);
    context.tell(Event::SavedAs(path));
    Ok(())
}
