//! Telling what happens in a game, as events and in words.

use std::io::Write;

use super::json::Event;
use super::look::Look;
use super::screen::Screen;
use super::view::{self, Highlights};
use crate::rules::{Action, Choice, Game, NearMiss, Outcome, Side, Turn};
use crate::text::COLUMNS;

/// Each turn of a game with the number of moves up to and including it.
pub(crate) fn numbered(game: &Game) -> impl Iterator<Item = (usize, Turn)> {
    game.history().iter().scan(0, |number, &turn| {
        *number += usize::from(turn.action.is_move());
        Some((*number, turn))
    })
}

impl<W: Write> Screen<W> {
    /// The events from which a script can rebuild the game so far.
    pub fn announce(&mut self, game: &Game) {
        self.event(&Event::start(game));
        for (number, turn) in numbered(game) {
            self.turn_event(turn, number);
        }
    }

    pub fn turn_event(&mut self, turn: Turn, number: usize) {
        if let Some(event) = Event::turn(turn, number) {
            self.event(&event);
        }
    }

    /// The header and the board.
    pub fn board(&mut self, look: &Look, game: &Game) {
        if look.sighted && !self.is_json() {
            self.say("");
            self.say(look.bold(&look.header(game.rules())));
            self.put(&view::draw(look, game.board(), &Highlights::of(game)));
        }
    }

    /// The board of a position that the player has not seen come about; or its rules and stones.
    pub fn opening_position(&mut self, look: &Look, game: &Game) {
        self.board(look, game);
        if !look.sighted {
            self.say(look.header(game.rules()));
            if game.board().stones().next().is_some() {
                self.stones(look, game);
            }
        }
    }

    /// The position, and under it the last thing that was done.
    pub fn position(&mut self, look: &Look, game: &Game) {
        self.opening_position(look, game);
        if let Some(&turn) = game.history().last() {
            self.turn(look, turn, game.moves());
        }
        self.remarks(look, game);
    }

    /// What a player might wonder at in the position.
    pub fn remarks(&mut self, look: &Look, game: &Game) {
        let (words, win) = (look.words, game.rules().win());
        match game.near_miss() {
            Some(NearMiss::TooLong) => self.say(words.too_long_to_win(win)),
            Some(NearMiss::Blocked) => self.say(words.blocked_line()),
            None => {}
        }
        if !self.is_json() && game.to_move() == Side::First && !Highlights::of(game).forbidden.is_empty() {
            if look.sighted {
                self.say(words.forbidden_legend(view::forbidden_glyph(look)))
            } else {
                self.forbidden_points(look, game)
            }
        }
    }

    pub fn forbidden_points(&mut self, look: &Look, game: &Game) {
        let (words, points) = (look.words, game.forbidden_points());
        self.event(&Event::Forbidden {
            points: points.iter().map(|(point, _)| [point.x, point.y]).collect(),
        });
        let named =
            points.iter().map(|&(point, kind)| words.point_with_foul(look.point(point), words.foul(kind)));
        self.say(match words.list(named) {
            list if list.is_empty() => words.no_forbidden_points(),
            list => words.forbidden_points(list),
        });
    }

    pub fn turn(&mut self, look: &Look, turn: Turn, number: usize) {
        let (words, side) = (look.words, look.credited(turn.seat, look.side(turn.side)));
        self.say(match turn.action {
            Action::Place(point) => words.played(number, side, look.point_in_words(point)),
            Action::Pass => words.passed(number, side),
            Action::Choose(Choice::Black) => words.took_colour(look.seat(turn.seat), look.side(Side::First)),
            Action::Choose(Choice::White) => words.took_colour(look.seat(turn.seat), look.side(Side::Second)),
            Action::Choose(Choice::Two) => words.took_two(look.seat(turn.seat)),
            Action::Resign => words.resigned(side),
        });
    }

    /// How the game ended, if it has.
    pub fn outcome(&mut self, look: &Look, game: &Game) {
        let words = look.words;
        let Some(outcome) = game.outcome() else { return };
        self.say(match outcome {
            Outcome::Line { winner, line } => {
                let (from, to) = (look.point(line[0]), look.point(line[line.len() - 1]));
                words.won_by_line(look.side(*winner), line.len(), from, to)
            }
            Outcome::Resigned { winner } => words.won_by_resignation(look.side(*winner)),
            Outcome::Forbidden(kind) => words.won_by_foul(look.side(Side::Second), words.foul(*kind)),
            Outcome::Passes => words.drawn_by_passes(),
            Outcome::Dead => words.drawn_early(game.rules().win()),
            Outcome::Full => words.drawn_full(),
        });
    }

    pub fn move_list(&mut self, look: &Look, game: &Game) {
        const ITEM_WIDTH: usize = 13;
        if !look.sighted && game.moves() > 0 {
            return numbered(game).for_each(|(number, turn)| self.turn(look, turn, number));
        }
        let items: Vec<String> = numbered(game)
            .filter(|(_, turn)| turn.action.is_move())
            .map(|(number, turn)| {
                let text = turn.action.point().map_or("-".to_owned(), |point| look.point(point));
                let glyph = look.paint(look.glyph(turn.side), look.piece_style(turn.side));
                format!("{number:>3}. {glyph} {text:<5} ")
            })
            .collect();
        if items.is_empty() {
            self.say(look.words.no_moves_yet());
        }
        for row in items.chunks(COLUMNS / ITEM_WIDTH) {
            self.say(row.concat().trim_end());
        }
    }
}
