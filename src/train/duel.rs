//! Quick games between two variants of the engine.

use crate::engine::openings::opening_within;
use crate::engine::rng::Rng;
use crate::engine::{Engine, Level, Limits, Progress, Variant};
use crate::rules::{Game, Rules};

/// A win is two half points, and a draw is one.
pub(super) const HALF_POINTS_PER_PAIR: usize = 4;
/// A game ends when both sides agree that one leads by this much.
const WINNING_SCORE: i32 = 650;
/// It is drawn after so many moves, or sooner if the last few scores have all been near zero.
const MAX_MOVES: usize = 150;
const EARLIEST_DRAW: usize = 80;
const DRAWN_MOVES: usize = 14;
const DRAWN_SCORE: i32 = 40;
const OPENING_NODES: u64 = 6000;

/// The first variant's half points from one random opening played with both colours.
pub(super) fn play_pair(variants: [&Variant; 2], rules: Rules, limits: Limits, rng: &mut Rng) -> usize {
    let engines = || variants.map(|variant| Engine::new().with_variant(variant.clone()));
    let stones = 3 + rng.below(5);
    let opening = opening_within(&mut engines()[1], rules, stones, 5, OPENING_NODES, rng);
    (0..2).map(|starter| play(engines(), opening.clone(), starter, limits, rng.next_u64())).sum()
}

/// The first engine's half points. `starter` is the engine that moves next.
fn play(mut engines: [Engine; 2], mut game: Game, starter: usize, limits: Limits, seed: u64) -> usize {
    let first_side = game.to_move();
    let engine_of = |side| if side == first_side { starter } else { 1 - starter };
    let won_by = |engine| if engine == 0 { 2 } else { 0 };
    let mut scores = [0; 2];
    let mut drawn_moves = 0;
    loop {
        let looks_drawn = game.moves() >= EARLIEST_DRAW && drawn_moves >= DRAWN_MOVES;
        if looks_drawn || game.moves() >= MAX_MOVES {
            break;
        }
        let mover = engine_of(game.to_move());
        let mut note_score = |progress: Progress| scores[mover] = progress.score;
        let action = engines[mover].choose(&game, Level::STRONGEST, limits, seed, &mut note_score);
        let Some(action) = action else { break };
        if game.play(action).is_err() {
            break;
        }
        drawn_moves = if scores[mover].abs() < DRAWN_SCORE { drawn_moves + 1 } else { 0 };
        for leader in 0..2 {
            if scores[leader] >= WINNING_SCORE && scores[1 - leader] <= -WINNING_SCORE {
                return won_by(leader);
            }
        }
    }
    match game.outcome().and_then(|outcome| outcome.winner()) {
        Some(winner) => won_by(engine_of(winner)),
        None => 1,
    }
}
