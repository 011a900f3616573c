//! Saving, loading and resuming games.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::{Session, Stage};
use crate::Failure;
use crate::console::autosave::{self, Slot};
use crate::console::commands::normalise;
use crate::console::dialogue::{Halt, Leave, refuse};
use crate::console::input::Input;
use crate::console::json::Event;
use crate::console::look::Look;
use crate::console::records::{self, Loaded, RecordFile};
use crate::console::refusal::Refusal;
use crate::console::replay::Extent;
use crate::console::settings::Overrides;
use crate::console::text::shown_path;
use crate::record::{self, Format, Record};
use crate::rules::Side;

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
    origin: Record,
    /// The files that hold this game, the latest last, with what was in them.
    own: Vec<(PathBuf, Vec<u8>)>,
    slot: Option<Slot>,
    /// The finished games that the `--save` file also holds.
    earlier: Vec<Record>,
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

    fn remember(&mut self, path: &Path, bytes: Vec<u8>) {
        self.own.retain(|(known, _)| known != path);
        self.own.push((path.to_owned(), bytes));
    }

    fn would_replace(&self, path: &Path) -> bool {
        !self.keeping.force
            && records::would_replace(path, None)
            && self.own.iter().all(|(_, bytes)| records::would_replace(path, Some(bytes)))
    }
}

/// A file name as a shell would read it: `~` is the home folder, and `\ ` is a space.
fn typed_path(text: &str) -> PathBuf {
    let text = &if cfg!(windows) { text.to_owned() } else { text.replace("\\ ", " ") };
    let in_home = text.strip_prefix("~/").and_then(|rest| Some(etcetera::home_dir().ok()?.join(rest)));
    in_home.unwrap_or_else(|| text.into())
}

impl<I: Input, W: Write> Session<I, W> {
    pub(super) fn record(&self) -> Record {
        let mut record = self.files.origin.continued(&self.game);
        records::keep_settings(&mut record, &self.game_settings(), records::KEPT);
        for side in Side::BOTH.into_iter().filter(|&side| self.is_computer(self.game.owner(side))) {
            let own = format!("inarow level {}", self.begun_with.level.number());
            record.players[side as usize] =
                Some(if self.machine.external.is_some() { "Gomocup engine".into() } else { own });
        }
        record
    }

    /// Lets go of the files of a game that is being replaced. If unfinished, it can be resumed.
    pub(super) fn release_files(&mut self) {
        let follow = self.files.keeping.follow.as_deref();
        let holds_many = follow.is_some_and(|path| Format::of_path(path).unwrap_or_default() == Format::Sgf);
        if holds_many && self.game.outcome().is_some() {
            self.files.earlier.push(self.record());
        }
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
        records::keep_settings(&mut record, &self.game_settings(), records::RESUMED);
        let text = record::write(&[record], Format::Sgf).map(|written| written.text).unwrap_or_default();
        let slot = self.files.slot.take().map_or_else(|| Slot::create(&folder), Ok).map_err(fault)?;
        self.files.slot.insert(slot).write(&text).map_err(fault)
    }

    /// Writes the `--save` file, and returns what its format drops.
    fn follow(&mut self) -> Result<Option<String>, String> {
        let Some(path) = self.files.keeping.follow.clone() else { return Ok(None) };
        let mut games = self.files.earlier.clone();
        games.push(self.record());
        let saved = records::save(&path, &games, self.words())?;
        if games.len() == 1 {
            self.files.remember(&path, saved.bytes);
        }
        Ok(saved.dropped)
    }

    /// Makes sure, before anybody plays, that `--save` can be honoured.
    pub(super) fn start_following(&mut self) -> Result<(), Leave> {
        let Some(path) = self.files.keeping.follow.clone() else { return Ok(()) };
        match self.confirm_replace(&path) {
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

    fn confirm_replace(&mut self, path: &Path) -> Result<(), Halt> {
        if !self.files.would_replace(path) {
            return Ok(());
        }
        let (words, name) = (self.words(), shown_path(path));
        if !self.dialogue.environment.interactive || self.dialogue.screen.is_json() {
            return refuse(words.exists_use_force(name));
        }
        let answer = self.dialogue.ask(&words.replace_prompt(&name), words)?;
        if answer.is_some_and(|answer| words.is_yes(&normalise(answer.trim()))) {
            Ok(())
        } else {
            refuse(words.left_alone(name))
        }
    }

    /// Under `--json` a refusal has no words, so a file's fault also goes to standard error.
    fn file_fault(&mut self, result: Result<(), Halt>) -> Result<(), Halt> {
        if let Err(Halt::Refused(refusal)) = &result
            && self.dialogue.screen.is_json()
            && !self.dialogue.strict
        {
            self.dialogue.screen.warn(&refusal.message);
        }
        result
    }

    pub(super) fn save(&mut self, name: &str) -> Result<(), Halt> {
        self.look_at_game()?;
        let unused =
            || (1..).map(|number| PathBuf::from(format!("inarow-{number}.sgf"))).find(|path| !path.exists());
        let result = match name {
            "" => self.may_write(
                self.files.own.last().map(|(path, _)| path.clone()).or_else(unused).unwrap_or_default(),
            ),
            name => self.writable(name),
        };
        let result = result.and_then(|path| self.write_record(&path, self.record()));
        self.file_fault(result)
    }

    /// The path that the player typed, once it is clear that it may be written.
    pub(super) fn writable(&mut self, name: &str) -> Result<PathBuf, Halt> {
        self.may_write(typed_path(name))
    }

    fn may_write(&mut self, path: PathBuf) -> Result<PathBuf, Halt> {
        if records::is_standard_stream(&path) {
            return refuse(self.words().needs_file("save"));
        }
        self.confirm_replace(&path).map(|()| path)
    }

    pub(super) fn write_record(&mut self, path: &Path, record: Record) -> Result<(), Halt> {
        let words = self.words();
        let saved = records::save(path, std::slice::from_ref(&record), words).map_err(Refusal::command)?;
        // A later save to the same file must not lose the notes that this one wrote.
        self.files.origin = record;
        self.files.remember(path, saved.bytes);
        self.event(&Event::Saved { file: path.to_string_lossy().into_owned() });
        self.say(words.saved(shown_path(path)));
        if let Some(dropped) = saved.dropped {
            self.say(dropped);
        }
        Ok(())
    }

    pub(super) fn load(&mut self, name: &str) -> Result<(), Halt> {
        let (words, path) = (self.words(), typed_path(name));
        if name.is_empty() || records::is_standard_stream(&path) {
            return refuse(words.needs_file("load"));
        }
        let result = self.read_game(&path, 1, &Overrides::default()).map_err(Refusal::command).and_then(
            |(loaded, file)| {
                if let Some((mut refusal, line)) = loaded.refusal(&self.look_at(&loaded)) {
                    refusal.message = words.not_loaded(words.in_file(&path, line, &refusal.message));
                    return Err(refusal);
                }
                self.adopt(loaded, Some(file));
                self.keep();
                Ok(())
            },
        );
        self.file_fault(result.map_err(Halt::from))
    }

    /// `--load`. A game with an illegal move is shown up to it, and is a failure.
    pub(super) fn begin_with_record(
        &mut self,
        path: &Path,
        number: usize,
        flags: &Overrides,
    ) -> Result<(), Failure> {
        let (loaded, file) = self.read_game(path, number, flags).map_err(Failure::Failed)?;
        if loaded.replay.rejection.is_some() {
            let look = self.look_at(&loaded);
            if let Some((refusal, line)) = self.dialogue.screen.replay(&look, &loaded, Extent::default()) {
                return Err(Failure::Failed(look.words.in_file(path, line, &refusal.message)));
            }
        }
        self.adopt(loaded, Some(file));
        Ok(())
    }

    fn look_at(&self, loaded: &Loaded) -> Look {
        Look::new(&loaded.settings, self.dialogue.environment, loaded.settings.size())
    }

    fn read_game<'a>(
        &self,
        path: &'a Path,
        number: usize,
        flags: &Overrides,
    ) -> Result<(Loaded, RecordFile<'a>), String> {
        let file = RecordFile::open(path, self.settings.size(), self.words())?;
        Ok((file.load(number, &self.settings, flags)?, file))
    }

    /// Makes a loaded game the one in play.
    fn adopt(&mut self, loaded: Loaded, file: Option<RecordFile<'_>>) {
        let Loaded { record, settings, replay } = loaded;
        self.settings.labels = settings.labels;
        self.replace_game(replay.game, settings);
        self.rematch = true;
        let look = self.look();
        if let Some(file) = file {
            if file.games() > 1 {
                self.say(look.words.holds_several(shown_path(file.path), file.games()));
            } else if !records::is_standard_stream(file.path) {
                self.files.remember(file.path, file.bytes);
            }
        }
        self.dialogue.screen.names(&look, &record);
        self.dialogue.screen.position(&look, &self.game);
        self.dialogue.screen.recorded_result(&look, &self.game, record.result.as_ref());
        self.files.origin = record;
        self.conclude();
    }

    /// The latest unfinished game that no running copy is playing.
    pub(super) fn abandoned_game(&self) -> Option<(Slot, Loaded)> {
        autosave::abandoned(self.files.keeping.autosave.as_deref()?).find_map(|slot| {
            let (mut loaded, _) = self.read_game(slot.path(), 1, &Overrides::default()).ok()?;
            records::resume_settings(&mut loaded);
            Some((slot, loaded))
        })
    }

    pub(super) fn resume(&mut self) -> Result<(), Halt> {
        if self.is_suspended() || self.stage == Stage::Open && !self.game.history().is_empty() {
            self.return_to_game();
            return self.show_position();
        }
        let Some((slot, loaded)) = self.abandoned_game() else {
            return refuse(self.words().nothing_to_resume());
        };
        self.adopt(loaded, None);
        self.files.slot = Some(slot);
        self.keep();
        Ok(())
    }
}
