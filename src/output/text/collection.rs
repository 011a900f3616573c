//! A file's games in words: a page of them, and how they went on from a position.

use super::page::Page;
use crate::i18n::StudyVerb;
use crate::output::{GamesPage, View};
use crate::platform::text::{excerpt, plain_line};
use crate::record::{Card, Results, Verdict};
use crate::rules::Side;

/// The columns of a row of games, apart from its two names.
const COLUMNS_BESIDE_NAMES: usize = 38;
const SHORTEST_NAME: usize = 6;
const DATE_LENGTH: usize = 10;

pub(super) fn games(page: &mut Page<'_>, listed: &GamesPage<'_>) {
    let (theme, words) = (page.theme, page.words);
    let is_narrow = theme.window().is_narrow();
    let room = (theme.window().columns.saturating_sub(if is_narrow { 20 } else { COLUMNS_BESIDE_NAMES }) / 2)
        .max(SHORTEST_NAME);
    let [black, white] = Side::BOTH.map(|side| theme.side_name(side));
    let wide = |text: String| if is_narrow { String::new() } else { text };
    let heading = [String::new(), black, white, wide(words.column_moves()), words.column_result()];
    let row = |&(number, card): &(usize, &Card)| {
        let [black, white] = card
            .players
            .each_ref()
            .map(|name| name.as_ref().map_or("?".to_owned(), |name| shortened(name, room)));
        let result = match card.result.as_ref().map(Verdict::winner) {
            _ if card.size.is_none() => words.unreadable_game(),
            Some(Some(Side::First)) => "1-0".to_owned(),
            Some(Some(Side::Second)) => "0-1".to_owned(),
            Some(None) => "1/2".to_owned(),
            None => " - ".to_owned(),
        };
        let date = wide(card.date.as_ref().map(|date| shortened(date, DATE_LENGTH)).unwrap_or_default());
        [number.to_string(), black, white, wide(card.moves.to_string()), format!("{result}  {date}")]
    };
    page.say(words.games_page(listed.found, listed.page, listed.pages));
    page.table([heading].into_iter().chain(listed.games.iter().map(row)));
    let command =
        [words.study_verb(StudyVerb::Games), &plain_line(listed.name), &(listed.page + 1).to_string()]
            .join(" ");
    page.say(words.how_to_pick_game());
    page.say_all((listed.page < listed.pages).then(|| words.next_page(command.replace("  ", " "))));
}

/// A text from a file on one line, with dots for what goes beyond so many characters.
pub(super) fn shortened(text: &str, room: usize) -> String {
    let text = plain_line(text);
    if text.chars().count() <= room { text } else { excerpt(&text, room.saturating_sub(3)) }
}

pub(super) fn book(page: &mut Page<'_>, view: &View) {
    let (theme, words) = (page.theme, page.words);
    let Some((book, games)) = &view.book else { return };
    page.say(words.book_reached(book.reached.games, games));
    if book.moves.is_empty() {
        return;
    }
    let [black, white] = Side::BOTH.map(|side| words.column_wins(theme.side_name(side)));
    let heading = [String::new(), String::new(), words.column_games(), black, white, words.column_draws()];
    let rows = view.book_moves().iter().map(|&(point, Results { games, wins, draws })| {
        let letter = view.letter(view.pick_at(point)).map(|letter| theme.bold(&letter.to_string()));
        let share = |count: usize| format!("{count} ({}%)", (200 * count + games) / (2 * games));
        [
            letter.unwrap_or_default(),
            theme.point(point),
            games.to_string(),
            share(wins[0]),
            share(wins[1]),
            share(draws),
        ]
    });
    page.table([heading].into_iter().chain(rows));
    let rarer = book.moves.len() - view.book_moves().len();
    page.say_all((rarer > 0).then(|| words.rarer_moves(rarer)));
}
