//! Keeping the game written as it is played: for `resume`, and to the `--save` file.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::Session;
use crate::Failure;
use crate::console::autosave::Slot;
use crate::console::dialogue::{Halt, Leave};
use crate::console::input::Input;
use crate::console::records;
use crate::record::{self, Format, Record};
use crate::rules::Side;
use crate::text::shown_path;

/// Where games are written as they are played.
#[derive(Default)]
pub(crate) struct Keeping {
    /// The folder of unfinished games; none in a script.
    pub autosave: Option<PathBuf>,
    /// The file that `--save` names.
    pub follow: Option<PathBuf>,
    /// `--force`: any file may be replaced.
    pub force: bool,
}

/// What ties the sitting's games to files.
#[derive(Default)]
pub(super) struct Files {
    pub keeping: Keeping,
    /// The record that the game came from, for its names and comments.
    pub origin: Record,
    /// The files that hold this game, the latest last, with what was in them.
    pub own: Vec<(PathBuf, Vec<u8>)>,
    pub slot: Option<Slot>,
    /// The game was loaded from the `--save` file.
    pub from_followed: bool,
    /// The other games that the `--save` file holds.
    pub earlier: Vec<Record>,
    /// A failure to keep the game has been reported, and none has succeeded since.
    failing: bool,
}

impl Files {
    pub fn new(keeping: Keeping) -> Self {
        Self { keeping, ..Self::default() }
    }

    pub fn discard_autosave(&mut self) {
        if let Some(slot) = self.slot.take() {
            slot.discard();
        }
    }

    pub fn remember(&mut self, path: &Path, bytes: Vec<u8>) {
        self.own.retain(|(known, _)| known != path);
        self.own.push((path.to_owned(), bytes));
    }

    pub fn would_replace(&self, path: &Path) -> bool {
        !self.keeping.force
            && records::would_replace(path, None)
            && self.own.iter().all(|(_, bytes)| records::would_replace(path, Some(bytes)))
    }
}

/// The first of `name-1.ext`, `name-2.ext`... that does not exist.
pub(super) fn unused_beside(path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let base = stem
        .rsplit_once('-')
        .filter(|(_, number)| number.parse::<u32>().is_ok())
        .map_or(&*stem, |(base, _)| base);
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let mut names = (1..u32::MAX).map(|number| path.with_file_name(format!("{base}-{number}.{extension}")));
    names.find(|name| !name.exists()).unwrap_or_default()
}

impl<I: Input, W: Write> Session<I, W> {
    pub(super) fn record(&self) -> Record {
        let mut record = self.files.origin.continued(&self.game);
        records::keep_settings(&mut record, &self.begun_with, records::KEPT);
        for side in Side::BOTH.into_iter().filter(|&side| self.is_computer(self.game.owner(side))) {
            let own = format!("inarow level {}", self.begun_with.level.number());
            record.players[side as usize] =
                Some(if self.machine.external.is_some() { "Gomocup engine".into() } else { own });
        }
        record
    }

    /// The game as the `--save` file should hold it. Stepping back through a game that came from
    /// that file must not erase its later moves.
    fn followed_record(&self) -> Record {
        let (origin, history) = (&self.files.origin, self.game.history());
        let retraces = history.len() < origin.entries.len()
            && history.iter().zip(&origin.entries).all(|(turn, entry)| turn.action == entry.action);
        if self.files.from_followed && retraces { origin.clone() } else { self.record() }
    }

    /// Lets go of the files of a game that is being replaced. If unfinished, it can be resumed.
    pub(super) fn release_files(&mut self) {
        // A loaded game that was only stepped through is still the file's.
        let record = self.followed_record();
        if let Some(path) = self
            .files
            .keeping
            .follow
            .clone()
            .filter(|_| self.game.outcome().is_some() || self.files.from_followed)
        {
            if Format::of_path(&path).unwrap_or_default() == Format::Sgf {
                self.files.earlier.push(record);
            } else {
                let next = unused_beside(&path);
                self.dialogue.screen.warn(&self.words().follows_in(shown_path(&next)));
                self.files.keeping.follow = Some(next);
            }
        }
        self.files.from_followed = false;
        self.files.origin = Record::default();
        self.files.own.clear();
        self.files.slot = None;
    }

    /// Writes the game wherever it is kept. A failure is told once, and play goes on.
    pub(super) fn keep(&mut self) {
        let results = [self.autosave(), self.follow().map(drop)];
        let problem = results.into_iter().find_map(Result::err);
        if let Some(problem) = problem.as_ref().filter(|_| !self.files.failing) {
            self.dialogue.screen.warn(problem);
        }
        self.files.failing = problem.is_some();
    }

    fn autosave(&mut self) -> Result<(), String> {
        let Some(folder) = self.files.keeping.autosave.clone() else { return Ok(()) };
        if self.game.outcome().is_some() || self.game.history().is_empty() || self.solving.is_some() {
            self.files.discard_autosave();
            return Ok(());
        }
        let words = self.words();
        let fault = |error| words.autosave_failed(words.in_file(&folder, 0, &words.io_error(&error)));
        let mut record = self.record();
        records::keep_settings(&mut record, &self.begun_with, records::RESUMED);
        let text = record::write(&[record], Format::Sgf).map(|written| written.text).unwrap_or_default();
        let slot = self.files.slot.take().map_or_else(|| Slot::create(&folder), Ok).map_err(fault)?;
        self.files.slot.insert(slot).write(&text).map_err(fault)
    }

    /// Writes the `--save` file, and returns what its format drops.
    fn follow(&mut self) -> Result<Option<String>, String> {
        let Some(path) = self.files.keeping.follow.clone() else { return Ok(None) };
        let mut games = self.files.earlier.clone();
        games.push(self.followed_record());
        let saved = records::save(&path, &games, self.words())?;
        if games.len() == 1 {
            self.files.remember(&path, saved.bytes);
        }
        Ok(saved.dropped)
    }

    /// Makes sure, before anybody plays, that `--save` can be honoured.
    pub(super) fn start_following(&mut self) -> Result<(), Leave> {
        let Some(path) = self.files.keeping.follow.clone() else { return Ok(()) };
        match if self.files.from_followed { Ok(()) } else { self.confirm_replace(&path) } {
            Ok(()) => {}
            Err(Halt::Refused(refusal)) => return Err(Failure::Failed(refusal.message).into()),
            Err(Halt::Leave(leave)) => return Err(leave),
        }
        if let Some(dropped) = self.follow().map_err(Failure::Failed)? {
            self.dialogue.screen.warn(&dropped);
        }
        Ok(())
    }

    /// A script must learn from the exit status that its last save failed.
    pub(super) fn finish_following(&mut self) -> Result<(), Failure> {
        if self.files.failing { self.follow().map(drop).map_err(Failure::Failed) } else { Ok(()) }
    }
}
