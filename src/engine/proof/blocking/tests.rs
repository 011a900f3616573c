use super::drawing_move;
use crate::engine::proof::{Solver, Value};
use crate::engine::rng::Rng;
use crate::engine::time::Budget;
use crate::rules::{Action, Game, Point, Rule, Rules, Size};

fn empty(width: i32, height: i32, win: i32) -> Game {
    Game::new(Rules::new(Size::new(width, height).unwrap(), win).unwrap().with_early_draw(false))
}

fn draw_in(game: &Game) -> Option<Point> {
    drawing_move(game.rules(), game.board(), game.to_move(), &mut 0, Budget::unstoppable(2_000_000))
}

#[test]
fn an_empty_7x6_board_with_five_to_win_is_a_draw() {
    assert!(draw_in(&empty(7, 6, 5)).is_some());
}

#[test]
fn blocking_works_under_every_rule_but_renju() {
    let is_drawn =
        |rule: Rule| draw_in(&Game::new(empty(6, 6, 5).rules().with_rule(rule).unwrap())).is_some();
    assert_eq!(
        [Rule::Standard, Rule::Caro, Rule::CaroExact, Rule::Renju].map(is_drawn),
        [true, true, true, false]
    );
}

#[test]
fn an_empty_board_that_is_won_is_not_called_a_draw() {
    assert_eq!(draw_in(&empty(6, 5, 4)), None);
    assert_eq!(draw_in(&empty(4, 4, 3)), None);
}

#[test]
fn every_draw_and_its_move_are_confirmed_by_the_solver() {
    let mut rng = Rng::new(1);
    let mut draws = 0;
    let mut others = 0;
    for (width, height, win) in [(4, 4, 3), (5, 4, 4), (5, 5, 4), (6, 5, 4), (6, 6, 5)] {
        let start = empty(width, height, win);
        let mut solver = Solver::new(start.rules(), 1 << 20);
        for _ in 0..100 {
            let mut game = start.clone();
            for _ in 0..game.rules().size().area() / 4 + rng.below(8) {
                let points = Vec::from_iter(game.legal_points());
                if !points.is_empty() {
                    game.play(Action::Place(points[rng.below(points.len())])).unwrap();
                }
            }
            let Some(point) = draw_in(&game).filter(|_| game.outcome().is_none()) else {
                others += 1;
                continue;
            };
            let mut value_of = |moves: &[Point]| {
                solver
                    .best(game.board(), game.to_move(), moves, &mut Budget::unstoppable(u64::MAX))
                    .unwrap()
                    .0
            };
            assert_eq!(value_of(&Vec::from_iter(game.legal_points())), Value::Draw, "{game:?}");
            assert_eq!(value_of(&[point]), Value::Draw, "{game:?}");
            draws += 1;
        }
    }
    assert!(draws > 100 && others > 100, "{draws} {others}");
}
