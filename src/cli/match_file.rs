//! The file that `inarow match --save` writes.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::context::Context;
use crate::gomocup::matches::MatchGame;
use crate::platform::failure::Failure;
use crate::record::{Dropped, Format, NodeId, Record, Verdict, write_records};
use crate::rules::Side;
use crate::storage::{Export, Fault, SaveError};

/// The file is rewritten after a game, so that a killed match keeps its games, but no more often.
const SAVE_INTERVAL: Duration = Duration::from_millis(500);

pub(super) struct MatchFile {
    path: PathBuf,
    export: Export,
    /// The games are kept by their numbers, since they may end in any order.
    games: BTreeMap<usize, Record>,
    next_save: Instant,
}

impl MatchFile {
    /// Writes the file with no games, since it is better to learn now that they cannot be kept.
    pub fn create(context: &mut Context, path: PathBuf) -> Result<Self, Failure> {
        let export = context.document.begin_export(&path).map_err(|error| context.fail(error))?;
        let mut file = Self { path, export, games: BTreeMap::new(), next_save: Instant::now() };
        file.finish(context)?;
        Ok(file)
    }

    /// Adds a game with its players, and with the cause if it was forfeited.
    pub fn add(
        &mut self,
        context: &mut Context,
        played: MatchGame,
        names: &[String; 2],
        forfeit: Option<String>,
    ) {
        let mut record = Record::of(&played.game);
        record.header.players = Side::BOTH.map(|side| Some(names[played.entrant(side)].clone()));
        record.header.set_preset(played.preset);
        if let Some((side, _)) = played.forfeit {
            record.header.result = Some(Verdict::Win(side.opponent(), "F".into()).text());
            record.set_comment(NodeId::ROOT, forfeit);
        }
        self.games.insert(played.number, record);
        if Instant::now() >= self.next_save {
            // The last save reports any failure.
            let _ = self.write(context);
            self.next_save = Instant::now() + SAVE_INTERVAL;
        }
    }

    /// Writes the file, and says what there is to know of that.
    pub fn finish(&mut self, context: &mut Context) -> Result<(), Failure> {
        let dropped = self.write(context).map_err(|error| context.fail(error))?;
        context.report_save(dropped);
        Ok(())
    }

    fn write(&mut self, context: &mut Context) -> Result<Vec<Dropped>, SaveError> {
        let written = write_records(self.games.values(), Format::of_path(&self.path).unwrap_or_default());
        let written = written.map_err(|error| Fault::Unwritable(error).at(&self.path, 0))?;
        context.document.export(&mut self.export, written.bytes())?;
        Ok(written.dropped)
    }
}
