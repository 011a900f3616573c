//! The file that `--save` writes the reviews of many games to.

use std::path::{Path, PathBuf};

use crate::cli::context::Context;
use crate::coach::review::Review;
use crate::console::annotate;
use crate::output::{Event, Problem};
use crate::platform::failure::Failure;
use crate::record::{Dropped, Format, Record, write_records};
use crate::storage::{Export, Fault, GameId, write_settings};

pub(super) struct Destination {
    path: PathBuf,
    kind: Kind,
    dropped: Vec<Dropped>,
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
        let kind = if context.document.is_collected_file(path) {
            Kind::Input
        } else {
            let export = context.document.begin_export(path).map_err(|error| context.fail(error))?;
            Kind::Other { export, records: Vec::new() }
        };
        Ok(Self { path: path.to_owned(), kind, dropped: Vec::new() })
    }

    pub fn save(&mut self, context: &mut Context, id: GameId, review: &Review) -> Result<(), Failure> {
        write_into_game(context, id, review);
        let dropped = match &mut self.kind {
            Kind::Input => {
                context.document.played(id, None);
                context.document.save(id, &self.path, None).map_err(|error| context.fail(error))?.dropped
            }
            Kind::Other { export, records } => {
                records.push(context.document[id].cursor.whole_record().into_owned());
                let written = write_records(&*records, Format::of_path(&self.path).unwrap_or_default())
                    .map_err(|error| {
                        context.fail(Problem::NotSaved(Fault::Unwritable(error).at(&self.path, 0)))
                    })?;
                context.document.export(export, written.bytes()).map_err(|error| context.fail(error))?;
                written.dropped
            }
        };
        for loss in dropped {
            if !self.dropped.contains(&loss) {
                self.dropped.push(loss);
            }
        }
        Ok(())
    }

    pub fn finish(self, context: &mut Context) {
        context.report_save(self.dropped);
        context.tell(Event::ReviewSaved(&self.path));
    }
}

/// Gives a game the comments and variations of its review.
pub(super) fn write_into_game(context: &mut Context, id: GameId, review: &Review) {
    let game = &mut context.document[id];
    write_settings(game.cursor.header_mut(), &game.settings);
    annotate(&context.output, &game.settings, &mut game.cursor, review);
}
