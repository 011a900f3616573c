//! A running copy of the program with a person at its terminal. It has a thread of its own, so that
//! several copies can wait at their prompts at once.

use std::io;
use std::panic;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::folder::Folder;
use crate::console::input::{Input, Reply};
use crate::console::tests::{Screen, console_on};
use crate::console::{First, RecordToOpen, Start, run};
use crate::output::Environment;
use crate::rules::Opening;
use crate::settings::{Labels, Overrides};

/// The command line.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub study: bool,
    pub load: Option<String>,
    pub save: Option<String>,
    pub force: bool,
}

/// Dropping it kills the program.
pub struct Terminal {
    lines: Option<Sender<String>>,
    pages: Receiver<Page>,
    thread: Option<JoinHandle<()>>,
    /// What the program is asking. `None` once it has ended.
    prompt: Option<String>,
    /// All that it has shown and that was typed.
    pub transcript: String,
}

/// What the program prints between two lines.
struct Page {
    text: String,
    prompt: String,
}

struct Keyboard {
    lines: Receiver<String>,
    pages: Sender<Page>,
    screen: Screen,
}

/// What a killed program unwinds with, so that none of its code for leaving is run.
struct Killed;

impl Input for Keyboard {
    fn read(&mut self, prompt: &str) -> io::Result<Reply> {
        let _ = self.pages.send(Page { text: self.screen.take_text(), prompt: prompt.to_owned() });
        match self.lines.recv() {
            Ok(line) => Ok(Reply::Line(line)),
            Err(_) => panic::resume_unwind(Box::new(Killed)),
        }
    }

    fn shows_prompt(&self) -> bool {
        true
    }

    fn is_ready(&self) -> bool {
        false
    }
}

impl Terminal {
    pub fn start(folder: &Folder, launch: &Launch) -> Self {
        let (line_sender, lines) = mpsc::channel();
        let (pages, page_receiver) = mpsc::channel();
        let state_folder = folder.state_folder();
        let load = launch.load.as_ref().map(|name| folder.path(name));
        let save = launch.save.as_ref().map(|name| folder.path(name));
        let Launch { study, force, .. } = *launch;
        let thread = thread::spawn(move || {
            let screen = Screen::default();
            let keyboard = Box::new(Keyboard { lines, pages, screen: screen.clone() });
            let environment = Environment { interactive: true, watched: true, ..Environment::default() };
            let mut console = console_on(screen, keyboard, false, environment);
            // The first move of a new game is to be as unique as any other.
            console.settings.opening = Some(Opening::Free);
            console.settings.labels = Some(Labels::Letters);
            console.document.options.state_folder = Some(state_folder);
            console.document.options.force = force;
            let flags = Overrides::default();
            let start = if study {
                let first = First::Study { paths: Vec::from_iter(load), number: None, flags };
                Start { first, ..Start::default() }
            } else {
                let record = load.map(|path| RecordToOpen { path, number: 1, flags });
                Start { first: First::Menu, record, moves: None }
            };
            // A failure, such as a refused `--save`, is one of the ways in which a run may end.
            let _ = run(console, start, save.as_deref());
        });
        let mut terminal = Self {
            lines: Some(line_sender),
            pages: page_receiver,
            thread: Some(thread),
            prompt: None,
            transcript: String::new(),
        };
        terminal.wait_for_prompt();
        terminal
    }

    /// Types a line, and returns what is printed before the next prompt.
    pub fn type_line(&mut self, line: &str) -> String {
        self.transcript.push_str(&format!("{line}\n"));
        self.lines.as_ref().unwrap().send(line.to_owned()).expect("the program is running");
        self.wait_for_prompt()
    }

    pub fn type_lines(&mut self, lines: &[&str]) -> String {
        lines.iter().map(|line| self.type_line(line)).collect()
    }

    pub fn kill(&mut self) {
        self.lines = None;
        self.prompt = None;
        // Its locks are free only once it has unwound.
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }

    pub fn is_running(&self) -> bool {
        self.prompt.is_some()
    }

    pub fn asks(&self, words: &str) -> bool {
        self.prompt.as_ref().is_some_and(|prompt| prompt.contains(words))
    }

    pub fn is_in_study(&self) -> bool {
        self.asks("Study, move") || self.asks("Variation, move")
    }

    fn wait_for_prompt(&mut self) -> String {
        let Ok(Page { text, prompt }) = self.pages.recv() else {
            self.prompt = None;
            self.thread.take().unwrap().join().expect("the program does not panic");
            return String::new();
        };
        self.transcript.push_str(&text);
        self.transcript.push_str(&prompt);
        self.prompt = Some(prompt);
        text
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.kill();
    }
}
