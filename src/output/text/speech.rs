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
        (0..game.history().len()).for_each(|index| game::turn(page, game, index));
    }

    fn course(&self, page: &mut Page<'_>, review: &Review) {
        let (theme, words, mut first) = (page.theme, page.words, 1);
        let leaders: Vec<Option<i32>> = review.leads().iter().map(|lead| lead.map(i32::signum)).collect();
        for stretch in leaders.chunk_by(|a, b| a == b) {
            let last = first + stretch.len() - 1;
            let when = if first == last { words.at_move(first) } else { words.at_moves(first, last) };
            let side = |sign| theme.side_name(if sign > 0 { Side::First } else { Side::Second });
            page.say_all(stretch[0].map(|sign| match (sign, review.exact) {
                (0, true) => words.stood_drawn(when),
                (0, false) => words.stood_even(when),
                (_, true) => words.stood_won(when, side(sign)),
                (_, false) => words.stood_better(when, side(sign)),
            }));
            first = last + 1;
        }
    }
}
