//! Games on a clock that only the script moves.

use std::cell::Cell;
use std::io;
use std::rc::Rc;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::console::input::{Input, Reply};
use crate::console::tests::console;
use crate::console::{Start, run};
use crate::output::Environment;

/// Types lines such as `20:8 8`, which takes twenty seconds.
struct Thinker {
    lines: std::vec::IntoIter<String>,
    now: Rc<Cell<Instant>>,
}

impl Input for Thinker {
    fn read(&mut self, _: &str) -> io::Result<Reply> {
        let Some(line) = self.lines.next() else { return Ok(Reply::End) };
        let (seconds, line) = line.split_once(':').unwrap_or(("0", &line));
        self.now.set(self.now.get() + Duration::from_secs(seconds.parse().unwrap()));
        Ok(if line == "EOF" { Reply::End } else { Reply::Line(line.to_owned()) })
    }

    fn is_ready(&self) -> bool {
        false
    }
}

fn converse(script: &str, json: bool) -> String {
    let now = Rc::new(Cell::new(Instant::now()));
    let lines = Vec::from_iter(script.split('|').map(str::to_owned)).into_iter();
    let environment = Environment { interactive: true, watched: !json, ..Environment::default() };
    let (mut console, screen) = console(Box::new(Thinker { lines, now: now.clone() }), json, environment);
    console.settings.clock = "1+5".parse().ok();
    let sleeper = now.clone();
    console.sleep = Box::new(move |_| sleeper.set(sleeper.get() + Duration::from_secs(100)));
    console.now = Box::new(move || now.get());
    run(console, Start::default(), None).unwrap();
    screen.text()
}

/// The opener's and the responder's seconds each time that the clock starts, and what else matters.
fn course(script: &str) -> String {
    let brief = |line: &str| {
        let event: Value = serde_json::from_str(line).unwrap();
        match event["event"].as_str()? {
            "clock" => {
                Some([0, 1].map(|seat| (event["ms"][seat].as_u64().unwrap() / 1000).to_string()).join("/"))
            }
            "end" | "rejected" => {
                Some(format!("{} {}", event["result"].as_str().unwrap_or("no"), event["reason"].as_str()?))
            }
            _ => None,
        }
    };
    Vec::from_iter(converse(script, true).lines().filter_map(brief)).join(", ")
}

#[test]
fn a_move_costs_its_time_and_earns_the_increment_and_a_refusal_earns_nothing() {
    assert_eq!(course("20:8 8|3:8 8|4:9 9"), "60/60, 45/60, no occupied, 45/58, unfinished stopped");
    let screen = converse("20:8 8|52:rules", false);
    assert!(
        screen.contains("[1:00, opponent 0:45] White") && screen.contains("[0:08.0, opponent 0:45] White")
    );
}

#[test]
fn the_time_follows_the_player_through_a_swap_and_one_turn_earns_one_increment() {
    let course = course("set opening rif|1:8 8|1:8 9|1:9 9|30:black|2:7 7");
    assert!(course.ends_with("60/60, 59/60, 58/60, 62/60, 62/35, 65/35, unfinished stopped"), "{course}");
}

#[test]
fn a_move_after_the_flag_does_not_count_and_the_loss_can_be_taken_back() {
    assert_eq!(
        course("8 8|60:9 9|undo|1:9 9"),
        "60/60, 65/60, first time, no game-over, 65/60, 65/64, unfinished stopped"
    );
    assert_eq!(course("59:8 8"), "60/60, 6/60, unfinished stopped");
    for entry in ["61:", "61:nonsense", "61:quit", "61:EOF", "61:hint", "61:undo", "61:resign", "61:menu"] {
        assert!(course(entry).starts_with("60/60, second time"), "{entry}");
    }
    assert!(course("set opening swap1|2 2|black|70:3 3").contains("first time"));
}

#[test]
fn the_clock_stops_while_the_game_is_left() {
    for away in ["menu|500:resume", "settings|500:0", "study|500:resume"] {
        let course = course(&format!("8 8|10:{away}|9 9"));
        assert!(course.ends_with("65/50, 65/55, unfinished stopped"), "{away}: {course}");
    }
}

#[test]
fn a_slow_answer_to_a_draw_offer_costs_the_offerer_nothing() {
    assert!(converse("10:draw|500:no|8 8", false).contains("[1:00, opponent 0:55] White"));
}

#[test]
fn undo_and_redo_bring_back_the_times_and_earn_nothing() {
    let course = course("10:8 8|20:9 9|1:undo 2|1:redo 2|undo|3:7 7");
    assert_eq!(course, "60/60, 55/60, 55/45, 60/60, 55/45, 55/60, 55/62, unfinished stopped");
}

#[test]
fn a_saved_game_goes_on_with_its_times() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.sgf").display().to_string();
    let course = course(&format!("10:8 8|20:save {file}|set clock off|restart|900:load {file}"));
    assert!(course.ends_with("unfinished stopped, 55/40, unfinished stopped"), "{course}");
}

#[test]
fn the_pause_before_the_computers_move_is_nobodys_and_a_puzzle_has_no_clock() {
    assert!(converse("computer 1|8 8", false).contains("[1:05, opponent 1:05] Black"));
    assert!(course("puzzle 1|900:board").ends_with("unfinished stopped, unfinished stopped"));
}
