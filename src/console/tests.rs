//! The console on memory instead of a process.

use std::cell::RefCell;
use std::io::{self, Cursor, Write};
use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use unicode_width::UnicodeWidthStr;

use super::context::Console;
use super::dialogue::Dialogue;
use super::sitting::{Start, run};
use crate::lines::Lines;
use crate::output::{Environment, Output};
use crate::settings::Glyphs;

#[derive(Clone, Default)]
struct Screen(Rc<RefCell<Vec<u8>>>);

impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn converse(input: &[u8], json: bool) -> String {
    let screen = Screen::default();
    let output =
        Output::new(screen.clone(), json, Environment { glyphs: Glyphs::Stones, ..Environment::default() });
    let dialogue = Dialogue::new(Box::new(Lines::new(Cursor::new(input.to_vec()))), output, false);
    let console = Console::new(dialogue, Default::default(), Default::default(), Default::default(), None);
    run(console, Start::default()).unwrap();
    String::from_utf8(screen.0.take()).unwrap()
}

#[test]
fn every_size_fits_the_terminal_with_its_labels_over_its_stones() {
    for width in 3..=26 {
        for height in [3, 9, 26] {
            let script =
                format!("set opening free\nset size {width}x{height}\nhelp\nrules\n{width} {height}\n");
            let output = converse(script.as_bytes(), false);
            assert!(output.lines().all(|line| line.width() <= 80), "{output}");
            let board: Vec<&str> = output.rsplit("\n\n").next().unwrap().lines().collect();
            let row = board.iter().find(|line| line.ends_with(')')).unwrap();
            assert_eq!(row.width() - 1, board[1].width(), "{output}");
            assert!(row.trim_start().starts_with(&height.to_string()));
        }
    }
}

fn any_line() -> impl Strategy<Value = String> {
    let commands = "(undo|redo|undo 3|restart|resign|menu|resume|again|board|moves|rules|help|settings|play|pass|black|white|two|forbidden|computer 1|threats|last|stones|row 2|solution|set board off|set lang zh|set computer first|set computer none)";
    prop_oneof![
        6 => "[1-5] [1-5]",
        1 => "[0-9a-z ,;=()#.８-]{0,12}",
        1 => "[0-2]",
        3 => commands,
        1 => "set (size|win|game|opening|first|order|rule) (renju|caro|swap2|pro|7|3|4|5x3|auto|tictactoe|centre|free|o|yx)",
    ]
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn arbitrary_bytes_never_reach_the_screen_raw(bytes: Vec<u8>) {
        prop_assert!(!converse(&bytes, false).contains(|c: char| c.is_control() && c != '\n'));
    }

    #[test]
    fn the_events_keep_a_true_count_of_the_moves(lines in prop::collection::vec(any_line(), 0..80)) {
        let script = format!("set seed 1\nset size 4\n{}", lines.join("\n"));
        converse(script.as_bytes(), false);
        let (mut open, mut moves) = (false, 0);
        for line in converse(script.as_bytes(), true).lines() {
            let event: serde_json::Value = serde_json::from_str(line).unwrap();
            match event["event"].as_str().unwrap() {
                "start" => {
                    prop_assert!(!open);
                    (open, moves) = (true, 0);
                }
                "move" | "pass" => {
                    moves += 1;
                    prop_assert!(open && event["number"] == moves);
                }
                "undo" => (open, moves) = (true, event["moves"].as_u64().unwrap()),
                "end" => {
                    prop_assert!(open && event["moves"] == moves);
                    open = false;
                }
                _ => {}
            }
        }
        prop_assert!(!open);
    }
}
