//! Even openings, for matches, puzzles and self-play.

use super::facade::Engine;
use super::rng::Rng;
use super::time::Limits;
use crate::rules::{Action, Choice, Game, Point, Rules};

/// The legal points within `spread` of the first stone, or of the centre, in a random order.
fn scattered(game: &Game, spread: u32, rng: &mut Rng) -> Vec<Point> {
    let first = game.history().first().and_then(|turn| turn.action.point());
    let anchor = first.unwrap_or(game.rules().size().centre());
    let mut points: Vec<Point> = game.legal_points().collect();
    rng.shuffle(&mut points);
    points.sort_by_key(|point| point.distance(anchor).max(spread));
    points
}

/// A legal step of an opening rule, with no thought given to it. Each kind of step that is open is as likely.
pub(crate) fn random_step(game: &Game, rng: &mut Rng) -> Action {
    let points = || game.rules().size().points();
    let kinds: [Vec<Action>; 4] = [
        points().map(Action::Place).collect(),
        points().map(Action::Offer).collect(),
        (1..=u8::MAX).map(Action::Declare).collect(),
        [Choice::Black, Choice::White, Choice::Two].map(Action::Choose).into(),
    ];
    let legal =
        kinds.map(|kind| Vec::from_iter(kind.into_iter().filter(|&action| game.check(action).is_ok())));
    let open = Vec::from_iter(legal.iter().filter(|kind| !kind.is_empty()));
    open.get(rng.below(open.len())).map_or(Action::Resign, |kind| kind[rng.below(kind.len())])
}

/// Of some random stones, the one that leaves the game most even.
fn evening_stone(engine: &mut Engine, game: &Game, limits: Limits, rng: &mut Rng) -> Option<Point> {
    const TRIED: u32 = 12;
    let mut game = game.clone();
    let points = scattered(&game, 4, rng);
    points.into_iter().take(TRIED as usize).min_by_key(|&point| {
        let played = game.play(Action::Place(point)).is_ok();
        // As a set-up, the stones are judged free of any opening rule.
        let judged = game.as_setup();
        let result = judged.and_then(|judged| engine.search(&judged, 1, limits.divided(TRIED)));
        if played {
            game.undo();
        }
        result.map_or(i32::MAX, |result| result.score.abs())
    })
}

/// A game after a few random stones, the last of which evens it. `spread` is how far from the
/// centre the first may be.
pub(crate) fn random_opening(
    engine: &mut Engine,
    rules: Rules,
    stones: usize,
    spread: u32,
    rng: &mut Rng,
) -> Game {
    opening_within(engine, rules, stones, spread, 12_000, rng)
}

/// As [`random_opening`], with this many nodes for evening it.
pub(crate) fn opening_within(
    engine: &mut Engine,
    rules: Rules,
    stones: usize,
    spread: u32,
    nodes: u64,
    rng: &mut Rng,
) -> Game {
    let mut game = Game::new(rules);
    for stone in 1..=stones {
        let point = match stone {
            1 => scattered(&game, spread, rng).first().copied(),
            _ if stone == stones => evening_stone(engine, &game, Limits::nodes(nodes), rng),
            _ => scattered(&game, 3, rng).first().copied(),
        };
        if point.is_some_and(|point| game.play(Action::Place(point)).is_ok()) && game.outcome().is_some() {
            game.undo();
        }
    }
    game
}
