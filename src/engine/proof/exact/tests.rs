//! The exact search against a brute force that knows only the referee.

use super::{Exact, Verdict};
use crate::engine::board::{Cell, Position, Threat};
use crate::engine::proof::vcf::Vcf;
use crate::engine::proof::zone::Zone;
use crate::engine::rng::Rng;
use crate::engine::time::Budget;
use crate::rules::{Action, Game, Rule, Rules, Side, Size};

const RULES: [Rule; 5] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroExact];

/// Whether `attacker` wins with at most `moves` more stones.
fn wins(game: &mut Game, attacker: Side, moves: u32) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.winner() == Some(attacker);
    }
    if moves == 0 {
        return false;
    }
    let is_attacking = game.to_move() == attacker;
    let actions = game.rules().size().points().map(Action::Place).chain([Action::Pass]);
    let decides = |action: Action| {
        game.play(action).is_ok() && {
            let is_won = wins(game, attacker, moves - u32::from(is_attacking));
            game.undo();
            is_won == is_attacking
        }
    };
    actions.into_iter().any(decides) == is_attacking
}

/// Random stones, none of which makes a four, until `empty` points are left or no more will go.
fn scattered(position: &mut Position, empty: usize, rng: &mut Rng) -> Game {
    let rules = position.rules();
    position.set(Game::new(rules).board(), Side::First, [Cell::NONE; 2]);
    let mut stones = Vec::new();
    for _ in empty..rules.size().area() {
        let side = position.to_move();
        let cells: Vec<Cell> = position.empty().iter().collect();
        let tries = (0..20).map(|_| cells[rng.below(cells.len())]);
        let cell = tries.into_iter().find(|&cell| !position.forcing(side).contains(cell));
        stones.extend(cell.map(|cell| (cell.point(), side)));
        position.play(cell.unwrap_or(Cell::NONE));
    }
    let game = Game::with_setup(rules, &stones, Side::BOTH[rng.below(2)]).unwrap();
    position.set(game.board(), game.to_move(), [Cell::NONE; 2]);
    game
}

fn position(side: i32, rule: Rule) -> Position {
    let rules = Rules::new(Size::new(side, side).unwrap(), 5).unwrap().with_rule(rule).unwrap();
    Position::new(rules)
}

fn solve(exact: &mut Exact, position: &mut Position, attacker: Side, moves: u32) -> bool {
    let verdict = exact.solve(position, attacker, moves, Budget::unstoppable(u64::MAX));
    assert_ne!(verdict, Verdict::OutOfBudget);
    matches!(verdict, Verdict::Wins(_))
}

/// As [`wins`], but on the engine's board and with the one short cut that a four must be blocked.
fn wins_by_any_move(position: &mut Position, attacker: Side, moves: u32) -> bool {
    let side = position.to_move();
    let (is_attacking, has_five) = (side == attacker, position.count(side, Threat::Five) > 0);
    if moves == 0 || has_five || moves == 1 && position.count(attacker, Threat::Five) == 0 {
        return moves > 0 && has_five && is_attacking;
    }
    let must_block = position.count(side.opponent(), Threat::Five) > 0;
    let cells: Vec<Cell> = match position.blocks() {
        blocks if must_block => blocks.into_iter().filter(|&cell| cell != Cell::NONE).collect(),
        _ if position.is_full() => return false,
        _ => position.empty().iter().collect(),
    };
    let may_pass = !is_attacking && !must_block && position.rules().rule() == Rule::Renju;
    let next = moves - u32::from(is_attacking);
    let decides = |cell: Cell| {
        (cell == Cell::NONE || position.is_legal(cell))
            && position.after(cell, |position| wins_by_any_move(position, attacker, next)) == is_attacking
    };
    cells.into_iter().chain(may_pass.then_some(Cell::NONE)).any(decides) == is_attacking
}

/// Compares the verdicts in some positions under each rule, where some wins must take all the `moves`.
fn compare(
    side: i32,
    empty: usize,
    moves: u32,
    positions: usize,
    oracle: impl Fn(&mut Game, &mut Position, Side, u32) -> bool,
) {
    for rule in RULES {
        let (mut position, mut exact, rng) = (position(side, rule), Exact::new(), &mut Rng::new(1));
        let mut longest = 0;
        for _ in 0..positions {
            let mut game = scattered(&mut position, empty, rng);
            for attacker in Side::BOTH {
                let found = (1..=moves).find(|&moves| solve(&mut exact, &mut position, attacker, moves));
                let expected = (1..=moves).find(|&moves| oracle(&mut game, &mut position, attacker, moves));
                assert_eq!(found, expected, "{attacker:?} in {game:?}");
                longest += usize::from(found == Some(moves));
            }
        }
        assert!(longest > 0, "{rule:?}");
    }
}

#[test]
fn verdicts_agree_with_the_referee() {
    compare(8, 14, 3, 150, |game, _, attacker, moves| wins(game, attacker, moves));
}

#[test]
fn no_move_that_matters_is_left_out() {
    let oracle = |_: &mut Game, position: &mut Position, side, moves| wins_by_any_move(position, side, moves);
    compare(9, 45, 3, 50, oracle);
    compare(8, 24, 4, 40, oracle);
}

#[test]
fn a_stone_outside_a_zone_leaves_the_threat() {
    for rule in RULES {
        let (mut position, mut fours, rng) = (position(11, rule), Vcf::new(1 << 12), &mut Rng::new(2));
        let budget = &mut Budget::unstoppable(u64::MAX);
        for _ in 0..400 {
            let game = scattered(&mut position, 70, rng);
            let zone = Zone::of_threat(&mut fours, &mut position, 6, budget);
            let Some(zone) = zone.filter(|zone| zone.is_complete) else { continue };
            for cell in position.empty().iter().filter(|&cell| !zone.cells.contains(cell)) {
                let is_won =
                    |position: &mut Position| fours.win(position, zone.threat.plies / 2, budget).is_some();
                assert!(!position.is_legal(cell) || position.after(cell, is_won), "{cell:?} in {game:?}");
            }
        }
    }
}

#[test]
fn a_spent_budget_proves_nothing() {
    let (mut position, rng) = (position(9, Rule::Freestyle), &mut Rng::new(3));
    for nodes in 0..300 {
        let attacker = scattered(&mut position, 50, rng).to_move();
        let (mut exact, budget) = (Exact::new(), Budget::unstoppable(position.nodes + nodes));
        let verdict = exact.solve(&mut position, attacker, 4, budget);
        let is_won = solve(&mut Exact::new(), &mut position, attacker, 4);
        assert!(verdict == Verdict::OutOfBudget || matches!(verdict, Verdict::Wins(_)) == is_won);
        assert_eq!(solve(&mut exact, &mut position, attacker, 4), is_won);
    }
}
