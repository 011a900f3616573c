//! The fast position against the referee.

use super::shape::THREAT_OF_CLASS;
use super::*;
use crate::engine::rng::mix;
use crate::rules::{Action, Game, Illegal, Rule, Rules, Side, Size};

/// Checks every empty point at every move of a game of crowded random stones.
fn compare(rules: Rules, seed: u64) {
    let mut game = Game::new(rules);
    let mut position = Position::new(rules);
    let mut fresh = position.clone();
    position.set(game.board(), Side::First, [Cell::NONE; 2]);
    for turn in 0.. {
        let side = game.to_move();
        let mut quiet = Vec::new();
        for cell in position.empty().iter() {
            let played = game.play(Action::Place(cell.point()));
            assert_eq!(
                position.is_legal(cell),
                !matches!(played, Err(Illegal::Forbidden(_))),
                "{:?}",
                game.history()
            );
            if played.is_ok() {
                let wins = game.outcome().is_some_and(|outcome| outcome.winner().is_some());
                assert_eq!(position.threat(cell, side) == Threat::Five, wins, "{:?}", game.history());
                quiet.extend(game.outcome().is_none().then_some(cell));
                game.undo();
            }
        }
        fresh.set(game.board(), side, [Cell::NONE; 2]);
        assert_eq!((position.hash(), position.candidates()), (fresh.hash(), fresh.candidates()));
        for side in Side::BOTH {
            assert_eq!(position.forcing(side), fresh.forcing(side));
            for &threat in &THREAT_OF_CLASS[1..THREATS] {
                let cells = fresh.empty().iter().filter(|&cell| fresh.threat(cell, side) == threat);
                assert_eq!(usize::from(position.count(side, threat)), cells.count());
            }
        }
        // Favouring its own shapes gives each side the long lines and fouls that matter here.
        let Some(&cell) = quiet.iter().max_by_key(|&&cell| {
            mix(seed << 32 | turn << 16 | cell.index() as u64) % 40
                + u64::from(position.threat(cell, side) >= Threat::Seed) * 2
        }) else {
            break;
        };
        game.play(Action::Place(cell.point())).unwrap();
        position.play(cell);
    }
}

#[test]
fn wins_fouls_and_counts_agree_with_the_referee() {
    let board = |width, height, win| Rules::new(Size::new(width, height).unwrap(), win).unwrap();
    for seed in 0..40 {
        compare(board(11, 11, 5).with_rule(Rule::Renju).unwrap(), seed);
    }
    for rule in [Rule::Freestyle, Rule::Standard, Rule::Caro, Rule::CaroExact] {
        for (seed, rules) in (0..).zip([
            board(12, 9, 5),
            board(7, 7, 4),
            board(3, 26, 3),
            board(26, 5, 6),
            board(26, 3, 26),
            board(9, 9, 7),
        ]) {
            compare(rules.with_rule(rule).unwrap(), seed);
        }
    }
}
