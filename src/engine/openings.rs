//! Even openings, for matches, puzzles and self-play.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::search::Noise;
use super::{Engine, Limits};
use crate::rules::{Action, Choice, Game, Point, Rules};

pub(crate) type Chance = Xoshiro256PlusPlus;

pub(crate) fn chance(seed: u64) -> Chance {
    Chance::seed_from_u64(seed)
}

/// A number below `bound`. The library's range sampling may change between its releases.
pub(crate) fn below(chance: &mut Chance, bound: usize) -> usize {
    (chance.next_u64() % bound.max(1) as u64) as usize
}

pub(crate) fn shuffle<T>(chance: &mut Chance, items: &mut [T]) {
    for index in (1..items.len()).rev() {
        items.swap(index, below(chance, index + 1));
    }
}

/// The legal points within `spread` of the first stone, or of the centre, in a random order.
fn scattered(game: &Game, spread: u32, chance: &mut Chance) -> Vec<Point> {
    let first = game.history().first().and_then(|turn| turn.action.point());
    let anchor = first.unwrap_or(game.rules().size().centre());
    let mut points: Vec<Point> = game.legal_points().collect();
    shuffle(chance, &mut points);
    points.sort_by_key(|point| point.distance(anchor).max(spread));
    points
}

/// A legal step of an opening rule, with no thought given to it. Each kind of step that is open is as likely.
pub(crate) fn random_step(game: &Game, chance: &mut Chance) -> Action {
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
    open.get(below(chance, open.len())).map_or(Action::Resign, |kind| kind[below(chance, kind.len())])
}

impl Engine {
    /// Of some random stones, the one that leaves the game most even.
    fn evening_stone(&mut self, game: &Game, limits: Limits, chance: &mut Chance) -> Option<Point> {
        const TRIED: u32 = 12;
        let mut game = game.clone();
        let points = scattered(&game, 4, chance);
        points.into_iter().take(TRIED as usize).min_by_key(|&point| {
            let played = game.play(Action::Place(point)).is_ok();
            // As a set-up, the stones are judged free of any opening rule.
            let judged = game.as_setup();
            let finding =
                judged.and_then(|judged| self.search(&judged, limits.divided(TRIED), Noise::default()));
            if played {
                game.undo();
            }
            finding.map_or(i32::MAX, |finding| finding.score.abs())
        })
    }

    /// A game after a few random stones, the last of which evens it. `spread` is how far from the
    /// centre the first may be.
    pub(crate) fn random_opening(
        &mut self,
        rules: Rules,
        stones: usize,
        spread: u32,
        chance: &mut Chance,
    ) -> Game {
        self.opening_within(rules, stones, spread, 12_000, chance)
    }

    /// As [`random_opening`](Self::random_opening), with this many nodes for evening it.
    pub(crate) fn opening_within(
        &mut self,
        rules: Rules,
        stones: usize,
        spread: u32,
        nodes: u64,
        chance: &mut Chance,
    ) -> Game {
        let mut game = Game::new(rules);
        for stone in 1..=stones {
            let point = match stone {
                1 => scattered(&game, spread, chance).first().copied(),
                _ if stone == stones => self.evening_stone(&game, Limits::nodes(nodes), chance),
                _ => scattered(&game, 3, chance).first().copied(),
            };
            if point.is_some_and(|point| game.play(Action::Place(point)).is_ok()) && game.outcome().is_some()
            {
                game.undo();
            }
        }
        game
    }
}
