//! The model: what must still be found, and where.

use std::collections::{BTreeMap, BTreeSet};

use super::folder::Folder;
use super::sgf::{self, Fact, Token};

#[derive(Default)]
pub struct Ledger {
    /// All that has been in a file, with the first file that held it. It must stay there.
    homes: BTreeMap<Fact, String>,
    /// What a player has typed. Until a file has it, it must be among the kept work.
    typed: BTreeSet<Token>,
    /// What somebody has removed on purpose.
    given_up: BTreeSet<Token>,
    unopened: Vec<UnopenedGame>,
}

/// A game that nobody has had on the board, so that each of its bytes must stay.
struct UnopenedGame {
    file: String,
    player: String,
    text: String,
}

impl Ledger {
    pub fn expect_typed(&mut self, token: &str) {
        self.typed.insert(token.to_owned());
    }

    pub fn expect_verbatim(&mut self, file: &str, player: &str, text: &str) {
        self.unopened.push(UnopenedGame {
            file: file.to_owned(),
            player: player.to_owned(),
            text: text.to_owned(),
        });
    }

    /// Takes the games whose players are named in a text as opened.
    pub fn allow_rewriting(&mut self, text: &str) {
        self.unopened.retain(|game| !text.contains(&game.player));
    }

    /// Expects nothing more of all that an SGF holds.
    pub fn give_up(&mut self, text: &str) {
        self.allow_rewriting(text);
        self.given_up.extend(sgf::tokens(text));
    }

    pub fn give_up_token(&mut self, token: &str) {
        self.given_up.insert(token.to_owned());
    }

    /// Expects nothing more of what an SGF holds and no record has held.
    pub fn give_up_unsaved(&mut self, text: &str) {
        for token in sgf::tokens(text) {
            if !self.has_been_in_a_file(&token) {
                self.given_up.insert(token);
            }
        }
    }

    pub fn has_been_in_a_file(&self, token: &str) -> bool {
        self.homes.keys().any(|fact| fact.token == token)
    }

    /// Takes note of what is new in the files, and panics if anything has gone.
    pub fn check(&mut self, folder: &Folder) {
        let records = folder.records();
        let facts: BTreeMap<&String, BTreeSet<Fact>> =
            records.iter().map(|(name, text)| (name, sgf::facts(text))).collect();
        for (&name, facts) in &facts {
            for fact in facts {
                self.homes.entry(fact.clone()).or_insert_with(|| name.clone());
            }
        }

        // What the answer `replace` takes from a file must be in a backup.
        let is_home_or_backup = |name: &str, home: &str| name == home || name.ends_with(".bak");
        for (fact, home) in self.homes.iter().filter(|(fact, _)| !self.given_up.contains(&fact.token)) {
            let is_found =
                facts.iter().any(|(name, facts)| is_home_or_backup(name, home) && facts.contains(fact));
            assert!(is_found, "{fact:?} has gone from {home}");
        }
        for UnopenedGame { file, player, text } in &self.unopened {
            let is_found =
                records.iter().any(|(name, all)| is_home_or_backup(name, file) && all.contains(text));
            assert!(is_found, "the game of {player} in {file} has been rewritten");
        }

        let kept: BTreeSet<Token> = folder.kept_work().values().flat_map(|text| sgf::tokens(text)).collect();
        for token in self.unsaved() {
            assert!(kept.contains(token), "{token} is neither saved nor kept");
        }
    }

    /// What has been typed, is still wanted, and has been in no record.
    pub fn unsaved(&self) -> Vec<&Token> {
        self.typed.difference(&self.given_up).filter(|token| !self.has_been_in_a_file(token)).collect()
    }
}
