//! Beginning, leaving and ending games.

use std::io::Write;

use super::{Session, Stage};
use crate::console::commands::Place;
use crate::console::dialogue::{Halt, Leave};
use crate::console::input::Input;
use crate::console::json::Event;
use crate::console::look::{Look, Pieces};
use crate::console::score::{Score, Scorer};
use crate::rules::{Game, Opening, Rules, Seat};
use crate::settings::{Computer, Key, Mark, Setting, Settings};

impl<I: Input, W: Write> Session<I, W> {
    /// The rules that the settings give.
    pub(super) fn next_rules(&self) -> Rules {
        self.settings.rules().unwrap_or(self.game.rules())
    }

    pub(super) fn new_game(&mut self) {
        self.rematch = false;
        self.begin(Game::new(self.next_rules()), self.settings.clone());
    }

    /// `restart` and `again`. A loaded game starts over under its own rules, from its set-up.
    pub(super) fn restart(&mut self) {
        if self.place == Place::Game {
            self.files.discard_autosave();
        }
        if self.restart_puzzle() {
            return;
        }
        if !self.rematch {
            return self.new_game();
        }
        self.begin(self.game.restarted(), self.begun_with.clone());
        self.conclude();
    }

    pub(super) fn begin(&mut self, game: Game, settings: Settings) {
        self.replace_game(game, settings);
        self.keep();
        let look = self.look();
        self.dialogue.screen.opening_position(&look, &self.game);
        if self.has_opponent() {
            self.say(self.describe_players(&look, &self.begun_with) + &look.words.full_stop());
        }
        if self.begun_with.computer != Computer::Both {
            self.say(look.words.sentences([look.how_to_move(), look.words.or_help()]));
        }
    }

    /// `play`, perhaps with the name of a game, which holds for this run only.
    pub(super) fn play_named(&mut self, name: &str) -> Result<(), Halt> {
        if !name.is_empty() {
            self.settings = self.changed(Setting::of(Key::Game), name)?;
        }
        self.new_game();
        Ok(())
    }

    pub(super) fn begin_with_moves(&mut self, moves: &str) -> Result<(), Leave> {
        if self.stage == Stage::Unused {
            self.replace_game(Game::new(self.next_rules()), self.settings.clone());
        }
        let result = self.typed_moves(moves, None);
        if self.game.history().is_empty() {
            self.dialogue.screen.opening_position(&self.look(), &self.game);
        }
        self.settle(result)
    }

    pub(super) fn replace_game(&mut self, game: Game, settings: Settings) {
        self.close_game();
        self.release_files();
        self.score = self.score_so_far();
        self.game = game;
        self.begun_with = settings;
        self.played = false;
        self.solving = None;
        (self.machine.seed, self.machine.paused) = (super::fresh_seed(), false);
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

    /// Whether the game has moves that a player would want to come back to before any older game's.
    pub(super) fn is_worth_resuming(&self) -> bool {
        self.game.outcome().is_none() && !self.game.history().is_empty() && self.solving.is_none()
    }

    /// Makes the game the one in play again, before a command changes it from the menu.
    pub(super) fn return_to_game(&mut self) {
        if self.is_suspended() {
            self.open_game();
        }
        self.stage = Stage::Open;
        self.place = Place::Game;
    }

    pub(super) fn show_position(&mut self) -> Result<(), Halt> {
        let look = self.look_at_game()?;
        self.dialogue.screen.position(&look, &self.game);
        self.dialogue.screen.outcome(&look, &self.game);
        self.state_puzzle();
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
        if self.solving.is_some() {
            self.conclude_puzzle();
        }
        if self.offers_menu {
            self.show_short_menu();
        }
    }

    /// The score with this game, which counts only while it stays finished.
    pub(super) fn score_so_far(&self) -> Score {
        let mut score = self.score.clone();
        if let Some(outcome) = self.game.outcome().filter(|_| self.played && self.solving.is_none()) {
            let players = players(&self.look(), &self.begun_with);
            score
                .add(outcome.winner().map_or(Scorer::Nobody, |side| players[self.game.owner(side) as usize]));
        }
        score
    }

    pub(super) fn describe_players(&self, look: &Look, settings: &Settings) -> String {
        let (words, level) = (look.words, settings.level.number());
        let person = if settings.computer == Computer::First { Seat::Responder } else { Seat::Opener };
        let side = match settings.opening() {
            Opening::Swap2 => words.player(person as usize + 1),
            _ => look.side(crate::rules::Side::BOTH[person as usize]),
        };
        match settings.computer {
            Computer::None => words.two_players(look.side_pair()),
            Computer::Both => words.computer_alone(level),
            _ if self.machine.external.is_some() => words.against_engine(side),
            _ => words.against_computer(side, level),
        }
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

/// The opener and the responder.
pub(super) fn players(look: &Look, settings: &Settings) -> [Scorer; 2] {
    match look.pieces {
        _ if settings.computer == Computer::First => [Scorer::Computer, Scorer::You],
        _ if settings.computer == Computer::Second => [Scorer::You, Scorer::Computer],
        _ if settings.opening() == Opening::Swap2 => [Seat::Opener, Seat::Responder].map(Scorer::Player),
        Pieces::Stones => [Scorer::Black, Scorer::White],
        Pieces::Marks { first: Mark::X } => [Scorer::X, Scorer::O],
        Pieces::Marks { first: Mark::O } => [Scorer::O, Scorer::X],
    }
}
