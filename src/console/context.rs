//! What lasts from one mode to the next.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::command::Command;
use super::dialogue::{Dialogue, Halt, Leave};
use super::parse::{self, MenuKey};
use super::score::Scores;
use super::table::Table;
use crate::coach::hint::Hint;
use crate::coach::progress::Results;
use crate::engine::{Engine, Limits};
use crate::gomocup::protocol::external::External;
use crate::i18n::{Language, Verb, find_verb, is_name, yes_or_no};
use crate::output::{Event, Problem, Prompt, Score};
use crate::platform::signals;
use crate::rules::{Game, notation};
use crate::settings::Settings;
use crate::storage::{Autosave, GameFiles, Loaded, ProgressFile, RecordFile, SettingsFile};

/// A person can wait for a slow engine, and has Ctrl-C.
const ENGINE_TOLERANCE: Duration = Duration::from_secs(10);

pub(crate) struct Console {
    pub(super) dialogue: Dialogue,
    /// For the next game. They always give valid rules.
    pub(super) settings: Settings,
    pub(super) settings_file: Option<SettingsFile>,
    pub(super) files: GameFiles,
    pub(super) autosave: Autosave,
    /// The folder for unsaved study; a script has none.
    pub studies: Option<PathBuf>,
    pub(super) machine: Machine,
    pub(super) scores: Scores,
    /// The puzzles of this sitting. One that is not solved yet counts as lost.
    pub(super) puzzles: Results,
    /// A script may read it, but only a person's results go into it.
    pub progress_file: Option<ProgressFile>,
    pub(super) home: Home,
    /// Lets time pass.
    pub(super) sleep: Box<dyn Fn(Duration)>,
    pub(super) now: Box<dyn Fn() -> Instant>,
}

/// Where a finished game leads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Home {
    Menu,
    /// A script that ran `play` gets no menu until it asks, so that its left-over moves choose nothing.
    GameOver,
}

/// The engines that play and advise.
#[derive(Default)]
pub(super) struct Machine {
    engine: Option<Engine>,
    pub external: Option<External>,
    /// The last hint, and whether Ctrl-C cut the search for it short.
    pub hint: Option<(Question, Hint, bool)>,
}

/// All that a hint depends on.
#[derive(PartialEq)]
pub(super) struct Question {
    pub game: Game,
    pub limits: Limits,
    pub seed: u64,
    pub threads: usize,
}

impl Machine {
    pub fn engine(&mut self) -> &mut Engine {
        self.engine.get_or_insert_with(|| Engine::with_stop(signals::stop_flag()))
    }
}

impl Console {
    pub fn new(
        dialogue: Dialogue,
        (settings, settings_file): (Settings, Option<SettingsFile>),
        files: GameFiles,
        autosave: Autosave,
        engine: Option<String>,
    ) -> Self {
        let external = engine.map(|command| External::new(command, ENGINE_TOLERANCE));
        let machine = Machine { external, ..Machine::default() };
        Self {
            dialogue,
            settings,
            settings_file,
            files,
            autosave,
            studies: None,
            machine,
            scores: Scores::default(),
            puzzles: Results::default(),
            progress_file: None,
            home: Home::Menu,
            sleep: Box::new(std::thread::sleep),
            now: Box::new(Instant::now),
        }
    }

    /// Tells of something that belongs to no game.
    pub(super) fn tell(&mut self, event: Event<'_>) {
        self.dialogue.output.show(&self.settings, event);
    }

    /// Tells of something in a game, under that game's labels.
    pub(super) fn show(&mut self, table: &Table, event: Event<'_>) {
        self.dialogue.output.show(&table.settings, event);
    }

    pub(super) fn warn(&mut self, problem: Problem) {
        self.dialogue.output.warn(&self.settings, &problem);
    }

    /// Warns of what a file left open.
    pub(super) fn tell_assumptions(&mut self, file: &RecordFile, loaded: &Loaded) {
        for assumption in file.source.assumed_encoding().into_iter().chain(loaded.assumptions.clone()) {
            self.dialogue.output.warn(&loaded.settings, &Problem::Assumed(assumption).at(&file.path, 0));
        }
    }

    /// The end of the program.
    pub(super) fn fail(&self, problem: Problem) -> Leave {
        Leave::Failed(self.dialogue.output.failure(&self.settings, &problem, 0))
    }

    /// The next line, or `None` if the player cancelled it.
    pub(super) fn ask(&mut self, table: Option<&Table>, prompt: Prompt<'_>) -> Result<Option<String>, Halt> {
        self.catch_up();
        self.dialogue.ask(table.map_or(&self.settings, |table| &table.settings), prompt)
    }

    /// The next answer on a screen of choices; `None` to go back. A script's blank lines are skipped,
    /// as everywhere.
    pub(super) fn answer(&mut self, prompt: Prompt<'_>) -> Result<Option<String>, Halt> {
        while let Some(line) = self.ask(None, prompt)? {
            let answer = notation::content(&line);
            match find_verb(answer) {
                Some(Verb::Quit) => return Err(Halt::Leave(Leave::Quit)),
                Some(Verb::Menu) => break,
                _ if answer.is_empty() && !self.dialogue.is_interactive() => {}
                _ if answer.is_empty() || Language::all().any(|words| is_name(answer, &words.back())) => {
                    break;
                }
                _ => return Ok(Some(answer.to_owned())),
            }
        }
        Ok(None)
    }

    /// As over a board, to play on is to say no: a line that is no answer is kept for the next prompt.
    pub(super) fn yes_or_next_line(&mut self, table: &Table, prompt: Prompt<'_>) -> Result<bool, Halt> {
        while let Some(line) = self.ask(Some(table), prompt)? {
            match (notation::content(&line), yes_or_no(notation::content(&line))) {
                ("", _) => {}
                (_, Some(answer)) => return Ok(answer),
                (_, None) => {
                    self.dialogue.hold(line);
                    break;
                }
            }
        }
        Ok(false)
    }

    /// Whether a person is looking at boards on a screen.
    pub(super) fn has_screen(&self) -> bool {
        self.dialogue.output.has_screen(&self.settings)
    }

    /// The score between the players of a game, or else between those of the next.
    pub(super) fn score(&self, table: Option<&Table>) -> Score {
        let game = table.filter(|table| table.solving().is_none());
        self.scores.between(game.map_or(&self.settings, |table| &table.settings).players())
    }

    /// A line's command; `None` if it is blank. A move in it may choose the labels of `settings`.
    pub(super) fn parse(
        &mut self,
        settings: &mut Settings,
        in_puzzle: bool,
        line: &str,
    ) -> Result<Option<Command>, Problem> {
        if in_puzzle && let Some(command) = MenuKey::in_puzzle(line, settings) {
            return command.map(|command| Some(Command::General(command)));
        }
        let parsed = parse::command(line, settings);
        self.dialogue.verb = parsed.as_ref().and_then(|(verb, _)| verb.map(Verb::into));
        parsed.map(|(_, command)| command).transpose()
    }

    /// Reports a refusal, after which the mode goes on.
    pub(super) fn settle<T>(
        &mut self,
        table: Option<&Table>,
        result: Result<Option<T>, Halt>,
    ) -> Result<Option<T>, Leave> {
        if let (Some(table), Err(Halt::Refused(problem))) = (table, &result)
            && self.dialogue.output.would_hide_board(&table.settings, problem)
        {
            self.show(table, Event::Board(table.game()));
        }
        self.dialogue.settle(table.map_or(&self.settings, |table| &table.settings), result)
    }

    /// Writes a game wherever it is kept as it is played. Play goes on after a failure.
    pub(super) fn keep(&mut self, table: &mut Table) {
        table.sign(self.machine.external.is_some());
        if table.solving().is_none() {
            self.files.notices.extend(self.autosave.keep(&table.cursor, (&table.settings, table.rating())));
        }
        self.files.follow(&table.cursor);
        self.catch_up();
    }

    /// Nothing is left unwritten, or untold, while the program waits for input.
    pub(super) fn catch_up(&mut self) {
        if !self.dialogue.is_ready() {
            self.files.catch_up();
        }
        for notice in std::mem::take(&mut self.files.notices) {
            self.warn(Problem::Keeping(notice));
        }
    }
}
