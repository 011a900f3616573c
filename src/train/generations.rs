//! The loop of training. Each generation plays games with the best network so far, fits that network
//! further to the latest games, and plays a match to see whether the result is the new best.

use std::sync::Arc;

use super::game::{self, MeanLosses, PositionPool, SelfPlayGame, kind, rules};
use super::network::Trainer;
use super::selfplay::Player;
use super::{duel, parallel, patterns};
use crate::engine::eval::Weights;
use crate::engine::eval::patterns::PatternWeights;
use crate::engine::rng::{Rng, mix};
use crate::engine::{Limits, Variant};

/// One to fit to, and one to measure the fit by.
const MIN_GAMES: usize = 2;
/// A fit goes so many times through the games of so many generations.
const EPOCHS: usize = 2;
const WINDOW: usize = 5;
/// One game in this many is kept out of the fit, to measure it by.
const HELD_OUT: usize = 41;
/// The match has a pair of games for so many of self-play, with this many times the nodes.
const GAMES_PER_PAIR: usize = 100;
const MATCH_NODES: u64 = 8;

pub(crate) struct Plan {
    pub generations: usize,
    /// Games in each generation.
    pub games: usize,
    /// The nodes of a move, beyond which its search goes no deeper.
    pub nodes: u64,
    pub seed: u64,
    /// How much is done at once, which does not change the result.
    pub threads: usize,
}

/// Where a run keeps its files, so that it can be taken up again.
pub(crate) trait Store {
    type Error;

    /// A generation's file, which `make` makes if it is not there yet, along with a line about it.
    fn cache(
        &mut self,
        generation: usize,
        name: &str,
        make: impl FnOnce() -> (Vec<u8>, String),
    ) -> Result<Vec<u8>, Self::Error>;

    fn damaged(&self, generation: usize, name: &str) -> Self::Error;
}

/// A network's file, and the engine that plays by it.
struct Network {
    file: Vec<u8>,
    variant: Variant,
}

impl Network {
    /// The network in a generation's file, which `make` makes if it is not there yet.
    fn cached<S: Store>(
        store: &mut S,
        generation: usize,
        name: &str,
        make: impl FnOnce() -> (Vec<u8>, String),
    ) -> Result<Self, S::Error> {
        let file = store.cache(generation, name, make)?;
        let weights = match Weights::from_bytes(&file) {
            Ok(weights) => Arc::new(weights),
            // The network has been given a new shape, and so starts from nothing.
            Err(_) if file == Weights::SHIPPED => Weights::shipped(),
            Err(_) => return Err(store.damaged(generation, name)),
        };
        Ok(Self { file, variant: Variant { weights, ..Variant::default() } })
    }
}

pub(crate) fn run<S: Store>(plan: &Plan, store: &mut S) -> Result<(), S::Error> {
    let mut best =
        Network::cached(store, 0, "best.bin", || (Weights::SHIPPED.into(), "the shipped network".into()))?;
    let count = plan.games.max(MIN_GAMES);
    let mut played: Vec<SelfPlayGame> = Vec::new();
    for number in 1..=plan.generations {
        let seed = mix(plan.seed) ^ ((number as u64) << 32);
        let bytes = store.cache(number, "games.bin", || {
            let games = self_play(&best.variant, count, plan, seed);
            (games.iter().flat_map(SelfPlayGame::to_bytes).collect(), format!("{count} games"))
        })?;
        let games = game::from_bytes(&bytes).filter(|games| games.len() == count);
        played.drain(..played.len().saturating_sub((WINDOW - 1) * count));
        played.extend(games.ok_or_else(|| store.damaged(number, "games.bin"))?);
        let (games, held_out) = hold_out(&played, count);
        let fitted = Network::cached(store, number, "network.bin", || {
            let mut trainer = Trainer::new(&best.file, seed);
            trainer.learn(&games, EPOCHS, plan.threads);
            (trainer.to_bytes(), describe_losses(trainer.test(&held_out)))
        })?;
        best = Network::cached(store, number, "best.bin", || pick_stronger(fitted, best, plan, !seed))?;
        if number == plan.generations {
            let file = store.cache(number, "patterns.bin", || {
                let (file, means) = patterns::fit(&games, &mut PositionPool::new(), seed);
                (file, describe_losses(means))
            })?;
            PatternWeights::FORMAT.read(&file).map_err(|_| store.damaged(number, "patterns.bin"))?;
        }
    }
    Ok(())
}

/// The games to fit to, and the rest. They go by their places in their generation of `count`, so that
/// none that an earlier fit has seen is held out of a later one.
pub(super) fn hold_out<T>(games: &[T], count: usize) -> (Vec<&T>, Vec<&T>) {
    let mut training = Vec::new();
    let mut held_out = Vec::new();
    for (index, game) in games.iter().enumerate() {
        if (index % count).is_multiple_of(HELD_OUT) {
            held_out.push(game);
        } else {
            training.push(game);
        }
    }
    (training, held_out)
}

fn describe_losses(MeanLosses { value, policy }: MeanLosses) -> String {
    format!("value loss {value:.4}, policy loss {policy:.4}")
}

/// Each game has its own seed, so the games do not depend on the number of threads.
pub(super) fn self_play(variant: &Variant, count: usize, plan: &Plan, seed: u64) -> Vec<SelfPlayGame> {
    let start = || (Player::new(variant, plan.nodes), PositionPool::new());
    parallel::map(count, plan.threads, start, |(player, positions), number| {
        player.play(positions, kind(number), &mut Rng::new(mix(seed) ^ number as u64))
    })
}

/// The file of the better of two networks, and a line about their match.
fn pick_stronger(fitted: Network, best: Network, plan: &Plan, seed: u64) -> (Vec<u8>, String) {
    let pairs = plan.games.div_ceil(GAMES_PER_PAIR);
    let nodes = plan.nodes.saturating_mul(MATCH_NODES);
    let pair = |(): &mut (), number: usize| {
        let rng = &mut Rng::new(mix(seed) ^ number as u64);
        duel::play_pair([&fitted.variant, &best.variant], rules(kind(number)), Limits::nodes(nodes), rng)
    };
    let half_points: usize = parallel::map(pairs, plan.threads, || (), pair).into_iter().sum();
    let (file, verdict) =
        if half_points >= 2 * pairs { (fitted.file, "takes over") } else { (best.file, "is dropped") };
    let percent = 25.0 * half_points as f64 / pairs as f64;
    (file, format!("the new network scores {percent:.1}% of {} games and {verdict}", 2 * pairs))
}
