//! What can be studied: a file's game, pasted text, a game in play, a set-up, and unsaved work.

use std::cell::RefCell;
use std::rc::Rc;

use crate::console::context::Console;
use crate::console::table::Table;
use crate::output::{Problem, StudyProblem};
use crate::record::{Editor, Format, Later, Record};
use crate::rules::{Action, Game, Illegal, Side};
use crate::settings::{Computer, Overrides, Settings};
use crate::storage::{Desk, Loaded, Origin, RecordFile, Sheet, Shelf};

fn sheet(
    console: &Console,
    tree: Record,
    settings: Settings,
    origin: Option<Origin>,
) -> Result<Sheet, Problem> {
    let rules = settings.rules().map_err(Problem::Conflict)?;
    let editor = Editor::open(tree, rules).map_err(|_| StudyProblem::BadSetup)?;
    Ok(Sheet::new(editor, Settings { computer: Computer::None, ..settings }, origin, console.studies.clone()))
}

pub(in crate::console) fn empty(console: &Console) -> Result<Sheet, Problem> {
    sheet(console, Record::default(), console.settings.clone(), None)
}

/// Game `number` of a file, under the flags that came with it.
pub(in crate::console) fn of_file(
    console: &mut Console,
    file: RecordFile,
    number: usize,
    flags: Overrides,
) -> Result<Sheet, Problem> {
    let loaded = load(console, &file, number, &console.settings.clone(), &flags)?;
    shelved(console, Shelf::new(file, &loaded.tree.header, flags), loaded, number)
}

/// Where the text names no rules, it has those of the last sheet.
pub(super) fn pasted(console: &mut Console, file: RecordFile, last: &Sheet) -> Result<Sheet, Problem> {
    let loaded = load(console, &file, 1, &last.settings, &Overrides::default())?;
    shelved(console, Shelf::new(file, &loaded.tree.header, Overrides::default()), loaded, 1)
}

/// A record opens at its start; what was pasted is a position, and opens there.
fn shelved(console: &Console, shelf: Shelf, loaded: Loaded, number: usize) -> Result<Sheet, Problem> {
    let is_position = shelf.file.is_pasted || shelf.file.source.format() == Format::Positions;
    let origin = Origin { shelf: Rc::new(RefCell::new(shelf)), number };
    let mut sheet = sheet(console, loaded.tree, loaded.settings, Some(origin))?;
    sheet.editor.go_to_opening();
    while is_position && matches!(sheet.editor.forward(), Ok(true)) {}
    Ok(sheet)
}

fn load(
    console: &mut Console,
    file: &RecordFile,
    number: usize,
    base: &Settings,
    flags: &Overrides,
) -> Result<Loaded, Problem> {
    let loaded = file.load_whole(number, base, flags)?;
    console.tell_assumptions(file, &loaded);
    Ok(loaded)
}

/// Another game of the file that is open, as it was left if it has changes.
pub(super) fn of_shelf(
    console: &mut Console,
    desk: &mut Desk,
    number: Option<usize>,
) -> Result<Sheet, Problem> {
    let shelf = desk.shelf.clone().ok_or(StudyProblem::NoFile)?;
    let games = shelf.borrow().file.source.games();
    let number = number.filter(|&number| number <= games).ok_or(StudyProblem::NoSuchGame(games))?;
    desk.take_game(number).map_or_else(|| afresh(console, Origin { shelf, number }, &desk.sheet), Ok)
}

/// A game as its file has it.
pub(super) fn afresh(console: &mut Console, origin: Origin, last: &Sheet) -> Result<Sheet, Problem> {
    let loaded = {
        let Shelf { file, flags, .. } = &*origin.shelf.borrow();
        let base = if file.is_pasted { &last.settings } else { &console.settings }.clone();
        load(console, file, origin.number, &base, flags)?
    };
    sheet(console, loaded.tree, loaded.settings, Some(origin))
}

/// A copy of a game in play, at its position. What was taken back is its line's rest.
pub(in crate::console) fn of_table(console: &Console, table: &mut Table) -> Result<Sheet, Problem> {
    table.sign(console.machine.external.is_some());
    let mut ahead = table.cursor.clone();
    while ahead.redo() {}
    let mut sheet =
        sheet(console, ahead.tree_to(&ahead.bookmark(), Later::Variation), table.settings.clone(), None)?;
    let turns = table.game().history().len();
    while sheet.editor.game().history().len() < turns && matches!(sheet.editor.forward(), Ok(true)) {}
    Ok(sheet)
}

/// A new position under the rules of the last. Unless it is said, the side with fewer stones is to move.
pub(super) fn set_up(
    console: &Console,
    last: &Sheet,
    named: &[(Action, String, Side)],
    to_move: Option<Side>,
) -> Result<Sheet, Problem> {
    let (rules, mut stones) = (last.editor.game().rules(), Vec::new());
    for (action, typed, side) in named {
        let so_far = Game::with_setup(rules, &stones, *side).map_err(|_| StudyProblem::BadSetup)?;
        let point = action.point().ok_or(StudyProblem::BadSetup)?;
        if !so_far.board().is_free(point) {
            let cause = if rules.size().contains(point) { Illegal::Occupied } else { Illegal::OffBoard };
            return Err(Problem::illegal(&so_far, *action, typed, cause));
        }
        stones.push((point, *side));
    }
    let black = stones.iter().filter(|stone| stone.1 == Side::First).count();
    let mut tree = Record::default();
    tree.set_up(&stones, Some(to_move.unwrap_or(Side::BOTH[usize::from(2 * black > stones.len())])));
    Ok(sheet(console, tree, last.settings.clone(), None)?.unsaved())
}

/// The latest unsaved work of an earlier study.
pub(in crate::console) fn stored(console: &Console) -> Option<Sheet> {
    let mut sheet = Sheet::resume(console.studies.clone()?, &console.settings, console.files.encoding())?;
    sheet.settings.computer = Computer::None;
    Some(sheet)
}
