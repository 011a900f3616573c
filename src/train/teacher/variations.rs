//! Positions like those that a search evaluates: a few plausible moves away from a game.

use crate::engine::board::{Cell, Position, Threat};
use crate::engine::eval::{Evaluator, Weights};
use crate::engine::proof::vcf::Vcf;
use crate::engine::rng::Rng;
use crate::train::game::{PositionPool, SelfPlayGame};
use crate::train::selfplay::{draw_by_policy, legal_moves, wins_by_fours};

/// A variation branches off a game at one ply in so many. An odd number takes from both sides.
const STRIDE: usize = 5;
/// The most moves in a variation, without the forced answers to fours.
const LONGEST: usize = 10;
/// One of a variation's positions in so many is taken. So is its last, unless that needs no evaluation.
const THINNING: usize = 3;
/// A variation ends where a side leads by this much, since a search would go no further.
const DECIDED: i32 = 700;
/// In a search's tree, one side tries all sorts of moves while the other answers with its best. So each
/// move is drawn from the policy at one of these temperatures.
const TEMPERATURES: [f32; 4] = [0.4, 0.6, 1.2, 1.6];
/// The most nodes that are spent on looking for a win by fours.
const FOURS_NODES: u64 = 300;

/// Makes variations, one thread's worth.
pub(super) struct Explorer {
    pool: PositionPool,
    rng: Rng,
}

impl Explorer {
    pub fn new(seed: u64) -> Self {
        Self { pool: PositionPool::new(), rng: Rng::new(seed) }
    }

    /// Gives `take` so many positions with their moves. The games must be of one kind, and have labels.
    pub fn explore(
        &mut self,
        games: &[SelfPlayGame],
        weights: &Weights,
        count: usize,
        mut take: impl FnMut(&Position, Vec<Cell>),
    ) {
        let Self { pool, rng } = self;
        let vcf = &mut Vcf::new(1 << 10);
        let mut evaluator = Evaluator::new(weights, pool.empty_board(games[0].kind));
        let mut taken = 0;
        while taken < count {
            let first_ply = rng.below(STRIDE);
            let mut replay = games[rng.below(games.len())].replay(pool, |ply| ply % STRIDE == first_ply);
            while taken < count
                && let Some((position, _)) = replay.next_labelled()
            {
                let mut variation = Variation { position, evaluator: &mut evaluator, vcf, rng };
                variation.follow(|position, moves| {
                    if taken < count {
                        take(position, moves);
                        taken += 1;
                    }
                });
            }
        }
    }
}

struct Variation<'a, 'w> {
    position: &'a mut Position,
    evaluator: &'a mut Evaluator<'w>,
    vcf: &'a mut Vcf,
    rng: &'a mut Rng,
}

impl Variation<'_, '_> {
    /// Plays some moves, gives `take` some of the positions on the way, and takes the moves back.
    fn follow(&mut self, mut take: impl FnMut(&Position, Vec<Cell>)) {
        let start = self.position.ply();
        let length = self.rng.below(LONGEST + 1);
        for played in 0..=length {
            let moves = legal_moves(self.position);
            if moves.is_empty() {
                break;
            }
            let is_decided = played > 0 && self.evaluator.evaluate(self.position).abs() > DECIDED;
            if played == length || is_decided {
                take(self.position, moves);
                break;
            }
            let temperature = TEMPERATURES[self.rng.below(TEMPERATURES.len())];
            let cells = moves.iter().copied();
            let drawn = draw_by_policy(self.evaluator, self.position, cells, temperature, self.rng);
            // The game's own position is taken only when `length` is 0, or it would come up too often.
            if played > 0 && self.rng.below(THINNING) == 0 {
                take(self.position, moves);
            }
            if !drawn.is_some_and(|cell| self.play(cell)) {
                break;
            }
        }
        while self.position.ply() > start {
            self.position.undo();
        }
    }

    /// Plays a move, and the answers to any fours. Returns whether the position then needs an evaluation.
    fn play(&mut self, cell: Cell) -> bool {
        self.position.play(cell);
        while !wins_by_fours(self.vcf, self.position, FOURS_NODES) {
            if !self.position.faces(Threat::Five) {
                return true;
            }
            // In caro a four can have two blocks, and a search looks at both.
            let blocks: Vec<Cell> = self.position.each_block().collect();
            if blocks.is_empty() {
                return false;
            }
            self.position.play(blocks[self.rng.below(blocks.len())]);
        }
        false
    }
}
