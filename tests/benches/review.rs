//! Whether a review names the right moves, gives advice that holds, and comes soon enough:
//! `cargo bench --bench review`. It takes about an hour, so the name of a part may follow `--`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use inarow::engine::{Engine, Level, Limits};
use inarow::record::{self, Format, Record};
use inarow::rules::{Action, Game, Opening, Point, Rules, Side, Size};
use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The search that checks each offered move, and the opponent's scores from which one could be called hopeless.
const NODES: &str = "2000000";
const HOPELESS: [i64; 3] = [3000, 1000, 500];
/// The review's thresholds were chosen on games with smaller seeds.
const FIRST_SEED: u64 = 1000;
const CORNER_GAMES: u64 = 90;
const BEGINNER_GAMES: usize = 45;
const TIMED_GAMES: usize = 30;

fn run(command: &str, game: &Path, arguments: &[&str]) -> Result<String> {
    let output =
        Command::new(env!("CARGO_BIN_EXE_inarow")).arg(command).arg(game).args(arguments).output()?;
    Ok(String::from_utf8(output.stdout)?)
}

fn events(command: &str, game: &Path, arguments: &[&str]) -> Result<Vec<Value>> {
    let text = run(command, game, &[&["--json"], arguments].concat())?;
    Ok(text.lines().map(serde_json::from_str).collect::<serde_json::Result<_>>()?)
}

/// A game of gomoku between two levels. `forced` is a move, with its number, that is played instead of theirs.
fn play(levels: [u8; 2], seed: u64, forced: Option<(usize, Point)>) -> Result<Game> {
    let mut game = Game::new(Rules::new(Size::new(15, 15)?, 5)?.with_opening(Opening::Centre)?);
    let mut engine = Engine::new();
    while game.outcome().is_none() {
        let level = Level::new(levels[game.to_move() as usize]).ok_or("no level")?;
        let action = match forced {
            Some((number, point)) if number == game.moves() + 1 => Action::Place(point),
            _ => engine.choose(&game, level, Limits::default(), seed, &mut |_| {}).ok_or("no move")?,
        };
        game.play(action)?;
    }
    Ok(game)
}

fn save(game: &Game, folder: &Path, seed: u64) -> Result<PathBuf> {
    let path = folder.join(format!("seed-{seed}.sgf"));
    fs::write(&path, record::write(&[Record::of(game)], Format::Sgf)?.text)?;
    Ok(path)
}

/// Whether a move into a corner is among the three mistakes that White is shown.
fn corners(folder: &Path, out: &mut impl Write) -> Result<()> {
    let corners = [(1, 1), (15, 1), (1, 15), (15, 15)].map(|(x, y)| Point::new(x, y));
    let mut named = 0;
    for seed in FIRST_SEED..FIRST_SEED + CORNER_GAMES {
        let number = [4, 6, 8][seed as usize % 3];
        let game = play([3, 3], seed, Some((number, corners[seed as usize % 4])))?;
        let text = run("review", &save(&game, folder, seed)?, &["--lang", "en"])?;
        if text.contains(&format!("] Move {number}, White at")) {
            named += 1;
        } else {
            writeln!(out, "seed {seed}: move {number} is not named")?;
        }
    }
    Ok(writeln!(out, "a move into a corner is named in {named} of {CORNER_GAMES} reviews")?)
}

/// Reviews games of levels 1 to 5 that ended after 37 to 40 moves.
fn time(folder: &Path, out: &mut impl Write) -> Result<()> {
    let mut times = Vec::new();
    let mut seed = FIRST_SEED;
    while times.len() < TIMED_GAMES {
        let level = 1 + (times.len() % 5) as u8;
        let game = play([level, level.max(2)], seed, None)?;
        if (37..=40).contains(&game.moves()) {
            let path = save(&game, folder, seed)?;
            let started = Instant::now();
            run("review", &path, &[])?;
            times.push(started.elapsed());
        }
        seed += 1;
    }
    report_times(times, out)
}

fn report_times(mut times: Vec<Duration>, out: &mut impl Write) -> Result<()> {
    times.sort();
    let [median, longest] =
        [times.get(times.len() / 2), times.last()].map(|time| time.copied().unwrap_or(Duration::ZERO));
    Ok(writeln!(out, "{} reviews take {median:.1?} at the median, and {longest:.1?} at most", times.len())?)
}

/// A decisive game in a file.
struct Sample {
    path: PathBuf,
    winner: Side,
}

/// Games of each pairing of levels 1 to 3.
fn beginners_games(folder: &Path) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    let mut seed = FIRST_SEED;
    while samples.len() < BEGINNER_GAMES {
        let game = play([1 + (seed % 3) as u8, 1 + (seed / 3 % 3) as u8], seed, None)?;
        if let Some(winner) = game.outcome().and_then(|outcome| outcome.winner()) {
            samples.push(Sample { path: save(&game, folder, seed)?, winner });
        }
        seed += 1;
    }
    Ok(samples)
}

/// None, if the data is not there.
fn tournament_games() -> Vec<Sample> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/psq");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap_or_default();
    let sample = |row: &str| match Vec::from_iter(row.split('\t'))[..] {
        [name, _, "first", ..] => Some(Sample { path: folder.join(name), winner: Side::First }),
        [name, _, "second", ..] => Some(Sample { path: folder.join(name), winner: Side::Second }),
        _ => None,
    };
    table.lines().filter_map(sample).collect()
}

/// How the opponent stands after a move, by a deep search. A greater value is worse for the mover.
#[derive(Debug, PartialEq, PartialOrd)]
struct Reply {
    score: i64,
    /// The sooner a proven win comes, the greater this is.
    speed: Option<i64>,
}

/// The reply to the move that was played, or to `instead`.
fn reply(game: &Path, number: u64, instead: Option<&Value>) -> Result<Reply> {
    let (start, moves) = match instead {
        Some(point) => (number - 1, vec!["--moves".to_owned(), format!("{} {}", point[0], point[1])]),
        None => (number, Vec::new()),
    };
    let start = start.to_string();
    let mut arguments = vec!["--move", &start, "--nodes", NODES];
    arguments.extend(moves.iter().map(String::as_str));
    let found = events("analyze", game, &arguments)?.into_iter().next().ok_or("no analysis")?;
    let length = found["line"].as_array().map_or(0, Vec::len) as i64;
    Ok(Reply {
        score: found["score"].as_i64().ok_or("no score")?,
        speed: (found["value"] == "win").then_some(-length),
    })
}

/// Gives each move that is offered for a losing move, or for one that gave in, to a deeper search.
fn advice(samples: &[Sample], out: &mut impl Write) -> Result<()> {
    let (mut times, mut scores, mut resisted) = (Vec::new(), Vec::new(), Vec::new());
    let (mut advised, mut loser_ahead) = (0, 0);
    for Sample { path, winner } in samples {
        let started = Instant::now();
        let review = events("review", path, &[])?;
        times.push(started.elapsed());
        let players = &review.last().ok_or("no review")?["players"];
        let accuracy = |side: Side| players[side as usize]["accuracy"].as_f64();
        loser_ahead += usize::from(accuracy(winner.opponent()) > accuracy(*winner));
        advised += usize::from(review.iter().any(|event| event["better"].is_array()));
        writeln!(out, "{}: accuracy {:?}", path.display(), [*winner, winner.opponent()].map(accuracy))?;
        for mistake in review.iter().filter(|event| event["better"].is_array()) {
            let number = mistake["number"].as_u64().ok_or("no number")?;
            if mistake["kind"] == "losing-move" {
                let after_offer = reply(path, number, Some(&mistake["better"]))?;
                writeln!(out, "  losing move {number}: {after_offer:?} after the offer")?;
                scores.push(after_offer.score);
            } else if mistake["kind"] == "gave-in" {
                let after_offer = reply(path, number, Some(&mistake["better"]))?;
                let after_played = reply(path, number, None)?;
                writeln!(
                    out,
                    "  move {number} gave in: {after_played:?}, but {after_offer:?} after the offer"
                )?;
                resisted.push(after_offer < after_played);
            }
        }
    }
    writeln!(out, "a better move is offered in {advised} of {} games", samples.len())?;
    for bar in HOPELESS {
        let held = scores.iter().filter(|&&score| score < bar).count();
        writeln!(
            out,
            "offers for a losing move that leave the opponent under {bar}: {held} of {}",
            scores.len()
        )?;
    }
    let longer = resisted.iter().filter(|&&is_longer| is_longer).count();
    writeln!(out, "offers for a move that gave in that hold out longer: {longer} of {}", resisted.len())?;
    writeln!(out, "the loser has the higher accuracy in {loser_ahead} games")?;
    report_times(times, out)
}

fn main() -> Result<()> {
    let (folder, out) = (tempfile::tempdir()?, &mut io::stdout());
    let named = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    for part in ["corners", "time", "beginners", "tournament"] {
        if named.as_ref().is_some_and(|name| name != part) {
            continue;
        }
        writeln!(out, "{part}:")?;
        match part {
            "corners" => corners(folder.path(), out)?,
            "time" => time(folder.path(), out)?,
            "beginners" => advice(&beginners_games(folder.path())?, out)?,
            _ => advice(&tournament_games(), out)?,
        }
    }
    Ok(())
}
