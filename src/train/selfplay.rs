//! Games of the engine against itself.

use std::ops::Range;

use super::game::{Ply, PositionPool, ScoredMove, SelfPlayGame, expected_points, kind_of_game};
use super::{ReportProgress, parallel};
use crate::engine::board::{Cell, Position, Threat};
use crate::engine::eval::{Evaluator, SCORE_SCALE};
use crate::engine::openings::opening_within;
use crate::engine::proof::vcf::Vcf;
use crate::engine::rng::{Rng, mix};
use crate::engine::search::{Noise, SearchResult, ThreadPool, TranspositionTable, WIN};
use crate::engine::time::{Budget, Limits};
use crate::engine::{Engine, Variant};
use crate::rules::Rules;

/// A game is broken off once it has filled this percentage of the board, or has this many moves.
const MAX_FILL_PERCENT: usize = 70;
const MAX_MOVES: usize = 130;
/// From this move on, it is also broken off when so many scores in a row are this near zero.
const EARLIEST_DRAW: usize = 60;
const DRAWN_MOVES: usize = 12;
const DRAWN_SCORE: i16 = 35;
/// A game that is broken off counts as a draw if its last score is nearer to zero than this.
const UNDECIDED_SCORE: i16 = 200;
/// The search looks at many poor moves, so some are played: this percentage by a side that is
/// ahead, which also keeps the game alive, then by one that is level, and by one that is behind.
const EXPLORE_WHEN_AHEAD: usize = 22;
const EXPLORE_WHEN_LEVEL: usize = 7;
const EXPLORE_WHEN_BEHIND: usize = 3;
const AHEAD: i32 = 200;
/// Flattens the policy from which such a move is drawn.
const TEMPERATURE: f32 = 1.5;
/// A game starts from so many random stones.
const OPENING_STONES: Range<usize> = 2..9;
/// Making an opening even gets this many times the nodes of a move.
const OPENING_NODES_FACTOR: u64 = 4;
/// Where a search and the evaluation differ by this share of the points, there is most to learn,
/// so the search goes on with this many times the nodes.
const SURPRISE: f32 = 0.25;
const SURPRISE_NODES_FACTOR: u64 = 2;
/// An iteration that has been started may take this many times the nodes.
const OVERRUN_NODES_FACTOR: u64 = 5;
/// A game ends when its search sees a win within so many plies. Longer wins are played on, since
/// the network has to learn their positions.
const SHORT_WIN_PLIES: i32 = 6;
/// The most fours in a win that ends a game with no search.
const MOST_FOURS: u32 = 10;
/// The transposition table serves a whole game, so it has room for the nodes of this many moves, up to a limit.
const TABLE_MOVES: u64 = 32;
const MAX_TABLE_SLOTS: u64 = 1 << 21;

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
            player.play(positions, kind_of_game(number), &mut Rng::new(mix(self.seed) ^ number as u64))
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
        let position = positions.empty_board(kind);
        let plies = self.opening(position.rules(), rng);
        for ply in &plies {
            position.play(ply.played);
        }
        let mut game = SelfPlayGame { kind, plies, last_score: 0, is_drawn: false };
        self.table.renew(self.nodes.saturating_mul(TABLE_MOVES).min(MAX_TABLE_SLOTS) as usize);
        let mut vcf = Vcf::new(1 << 10);
        let max_moves = MAX_MOVES.min(position.rules().size().area() * MAX_FILL_PERCENT / 100);
        while game.plies.len() < max_moves {
            if wins_by_fours(&mut vcf, position, self.nodes) {
                return SelfPlayGame { last_score: WIN as i16, ..game };
            }
            let ply = if position.faces(Threat::Five) {
                let Some(block) = self.answer_four(position) else {
                    return SelfPlayGame { last_score: -WIN as i16, ..game };
                };
                // The search never evaluates such a position, so it gets no label.
                Ply::unsearched(block)
            } else {
                let Some(ply) = self.search_ply(position, rng) else { break };
                ply
            };
            game.plies.push(ply);
            position.play(ply.played);
            let score = ply.scored[0].score;
            game.last_score = if ply.is_searched() { -score } else { -game.last_score };
            if WIN - i32::from(score).abs() <= SHORT_WIN_PLIES {
                return game;
            }
            if looks_drawn(&game.plies) {
                break;
            }
        }
        SelfPlayGame { is_drawn: game.last_score.abs() < UNDECIDED_SCORE, ..game }
    }

    /// Some random stones that leave the game about even.
    fn opening(&mut self, rules: Rules, rng: &mut Rng) -> Vec<Ply> {
        let stones = OPENING_STONES.start + rng.below(OPENING_STONES.len());
        let spread = rules.size().longer_side() as u32 / 2;
        let nodes = self.nodes.saturating_mul(OPENING_NODES_FACTOR);
        let opening = opening_within(&mut self.engine, rules, stones, spread, nodes, rng);
        let points = opening.history().iter().filter_map(|turn| turn.action.point());
        points.map(Cell::of).map(Ply::unsearched).collect()
    }

    /// The block of the opponent's four, or `None` if nothing stops it. In caro there can be a choice of two.
    fn answer_four(&self, position: &mut Position) -> Option<Cell> {
        let blocks: Vec<Cell> = position.each_block().collect();
        match blocks[..] {
            [] => None,
            [only] => Some(only),
            _ => Some(self.search(position, &blocks, self.nodes).line[0]),
        }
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
            result = self.search(position, &moves, self.nodes.saturating_mul(SURPRISE_NODES_FACTOR));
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
        let budget = Budget::unstoppable(nodes.saturating_mul(OVERRUN_NODES_FACTOR))
            .with_soft_bound(Limits::nodes(nodes));
        let pool =
            ThreadPool { table: &self.table, weights, params, budget, noise: Noise::default(), threads: 1 };
        pool.run(position, moves, 1, &mut |_, _| {})
    }
}

/// Whether a long game has been level for many moves. The block of a four has no score, and counts as level.
fn looks_drawn(plies: &[Ply]) -> bool {
    let is_level = |ply: &Ply| ply.scored[0].score.abs() <= DRAWN_SCORE;
    plies.len() >= EARLIEST_DRAW && plies.iter().rev().take(DRAWN_MOVES).all(is_level)
}

/// Whether the side to move has such a win. The search settles these positions without an evaluation,
/// so there is nothing to learn from them.
pub(super) fn wins_by_fours(vcf: &mut Vcf, position: &mut Position, nodes: u64) -> bool {
    position.nodes = 0;
    vcf.quick_win(position, MOST_FOURS, &mut Budget::unstoppable(nodes)).is_some()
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rule;
    use crate::train::game::GAME_KINDS;

    fn cell(x: i32, y: i32) -> Cell {
        Cell::of(crate::rules::Point::new(x, y))
    }

    /// The answer of O to four stones of X on points 5 to 8 of a row, where O has a stone on one point.
    fn answer_to_four(rule: Rule, own_x: i32) -> Option<Cell> {
        let kind = GAME_KINDS.iter().position(|kind| kind.rule == rule).unwrap();
        let mut positions = PositionPool::new();
        let position = positions.empty_board(kind);
        for (x, y) in [(5, 7), (own_x, 7), (6, 7), (1, 1), (7, 7), (15, 1), (8, 7)] {
            position.play(cell(x, y));
        }
        Player::new(&Variant::default(), 300).answer_four(position)
    }

    #[test]
    fn a_four_is_answered_where_it_can_be_stopped() {
        assert_eq!(answer_to_four(Rule::Freestyle, 4), Some(cell(9, 7)));
        assert_eq!(answer_to_four(Rule::Freestyle, 3), None);
        // In caro a five that is closed at both ends does not win, so the gap beside O needs no block.
        assert_eq!(answer_to_four(Rule::Caro, 3), Some(cell(9, 7)));
        assert_eq!(answer_to_four(Rule::Caro, 10), Some(cell(4, 7)));
        let either_block = [Some(cell(9, 7)), Some(cell(10, 7))];
        assert!(either_block.contains(&answer_to_four(Rule::Caro, 4)));
    }
}
