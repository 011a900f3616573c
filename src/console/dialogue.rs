//! Asking and answering: prompts, echoes, line numbers and refusals.

use super::input::{Input, Reply};
use crate::i18n::is_name;
use crate::output::{Event, Output, Problem, Prompt, Reason};
use crate::platform::failure::Failure;
use crate::settings::Settings;

/// How much of a line is echoed, and of one that is too long.
const ECHO_LIMIT: usize = 2000;
const TOO_LONG_ECHO_LIMIT: usize = 24;

/// Why the dialogue ends.
pub(super) enum Leave {
    Quit,
    InputEnded,
    Failed(Failure),
}

/// Why a line had no effect, or no further one.
pub(super) enum Halt {
    Refused(Problem),
    Leave(Leave),
}

impl From<Problem> for Halt {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem)
    }
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Self {
        Self::Leave(Leave::Failed(failure))
    }
}

pub(crate) struct Dialogue {
    input: Box<dyn Input>,
    pub(super) output: Output,
    /// The first refusal is a failure.
    pub(super) strict: bool,
    /// The verb of the last line, to name in its refusal.
    pub(super) verb: Option<&'static str>,
    line_number: usize,
    /// A line that was typed at a pause or a question, and is meant for the next prompt.
    held: Option<String>,
    /// A script's left-over moves are told only once that the game is over.
    pub(super) told_game_over: bool,
}

impl Dialogue {
    pub fn new(input: Box<dyn Input>, output: Output, strict: bool) -> Self {
        Self { input, output, strict, verb: None, line_number: 0, held: None, told_game_over: false }
    }

    /// Whether a person is typing.
    pub(super) fn is_interactive(&self) -> bool {
        self.output.environment.interactive
    }

    /// Whether the next line can be had without waiting for anybody.
    pub(super) fn is_ready(&self) -> bool {
        self.input.is_ready()
    }

    /// The next line, or `None` if the player cancelled it.
    pub(super) fn ask(&mut self, settings: &Settings, prompt: Prompt<'_>) -> Result<Option<String>, Halt> {
        self.verb = None;
        if let Some(line) = self.held.take() {
            return Ok(Some(line));
        }
        let (edited, ready) = (self.input.shows_prompt(), self.input.is_ready());
        let text = if edited { self.output.prompt(settings, &prompt) } else { String::new() };
        if !edited {
            self.output.show(settings, Event::Prompt(&prompt));
        }
        if !ready {
            self.output.flush();
        }
        self.output.check()?;
        // A terminal has shown what was typed at it; a script's lines must be shown here.
        let was_shown = self.is_interactive() && self.output.environment.watched && !ready;
        let (line, too_long) = match self.input.read(&text).map_err(Failure::input)? {
            Reply::Line(line) => (line, false),
            Reply::TooLong(start) => (start, true),
            Reply::Cancelled { had_text } if had_text || prompt.is_pause() => return Ok(None),
            Reply::Cancelled { .. } => {
                self.output.show(settings, Event::NothingToCancel);
                return Ok(None);
            }
            Reply::End => {
                if !edited {
                    self.output.show(settings, Event::InputEnded);
                }
                return Err(Halt::Leave(Leave::InputEnded));
            }
        };
        self.line_number += 1;
        if !was_shown {
            self.output
                .show(settings, Event::Echo(&line, if too_long { TOO_LONG_ECHO_LIMIT } else { ECHO_LIMIT }));
        }
        if too_long { Err(Problem::TooLong.into()) } else { Ok(Some(line)) }
    }

    /// A line of a paste, which has no prompt and no echo, and whether it is whole. `None` at the input's end.
    pub(super) fn pasted_line(&mut self) -> Result<Option<(String, bool)>, Halt> {
        if !self.input.is_ready() {
            self.output.flush();
        }
        let line = match self.input.read("").map_err(Failure::input)? {
            Reply::Line(line) => (line, true),
            Reply::TooLong(start) => (start, false),
            Reply::Cancelled { .. } => return Err(Problem::PasteCancelled.into()),
            Reply::End => return Ok(None),
        };
        self.line_number += 1;
        Ok(Some(line))
    }

    /// Keeps a line for the next prompt.
    pub(super) fn hold(&mut self, line: String) {
        self.held = Some(line);
    }

    pub(super) fn holds_line(&self) -> bool {
        self.held.is_some()
    }

    /// Waits before the screen scrolls, and says whether to go on. A command typed here is kept.
    pub(super) fn pause(&mut self, settings: &Settings, prompt: Prompt<'_>) -> Result<bool, Halt> {
        let Some(line) = self.ask(settings, prompt)? else { return Ok(false) };
        let goes_on = line.trim().is_empty();
        self.held = (!goes_on && !is_name(&line, "q")).then_some(line);
        Ok(goes_on)
    }

    /// Reports a refusal, after which the dialogue goes on unless it is strict.
    pub(super) fn settle<T>(
        &mut self,
        settings: &Settings,
        result: Result<Option<T>, Halt>,
    ) -> Result<Option<T>, Leave> {
        let problem = &match result {
            Ok(answer) => return Ok(answer),
            Err(Halt::Leave(leave)) => return Err(leave),
            Err(Halt::Refused(problem)) => problem,
        };
        let is_left_over = problem.reason() == Reason::GameOver && !self.is_interactive();
        let repeated = is_left_over && std::mem::replace(&mut self.told_game_over, true);
        self.output
            .show(settings, Event::Rejected { problem, line: self.line_number, verb: self.verb, repeated });
        if self.strict {
            return Err(Leave::Failed(self.output.failure(settings, problem, self.line_number)));
        }
        self.output.explain(settings, problem);
        Ok(None)
    }
}
