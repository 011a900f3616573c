//! One sitting at the prompt: its start, the loop from mode to mode, and its end.

use std::path::PathBuf;
use std::rc::Rc;

use super::command::Command;
use super::context::{Console, Home};
use super::dialogue::{Halt, Leave};
use super::menu::Screen;
use super::mode::{Mode, arrive};
use super::next::{Arrival, Next};
use super::play::Play;
use super::posing::{self, Found};
use super::solving::Collection;
use super::study::{keeping, opening};
use super::table::{Kind, Table};
use super::{review, saving, start};
use crate::coach::review::Review;
use crate::gomocup::protocol::external::External;
use crate::output::{Event, Extent, Problem, Prompt};
use crate::platform::failure::Failure;
use crate::platform::signals;
use crate::record::Cursor;
use crate::rules::{Rules, notation};
use crate::settings::{Overrides, Settings};
use crate::storage::{Desk, GameFile};

/// How a sitting begins. A record or moves lead straight into a game.
#[derive(Default)]
pub(crate) struct Start {
    pub first: First,
    /// With the number of its game, and the flags that win over it.
    pub record: Option<(PathBuf, usize, Overrides)>,
    pub moves: Option<String>,
}

#[derive(Default)]
pub(crate) enum First {
    Menu,
    #[default]
    Game,
    Study,
    NewPuzzle,
    Puzzle(Box<(Collection, Found)>),
    /// A review to page through, after which the sitting ends unless the reader types a command.
    Review(Box<(Cursor, GameFile, Review)>),
}

pub(crate) fn run(mut console: Console, start: Start) -> Result<(), Failure> {
    let mut mode = Mode::START;
    let mut next = open(&mut console, &mut mode, start);
    loop {
        match next {
            Ok(next) => mode = mode.switch(&mut console, next),
            Err(leave) => return close(&mut console, mode, leave),
        }
        next = mode.run(&mut console);
    }
}

/// Finds out, before anybody plays, whether the flags can be honoured; and says what comes first.
fn open(console: &mut Console, mode: &mut Mode, start: Start) -> Result<Next, Leave> {
    let has_menu = matches!(start.first, First::Menu) || console.dialogue.is_interactive();
    console.home = if has_menu { Home::Menu } else { Home::GameOver };
    let empty = start::empty_table(console.settings.clone(), Kind::Usual);
    let mut empty = Box::new(empty.map_err(|problem| misused(console, problem))?);
    start_engine(console, empty.game().rules())?;
    if matches!(start.first, First::Study) {
        return open_study(console, mode, start);
    }
    if let Some(record) = start.record {
        *mode = Mode::InPlay(Box::new(open_record(console, record)?));
    }
    start_following(console, mode.table().unwrap_or(&mut empty))?;
    let moves = start.moves.as_deref().map(notation::content).filter(|moves| !moves.is_empty());
    let first = match (start.first, mode.table(), moves) {
        (First::Puzzle(posed), ..) => Ok(posing::from_file(console, Rc::new(posed.0), posed.1)),
        (First::NewPuzzle, ..) => posing::made(console, None, None),
        (First::Review(reviewed), ..) => return read_review(console, mode, *reviewed),
        (_, Some(loaded), Some(moves)) => return play_moves(console, loaded, moves),
        (_, None, Some(moves)) => {
            *mode = Mode::START.switch(console, Next::Begin(empty, Arrival::Unseen));
            return mode.table().map_or(Ok(Next::Menu), |table| play_moves(console, table, moves));
        }
        (_, Some(_), None) => Ok(Next::PlayOn),
        (First::Menu, ..) => Ok(Next::Menu),
        (First::Game | First::Study, ..) => Ok(Next::Begin(empty, Arrival::New)),
    };
    Ok(console.settle(None, first.map(Some).map_err(Halt::from))?.unwrap_or(Next::GameOver))
}

/// `inarow study`. Its moves are played from where the record opens.
fn open_study(console: &mut Console, mode: &mut Mode, start: Start) -> Result<Next, Leave> {
    let sheet = match start.record {
        Some((path, number, flags)) => {
            let file = console.files.open(&path, console.settings.size());
            file.map_err(Problem::from).and_then(|file| opening::of_file(console, file, number, flags))
        }
        None => opening::empty(console),
    };
    let mut desk = Desk::new(sheet.map_err(|problem| console.fail(problem))?);
    if let Some(path) = console.files.take_followed() {
        keeping::follow(console, &mut desk, path).map_err(|halt| fatal(console, halt))?;
    }
    *mode = Mode::START.switch(console, Next::Study(Box::new(desk)));
    let moves = start.moves.as_deref().map(notation::content).filter(|moves| !moves.is_empty());
    if let (Mode::Study(study, _), Some(moves)) = (&mut *mode, moves) {
        let command = moves_flag(moves, &mut study.desk.sheet.settings);
        let step = command.and_then(|command| study.carry_out_shared(console, command));
        console.dialogue.settle(&study.desk.sheet.settings, step)?;
    }
    mode.run(console)
}

/// A refusal before the dialogue has begun is the end of the program.
fn fatal(console: &Console, halt: Halt) -> Leave {
    match halt {
        Halt::Refused(problem) => console.fail(problem),
        Halt::Leave(leave) => leave,
    }
}

fn read_review(
    console: &mut Console,
    mode: &mut Mode,
    (cursor, source, review): (Cursor, GameFile, Review),
) -> Result<Next, Leave> {
    console.files.adopt(source);
    let settings = console.settings.clone();
    let has_mistakes = review.mistakes().next().is_some();
    let read = review::page(&mut console.dialogue, &settings, &review).and_then(|to_the_end| {
        Ok(to_the_end && has_mistakes && console.dialogue.pause(&settings, Prompt::Retry)?)
    });
    console.settle(None, read.map(Some))?;
    let mut table = Table::loaded(cursor, settings);
    table.review = Some(Rc::new(review));
    *mode = Mode::Menu(Screen::AfterGame, Some(Box::new(table)));
    if console.dialogue.holds_line() { Ok(Next::GameOver) } else { Err(Leave::Quit) }
}

fn misused(console: &Console, problem: Problem) -> Leave {
    Leave::Failed(console.dialogue.output.misuse(&console.settings, &problem))
}

fn start_engine(console: &mut Console, rules: Rules) -> Result<(), Leave> {
    let Some(engine) = &mut console.machine.external else { return Ok(()) };
    if !External::can_play(rules) {
        return Err(misused(console, Problem::EngineNeedsFive));
    }
    engine.new_game(rules, &signals::stop_flag()).map_err(|fault| {
        Leave::Failed(Failure::Failed(console.dialogue.output.engine_fault(
            &console.settings,
            &engine.command,
            &fault,
        )))
    })
}

/// `--load`. A game with an illegal move is shown up to it, and is a failure.
fn open_record(
    console: &mut Console,
    (path, number, flags): (PathBuf, usize, Overrides),
) -> Result<Table, Leave> {
    let (file, loaded) =
        start::read(console, &path, number, &flags).map_err(|problem| console.fail(problem))?;
    if let Some(illegal) = Problem::in_record(&path, &loaded, None) {
        console.dialogue.output.show(&loaded.settings, Event::Replayed(&loaded, Extent::default()));
        return Err(console.fail(illegal));
    }
    let (table, arrival) = start::adopt(&file, number, loaded);
    arrive(console, &table, arrival);
    Ok(table)
}

fn start_following(console: &mut Console, table: &mut Table) -> Result<(), Leave> {
    let Some(path) = console.files.followed_path() else { return Ok(()) };
    saving::confirm(console, table, &path).map_err(|halt| fatal(console, halt))?;
    table.sign(console.machine.external.is_some());
    console.files.start_following(&table.cursor).map_err(|error| console.fail(Problem::NotSaved(error)))
}

/// `--moves` is read like a typed line of moves.
fn moves_flag(line: &str, settings: &mut Settings) -> Result<Command, Halt> {
    Ok(Command::moves(line, settings)?.parted(settings)?)
}

fn play_moves(console: &mut Console, table: &mut Table, line: &str) -> Result<Next, Leave> {
    let command = moves_flag(line, &mut table.settings);
    let step = command.and_then(|command| Play { console, table }.carry_out(command));
    if table.game().history().is_empty() {
        console.show(table, Event::NewPosition(table.game()));
    }
    Ok(console.settle(Some(table), step)?.unwrap_or(Next::PlayOn))
}

fn close(console: &mut Console, mut mode: Mode, leave: Leave) -> Result<(), Failure> {
    let was_open = mode.is_open();
    mode.stop(console);
    if console.autosave.holds_game() {
        console.tell(Event::KeptForResume);
    }
    let saved = console.files.finish(mode.table().map(|table| &table.cursor));
    console.catch_up();
    let written = console.dialogue.output.finish();
    let failure = |problem| console.dialogue.output.failure(&console.settings, &problem, 0);
    match leave {
        Leave::Failed(failure) => Err(failure),
        Leave::InputEnded if was_open && console.dialogue.strict => Err(failure(Problem::InputEndedEarly)),
        Leave::Quit | Leave::InputEnded => {
            saved.map_err(|error| failure(Problem::NotSaved(error))).and(written)
        }
    }
}
