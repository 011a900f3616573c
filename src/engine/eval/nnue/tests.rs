use fearless_simd::Level;

use super::layout::*;
use super::{Network, NetworkEvaluator, limits};
use crate::engine::board::{Cell, Position};
use crate::engine::eval::file::FileError;
use crate::engine::eval::score::MAX_SWING;
use crate::engine::eval::{Estimate, Weights};
use crate::engine::rng::mix;
use crate::rules::{Game, Point, Rule, Rules, Side, Size};

fn empty(rules: Rules) -> Position {
    let mut position = Position::new(rules);
    position.set(Game::new(rules).board(), Side::First, [Cell::NONE; 2]);
    position
}

fn opinion(evaluator: &mut NetworkEvaluator, position: &Position) -> Vec<i32> {
    let Estimate { score, upside, downside } = evaluator.estimate(position);
    let mut opinion = vec![score, upside, downside];
    opinion.extend(evaluator.policies(position, position.empty()).iter().map(|&(_, policy)| policy));
    opinion
}

/// Calls `check` now and then on a random walk of stones, passes and undos, with an evaluator
/// that has followed it.
fn walk(instructions: Level, mut check: impl FnMut(&mut NetworkEvaluator, &Position)) {
    for (width, height, rule) in
        [(15, 15, Rule::Renju), (26, 26, Rule::Freestyle), (3, 9, Rule::Standard), (12, 9, Rule::Caro)]
    {
        let rules = Rules::new(Size::new(width, height).unwrap(), 5).unwrap().with_rule(rule).unwrap();
        let mut position = empty(rules);
        let mut evaluator = fresh(&position, instructions);
        for random in (0..1500).map(mix) {
            let cells: Vec<Cell> = position.empty().iter().collect();
            match random % 16 {
                0 => position.play(Cell::NONE),
                1..10 if !cells.is_empty() => position.play(cells[(random >> 32) as usize % cells.len()]),
                _ => position.undo(),
            }
            if (random >> 8).is_multiple_of(4) {
                check(&mut evaluator, &position);
            }
        }
    }
}

fn fresh(position: &Position, instructions: Level) -> NetworkEvaluator<'static> {
    static WEIGHTS: std::sync::LazyLock<std::sync::Arc<Weights>> = std::sync::LazyLock::new(Weights::shipped);
    NetworkEvaluator::new(WEIGHTS.network.as_ref().unwrap(), position, instructions)
}

#[test]
fn following_moves_gives_what_a_fresh_start_does() {
    walk(Level::new(), |evaluator, position| {
        assert_eq!(opinion(evaluator, position), opinion(&mut fresh(position, Level::new()), position));
    });
}

/// The sets of vector instructions that this machine has, apart from the one that all of its kind have.
fn newer_instruction_sets() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let older = [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)];
    #[cfg(not(target_arch = "x86_64"))]
    let older = [None];
    older.into_iter().flatten().chain([best]).collect()
}

/// The library's code for processors with no vector instructions is left out. It is no part of a build for
/// x86-64 or 64-bit Arm, and forcing it in would make the tests much slower to build.
#[test]
fn every_set_of_vector_instructions_gives_the_same_results() {
    let opinions = |instructions| {
        let mut opinions = Vec::new();
        walk(instructions, |evaluator, position| opinions.push(opinion(evaluator, position)));
        opinions
    };
    let expected = opinions(Level::baseline());
    for instructions in newer_instruction_sets() {
        assert!(opinions(instructions) == expected, "{instructions:?}");
    }
}

#[test]
fn a_position_is_judged_alike_when_turned_or_with_its_colours_swapped() {
    let rules = Rules::new(Size::square(15), 5).unwrap();
    let stones = [(2, 3), (4, 4), (3, 3), (5, 3), (3, 5), (1, 2), (6, 6)];
    let value = |turn: fn(i32, i32) -> Point, passes_first: bool| {
        let mut position = empty(rules);
        let cells = stones.map(|(x, y)| Cell::of(turn(x, y)));
        passes_first.then_some(Cell::NONE).into_iter().chain(cells).for_each(|cell| position.play(cell));
        fresh(&position, Level::new()).estimate(&position).score
    };
    let plain = value(Point::new, false);
    assert_ne!(plain, 0);
    assert_eq!(
        [value(|x, y| Point::new(16 - y, x), false), value(|x, y| Point::new(y, x), true)],
        [plain; 2]
    );
}

/// A file in which every weight is as large as it may be, and one is `extra` more.
fn largest_weights(extra: i16) -> Vec<u8> {
    let mut weights = Vec::from_iter((0..LENGTH).flat_map(|row| [limits::weight_limit(row); WIDTH]));
    weights[GATES_START * WIDTH] += extra;
    FORMAT.write(&weights)
}

#[test]
fn a_weight_beyond_its_limit_is_refused() {
    assert_eq!(Network::from_bytes(&largest_weights(1)).err(), Some(FileError::WeightTooLarge));
}

/// Rust checks the scalar sums for overflow here, and the two ways of summing must agree.
#[test]
fn extreme_weights_of_either_sign_are_followed_exactly() {
    let extreme = |(number, limit): (u64, i16)| if mix(number).is_multiple_of(3) { -limit } else { limit };
    let limits = (0..LENGTH).flat_map(|row| [limits::weight_limit(row); WIDTH]);
    let network =
        Network::from_bytes(&FORMAT.write(&Vec::from_iter((0..).zip(limits).map(extreme)))).unwrap();
    let mut position = empty(Rules::new(Size::square(Size::MAX), 5).unwrap());
    let mut followed = NetworkEvaluator::new(&network, &position, Level::new());
    for random in (0..200).map(mix) {
        let cells = Vec::from_iter(position.empty().iter());
        position.play(cells[random as usize % cells.len()]);
        let mut afresh = NetworkEvaluator::new(&network, &position, Level::new());
        assert_eq!(opinion(&mut followed, &position), opinion(&mut afresh, &position));
    }
}

/// With the largest weights every point has the largest features, so the longest lines come nearest to
/// overflowing. A sum that had wrapped round would be negative, and the points on its line would differ.
#[test]
fn the_largest_weights_give_the_largest_outputs_on_any_board() {
    let network = Network::from_bytes(&largest_weights(0)).unwrap();
    for side in 5..=Size::MAX {
        let position = empty(Rules::new(Size::square(side), 5).unwrap());
        let opinion = opinion(&mut NetworkEvaluator::new(&network, &position, Level::new()), &position);
        assert_eq!(opinion[..3], [0, MAX_SWING, MAX_SWING]);
        assert!(opinion[3] > 0 && opinion[3..].iter().all(|&policy| policy == opinion[3]), "{side}");
    }
}
