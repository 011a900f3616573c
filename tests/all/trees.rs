//! After any moves, undos, loads and saves, a file still holds all that it held.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use inarow::record::{self, Format, Record};
use inarow::rules::Size;
use proptest::prelude::*;

use crate::support::{run_in, seeded};

/// Few enough that typed moves often follow a variation. Each colour's three make a line.
const POINTS: [&str; 7] = ["aa", "ab", "ba", "bb", "ca", "cb", "dd"];

/// Makes games from a list of numbers. Every comment and name is different from the others.
struct Author {
    picks: std::vec::IntoIter<usize>,
    notes: usize,
}

impl Author {
    fn pick(&mut self, below: usize) -> usize {
        self.picks.next().unwrap_or(0) % below
    }

    fn note(&mut self, name: &str) -> String {
        self.notes += 1;
        format!("{name}[note {}]", self.notes)
    }

    fn game(&mut self) -> String {
        let result = ["", "RE[B+R]", "RE[Void]", "RU[Standard Gomoku]"][self.pick(4)];
        format!("(;SZ[4]XW[3]{}{}{result}{})\n", self.note("PB"), self.note("GN"), self.line(&[]))
    }

    /// No line is long enough to win, so all are legal.
    fn line(&mut self, taken: &[&str]) -> String {
        let mut free: Vec<&str> = POINTS.into_iter().filter(|point| !taken.contains(point)).collect();
        let branches = if taken.len() == 4 { 0 } else { [0, 1, 1, 1, 2, 2, 3][self.pick(7)] };
        let branch = |_| {
            let point = free.remove(self.pick(free.len()));
            let notes = match self.pick(5) {
                0 => self.note("C"),
                1 => self.note("LB"),
                2 => format!(";{}", self.note("C")),
                _ => String::new(),
            };
            let colour = ["B", "W"][taken.len() % 2];
            format!(";{colour}[{point}]{notes}{}", self.line(&[taken, &[point]].concat()))
        };
        let lines: Vec<String> = (0..branches).map(branch).collect();
        if branches == 1 { lines.concat() } else { lines.iter().map(|line| format!("({line})")).collect() }
    }
}

fn any_file() -> impl Strategy<Value = String> {
    (1..4, prop::collection::vec(any::<usize>(), 150)).prop_map(|(games, picks)| {
        let mut author = Author { picks: picks.into_iter(), notes: 0 };
        (0..games).map(|_| author.game()).collect()
    })
}

/// Each property with its game's number and the moves that lead to it, read without the program's
/// reader. A result may move to the end of its line, so it counts for the game as a whole.
fn facts(text: &str) -> BTreeSet<(usize, String, String)> {
    let (mut facts, mut forks, mut game) = (BTreeSet::new(), Vec::new(), 0);
    let mut moves = String::new();
    for piece in text.split_inclusive(']') {
        let start = piece.find(|c: char| c.is_ascii_uppercase()).unwrap_or(piece.len());
        for bracket in piece[..start].chars() {
            match bracket {
                '(' => forks.push(moves.clone()),
                ')' => moves = forks.pop().unwrap(),
                _ => {}
            }
            game += usize::from(bracket == ')' && forks.is_empty());
        }
        match &piece[start..] {
            "" => {}
            stone if stone.starts_with("B[") || stone.starts_with("W[") => {
                moves += stone;
                facts.insert((game, moves.clone(), String::new()));
            }
            result if result.starts_with("RE[") => drop(facts.insert((game, String::new(), result.into()))),
            property => drop(facts.insert((game, moves.clone(), property.into()))),
        }
    }
    facts
}

fn lost(before: &str, after: &str) -> Vec<(usize, String, String)> {
    facts(before).difference(&facts(after)).cloned().collect()
}

fn any_lines(commands: &'static str) -> impl Strategy<Value = String> {
    let line = prop_oneof![5 => "[1-3] [12]|4 4", 3 => "(undo|undo [2-4]|redo|redo 9)", 4 => commands];
    prop::collection::vec(line, 0..25).prop_map(|lines| lines.join("\n") + "\n")
}

fn read(home: &Path, name: &str) -> String {
    fs::read_to_string(home.join(name)).unwrap()
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn a_loaded_file_keeps_every_node_comment_and_game(
        file in any_file(),
        last_game: bool,
        flags in "( --save a[.]sgf| --save b[.]sgf|)( --force|)( --computer second --level 1 --seed 1|)",
        lines in any_lines("(save|save a[.]sgf|save a[.]sgf|save c[.]sgf|save d[.]psq|save e[.]txt|load a[.]sgf|resign|menu)"),
    ) {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("a.sgf"), &file).unwrap();
        let game = if last_game { file.lines().count() } else { 1 };
        let run = run_in(home.path(), &format!("play --json --load a.sgf --game {game}{flags}"), lines);
        prop_assert_eq!(run.status, 0, "{}", run.err);
        prop_assert_eq!(lost(&file, &read(home.path(), "a.sgf")), []);
        for written in fs::read_dir(home.path()).unwrap() {
            let name = written.unwrap().file_name().into_string().unwrap();
            // Only SGF names the board and the line.
            let again = run_in(home.path(), &format!("replay {name} --size 4 --win 3"), "");
            prop_assert_eq!(again.status, 0, "{}", again.err);
        }
    }

    #[test]
    fn a_later_save_takes_no_move_from_an_earlier_one(first in any_lines("save"), later in any_lines("(save|resign)")) {
        let saved = |lines: String| {
            let home = tempfile::tempdir().unwrap();
            run_in(home.path(), "play --size 4 --win 3", lines);
            // Who won follows from the moves.
            read(home.path(), "inarow-1.sgf").replace("RE[B+]", "").replace("RE[W+]", "")
        };
        prop_assert_eq!(lost(&saved(format!("{first}save\n")), &saved(format!("{first}save\n{later}"))), []);
    }

    #[test]
    fn the_library_writes_all_that_it_reads(file in any_file()) {
        let read = |text: &str| -> Vec<Record> {
            record::read(text.as_bytes(), Size::new(4, 4).unwrap()).games.into_iter().map(Result::unwrap).collect()
        };
        let written = record::write(&read(&file), Format::Sgf).unwrap().text;
        prop_assert_eq!(lost(&file, &written), []);
        prop_assert_eq!(&record::write(&read(&written), Format::Sgf).unwrap().text, &written);
    }
}
