//! Whether a review's advice holds, over the decisive games of a tournament: `cargo bench --bench review`.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The search that checks each offered move, and the opponent's scores from which one could be called hopeless.
const NODES: &str = "2000000";
const HOPELESS: [i64; 3] = [3000, 1000, 500];

fn events(command: &str, game: &Path, arguments: &[&str]) -> Result<Vec<Value>> {
    let output = Command::new(env!("CARGO_BIN_EXE_inarow"))
        .args([command, "--json"])
        .arg(game)
        .args(arguments)
        .output()?;
    Ok(String::from_utf8(output.stdout)?
        .lines()
        .map(serde_json::from_str)
        .collect::<serde_json::Result<_>>()?)
}

/// The opponent's score after the move that is offered for a mistake.
fn reply(game: &Path, mistake: &Value) -> Result<i64> {
    let (before, better) = (mistake["number"].as_u64().ok_or("no number")? - 1, &mistake["better"]);
    let arguments =
        ["--move", &before.to_string(), "--moves", &format!("{} {}", better[0], better[1]), "--nodes", NODES];
    Ok(events("analyze", game, &arguments)?
        .first()
        .and_then(|found| found["score"].as_i64())
        .ok_or("no analysis")?)
}

fn main() -> Result<()> {
    let (folder, mut out) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/psq"), io::stdout());
    let Ok(table) = fs::read_to_string(folder.join("expected.tsv")) else {
        return Ok(writeln!(out, "There are no games in {}.", folder.display())?);
    };
    let rows = table.lines().map(|row| Vec::from_iter(row.split('\t')));
    let (mut times, mut replies, mut advised) = (Vec::new(), Vec::new(), 0);
    for row in rows.filter(|row| row.get(2).is_some_and(|result| ["first", "second"].contains(result))) {
        let (game, started) = (folder.join(row[0]), Instant::now());
        let mut offers = events("review", &game, &[])?;
        let time = started.elapsed();
        offers.retain(|event| event["better"].is_array());
        advised += usize::from(!offers.is_empty());
        offers.retain(|event| event["kind"] == "losing-move");
        let scores = offers.iter().map(|mistake| reply(&game, mistake)).collect::<Result<Vec<_>>>()?;
        writeln!(
            out,
            "{}: {} moves in {time:.1?}; the opponent after each offer: {scores:?}",
            row[0], row[4]
        )?;
        times.push(time);
        replies.extend(scores);
    }
    writeln!(out, "a better move is offered in {advised} of {} games", times.len())?;
    for bar in HOPELESS {
        let held = replies.iter().filter(|&&score| score < bar).count();
        writeln!(
            out,
            "offers for a losing move that leave the opponent under {bar}: {held} of {}",
            replies.len()
        )?;
    }
    times.sort();
    let [median, longest] =
        [times.get(times.len() / 2), times.last()].map(|time| time.copied().unwrap_or(Duration::ZERO));
    Ok(writeln!(out, "a review takes {median:.1?} at the median, and {longest:.1?} at most")?)
}
