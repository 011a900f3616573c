//! Why a line was not carried out. A refusal never costs a turn.

use super::commands;
use super::json::Reason;
use super::look::Look;
use crate::rules::notation::SyntaxError;
use crate::rules::{Action, Game, Illegal, Restriction};
use crate::text::quoted;

#[derive(Debug)]
pub(crate) struct Refusal {
    pub reason: Reason,
    pub message: String,
}

impl Refusal {
    /// A command that is unknown, badly formed or not possible now.
    pub fn command(message: String) -> Self {
        Self { reason: Reason::Syntax, message }
    }

    pub fn syntax(look: &Look, error: &SyntaxError, line: &str) -> Self {
        let words = look.words;
        let (word, _) = commands::split_word(line);
        if let Some(meant) = commands::suggest(word) {
            return Self::command(words.did_you_mean(quoted(word), meant));
        }
        // The parser knows only the letters of columns, and takes any other for a stray sign.
        let is_foreign = matches!(error, SyntaxError::Character(_)) && word.chars().all(char::is_alphabetic);
        let cause = if is_foreign && !word.is_ascii() {
            words.unknown_word(quoted(word))
        } else {
            Self::syntax_cause(look, error)
        };
        Self::command(words.sentences([cause, look.how_to_move()]))
    }

    pub fn syntax_cause(look: &Look, error: &SyntaxError) -> String {
        let words = look.words;
        match error {
            SyntaxError::Character(char::REPLACEMENT_CHARACTER) => words.not_utf8(),
            SyntaxError::Character(character) => words.stray_character(quoted(&character.to_string())),
            SyntaxError::Word(word) => words.unknown_word(quoted(word)),
            SyntaxError::Incomplete(rest) => words.half_a_move(quoted(rest)),
            SyntaxError::Empty => words.no_move_in_line(),
        }
    }

    pub fn off_board(look: &Look, typed: &str) -> Self {
        let message = look.words.sentences([look.words.off_board(quoted(typed)), look.how_to_move()]);
        Self { reason: Reason::OffBoard, message }
    }

    /// `typed` is the move as it was written.
    pub fn illegal(look: &Look, game: &Game, action: Action, typed: &str, cause: Illegal) -> Self {
        let words = look.words;
        let point = action.point().unwrap_or(look.size.centre());
        let (reason, message) = match cause {
            Illegal::OffBoard => return Self::off_board(look, typed),
            Illegal::GameOver => (Reason::GameOver, words.game_is_over()),
            Illegal::Occupied => {
                let owner = game.board().get(point).unwrap_or(game.to_move());
                (Reason::Occupied, words.occupied(look.point(point), look.side(owner)))
            }
            Illegal::Forbidden(kind) => {
                (Reason::Forbidden, words.point_forbidden(look.point(point), words.foul(kind)))
            }
            Illegal::NoPass => (Reason::Syntax, words.no_pass()),
            Illegal::NoChoice => (Reason::Syntax, words.no_choice()),
            Illegal::OutOfTurn => (Reason::Syntax, words.out_of_turn(look.side(game.to_move()))),
            Illegal::Opening(Restriction::Outside { side, .. }) => {
                (Reason::Opening, words.must_be_outside(side))
            }
            Illegal::Opening(Restriction::Stone) => (Reason::Opening, words.must_be_stone()),
            Illegal::Opening(Restriction::Choose(choices)) => {
                (Reason::Opening, words.must_choose(words.choices(choices)))
            }
            Illegal::Opening(Restriction::Centre) => {
                (Reason::Opening, words.must_start_in_centre(look.point(look.size.centre())))
            }
        };
        Self { reason, message }
    }
}
