//! A game in sentences: its turns, its end, its stones, and what its record says.

use super::layout::fits;
use super::page::Page;
use super::{opening, rules};
use crate::i18n::Words;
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
    game.history().len().checked_sub(1).inspect(|&last| turn(page, game, last));
    remarks(page, game);
}

pub(super) fn position_and_outcome(page: &mut Page<'_>, game: &Game) {
    position(page, game);
    outcome(page, game);
}

/// What a player might wonder at in the position.
fn remarks(page: &mut Page<'_>, game: &Game) {
    page.say_all(game.near_miss().map(|miss| match miss {
        NearMiss::TooLong => page.words.too_long_to_win(game.rules().win()),
        NearMiss::Blocked => page.words.blocked_line(),
    }));
    if game.to_move() == Side::First && game.outcome().is_none() && !game.forbidden_points().is_empty() {
        page.medium.forbidden_points(page, game);
    }
}

pub(super) fn forbidden_points(page: &mut Page<'_>, game: &Game) {
    let (words, points) = (page.words, game.forbidden_points());
    let named = points
        .iter()
        .map(|&(point, kind)| words.point_with_foul(page.theme.point(point), rules::foul(words, kind)));
    page.say(if points.is_empty() {
        words.no_forbidden_points()
    } else {
        words.forbidden_points(page.theme.point_list(named))
    });
}

/// The turn at an index of the history.
pub(super) fn turn(page: &mut Page<'_>, game: &Game, index: usize) {
    let (theme, words, earlier, turn) =
        (page.theme, page.words, &game.history()[..index], game.history()[index]);
    let number = 1 + earlier.iter().filter(|turn| turn.action.is_move()).count();
    let side = theme.credited(turn.seat, theme.side(turn.side));
    page.say(match turn.action {
        Action::Place(point) if earlier.last().is_some_and(|last| last.action.offer().is_some()) => words
            .picked(number, theme.credited(turn.seat, theme.side(Side::Second)), theme.point_in_words(point)),
        Action::Place(point) => {
            let full = words.played(number, &side, theme.point_in_words(point));
            // On a phone, a second row would push the board's first off the screen.
            let is_cramped =
                theme.sighted && theme.window().is_narrow() && !fits(&full, theme.window().columns);
            if is_cramped { words.played_in_brief(number, side, theme.point(point)) } else { full }
        }
        Action::Pass => words.passed(number, side),
        Action::Choose(Choice::Two) => words.took_two(theme.seat(turn.seat)),
        Action::Choose(choice) => {
            let told = match (game.rules().opening().is_basic(), game.was_swap(index)) {
                (true, _) => Words::took_colour,
                (false, true) => Words::swapped,
                (false, false) => Words::stayed,
            };
            told(words, theme.seat(turn.seat), theme.side(choice.side()))
        }
        Action::Declare(count) => words.declared(theme.seat(turn.seat), words.fifth_moves(count.into())),
        Action::Offer(_) => return opening::offers(page, game, index),
        Action::Timeout => words.out_of_time(side),
        Action::Resign => words.resigned(side),
        Action::Draw => {
            words.accepts_draw(theme.credited(turn.seat.other(), theme.side(turn.side.opponent())))
        }
    });
    if number == 3 && turn.action.is_move() {
        page.say_all(opening::name(words, game));
    }
}

/// A step of the opening, with its place among the moves.
pub(super) fn step_after_move(page: &mut Page<'_>, game: &Game, index: usize) {
    let mut told = Page::new(page.theme, page.medium);
    turn(&mut told, game, index);
    let moves = game.history()[..index].iter().filter(|turn| turn.action.is_move()).count();
    let sentence = told.text.trim_end().replace('\n', " ");
    page.say_all((!sentence.is_empty()).then(|| page.words.after_move(moves, sentence)));
}

/// How the game ended, if it has.
pub(super) fn outcome(page: &mut Page<'_>, game: &Game) {
    let (theme, words) = (page.theme, page.words);
    let player = |side| theme.credited(game.owner(side), theme.side(side));
    page.say_all(game.outcome().map(|outcome| match outcome {
        Outcome::Line { winner, line } => {
            let (from, to) = (theme.point(line[0]), theme.point(line[line.len() - 1]));
            words.won_by_line(player(*winner), line.len(), from, to)
        }
        Outcome::Resigned { winner } => words.won_by_resignation(player(*winner)),
        Outcome::Timeout { winner } => words.won_on_time(player(*winner)),
        Outcome::Forbidden(kind) => words.won_by_foul(player(Side::Second), rules::foul(words, *kind)),
        Outcome::Agreed => words.drawn_by_agreement(),
        Outcome::Passes => words.drawn_by_passes(),
        Outcome::Dead => words.drawn_early(game.rules().win()),
        Outcome::Full => words.drawn_full(),
    }));
}

pub(super) fn last_move(page: &mut Page<'_>, game: &Game) {
    match game.history().len().checked_sub(1) {
        Some(last) => turn(page, game, last),
        None => page.say(page.words.no_moves_yet()),
    }
}

pub(super) fn stones(page: &mut Page<'_>, game: &Game) {
    let (theme, words) = (page.theme, page.words);
    for side in Side::BOTH {
        let stones: Vec<Point> =
            game.board().stones().filter(|stone| stone.1 == side).map(|stone| stone.0).collect();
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
    let places =
        (1..=game.rules().size().width()).map(|x| (Point::new(x, y), page.theme.column_label(x))).collect();
    line(
        page,
        game,
        page.words.row_named(page.theme.settings.row_label(y)),
        places,
        [Words::side_in_column, Words::side_in_columns],
    );
}

pub(super) fn column(page: &mut Page<'_>, game: &Game, x: i32) {
    let labels = 1..=game.rules().size().height();
    let places = labels.map(|label| (page.theme.settings.point_at(x, label), label.to_string())).collect();
    line(
        page,
        game,
        page.words.column_named(page.theme.column_label(x)),
        places,
        [Words::side_in_row, Words::side_in_rows],
    );
}

/// The phrases for a side in one place, and in several.
type SideAt = [fn(Words, String, String) -> String; 2];

fn line(page: &mut Page<'_>, game: &Game, name: String, places: Vec<(Point, String)>, side_at: SideAt) {
    let (theme, words) = (page.theme, page.words);
    let held_by = |side| {
        let own = places.iter().filter(|(point, _)| game.board().get(*point) == Some(side));
        let mut labels: Vec<String> = own.map(|(_, label)| label.clone()).collect();
        let last = labels.pop()?;
        Some(match labels.is_empty() {
            true => side_at[0](words, theme.side_name(side), last),
            false => side_at[1](words, theme.side_name(side), words.both(words.list(labels), last)),
        })
    };
    let parts: Vec<String> = Side::BOTH.into_iter().filter_map(held_by).collect();
    page.say(if parts.is_empty() {
        words.line_empty(name)
    } else {
        words.line_holds(name, words.groups(parts))
    });
}

pub(super) fn credits(page: &mut Page<'_>, tree: &Record) {
    for (side, name) in Side::BOTH.into_iter().zip(&tree.header.players) {
        page.say_all(name.as_ref().map(|name| page.words.named(page.theme.side(side), plain_line(name))));
    }
    comment(page, tree.comment(NodeId::ROOT));
}

pub(super) fn comment(page: &mut Page<'_>, comment: Option<String>) {
    let lines = comment.iter().flat_map(|comment| comment.lines()).filter(|line| !line.trim().is_empty());
    page.say_all(lines.map(|line| format!("  {}", plain_line(line))));
}

/// With that stone the opening's name is told.
fn ends_with_third_stone(game: &Game) -> bool {
    game.moves() == 3 && game.history().last().is_some_and(|last| last.action.is_move())
}

pub(super) fn opened(page: &mut Page<'_>, tree: &Record, game: &Game) {
    credits(page, tree);
    page.say_all(opening::name(page.words, game).filter(|_| !ends_with_third_stone(game)));
    position(page, game);
    recorded_result(page, game, tree.header.verdict().filter(|_| game.undone().next().is_none()));
    opening::remark(page, game);
}

pub(super) fn replay(page: &mut Page<'_>, loaded: &Loaded, extent: Extent) {
    let game = &loaded.after(extent.last_move);
    credits(page, &loaded.tree);
    let is_told_later = extent.every_move || ends_with_third_stone(game);
    page.say_all(opening::name(page.words, game).filter(|_| !is_told_later));
    let first = if extent.every_move { 1.min(game.moves()) } else { game.moves() };
    let mut entries =
        loaded.tree.entries().filter(|entry| entry.action.is_move()).skip(first.saturating_sub(1));
    for moves in first..=game.moves() {
        let shown = &loaded.after(Some(moves));
        if moves == first {
            position(page, shown)
        } else {
            page.medium.next_position(page, shown)
        }
        comment(page, entries.next().filter(|_| moves > 0).and_then(|entry| entry.comment));
    }
    outcome(page, game);
    page.say_all(game.outcome().is_none().then(|| page.words.unfinished(page.theme.side(game.to_move()))));
    recorded_result(page, game, loaded.verdict_after(game));
}

/// The record's own result, where the board shows another or none.
pub(super) fn recorded_result(page: &mut Page<'_>, game: &Game, recorded: Option<Verdict>) {
    let (words, on_board) = (page.words, game.outcome().map(Outcome::winner));
    let manner = |how: &str| match how.chars().next() {
        Some('R' | 'r') => words.by_resignation(),
        Some('T' | 't') => words.on_time(),
        Some('F' | 'f') => words.by_forfeit(),
        _ => String::new(),
    };
    page.say_all(recorded.filter(|verdict| on_board != Some(verdict.winner())).map(
        |verdict| match verdict {
            Verdict::Win(side, how) => words.recorded_win(page.theme.side(side), manner(&how)),
            Verdict::Draw => words.recorded_draw(),
        },
    ));
}
