//! Study in words: a position with its lettered continuations, and the refusals.

use super::collection::{self, shortened};
use super::layout::{fits, wrapped};
use super::page::Page;
use super::{game, opening};
use crate::i18n::Words;
use crate::output::board::{Highlights, Note};
use crate::output::theme::Theme;
use crate::output::{Pick, Remark, StudyEvent, StudyProblem, View};
use crate::platform::text::{plain_line, shown_path};
use crate::record::{self, Continuation, Record};
use crate::rules::{Action, Point, Side};

/// A comment is what a study is read for, so it has this many rows even if they push the board up.
const LEAST_COMMENT_ROWS: usize = 2;
const LABEL_LENGTH: usize = 12;
/// Stands on the board for text that is no single letter, or is one that could be taken for a stone.
const TEXT_SIGN: char = '*';

pub(super) fn print(page: &mut Page<'_>, event: &StudyEvent<'_>) {
    let words = page.words;
    match *event {
        StudyEvent::Opened { record, place } => {
            if let Some((path, place)) = place {
                page.say(words.study_game(shown_path(path), place.number, place.games));
            }
            credits(page, record);
        }
        StudyEvent::Position { view, .. } => position(page, view),
        StudyEvent::Variations(view) => variations(page, view),
        StudyEvent::Comment(None) => page.say(words.no_comment()),
        StudyEvent::Comment(Some(text)) => game::comment(page, Some(text.to_owned())),
        // It goes to standard error.
        StudyEvent::Flaw(_) => {}
        StudyEvent::Games(listed) => collection::games(page, listed),
        StudyEvent::Resumed(None) => page.say(words.study_resumed()),
        StudyEvent::Resumed(Some(path)) => {
            page.say(words.study_resumed_on(shown_path(path.file_name().map_or(path, AsRef::as_ref))))
        }
        StudyEvent::Remark(remark) => page.say(self::remark(words, remark)),
    }
}

fn credits(page: &mut Page<'_>, tree: &Record) {
    let (theme, words) = (page.theme, page.words);
    let players = Side::BOTH.into_iter().zip(&tree.header.players);
    let players =
        players.filter_map(|(side, name)| Some(words.named(theme.side(side), plain_line(name.as_ref()?))));
    let details =
        ["EV", "DT"].into_iter().filter_map(|name| record::detail(tree, name)).map(|text| plain_line(&text));
    page.say_all(Some(words.groups(players.chain(details))).filter(|line| !line.is_empty()));
}

fn point_of(next: &Continuation) -> Option<Point> {
    next.action?.point()
}

/// The one character that stands for a label on the board.
fn sign(label: &str) -> char {
    match *label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() && !b"oxOX".contains(&letter) => char::from(letter),
        _ => TEXT_SIGN,
    }
}

fn highlights(view: &View) -> Highlights {
    let lettered = view.points().into_iter().chain(view.book_moves().iter().map(|&(point, _)| point));
    let lettered = lettered.map(|point| (point, view.letter(view.pick_at(point)).unwrap_or(TEXT_SIGN)));
    let marks = lettered.chain(view.labels.iter().map(|(point, text)| (*point, sign(text))));
    let on_board = marks.filter(|&(point, _)| view.game.rules().size().contains(point));
    let notes = on_board.map(|(point, mark)| (point, view.game.to_move(), Note::Mark(mark)));
    Highlights { notes: notes.collect(), ..Highlights::of(&view.game) }
}

/// At a terminal, no more than shares a screen with the board and the prompt.
fn position(page: &mut Page<'_>, view: &View) {
    let (theme, words, game) = (page.theme, page.words, &view.game);
    if theme.sighted {
        game::marked_position(page, game, &highlights(view));
    } else {
        game::last_move(page, game);
    }
    game::outcome(page, game);
    game::recorded_result(page, game, view.verdict.clone());
    page.say_all(view.is_marked.then(|| words.marked_here()));
    let window = theme.window();
    // The blank line above the title may scroll away, and the prompt takes its place.
    let room = |page: &Page<'_>| {
        if theme.sighted { window.rows.saturating_sub(page.text.lines().count()) } else { usize::MAX }
    };

    let lines =
        view.comment.iter().flat_map(|comment| comment.lines()).filter(|line| !line.trim().is_empty());
    let wrap = |line| wrapped(&plain_line(line), window.columns.saturating_sub(2).max(1));
    let mut rows = Vec::from_iter(
        lines.map(wrap).flat_map(|text| Vec::from_iter(text.lines().map(|row| format!("  {row}")))),
    );
    let most = room(page).saturating_sub(usize::from(!view.continuations.is_empty())).max(LEAST_COMMENT_ROWS);
    if rows.len() > most {
        rows.splice(most - 1.., [format!("  {}", words.more_comment())]);
    }
    page.say_all(rows);

    let is_explained =
        view.continuations.len() > 1 && view.continuations.iter().any(|next| next.comment.is_some());
    if is_explained && view.continuations.len() <= room(page) {
        continuation_rows(page, view, false);
    } else if !view.continuations.is_empty() {
        continuations_in_a_line(page, view);
    }
    if room(page) > 0 {
        board_text(page, view);
    }
}

fn name(theme: &Theme<'_>, action: Option<Action>) -> String {
    let typed = action.map(|action| opening::as_typed(theme, &[action]));
    typed.filter(|typed| !typed.is_empty()).unwrap_or("?".to_owned())
}

/// A continuation's letter, or its number once the letters have run out.
fn key(theme: &Theme<'_>, view: &View, index: usize) -> String {
    theme.bold(&view.letter(Pick::Continuation(index)).map_or((index + 1).to_string(), String::from))
}

/// A continuation's move, with its label and what else there is to know of it.
fn described(theme: &Theme<'_>, view: &View, index: usize) -> String {
    let (words, next) = (theme.words, &view.continuations[index]);
    let letter = view.letter(Pick::Continuation(index));
    let label =
        view.labels.iter().find(|(point, text)| Some(*point) == point_of(next) && !text.chars().eq(letter));
    let traits = [
        label.map(|(_, text)| words.in_quotes(shortened(text, LABEL_LENGTH))),
        next.is_marked.then(|| words.marked_move()),
        (!next.is_legal).then(|| words.illegal_continuation()),
        (next.is_next && index > 0).then(|| words.this_line()),
    ];
    let traits = words.list(traits.into_iter().flatten());
    name(theme, next.action) + &if traits.is_empty() { traits } else { format!(" ({traits})") }
}

fn continuations_in_a_line(page: &mut Page<'_>, view: &View) {
    let (theme, words, all) = (page.theme, page.words, view.continuations.len());
    let line = |count: usize| {
        let items = (0..count)
            .map(|index| format!("{} {}", key(&theme, view, index), described(&theme, view, index)));
        words.continuations(
            words.groups(items.chain((count < all).then(|| words.more_continuations(all - count)))),
        )
    };
    let columns = theme.window().columns;
    page.say(
        (2..=all.min(columns)).rev().map(line).find(|line| fits(line, columns)).unwrap_or_else(|| line(1)),
    );
}

/// With `is_whole` they are numbered too, and their comments are not cut to a row.
fn continuation_rows(page: &mut Page<'_>, view: &View, is_whole: bool) {
    let theme = page.theme;
    let moves = Vec::from_iter((0..view.continuations.len()).map(|index| described(&theme, view, index)));
    let widest = moves.iter().map(|text| text.chars().count()).max().unwrap_or(0);
    let room = if is_whole { usize::MAX } else { theme.window().columns.saturating_sub(widest + 8) };
    page.table(view.continuations.iter().zip(moves).enumerate().map(|(index, (next, described))| {
        let has_both = is_whole && view.letter(Pick::Continuation(index)).is_some();
        let number = if has_both { (index + 1).to_string() } else { String::new() };
        [
            number,
            key(&theme, view, index),
            described,
            shortened(next.comment.as_deref().unwrap_or_default(), room),
        ]
    }));
}

/// The labels that neither the board nor a continuation has shown in full.
fn board_text(page: &mut Page<'_>, view: &View) {
    let (theme, words) = (page.theme, page.words);
    let is_shown = |(point, text): &&(Point, String)| {
        view.pick_at(*point) != Pick::Move(*point)
            || theme.sighted && sign(text) != TEXT_SIGN && view.game.board().is_free(*point)
    };
    let rest = view.labels.iter().filter(|label| !is_shown(label));
    let list = words.groups(
        rest.map(|(point, text)| format!("{} {}", theme.point(*point), words.in_quotes(plain_line(text)))),
    );
    page.say_all((!list.is_empty()).then(|| words.board_text(list)));
}

fn variations(page: &mut Page<'_>, view: &View) {
    page.medium.marked_board(page, &view.game, &highlights(view));
    if view.continuations.is_empty() && view.book_moves().is_empty() {
        page.say(page.words.no_continuations());
    }
    continuation_rows(page, view, true);
    board_text(page, view);
    collection::book(page, view);
}

fn remark(words: Words, remark: Remark) -> String {
    match remark {
        Remark::HowToStudy { is_empty: false } => words.how_to_study(),
        Remark::HowToStudy { is_empty: true } => words.how_to_study_empty(),
        Remark::OpensHere => words.opens_here(),
        Remark::Commented => words.commented(),
        Remark::Promoted => words.promoted(),
        Remark::AlreadyMain => words.already_main(),
        Remark::Deleted(moves) => words.deleted(words.game_length(moves)),
        Remark::CommentDeleted => words.comment_deleted(),
        Remark::Restored => words.restored(),
        Remark::Discarded => words.discarded(),
        Remark::Kept => words.study_kept(),
        Remark::Left => words.study_left(),
        Remark::OtherUnsaved => words.other_unsaved(),
        Remark::SavedAlone => words.saved_alone(),
        Remark::Reading(games) => words.reading_games(games),
    }
}

/// Where in a tree something is, by the moves that lead to it.
pub(super) fn after_moves(theme: &Theme<'_>, moves: &[Action], problem: String) -> String {
    let moves = theme.point_list(moves.iter().map(|&action| name(theme, Some(action))));
    if moves.is_empty() { theme.words.flaw_at_start(problem) } else { theme.words.flaw_after(moves, problem) }
}

pub(super) fn problem(words: Words, problem: &StudyProblem) -> String {
    match *problem {
        StudyProblem::NumberAlone(number) => words.number_in_study(number),
        StudyProblem::NotInStudy => words.not_in_study(),
        StudyProblem::AtEnd => words.at_line_end(),
        StudyProblem::AtStart => words.at_line_start(),
        StudyProblem::NeedsMoveNumber => words.needs_move_number(),
        StudyProblem::NoSuchMove { number, last } => words.line_has(number, last),
        StudyProblem::NoSuchVariation(0) => words.no_continuations(),
        StudyProblem::NoSuchVariation(count) => words.no_such_variation(count),
        StudyProblem::NothingToDelete => words.nothing_to_delete(),
        StudyProblem::NoComment => words.no_comment(),
        StudyProblem::NothingToDiscard => words.nothing_to_discard(),
        StudyProblem::BadSetup => words.how_to_set_up(),
        StudyProblem::NoFile => words.no_file_open(),
        StudyProblem::NoSuchGame(last) => words.needs_game_number(last),
        StudyProblem::NoSuchPlayer(ref name) => words.no_games_of(words.quoted(name)),
        StudyProblem::NoSuchPage(last) => words.no_such_page(last),
        StudyProblem::Unplayable(ref text) => words.unplayable(words.quoted(text)),
        StudyProblem::MoreFlaws(count) => words.more_flaws(count),
    }
}
