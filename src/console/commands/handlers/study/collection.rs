//! The games of the open file or folder: listing them, narrowing the list, and opening one.

use std::rc::Rc;

use super::{load, lookup, navigate, show};
use crate::console::commands::values::study::{GameFilter, GamesWanted, MoveNumber};
use crate::console::state::{CommandResult, Console, Context, Narrowing, StudySession};
use crate::output::{GamesPage, PlayerFilter, Remark, StudyEvent, StudyProblem};
use crate::record::{Catalogue, NameWords};
use crate::storage::CollectedGame;

/// With its heading and the prompt, a page fits the classic window.
const GAMES_PER_PAGE: usize = 18;
/// To read more is a wait that has to be explained.
const GAMES_IN_A_MOMENT: usize = 20_000;

/// The continuations, and how the games of a collection went on.
pub fn variations(context: &mut Context<'_>) -> CommandResult {
    let (console, study) = context.in_study()?;
    if console.document.has_book() {
        catalogue(console, study);
    }
    study.view = lookup::view(console, study);
    show::tell(console, study, StudyEvent::Variations(&study.view));
    Ok(None)
}

pub fn list_games(context: &mut Context<'_>, GameFilter { wanted, page }: GameFilter) -> CommandResult {
    let (console, study) = context.in_study()?;
    let catalogue = catalogue(console, study).ok_or(StudyProblem::NoFile)?;
    let current = &study.narrowing;
    let mut narrowing = match wanted {
        GamesWanted::AsBefore => current.clone(),
        GamesWanted::All => Narrowing::default(),
        GamesWanted::Here => {
            Narrowing::new(current.player.clone(), Some(console.document[study.id].cursor.game().clone()))
        }
        GamesWanted::Of { player, whole_text } => {
            Narrowing::new(Some(meant_player(&catalogue, player, whole_text)), None)
        }
    };
    let found = catalogue.games(narrowing.selection(&catalogue));
    if found.is_empty()
        && narrowing.position.is_none()
        && let Some(player) = narrowing.player
    {
        return Err(StudyProblem::NoSuchPlayer(player).into());
    }
    let pages = found.len().div_ceil(GAMES_PER_PAGE).max(1);
    if page > pages {
        return Err(StudyProblem::NoSuchPage { pages }.into());
    }
    let listed = GamesPage {
        games: found.chunks(GAMES_PER_PAGE).nth(page - 1).unwrap_or_default(),
        player: narrowing.player.as_ref(),
        is_by_position: narrowing.position.is_some(),
        found: found.len(),
        page,
        pages,
    };
    show::tell(console, study, StudyEvent::Games(&listed));
    // A search that finds nothing is not kept, since it would leave the book empty.
    if !found.is_empty() {
        study.narrowing = narrowing;
    }
    Ok(None)
}

/// `number` is `None` if the player gave none.
pub fn open_game(context: &mut Context<'_>, number: Option<usize>) -> CommandResult {
    let (console, study) = context.in_study()?;
    let games = console.document.games_in_collection().ok_or(StudyProblem::NoFile)?;
    let number = number.ok_or(StudyProblem::NoSuchGame { games })?;
    let origin = console.document[study.id].origin();
    let is_in_view = origin.and_then(|origin| console.document.number_in_collection(origin)) == Some(number);
    if is_in_view && study.narrowing.position.is_none() {
        return navigate::go_to(context, MoveNumber::Number(0));
    }
    let id = if is_in_view {
        console.document.retain(study.id);
        study.id
    } else {
        let CollectedGame { file, number } =
            console.document.collected_game(number)?.ok_or(StudyProblem::NoSuchGame { games })?;
        load::open_game(console, &file, number, &load::base_settings(console, study, &file))?
    };
    let position = study.narrowing.position.clone();
    load::switch_to_at(console, study, id, |cursor| {
        // After `games here` a game opens at that position, the same way round.
        if let Some(position) = position {
            cursor.go_to_stones(position.board());
        }
    });
    if console.document[id].cursor.is_turned() {
        show::remark(console, study, Remark::TurnedToMatch);
    }
    Ok(None)
}

/// The collection's games in brief. If that takes long, the player is told.
pub(super) fn catalogue(console: &mut Console, study: &StudySession) -> Option<Rc<Catalogue>> {
    let games = console.document.games_in_collection()?;
    if !is_catalogue_at_hand(console) {
        show::remark(console, study, Remark::Reading { games });
        console.flush();
    }
    console.document.catalogue()
}

pub(super) fn is_catalogue_at_hand(console: &Console) -> bool {
    let is_small = console.document.games_in_collection().is_some_and(|games| games <= GAMES_IN_A_MOMENT);
    is_small || console.document.has_catalogue()
}

/// `games Ann White` means the player of that name if there is one, and otherwise Ann as White.
fn meant_player(catalogue: &Catalogue, player: PlayerFilter, whole_text: Option<String>) -> PlayerFilter {
    let is_a_name = |text: &String| {
        let words = NameWords::new(text);
        catalogue.cards().iter().any(|card| !card.sides_of(&words).is_empty())
    };
    match whole_text.filter(is_a_name) {
        Some(name) => PlayerFilter { name, side: None },
        None => player,
    }
}
