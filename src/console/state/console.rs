//! What lasts from one mode to the next.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use super::dialogue::Dialogue;
use super::engines::{Engines, GivenHint};
use super::error::{CommandError, Exit};
use super::score::Scores;
use crate::coach::progress::Results;
use crate::console::input::Reply;
use crate::i18n::{is_name, yes_or_no};
use crate::output::{Event, Problem, Prompt};
use crate::rules::{Game, notation};
use crate::settings::Settings;
use crate::storage::{Document, KeptGame, ProgressFile, SettingsFile};

pub(crate) struct Console {
    pub(in crate::console) dialogue: Dialogue,
    pub(in crate::console) document: Document,
    pub(in crate::console) engines: Engines,
    /// For the next game. They always give valid rules.
    pub(in crate::console) settings: Settings,
    pub settings_file: Option<SettingsFile>,
    /// A script may read it, but only a person's results go into it.
    pub progress_file: Option<ProgressFile>,
    pub(in crate::console) scores: Scores,
    /// The puzzles of this session. One that is not solved yet counts as lost.
    pub(in crate::console) puzzle_results: Results,
    /// The keys of the lessons done since the program started. A script's are in no file.
    pub(in crate::console) lessons_done: BTreeSet<String>,
    pub(in crate::console) given_hint: Option<GivenHint>,
    /// The kept work as it was last listed, so that a number means what the player saw beside it.
    pub(in crate::console) listed: Option<Vec<KeptGame>>,
    /// A script that ran `play` gets no menu until it asks, so that its left-over moves choose nothing.
    pub(in crate::console) has_menu: bool,
    /// Tests put a clock of their own in place of these two.
    pub(in crate::console) sleep: Box<dyn Fn(Duration)>,
    pub(in crate::console) now: Box<dyn Fn() -> Instant>,
}

impl Console {
    /// `engine` is the command that starts another engine.
    pub fn new(dialogue: Dialogue, document: Document, settings: Settings, engine: Option<String>) -> Self {
        Self {
            dialogue,
            document,
            engines: Engines::new(engine),
            settings,
            settings_file: None,
            progress_file: None,
            scores: Scores::default(),
            puzzle_results: Results::default(),
            lessons_done: BTreeSet::new(),
            given_hint: None,
            listed: None,
            has_menu: true,
            sleep: Box::new(std::thread::sleep),
            now: Box::new(Instant::now),
        }
    }
}

/// Output.
impl Console {
    /// Tells of something in a game, under that game's labels.
    pub(in crate::console) fn show(&mut self, settings: &Settings, event: Event<'_>) {
        self.dialogue.output.show(settings, event);
    }

    /// Tells of something that belongs to no game.
    pub(in crate::console) fn tell(&mut self, event: Event<'_>) {
        self.dialogue.output.show(&self.settings, event);
    }

    pub(in crate::console) fn warn(&mut self, problem: Problem) {
        self.dialogue.output.warn(&self.settings, &problem);
    }

    /// The end of the program for a problem.
    pub(in crate::console) fn fail(&self, problem: Problem) -> Exit {
        Exit::Failed(self.dialogue.output.failure(&self.settings, &problem, 0))
    }

    /// Whether a person is looking at boards on a screen.
    pub(in crate::console) fn has_screen(&self) -> bool {
        self.dialogue.output.has_screen(&self.settings)
    }

    /// Reports a refusal, after which the mode goes on. `board` is drawn again first, if the refusal
    /// would push it off the screen.
    pub(in crate::console) fn report_error<T>(
        &mut self,
        settings: &Settings,
        board: Option<&Game>,
        result: Result<Option<T>, CommandError>,
    ) -> Result<Option<T>, Exit> {
        match result {
            Ok(answer) => Ok(answer),
            Err(CommandError::Exit(exit)) => Err(exit),
            Err(CommandError::Refused(problem)) => {
                if let Some(game) = board
                    && self.dialogue.output.would_hide_board(settings, &problem)
                {
                    self.show(settings, Event::RedrawBoard(game));
                }
                self.dialogue.refuse(settings, &problem)?;
                Ok(None)
            }
        }
    }
}

/// Keeping the files in step with the output.
impl Console {
    /// To be called between a change to the document and the event that reports it.
    ///
    /// While a script has more lines waiting, a large file may be written a little later. The
    /// output is then held back too, so that nothing is reported before its file has it.
    pub(in crate::console) fn sync_files(&mut self) {
        if !self.dialogue.is_ready() {
            self.document.flush();
        }
        self.dialogue.output.hold_back(self.document.has_unwritten_changes());
        for notice in self.document.take_notices() {
            self.warn(Problem::Notice(notice));
        }
    }

    /// Brings the files and the output up to date, before anything that may take long.
    pub(in crate::console) fn flush(&mut self) {
        self.document.flush();
        self.sync_files();
        self.dialogue.output.flush();
    }
}

/// Input.
impl Console {
    /// The next line, or `None` if the player cancelled it.
    pub(in crate::console) fn ask(
        &mut self,
        settings: &Settings,
        prompt: Prompt<'_>,
    ) -> Result<Option<String>, CommandError> {
        self.sync_files();
        self.dialogue.ask(settings, prompt)
    }

    /// As over a board, to play on is to say no: a line that is no answer is kept for the next prompt.
    pub(in crate::console) fn ask_yes_or_play_on(
        &mut self,
        settings: &Settings,
        prompt: Prompt<'_>,
    ) -> Result<bool, CommandError> {
        while let Some(line) = self.ask(settings, prompt)? {
            let answer = notation::content(&line);
            if answer.is_empty() {
                continue;
            }
            if let Some(is_yes) = yes_or_no(answer) {
                return Ok(is_yes);
            }
            self.dialogue.put_back(line);
            break;
        }
        Ok(false)
    }

    /// Waits before the screen scrolls, and says whether to go on. A command typed here is kept for the next prompt.
    pub(in crate::console) fn pause(
        &mut self,
        settings: &Settings,
        prompt: Prompt<'_>,
    ) -> Result<bool, CommandError> {
        let Some(line) = self.ask(settings, prompt)? else { return Ok(false) };
        if line.trim().is_empty() {
            return Ok(true);
        }
        if !is_name(&line, "q") {
            self.dialogue.put_back(line);
        }
        Ok(false)
    }

    pub(in crate::console) fn read_pasted_line(&mut self) -> Result<Reply, CommandError> {
        self.sync_files();
        self.dialogue.read_pasted_line()
    }
}
