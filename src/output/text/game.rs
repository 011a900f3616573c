//! A game in sentences: its turns, its end, its stones, and what its record says.

use super::layout::fits;
use super::page::Page;
use super::{opening, rules};
use crate::output::board::Highlights;
use crate::output::event::Extent;
use crate::platform::text::plain_line;
use crate::record::{NodeId, Record, Verdict};
use crate::rules::{Action, Choice, Game, NearMiss, Outcome, Point, Side};
use crate::storage::Loaded;

/// The turns after the first `before`, with one board for all of them.
pub(super) fn played(page: &mut Page<'_>, game: &Game, before: usize) {
    let turns = game.history().len();
    for index in before..turns {
        if index + 1 == turns
            && (game.history()[index].action.point().is_some() || Highlights::marks_step(game))
        {
            page.medium.board(page, game);
        }
        turn(page, game, index);
    }
    remarks(page, game);
    opening::remark(page, game);
}

pub(super) fn taken_back(page: &mut Page<'_>, game: &Game) {
    page.medium.board(page, game);
    if game.history().last().is_some_and(|last| last.action.is_opening_step()) {
        page.say(page.words.back_to_step());
        last_move(page, game);
    } else {
        page.say(if game.moves() == 0 {
            page.words.back_to_start()
        } else {
            page.words.back_to_move(game.moves())
        });
    }
    opening::remark(page, game);
}

/// The position, and under it the last thing that was done.
pub(super) fn position(page: &mut Page<'_>, game: &Game) {
    marked_position(page, game, &Highlights::of(game));
}

pub(super) fn marked_position(page: &mut Page<'_>, game: &Game, highlights: &Highlights) {
    page.medium.new_position(page, game, highlights);
    if let Some(last) = game.history().len().checked_sub(1) {
        turn(page, game, last);
    }
    remarks(page, game);
}

pub(super) fn position_and_outcome(page: &mut Page<'_>, game: &Game) {
    position(page, game);
    outcome(page, game);
}

/// What a player might wonder at in the position.
fn remarks(page: &mut Page<'_>, game: &Game) {
    match game.near_miss() {
        Some(NearMiss::TooLong) => page.say(page.words.too_long_to_win(game.rules().win())),
        Some(NearMiss::Blocked) => page.say(page.words.blocked_line()),
        None => {}
    }
    if game.to_move() == Side::First && game.outcome().is_none() && !game.forbidden_points().is_empty() {
        page.medium.forbidden_points(page, game);
    }
}

pub(super) fn forbidden_points(page: &mut Page<'_>, game: &Game) {
    let theme = page.theme;
    let words = page.words;
    let points = game.forbidden_points();
    if points.is_empty() {
        return page.say(words.no_forbidden_points());
    }
    let named = points
        .iter()
        .map(|&(point, kind)| words.point_with_foul(theme.point(point), rules::foul(words, kind)));
    page.say(words.forbidden_points(theme.point_list(named)));
}

/// The turn at an index of the history.
pub(super) fn turn(page: &mut Page<'_>, game: &Game, index: usize) {
    let theme = page.theme;
    let words = page.words;
    let earlier = &game.history()[..index];
    let turn = game.history()[index];
    let number = 1 + earlier.iter().filter(|turn| turn.action.is_move()).count();
    let side = theme.side_with_player(turn.seat, theme.side(turn.side));
    let follows_offer = earlier.last().is_some_and(|last| last.action.offer().is_some());
    page.say(match turn.action {
        Action::Place(point) if follows_offer => {
            let picker = theme.side_with_player(turn.seat, theme.side(Side::Second));
            words.picked(number, picker, theme.point_in_words(point))
        }
        Action::Place(point) => {
            let full = words.played(number, &side, theme.point_in_words(point));
            // On a phone, a second row would push the board's first off the screen.
            let is_cramped =
                theme.shows_board && theme.window().is_narrow() && !fits(&full, theme.window().columns);
            if is_cramped { words.played_in_brief(number, side, theme.point(point)) } else { full }
        }
        Action::Pass => words.passed(number, side),
        Action::Choose(Choice::Two) => words.took_two(theme.seat(turn.seat)),
        Action::Choose(choice) => {
            let player = theme.seat(turn.seat);
            let colour = theme.side(choice.side());
            if game.rules().opening().is_basic() {
                words.took_colour(player, colour)
            } else if game.was_swap(index) {
                words.swapped(player, colour)
            } else {
                words.stayed(player, colour)
            }
        }
        Action::Declare(count) => words.declared(theme.seat(turn.seat), words.fifth_moves(count.into())),
        Action::Offer(_) => return opening::offers(page, game, index),
        Action::Timeout => words.out_of_time(side),
        Action::Resign => words.resigned(side),
        Action::Draw => {
            words.accepts_draw(theme.side_with_player(turn.seat.other(), theme.side(turn.side.opponent())))
        }
    });
    if number == 3 && turn.action.is_move() {
        opening::say_name(page, game);
    }
}

/// A step of the opening, with its place among the moves.
pub(super) fn step_after_move(page: &mut Page<'_>, game: &Game, index: usize) {
    let mut told = Page::new(page.theme, page.medium);
    turn(&mut told, game, index);
    let moves = game.history()[..index].iter().filter(|turn| turn.action.is_move()).count();
    let sentence = told.text.trim_end().replace('\n', " ");
    if !sentence.is_empty() {
        page.say(page.words.after_move(moves, sentence));
    }
}

/// How the game ended, if it has.
pub(super) fn outcome(page: &mut Page<'_>, game: &Game) {
    let theme = page.theme;
    let words = page.words;
    let player = |side| theme.side_with_player(game.owner(side), theme.side(side));
    let Some(outcome) = game.outcome() else { return };
    page.say(match outcome {
        Outcome::Line { winner, line } => {
            let from = theme.point(line[0]);
            let to = theme.point(line[line.len() - 1]);
            words.won_by_line(player(*winner), line.len(), from, to)
        }
        Outcome::Resigned { winner } => words.won_by_resignation(player(*winner)),
        Outcome::Timeout { winner } => words.won_on_time(player(*winner)),
        Outcome::Forbidden(kind) => words.won_by_foul(player(Side::Second), rules::foul(words, *kind)),
        Outcome::Agreed => words.drawn_by_agreement(),
        Outcome::Passes => words.drawn_by_passes(),
        Outcome::Dead => words.drawn_early(game.rules().win()),
        Outcome::Full => words.drawn_full(),
    });
}

pub(super) fn last_move(page: &mut Page<'_>, game: &Game) {
    match game.history().len().checked_sub(1) {
        Some(last) => turn(page, game, last),
        None => page.say(page.words.no_moves_yet()),
    }
}

pub(super) fn stones(page: &mut Page<'_>, game: &Game) {
    let theme = page.theme;
    let words = page.words;
    for side in Side::BOTH {
        let stones: Vec<Point> =
            game.board().stones().filter(|&(_, owner)| owner == side).map(|(point, _)| point).collect();
        page.say(match stones.len() {
            0 => words.no_stones(theme.side_name(side)),
            count => {
                let count = if theme.has_stones() { words.stones(count) } else { words.marks(count) };
                words.stones_at(theme.side_name(side), count, theme.points(&stones))
            }
        });
    }
}

pub(super) fn row(page: &mut Page<'_>, game: &Game, y: i32) {
    let theme = page.theme;
    let points: Vec<LabelledPoint> = (1..=game.rules().size().width())
        .map(|x| LabelledPoint { point: Point::new(x, y), label: theme.column_label(x) })
        .collect();
    let name = page.words.row_named(theme.settings.row_label(y));
    stones_in_line(page, game, Line::Row, name, &points);
}

pub(super) fn column(page: &mut Page<'_>, game: &Game, x: i32) {
    let theme = page.theme;
    let points: Vec<LabelledPoint> = (1..=game.rules().size().height())
        .map(|label| LabelledPoint { point: theme.settings.point_at(x, label), label: label.to_string() })
        .collect();
    let name = page.words.column_named(theme.column_label(x));
    stones_in_line(page, game, Line::Column, name, &points);
}

#[derive(Clone, Copy)]
enum Line {
    Row,
    Column,
}

/// A point of a row with its column's label, or of a column with its row's.
struct LabelledPoint {
    point: Point,
    label: String,
}

fn stones_in_line(page: &mut Page<'_>, game: &Game, line: Line, name: String, points: &[LabelledPoint]) {
    let words = page.words;
    let mut parts = Vec::new();
    for side in Side::BOTH {
        let own = points.iter().filter(|labelled| game.board().get(labelled.point) == Some(side));
        let mut labels: Vec<String> = own.map(|labelled| labelled.label.clone()).collect();
        let Some(last) = labels.pop() else { continue };
        let side = page.theme.side_name(side);
        parts.push(match line {
            Line::Row if labels.is_empty() => words.side_in_column(side, last),
            Line::Row => words.side_in_columns(side, words.both(words.list(labels), last)),
            Line::Column if labels.is_empty() => words.side_in_row(side, last),
            Line::Column => words.side_in_rows(side, words.both(words.list(labels), last)),
        });
    }
    if parts.is_empty() {
        page.say(words.line_empty(name));
    } else {
        page.say(words.line_holds(name, words.groups(parts)));
    }
}

pub(super) fn credits(page: &mut Page<'_>, tree: &Record) {
    for (side, name) in Side::BOTH.into_iter().zip(&tree.header.players) {
        if let Some(name) = name {
            page.say(page.words.named(page.theme.side(side), plain_line(name)));
        }
    }
    comment(page, tree.comment(NodeId::ROOT));
}

pub(super) fn comment(page: &mut Page<'_>, comment: Option<String>) {
    for line in comment.unwrap_or_default().lines() {
        if !line.trim().is_empty() {
            page.say(format!("  {}", plain_line(line)));
        }
    }
}

/// With that stone the opening's name is told.
fn ends_with_third_stone(game: &Game) -> bool {
    game.moves() == 3 && game.history().last().is_some_and(|last| last.action.is_move())
}

pub(super) fn opened(page: &mut Page<'_>, tree: &Record, game: &Game) {
    credits(page, tree);
    if !ends_with_third_stone(game) {
        opening::say_name(page, game);
    }
    position(page, game);
    let is_at_end = game.undone().next().is_none();
    if is_at_end {
        recorded_result(page, game, tree.header.verdict());
    }
    opening::remark(page, game);
}

pub(super) fn replay(page: &mut Page<'_>, loaded: &Loaded, extent: Extent) {
    let game = &loaded.after(extent.last_move);
    credits(page, &loaded.record);
    let is_told_later = extent.every_move || ends_with_third_stone(game);
    if !is_told_later {
        opening::say_name(page, game);
    }
    let first = if extent.every_move { 1.min(game.moves()) } else { game.moves() };
    let mut entries =
        loaded.record.entries().filter(|entry| entry.action.is_move()).skip(first.saturating_sub(1));
    for moves in first..=game.moves() {
        let shown = &loaded.after(Some(moves));
        if moves == first {
            position(page, shown)
        } else {
            page.medium.next_position(page, shown)
        }
        if moves > 0
            && let Some(entry) = entries.next()
        {
            comment(page, entry.comment);
        }
    }
    outcome(page, game);
    if game.outcome().is_none() {
        page.say(page.words.unfinished(page.theme.side(game.to_move())));
    }
    recorded_result(page, game, loaded.verdict_after(game));
}

/// The record's own result, where the board shows another or none.
pub(super) fn recorded_result(page: &mut Page<'_>, game: &Game, recorded: Option<Verdict>) {
    let words = page.words;
    let Some(verdict) = recorded else { return };
    if game.outcome().map(Outcome::winner) == Some(verdict.winner()) {
        return;
    }
    match verdict {
        Verdict::Win(side, how) => {
            let manner = match how.chars().next() {
                Some('R' | 'r') => words.by_resignation(),
                Some('T' | 't') => words.on_time(),
                Some('F' | 'f') => words.by_forfeit(),
                _ => String::new(),
            };
            page.say(words.recorded_win(page.theme.side(side), manner));
        }
        Verdict::Draw => page.say(words.recorded_draw()),
    }
}
