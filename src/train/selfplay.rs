//! Games of the engine against itself, as training samples.

use std::sync::Arc;

use crate::engine::openings::{below, chance};
use crate::engine::position::{Cell, Position, SHAPES, Threat};
use crate::engine::search::{DECISIVE, Noise};
use crate::engine::weights::{SCORE_SCALE, Weights, layout};
use crate::engine::{Engine, Limits};
use crate::rules::{Action, Game, Rules, Size};

/// How much of a position's target comes from the next position's, and not from its own search.
const FORESIGHT: f32 = 0.8;
/// A game this long is taken for a draw.
const LONGEST_GAME: usize = 120;

pub(super) struct Sample {
    /// The weights in the evaluation, each with how often it counts.
    pub terms: Vec<(u16, i16)>,
    /// The chance that the side to move wins.
    pub target: f32,
    /// The policy weights of each move, the one that was played first.
    pub moves: Vec<[u16; 4]>,
}

/// Each game has its own seed, so the result does not depend on the number of threads.
pub(super) fn play(weights: &Arc<Weights>, games: usize, nodes: u64, seed: u64) -> Vec<Sample> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let share = games.div_ceil(threads);
    std::thread::scope(|scope| {
        let work = |thread: usize| {
            let mut engine = Engine::with_weights(weights.clone());
            let numbers = (thread * share..games).take(share);
            numbers.flat_map(|number| game(&mut engine, nodes, seed ^ number as u64)).collect::<Vec<_>>()
        };
        let workers: Vec<_> = (0..threads).map(|thread| scope.spawn(move || work(thread))).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap_or_default()).collect()
    })
}

fn game(engine: &mut Engine, nodes: u64, seed: u64) -> Vec<Sample> {
    let chance = &mut chance(seed);
    let Ok(rules) = Rules::new(Size::square(15), 5) else { return Vec::new() };
    let mut game: Game = engine.random_opening(rules, 3 + below(chance, 5), 6, chance);
    let mut steps = Vec::new();
    let mut chance_of_next = 0.5;
    while let Some(finding) = engine.search(&game, Limits::nodes(nodes), Noise::default()) {
        let own = 1.0 / (1.0 + (-finding.score as f32 / SCORE_SCALE as f32).exp());
        steps.push((sample(engine.position(&game), finding.line[0], finding.score), own));
        if finding.score >= DECISIVE {
            chance_of_next = 0.0;
            break;
        }
        if game.play(Action::Place(finding.line[0].point())).is_err() || game.moves() >= LONGEST_GAME {
            break;
        }
    }
    let mut samples = Vec::new();
    for (sample, own) in steps.into_iter().rev() {
        chance_of_next = FORESIGHT * (1.0 - chance_of_next) + (1.0 - FORESIGHT) * own;
        samples.extend(sample.map(|sample| Sample { target: chance_of_next, ..sample }));
    }
    samples
}

fn sample(position: &Position, played: Cell, score: i32) -> Option<Sample> {
    let side = position.to_move();
    if position.count(side.opponent(), Threat::Five) + position.count(side, Threat::Unstoppable) > 0 {
        return None;
    }
    let mut counts = std::collections::BTreeMap::from([(position.initiative_index() as u16, 1)]);
    for cell in position.empty().iter() {
        *counts.entry((layout::VALUE + position.shape(cell, side)) as u16).or_default() += 1;
        *counts
            .entry((layout::VALUE + SHAPES + position.shape(cell, side.opponent())) as u16)
            .or_default() -= 1;
    }
    let danger = position.find(side.opponent(), Threat::Unstoppable);
    let others = danger.map_or(position.candidates(), |danger| position.defences(danger));
    let (indices, cells) = (
        position.policy_indices(),
        std::iter::once(played).chain(others.iter().filter(|&cell| cell != played)),
    );
    // In a lost position the longest defence says little about good moves.
    let moves =
        cells.filter(|_| score > -DECISIVE).map(|cell| indices(cell).map(|index| index as u16)).collect();
    Some(Sample { terms: counts.into_iter().collect(), target: 0.5, moves })
}
