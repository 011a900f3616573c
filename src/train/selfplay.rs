//! Games of the engine against itself.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::Plan;
use super::game::{Boards, SelfPlayed, Step, kind};
use crate::engine::board::{Cell, Position, Threat};
use crate::engine::eval::Evaluator;
use crate::engine::eval::{SCORE_SCALE, Weights};
use crate::engine::openings::opening_within;
use crate::engine::proof::vcf::Vcf;
use crate::engine::rng::Rng;
use crate::engine::rng::mix;
use crate::engine::search::{Noise, Params, ThreadPool, TranspositionTable, WIN};
use crate::engine::time::Budget;
use crate::engine::{Engine, Variant};

/// A game this long is broken off.
const LONGEST_GAME: usize = 110;
/// The search looks at many poor moves, so some are played: this percentage by a side that is
/// ahead, which also keeps the game alive, and this percentage otherwise.
const STRAYS_AHEAD: usize = 18;
const STRAYS: usize = 4;
const AHEAD: i32 = 200;
/// Flattens the policy from which a stray move is drawn.
const TEMPERATURE: f32 = 1.5;
/// The nodes that go on making an opening even, in moves' worth.
const OPENING_MOVES: u64 = 2;

/// Each game has its own seed, so the result does not depend on the number of threads.
pub(super) fn play(weights: &Arc<Weights>, games: usize, plan: &Plan, seed: u64) -> Vec<SelfPlayed> {
    let next = AtomicUsize::new(0);
    let work = || {
        let (mut engine, mut boards) = (
            Engine::new().with_variant(Variant { weights: weights.clone(), params: Params::default() }),
            Boards::new(),
        );
        let numbers =
            std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&number| number < games);
        let play = |number| {
            let rng = &mut Rng::new(mix(seed) ^ number as u64);
            (number, game(&mut engine, weights, &mut boards, kind(number), plan.nodes, rng))
        };
        numbers.map(play).collect::<Vec<_>>()
    };
    let mut played: Vec<_> = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..plan.threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap_or_default()).collect()
    });
    played.sort_by_key(|&(number, _)| number);
    played.into_iter().map(|(_, game)| game).collect()
}

fn game(
    engine: &mut Engine,
    weights: &Weights,
    boards: &mut Boards,
    kind: usize,
    nodes: u64,
    rng: &mut Rng,
) -> SelfPlayed {
    let position = boards.empty(kind);
    let (rules, stones) = (position.rules(), 2 + rng.below(7));
    let spread = rules.size().longer_side() as u32 / 2;
    let opening = opening_within(engine, rules, stones, spread, nodes.saturating_mul(OPENING_MOVES), rng);
    let mut game = SelfPlayed { kind, steps: Vec::new(), last_score: 0 };
    let unsearched = |played| Step { played, best: Cell::NONE, score: 0 };
    game.steps.extend(
        opening.history().iter().filter_map(|turn| turn.action.point()).map(Cell::of).map(unsearched),
    );
    game.steps.iter().for_each(|step| position.play(step.played));
    let (mut table, mut fours) =
        (TranspositionTable::new(8 * nodes.min(1 << 18) as usize), Vcf::new(1 << 10));
    while game.steps.len() < LONGEST_GAME {
        position.nodes = 0;
        // The search settles these without an evaluation, so there is no more to learn.
        if fours.quick_win(position, 10, &mut Budget::unstoppable(nodes)).is_some() {
            game.last_score = WIN as i16;
            break;
        }
        let step = match position.find(position.to_move().opponent(), Threat::Five) {
            Some(five) if position.is_legal(five) => unsearched(five),
            Some(_) => {
                game.last_score = -WIN as i16;
                break;
            }
            None => {
                let Some(step) = searched(weights, position, &mut table, nodes, rng) else { break };
                game.last_score = -step.score;
                step
            }
        };
        game.steps.push(step);
        position.play(step.played);
        if step.best == Cell::NONE {
            game.last_score = -game.last_score;
        } else if WIN - i32::from(step.score).abs() <= 6 {
            break;
        }
    }
    game
}

/// `None` if there is no legal move.
fn searched(
    weights: &Weights,
    position: &mut Position,
    table: &mut TranspositionTable,
    nodes: u64,
    rng: &mut Rng,
) -> Option<Step> {
    let moves: Vec<Cell> = position.worth_trying().iter().filter(|&cell| position.is_legal(cell)).collect();
    moves.first()?;
    table.next_search();
    let search = ThreadPool {
        table,
        weights,
        params: &Params::default(),
        budget: Budget::unstoppable(nodes),
        noise: Noise::default(),
        threads: 1,
    };
    let result = search.run(position, &moves, 1, &mut |_, _| {});
    let best = result.line[0];
    let strays = rng.below(100) < if result.score >= AHEAD { STRAYS_AHEAD } else { STRAYS };
    let played =
        strays.then(|| stray(weights, position, moves.into_iter().filter(|&cell| cell != best), rng));
    Some(Step { played: played.flatten().unwrap_or(best), best, score: result.score as i16 })
}

/// One of the moves, drawn by its policy.
fn stray(
    weights: &Weights,
    position: &Position,
    moves: impl Iterator<Item = Cell>,
    rng: &mut Rng,
) -> Option<Cell> {
    const GRAIN: usize = 1 << 20;
    let mut drawn = (f32::MIN, None);
    Evaluator::new(weights, position).rank(position, &moves.collect(), |cell, policy| {
        // Adding Gumbel noise and taking the largest is a draw from the softmax.
        let uniform = (1 + rng.below(GRAIN - 1)) as f32 / GRAIN as f32;
        let luck = policy as f32 / SCORE_SCALE as f32 / TEMPERATURE - (-uniform.ln()).ln();
        if luck > drawn.0 {
            drawn = (luck, Some(cell));
        }
    });
    drawn.1
}
