//! Running the real binary, and building games.

use std::path::Path;

use inarow::rules::{Action, Game, Point, Rules, Side, Size};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

/// Cargo's runner starts only the tests, so under an emulator they are built to start a wrapper.
pub const BINARY: &str = match option_env!("INAROW_TEST_BINARY") {
    Some(wrapper) => wrapper,
    None => env!("CARGO_BIN_EXE_inarow"),
};

/// What the program would otherwise take from whoever runs the tests.
const INHERITED: &str = "LC_ALL LC_CTYPE LC_MESSAGES LANGUAGE XDG_CONFIG_HOME XDG_STATE_HOME \
    NO_COLOR CLICOLOR CLICOLOR_FORCE";

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// The program in a UTF-8 locale with `home` as its home and working folder.
pub fn command(home: &Path) -> std::process::Command {
    let mut command = std::process::Command::new(BINARY);
    for name in INHERITED.split(' ') {
        command.env_remove(name);
    }
    command.env("LANG", "C.UTF-8").env("HOME", home).env("APPDATA", home).current_dir(home);
    command
}

pub fn finish(command: std::process::Command, input: impl Into<Vec<u8>>) -> Run {
    let output = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn run_in(home: &Path, arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    let mut command = command(home);
    command.args(arguments.split_whitespace());
    finish(command, input)
}

pub fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    run_in(tempfile::tempdir().unwrap().path(), arguments, input)
}

impl Run {
    pub fn events(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn of_kind(&self, kind: &str) -> Vec<Value> {
        self.events().into_iter().filter(|event| event["event"] == kind).collect()
    }

    /// The events in brief: `start, first 8 8, rejected occupied, end draw dead 8`.
    pub fn story(&self) -> String {
        let brief = |event: &Value| {
            let fields: &[&str] = match event["event"].as_str().unwrap() {
                "start" => &["event"],
                "move" => &["side", "x", "y"],
                _ => &["event", "side", "choice", "result", "reason", "moves", "points", "x", "y"],
            };
            let values = fields.iter().filter_map(|field| event.get(field));
            values.map(|value| value.to_string().replace('"', "")).collect::<Vec<_>>().join(" ")
        };
        self.events().iter().map(brief).collect::<Vec<_>>().join(", ")
    }
}

/// The events of `play` in brief.
pub fn story(arguments: &str, input: &str) -> String {
    let run = run(&format!("play --json {arguments}"), input);
    assert_eq!(run.status, 0, "{}", run.err);
    run.story()
}

pub fn rules(width: i32, height: i32, win: i32) -> Rules {
    Rules::new(Size::new(width, height).unwrap(), win).unwrap()
}

/// Plays the legal point that each number picks, until the game or the numbers end.
pub fn play_picks(game: &mut Game, picks: &[usize]) {
    for pick in picks {
        let points: Vec<Point> = game.legal_points().collect();
        if !points.is_empty() {
            game.play(Action::Place(points[pick % points.len()])).unwrap();
        }
    }
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

pub fn data(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(name)
}

/// The rows of a shared table, without its header.
pub fn table(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(data(name)).unwrap();
    let rows: Vec<Vec<String>> =
        text.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

/// Reads `8,8 9,9`.
pub fn points(text: &str) -> Vec<Point> {
    let pairs = text.split_whitespace().map(|pair| pair.split_once(',').unwrap());
    pairs.map(|(x, y)| Point::new(x.parse().unwrap(), y.parse().unwrap())).collect()
}

pub fn set_up(rules: Rules, black: &str, white: &str, to_move: Side) -> Game {
    let stones = |text, side| points(text).into_iter().map(move |point| (point, side));
    let stones: Vec<_> = stones(black, Side::First).chain(stones(white, Side::Second)).collect();
    Game::with_setup(rules, &stones, to_move).unwrap()
}
