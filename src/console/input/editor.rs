//! Line editing, history and completion at a terminal.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::VecDeque;
use std::io;
use std::path::PathBuf;

use rustyline::completion::{self, FilenameCompleter};
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::history::FileHistory;
use rustyline::validate::Validator;
use rustyline::{ColorMode, CompletionType, Config, Context, Helper};

use super::source::{Completer, Completion, Input, Reply};
use crate::platform::lines::MAX_LINE_BYTES;
use crate::platform::terminal;
use crate::platform::text::is_unsafe;

/// Without a limit, a lone Esc waits for another key and swallows it.
const ESCAPE_TIMEOUT_MS: u16 = 50;

pub(crate) struct LineEditor {
    editor: rustyline::Editor<EditHelper, FileHistory>,
    history: Option<PathBuf>,
    /// The later lines of a paste, which arrives as one string.
    pasted: VecDeque<String>,
}

impl LineEditor {
    /// `None` where the terminal cannot edit lines.
    pub fn open(history: Option<PathBuf>) -> Option<Self> {
        let term = std::env::var("TERM").unwrap_or_default();
        let is_dumb = ["dumb", "cons25", "emacs"].iter().any(|name| term.eq_ignore_ascii_case(name));
        if is_dumb || !terminal::is_native() {
            return None;
        }
        let config = Config::builder()
            .keyseq_timeout(Some(ESCAPE_TIMEOUT_MS))
            .completion_type(CompletionType::List)
            // The prompt is styled only if colour is wanted; forcing keeps the highlighter running.
            .color_mode(if terminal::enable_escapes() { ColorMode::Forced } else { ColorMode::Disabled })
            .build();
        let mut editor = rustyline::Editor::with_config(config).ok()?;
        #[cfg(unix)]
        super::raw_mode::leave_on_termination();
        editor.set_helper(Some(EditHelper::default()));
        if let Some(path) = &history {
            // History is a convenience: no trouble with it may stop a game.
            let _ = editor.load_history(path);
        }
        Some(Self { editor, history, pasted: VecDeque::new() })
    }

    fn remember(&mut self, line: &str) {
        let worth_keeping = line.len() <= 1024 && !line.contains(is_unsafe);
        if worth_keeping
            && matches!(self.editor.add_history_entry(line), Ok(true))
            && let Some(path) = &self.history
        {
            let _ = self.editor.append_history(path);
        }
    }
}

impl Input for LineEditor {
    fn read(&mut self, prompt: &str) -> io::Result<Reply> {
        let plain = anstream::adapter::strip_str(prompt).to_string();
        while self.pasted.is_empty() {
            match self.editor.readline(&(plain.as_str(), prompt)) {
                Ok(text) => {
                    self.remember(&text);
                    let text = text.replace("\r\n", "\n");
                    self.pasted.extend(text.trim_end().split(['\n', '\r']).map(str::to_owned));
                }
                Err(ReadlineError::Eof) => return Ok(Reply::End),
                Err(ReadlineError::Interrupted) => {
                    let had_text = self.editor.helper().is_some_and(|helper| helper.has_text.get());
                    return Ok(Reply::Cancelled { had_text });
                }
                // Bytes that are not UTF-8 are refused like any other bad line.
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    return Ok(Reply::Line(char::REPLACEMENT_CHARACTER.into()));
                }
                Err(ReadlineError::Io(error)) => return Err(error),
                Err(error) => return Err(io::Error::other(error)),
            }
        }
        let line = self.pasted.pop_front().unwrap_or_default();
        Ok(if line.len() > MAX_LINE_BYTES { Reply::TooLong(line) } else { Reply::Line(line) })
    }

    fn shows_prompt(&self) -> bool {
        self.pasted.is_empty()
    }

    fn is_ready(&self) -> bool {
        !self.pasted.is_empty()
    }

    fn set_completer(&mut self, completer: Completer) {
        if let Some(helper) = self.editor.helper_mut() {
            helper.completer = Some(completer);
        }
    }
}

#[derive(Default)]
struct EditHelper {
    has_text: Cell<bool>,
    completer: Option<Completer>,
}

impl Helper for EditHelper {}
impl Validator for EditHelper {}

impl Hinter for EditHelper {
    type Hint = String;

    /// Gives no hints. It is called after each edit, and Ctrl-C does not return the line.
    fn hint(&self, line: &str, _: usize, _: &Context<'_>) -> Option<String> {
        self.has_text.set(!line.is_empty());
        None
    }
}

fn must_hide(character: char) -> bool {
    is_unsafe(character) && !matches!(character, '\n' | '\t')
}

/// A paste or Ctrl-V can put control characters in the line; they must not reach the terminal.
impl Highlighter for EditHelper {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        if line.contains(must_hide) { line.replace(must_hide, "?").into() } else { line.into() }
    }

    fn highlight_char(&self, line: &str, _: usize, _: CmdKind) -> bool {
        line.contains(must_hide)
    }
}

impl completion::Completer for EditHelper {
    type Candidate = String;

    fn complete(&self, line: &str, end: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<String>)> {
        let Some(completer) = &self.completer else { return Ok((end, Vec::new())) };
        match completer(&line[..end]) {
            Completion::Words { start, candidates } => Ok((start, candidates)),
            Completion::FileName => {
                let (start, files) = FilenameCompleter::new().complete_path(line, end)?;
                let names = files.into_iter().map(|file| file.replacement);
                Ok((start, names.filter(|name| !name.contains(is_unsafe)).collect()))
            }
        }
    }
}
