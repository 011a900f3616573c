//! Saving, loading and resuming games.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::keeping::unused_beside;
use super::{Session, Stage};
use crate::Failure;
use crate::console::autosave::{self, Slot};
use crate::console::commands::normalise;
use crate::console::dialogue::{Halt, refuse};
use crate::console::input::Input;
use crate::console::json::Event;
use crate::console::look::Look;
use crate::console::records::{self, Loaded, RecordFile};
use crate::console::refusal::Refusal;
use crate::console::replay::Extent;
use crate::record::Record;
use crate::settings::Overrides;
use crate::text::shown_path;

/// A file name as a shell would read it: `~` is the home folder, and `\ ` is a space.
fn typed_path(text: &str) -> PathBuf {
    let text = &if cfg!(windows) { text.to_owned() } else { text.replace("\\ ", " ") };
    let in_home = text.strip_prefix("~/").and_then(|rest| Some(etcetera::home_dir().ok()?.join(rest)));
    in_home.unwrap_or_else(|| text.into())
}

impl<I: Input, W: Write> Session<I, W> {
    pub(super) fn confirm_replace(&mut self, path: &Path) -> Result<(), Halt> {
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
        let unused = || Some(unused_beside(Path::new("inarow.sgf")));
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

        self.replace_game(replay.game, settings);
        self.rematch = true;
        let look = self.look();
        if let Some(file) = file {
            let same = |follow: &Path| {
                follow
                    .canonicalize()
                    .is_ok_and(|follow| file.path.canonicalize().is_ok_and(|path| path == follow))
            };
            let games: Result<Vec<Record>, _> = file.collection.games.iter().cloned().collect();
            if let Some(mut games) =
                games.ok().filter(|_| self.files.keeping.follow.as_deref().is_some_and(same))
            {
                games.iter().position(|game| *game == record).map(|index| games.remove(index));
                (self.files.earlier, self.files.from_followed) = (games, true);
            }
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
        let in_play = self.stage == Stage::Open && !self.game.history().is_empty();
        let Some((slot, loaded)) =
            (!in_play && !self.is_worth_resuming()).then(|| self.abandoned_game()).flatten()
        else {
            if !in_play && !self.is_suspended() {
                return refuse(self.words().nothing_to_resume());
            }
            self.return_to_game();
            return self.show_position();
        };
        self.adopt(loaded, None);
        self.files.slot = Some(slot);
        self.keep();
        Ok(())
    }
}
