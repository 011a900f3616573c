//! The console on memory instead of a process.

use std::cell::RefCell;
use std::io::{self, Cursor, Write};
use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use unicode_width::UnicodeWidthStr;

use super::input::{Input, Reply};
use super::{Console, Dialogue, Start, run};
use crate::output::{Environment, Output, Window};
use crate::platform::lines::Lines;
use crate::settings::{Glyphs, Settings};
use crate::storage::Document;

#[derive(Clone, Default)]
pub(super) struct Screen(Rc<RefCell<Vec<u8>>>);

impl Screen {
    pub fn text(&self) -> String {
        String::from_utf8(self.0.borrow().clone()).unwrap()
    }

    /// What has been printed since the last call.
    pub fn take_text(&self) -> String {
        String::from_utf8(self.0.take()).unwrap()
    }
}

impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(super) fn console(input: Box<dyn Input>, json: bool, environment: Environment) -> (Console, Screen) {
    let screen = Screen::default();
    (console_on(screen.clone(), input, json, environment), screen)
}

pub(super) fn console_on(
    screen: Screen,
    input: Box<dyn Input>,
    json: bool,
    environment: Environment,
) -> Console {
    let output = Output::new(screen, json, Environment { glyphs: Glyphs::Stones, ..environment });
    let dialogue = Dialogue::new(input, output, false);
    Console::new(dialogue, Document::default(), Settings::default(), None)
}

fn converse_in(window: Window, input: &[u8], json: bool) -> String {
    let input = Box::new(Lines::new(Cursor::new(input.to_vec())));
    let (console, screen) = console(input, json, Environment { window, ..Environment::default() });
    run(console, Start::default(), None).unwrap();
    screen.text()
}

fn converse(input: &[u8], json: bool) -> String {
    converse_in(Window::default(), input, json)
}

#[test]
fn every_board_fits_every_window_that_can_hold_it_with_its_label_over_its_stone() {
    for (width, columns) in (3..=26).flat_map(|width| [40, 41, 47, 60, 80].map(|columns| (width, columns))) {
        for height in [3, 9, 26].into_iter().filter(|_| 2 * width + 2 <= columns) {
            let script =
                format!("set labels letters\nset size {width}x{height}\nset opening free\n{width} 1\n");
            let output = converse_in(Window { columns, rows: 24 }, script.as_bytes(), false);
            let board = Vec::from_iter(output.rsplit("\n\n").next().unwrap().lines().skip(1));
            assert!(board.iter().all(|line| line.width() <= columns), "{output}");
            let labels = board.iter().find(|line| line.trim_start().starts_with("a ")).unwrap();
            let (before, _) = board.iter().find_map(|line| line.split_once('(')).unwrap();
            assert_eq!(before.width() + 2, labels.width(), "{output}");
            assert!(before.trim_start().starts_with("1 ") || before.starts_with(" 1"), "{output}");
        }
    }
}

#[test]
fn no_window_is_too_small_to_print_to() {
    let script =
        "set nodes 500\nhelp all\n8 8 9 9\nmoves\nreview\nset glyphs wide\nsettings\n0\nmenu\ng\n1\n22\n";
    for columns in 0..12 {
        assert!(converse_in(Window { columns, rows: columns }, script.as_bytes(), false).contains("(X"));
    }
}

/// Somebody who types each line when it is asked for.
struct Typist(std::array::IntoIter<&'static str, 3>);

impl Input for Typist {
    fn read(&mut self, _: &str) -> io::Result<Reply> {
        Ok(self.0.next().map_or(Reply::End, |line| Reply::Line(line.to_owned())))
    }

    fn is_ready(&self) -> bool {
        false
    }
}

#[test]
fn a_person_sees_their_move_before_the_answer_and_a_script_does_not_wait() {
    for interactive in [true, false] {
        let typist = Box::new(Typist(["set size 3", "computer 1", "22"].into_iter()));
        let (mut console, screen) =
            console(typist, false, Environment { interactive, watched: true, ..Environment::default() });
        let waits = Rc::new(RefCell::new(Vec::new()));
        let (noted, shown) = (waits.clone(), screen.clone());
        console.sleep =
            Box::new(move |_| noted.borrow_mut().extend(shown.text().lines().last().map(str::to_owned)));
        run(console, Start::default(), None).unwrap();
        assert_eq!(
            *waits.borrow(),
            Vec::from_iter(interactive.then_some("Move 1: X plays column 2, row 2."))
        );
        assert!(screen.text().contains("Move 2: O (computer)"));
    }
}

fn any_line() -> impl Strategy<Value = String> {
    let commands = "(undo|redo|undo 3|restart|resign|menu|resume|again|board|moves|rules|help|settings|play|pass|black|white|two|declare 2|offer 1 1 1 2|pick 1 1|go|forbidden|computer 1|swap|draw|yes|score|games|names Ann Bo|threats|analyze 2|compare 1 1 2 2|review|retry|set warn on|last|stones|row 2|solution|set board off|set lang zh|set computer first|set computer none)";
    prop_oneof![
        6 => "[1-5] [1-5]",
        1 => "[0-9a-z ,;=()#.８-]{0,12}",
        1 => "[0-2]",
        3 => commands,
        1 => "set (size|win|game|opening|first|order|rule) (renju|caro|swap2|swap1|rif|taraguchi10|pro|9|7|3|4|5x3|auto|tictactoe|centre|free|o|yx)",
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
        let script = format!("set seed 1\nset nodes 300\nset size 4\n{}", lines.join("\n"));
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
