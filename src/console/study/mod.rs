//! Study: stepping through a tree, changing it, and looking through its file. The computer does not move.

mod command;
pub(super) mod keeping;
pub(super) mod opening;
mod setting;
mod showing;
mod walking;

use std::rc::Rc;

use super::command::{About, Command, General, Set};
use super::context::Console;
use super::dialogue::{Halt, Leave};
use super::next::{Next, Step};
use super::settings_screen::SettingsScreen;
use super::table::Table;
use super::{advice, anywhere, pasting, steps};
use crate::coach::review::Review;
use crate::i18n::{Verb, nearest_study_verb, nearest_verb, normalise, split_word};
use crate::output::{Event, Pick, Place, Problem, Prompt, Remark, StudyEvent, StudyProblem, Topic, View};
use crate::record::{Cursor, Editor, Undone};
use crate::rules::{Game, notation};
use crate::settings::Overrides;
use crate::storage::{Autosave, Desk, Sheet};
use command::{Deleted, StudyCommand, Walk};
use setting::Effect;

/// The state of the mode.
pub(super) struct Study {
    pub desk: Desk,
    /// What is on the screen.
    view: View,
    /// The latest review, for `retry`.
    review: Option<Rc<Review>>,
    /// How the sheet came into view.
    came: Came,
}

enum Came {
    Opened,
    Resumed,
    /// In place of this one, which `undo` brings back.
    ByDiscard(Box<Sheet>),
}

impl Study {
    /// Shows the first sheet.
    pub fn begin(console: &mut Console, mut desk: Desk) -> Self {
        let view = showing::arrival(console, &desk.sheet);
        let has_stored = console.studies.as_deref().is_some_and(Autosave::has_abandoned);
        let (sheet, is_empty) = (&desk.sheet, desk.sheet.editor.tree().len() == 1);
        let came = if sheet.is_unsaved() { Came::Resumed } else { Came::Opened };
        match came {
            Came::Resumed => showing::resumed(console, sheet),
            _ if has_stored => showing::remark(console, sheet, Remark::Left),
            _ => showing::remark(console, sheet, Remark::HowToStudy { is_empty }),
        }
        keeping::keep(console, &mut desk);
        Self { desk, view, review: None, came }
    }

    pub fn end(&self, console: &mut Console) {
        showing::departure(console, &self.desk.sheet);
        if self.desk.is_kept() {
            showing::remark(console, &self.desk.sheet, Remark::Kept);
        }
    }

    /// Shows the position again.
    pub fn show(&mut self, console: &mut Console) {
        self.view = showing::position(console, &self.desk.sheet, self.desk.sheet.editor.game());
    }

    /// The position as a game of its own, for the commands that play has too.
    fn table(&self) -> Table {
        let Sheet { editor, settings, .. } = &self.desk.sheet;
        let mut table = Table::loaded(Cursor::new(editor.game().clone()), settings.clone());
        table.review = self.review.clone();
        table
    }

    /// `has_game` says that a game was left for this, to which `resume` can go back.
    pub fn run(&mut self, console: &mut Console, has_game: bool) -> Result<Next, Leave> {
        loop {
            let typed_labels = self.desk.sheet.settings.typed_labels;
            let turns_before = self.desk.sheet.editor.game().history().len();
            let step = self.take_line(console, has_game);
            let had_no_effect =
                step.is_err() && self.desk.sheet.editor.game().history().len() == turns_before;
            keeping::keep(console, &mut self.desk);
            let is_hidden =
                |problem| console.dialogue.output.would_hide_board(&self.desk.sheet.settings, problem);
            if matches!(&step, Err(Halt::Refused(problem)) if is_hidden(problem)) {
                self.show(console);
            }
            if let Some(next) = console.dialogue.settle(&self.desk.sheet.settings, step)? {
                return Ok(next);
            }
            // The board on the screen still has its labels, so a refused move chooses none.
            if had_no_effect {
                self.desk.sheet.settings.typed_labels = typed_labels;
            }
        }
    }

    fn take_line(&mut self, console: &mut Console, has_game: bool) -> Step {
        let Sheet { editor, settings, .. } = &mut self.desk.sheet;
        let Some(line) = console.dialogue.ask(settings, Prompt::Study(editor))? else { return Ok(None) };
        if notation::content(&line).is_empty() {
            let is_enter = line.trim().is_empty() && console.dialogue.output.can_ask();
            return if is_enter {
                self.carry_out(console, StudyCommand::Walk(Walk::Next(1))).map(|()| None)
            } else {
                Ok(None)
            };
        }
        if let Some((verb, command)) = command::parse(&line, settings) {
            console.dialogue.verb = Some(verb);
            return self.carry_out(console, command?).map(|()| None);
        }
        match console.parse(settings, false, &line)? {
            Some(Command::Resume) => self.resume(console, has_game),
            Some(command) => {
                let command = command.parted(settings)?;
                self.carry_out_shared(console, command)
            }
            None => Ok(None),
        }
    }

    /// Does something to the tree, and shows the position if it has changed or nothing was refused.
    pub fn change<T>(
        &mut self,
        console: &mut Console,
        change: impl FnOnce(&mut Editor, &View) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let before: Game = self.desk.sheet.editor.game().clone();
        let result = change(&mut self.desk.sheet.editor, &self.view);
        if result.is_ok() || before.history() != self.desk.sheet.editor.game().history() {
            // What is on the screen is safe from a kill.
            keeping::keep(console, &mut self.desk);
            self.view = showing::position(console, &self.desk.sheet, &before);
        }
        result
    }

    /// Brings another sheet into view.
    fn switch(&mut self, console: &mut Console, sheet: Sheet) {
        let leaves_work = self.desk.sheet.is_unsaved();
        self.turn_to(console, |desk| desk.switch(sheet));
        if leaves_work {
            showing::remark(console, &self.desk.sheet, Remark::OtherUnsaved);
        }
    }

    fn turn_to<T>(&mut self, console: &mut Console, turn: impl FnOnce(&mut Desk) -> T) -> T {
        showing::departure(console, &self.desk.sheet);
        let result = turn(&mut self.desk);
        keeping::keep(console, &mut self.desk);
        (self.view, self.review, self.came) =
            (showing::arrival(console, &self.desk.sheet), None, Came::Opened);
        result
    }

    fn discard(&mut self, console: &mut Console) -> Result<Remark, Problem> {
        let sheet = match self.desk.sheet.origin.clone() {
            _ if !self.desk.sheet.is_unsaved() => Err(StudyProblem::NothingToDiscard)?,
            Some(origin) => opening::afresh(console, origin, &self.desk.sheet)?,
            None => opening::empty(console)?,
        };
        self.desk.sheet.mark_saved();
        self.came = Came::ByDiscard(self.turn_to(console, |desk| desk.replace(sheet).into()));
        Ok(Remark::Discarded)
    }

    fn undo(&mut self, console: &mut Console, count: usize) -> Result<Option<Remark>, Problem> {
        match std::mem::replace(&mut self.came, Came::Opened) {
            Came::ByDiscard(sheet) if self.desk.sheet.editor.revision() == 0 => {
                self.turn_to(console, |desk| desk.replace(sheet.unsaved()));
                Ok(Some(Remark::Restored))
            }
            _ => self.change(console, |editor, _| {
                let undone = Vec::from_iter(std::iter::from_fn(|| editor.undo()).take(count));
                let remark = undone.contains(&Undone::Deletion).then_some(Remark::Restored);
                if undone.is_empty() { Err(Problem::NothingToUndo) } else { Ok(remark) }
            }),
        }
    }

    fn carry_out(&mut self, console: &mut Console, command: StudyCommand) -> Result<(), Halt> {
        let mut remark = None;
        match command {
            StudyCommand::Walk(walk) => {
                self.change(console, |editor, view| walking::walk(editor, view, walk))?
            }
            StudyCommand::Variations => self.view = showing::variations(console, &self.desk),
            StudyCommand::Comment(text) => {
                if !text.is_empty() {
                    self.desk.sheet.editor.add_comment(&text);
                    keeping::keep(console, &mut self.desk);
                }
                let comment = self.desk.sheet.editor.comment();
                showing::tell(console, &self.desk.sheet, StudyEvent::Comment(comment.as_deref()));
                remark = (!text.is_empty()).then_some(Remark::Commented);
            }
            StudyCommand::Promote if self.desk.sheet.editor.promote() => {
                keeping::keep(console, &mut self.desk);
                remark = Some(Remark::Promoted);
            }
            StudyCommand::Promote => remark = Some(Remark::AlreadyMain),
            StudyCommand::Delete(what) => {
                remark = Some(self.change(console, |editor, view| delete(editor, view, what))?)
            }
            StudyCommand::Undo(count) => remark = self.undo(console, count)?,
            StudyCommand::Setup(stones, to_move) => {
                let sheet = opening::set_up(console, &self.desk.sheet, &stones, to_move)?;
                self.switch(console, sheet);
            }
            StudyCommand::Games(name, page) => {
                showing::games(console, &self.desk, &name, page).map_err(Problem::from)?
            }
            StudyCommand::Game(Some(number)) if self.desk.shows_game(number) => {
                self.change(console, |editor, view| walking::walk(editor, view, Walk::To(0)))?
            }
            StudyCommand::Game(number) => {
                let sheet = opening::of_shelf(console, &mut self.desk, number)?;
                self.switch(console, sheet);
            }
            StudyCommand::Discard => remark = Some(self.discard(console)?),
            StudyCommand::Help(verb) => showing::tell(console, &self.desk.sheet, StudyEvent::Help(verb)),
        }
        remark.inspect(|&remark| showing::remark(console, &self.desk.sheet, remark));
        Ok(())
    }

    /// The commands that play has too.
    pub fn carry_out_shared(&mut self, console: &mut Console, command: Command) -> Step {
        let (mut table, sees) = (self.table(), console.dialogue.output.can_ask());
        // Here a point alone passes over the offers, unless they have begun.
        match steps::meant(table.game(), command, sees && table.game().is_amid_offers())? {
            Command::Step(step) => self.change(console, |editor, _| {
                walking::play(editor, steps::actions(table.game(), step, sees)?)
            })?,
            Command::Act(actions) => self.change(console, |editor, _| walking::play(editor, actions))?,
            Command::Number(number, _) => Err(Problem::from(StudyProblem::NumberAlone(number)))?,
            Command::Unknown(line, error) => Err(slip(&line).unwrap_or(Problem::Syntax(line, error)))?,
            Command::Undo(count) => self.carry_out(console, StudyCommand::Undo(count))?,
            Command::Redo(count) => self.carry_out(console, StudyCommand::Walk(Walk::Next(count)))?,
            Command::Hint | Command::Go if table.is_over() => Err(Problem::GameOver)?,
            Command::Hint => {
                let hint = advice::hint(console, &mut table, false)?;
                console.show(&table, Event::Hint(table.game(), &hint));
            }
            Command::Go => {
                let actions = advice::hint(console, &mut table, true)?.actions;
                self.change(console, |editor, _| walking::play(editor, Command::untyped(actions)))?;
            }
            Command::Help(Topic::Command(verb)) => {
                console
                    .show(&table, Event::Help(Topic::Command(verb), Place { game: None, has_puzzle: false }));
                if verb == Verb::Review {
                    showing::remark(console, &self.desk.sheet, Remark::ReviewTakes);
                }
            }
            Command::Help(_) => showing::tell(console, &self.desk.sheet, StudyEvent::HelpForTheRest),
            Command::Rules => console.show(&table, Event::Rules(table.game().rules())),
            Command::Set(command) => self.set(console, table, command)?,
            Command::General(General::Load(path) | General::Study(Some(path))) => {
                let file = console.files.open(&path, console.settings.size()).map_err(Problem::from)?;
                let sheet = opening::of_file(console, file, 1, Overrides::default())?;
                self.switch(console, sheet);
            }
            Command::General(General::Paste(text)) => {
                let file = pasting::read(console, &table.settings, text)?;
                let sheet = opening::pasted(console, file, &self.desk.sheet)?;
                self.switch(console, sheet);
            }
            Command::General(General::Settings) => {
                let next =
                    SettingsScreen { console, table: Some(&mut table) }.run(true).map_err(Halt::Leave)?;
                self.desk.sheet.settings = table.settings;
                // Its other ways out lead to a game, or start one under new rules.
                match next {
                    Next::Menu => return Ok(Some(next)),
                    _ => self.show(console),
                }
            }
            Command::General(General::Study(None) | General::About(About::Board)) => self.show(console),
            Command::General(General::About(About::Save(path))) => {
                keeping::save(console, &mut self.desk, path)?
            }
            Command::General(General::About(About::Review(path))) => {
                self.review = Some(keeping::review(console, &mut self.desk, path.as_deref())?);
                self.view = View::of(&self.desk.sheet.editor);
            }
            Command::Draw
            | Command::Resume
            | Command::General(General::Again | General::Swap | General::NextPuzzle) => {
                Err(Problem::from(StudyProblem::NotInStudy))?
            }
            Command::General(command) => return anywhere::carry_out(console, Some(&mut table), command),
        }
        Ok(None)
    }

    /// Goes back to unsaved work, and typed again goes round all of it. Without any, to the game that was left.
    fn resume(&mut self, console: &mut Console, has_game: bool) -> Step {
        let sheet = match self.came {
            Came::Resumed => opening::stored(console).or_else(|| self.desk.take_earliest_unsaved()),
            _ => self.desk.take_latest_unsaved().or_else(|| opening::stored(console)),
        };
        match sheet {
            Some(sheet) => self.turn_to(console, |desk| desk.switch(sheet)),
            None if has_game => return Ok(Some(Next::Resume)),
            None => Err(Problem::NothingToResume)?,
        }
        self.came = Came::Resumed;
        showing::resumed(console, &self.desk.sheet);
        Ok(None)
    }

    fn set(&mut self, console: &mut Console, table: Table, command: Set) -> Result<(), Problem> {
        match setting::set(console, &mut self.desk.sheet, table, command)? {
            Effect::None => {}
            Effect::Display => self.show(console),
            Effect::Refereed => self.view = showing::arrival(console, &self.desk.sheet),
            Effect::NewBoard => self.switch(console, opening::empty(console)?),
        }
        Ok(())
    }
}

fn delete(editor: &mut Editor, view: &View, what: Deleted) -> Result<Remark, Problem> {
    Ok(match what {
        Deleted::FromHere => Remark::Deleted(editor.delete().ok_or(StudyProblem::NothingToDelete)?),
        Deleted::Continuation(named) => {
            let index =
                if let Pick::Continuation(index) = walking::pick(view, named)? { index } else { usize::MAX };
            Remark::Deleted(
                editor
                    .delete_continuation(index)
                    .ok_or(StudyProblem::NoSuchVariation(view.continuations()))?,
            )
        }
        Deleted::Comment if editor.delete_comment() => Remark::CommentDeleted,
        Deleted::Comment => Err(StudyProblem::NoComment)?,
    })
}

/// A slip for a command of study, unless it is as near to another.
fn slip(line: &str) -> Option<Problem> {
    let word = split_word(line).0;
    let meant = nearest_study_verb(&normalise(word)).filter(|_| nearest_verb(&normalise(word)).is_none())?;
    Some(StudyProblem::Mistyped(word.to_owned(), meant).into())
}
