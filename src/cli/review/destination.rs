//! The file that `--save` writes the reviews of many games to.

use std::path::{Path, PathBuf};

use crate::cli::context::Context;
use crate::coach::review::Review;
use crate::console::annotate;
use crate::output::{Event, Problem};
use crate::platform::failure::Failure;
use crate::record::{Format, Record, write_records};
use crate::storage::{Export, Fault, GameId, is_picture, write_settings};

pub(super) struct Destination {
    path: PathBuf,
    kind: Kind,
}

enum Kind {
    /// The one file that the games came from. Each review takes the place of its game.
    Input,
    /// Another file, which is written again with all the reviews so far after each.
    Other { export: Export, records: Vec<Record> },
}

impl Destination {
    /// Refuses a file that may not be replaced, before any time has been spent on a review.
    pub fn open(context: &mut Context, path: &Path) -> Result<Self, Failure> {
        let is_input = context.document.is_collected_file(path);
        let is_sgf = if is_input {
            let file = context.picked_game()?.file.contents;
            file.source.format() == Format::Sgf && file.source.is_writable()
        } else {
            Format::of_path(path).unwrap_or_default() == Format::Sgf && !is_picture(path)
        };
        if !is_sgf {
            return Err(context.fail(Fault::NeedsSgf.at(path, 0)));
        }
        let kind = if is_input {
            Kind::Input
        } else {
            let export = context.document.begin_export(path).map_err(|error| context.fail(error))?;
            Kind::Other { export, records: Vec::new() }
        };
        Ok(Self { path: path.to_owned(), kind })
    }

    pub fn save(&mut self, context: &mut Context, id: GameId, review: &Review) -> Result<(), Failure> {
        write_into_game(context, id, review);
        match &mut self.kind {
            Kind::Input => {
                context.document.played(id, None);
                context.document.save(id, &self.path, None).map_err(|error| context.fail(error))?;
            }
            Kind::Other { export, records } => {
                records.push(context.document[id].cursor.whole_record().into_owned());
                let written = write_records(&*records, Format::Sgf).map_err(|error| {
                    context.fail(Problem::NotSaved(Fault::Unwritable(error).at(&self.path, 0)))
                })?;
                context.document.export(export, written.bytes()).map_err(|error| context.fail(error))?;
            }
        }
        Ok(())
    }

    pub fn finish(self, context: &mut Context) {
        context.report_save(Vec::new());
        context.tell(Event::SavedAs(&self.path));
    }
}

/// Gives a game the comments and variations of its review.
pub(super) fn write_into_game(context: &mut Context, id: GameId, review: &Review) {
    let game = &mut context.document[id];
    write_settings(game.cursor.header_mut(), &game.settings);
    annotate(&context.output, &game.settings, &mut game.cursor, review);
}
