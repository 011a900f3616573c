//! How long a puzzle of levels 1 to 3 takes to make, and a wrong move to be answered:
//! `cargo bench --bench puzzles`. With `-- verdicts` it checks the verdicts against a much deeper search instead.

use std::io::{self, BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use inarow::engine::{self, Engine, Limits};
use inarow::rules::{Action, Game, Point, Rules, Side, Size};
use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const TASKS: [(&str, &str); 2] = [("win", ""), ("defend", "--defend")];
const TIMED_SEEDS: u64 = 30;
const CHECKED_SEEDS: u64 = 8;
/// Of the empty points beside a stone, every one in so many is tried.
const MOVE_SPACING: usize = 6;
const DEEP_NODES: u64 = 1_200_000;
const AT_ONCE: Duration = Duration::from_millis(100);

/// The program, with a puzzle on its board.
struct Puzzle {
    child: Child,
    input: ChildStdin,
    events: Lines<BufReader<ChildStdout>>,
    start: Value,
}

impl Puzzle {
    fn open(flag: &str, level: u8, seed: u64) -> Result<Self> {
        let arguments = format!("puzzle --json --level {level} --seed {seed} {flag}");
        let mut child = Command::new(env!("CARGO_BIN_EXE_inarow"))
            .args(arguments.split_whitespace())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let input = child.stdin.take().ok_or("no pipe")?;
        let events = BufReader::new(child.stdout.take().ok_or("no pipe")?).lines();
        let mut puzzle = Self { child, input, events, start: Value::Null };
        puzzle.start = puzzle.wait_for(&["start"])?;
        puzzle.wait_for(&["puzzle"])?;
        Ok(puzzle)
    }

    fn wait_for(&mut self, kinds: &[&str]) -> Result<Value> {
        for line in &mut self.events {
            let event: Value = serde_json::from_str(&line?)?;
            if event["event"] == "rejected" {
                return Err(event.to_string().into());
            } else if kinds.iter().any(|kind| event["event"] == *kind) {
                return Ok(event);
            }
        }
        Err("the program has ended".into())
    }

    /// Types a line, and waits for an event of one of these kinds.
    fn ask(&mut self, line: &str, kinds: &[&str]) -> Result<Value> {
        self.input.write_all(format!("{line}\n").as_bytes())?;
        self.wait_for(kinds)
    }

    /// How long the refusal of a first move took, or `None` if it was accepted.
    fn refusal(&mut self, point: Point) -> Result<Option<Duration>> {
        let asked = Instant::now();
        if self.ask(&format!("{} {}", point.x, point.y), &["mistake", "move"])?["event"] == "mistake" {
            return Ok(Some(asked.elapsed()));
        }
        self.ask("restart", &["puzzle"])?;
        Ok(None)
    }

    fn game(&self) -> Result<Game> {
        let setup = &self.start["setup"];
        let mut stones = Vec::new();
        for (name, side) in [("first", Side::First), ("second", Side::Second)] {
            stones.extend(points(&setup[name])?.into_iter().map(|point| (point, side)));
        }
        let to_move = if setup["to_move"] == "first" { Side::First } else { Side::Second };
        Ok(Game::with_setup(Rules::new(Size::new(15, 15)?, 5)?, &stones, to_move)?)
    }

    fn close(mut self) -> Result<()> {
        drop(self.input);
        self.child.wait()?;
        Ok(())
    }
}

fn points(pairs: &Value) -> Result<Vec<Point>> {
    let pairs: Vec<(i32, i32)> = serde_json::from_value(pairs.clone())?;
    Ok(pairs.into_iter().map(|(x, y)| Point::new(x, y)).collect())
}

/// A move in the corner, and some of those beside a stone.
fn moves_to_try(game: &Game) -> Vec<Point> {
    let is_beside_a_stone = |point: &Point| {
        game.setup().iter().any(|(stone, _)| (stone.x - point.x).abs() <= 1 && (stone.y - point.y).abs() <= 1)
    };
    let near = game.legal_points().filter(is_beside_a_stone).step_by(MOVE_SPACING);
    game.legal_points().take(1).chain(near).collect()
}

fn summary(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |percent: usize| {
        times.get(times.len().saturating_sub(1) * percent / 100).copied().unwrap_or_default()
    };
    let slow = times.iter().filter(|&&time| time >= AT_ONCE).count();
    format!(
        "median {:.0?}, 95% within {:.0?}, slowest {:.0?}; {slow} of {} took {AT_ONCE:?} or more",
        at(50),
        at(95),
        at(100),
        times.len()
    )
}

fn measure_times(task: &str, flag: &str, level: u8) -> Result<()> {
    let (mut making, mut refusing, mut stones) = (Vec::new(), Vec::new(), Vec::new());
    for seed in 1..=TIMED_SEEDS {
        let started = Instant::now();
        let mut puzzle = Puzzle::open(flag, level, seed)?;
        making.push(started.elapsed());
        let game = puzzle.game()?;
        stones.push(game.setup().len());
        for point in moves_to_try(&game) {
            refusing.extend(puzzle.refusal(point)?);
        }
        puzzle.close()?;
    }
    stones.sort();
    let mut out = io::stdout();
    writeln!(out, "{task}, level {level}: {} to {} stones", stones[0], stones[stones.len() - 1])?;
    writeln!(out, "  launching and making: {}", summary(making))?;
    Ok(writeln!(out, "  a wrong move: {}", summary(refusing))?)
}

/// What the deep search proves for the opponent after a move.
fn deep_value(game: &Game, point: Point) -> Result<engine::Value> {
    let mut next = game.clone();
    next.play(Action::Place(point))?;
    Ok(Engine::new().analyze(&next, Limits::nodes(DEEP_NODES), &mut |_| {}).value)
}

/// A refusal of an attack and the acceptance of a defence are the two verdicts that rest on no proof.
fn check_verdicts(level: u8) -> Result<()> {
    let (mut refused, mut winning, mut accepted, mut losing) = (0, 0, 0, 0);
    for seed in 1..=CHECKED_SEEDS {
        let mut puzzle = Puzzle::open("", level, seed)?;
        let game = puzzle.game()?;
        for point in moves_to_try(&game).into_iter().skip(1).step_by(2) {
            if puzzle.refusal(point)?.is_some() {
                refused += 1;
                winning += usize::from(deep_value(&game, point)? == engine::Value::Loss);
            }
        }
        puzzle.close()?;

        let mut puzzle = Puzzle::open("--defend", level, seed)?;
        let game = puzzle.game()?;
        for point in points(&puzzle.ask("solution", &["solution"])?["defences"])? {
            accepted += 1;
            losing += usize::from(deep_value(&game, point)? == engine::Value::Win);
        }
        puzzle.close()?;
    }
    let mut out = io::stdout();
    writeln!(out, "level {level}: {winning} of {refused} refused attacks win after all")?;
    Ok(writeln!(out, "level {level}: {losing} of {accepted} accepted defences lose after all")?)
}

fn main() -> Result<()> {
    if std::env::args().any(|argument| argument == "verdicts") {
        return (1..=3).try_for_each(check_verdicts);
    }
    for (task, flag) in TASKS {
        for level in 1..=3 {
            measure_times(task, flag, level)?;
        }
    }
    Ok(())
}
