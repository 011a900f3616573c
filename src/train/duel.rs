//! Quick games between two variants of the engine.

use crate::engine::openings::opening_within;
use crate::engine::rng::Rng;
use crate::engine::{Engine, Level, Limits, Variant};
use crate::rules::{Game, Rules};

/// A game ends when both sides agree that one leads by this much.
const WINNING: i32 = 650;
/// It is drawn after so many moves, or sooner if the last few scores have all been near zero.
const LONGEST_GAME: usize = 150;
const EARLIEST_DRAW: usize = 80;
const LEVEL_MOVES: usize = 14;
const LEVEL: i32 = 40;
const OPENING_NODES: u64 = 6000;

/// The first variant's half points, of four, from one random opening played with both colours.
pub(super) fn pair(variants: [&Variant; 2], rules: Rules, limits: Limits, rng: &mut Rng) -> usize {
    let engines = || variants.map(|variant| Engine::new().with_variant(variant.clone()));
    let stones = 3 + rng.below(5);
    let opening = opening_within(&mut engines()[1], rules, stones, 5, OPENING_NODES, rng);
    (0..2).map(|starter| game(engines(), opening.clone(), starter, limits, rng.next_u64())).sum()
}

fn game(mut engines: [Engine; 2], mut game: Game, starter: usize, limits: Limits, seed: u64) -> usize {
    let first_side = game.to_move();
    let entrant = |side| starter ^ usize::from(side != first_side);
    let (mut scores, mut level_moves) = ([0; 2], 0);
    while game.moves() < if level_moves < LEVEL_MOVES { LONGEST_GAME } else { EARLIEST_DRAW } {
        let mover = entrant(game.to_move());
        let note = &mut |progress: crate::engine::Progress| scores[mover] = progress.score;
        let action = engines[mover].choose(&game, Level::STRONGEST, limits, seed, note);
        if action.is_none_or(|action| game.play(action).is_err()) {
            break;
        }
        level_moves = if scores[mover].abs() < LEVEL { level_moves + 1 } else { 0 };
        if let Some(leader) = (0..2).find(|&leader| scores[leader].min(-scores[1 - leader]) >= WINNING) {
            return 2 - 2 * leader;
        }
    }
    game.outcome().and_then(|outcome| outcome.winner()).map_or(1, |winner| 2 - 2 * entrant(winner))
}
