//! Reading the position out in short sentences, for players who do not see the board.

use std::io::Write;

use super::look::Look;
use super::screen::Screen;
use crate::i18n::Words;
use crate::rules::{Game, Point, Side};

impl<W: Write> Screen<W> {
    pub fn last_move(&mut self, look: &Look, game: &Game) {
        match game.history().last() {
            Some(&turn) => self.turn(look, turn, game.moves()),
            None => self.say(look.words.no_moves_yet()),
        }
    }

    pub fn stones(&mut self, look: &Look, game: &Game) {
        for side in Side::BOTH {
            let stones: Vec<Point> =
                game.board().stones().filter(|stone| stone.1 == side).map(|stone| stone.0).collect();
            self.say(match stones.len() {
                0 => look.words.no_stones(look.side_name(side)),
                count => {
                    look.words.stones_at(look.side_name(side), look.words.stones(count), look.points(&stones))
                }
            });
        }
    }

    /// `y` counts from the top.
    pub fn row(&mut self, look: &Look, game: &Game, y: i32) {
        let places = (1..=look.size.width()).map(|x| (Point::new(x, y), look.column_label(x)));
        let name = look.words.row_named(look.row_label(y));
        self.line(look, game, name, places.collect(), Words::side_in_columns);
    }

    pub fn column(&mut self, look: &Look, game: &Game, x: i32) {
        let places = (1..=look.size.height()).map(|label| (look.point_at(x, label), label.to_string()));
        let name = look.words.column_named(look.column_label(x));
        self.line(look, game, name, places.collect(), Words::side_in_rows);
    }

    fn line(
        &mut self,
        look: &Look,
        game: &Game,
        name: String,
        places: Vec<(Point, String)>,
        side_at: fn(Words, String, String) -> String,
    ) {
        let held_by = |side| {
            let own = places.iter().filter(|(point, _)| game.board().get(*point) == Some(side));
            let labels: Vec<&str> = own.map(|(_, label)| label.as_str()).collect();
            (!labels.is_empty()).then(|| side_at(look.words, look.side_name(side), look.words.list(labels)))
        };
        self.say(match Side::BOTH.into_iter().filter_map(held_by).collect::<Vec<_>>() {
            parts if parts.is_empty() => look.words.line_empty(name),
            parts => look.words.line_holds(name, look.words.groups(parts)),
        });
    }
}
