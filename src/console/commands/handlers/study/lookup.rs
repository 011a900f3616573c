//! What the open file knows of a position or a text, wherever in the file that is.

use super::change::change_and_show;
use super::{collection, load, show};
use crate::console::state::{CommandResult, Console, Context, Found, FoundPlace, StudySession};
use crate::output::{FoundLine, Problem, Remark, StudyEvent, StudyProblem, View};
use crate::record::{KnownPosition, NodeId};
use crate::rules::Game;
use crate::storage::GameId;

/// `find` gives no more places than this, since a common word may stand in a million comments.
const MOST_FOUND: usize = 1_000;

/// The position in view, with all that the open tree and the open collection know of it.
pub fn view(console: &mut Console, study: &mut StudySession) -> View {
    let known = known_positions(console, study);
    let cursor = &console.document[study.id].cursor;
    let view = View::with_known_positions(cursor, known);
    if console.document.has_book()
        && collection::is_catalogue_at_hand(console)
        && let Some(catalogue) = console.document.catalogue()
    {
        let selection = study.narrowing.selection(&catalogue);
        let book = catalogue.book(cursor.game(), selection, &view.points());
        let games = catalogue.count(selection);
        return view.with_book(book, games, study.narrowing.is_narrowed());
    }
    view
}

/// `find TEXT`, or `find` alone for the other ways to reach this position.
pub fn find(context: &mut Context<'_>, text: &str) -> CommandResult {
    let (console, study) = context.in_study()?;
    let text = text.trim_matches('"');
    let (game, mut nodes) =
        if text.is_empty() { find_position(console, study) } else { find_text(console, study, text) };
    let total = nodes.len();
    nodes.truncate(MOST_FOUND);
    let cursor = &console.document[game].cursor;
    let lines: Vec<FoundLine> = nodes
        .iter()
        .map(|&node| FoundLine {
            moves: cursor.moves_to(node),
            labels: cursor.label_texts_at(node),
            comment: cursor.comment_at(node),
        })
        .collect();
    let size = cursor.game().rules().size();
    let places = Vec::from_iter(nodes.iter().map(|&node| cursor.bookmark(node)));
    show::tell(console, study, StudyEvent::Found { text, lines: &lines, total, size });
    study.found = (!places.is_empty()).then_some(Found { game, places });
    Ok(None)
}

/// Goes to a place that the last `find` has listed.
pub fn go_to_found(
    console: &mut Console,
    study: &mut StudySession,
    FoundPlace { game, bookmark }: FoundPlace,
) -> Result<(), Problem> {
    let node =
        console.document[game].cursor.bookmarked_node(&bookmark).ok_or(StudyProblem::FoundIsDeleted)?;
    if game == study.id {
        return change_and_show(console, study, |cursor, _| {
            cursor.go_to_node(node);
            Ok(())
        });
    }
    console.document.retain(game);
    load::switch_to_at(console, study, game, |cursor| cursor.go_to_node(node));
    Ok(())
}

/// A pasted game has mostly left the library long before its end, so this says where it did.
pub fn tell_last_known_move(console: &mut Console, study: &mut StudySession) {
    let Some(reference) = study.reference else { return };
    let mut game = console.document[study.id].cursor.game().clone();
    let last_move = game.moves();
    let catalogue = if console.document.has_book() { console.document.catalogue() } else { None };
    let tree = &mut console.document[reference].cursor;
    let mut is_known = |game: &Game| match &catalogue {
        Some(catalogue)
            if catalogue.book(game, study.narrowing.selection(catalogue), &[]).reached.games > 0 =>
        {
            true
        }
        _ => !tree.occurrences(game).is_empty(),
    };
    while game.moves() > 0 && !is_known(&game) {
        game.undo();
    }
    if (1..last_move).contains(&game.moves()) {
        show::remark(console, study, Remark::KnownUpTo { moves: game.moves() });
    }
}

fn known_positions(console: &mut Console, study: &StudySession) -> Vec<KnownPosition> {
    let cursor = &mut console.document[study.id].cursor;
    let game = cursor.game().clone();
    let mut known = Vec::new();
    for occurrence in cursor.other_occurrences() {
        known.push(cursor.known_at(occurrence, &game));
    }
    if let Some(reference) = study.reference {
        let cursor = &mut console.document[reference].cursor;
        for occurrence in cursor.occurrences(&game) {
            known.push(cursor.known_at(occurrence, &game));
        }
    }
    known
}

fn find_position(console: &mut Console, study: &StudySession) -> (GameId, Vec<NodeId>) {
    let game = console.document[study.id].cursor.game().clone();
    let (id, occurrences) = match study.reference {
        Some(reference) => (reference, console.document[reference].cursor.occurrences(&game)),
        None => (study.id, console.document[study.id].cursor.other_occurrences()),
    };
    (id, occurrences.iter().map(|occurrence| occurrence.node).collect())
}

/// Searches the game in view, and if that does not have the text, the tree that it is looked up in.
fn find_text(console: &Console, study: &StudySession, text: &str) -> (GameId, Vec<NodeId>) {
    let own = console.document[study.id].cursor.nodes_with_text(text);
    match study.reference {
        Some(reference) if own.is_empty() => {
            (reference, console.document[reference].cursor.nodes_with_text(text))
        }
        _ => (study.id, own),
    }
}
