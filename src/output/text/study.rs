//! Study in words: a position with its lettered continuations, and the refusals.

use super::collection::{self, shortened};
use super::layout::{fits, wrapped};
use super::page::Page;
use super::{game, lookup, opening};
use crate::i18n::Words;
use crate::output::board::{Highlights, Note};
use crate::output::theme::Theme;
use crate::output::{Pick, PlayerFilter, Remark, StudyEvent, StudyProblem, View};
use crate::platform::text::{plain_line, shown_path};
use crate::record::{self, Continuation, Record};
use crate::rules::{Action, Point, Side};

/// A comment gets at least this many rows, even if they push the board off the screen.
const LEAST_COMMENT_ROWS: usize = 2;
const LABEL_LENGTH: usize = 12;
/// Stands on the board for a label that is not a single letter, or that could be taken for a stone.
const TEXT_SYMBOL: char = '*';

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
        StudyEvent::Found { text, lines, total, .. } => lookup::found(page, text, lines, total),
        StudyEvent::Label(text) => page.say(words.labelled(words.in_quotes(plain_line(text)))),
        StudyEvent::Resumed(None) => page.say(words.study_resumed()),
        StudyEvent::Resumed(Some(path)) => {
            page.say(words.study_resumed_on(shown_path(path.file_name().map_or(path, AsRef::as_ref))))
        }
        StudyEvent::Remark(remark) => page.say(self::remark(words, remark)),
    }
}

fn credits(page: &mut Page<'_>, record: &Record) {
    let theme = page.theme;
    let words = page.words;
    let mut parts = Vec::new();
    for (side, name) in Side::BOTH.into_iter().zip(&record.header.players) {
        if let Some(name) = name {
            parts.push(words.named(theme.side(side), plain_line(name)));
        }
    }
    // These are the SGF properties for the event and the date.
    for property in ["EV", "DT"] {
        if let Some(text) = record::detail(record, property) {
            parts.push(plain_line(&text));
        }
    }
    let line = words.groups(parts);
    if !line.is_empty() {
        page.say(line);
    }
}

fn point_of(next: &Continuation) -> Option<Point> {
    next.action?.point()
}

/// The one character that stands for a label on the board.
fn label_symbol(label: &str) -> char {
    match *label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() && !b"oxOX".contains(&letter) => char::from(letter),
        _ => TEXT_SYMBOL,
    }
}

fn highlights(view: &View) -> Highlights {
    let mut marks = Vec::new();
    let book_points = view.book_moves().iter().map(|&(point, _)| point);
    for point in view.points().into_iter().chain(book_points) {
        marks.push((point, view.letter(view.pick_at(point)).unwrap_or(TEXT_SYMBOL)));
    }
    for (point, text) in &view.labels {
        marks.push((*point, label_symbol(text)));
    }
    let notes = marks
        .into_iter()
        .filter(|&(point, _)| view.game.rules().size().contains(point))
        .map(|(point, mark)| (point, view.game.to_move(), Note::Mark(mark)))
        .collect();
    Highlights { notes, ..Highlights::of(&view.game) }
}

/// Shows a position, with as much of its comment and continuations as fits on the screen.
fn position(page: &mut Page<'_>, view: &View) {
    let game = &view.game;
    if page.theme.shows_board {
        game::marked_position(page, game, &highlights(view));
    } else {
        game::last_move(page, game);
    }
    game::outcome(page, game);
    game::recorded_result(page, game, view.verdict.clone());
    if view.is_marked {
        page.say(page.words.marked_here());
    }
    lookup::elsewhere(page, view);
    if let Some(comment) = &view.comment {
        let rows_for_continuations = usize::from(!view.continuations.is_empty());
        let max_rows = free_rows(page).saturating_sub(rows_for_continuations).max(LEAST_COMMENT_ROWS);
        start_of_comment(page, comment, max_rows);
    }

    let is_explained =
        view.continuations.len() > 1 && view.continuations.iter().any(|next| next.comment.is_some());
    if is_explained && view.continuations.len() <= free_rows(page) {
        continuation_rows(page, view, false);
    } else if !view.continuations.is_empty() {
        continuations_in_a_line(page, view);
    }
    if free_rows(page) > 0 {
        collection::book_in_a_line(page, view);
    }
    if free_rows(page) > 0 {
        board_text(page, view);
    }
}

/// Returns how many more rows fit on the screen. Without a board there is no limit.
fn free_rows(page: &Page<'_>) -> usize {
    if !page.theme.shows_board {
        return usize::MAX;
    }
    // The blank line above the title may scroll away, and the prompt takes its place.
    page.theme.window().rows.saturating_sub(page.text.lines().count())
}

/// Shows a comment, indented. If it needs more than `max_rows`, the last row says that there is more.
fn start_of_comment(page: &mut Page<'_>, comment: &str, max_rows: usize) {
    let width = page.theme.window().columns.saturating_sub(2).max(1);
    let mut rows = Vec::new();
    for line in comment.lines().filter(|line| !line.trim().is_empty()) {
        for row in wrapped(&plain_line(line), width).lines() {
            rows.push(format!("  {row}"));
        }
    }
    if rows.len() > max_rows {
        rows.truncate(max_rows - 1);
        rows.push(format!("  {}", page.words.more_comment()));
    }
    page.say_all(rows);
}

/// Names an action as it would be typed, or as `?` if it cannot be.
pub(super) fn name(theme: &Theme<'_>, action: Option<Action>) -> String {
    let typed = action.map(|action| opening::as_typed(theme, &[action])).unwrap_or_default();
    if typed.is_empty() { "?".to_owned() } else { typed }
}

/// A continuation's letter, or its number once the letters have run out.
fn key(theme: &Theme<'_>, view: &View, index: usize) -> String {
    match view.letter(Pick::Continuation(index)) {
        Some(letter) => theme.bold(&letter.to_string()),
        None => theme.bold(&(index + 1).to_string()),
    }
}

/// A continuation's move, with its label and what else there is to know of it.
fn described(theme: &Theme<'_>, view: &View, index: usize) -> String {
    let words = theme.words;
    let next = &view.continuations[index];
    let letter = view.letter(Pick::Continuation(index));
    let label =
        view.labels.iter().find(|(point, text)| Some(*point) == point_of(next) && !text.chars().eq(letter));
    let mut details = Vec::new();
    if let Some((_, text)) = label {
        details.push(words.in_quotes(shortened(text, LABEL_LENGTH)));
    }
    if next.is_marked {
        details.push(words.marked_move());
    }
    if !next.is_legal {
        details.push(words.illegal_continuation());
    }
    if next.is_next && (index > 0 || view.continuations.iter().any(|other| other.is_elsewhere)) {
        details.push(words.this_line());
    }
    let name = name(theme, next.action);
    if details.is_empty() { name } else { format!("{name} ({})", words.list(details)) }
}

/// Lists as many continuations as fit on one line, and always at least one.
fn continuations_in_a_line(page: &mut Page<'_>, view: &View) {
    let theme = page.theme;
    let columns = theme.window().columns;
    let mut count = view.continuations.len().min(columns).max(1);
    let mut line = first_continuations(&theme, view, count);
    while count > 1 && !fits(&line, columns) {
        count -= 1;
        line = first_continuations(&theme, view, count);
    }
    page.say(line);
}

/// Names the first `count` continuations, and says how many more there are.
fn first_continuations(theme: &Theme<'_>, view: &View, count: usize) -> String {
    let words = theme.words;
    let mut items = Vec::new();
    for index in 0..count {
        items.push(format!("{} {}", key(theme, view, index), described(theme, view, index)));
    }
    if count < view.continuations.len() {
        items.push(words.more_continuations(view.continuations.len() - count));
    }
    words.continuations(words.groups(items))
}

/// Lists the continuations, one to a row. If `is_whole` is set they are numbered too, and their
/// comments are not shortened.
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

/// Lists the labels that neither the board nor a continuation has shown in full.
fn board_text(page: &mut Page<'_>, view: &View) {
    let theme = page.theme;
    let words = page.words;
    let mut items = Vec::new();
    for &(point, ref text) in &view.labels {
        let is_continuation = matches!(view.pick_at(point), Pick::Continuation(_));
        let is_on_board =
            theme.shows_board && label_symbol(text) != TEXT_SYMBOL && view.game.board().is_free(point);
        if !is_continuation && !is_on_board {
            items.push(format!("{} {}", theme.point(point), words.in_quotes(plain_line(text))));
        }
    }
    if !items.is_empty() {
        page.say(words.board_text(words.groups(items)));
    }
}

fn variations(page: &mut Page<'_>, view: &View) {
    page.medium.marked_board(page, &view.game, &highlights(view));
    if view.continuations.is_empty() && view.book_moves().is_empty() {
        page.say(page.words.no_continuations());
    }
    lookup::elsewhere(page, view);
    continuation_rows(page, view, true);
    board_text(page, view);
    collection::book(page, view);
}

fn remark(words: Words, remark: Remark) -> String {
    match remark {
        Remark::HowToStudy { is_empty: false } => words.how_to_study(),
        Remark::HowToStudy { is_empty: true } => words.how_to_study_empty(),
        Remark::OpensHere => words.opens_here(),
        Remark::KnownUpTo { moves } => words.known_up_to(moves),
        Remark::NoteIsNotInFile => words.note_is_not_in_file(),
        Remark::Commented => words.commented(),
        Remark::AnalysisKept => words.analysis_kept(),
        Remark::Promoted => words.promoted(),
        Remark::AlreadyMain => words.already_main(),
        Remark::Deleted { moves } => words.deleted(words.game_length(moves)),
        Remark::CommentDeleted => words.comment_deleted(),
        Remark::Marked => words.mark_added(),
        Remark::MarkDeleted => words.mark_deleted(),
        Remark::LabelDeleted => words.label_deleted(),
        Remark::Turned => words.view_turned(),
        Remark::AsInFile => words.view_as_in_file(),
        Remark::TurnedBack => words.view_turned_back(),
        Remark::TurnedToMatch => words.view_turned_to_match(),
        Remark::Restored => words.restored(),
        Remark::Discarded => words.discarded(),
        Remark::Autosaved => words.study_kept(),
        Remark::CanResume => words.study_left(),
        Remark::OtherUnsaved => words.other_unsaved(),
        Remark::SavedAlone => words.saved_alone(),
        Remark::Reading { games } => words.reading_games(games),
    }
}

/// Says where in a record a problem is, by the moves that lead to it.
pub(super) fn after_moves(theme: &Theme<'_>, moves: &[Action], problem: String) -> String {
    let moves = theme.point_list(moves.iter().map(|&action| name(theme, Some(action))));
    if moves.is_empty() { theme.words.flaw_at_start(problem) } else { theme.words.flaw_after(moves, problem) }
}

pub(super) fn problem(theme: &Theme<'_>, problem: &StudyProblem) -> String {
    let words = theme.words;
    match *problem {
        StudyProblem::NumberAlone(number) => words.number_in_study(number),
        StudyProblem::NotInStudy => words.not_in_study(),
        StudyProblem::AtEnd => words.at_line_end(),
        StudyProblem::AtEndButKnown => words.at_line_end_but_known(),
        StudyProblem::AtStart => words.at_line_start(),
        StudyProblem::NeedsMoveNumber => words.needs_move_number(),
        StudyProblem::NoSuchMove { number, last } => words.line_has(number, last),
        StudyProblem::NoSuchVariation { variations: 0 } => words.no_continuations(),
        StudyProblem::NoSuchVariation { variations } => words.no_such_variation(variations),
        StudyProblem::NothingToDelete => words.nothing_to_delete(),
        StudyProblem::NoComment => words.no_comment(),
        StudyProblem::BelongsElsewhere => words.belongs_elsewhere(),
        StudyProblem::NoMoveToMark => words.no_move_to_mark(),
        StudyProblem::NoMark => words.no_mark(),
        StudyProblem::NoStoneToLabel => words.no_stone_to_label(),
        StudyProblem::NoLabel => words.no_label(),
        StudyProblem::CannotTurn => words.cannot_turn(),
        StudyProblem::NotFound { last } => words.not_among_found(last),
        StudyProblem::FoundIsDeleted => words.found_is_deleted(),
        StudyProblem::NothingToDiscard => words.nothing_to_discard(),
        StudyProblem::BadSetup => words.how_to_set_up(),
        StudyProblem::NoFile => words.no_file_open(),
        StudyProblem::NoSuchGame { games } => words.needs_game_number(games),
        StudyProblem::NoSuchPlayer(PlayerFilter { ref name, side: None }) => {
            words.no_games_of(words.quoted(name))
        }
        StudyProblem::NoSuchPlayer(PlayerFilter { ref name, side: Some(side) }) => {
            words.no_games_of_side(words.quoted(name), theme.side_name(side))
        }
        StudyProblem::NoSuchPage { pages } => words.no_such_page(pages),
        StudyProblem::Unplayable { ref properties } => words.unplayable(words.quoted(properties)),
        StudyProblem::MoreFlaws { unreported } => words.more_flaws(unreported),
    }
}
