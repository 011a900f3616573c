//! The prover and the referee confirm every exercise, move by move.

use super::judge::{JUDGING_NODES, best_move, has_threat};
use super::*;
use crate::coach::moves::game_after;
use crate::coach::shape::{self, ShapeKind};
use crate::engine::{Engine, Limits};
use crate::rules::{Action, DIRECTIONS, Opening, Point};

/// Three times the course's own search. `INAROW_LESSON_CHECK=100 cargo test --lib lesson` makes it a
/// hundred times, which takes minutes and is worth it after a change to a position.
fn deep() -> Limits {
    let times = std::env::var("INAROW_LESSON_CHECK").map_or(3, |times| times.parse().unwrap());
    Limits::nodes(times * JUDGING_NODES)
}

/// Each exercise with a name for it in a failure.
fn exercises() -> impl Iterator<Item = (String, &'static Exercise)> {
    LESSONS.iter().flat_map(|lesson| {
        lesson
            .exercises
            .iter()
            .zip(1..)
            .map(|(exercise, number)| (format!("{} {number}", lesson.key), exercise))
    })
}

/// The positions in which the player moves, along the solution.
fn positions(engine: &mut Engine, goal: Goal, start: Game) -> Vec<Game> {
    let mut positions = Vec::new();
    let mut game = start;
    loop {
        let (_, success) = best_move(engine, goal, &game).expect("an exercise has no answer");
        positions.push(game);
        if success.is_solved {
            return positions;
        }
        game = success.game;
    }
}

fn is_right(engine: &mut Engine, goal: Goal, game: &Game, point: Point) -> bool {
    matches!(judge(engine, goal, game, point), Some(Answer::Right(_)))
}

/// Whether a move meets a goal, found without the course's own judge.
fn meets_goal(engine: &mut Engine, goal: Goal, game: &Game, point: Point) -> bool {
    let after = game_after(game, point).unwrap();
    if let Some(outcome) = after.outcome() {
        return outcome.winner().is_some() || goal == Goal::Defend;
    }
    match goal {
        Goal::Win if engine.prove_win_within(game, 1, deep()).is_some() => false,
        Goal::Win => engine.prove_loss(&after, deep()).is_some(),
        Goal::Defend => engine.prove_win(&after, deep()).is_none(),
        Goal::Centre => {
            let rules = game.rules().with_opening(Opening::Centre).unwrap();
            Game::new(rules).check(Action::Place(point)).is_ok()
        }
        Goal::OpenTwos(wanted) => lines_that_can_become_open_threes(engine, &after, point) >= wanted,
    }
}

/// The lines through a stone on which one more stone would threaten a win in two.
fn lines_that_can_become_open_threes(engine: &mut Engine, game: &Game, stone: Point) -> usize {
    let side = game.board().get(stone).unwrap();
    let mut lines = 0;
    for direction in DIRECTIONS {
        let mut points = (-3..=3).map(|steps| stone.step(direction, steps));
        let makes_open_three = |point: Point| {
            let on_line = |&(other, owner): &(Point, Side)| {
                owner != side || (-4..=4).any(|steps| stone.step(direction, steps) == other)
            };
            let stones = Vec::from_iter(game.board().stones().filter(on_line).chain([(point, side)]));
            let position = Game::with_setup(game.rules(), &stones, side);
            position.is_ok_and(|position| engine.prove_win_within(&position, 2, deep()).is_some())
        };
        lines += usize::from(points.any(makes_open_three));
    }
    lines
}

#[test]
fn a_move_is_accepted_exactly_when_a_deeper_look_confirms_it() {
    let mut engine = Engine::new();
    let mut checker = Engine::new();
    for (name, exercise) in exercises() {
        for game in positions(&mut engine, exercise.goal, exercise.game().unwrap()) {
            for point in game.legal_points() {
                let is_accepted = is_right(&mut engine, exercise.goal, &game, point);
                let is_confirmed = meets_goal(&mut checker, exercise.goal, &game, point);
                assert_eq!(is_accepted, is_confirmed, "{name}, move {}, {point:?}", game.moves() + 1);
            }
        }
    }
}

#[test]
fn every_right_first_move_can_be_played_on_to_the_end() {
    let mut engine = Engine::new();
    for (name, exercise) in exercises() {
        let game = exercise.game().unwrap();
        let mut wrong_moves = 0;
        for point in game.legal_points() {
            match judge(&mut engine, exercise.goal, &game, point).unwrap() {
                Answer::Right(success) if success.is_solved => {}
                Answer::Right(success) => {
                    let moves_left = positions(&mut engine, exercise.goal, success.game).len();
                    assert!(moves_left <= 12, "{name}, {point:?}");
                }
                Answer::Wrong(_) => wrong_moves += 1,
            }
        }
        assert!(wrong_moves > 0, "{name} accepts any move");
    }
}

#[test]
fn what_is_said_to_go_wrong_does() {
    let mut engine = Engine::new();
    for (name, exercise) in exercises() {
        let game = exercise.game().unwrap();
        for point in game.legal_points() {
            let Some(Answer::Wrong(refutation)) = judge(&mut engine, exercise.goal, &game, point) else {
                continue;
            };
            let end =
                refutation.line.iter().fold(game.clone(), |game, &point| game_after(&game, point).unwrap());
            match refutation.what_goes_wrong {
                WhatGoesWrong::Loses(shape) => {
                    assert!(shape.is_some(), "{name}, {point:?}");
                    let has_won = end.outcome().and_then(|outcome| outcome.winner()).is_some();
                    assert!(has_won || engine.prove_loss(&end, deep()).is_some(), "{name}, {point:?}");
                }
                WhatGoesWrong::AllowsDefence(_) => {
                    assert!(engine.prove_win(&end, deep()).is_none(), "{name}, {point:?}");
                }
                WhatGoesWrong::MissedFive => {
                    assert!(engine.prove_win_within(&game, 1, deep()).is_some(), "{name}")
                }
                WhatGoesWrong::OffCentre | WhatGoesWrong::TooFewTwos(_) => {
                    assert_eq!(refutation.line, [point])
                }
            }
        }
    }
}

#[test]
fn a_defence_is_asked_for_only_against_a_real_threat() {
    let mut engine = Engine::new();
    for (name, exercise) in exercises().filter(|(_, exercise)| exercise.goal == Goal::Defend) {
        assert!(has_threat(&mut engine, &exercise.game().unwrap(), exercise.player.opponent()), "{name}");
    }
}

#[test]
fn the_solutions_make_the_shapes_that_their_lessons_teach() {
    use ShapeKind::*;
    let mut engine = Engine::new();
    for (wanted, shapes) in [
        ("five 3", &[Five][..]),
        ("open-four 2", &[OpenFour, Five]),
        ("broken-three 2", &[OpenFour, Five]),
        ("four-three 1", &[FourThree, OpenFour, Five]),
        ("four-three 2", &[FourThree, OpenFour, Five]),
        ("double-three 1", &[DoubleThree, OpenFour, Five]),
        ("double-three 2", &[DoubleThree, OpenFour, Five]),
        ("win-by-fours 2", &[Four, FourThree, OpenFour, Five]),
        ("win-by-fours 3", &[Four, Four, FourThree, OpenFour, Five]),
        ("own-four 1", &[Four, BrokenThree]),
        ("own-four 2", &[Four]),
        ("fork 1", &[DoubleFour, Five]),
    ] {
        let (_, exercise) = exercises().find(|(name, _)| name == wanted).unwrap();
        let mut made = Vec::new();
        for game in positions(&mut engine, exercise.goal, exercise.game().unwrap()) {
            let (point, _) = best_move(&mut engine, exercise.goal, &game).unwrap();
            made.extend(shape::made_by(&mut engine, &game, point, exercise.player).map(|shape| shape.kind));
        }
        assert_eq!(made, shapes, "{wanted}");
    }
}

#[test]
fn only_one_end_holds_in_the_lesson_about_that() {
    let mut engine = Engine::new();
    for (name, exercise) in exercises().filter(|(name, _)| name.starts_with("which-end")) {
        let game = exercise.game().unwrap();
        let right = game.legal_points().filter(|&point| is_right(&mut engine, exercise.goal, &game, point));
        assert_eq!(right.count(), 1, "{name}");
    }
}
