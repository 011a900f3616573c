//! Asking and answering: prompts, echoes, line numbers and refusals.

use super::error::{CommandError, Exit};
use crate::console::input::{Completer, Input, Reply};
use crate::i18n::Verb;
use crate::output::{Event, Output, Problem, Prompt, Reason};
use crate::platform::failure::Failure;
use crate::settings::Settings;

/// How much of a line is echoed, and of one that is too long.
const ECHO_LIMIT: usize = 2000;
const TOO_LONG_ECHO_LIMIT: usize = 24;

pub(crate) struct Dialogue {
    input: Box<dyn Input>,
    pub(in crate::console) output: Output,
    /// `--strict`: the first refusal is a failure.
    pub(in crate::console) is_strict: bool,
    /// The verb of the last line, to name in its refusal.
    pub(in crate::console) verb: Option<Verb>,
    /// A script's left-over moves are told only once that the game is over.
    pub(in crate::console) has_told_game_over: bool,
    line_number: usize,
    /// A line that was typed at a pause or a question, and is meant for the next prompt.
    put_back: Option<String>,
}

impl Dialogue {
    pub fn new(input: Box<dyn Input>, output: Output, is_strict: bool) -> Self {
        Self {
            input,
            output,
            is_strict,
            verb: None,
            has_told_game_over: false,
            line_number: 0,
            put_back: None,
        }
    }

    /// Whether a person is typing.
    pub(in crate::console) fn is_interactive(&self) -> bool {
        self.output.environment.interactive
    }

    /// Whether the next line can be had without waiting for anybody.
    pub(in crate::console) fn is_ready(&self) -> bool {
        self.input.is_ready()
    }

    pub(in crate::console) fn set_completer(&mut self, completer: Completer) {
        self.input.set_completer(completer);
    }

    /// Keeps a line for the next prompt.
    pub(in crate::console) fn put_back(&mut self, line: String) {
        self.put_back = Some(line);
    }

    pub(in crate::console) fn has_line_put_back(&self) -> bool {
        self.put_back.is_some()
    }

    /// The next line, or `None` if the player cancelled it.
    pub(super) fn ask(
        &mut self,
        settings: &Settings,
        prompt: Prompt<'_>,
    ) -> Result<Option<String>, CommandError> {
        self.verb = None;
        if let Some(line) = self.put_back.take() {
            return Ok(Some(line));
        }
        let is_edited = self.input.shows_prompt();
        let is_ready = self.input.is_ready();
        let mut prompt_text = String::new();
        if is_edited {
            prompt_text = self.output.prompt(settings, &prompt);
        } else {
            self.output.show(settings, Event::Prompt(&prompt));
        }
        if !is_ready {
            self.output.flush();
        }
        self.output.check()?;

        // A terminal has shown what was typed at it; a script's lines must be shown here.
        let needs_echo = !(self.is_interactive() && self.output.environment.watched && !is_ready);
        match self.input.read(&prompt_text).map_err(Failure::input)? {
            Reply::Line(line) => {
                self.count_line(settings, &line, needs_echo.then_some(ECHO_LIMIT));
                Ok(Some(line))
            }
            Reply::TooLong(start) => {
                self.count_line(settings, &start, needs_echo.then_some(TOO_LONG_ECHO_LIMIT));
                Err(Problem::TooLong.into())
            }
            Reply::Cancelled { had_text } => {
                if !had_text && !prompt.is_pause() {
                    self.output.show(settings, Event::NothingToCancel);
                }
                Ok(None)
            }
            Reply::End => {
                if !is_edited {
                    self.output.show(settings, Event::InputEnded);
                }
                Err(Exit::InputEnded.into())
            }
        }
    }

    /// A line of a paste, which has no prompt and no echo.
    pub(super) fn read_pasted_line(&mut self) -> Result<Reply, CommandError> {
        if !self.input.is_ready() {
            self.output.flush();
        }
        let reply = self.input.read("").map_err(Failure::input)?;
        if matches!(reply, Reply::Line(_) | Reply::TooLong(_)) {
            self.line_number += 1;
        }
        Ok(reply)
    }

    /// Tells of a refusal, after which the dialogue goes on unless it is strict.
    pub(super) fn refuse(&mut self, settings: &Settings, problem: &Problem) -> Result<(), Exit> {
        let mut repeated = false;
        if problem.reason() == Reason::GameOver && !self.is_interactive() {
            repeated = self.has_told_game_over;
            self.has_told_game_over = true;
        }
        let verb = self.verb.map(Verb::name);
        self.output.show(settings, Event::Rejected { problem, line: self.line_number, verb, repeated });
        if self.is_strict {
            return Err(Exit::Failed(self.output.failure(settings, problem, self.line_number)));
        }
        self.output.explain(settings, problem);
        Ok(())
    }

    fn count_line(&mut self, settings: &Settings, line: &str, echo_limit: Option<usize>) {
        self.line_number += 1;
        if let Some(limit) = echo_limit {
            self.output.show(settings, Event::Echo { line, limit });
        }
    }
}
