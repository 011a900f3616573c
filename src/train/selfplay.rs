//! Games of the engine against itself.

use std::ops::Range;

use super::game::{Ply, PositionPool, ScoredMove, SelfPlayGame, expected_points, kind};
use super::{ReportProgress, parallel};
use crate::engine::board::{Cell, Position, Threat};
use crate::engine::eval::{Evaluator, SCORE_SCALE};
use crate::engine::openings::opening_within;
use crate::engine::proof::vcf::Vcf;
use crate::engine::rng::{Rng, mix};
use crate::engine::search::{Noise, SearchResult, ThreadPool, TranspositionTable, WIN};
use crate::engine::time::{Budget, Limits};
use crate::engine::{Engine, Variant};

/// A game is broken off once it has filled this percentage of the board, or has this many moves.
const MAX_FILL_PERCENT: usize = 70;
const MAX_MOVES: usize = 130;
/// From this move on, it is also broken off when so many scores in a row are this near zero.
const EARLIEST_DRAW: usize = 60;
const DRAWN_MOVES: usize = 12;
const DRAWN_SCORE: i16 = 35;
/// The search looks at many poor moves, so some are played: this percentage by a side that is
/// ahead, which also keeps the game alive, then by one that is level, and by one that is behind.
const EXPLORE_WHEN_AHEAD: usize = 22;
const EXPLORE_WHEN_LEVEL: usize = 7;
const EXPLORE_WHEN_BEHIND: usize = 3;
const AHEAD: i32 = 200;
/// Flattens the policy from which such a move is drawn.
const TEMPERATURE: f32 = 1.5;
/// The nodes that go on making an opening even, in moves' worth.
const OPENING_MOVES: u64 = 4;
/// Where a search and the evaluation differ by this share of the points, there is most to learn,
/// so the search goes on with this many times the nodes.
const SURPRISE: f32 = 0.25;
const SURPRISE_NODES: u64 = 2;
/// An iteration that has been started may take this many times the nodes.
const OVERRUN: u64 = 5;

/// Numbered games. Each has its own seed, so they do not depend on the threads or on each other.
pub(super) struct Series<'a> {
    pub variant: &'a Variant,
    /// For each move.
    pub nodes: u64,
    pub seed: u64,
    pub threads: usize,
}

impl Series<'_> {
    pub fn play(&self, numbers: Range<usize>, progress: ReportProgress<'_>) -> Vec<SelfPlayGame> {
        let start = || (Player::new(self.variant, self.nodes), PositionPool::new());
        parallel::map(numbers.len(), self.threads, start, |(player, positions), index| {
            progress(index as f64 / numbers.len() as f64);
            let number = numbers.start + index;
            player.play(positions, kind(number), &mut Rng::new(mix(self.seed) ^ number as u64))
        })
    }
}

/// One thread's player of both sides.
struct Player {
    variant: Variant,
    nodes: u64,
    engine: Engine,
    table: TranspositionTable,
}

impl Player {
    fn new(variant: &Variant, nodes: u64) -> Self {
        let engine = Engine::new().with_variant(variant.clone());
        Self { variant: variant.clone(), nodes, engine, table: TranspositionTable::new(0) }
    }

    /// A game that depends on nothing that was played before.
    fn play(&mut self, positions: &mut PositionPool, kind: usize, rng: &mut Rng) -> SelfPlayGame {
        let position = positions.empty(kind);
        let rules = position.rules();
        let stones = 2 + rng.below(7);
        let spread = rules.size().longer_side() as u32 / 2;
        let nodes = self.nodes.saturating_mul(OPENING_MOVES);
        let opening = opening_within(&mut self.engine, rules, stones, spread, nodes, rng);
        let stones = opening.history().iter().filter_map(|turn| turn.action.point()).map(Cell::of);
        let mut game = SelfPlayGame {
            kind,
            plies: stones.map(Ply::unsearched).collect(),
            last_score: 0,
            is_drawn: false,
        };
        for ply in &game.plies {
            position.play(ply.played);
        }
        self.table.renew(32 * self.nodes.min(1 << 16) as usize);
        let mut vcf = Vcf::new(1 << 10);
        while game.plies.len() < MAX_MOVES.min(rules.size().area() * MAX_FILL_PERCENT / 100) {
            if wins_by_fours(&mut vcf, position, self.nodes) {
                return SelfPlayGame { last_score: WIN as i16, ..game };
            }
            let ply = match position.find(position.to_move().opponent(), Threat::Five) {
                Some(five) if position.is_legal(five) => Ply::unsearched(five),
                Some(_) => return SelfPlayGame { last_score: -WIN as i16, ..game },
                None => match self.search_ply(position, rng) {
                    Some(ply) => ply,
                    None => break,
                },
            };
            game.plies.push(ply);
            position.play(ply.played);
            let best = ply.scored[0];
            game.last_score = if best.cell == Cell::NONE { -game.last_score } else { -best.score };
            if WIN - i32::from(best.score).abs() <= 6 {
                return game;
            }
            let is_near_zero = |ply: &Ply| ply.scored[0].score.abs() <= DRAWN_SCORE;
            if game.plies.len() >= EARLIEST_DRAW
                && game.plies.iter().rev().take(DRAWN_MOVES).all(is_near_zero)
            {
                break;
            }
        }
        SelfPlayGame { is_drawn: i32::from(game.last_score).abs() < AHEAD, ..game }
    }

    /// `None` if there is no legal move.
    fn search_ply(&mut self, position: &mut Position, rng: &mut Rng) -> Option<Ply> {
        let moves = legal_moves(position);
        if moves.is_empty() {
            return None;
        }
        self.table.next_search();
        let mut evaluator = Evaluator::new(&self.variant.weights, position);
        let mut result = self.search(position, &moves, self.nodes);
        if (expected_points(result.score) - expected_points(evaluator.evaluate(position))).abs() > SURPRISE {
            result = self.search(position, &moves, self.nodes.saturating_mul(SURPRISE_NODES));
        }
        let mut ply = Ply::unsearched(result.line[0]);
        result.bounds.retain(|&(cell, _)| cell != ply.played);
        result.bounds.sort_by_key(|&(_, bound)| -bound);
        ply.scored[0] = ScoredMove { cell: ply.played, score: result.score as i16 };
        for (rival, (cell, bound)) in ply.scored[1..].iter_mut().zip(result.bounds) {
            *rival = ScoredMove { cell, score: bound.min(result.score) as i16 };
        }
        if rng.below(100) < explore_percent(result.score) {
            let others = moves.into_iter().filter(|&cell| cell != ply.played);
            ply.played =
                draw_by_policy(&mut evaluator, position, others, TEMPERATURE, rng).unwrap_or(ply.played);
        }
        Some(ply)
    }

    fn search(&self, position: &mut Position, moves: &[Cell], nodes: u64) -> SearchResult {
        position.nodes = 0;
        let Variant { weights, params } = &self.variant;
        let budget = Budget::unstoppable(nodes.saturating_mul(OVERRUN)).with_soft_bound(Limits::nodes(nodes));
        let pool =
            ThreadPool { table: &self.table, weights, params, budget, noise: Noise::default(), threads: 1 };
        pool.run(position, moves, 1, &mut |_, _| {})
    }
}

/// Whether the side to move has such a win. The search settles these positions without an evaluation,
/// so there is nothing to learn from them.
pub(super) fn wins_by_fours(vcf: &mut Vcf, position: &mut Position, nodes: u64) -> bool {
    position.nodes = 0;
    vcf.quick_win(position, 10, &mut Budget::unstoppable(nodes)).is_some()
}

/// The legal moves that the search would rank.
pub(super) fn legal_moves(position: &mut Position) -> Vec<Cell> {
    position.worth_trying().iter().filter(|&cell| position.is_legal(cell)).collect()
}

/// How often a side with this score plays another move than the search's.
fn explore_percent(score: i32) -> usize {
    if score >= AHEAD {
        EXPLORE_WHEN_AHEAD
    } else if score > -AHEAD {
        EXPLORE_WHEN_LEVEL
    } else {
        EXPLORE_WHEN_BEHIND
    }
}

/// One of the moves, drawn by its policy. A temperature above 1 flattens the policy.
pub(super) fn draw_by_policy(
    evaluator: &mut Evaluator<'_>,
    position: &Position,
    moves: impl Iterator<Item = Cell>,
    temperature: f32,
    rng: &mut Rng,
) -> Option<Cell> {
    const GRAIN: usize = 1 << 20;
    let mut drawn = None;
    let mut highest = f32::MIN;
    for &(cell, policy) in evaluator.policies(position, &moves.collect()) {
        // Adding Gumbel noise and taking the largest is a draw from the softmax.
        let uniform = (1 + rng.below(GRAIN - 1)) as f32 / GRAIN as f32;
        let noisy_logit = policy as f32 / SCORE_SCALE as f32 / temperature - (-uniform.ln()).ln();
        if noisy_logit > highest {
            highest = noisy_logit;
            drawn = Some(cell);
        }
    }
    drawn
}
