//! A file's games in words: a page of them, and how they went on from a position.

use super::layout::fits;
use super::page::Page;
use crate::i18n::Verb;
use crate::output::study_view::ShownBook;
use crate::output::theme::Theme;
use crate::output::{GamesPage, Pick, PlayerFilter, View};
use crate::platform::text::{excerpt, plain_line};
use crate::record::{Card, Results, Verdict};
use crate::rules::Side;

/// The columns of a row of games, apart from its two names.
const COLUMNS_BESIDE_NAMES: usize = 38;
const NARROW_COLUMNS_BESIDE_NAMES: usize = 20;
const SHORTEST_NAME: usize = 6;
const DATE_LENGTH: usize = 10;

pub(super) fn games(page: &mut Page<'_>, listed: &GamesPage<'_>) {
    let theme = page.theme;
    let words = page.words;
    let [black, white] = Side::BOTH.map(|side| theme.side_name(side));
    let moves = if theme.window().is_narrow() { String::new() } else { words.column_moves() };
    let mut rows = vec![[String::new(), black, white, moves, words.column_result()]];
    for &(number, card) in listed.games {
        rows.push(game_row(&theme, number, card));
    }
    if listed.games.is_empty() {
        page.say(words.no_game_reaches());
        return;
    }
    page.say(words.games_page(listed.found, listed.page, listed.pages));
    page.table(rows);
    let mut conditions = Vec::new();
    match listed.player {
        Some(PlayerFilter { name, side: Some(side) }) => {
            conditions.push(words.player_as(plain_line(name), theme.side_name(*side)));
        }
        Some(PlayerFilter { name, side: None }) => conditions.push(plain_line(name)),
        None => {}
    }
    if listed.is_by_position {
        conditions.push(words.one_position());
    }
    if conditions.is_empty() {
        page.say(words.how_to_pick_game());
    } else {
        page.say(words.narrowed_to(words.list(conditions)));
    }
    if listed.page < listed.pages {
        page.say(words.next_page(format!("{} {}", words.verb(Verb::ListGames), listed.page + 1)));
    }
}

/// A narrow window leaves out the moves and the date.
fn game_row(theme: &Theme<'_>, number: usize, card: &Card) -> [String; 5] {
    let window = theme.window();
    let beside_names = if window.is_narrow() { NARROW_COLUMNS_BESIDE_NAMES } else { COLUMNS_BESIDE_NAMES };
    let room = (window.columns.saturating_sub(beside_names) / 2).max(SHORTEST_NAME);
    let [black, white] = card.players.each_ref().map(|name| shortened(name.as_deref().unwrap_or("?"), room));
    let result = match card.result.as_ref().map(Verdict::winner) {
        _ if !card.is_readable() => theme.words.unreadable_game(),
        Some(Some(Side::First)) => "1-0".to_owned(),
        Some(Some(Side::Second)) => "0-1".to_owned(),
        Some(None) => "1/2".to_owned(),
        None => " - ".to_owned(),
    };
    let mut moves = String::new();
    let mut date = String::new();
    if !window.is_narrow() {
        moves = card.moves.to_string();
        // A time may follow the date.
        let day = card.date.as_deref().and_then(|date| date.split_whitespace().next());
        date = shortened(day.unwrap_or_default(), DATE_LENGTH);
    }
    [number.to_string(), black, white, moves, format!("{result}  {date}")]
}

/// Puts a text from a file on one line, and cuts it with dots if it is too long.
pub(super) fn shortened(text: &str, room: usize) -> String {
    let text = plain_line(text);
    if text.chars().count() <= room { text } else { excerpt(&text, room.saturating_sub(3)) }
}

/// The moves of the collection's games with how often each was played, as many as fit on one line.
/// Nothing is said if those games add no move to the continuations.
pub(super) fn book_in_a_line(page: &mut Page<'_>, view: &View) {
    let theme = page.theme;
    let words = page.words;
    let Some(ShownBook { book, .. }) = &view.book else { return };
    if !view.book_moves().iter().any(|&(point, _)| matches!(view.pick_at(point), Pick::Move(_))) {
        return;
    }
    let mut items = Vec::new();
    for &(point, results) in view.book_moves() {
        let letter = view.letter(view.pick_at(point)).map(|letter| theme.bold(&letter.to_string()));
        items.push(format!("{} {} ({})", letter.unwrap_or_default(), theme.point(point), results.games));
    }
    let line = |count: usize| {
        let mut shown = items[..count].to_vec();
        if count < book.moves.len() {
            shown.push(words.more_continuations(book.moves.len() - count));
        }
        words.played_here(words.groups(shown))
    };
    let count = (1..=items.len()).rfind(|&count| fits(&line(count), theme.window().columns));
    page.say(line(count.unwrap_or(1)));
}

pub(super) fn book(page: &mut Page<'_>, view: &View) {
    let theme = page.theme;
    let words = page.words;
    let Some(ShownBook { book, games, is_narrowed }) = &view.book else { return };
    page.say(words.book_reached(book.reached.games, games));
    if *is_narrowed {
        page.say(words.book_is_narrowed());
    }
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
    if rarer > 0 {
        page.say(words.rarer_moves(rarer));
    }
}
