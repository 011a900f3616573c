//! How the cost of saving grows with the work that is saved: `cargo bench --bench saving`.

#[expect(dead_code, reason = "this benchmark does not measure memory")]
mod measure;

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use measure::{BINARY, Result, median, time};

const WON_GAME: &str = "8 8\n1 1\n9 8\n1 2\n10 8\n1 3\n11 8\n1 4\n12 8\n";
const RECORD: &str = "(;GM[4]SZ[15]PB[Ann]PW[Bo];B[hh];W[aa];B[ih];W[ab];B[jh];W[ac];B[kh];W[ad])\n";

/// A script, and the file that it starts with.
struct Workload {
    file: String,
    script: String,
}

struct Case {
    name: &'static str,
    /// `FILE` stands for the path of the file.
    arguments: &'static [&'static str],
    workload: fn(usize) -> Workload,
}

const CASES: [Case; 3] = [
    Case { name: "games played with --save", arguments: &["play", "--save", "FILE"], workload: new_games },
    Case {
        name: "games commented with --save",
        arguments: &["study", "FILE", "--save", "FILE"],
        workload: comments,
    },
    Case { name: "games commented and then saved", arguments: &["study", "FILE"], workload: comments },
];

fn new_games(count: usize) -> Workload {
    Workload { file: String::new(), script: format!("{WON_GAME}again\n").repeat(count) }
}

fn comments(count: usize) -> Workload {
    let script: String = (1..=count).map(|number| format!("game {number}\ncomment x\n")).collect();
    Workload { file: RECORD.repeat(count), script: script + "save\n" }
}

fn seconds(case: &Case, count: usize, folder: &Path) -> Result<f64> {
    let workload = (case.workload)(count);
    let script = folder.join("script");
    fs::write(&script, workload.script)?;
    let file = folder.join("games.sgf");
    let name = file.to_str().ok_or("a strange path")?;
    let arguments: Vec<&str> =
        case.arguments.iter().map(|&word| if word == "FILE" { name } else { word }).collect();
    let mut times = Vec::new();
    for _ in 0..3 {
        fs::write(&file, &workload.file)?;
        times.push(time(BINARY, &arguments, &script)?);
    }
    Ok(median(times))
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut out = io::stdout();
    for case in &CASES {
        let mut previous = None;
        for count in [100, 1_000, 10_000] {
            let taken = seconds(case, count, folder.path())?;
            write!(out, "{count} {}: {taken:.3} s", case.name)?;
            if let Some(previous) = previous {
                write!(out, ", {:.1} times a tenth of them", taken / previous)?;
            }
            writeln!(out)?;
            previous = Some(taken);
        }
    }
    Ok(())
}
