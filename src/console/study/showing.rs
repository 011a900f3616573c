//! Showing a study: its arrival, its position, what can follow, and its file's games.

use crate::console::context::Console;
use crate::output::{Event, GamesPage, Problem, Remark, StudyEvent, StudyProblem, View};
use crate::record::Catalogue;
use crate::rules::Game;
use crate::storage::{Desk, Sheet, Shelf};

/// With its heading and the prompt, a page fits the classic window.
const GAMES_PER_PAGE: usize = 18;
/// To read more is a wait that has to be explained.
const GAMES_IN_A_MOMENT: usize = 20_000;

pub(super) fn tell(console: &mut Console, sheet: &Sheet, event: StudyEvent<'_>) {
    console.dialogue.output.show(&sheet.settings, Event::Study(event));
}

pub(super) fn remark(console: &mut Console, sheet: &Sheet, remark: Remark) {
    tell(console, sheet, StudyEvent::Remark(remark));
}

/// The position, and for a script the way to it from `before`. Returns what is on the screen.
pub(super) fn position(console: &mut Console, sheet: &Sheet, before: &Game) -> View {
    let (view, history) = (View::of(&sheet.editor), sheet.editor.game().history());
    let kept = history.iter().zip(before.history()).take_while(|(now, then)| now == then).count();
    tell(
        console,
        sheet,
        StudyEvent::Position { view: &view, kept, went_back: kept < before.history().len() },
    );
    view
}

/// A sheet that has just come into view, and the lines in it that cannot be played.
pub(super) fn arrival(console: &mut Console, sheet: &Sheet) -> View {
    let (editor, settings) = (&sheet.editor, &sheet.settings);
    let shelf = sheet.origin.as_ref().map(|origin| (origin.shelf.borrow(), origin.number));
    let place =
        shelf.as_ref().map(|(shelf, number)| (shelf.file.path.as_path(), *number, shelf.file.source.games()));
    let start = editor.game().restarted();
    console.dialogue.output.show(settings, Event::Started(&start));
    tell(console, sheet, StudyEvent::Opened(editor.tree(), place.filter(|place| place.2 > 1)));
    let view = position(console, sheet, &start);
    if editor.marks().start && editor.game().moves() > 0 {
        remark(console, sheet, Remark::OpensHere);
    }
    let audit = editor.audit();
    for flaw in &audit.flaws {
        tell(console, sheet, StudyEvent::Flaw(flaw));
        let problem = Problem::flaw(flaw);
        console.dialogue.output.warn(
            settings,
            &match place {
                Some((path, ..)) => problem.at(path, flaw.line),
                None => problem,
            },
        );
    }
    if audit.unnamed > 0 {
        console.dialogue.output.warn(settings, &StudyProblem::MoreFlaws(audit.unnamed).into());
    }
    view
}

pub(super) fn resumed(console: &mut Console, sheet: &Sheet) {
    let shelf = sheet.origin.as_ref().map(|origin| origin.shelf.borrow());
    tell(console, sheet, StudyEvent::Resumed(shelf.as_ref().and_then(|shelf| shelf.path())));
}

/// Gives a sheet that is being left its end.
pub(super) fn departure(console: &mut Console, sheet: &Sheet) {
    if sheet.editor.game().outcome().is_none() {
        console.dialogue.output.show(&sheet.settings, Event::Ended(sheet.editor.game()));
    }
}

fn catalogue<'a>(console: &mut Console, desk: &Desk, shelf: &'a Shelf) -> &'a Catalogue {
    let games = shelf.file.source.games();
    if games > GAMES_IN_A_MOMENT && !shelf.has_catalogue() {
        remark(console, &desk.sheet, Remark::Reading(games));
    }
    shelf.catalogue()
}

/// The continuations, and how the games of a collection went on.
pub(super) fn variations(console: &mut Console, desk: &Desk) -> View {
    let mut view = View::of(&desk.sheet.editor);
    if let Some(shelf) = desk.shelf.as_ref().map(|shelf| shelf.borrow()).filter(|shelf| shelf.is_collection())
    {
        let book = catalogue(console, desk, &shelf).book(desk.sheet.editor.game(), &view.points());
        view = view.with_book(book, shelf.file.source.games());
    }
    tell(console, &desk.sheet, StudyEvent::Variations(&view));
    view
}

pub(super) fn games(console: &mut Console, desk: &Desk, name: &str, page: usize) -> Result<(), StudyProblem> {
    let shelf = desk.shelf.as_ref().ok_or(StudyProblem::NoFile)?.borrow();
    let found = catalogue(console, desk, &shelf).games_of(name);
    if found.is_empty() {
        return Err(StudyProblem::NoSuchPlayer(name.to_owned()));
    }
    let pages = found.len().div_ceil(GAMES_PER_PAGE);
    let games = found.chunks(GAMES_PER_PAGE).nth(page - 1).ok_or(StudyProblem::NoSuchPage(pages))?;
    tell(
        console,
        &desk.sheet,
        StudyEvent::Games(&GamesPage { games, name, found: found.len(), page, pages }),
    );
    Ok(())
}
