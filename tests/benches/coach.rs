//! How long a beginner waits for a lesson's answer and for a hint: `cargo bench --bench coach`.
//!
//! Each time is that of a whole run of the program, from its launch.

#[allow(dead_code)]
mod measure;

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use inarow::engine::{Engine, Level, Limits};
use inarow::rules::{Game, Rules, Size};
use measure::{BINARY, Result, median, time};

const LESSONS: usize = 12;
const GAMES: u64 = 10;

/// Every point of every exercise, and a hint in each.
fn lesson_times(script: &Path) -> Result<Vec<Duration>> {
    let mut times = Vec::new();
    for lesson in 1..=LESSONS {
        for skipped in 0..3 {
            let points = (1..=9).flat_map(|x| (1..=9).map(move |y| format!("{x} {y}")));
            for line in points.chain(["hint".to_owned()]) {
                fs::write(script, "next\n".repeat(skipped) + &line)?;
                times.push(time(BINARY, &["learn", &lesson.to_string()], script)?);
            }
        }
    }
    Ok(times)
}

/// A hint after each move of some games that a level plays against itself.
fn hint_times(script: &Path, number: u8) -> Result<Vec<Duration>> {
    let level = Level::new(number).ok_or("no such level")?;
    let mut engine = Engine::new();
    let mut times = Vec::new();
    for seed in 0..GAMES {
        let mut game = Game::new(Rules::new(Size::new(15, 15)?, 5)?);
        let mut moves = String::new();
        while let Some(action) = engine.choose(&game, level, Limits::default(), seed, &mut |_| {}) {
            fs::write(script, format!("{moves}\nhint"))?;
            times.push(time(BINARY, &["play", "--opening", "free", "--level", &number.to_string()], script)?);
            let point = action.point().ok_or("not a stone")?;
            moves += &format!("{} {} ", point.x, point.y);
            game.play(action)?;
        }
    }
    Ok(times)
}

fn report(name: &str, times: Vec<Duration>, launch: f64) -> Result<()> {
    let count = times.len();
    let longest = times.iter().max().ok_or("nothing was timed")?.as_secs_f64();
    let usual = median(times);
    writeln!(
        io::stdout(),
        "{name}, {count} runs: median {:.1} ms ({:.1} times a bare launch), longest {:.1} ms",
        usual * 1e3,
        usual / launch,
        longest * 1e3
    )?;
    Ok(())
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let script = folder.path().join("script");
    fs::write(&script, "")?;
    let launch = median((0..200).map(|_| time(BINARY, &["play"], &script)).collect::<Result<_>>()?);
    report("a lesson's answer or hint", lesson_times(&script)?, launch)?;
    for level in 1..=3 {
        report(&format!("a hint at level {level}"), hint_times(&script, level)?, launch)?;
    }
    Ok(())
}
