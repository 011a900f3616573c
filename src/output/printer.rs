//! All output goes through here. Each event is sent to the printer that the flags and the settings choose.

use std::io::{self, Write};
use std::time::Duration;

use super::environment::Environment;
use super::event::{Event, Prompt};
use super::json;
use super::problem::Problem;
use super::progress_bar::ProgressBar;
use super::study_event::StudyEvent;
use super::svg::{self, Picture};
use super::text::{self, Annotation, Drawing, Medium, Page, Speech};
use super::theme::Theme;
use super::window::{Scroll, Window};
use crate::coach::review::{Mistake, Review};
use crate::engine::{Analysis, Progress};
use crate::gomocup::protocol::external::Fault;
use crate::platform::failure::Failure;
use crate::platform::text::printable;
use crate::rules::{Game, Side};
use crate::settings::{Settings, Switch};
use crate::solve::{Note, Status};

/// The time before a search first reports its progress, and between one report and the next.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(1200);

/// The first depths come too quickly to read.
const FIRST_DEPTH_REPORT: Duration = Duration::from_millis(300);

/// The rows that are left free under a screenful for the prompt, which may wrap.
const PAUSE_ROWS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Printer {
    Board,
    Speech,
    Json,
}

/// Standard output and standard error. Lines are only ever appended.
pub(crate) struct Output {
    sink: Box<dyn Write>,
    /// What has been printed since [`hold_back`](Self::hold_back) began.
    held: Option<Vec<u8>>,
    json: bool,
    pub environment: Environment,
    /// How far the game's board has scrolled up the terminal. It is `None` if there is no board to
    /// keep in sight.
    scroll: Option<Scroll>,
    /// The first write that failed. Nothing is written after it, and [`check`](Self::check)
    /// reports it, so that no handler need deal with an error at every event.
    failure: Option<io::Error>,
    progress_bar: ProgressBar,
}

impl Output {
    pub fn new(sink: impl Write + 'static, json: bool, environment: Environment) -> Self {
        Self {
            sink: Box::new(sink),
            held: None,
            json,
            environment,
            scroll: None,
            failure: None,
            progress_bar: ProgressBar::default(),
        }
    }

    fn printer(&self, settings: &Settings) -> Printer {
        match settings.board {
            _ if self.json => Printer::Json,
            Switch::On => Printer::Board,
            Switch::Off => Printer::Speech,
        }
    }

    /// Builds the theme afresh, because the window can be resized between any two events.
    fn theme<'a>(&self, settings: &'a Settings) -> Theme<'a> {
        let window = if self.environment.watched { Window::of_terminal() } else { self.environment.window };
        Theme::new(settings, Environment { window, ..self.environment })
    }

    /// Prints an event, with the labels and the language of these settings.
    pub fn show(&mut self, settings: &Settings, event: Event<'_>) {
        let medium: &'static dyn Medium = match self.printer(settings) {
            Printer::Board => &Drawing,
            Printer::Speech => &Speech,
            Printer::Json => return self.show_json(settings, &event),
        };
        let mut page = Page::new(self.theme(settings), medium);
        text::print(&mut page, &event);
        self.try_write(|sink| sink.write_all(page.text.as_bytes()));
        if self.environment.watched {
            self.track_scroll(&event, &page);
        }
    }

    /// Shows one screenful of an event, counted from 0, and says whether more follow.
    pub fn show_screenful(&mut self, settings: &Settings, event: Event<'_>, number: usize) -> bool {
        let mut page = Page::new(self.theme(settings), &Drawing);
        text::print(&mut page, &event);
        let lines = Vec::from_iter(page.text.split_inclusive('\n'));
        let mut screenfuls = lines.chunks(page.theme.window().rows.saturating_sub(PAUSE_ROWS).max(1));
        let text = screenfuls.nth(number).unwrap_or_default().concat();
        self.try_write(|sink| sink.write_all(text.as_bytes()));
        self.scroll = None;
        screenfuls.next().is_some()
    }

    fn show_json(&mut self, settings: &Settings, event: &Event<'_>) {
        let lines = json::print(settings, event);
        if !lines.is_empty() {
            self.try_write(|sink| sink.write_all(&lines));
            self.flush();
        }
    }

    /// Counts the rows that a page has added under the board.
    fn track_scroll(&mut self, event: &Event<'_>, page: &Page<'_>) {
        if let Some(board) = page.board.clone() {
            let rows_below = page.text[board.end..].lines().count();
            let board_rows = page.text[board].lines().count();
            self.scroll = Some(Scroll { board_rows, rows_below });
            return;
        }
        let replaces_board = matches!(
            event,
            Event::Menu { .. }
                | Event::Games { .. }
                | Event::SettingsScreen(_)
                | Event::Study(StudyEvent::Games(_))
        );
        // An echo only completes the row of its prompt, which has been counted.
        let is_echo = matches!(event, Event::Echo { .. });
        if replaces_board {
            self.scroll = None;
        } else if !is_echo {
            self.count_rows_below_board(&page.text);
        }
    }

    fn count_rows_below_board(&mut self, text: &str) {
        if let Some(scroll) = &mut self.scroll {
            scroll.rows_below += text.lines().count();
        }
    }

    /// Whether the board should be drawn again before a refusal, so that it stays in sight.
    pub fn would_hide_board(&self, settings: &Settings, problem: &Problem) -> bool {
        let Some(scroll) = self.scroll else { return false };
        if !self.has_screen(settings) {
            return false;
        }
        let window = self.theme(settings).window();
        let refusal = text::wrapped(&self.describe(settings, problem), window.columns);
        let prompt_rows = if window.is_narrow() { 2 } else { 1 };
        scroll.calls_for_board(refusal.lines().count() + prompt_rows, window)
    }

    /// Under `--json` a refusal has no words, so a file's fault goes to standard error too.
    pub fn explain(&mut self, settings: &Settings, problem: &Problem) {
        if self.json && problem.is_about_a_file() {
            self.warn(settings, problem);
        }
    }

    /// Prints a warning on standard error.
    pub fn warn(&mut self, settings: &Settings, problem: &Problem) {
        self.flush();
        let warning = format!("inarow: {}", self.describe(settings, problem));
        // A script is given one line for each.
        let columns =
            if self.environment.watched { self.theme(settings).window().columns } else { usize::MAX };
        // There is nowhere left to report a failure of standard error.
        let _ = writeln!(anstream::stderr(), "{}", text::wrapped(&warning, columns));
    }

    fn describe(&self, settings: &Settings, problem: &Problem) -> String {
        text::describe(&self.theme(settings), problem)
    }

    /// Turns a problem with the command line into a fatal error.
    pub fn misuse(&self, settings: &Settings, problem: &Problem) -> Failure {
        Failure::Usage(self.describe(settings, problem))
    }

    /// Turns a problem into a fatal error. The message names the script's `line`, unless that is 0.
    pub fn failure(&self, settings: &Settings, problem: &Problem, line: usize) -> Failure {
        Failure::Failed(text::on_line(&self.theme(settings), problem, line))
    }

    /// Describes an engine's fault, after the engine's name.
    pub fn engine_fault(&self, settings: &Settings, name: &str, fault: &Fault) -> String {
        let fault = text::engine_fault(&self.theme(settings), fault);
        format!("{}: {fault}", printable(name))
    }

    /// Returns the text of a prompt, for the line editor to show.
    pub fn prompt(&mut self, settings: &Settings, prompt: &Prompt<'_>) -> String {
        let text = text::prompt(&self.theme(settings), prompt);
        self.count_rows_below_board(&text);
        text
    }

    /// The words for a mistake in a record, unless the move's comment has them already.
    pub fn annotation(
        &self,
        settings: &Settings,
        review: &Review,
        mistake: &Mistake,
        comment: Option<&str>,
    ) -> Option<Annotation> {
        text::annotation(&self.theme(settings), review, mistake, comment)
    }

    /// A position as the text of an SVG file.
    pub fn svg(&self, settings: &Settings, picture: &Picture<'_>) -> String {
        svg::draw(&self.theme(settings), picture)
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

    /// Draws a bar for the reviews of many games. `share` is the part of the work that is done, from 0 to 1.
    pub fn show_reviews_done(&mut self, settings: &Settings, share: f64, done: usize, total: usize) {
        // A screen reader would read the bar out each time that it is drawn.
        if self.printer(settings) != Printer::Speech {
            let theme = self.theme(settings);
            self.progress_bar.draw(share, &theme.words.games_done(done, total), theme.window().columns);
        }
    }

    /// Draws a bar for the work on a proof.
    pub fn show_proof_status(&mut self, settings: &Settings, status: Status) {
        if self.printer(settings) != Printer::Speech {
            let theme = self.theme(settings);
            self.progress_bar.draw(
                status.share,
                &theme.words.positions_proven(status.positions),
                theme.window().columns,
            );
        }
    }

    /// A listener that reports each new depth of an analysis with no limit on its time.
    pub fn depths(&mut self, settings: &Settings, game: &Game) -> impl FnMut(Progress) {
        self.flush();
        move |search| {
            if search.elapsed >= FIRST_DEPTH_REPORT {
                self.show(settings, Event::Deepened(game, search));
                self.flush();
            }
        }
    }

    /// The words for a comment in a proof.
    pub fn proof_comment(&self, settings: &Settings, note: Note) -> String {
        text::proof_comment(&self.theme(settings), note)
    }

    /// The words for a comment on a move of `side` that has been analysed.
    pub fn analysis_comment(&self, settings: &Settings, side: Side, candidate: &Analysis) -> String {
        text::analysis_comment(&self.theme(settings), side, candidate)
    }

    /// Whether somebody is there to read a question and answer it.
    pub fn can_ask(&self) -> bool {
        self.environment.interactive && !self.json
    }

    /// Whether a person is looking at boards on a screen, where each pushes the last one off.
    pub fn has_screen(&self, settings: &Settings) -> bool {
        self.can_ask() && self.environment.watched && self.printer(settings) == Printer::Board
    }

    /// Keeps what is printed from reaching the reader, or lets all of it through again.
    pub fn hold_back(&mut self, is_held: bool) {
        if is_held {
            self.held.get_or_insert_default();
        } else if let Some(held) = self.held.take() {
            self.try_write(|sink| sink.write_all(&held));
            self.flush();
        }
    }

    pub fn flush(&mut self) {
        self.try_write(|sink| sink.flush());
    }

    /// Whether everything so far could be written.
    pub fn check(&self) -> Result<(), Failure> {
        match &self.failure {
            Some(error) => Err(Failure::output(io::Error::new(error.kind(), error.to_string()))),
            None => Ok(()),
        }
    }

    pub fn finish(&mut self) -> Result<(), Failure> {
        self.flush();
        self.check()
    }

    /// Writes unless an earlier write has failed, and remembers a failure.
    fn try_write(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        self.progress_bar.wipe();
        if self.failure.is_some() {
            return;
        }
        self.failure = match &mut self.held {
            Some(held) => write(held).err(),
            None => write(&mut self.sink).err(),
        };
    }
}
