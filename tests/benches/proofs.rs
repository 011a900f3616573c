//! How many known wins are proven, and how quickly: `cargo bench --bench proofs`.
//!
//! It reads the sets of positions in `../shared/data`. `INAROW_EARLIER` may name another build of the
//! program to compare with.

use std::io::{self, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use inarow::record::{self, Format, Record};
use inarow::rules::{Action, Game, Point, Rule, Rules, Side, Size};
use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const BINARY: &str = env!("CARGO_BIN_EXE_inarow");
const SETS: [&str; 5] = ["puzzles-short", "puzzles-vcf", "puzzles-vct", "forced-wins", "puzzles-hard"];

struct Position {
    game: Game,
    /// The length of its win, if the set gives one.
    published_moves: Option<u64>,
}

/// What a program has made of a set.
#[derive(Default)]
struct Results {
    proven: usize,
    /// The wins whose line is as long as their claim.
    with_whole_line: usize,
    /// Of those, the ones that are no longer than was published.
    at_published_length: usize,
    time: Duration,
}

/// A row has moves in turn, or else Black's stones, White's, the side to move and perhaps a length.
fn position(row: &str) -> Result<Position> {
    let gomoku = Rules::new(Size::new(15, 15)?, 5)?;
    let fields: Vec<&str> = row.split('\t').collect();
    let points = |field: usize| {
        let pairs = fields[field].split_whitespace().filter_map(|pair| pair.split_once(','));
        pairs.filter_map(|(x, y)| Some(Point::new(x.parse().ok()?, y.parse().ok()?)))
    };
    let Some(to_move) = ["black", "white"].iter().position(|colour| *colour == fields[2]) else {
        let mut game = Game::new(gomoku);
        for point in points(0) {
            game.play(Action::Place(point))?;
        }
        return Ok(Position { game, published_moves: None });
    };
    let stones_of = |side: Side| points(side as usize).map(move |point| (point, side));
    let stones = Vec::from_iter(Side::BOTH.into_iter().flat_map(stones_of));
    let game = Game::with_setup(gomoku.with_rule(Rule::Renju)?, &stones, Side::BOTH[to_move])?;
    Ok(Position { game, published_moves: fields[3].parse().ok() })
}

/// The last event of a run.
fn run(program: &str, arguments: &[&str], file: &Path) -> Result<Value> {
    let output = Command::new(program).args(arguments).arg(file).arg("--json").output()?;
    Ok(serde_json::from_str(String::from_utf8(output.stdout)?.lines().last().ok_or("no output")?)?)
}

impl Results {
    fn analyze(&mut self, program: &str, file: &Path, position: &Position) -> Result<()> {
        let analysis = run(program, &["analyze", "--nodes", "1000000"], file)?;
        // The program's own figure leaves out its launch, which is longer than many of these proofs.
        self.time += Duration::from_millis(analysis["ms"].as_u64().ok_or("no time")?);
        let Some(moves) = analysis["moves"].as_u64().filter(|_| analysis["value"] == "win") else {
            return Ok(());
        };
        let is_whole = analysis["line"].as_array().is_some_and(|line| line.len() as u64 + 1 == 2 * moves);
        self.proven += 1;
        self.with_whole_line += usize::from(is_whole);
        self.at_published_length += usize::from(is_whole && Some(moves) <= position.published_moves);
        Ok(())
    }

    fn describe(&self) -> String {
        let Self { proven, with_whole_line, at_published_length, time } = self;
        format!(
            "{proven} proven, {with_whole_line} with a whole line, {at_published_length} at the published length, {time:.1?}"
        )
    }
}

fn main() -> Result<()> {
    let mut out = io::stdout();
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("position.sgf");
    let earlier_program = env::var("INAROW_EARLIER").ok();
    for name in SETS {
        let table = fs::read_to_string(
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../shared/data/{name}.tsv")),
        )?;
        let positions = table.lines().skip(1).map(position).collect::<Result<Vec<_>>>()?;
        let (mut present, mut earlier) = (Results::default(), Results::default());
        let (mut solved, mut solving_time) = (0, Duration::ZERO);
        // The programs take turns, so that the machine's noise falls on both alike.
        for position in &positions {
            fs::write(&file, record::write(&[Record::of(&position.game)], Format::Sgf)?.text)?;
            present.analyze(BINARY, &file, position)?;
            if let Some(program) = &earlier_program {
                earlier.analyze(program, &file, position)?;
            }
            let started = Instant::now();
            solved += usize::from(run(BINARY, &["solve", "--time", "5"], &file)?["value"] == "win");
            solving_time += started.elapsed();
        }
        writeln!(out, "{name}, {} positions: {}", positions.len(), present.describe())?;
        if earlier_program.is_some() {
            let ratio = present.time.as_secs_f64() / earlier.time.as_secs_f64();
            writeln!(out, "  {ratio:.2} times the time of the earlier program: {}", earlier.describe())?;
        }
        writeln!(out, "  solve, within five seconds each: {solved} checked trees, {solving_time:.1?}")?;
    }
    Ok(())
}
