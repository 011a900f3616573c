//! Games of the engine against itself.

use super::game::{Boards, SelfPlayed, Step, expectation};
use crate::engine::board::{Cell, Position, Threat};
use crate::engine::eval::{Evaluator, SCORE_SCALE};
use crate::engine::openings::opening_within;
use crate::engine::proof::vcf::Vcf;
use crate::engine::rng::Rng;
use crate::engine::search::{Noise, SearchResult, ThreadPool, TranspositionTable, WIN};
use crate::engine::time::{Budget, Limits};
use crate::engine::{Engine, Variant};

/// A game is broken off once it has filled this percentage of the board, or has this many moves.
const FULLEST: usize = 70;
const LONGEST_GAME: usize = 130;
/// From this move on, it is also broken off when so many scores in a row are this near zero.
const EARLIEST_DRAW: usize = 60;
const LEVEL_MOVES: usize = 12;
const LEVEL: i16 = 35;
/// The search looks at many poor moves, so some are played: this percentage by a side that is
/// ahead, which also keeps the game alive, then by one that is level, and by one that is behind.
const STRAYS: [usize; 3] = [22, 7, 3];
const AHEAD: i32 = 200;
/// Flattens the policy from which a stray move is drawn.
const TEMPERATURE: f32 = 1.5;
/// The nodes that go on making an opening even, in moves' worth.
const OPENING_MOVES: u64 = 4;
/// Where a search and the evaluation differ by this share of the points, there is most to learn,
/// so the search goes on with this many times the nodes.
const SURPRISE: f32 = 0.25;
const SECOND_LOOK: u64 = 2;
/// An iteration that has been started may take this many times the nodes.
const OVERRUN: u64 = 5;

/// One thread's player of both sides.
pub(super) struct Player {
    variant: Variant,
    nodes: u64,
    engine: Engine,
    table: TranspositionTable,
}

impl Player {
    pub fn new(variant: &Variant, nodes: u64) -> Self {
        let (engine, table) = (Engine::new().with_variant(variant.clone()), TranspositionTable::new(0));
        Self { variant: variant.clone(), nodes, engine, table }
    }

    /// A game that depends on nothing that was played before.
    pub fn play(&mut self, boards: &mut Boards, kind: usize, rng: &mut Rng) -> SelfPlayed {
        let position = boards.empty(kind);
        let (rules, stones) = (position.rules(), 2 + rng.below(7));
        let (spread, nodes) =
            (rules.size().longer_side() as u32 / 2, self.nodes.saturating_mul(OPENING_MOVES));
        let opening = opening_within(&mut self.engine, rules, stones, spread, nodes, rng);
        let stones = opening.history().iter().filter_map(|turn| turn.action.point()).map(Cell::of);
        let mut game = SelfPlayed {
            kind,
            steps: stones.map(Step::unsearched).collect(),
            last_score: 0,
            is_drawn: false,
        };
        game.steps.iter().for_each(|step| position.play(step.played));
        self.table.renew(32 * self.nodes.min(1 << 16) as usize);
        let mut vcf = Vcf::new(1 << 10);
        while game.steps.len() < LONGEST_GAME.min(rules.size().area() * FULLEST / 100) {
            position.nodes = 0;
            // The search settles these without an evaluation, so there is no more to learn.
            if vcf.quick_win(position, 10, &mut Budget::unstoppable(self.nodes)).is_some() {
                return SelfPlayed { last_score: WIN as i16, ..game };
            }
            let step = match position.find(position.to_move().opponent(), Threat::Five) {
                Some(five) if position.is_legal(five) => Step::unsearched(five),
                Some(_) => return SelfPlayed { last_score: -WIN as i16, ..game },
                None => match self.searched(position, rng) {
                    Some(step) => step,
                    None => break,
                },
            };
            game.steps.push(step);
            position.play(step.played);
            let (best, score) = step.rated[0];
            game.last_score = -if best == Cell::NONE { game.last_score } else { score };
            if WIN - i32::from(score).abs() <= 6 {
                return game;
            }
            let is_level = |step: &Step| step.rated[0].1.abs() <= LEVEL;
            if game.steps.len() >= EARLIEST_DRAW && game.steps.iter().rev().take(LEVEL_MOVES).all(is_level) {
                break;
            }
        }
        SelfPlayed { is_drawn: i32::from(game.last_score).abs() < AHEAD, ..game }
    }

    /// `None` if there is no legal move.
    fn searched(&mut self, position: &mut Position, rng: &mut Rng) -> Option<Step> {
        let moves = Vec::from_iter(position.worth_trying().iter().filter(|&cell| position.is_legal(cell)));
        moves.first()?;
        self.table.next_search();
        let mut evaluator = Evaluator::new(&self.variant.weights, position);
        let mut result = self.search(position, &moves, self.nodes);
        if (expectation(result.score) - expectation(evaluator.evaluate(position))).abs() > SURPRISE {
            result = self.search(position, &moves, self.nodes.saturating_mul(SECOND_LOOK));
        }
        let mut step = Step::unsearched(result.line[0]);
        result.bounds.retain(|&(cell, _)| cell != step.played);
        result.bounds.sort_by_key(|&(_, bound)| -bound);
        for (rated, (cell, score)) in
            step.rated.iter_mut().zip([(step.played, result.score)].into_iter().chain(result.bounds))
        {
            *rated = (cell, score.min(result.score) as i16);
        }
        if rng.below(100) < STRAYS[usize::from(result.score < AHEAD) + usize::from(result.score <= -AHEAD)] {
            let others = moves.into_iter().filter(|&cell| cell != step.played);
            step.played = stray(&mut evaluator, position, others, rng).unwrap_or(step.played);
        }
        Some(step)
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

/// One of the moves, drawn by its policy.
fn stray(
    evaluator: &mut Evaluator<'_>,
    position: &Position,
    moves: impl Iterator<Item = Cell>,
    rng: &mut Rng,
) -> Option<Cell> {
    const GRAIN: usize = 1 << 20;
    let mut drawn = (f32::MIN, None);
    evaluator.rank(position, &moves.collect(), |cell, policy| {
        // Adding Gumbel noise and taking the largest is a draw from the softmax.
        let uniform = (1 + rng.below(GRAIN - 1)) as f32 / GRAIN as f32;
        let luck = policy as f32 / SCORE_SCALE as f32 / TEMPERATURE - (-uniform.ln()).ln();
        if luck > drawn.0 {
            drawn = (luck, Some(cell));
        }
    });
    drawn.1
}
