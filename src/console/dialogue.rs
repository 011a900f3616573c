//! Asking and answering: prompts, echoes, line numbers and refusals.

use std::io::Write;

use super::commands::normalise;
use super::environment::Environment;
use super::input::{Input, MAX_LINE_BYTES, Reply};
use super::json::{Event, Reason};
use super::refusal::Refusal;
use super::screen::Screen;
use crate::Failure;
use crate::i18n::Words;
use crate::text::excerpt;

/// How much of a line is echoed.
const ECHO_LIMIT: usize = 2000;

/// Why the dialogue ends.
#[derive(Debug)]
pub(crate) enum Leave {
    Quit,
    InputEnded,
    Failed(Failure),
}

impl From<Failure> for Leave {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

/// Why a line had no effect, or no further one.
#[derive(Debug)]
pub(crate) enum Halt {
    Refused(Refusal),
    Leave(Leave),
}

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Leave> for Halt {
    fn from(leave: Leave) -> Self {
        Self::Leave(leave)
    }
}

/// Refuses a command with a message.
pub(crate) fn refuse<T>(message: String) -> Result<T, Halt> {
    Err(Refusal::command(message).into())
}

pub(crate) struct Dialogue<I, W> {
    input: I,
    pub screen: Screen<W>,
    pub environment: Environment,
    /// The first refusal is a failure.
    pub strict: bool,
    /// The command that the last line gave, to name in its refusal.
    pub command: Option<&'static str>,
    line_number: usize,
    /// A line that was typed at a pause, and is meant for the next prompt.
    held: Option<String>,
    /// A script's left-over moves are told only once that the game is over.
    told_game_over: bool,
}

impl<I: Input, W: Write> Dialogue<I, W> {
    pub fn new(input: I, screen: Screen<W>, environment: Environment, strict: bool) -> Self {
        Self {
            input,
            screen,
            environment,
            strict,
            command: None,
            line_number: 0,
            held: None,
            told_game_over: false,
        }
    }

    /// The next line, or `None` if the player cancelled it.
    pub fn ask(&mut self, prompt: &str, words: Words) -> Result<Option<String>, Halt> {
        self.command = None;
        if let Some(line) = self.held.take() {
            return Ok(Some(line));
        }
        let edited = self.input.shows_prompt();
        let ready = self.input.is_ready();
        if !edited {
            self.screen.put(prompt);
        }
        if !ready {
            self.screen.flush();
        }
        self.screen.check().map_err(|error| Leave::from(Failure::output(error)))?;
        let reply = self.input.read(prompt).map_err(|error| Leave::from(Failure::input(error)))?;
        // A terminal has shown what was typed at it; a script's lines must be shown here.
        let typed_here = self.environment.interactive && self.environment.watched && !ready;
        match reply {
            Reply::Line(line) => {
                self.echo(!typed_here, &line, ECHO_LIMIT);
                Ok(Some(line))
            }
            Reply::TooLong(start) => {
                self.echo(!typed_here, &start, 24);
                let message = words.line_too_long(MAX_LINE_BYTES / 1024);
                Err(Refusal { reason: Reason::TooLong, message }.into())
            }
            Reply::Cancelled { had_text } => {
                if !had_text {
                    self.screen.say(words.how_to_leave());
                }
                Ok(None)
            }
            Reply::End => {
                if !edited {
                    self.screen.put("\n");
                }
                Err(Leave::InputEnded.into())
            }
        }
    }

    /// Waits before the screen scrolls, and says whether to go on. A command typed here is kept.
    pub fn pause(&mut self, prompt: &str, words: Words) -> Result<bool, Halt> {
        let Some(line) = self.ask(prompt, words)? else { return Ok(false) };
        let goes_on = line.trim().is_empty();
        // The second is the same key on a Russian keyboard.
        self.held = (!goes_on && !["q", "й"].contains(&normalise(line.trim()).as_str())).then_some(line);
        Ok(goes_on)
    }

    fn echo(&mut self, wanted: bool, line: &str, limit: usize) {
        self.line_number += 1;
        if wanted && !self.screen.is_json() {
            self.screen.put(&(excerpt(line, limit) + "\n"));
        }
    }

    /// Reports a refusal, after which the dialogue goes on unless it is strict.
    pub fn settle(&mut self, result: Result<(), Halt>, words: Words) -> Result<(), Leave> {
        let Refusal { reason, mut message } = match result {
            Ok(()) => return Ok(()),
            Err(Halt::Leave(leave)) => return Err(leave),
            Err(Halt::Refused(refusal)) => refusal,
        };
        let scripted = !self.environment.interactive;
        if scripted && self.line_number > 0 {
            message = words.at_line(self.line_number, message);
        }
        self.screen.event(&Event::Rejected {
            input_line: self.line_number,
            reason,
            number: None,
            command: self.command,
        });
        let repeated = reason == Reason::GameOver && std::mem::replace(&mut self.told_game_over, true);
        if !(scripted && repeated) {
            self.screen.say(&message);
        }
        if self.strict { Err(Failure::Failed(message).into()) } else { Ok(()) }
    }

    /// A game has just ended, and left-over moves have not been told so.
    pub fn game_ended(&mut self) {
        self.told_game_over = false;
    }
}
