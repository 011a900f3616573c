//! Showing a game from a record.

use std::io::Write;

use super::json::Event;
use super::look::Look;
use super::records::Loaded;
use super::refusal::Refusal;
use super::screen::Screen;
use crate::record::{Record, Verdict};
use crate::rules::{Game, Side};
use crate::text::plain_line;

/// How much of a game to show.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Extent {
    /// Stop after this move.
    pub last_move: Option<usize>,
    /// A board for every move.
    pub every_move: bool,
}

impl Loaded {
    /// The record's illegal move, with its number and cause.
    pub fn refusal(&self, look: &Look) -> Option<(Refusal, usize)> {
        let (game, rejection) = (&self.replay.game, self.replay.rejection.as_ref()?);
        let action = rejection.entry.action;
        let written = action.point().map_or(String::new(), |point| look.point(point));
        let mut refusal = Refusal::illegal(look, game, action, &written, rejection.cause);
        let cause = match refusal.reason {
            super::json::Reason::OffBoard => look.words.off_this_board(written, look.size),
            super::json::Reason::GameOver => look.words.after_the_end(),
            _ => refusal.message,
        };
        refusal.message = look.words.illegal_move(game.moves() + 1, cause);
        Some((refusal, rejection.entry.line))
    }
}

/// The game as it stood after a move.
pub(crate) fn rewound(game: &Game, moves: usize) -> Game {
    let mut game = game.clone();
    while game.moves() > moves {
        game.undo();
    }
    game
}

impl<W: Write> Screen<W> {
    /// Shows a game, and returns its illegal move with its line if the extent reaches it.
    pub fn replay(&mut self, look: &Look, loaded: &Loaded, extent: Extent) -> Option<(Refusal, usize)> {
        let whole = &loaded.replay.game;
        let game = &rewound(whole, extent.last_move.unwrap_or(usize::MAX));
        let complete = game.moves() == whole.moves();
        self.announce(game);
        if !self.is_json() {
            self.names(look, &loaded.record);
            let first = if extent.every_move { 1.min(game.moves()) } else { game.moves() };
            let mut entries = loaded
                .record
                .entries
                .iter()
                .filter(|entry| entry.action.is_move())
                .skip(first.saturating_sub(1));
            for moves in first..=game.moves() {
                let position = &rewound(game, moves);
                if look.sighted || moves == first {
                    self.position(look, position)
                } else {
                    self.last_move(look, position)
                }
                self.comment(entries.next().filter(|_| moves > 0).and_then(|entry| entry.comment.as_deref()));
            }
        }
        let refusal =
            loaded.refusal(look).filter(|_| extent.last_move.is_none_or(|last| last > whole.moves()));
        if let Some((refusal, line)) = &refusal {
            self.event(&Event::Rejected {
                input_line: *line,
                reason: refusal.reason,
                number: Some(game.moves() + 1),
                command: None,
            });
        }
        let recorded = loaded.record.result.as_ref().filter(|_| complete);
        self.event(&Event::end(game).with_recorded(recorded));
        self.outcome(look, game);
        if game.outcome().is_none() {
            self.say(look.words.unfinished(look.side(game.to_move())));
        }
        self.recorded_result(look, game, recorded);
        refusal
    }

    pub fn names(&mut self, look: &Look, record: &Record) {
        for (side, name) in Side::BOTH.into_iter().zip(&record.players) {
            if let Some(name) = name {
                self.say(look.words.played_by(look.side(side), plain_line(name)));
            }
        }
        self.comment(record.comment.as_deref());
    }

    fn comment(&mut self, comment: Option<&str>) {
        for line in comment.unwrap_or_default().lines().filter(|line| !line.trim().is_empty()) {
            self.say(format!("  {}", plain_line(line)));
        }
    }

    /// The record's own result, where the board shows another or none.
    pub fn recorded_result(&mut self, look: &Look, game: &Game, recorded: Option<&Verdict>) {
        let on_board = game.outcome().map(|outcome| outcome.winner());
        let words = look.words;
        match recorded.filter(|verdict| on_board != Some(verdict.winner())) {
            Some(Verdict::Win(side, how)) => {
                self.say(words.recorded_win(look.side(*side), words.manner_of_win(how)))
            }
            Some(Verdict::Draw) => self.say(words.recorded_draw()),
            None => {}
        }
    }
}
