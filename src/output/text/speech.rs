//! The speech printer, for `--board off`: short sentences, with no grid, graph or glyph.

use super::page::{Medium, Page};
use super::{game, rules};
use crate::coach::review::Review;
use crate::output::board::Highlights;
use crate::rules::{Game, Side};

pub(in crate::output) struct Speech;

impl Medium for Speech {
    fn marked_board(&self, _: &mut Page<'_>, _: &Game, _: &Highlights) {}

    fn new_position(&self, page: &mut Page<'_>, game: &Game, _: &Highlights) {
        page.say(rules::in_brief(&page.theme, game.rules()));
        if game.board().stones().next().is_some() {
            game::stones(page, game);
        }
    }

    fn next_position(&self, page: &mut Page<'_>, game: &Game) {
        game::last_move(page, game);
    }

    fn diagram(&self, _: &mut Page<'_>, _: &Game, _: &Highlights) {}

    fn forbidden_points(&self, page: &mut Page<'_>, game: &Game) {
        game::forbidden_points(page, game);
    }

    fn move_list(&self, page: &mut Page<'_>, game: &Game) {
        for index in 0..game.history().len() {
            game::turn(page, game, index);
        }
    }

    fn course(&self, page: &mut Page<'_>, review: &Review) {
        let theme = page.theme;
        let words = page.words;
        let signs: Vec<Option<i32>> = review.leads().iter().map(|lead| lead.map(i32::signum)).collect();
        let mut first = 1;
        for stretch in signs.chunk_by(|a, b| a == b) {
            let last = first + stretch.len() - 1;
            if let Some(sign) = stretch[0] {
                let when = if first == last { words.at_move(first) } else { words.at_moves(first, last) };
                let leader = theme.side_name(if sign > 0 { Side::First } else { Side::Second });
                page.say(match (sign, review.exact) {
                    (0, true) => words.stood_drawn(when),
                    (0, false) => words.stood_even(when),
                    (_, true) => words.stood_won(when, leader),
                    (_, false) => words.stood_better(when, leader),
                });
            }
            first = last + 1;
        }
    }
}
