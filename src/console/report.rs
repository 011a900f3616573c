//! Telling what happens in a game, as events and in words.

use std::io::Write;

use super::json::Event;
use super::look::Look;
use super::screen::Screen;
use super::text::COLUMNS;
use super::view::{self, Highlights};
use crate::rules::{Action, Game, Outcome, Turn};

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
        if !self.is_json() {
            self.say("");
            self.say(look.bold(&look.header(game.rules())));
            self.put(&view::draw(look, game.board(), &Highlights::of(game)));
        }
    }

    /// The board, and under it the last thing that was done.
    pub fn position(&mut self, look: &Look, game: &Game) {
        self.board(look, game);
        if let Some(&turn) = game.history().last() {
            self.turn(look, turn, game.moves());
        }
    }

    pub fn turn(&mut self, look: &Look, turn: Turn, number: usize) {
        let (words, side) = (look.words, look.side(turn.side));
        self.say(match turn.action {
            Action::Place(point) => words.played(number, side, look.point_in_words(point)),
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
            Outcome::Dead => words.drawn_early(game.rules().win()),
            Outcome::Full => words.drawn_full(),
        });
    }

    pub fn move_list(&mut self, look: &Look, game: &Game) {
        const ITEM_WIDTH: usize = 13;
        let items: Vec<String> = numbered(game)
            .filter_map(|(number, turn)| {
                let text = look.point(turn.action.point()?);
                Some(format!(
                    "{number:>3}. {} {text:<5} ",
                    look.paint(look.glyph(turn.side), look.piece_style(turn.side))
                ))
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
