//! Ordinary steps that could cost a player some work, and must not.

#[cfg(unix)]
mod failures;
#[cfg(unix)]
mod modes;
#[cfg(unix)]
mod other_writers;
#[cfg(unix)]
mod resuming;
mod scripts;

use std::fs;
use std::path::{Path, PathBuf};

use inarow::record::{self, NodeId};
use inarow::rules::Size;

use crate::support::{Run, assert_has, run_in};

/// The games of `c.sgf`, spaced as inarow would never write them.
const GAMES: [&str; 3] = [
    "(;GM[4] SZ[15] PB[Ann] ;B[hh]C[first] ;W[ii])",
    "(;GM[4] SZ[15] PB[Bo] ;B[gg]C[second] (;W[ff]) (;W[aa]C[aside]))",
    "(;GM[4] SZ[15] PB[Cy] ;B[jj]C[third] ;W[kk])",
];

/// The program's home and working folder. It starts with the three games in `c.sgf`.
struct Home(tempfile::TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        home.write("c.sgf", GAMES.join("\n"));
        home
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn file(&self, name: &str) -> PathBuf {
        self.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.file(name), content).unwrap();
    }

    /// A file's text on one line.
    fn text(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.file(name)).unwrap()).replace('\n', "")
    }

    /// The number of moves, with those of variations, in each game of a file.
    fn moves(&self, name: &str) -> Vec<usize> {
        let file = record::read(&fs::read(self.file(name)).unwrap(), Size::new(15, 15).unwrap());
        let mut counts = Vec::new();
        for game in file.games {
            let game = game.unwrap();
            counts.push(game.descendants(NodeId::ROOT).filter(|&id| game[id].action.is_some()).count());
        }
        counts
    }

    fn run(&self, arguments: &str, input: &str) -> Run {
        run_in(self.path(), arguments, input)
    }

    #[cfg(unix)]
    fn terminal(&self, arguments: &str) -> crate::pty::Terminal {
        crate::pty::Terminal::open(self.path(), arguments)
    }

    /// Types lines at a terminal, and then `quit`, which must succeed.
    #[cfg(unix)]
    #[track_caller]
    fn type_and_quit(&self, arguments: &str, lines: &[&str]) {
        let mut terminal = self.terminal(arguments);
        for line in lines {
            terminal.enter(line);
        }
        terminal.send("quit\r");
        assert_eq!(terminal.status(), 0);
    }

    /// Checks that `c.sgf` has all that it began with, and these texts too.
    #[track_caller]
    fn assert_collection_gained(&self, additions: &[&str]) {
        let text = self.text("c.sgf");
        for part in ["C[first", "C[second", "C[third", "W[ii]", "W[ff]", "W[aa]C[aside]", "W[kk]"] {
            assert_has(&text, part);
        }
        for addition in additions {
            assert_has(&text, addition);
        }
    }
}

/// An SGF game with 400 first moves and so many answers to each.
#[cfg(unix)]
fn wide_tree(answers: usize) -> String {
    let point = |index: usize| {
        format!("{}{}", char::from(b'a' + (index % 20) as u8), char::from(b'a' + (index / 20) as u8))
    };
    let mut text = "(;GM[4]SZ[20]".to_owned();
    for first in 0..400 {
        text += &format!("(;B[{}]", point(first));
        for answer in 1..=answers {
            text += &format!("(;W[{}])", point((first + answer) % 400));
        }
        text += ")";
    }
    text + ")"
}
