//! Won positions and their proofs, for the tests.

use std::ops::RangeInclusive;

use super::{Conclusion, Job, Strategy};
use crate::engine::rng::Rng;
use crate::engine::{Engine, Limits};
use crate::rules::{Action, Game, Rules};

/// Positions of random games in which the side to move has a win of such a length, and not by fours alone.
pub(super) fn won_positions(rules: Rules, moves: RangeInclusive<usize>, count: usize) -> Vec<Game> {
    let mut rng = Rng::new(11);
    let mut engine = Engine::new();
    let mut found = Vec::new();
    while found.len() < count {
        let mut game = Game::new(rules);
        while game.outcome().is_none() && game.legal_points().next().is_some() {
            if let Some(proof) = engine.prove_win(&game, Limits::nodes(2_000)) {
                let start = engine.winning_start(&game, None, Limits::nodes(2_000));
                if moves.contains(&proof.moves) && start.is_some_and(|line| line.len() == 1) {
                    found.push(game);
                }
                break;
            }
            let points = Vec::from_iter(game.legal_points());
            game.play(Action::Place(points[rng.below(points.len())])).unwrap();
        }
    }
    found
}

pub(super) fn proof_of(game: &Game) -> Strategy {
    match Job::new(game, 1, None).run(&mut |_| true) {
        Conclusion::Solved(strategy) => strategy,
        _ => panic!("no proof of {game:?}"),
    }
}
