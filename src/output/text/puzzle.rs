//! Puzzles in words.

use super::coach::{line_ends_in_forbidden_block, variation};
use super::page::Page;
use super::shape;
use crate::coach::puzzle::{Miss, Reason, Task};
use crate::coach::shape::ShapeKind;
use crate::engine::Level;
use crate::i18n::Verb;
use crate::output::NumberInFile;
use crate::output::board::{Highlights, Note};
use crate::output::theme::Theme;
use crate::rules::{Game, Point, Side};

const DEFENCE_MARK: char = '!';

/// Says why the puzzle is harder than the first, and how to get an easier one.
pub(super) fn level(page: &mut Page<'_>, task: Task, level: Level) {
    let words = page.words;
    let verb = words.verb(Verb::Puzzle);
    let command = match task {
        Task::Win => verb.to_owned(),
        Task::Defend => format!("{verb} {}", words.defend_word()),
    };
    page.say(words.level_from_results(level.number(), command, level.number() - 1));
}

pub(super) fn task(
    page: &mut Page<'_>,
    task: Task,
    side: Side,
    moves: usize,
    is_shortest: bool,
    place: Option<NumberInFile>,
) {
    let theme = page.theme;
    let words = page.words;
    let title = match place {
        Some(place) => words.puzzle_number(place.number, place.games),
        None => words.menu_puzzle(),
    };
    let length = if is_shortest { words.moves(moves) } else { words.at_most(words.moves(moves)) };
    page.say(match task {
        Task::Win => words.puzzle_task(title, theme.side(side), length),
        Task::Defend => words.defence_task(title, theme.side(side), theme.side(side.opponent()), length),
    });
    page.say(words.puzzle_commands());
}

/// The wrong move and its answer on the board, and one sentence on what was missed.
pub(super) fn refutation(page: &mut Page<'_>, game: &Game, miss: &Miss) {
    let solver = game.to_move();
    let mut highlights = Highlights::of(game);
    highlights.notes.push((miss.point, solver, Note::Number(1)));
    if let Some(reply) = miss.reply {
        highlights.notes.push((reply, solver.opponent(), Note::Number(2)));
    }
    if let Reason::Loses(Some(shape)) | Reason::LosesAfterFour(shape) | Reason::Answered(shape) = &miss.reason
    {
        highlights.shape =
            shape.stones.iter().copied().filter(|&stone| !game.board().is_free(stone)).collect();
    }
    page.medium.diagram(page, game, &highlights);
    page.say(what_was_missed(&page.theme, solver.opponent(), miss));
    page.say(page.words.try_again());
}

fn what_was_missed(theme: &Theme<'_>, opponent: Side, miss: &Miss) -> String {
    let words = theme.words;
    let side = theme.side(opponent);
    let at = miss.reply.map_or_else(String::new, |reply| words.reply_at(theme.point(reply)));
    let name = |kind| shape::name(theme, kind);
    match &miss.reason {
        Reason::Loses(Some(answer)) if answer.kind == ShapeKind::Five => words.miss_loses_at_once(side, at),
        Reason::Loses(Some(answer)) => words.miss_loses_to_shape(side, name(answer.kind), at),
        Reason::Loses(None) => words.miss_loses(side, at),
        Reason::LosesAfterFour(made) => words.miss_loses_after_four(name(made.kind), side, at),
        Reason::Draws => words.miss_draws(side, at),
        Reason::Answered(made) => words.miss_answered(name(made.kind), side, at),
        // Fours and threes are words of five in a row.
        Reason::NoThreat if theme.settings.win() == 5 => words.miss_no_four_or_three(side, at),
        Reason::NoThreat => words.miss_no_threat(side, at),
    }
}

pub(super) fn defences(page: &mut Page<'_>, game: &Game, points: &[Point]) {
    let theme = page.theme;
    let words = page.words;
    let mut highlights = Highlights::of(game);
    for &point in points {
        highlights.notes.push((point, game.to_move(), Note::Mark(DEFENCE_MARK)));
    }
    page.medium.diagram(page, game, &highlights);
    let mut in_reading_order = points.to_vec();
    in_reading_order.sort_by_key(|point| (point.y, point.x));
    let listed = theme.points(&in_reading_order);
    let listed = if theme.shows_board { words.marked(listed, DEFENCE_MARK) } else { listed };
    page.say(if points.len() == 1 { words.defence_is(listed) } else { words.defences_are(listed) });
}

pub(super) fn solution(page: &mut Page<'_>, game: &Game, line: &[Point]) {
    variation(page, game, line, &[]);
    page.say(page.words.solution_is(page.theme.line_of_play(game.to_move(), line)));
    line_ends_in_forbidden_block(page, game, line);
}
