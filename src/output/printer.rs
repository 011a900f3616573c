//! The one way out: an event goes to the printer that the flags and the settings choose.

use std::io::{self, Write};
use std::time::Duration;

use super::environment::Environment;
use super::event::{Event, Prompt};
use super::page::{Medium, Page};
use super::problem::Problem;
use super::review_text::Annotation;
use super::theme::Theme;
use super::{board, json, menu_text, problem_text, review_text, speech, text};
use crate::coach::review::Mistake;
use crate::engine::Progress;
use crate::failure::Failure;
use crate::protocol::external::Fault;
use crate::settings::{Settings, Switch};
use crate::text::printable;

/// A search shorter than this shows no progress, and a longer one no more often.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(1200);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Printer {
    Board,
    Speech,
    Json,
}

/// Standard output and standard error. Lines are only ever appended.
pub(crate) struct Output {
    sink: Box<dyn Write>,
    json: bool,
    pub environment: Environment,
    /// The first write that failed. Nothing is written after it, and [`check`](Self::check)
    /// reports it, so that no handler need deal with an error at every event.
    failure: Option<io::Error>,
}

impl Output {
    pub fn new(sink: impl Write + 'static, json: bool, environment: Environment) -> Self {
        Self { sink: Box::new(sink), json, environment, failure: None }
    }

    fn printer(&self, settings: &Settings) -> Printer {
        match settings.board {
            _ if self.json => Printer::Json,
            Switch::On => Printer::Board,
            Switch::Off => Printer::Speech,
        }
    }

    /// Tells of an event, in the labels and the language of these settings.
    pub fn show(&mut self, settings: &Settings, event: Event<'_>) {
        let theme = Theme::new(settings, self.environment);
        let print = |medium: &'static dyn Medium| {
            let mut page = Page::new(theme, medium);
            text::print(&mut page, &event);
            page.text
        };
        let printer = self.printer(settings);
        let text = match printer {
            Printer::Board => print(&board::Board),
            Printer::Speech => print(&speech::Speech),
            Printer::Json => json::print(&event),
        };
        self.attempt(|sink| sink.write_all(text.as_bytes()));
        if printer == Printer::Json && !text.is_empty() {
            self.flush();
        }
    }

    /// Under `--json` a refusal has no words, so a file's fault goes to standard error too.
    pub fn explain(&mut self, settings: &Settings, problem: &Problem) {
        if self.json && problem.is_about_a_file() {
            self.warn(settings, problem);
        }
    }

    /// Tells of trouble outside the dialogue, on standard error.
    pub fn warn(&mut self, settings: &Settings, problem: &Problem) {
        self.flush();
        // There is nowhere left to report a failure of standard error.
        let _ = writeln!(io::stderr(), "inarow: {}", self.describe(settings, problem));
    }

    fn describe(&self, settings: &Settings, problem: &Problem) -> String {
        problem_text::describe(&Theme::new(settings, self.environment), problem)
    }

    /// The end of the program for a problem with its command line.
    pub fn misuse(&self, settings: &Settings, problem: &Problem) -> Failure {
        Failure::Usage(self.describe(settings, problem))
    }

    /// The end of the program for a problem, on a script's `line` unless that is 0.
    pub fn failure(&self, settings: &Settings, problem: &Problem, line: usize) -> Failure {
        Failure::Failed(problem_text::on_line(&Theme::new(settings, self.environment), problem, line))
    }

    /// An engine's fault under its name, for a failure, a match's report or its record.
    pub fn engine_fault(&self, settings: &Settings, name: &str, fault: &Fault) -> String {
        let fault = problem_text::engine_fault(&Theme::new(settings, self.environment), fault);
        format!("{}: {fault}", printable(name))
    }

    /// A prompt for the line editor to show.
    pub fn prompt(&self, settings: &Settings, prompt: &Prompt<'_>) -> String {
        menu_text::prompt(&Theme::new(settings, self.environment), prompt)
    }

    /// The words for a mistake in a record, unless the move's comment has them already.
    pub fn annotation(
        &self,
        settings: &Settings,
        mistake: &Mistake,
        comment: Option<&str>,
    ) -> Option<Annotation> {
        review_text::annotation(&Theme::new(settings, self.environment), mistake, comment)
    }

    /// A listener that tells somebody who is watching how a long search is going.
    pub fn progress(&mut self, settings: &Settings) -> impl FnMut(Progress) {
        self.flush();
        let mut due = PROGRESS_INTERVAL;
        move |progress| {
            if self.environment.watched && progress.elapsed >= due {
                due = progress.elapsed + PROGRESS_INTERVAL;
                self.show(settings, Event::Thinking(progress));
                self.flush();
            }
        }
    }

    /// Whether somebody is there to read a question and answer it.
    pub fn can_ask(&self) -> bool {
        self.environment.interactive && !self.json
    }

    /// Whether boards that come in a row would push each other off a screen.
    pub fn needs_paging(&self, settings: &Settings) -> bool {
        self.can_ask() && self.environment.watched && self.printer(settings) == Printer::Board
    }

    pub fn flush(&mut self) {
        self.attempt(|sink| sink.flush());
    }

    /// Whether everything so far could be written.
    pub fn check(&self) -> Result<(), Failure> {
        let failure = self.failure.as_ref().map(|error| io::Error::new(error.kind(), error.to_string()));
        failure.map_or(Ok(()), |error| Err(Failure::output(error)))
    }

    pub fn finish(&mut self) -> Result<(), Failure> {
        self.flush();
        self.check()
    }

    fn attempt(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        if self.failure.is_none() {
            self.failure = write(&mut self.sink).err();
        }
    }
}
