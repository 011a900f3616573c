//! The games of the open file: listing them, opening one, and how they went on from the position.

use super::{load, navigate, show};
use crate::console::commands::values::study::{GameFilter, MoveNumber};
use crate::console::state::{CommandResult, Console, Context, StudySession};
use crate::output::{GamesPage, Remark, StudyEvent, StudyProblem, View};
use crate::record::Catalogue;
use crate::storage::{Origin, RecordFile};

/// With its heading and the prompt, a page fits the classic window.
const GAMES_PER_PAGE: usize = 18;
/// To read more is a wait that has to be explained.
const GAMES_IN_A_MOMENT: usize = 20_000;

/// The continuations, and how the games of a collection went on.
pub fn variations(context: &mut Context<'_>) -> CommandResult {
    let (console, study) = context.in_study()?;
    let mut view = View::of(&console.document[study.id].cursor);
    if let Some(file) = console.document.collection()
        && file.contents.is_collection()
    {
        let catalogue = catalogue(console, study, &file.contents);
        let book = catalogue.book(console.document[study.id].cursor.game(), &view.points());
        view = view.with_book(book, file.contents.source.games());
    }
    show::tell(console, study, StudyEvent::Variations(&view));
    study.view = view;
    Ok(None)
}

pub fn list_games(context: &mut Context<'_>, GameFilter { name, page }: &GameFilter) -> CommandResult {
    let (console, study) = context.in_study()?;
    let file = console.document.collection().ok_or(StudyProblem::NoFile)?;
    let found = catalogue(console, study, &file.contents).games_of(name);
    if found.is_empty() {
        return Err(StudyProblem::NoSuchPlayer(name.clone()).into());
    }
    let pages = found.len().div_ceil(GAMES_PER_PAGE);
    let games = found.chunks(GAMES_PER_PAGE).nth(page - 1).ok_or(StudyProblem::NoSuchPage { pages })?;
    let listed = GamesPage { games, name, found: found.len(), page: *page, pages };
    show::tell(console, study, StudyEvent::Games(&listed));
    Ok(None)
}

/// `number` is `None` if the player gave none.
pub fn open_game(context: &mut Context<'_>, number: Option<usize>) -> CommandResult {
    let (console, study) = context.in_study()?;
    let file = console.document.collection().ok_or(StudyProblem::NoFile)?;
    let games = file.contents.source.games();
    let number = number.filter(|&number| number <= games).ok_or(StudyProblem::NoSuchGame { games })?;
    if console.document[study.id].origin() == Some(Origin { file: file.id, number }) {
        return navigate::go_to(context, MoveNumber::Number(0));
    }
    let id = load::open_game(console, &file, number, &load::base_settings(console, study, &file))?;
    load::switch_to(console, study, id);
    Ok(None)
}

fn catalogue<'a>(console: &mut Console, study: &StudySession, file: &'a RecordFile) -> &'a Catalogue {
    let games = file.source.games();
    if games > GAMES_IN_A_MOMENT && !file.has_catalogue() {
        show::remark(console, study, Remark::Reading { games });
        console.flush();
    }
    file.catalogue()
}
