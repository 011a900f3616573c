//! Fitting the engine's weights to its own games.
//!
//! Each generation plays games with the weights of the one before. Then it fits the pattern
//! weights, and the network on top of them, to the games of the last few generations. The first
//! plays with a rough guess.

mod game;
mod network;
mod patterns;
mod selfplay;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::engine::eval::Weights;
use crate::engine::eval::nnue::Network;
use crate::engine::eval::patterns::PatternWeights;
use crate::engine::rng::mix;
use game::{Boards, SelfPlayed};

/// The first generations play badly and learn fast, so they are small: each doubles until it is full.
const SMALL_GENERATIONS: usize = 5;
/// One to fit to, and one to measure the fit by.
const FEWEST_GAMES: usize = 2;
/// A fit leaves out the oldest generations, up to this percentage of all the games.
const FORGOTTEN: usize = 20;

pub(crate) struct Plan {
    pub generations: usize,
    /// Games in a full generation.
    pub games: usize,
    /// Nodes for each move.
    pub nodes: u64,
    pub seed: u64,
    /// How many games are played at once, which does not change them.
    pub threads: usize,
}

/// Where a run keeps its files, so that it can be taken up again.
pub(crate) trait Store {
    type Error;

    /// A generation's file, which `make` makes if it is not there yet, along with a line about it.
    fn keep(
        &mut self,
        generation: usize,
        name: &str,
        make: impl FnOnce() -> (Vec<u8>, String),
    ) -> Result<Vec<u8>, Self::Error>;

    fn damaged(&self, generation: usize, name: &str) -> Self::Error;
}

pub(crate) fn run<S: Store>(plan: &Plan, store: &mut S) -> Result<(), S::Error> {
    let mut weights = Arc::new(patterns::guess());
    let mut played: Vec<Vec<SelfPlayed>> = Vec::new();
    for number in 1..=plan.generations {
        let seed = mix(plan.seed) ^ (number as u64) << 32;
        let count = (plan.games >> (SMALL_GENERATIONS + 1).saturating_sub(number)).max(FEWEST_GAMES);
        let bytes = store.keep(number, "games.bin", || {
            (game::to_bytes(&selfplay::play(&weights, count, plan, seed)), format!("{count} games"))
        })?;
        let games = game::from_bytes(&bytes).filter(|games| games.len() == count);
        played.push(games.ok_or_else(|| store.damaged(number, "games.bin"))?);
        let games = recent(&played);
        let described = |(bytes, [value, policy]): (Vec<u8>, [f32; 2])| {
            (bytes, format!("value loss {value:.4}, policy loss {policy:.4}"))
        };
        let bytes = store
            .keep(number, "patterns.bin", || described(patterns::fit(&games, &mut Boards::new(), seed)))?;
        let patterns = PatternWeights::from_bytes(
            bytes[..].try_into().map_err(|_| store.damaged(number, "patterns.bin"))?,
        );
        let bytes = store.keep(number, "network.bin", || described(network::fit(&games, &patterns, seed)))?;
        let network = bytes[..].try_into().map_err(|_| store.damaged(number, "network.bin"))?;
        weights = Arc::new(Weights { patterns, network: Some(Network::from_bytes(network)) });
    }
    Ok(())
}

/// The games to fit to, the latest first.
fn recent(played: &[Vec<SelfPlayed>]) -> Vec<&SelfPlayed> {
    let wanted = played.iter().map(Vec::len).sum::<usize>() * (100 - FORGOTTEN) / 100;
    let mut games = Vec::new();
    for generation in played.iter().rev() {
        if games.len() < wanted {
            games.extend(generation);
        }
    }
    games
}
