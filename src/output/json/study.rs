//! The JSON events of study.

use serde_json::{Value, json};

use super::fields::{pair, with, with_point};
use super::game::{end, result, turns};
use crate::output::problem::Problem;
use crate::output::{GamesPage, StudyEvent, View};
use crate::record::{FlawKind, Results, Verdict};
use crate::rules::Game;

pub(super) fn events(event: &StudyEvent<'_>) -> Vec<Value> {
    match *event {
        StudyEvent::Position { view, kept, went_back } => {
            let game = &view.game;
            let moves = game.history()[..kept].iter().filter(|turn| turn.action.is_move()).count();
            let undo = went_back.then(|| json!({"event": "undo", "moves": moves}));
            let ended = (game.outcome().is_some() && kept < game.history().len()).then(|| end(game));
            undo.into_iter()
                .chain(turns(game, kept))
                .chain(view.comment.as_deref().map(comment))
                .chain(ended)
                .collect()
        }
        StudyEvent::Variations(view) => vec![variations(view)],
        StudyEvent::Comment(text) => vec![comment(text.unwrap_or_default())],
        StudyEvent::Flaw(flaw) => {
            let event = json!({"event": "illegal", "number": flaw.before.moves() + 1, "after": moves(&flaw.before),
                "input_line": flaw.line, "reason": Problem::flaw(flaw).reason().to_string()});
            let point = if let FlawKind::Illegal(action, _) = flaw.kind { action.point() } else { None };
            vec![with_point(event, point)]
        }
        StudyEvent::Games(page) => vec![games(page)],
        _ => Vec::new(),
    }
}

fn comment(text: &str) -> Value {
    json!({"event": "comment", "text": text})
}

fn moves(game: &Game) -> Vec<Option<Value>> {
    let moves = game.history().iter().filter(|turn| turn.action.is_move());
    moves.map(|turn| turn.action.point().map(|point| json!(pair(point)))).collect()
}

fn results(results: Results) -> Value {
    json!({"games": results.games, "first": results.wins[0], "second": results.wins[1], "draws": results.draws})
}

fn variations(view: &View) -> Value {
    let moves = Vec::from_iter(view.continuations.iter().map(|next| next.action?.point().map(pair)));
    let book = view.book.as_ref().map(|(book, _)| {
        let moves = book.moves.iter().map(|&(point, counted)| with_point(results(counted), Some(point)));
        with(results(book.reached), "moves", Some(Vec::from_iter(moves)))
    });
    with(json!({"event": "variations", "moves": moves}), "book", book)
}

fn games(page: &GamesPage<'_>) -> Value {
    let games = page.games.iter().map(|(number, card)| {
        json!({"number": number, "players": card.players, "moves": card.size.map(|_| card.moves),
            "result": card.result.as_ref().map(Verdict::winner).map(result), "date": card.date})
    });
    json!({"event": "games", "found": page.found, "page": page.page, "pages": page.pages, "games": Vec::from_iter(games)})
}
