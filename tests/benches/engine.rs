//! What the computer and the coach cost: `cargo bench --bench engine`.

mod measure;

use std::fs;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use inarow::engine::{Engine, Level, Limits};
use inarow::record::{self, Format, Record};
use inarow::rules::{Game, Rules, Size};
use measure::{BINARY, Result, median, peak_memory, time};

fn gomoku() -> Result<Rules> {
    Ok(Rules::new(Size::new(15, 15)?, 5)?)
}

/// A game of a level against itself, and its slowest move.
fn self_play(level: Level, seed: u64) -> Result<(Game, Duration)> {
    let (mut game, mut engine, mut slowest) = (Game::new(gomoku()?), Engine::new(), Duration::ZERO);
    loop {
        let start = Instant::now();
        let Some(action) = engine.choose(&game, level, Limits::default(), seed, &mut |_| {}) else {
            return Ok((game, slowest));
        };
        slowest = slowest.max(start.elapsed());
        game.play(action)?;
    }
}

/// The nodes that level 6 searches in a second, over the early moves of a game.
fn speed(game: &Game, threads: usize) -> Result<f64> {
    let (mut engine, mut played) = (Engine::new(), Game::new(game.rules()));
    let (mut nodes, mut time) = (0, Duration::ZERO);
    engine.set_threads(threads);
    for (number, turn) in game.history().iter().take(8).enumerate() {
        played.play(turn.action)?;
        let start = Instant::now();
        engine.choose(&played, Level::STRONGEST, Limits::time(Duration::from_millis(200)), 1, &mut |_| {});
        // The first search sets the engine up.
        if number > 0 {
            (nodes, time) = (nodes + engine.nodes(), time + start.elapsed());
        }
    }
    Ok(nodes as f64 / time.as_secs_f64())
}

/// The mean speeds of one thread, of two, and of two engines that share nothing, which is the
/// most that the machine can give. They take turns, so that its noise falls on all alike.
fn speeds(games: &[&Game]) -> Result<[f64; 3]> {
    let mut means = [0.0; 3];
    for &game in games {
        let (one, two) = (speed(game, 1)?, speed(game, 2)?);
        let apart: f64 = std::thread::scope(|scope| {
            let engines = [(); 2].map(|()| scope.spawn(|| speed(game, 1).ok()));
            engines.into_iter().map(|engine| engine.join().ok().flatten()).sum::<Option<f64>>()
        })
        .ok_or("an engine failed")?;
        means = [means[0] + one, means[1] + two, means[2] + apart];
    }
    Ok(means.map(|sum| sum / games.len() as f64))
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (script, mut out) = (folder.path().join("script"), io::stdout());
    let run = |arguments: &str| time(BINARY, &arguments.split(' ').collect::<Vec<_>>(), &script);

    let board = "BOARD\n7,7,1\n8,8,2\n9,6,1\n6,9,2\nDONE\n";
    fs::write(&script, format!("START 15\nINFO timeout_turn 0\n{board}"))?;
    let reply = median((0..100).map(|_| run("gomocup")).collect::<Result<_>>()?);
    let cat = median((0..100).map(|_| time("cat", &[], &script)).collect::<Result<_>>()?);
    writeln!(out, "launch, first reply and exit: {:.1} ms, {:.1} times cat", reply * 1e3, reply / cat)?;
    writeln!(
        out,
        "gomocup: {}",
        peak_memory(BINARY, &["gomocup"], format!("START 15\nINFO timeout_turn 3000\n{board}").as_bytes())?
    )?;
    writeln!(
        out,
        "level 6 with hints: {}",
        peak_memory(
            BINARY,
            &["play", "--computer", "second", "--level", "6", "--seed", "1"],
            format!("8 8\n{}", "go\n".repeat(10)).as_bytes()
        )?
    )?;

    fs::write(&script, "")?;
    for (size, win) in [("3", 3), ("4", 4), ("5x4", 4), ("5", 4), ("5", 5), ("4x3", 3), ("4", 3), ("6x5", 4)]
    {
        writeln!(
            out,
            "solving {size} with {win} to win: {:.0?}",
            run(&format!("analyze --size {size} --win {win}"))?
        )?;
    }
    for rule in ["freestyle", "standard", "renju", "caro"] {
        let puzzles = (1..=6).flat_map(|level| (0..50).map(move |seed| (level, seed)));
        let times =
            puzzles.map(|(level, seed)| run(&format!("puzzle --rule {rule} --level {level} --seed {seed}")));
        let slowest = times.collect::<Result<Vec<_>>>()?.into_iter().max().unwrap_or_default();
        writeln!(out, "slowest of 300 puzzles under {rule}: {slowest:.0?}")?;
    }

    let games =
        (0..10).map(|seed| self_play(Level::new(5).ok_or("no level")?, seed)).collect::<Result<Vec<_>>>()?;
    writeln!(
        out,
        "slowest move of level 5 in ten games: {:.0?}",
        games.iter().map(|game| game.1).max().unwrap_or_default()
    )?;
    let [one, two, apart] = speeds(&games.iter().chain(&games).map(|(game, _)| game).collect::<Vec<_>>())?;
    writeln!(out, "one thread: {one:.0} nodes a second")?;
    writeln!(out, "two threads: {:.2} times that; two separate engines: {:.2}", two / one, apart / one)?;
    let (game, _) = games.iter().min_by_key(|(game, _)| game.moves().abs_diff(60)).ok_or("no game")?;
    fs::write(&script, record::write(&[Record::of(game)], Format::Sgf)?.text)?;
    writeln!(out, "review of {} moves: {:.1?}", game.moves(), run("review -")?)?;

    Ok(())
}
