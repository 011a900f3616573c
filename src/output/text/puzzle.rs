//! Puzzles in words.

use super::coach::variation;
use super::page::Page;
use crate::engine::Value;
use crate::rules::{Game, Point};

pub(super) fn refutation(page: &mut Page<'_>, game: &Game, line: &[Point], value: Value) {
    let theme = page.theme;
    let words = page.words;
    let defender = game.to_move().opponent();
    let Some((&tried, defence)) = line.split_first() else { return };
    let tried = theme.point(tried);
    let defence = theme.line_of_play(defender, defence);
    variation(page, game, line, &[]);
    page.say(match value {
        Value::Win => words.refuted_by_win(tried, theme.side(defender), defence),
        Value::Draw => words.refuted_by_draw(tried, defence),
        Value::Loss | Value::Unknown => words.refuted_by_defence(tried, defence),
    });
    page.say(words.try_again());
}

pub(super) fn solution(page: &mut Page<'_>, game: &Game, line: &[Point]) {
    variation(page, game, line, &[]);
    page.say(page.words.solution_is(page.theme.line_of_play(game.to_move(), line)));
}
