//! Beginning, leaving and ending games.

use std::io::Write;

use super::{Session, Stage};
use crate::console::commands::Place;
use crate::console::dialogue::{Halt, Leave, refuse};
use crate::console::input::Input;
use crate::console::json::Event;
use crate::console::look::{Look, Pieces};
use crate::console::score::{Score, Scorer};
use crate::console::settings::{Mark, SETTINGS};
use crate::rules::{Game, Rules};

impl<I: Input, W: Write> Session<I, W> {
    /// The rules that the settings give.
    pub(super) fn next_rules(&self) -> Rules {
        self.settings.rules().unwrap_or(self.game.rules())
    }

    pub(super) fn new_game(&mut self) {
        self.replace_game(Game::new(self.next_rules()));
        let look = self.look();
        self.dialogue.screen.board(&look, &self.game);
        self.say(format!("{} {}", look.how_to_move(), look.words.or_help()));
    }

    /// `play`, perhaps with the name of a game, which holds for this run only.
    pub(super) fn play_named(&mut self, name: &str) -> Result<(), Halt> {
        if !name.is_empty() {
            self.settings = self.changed(&SETTINGS[0], name)?;
        }
        self.new_game();
        Ok(())
    }

    pub(super) fn begin_with_moves(&mut self, moves: &str) -> Result<(), Leave> {
        self.replace_game(Game::new(self.next_rules()));
        let result = self.typed_moves(moves, None);
        if self.game.history().is_empty() {
            self.dialogue.screen.board(&self.look(), &self.game);
        }
        self.settle(result)
    }

    pub(super) fn replace_game(&mut self, game: Game) {
        self.close_game();
        self.score = self.score_so_far();
        self.game = game;
        self.begun_with = self.settings.clone();
        self.open_game();
    }

    fn open_game(&mut self) {
        self.dialogue.screen.announce(&self.game);
        self.stage = Stage::Open;
        self.place = Place::Game;
    }

    /// Every `start` gets its `end`, however the game is left.
    pub(super) fn close_game(&mut self) {
        if self.stage == Stage::Open {
            self.event(&Event::end(&self.game));
            self.stage = Stage::Closed;
        }
    }

    /// Whether a game was left for the menu before its end.
    pub(super) fn is_suspended(&self) -> bool {
        self.stage == Stage::Closed && self.game.outcome().is_none()
    }

    /// Makes the game the one in play again, before a command changes it from the menu.
    pub(super) fn return_to_game(&mut self) {
        if self.is_suspended() {
            self.open_game();
        }
        self.stage = Stage::Open;
        self.place = Place::Game;
    }

    pub(super) fn resume(&mut self) -> Result<(), Halt> {
        if !self.is_suspended() {
            return refuse(self.words().nothing_to_resume());
        }
        self.return_to_game();
        self.show_position()
    }

    pub(super) fn show_position(&mut self) -> Result<(), Halt> {
        let look = self.look_at_game()?;
        self.dialogue.screen.position(&look, &self.game);
        self.dialogue.screen.outcome(&look, &self.game);
        Ok(())
    }

    /// Announces the result, if the game has just come to one.
    pub(super) fn conclude(&mut self) {
        if self.game.outcome().is_none() {
            return;
        }
        self.close_game();
        self.dialogue.game_ended();
        self.dialogue.screen.outcome(&self.look(), &self.game);
        self.place = Place::Menu;
        if self.offers_menu {
            self.show_short_menu();
        }
    }

    /// The score with this game, which counts only while it stays finished.
    pub(super) fn score_so_far(&self) -> Score {
        let mut score = self.score.clone();
        if let Some(outcome) = self.game.outcome() {
            let players = players(&self.look());
            score.add(outcome.winner().map_or(Scorer::Nobody, |side| players[side as usize]));
        }
        score
    }

    pub(super) fn explain_rules(&mut self) {
        let (look, rules) = match self.stage {
            Stage::Open => (self.look(), self.game.rules()),
            _ => (self.next_look(), self.next_rules()),
        };
        self.say(look.bold(&look.header(rules)));
        for line in look.words.explain(rules) {
            self.say(line);
        }
    }
}

/// Who has the first stones and who the second.
pub(super) fn players(look: &Look) -> [Scorer; 2] {
    match look.pieces {
        Pieces::Stones => [Scorer::Black, Scorer::White],
        Pieces::Marks { first: Mark::X } => [Scorer::X, Scorer::O],
        Pieces::Marks { first: Mark::O } => [Scorer::O, Scorer::X],
    }
}
