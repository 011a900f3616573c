//! The menu.

use std::io::Write;

use super::game::players;
use super::{Session, Stage};
use crate::console::commands::{self, Place, normalise};
use crate::console::dialogue::{Halt, Leave, refuse};
use crate::console::input::Input;
use crate::console::json::Reason;
use crate::console::refusal::Refusal;
use crate::rules::notation::{self, Entry};
use crate::text::{padded, quoted};

impl<I: Input, W: Write> Session<I, W> {
    pub(super) fn go_to_menu(&mut self) {
        self.close_game();
        self.place = Place::Menu;
        self.offers_menu = true;
        self.show_menu();
    }

    pub(super) fn show_menu(&mut self) {
        let look = self.next_look();
        let words = look.words;
        let item = |key: &str, name: &str| format!("  {}  {}", look.bold(key), padded(name, 11));
        self.say("");
        self.say(look.bold("inarow"));
        self.say(item("1", &words.menu_play()) + &look.header(self.next_rules()));
        self.say(item("2", &words.menu_settings()) + &self.describe_players(&look, &self.settings));
        self.say(item("3", &words.menu_quit()).trim_end());
        self.say(item("c", &words.computer()) + &words.menu_computer(self.settings.level.number()));
        self.say(item("p", &words.menu_puzzle()) + &words.menu_puzzle_about());
        let unfinished = if self.is_worth_resuming() {
            Some(self.game.clone())
        } else {
            self.abandoned_game().map(|(_, loaded)| loaded.replay.game)
        };
        if let Some(game) = unfinished {
            self.say(words.offer_resume(game.rules().size(), game.moves()));
        } else if self.is_suspended() && self.solving.is_some() {
            self.say(words.puzzle_left());
        }
        if let Some(score) = self.score_so_far().describe(players(&look, &self.settings), words) {
            self.say(score);
        }
    }

    /// After a game the menu is one line, so that the final board stays on the screen.
    pub(super) fn show_short_menu(&mut self) {
        let look = self.look();
        let words = look.words;
        if let Some(score) = self.score_so_far().describe(players(&look, &self.begun_with), words) {
            self.say(score);
        }
        let items = [("1", words.menu_play()), ("2", words.menu_settings()), ("3", words.menu_quit())];
        let items = items.map(|(key, name)| format!("{} {name}", look.bold(key)));
        let others =
            if self.solving.is_some() { words.after_puzzle_commands() } else { words.after_game_commands() };
        self.say(format!("{}   {others}", items.join("   ")));
    }

    /// A line at the menu that is not a command.
    pub(super) fn menu_choice(&mut self, line: &str) -> Result<(), Halt> {
        let look = self.look();
        let words = look.words;
        let over = self.game.outcome().is_some();
        // In a game, c3 is a point; just after one it is a left-over move, and `c 3` is a level.
        let (word, level) = commands::split_word(line);
        match normalise(word).as_str() {
            // The second of each is the Cyrillic letter that looks the same.
            "c" | "с" if self.offers_menu => return self.challenge(level),
            "p" | "р" if self.offers_menu => return self.new_puzzle(level),
            _ => {}
        }
        match notation::parse(line, look.order) {
            Ok(Entry::Number(1)) if self.offers_menu => self.new_game(),
            Ok(Entry::Number(2)) if self.offers_menu => self.settings_screen()?,
            Ok(Entry::Number(3)) if self.offers_menu => return Err(Leave::Quit.into()),
            Ok(entry) if over && (matches!(entry, Entry::Moves(_)) || !self.offers_menu) => {
                return Err(Refusal { reason: Reason::GameOver, message: words.game_is_over() }.into());
            }
            Ok(Entry::Moves(_)) if self.stage == Stage::Unused => return refuse(words.no_game_yet()),
            Ok(Entry::Moves(_)) => return refuse(words.resume_first()),
            _ => {
                return refuse(match commands::suggest(&normalise(word)) {
                    Some(meant) => words.did_you_mean(quoted(word), meant),
                    None if self.offers_menu => words.not_on_menu(quoted(line)),
                    None => words.unknown_word(quoted(word)),
                });
            }
        }
        Ok(())
    }
}
