//! Fits the chance of winning to the engine's own games, and checks it on others:
//! `cargo bench --bench chance -- [GAMES [NODES]]`.

use std::io::{self, Write};

use inarow::engine::{Engine, Limits, Value};
use inarow::rules::{Action, Game, Point, Rule, Rules, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

const GAMES: u64 = 1800;
const NODES: u64 = 25_000;
const RULES: [Rule; 4] = [Rule::Freestyle, Rule::Freestyle, Rule::Standard, Rule::Renju];
/// One game in so many is fitted to. One number needs fewer than the check of ten does.
const FITTED: u64 = 3;
/// An opening is played if a glance scores it within this.
const EVEN: i32 = 200;

/// A position with no proof, and the points that its side to move went on to take.
struct Sample {
    game: u64,
    score: i32,
    chance: f64,
    points: f64,
}

/// Three to six random stones within a square of seven.
fn opening(engine: &mut Engine, number: u64) -> Result<Game> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(number);
    let mut below = |bound: u32| (rng.next_u32() % bound) as i32;
    let rules = Rules::new(Size::new(15, 15)?, 5)?.with_rule(RULES[number as usize % RULES.len()])?;
    loop {
        let (mut game, x, y) = (Game::new(rules), 1 + below(9), 1 + below(9));
        for _ in 0..3 + below(4) {
            // A point that is taken only makes the opening shorter.
            let _ = game.play(Action::Place(Point::new(x + below(7), y + below(7))));
        }
        if engine.analyze(&game, Limits::nodes(1000), &mut |_| {}).score.abs() < EVEN {
            return Ok(game);
        }
    }
}

/// Both sides play the analysis's move, until a result is proven.
fn play(number: u64, nodes: u64) -> Result<Vec<Sample>> {
    let (mut engine, mut seen) = (Engine::new(), Vec::new());
    let mut game = opening(&mut engine, number)?;
    let winner = loop {
        let analysis = engine.analyze(&game, Limits::nodes(nodes), &mut |_| {});
        match (analysis.value, analysis.line.first()) {
            (Value::Win, _) => break Some(game.to_move()),
            (Value::Loss, _) => break Some(game.to_move().opponent()),
            (Value::Unknown, Some(&best)) => {
                seen.push((game.to_move(), analysis.score, analysis.chance()));
                game.play(Action::Place(best))?;
            }
            _ => break None,
        }
    };
    let points = |side| winner.map_or(0.5, |winner| f64::from(winner == side));
    Ok(seen
        .into_iter()
        .map(|(side, score, chance)| Sample { game: number, score, chance, points: points(side) })
        .collect())
}

fn logistic(score: i32, scale: u32) -> f64 {
    (1.0 / (1.0 + (-f64::from(score) / f64::from(scale)).exp())).clamp(0.01, 0.99)
}

/// The scale with the least log loss.
fn fit(samples: &[Sample]) -> Option<u32> {
    let loss = |scale| {
        let loss = |sample: &Sample| {
            let chance = logistic(sample.score, scale);
            -sample.points * chance.ln() - (1.0 - sample.points) * (1.0 - chance).ln()
        };
        samples.iter().map(loss).sum::<f64>()
    };
    (50..=500).step_by(5).min_by(|&a, &b| loss(a).total_cmp(&loss(b)))
}

fn calibration(samples: &[Sample], chance: impl Fn(&Sample) -> f64) -> Result<()> {
    for tenth in 0..10 {
        let within = Vec::from_iter(samples.iter().filter(|sample| (chance(sample) * 10.0) as u32 == tenth));
        let mean = |of: &dyn Fn(&Sample) -> f64| {
            100.0 * within.iter().map(|sample| of(sample)).sum::<f64>() / within.len() as f64
        };
        let (said, taken) = (mean(&chance), mean(&|sample| sample.points));
        writeln!(
            io::stdout(),
            "  said {said:4.1}%, took {taken:4.1}%: {:+.1} in {} positions",
            taken - said,
            within.len()
        )?;
    }
    Ok(())
}

fn main() -> Result<()> {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse().ok());
    let (games, nodes) = (numbers.next().unwrap_or(GAMES), numbers.next().unwrap_or(NODES));
    let threads = std::thread::available_parallelism()?.get();
    let played = std::thread::scope(|scope| {
        let share = |first| {
            scope.spawn(move || {
                (first..games).step_by(threads).map(|number| play(number, nodes)).collect::<Vec<_>>()
            })
        };
        let workers = Vec::from_iter((0..threads as u64).map(share));
        workers
            .into_iter()
            .flat_map(|worker| worker.join().unwrap_or_else(|_| vec![Err("a game failed".into())]))
            .collect::<Result<Vec<_>>>()
    })?;
    let (fitted, apart): (Vec<_>, Vec<_>) =
        played.into_iter().flatten().partition(|sample| sample.game % FITTED == 0);
    let scale = fit(&fitted).ok_or("no fit")?;
    writeln!(
        io::stdout(),
        "{games} games at {nodes} nodes. On those kept apart, the fitted scale of {scale}:"
    )?;
    calibration(&apart, |sample| logistic(sample.score, scale))?;
    writeln!(io::stdout(), "and the program's own chance:")?;
    calibration(&apart, |sample| sample.chance)
}
