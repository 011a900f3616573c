//! The loop of training. Each generation plays games with the best network so far, fits a network
//! to the latest games, and plays a match to see whether that is the new best.

use std::collections::VecDeque;
use std::sync::Arc;

use super::duel::HALF_POINTS_PER_PAIR;
use super::game::{MeanLosses, PositionPool, SelfPlayGame, kind_of_game, rules};
use super::held_out::{GamesFile, SplitGames};
use super::network::Trainer;
use super::selfplay::Series;
use super::{NewFile, Plan, ReportProgress, Store, Unusable, duel, games_file, parallel, patterns};
use crate::engine::eval::Weights;
use crate::engine::eval::file::FileError;
use crate::engine::eval::patterns::PatternWeights;
use crate::engine::rng::{Rng, mix};
use crate::engine::{Limits, Variant};

/// The most games that are saved together, and so the most that are lost if a run is killed.
const GAMES_PER_FILE: usize = 30_000;
/// A fit uses the games of the latest generations.
const GENERATIONS_PER_FIT: usize = 5;
/// The match has one pair of games for this many games of self-play.
const GAMES_PER_PAIR: usize = 100;
/// A move in the match gets this many times the nodes of one in self-play.
const MATCH_NODES_FACTOR: u64 = 8;

/// A network's file, and the engine that plays by it.
struct SavedNetwork {
    file: Vec<u8>,
    variant: Variant,
}

impl SavedNetwork {
    /// The network in a generation's file, which `make` makes if it is not there yet.
    fn read_or_make<S: Store>(
        store: &mut S,
        generation: usize,
        name: &str,
        make: impl FnOnce(ReportProgress<'_>) -> NewFile,
    ) -> Result<Self, S::Error> {
        let file = store.read_or_make(generation, name, make)?;
        let weights = match Weights::from_bytes(&file) {
            Ok(weights) => Arc::new(weights),
            // The code has a newer layout than the shipped file, so the pattern evaluation plays the first games.
            Err(FileError::OtherFormat { .. }) if file == Weights::SHIPPED => Weights::shipped(),
            Err(cause) => return Err(store.unusable(generation, name, Unusable::Weights(cause))),
        };
        Ok(Self { file, variant: Variant { weights, ..Variant::default() } })
    }
}

pub(crate) enum RunResult {
    /// A new network has taken over from the one that the run began with.
    Improved,
    Unchanged,
}

pub(crate) fn run<S: Store>(plan: &Plan, store: &mut S) -> Result<RunResult, S::Error> {
    let mut best = SavedNetwork::read_or_make(store, 0, "best.bin", |_| first_network(plan))?;
    let first_file = best.file.clone();
    let mut recent_games = VecDeque::new();
    for number in 1..=plan.generations {
        let generation = Generation { plan, number, seed: mix(plan.seed) ^ ((number as u64) << 32) };
        if recent_games.len() == GENERATIONS_PER_FIT {
            recent_games.pop_front();
        }
        recent_games.push_back(generation.games(&best, store)?);
        let games = SplitGames::of(recent_games.iter().flatten());
        let fitted = SavedNetwork::read_or_make(store, number, "network.bin", |progress| {
            generation.fit(&best, &games, progress)
        })?;
        best = SavedNetwork::read_or_make(store, number, "best.bin", |progress| {
            generation.stronger(fitted, best, progress)
        })?;
        if number == plan.generations {
            let file = store.read_or_make(number, "patterns.bin", |_| generation.fit_patterns(&games))?;
            PatternWeights::FORMAT
                .read(&file)
                .map_err(|cause| store.unusable(number, "patterns.bin", Unusable::Weights(cause)))?;
        }
    }
    Ok(if best.file == first_file { RunResult::Unchanged } else { RunResult::Improved })
}

fn first_network(plan: &Plan) -> NewFile {
    if plan.is_from_scratch {
        NewFile { bytes: Trainer::new(None, plan.seed).to_bytes(), remark: "random weights".into() }
    } else {
        NewFile { bytes: Weights::SHIPPED.into(), remark: "the shipped network".into() }
    }
}

struct Generation<'a> {
    plan: &'a Plan,
    number: usize,
    seed: u64,
}

impl Generation<'_> {
    /// Its games of self-play, of which only those are played that have no file yet.
    fn games<S: Store>(&self, player: &SavedNetwork, store: &mut S) -> Result<Vec<GamesFile>, S::Error> {
        let Plan { nodes, threads, .. } = *self.plan;
        let series = Series { variant: &player.variant, nodes, seed: self.seed, threads };
        let count = self.plan.games_in(self.number);
        let mut files = Vec::new();
        let mut played = 0;
        while played < count {
            let numbers = played..count.min(played + GAMES_PER_FILE);
            let name = match files.len() {
                0 => "games.bin".into(),
                earlier_files => format!("games-{}.bin", earlier_files + 1),
            };
            let bytes = store.read_or_make(self.number, &name, |progress| {
                let bytes = games_file::write(&series.play(numbers.clone(), progress));
                NewFile { bytes, remark: format!("{} games", numbers.len()) }
            })?;
            let file = GamesFile::read(&bytes)
                .map_err(|cause| store.unusable(self.number, &name, Unusable::Games(cause)))?;
            let found = file.game_count();
            // Release 0.1.0 put a whole generation into one file, however large.
            let is_whole_generation = played == 0 && found == count;
            if found != numbers.len() && !is_whole_generation {
                let cause = Unusable::OtherGameCount { found, expected: numbers.len() };
                return Err(store.unusable(self.number, &name, cause));
            }
            played += found;
            files.push(file);
        }
        Ok(files)
    }

    fn fit(&self, best: &SavedNetwork, games: &SplitGames<'_>, progress: ReportProgress<'_>) -> NewFile {
        let start = if self.plan.has_fresh_fits { None } else { Some(&best.file[..]) };
        let mut trainer = Trainer::new(start, self.seed);
        trainer.learn(&games.training, self.plan.epochs, self.plan.threads, progress);
        NewFile { bytes: trainer.to_bytes(), remark: trainer.test(&games.held_out).to_string() }
    }

    fn fit_patterns(&self, games: &SplitGames<'_>) -> NewFile {
        let bytes = patterns::fit(&games.training, &mut PositionPool::new(), self.seed);
        NewFile { bytes, remark: "weights for the winning lengths other than five".into() }
    }

    /// The file of the network that wins a match.
    fn stronger(&self, fitted: SavedNetwork, best: SavedNetwork, progress: ReportProgress<'_>) -> NewFile {
        let pairs = self.plan.games_in(self.number).div_ceil(GAMES_PER_PAIR);
        let limits = Limits::nodes(self.plan.nodes.saturating_mul(MATCH_NODES_FACTOR));
        let play_pair = |(): &mut (), pair: usize| {
            progress(pair as f64 / pairs as f64);
            let rng = &mut Rng::new(mix(!self.seed) ^ pair as u64);
            duel::play_pair([&fitted.variant, &best.variant], rules(kind_of_game(pair)), limits, rng)
        };
        let half_points: usize = parallel::map(pairs, self.plan.threads, || (), play_pair).into_iter().sum();
        let score = half_points as f64 / (HALF_POINTS_PER_PAIR * pairs) as f64;
        let (bytes, verdict) =
            if score >= 0.5 { (fitted.file, "takes over") } else { (best.file, "is dropped") };
        let percent = 100.0 * score;
        let remark = format!("the new network scores {percent:.1}% of {} games and {verdict}", 2 * pairs);
        NewFile { bytes, remark }
    }
}

/// The losses of the shipped network on some games. `None` if the code has a newer layout than its file.
pub(crate) fn test_shipped(games: &[SelfPlayGame]) -> Option<MeanLosses> {
    Weights::from_bytes(Weights::SHIPPED).ok()?;
    Some(Trainer::new(Some(Weights::SHIPPED), 0).test(&Vec::from_iter(games)))
}
