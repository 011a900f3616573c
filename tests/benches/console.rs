//! What the program costs, as ratios from one run: `cargo bench --bench console`.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const BINARY: &str = env!("CARGO_BIN_EXE_inarow");
const GAME: &str = "8 8\n1 1\n9 8\n1 2\n10 8\n1 3\n11 8\n1 4\n12 8\n";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn time(program: &str, arguments: &[&str], input: &Path) -> Result<Duration> {
    let mut command = Command::new(program);
    command.args(arguments).stdin(File::open(input)?).stdout(Stdio::null());
    let start = Instant::now();
    if !command.status()?.success() {
        return Err(format!("{program} failed").into());
    }
    Ok(start.elapsed())
}

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64()
}

/// The most memory that a process has held once it has been fed `input`. Only Linux tells.
fn peak_memory(arguments: &[&str], input: &[u8]) -> Result<String> {
    let mut child =
        Command::new(BINARY).args(arguments).stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
    let mut pipe = child.stdin.take().ok_or("no pipe")?;
    pipe.write_all(input)?;
    // More than a pipe holds, so that the input before it has been dealt with.
    pipe.write_all(&[b'\n'; 200_000])?;
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    drop(pipe);
    child.wait()?;
    Ok(status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim().to_owned())
}

/// Stones packed in the middle of the board, in a pattern that makes no line.
fn long_renju_game() -> String {
    let stones = |colour: u8| {
        (0..40).map(|index| (index % 8, index / 8)).filter(move |(x, y)| (x / 2 + y) % 2 == colour)
    };
    let letters = |(x, y): (u8, u8)| format!("{}{}", char::from(b'e' + x), char::from(b'f' + y));
    let moves = stones(0)
        .zip(stones(1))
        .map(|(black, white)| format!(";B[{}];W[{}]", letters(black), letters(white)));
    format!("(;GM[4]RU[4]{})\n", moves.collect::<String>())
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let script = folder.path().join("script");
    let mut out = io::stdout();

    fs::write(&script, GAME)?;
    let (mut games, mut cats) = (Vec::new(), Vec::new());
    for _ in 0..1000 {
        games.push(time(BINARY, &["play"], &script)?);
        cats.push(time("cat", &[], &script)?);
    }
    let (game, cat, memory) = (median(games), median(cats), peak_memory(&["play"], GAME.as_bytes())?);
    writeln!(out, "nine moves: {:.2} ms, {:.2} times cat, {memory}", game * 1e3, game / cat)?;

    let mut seconds = Vec::new();
    for lines in [100_000, 1_000_000] {
        let text = "8 8\nundo\n".repeat(lines / 2);
        fs::write(&script, &text)?;
        let taken = median((0..3).map(|_| time(BINARY, &["play"], &script)).collect::<Result<_>>()?);
        writeln!(out, "{lines} moves and undos: {taken:.2} s, {}", peak_memory(&["play"], text.as_bytes())?)?;
        seconds.push(taken);
    }
    writeln!(out, "ten times the script: {:.2} times the time", seconds[1] / seconds[0])?;
    seconds.clear();
    for games in [10_000, 100_000] {
        fs::write(&script, long_renju_game().repeat(games))?;
        let taken = median((0..3).map(|_| time(BINARY, &["replay", "-"], &script)).collect::<Result<_>>()?);
        writeln!(out, "{games} renju games of 40 moves replayed: {taken:.2} s")?;
        seconds.push(taken);
    }
    writeln!(out, "ten times the games: {:.2} times the time", seconds[1] / seconds[0])?;
    writeln!(out, "a line of 300 MB: {}", peak_memory(&["play"], &vec![b'8'; 300_000_000])?)?;
    Ok(())
}
