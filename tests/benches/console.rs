//! What the program costs, as ratios from one run: `cargo bench --bench console`.

mod measure;

use std::fs;
use std::io::{self, Write};

use measure::{BINARY, Result, median, peak_memory, time};

const LARGE_FILE: usize = 32 << 20;
const GAME: &str = "8 8\n1 1\n9 8\n1 2\n10 8\n1 3\n11 8\n1 4\n12 8\n";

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
    let (game, cat, memory) = (median(games), median(cats), peak_memory(BINARY, &["play"], GAME.as_bytes())?);
    writeln!(out, "nine moves: {:.2} ms, {:.2} times cat, {memory}", game * 1e3, game / cat)?;

    let mut seconds = Vec::new();
    for lines in [100_000, 1_000_000] {
        let text = "8 8\nundo\n".repeat(lines / 2);
        fs::write(&script, &text)?;
        let taken = median((0..3).map(|_| time(BINARY, &["play"], &script)).collect::<Result<_>>()?);
        writeln!(
            out,
            "{lines} moves and undos: {taken:.2} s, {}",
            peak_memory(BINARY, &["play"], text.as_bytes())?
        )?;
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
    let record = folder.path().join("games.sgf");
    let wrong_files = [
        ("list", "", "a1\n", ""),
        ("one-line list", "", "a1", ""),
        ("SGF", "(;PB[Иван]\r\n", ";B[aa];W[aa]", ")"),
    ];
    for (name, head, piece, tail) in wrong_files {
        fs::write(&record, [head, &piece.repeat((LARGE_FILE - 32) / piece.len()), tail].concat())?;
        let load = format!("load {}\n", record.display());
        fs::write(&script, &load)?;
        let taken = median((0..3).map(|_| time(BINARY, &["play"], &script)).collect::<Result<_>>()?);
        let memory = peak_memory(BINARY, &["play"], load.as_bytes())?;
        writeln!(out, "a {name} of 32 MiB that is wrong at move 2: refused in {taken:.2} s, {memory}")?;
    }
    writeln!(out, "a line of 300 MB: {}", peak_memory(BINARY, &["play"], &vec![b'8'; 300_000_000])?)?;
    Ok(())
}
