//! Choosing a move.

use super::budget::Budget;
use super::fours::Fours;
use super::level::Method;
use super::openings::{chance, shuffle};
use super::position::{Cell, mix};
use super::search::Noise;
use super::solver::Solver;
use super::{Engine, Level, Limits, Progress, Value, novice};
use crate::rules::{Action, Choice, Game, Point, Restriction};

/// What the solver may always use: enough for any tic-tac-toe position, so that no limit makes
/// the strongest level lose one.
const SOLVER_FLOOR: u64 = 30_000;

/// The score at which the draw that an opponent's pass offers is taken.
const TAKES_DRAW: i32 = -200;

impl Engine {
    /// A legal action for whoever is to act; `None` once the game is over.
    ///
    /// Any `limits` replace the strongest level's second, and can only tighten the others' own.
    /// With one thread and no limit on time, the action depends only on the game, the level and the seed.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        limits: Limits,
        seed: u64,
        progress: &mut dyn FnMut(Progress),
    ) -> Option<Action> {
        let threads = self.threads;
        if level != Level::STRONGEST {
            self.threads = 1;
        }
        let action = game.outcome().is_none().then(|| self.action(game, level, limits, mix(seed), progress));
        self.threads = threads;
        action
    }

    fn action(
        &mut self,
        game: &Game,
        level: Level,
        limits: Limits,
        seed: u64,
        progress: &mut dyn FnMut(Progress),
    ) -> Action {
        let (limits, noise) = match level.method() {
            Method::Search { limits: own, noise } => (
                if level == Level::STRONGEST { limits.or(own) } else { limits.and(own) },
                Noise { seed, amplitude: noise },
            ),
            Method::Glance { .. } => (Limits::nodes(1000), Noise::default()),
        };
        if let Some(Restriction::Choose(_)) = game.restriction() {
            return Action::Choose(self.better_colour(game, limits, noise));
        }
        let stop = self.stop.clone();
        let budget = Budget::new(limits, &stop);
        let chance = &mut chance(seed ^ self.load(game).position.hash());
        let point = match level.method() {
            _ if game.colours_are_open() => self.evening_stone(game, limits, chance),
            Method::Glance { misses_fours, misses_threes } => {
                let memory = self.load(game);
                let sensible = memory.sensible_moves(game);
                // The sensible moves already answer a four, which this level may not have seen.
                let near = memory.position.candidates();
                let careless =
                    game.legal_points().map(Cell::of).filter(|&cell| near.contains(cell) && misses_fours > 0);
                let mut moves: Vec<Cell> = careless.filter(|cell| !sensible.contains(cell)).collect();
                moves.extend(sensible);
                novice::glance(&memory.position, &moves, [misses_fours, misses_threes], chance)
                    .map(Cell::point)
            }
            Method::Search { .. } => {
                let mut points: Vec<Point> = if level == Level::STRONGEST && Solver::suits(game.rules()) {
                    game.legal_points().collect()
                } else {
                    Vec::new()
                };
                shuffle(chance, &mut points);
                self.perfect_move(game, &points, budget)
                    .or_else(|| self.searched_move(game, budget, noise, progress))
            }
        };
        // Only renju can leave a side with no legal stone, or a reason to play none.
        let fallback = if game.check(Action::Pass).is_ok() { Action::Pass } else { Action::Resign };
        point.map_or(fallback, Action::Place)
    }

    /// White moves next after either choice.
    fn better_colour(&mut self, game: &Game, limits: Limits, noise: Noise) -> Choice {
        let mut as_white = game.clone();
        let finding = as_white
            .play(Action::Choose(Choice::White))
            .ok()
            .and_then(|_| self.search(&as_white, limits, noise));
        if finding.is_some_and(|finding| finding.score >= 0) { Choice::White } else { Choice::Black }
    }

    /// A move that keeps a win or a draw. A lost game is left to the search, which holds out longest.
    fn perfect_move(&mut self, game: &Game, points: &[Point], budget: Budget<'_>) -> Option<Point> {
        if points.is_empty() {
            return None;
        }
        let solver = self.load(game).solver();
        let mut solve = |mut budget| solver.best(game.board(), game.to_move(), points, &mut budget);
        let tic_tac_toe = game.rules().win() == game.rules().size().longer_side();
        let floor = Budget::unstoppable(if tic_tac_toe { SOLVER_FLOOR * 100 } else { SOLVER_FLOOR });
        let (value, point) = solve(floor).or_else(|| solve(budget.until(80)))?;
        (value != Value::Loss).then_some(point)
    }

    /// `None` if there is no stone to play, or none as good as a pass.
    fn searched_move(
        &mut self,
        game: &Game,
        budget: Budget<'_>,
        noise: Noise,
        progress: &mut dyn FnMut(Progress),
    ) -> Option<Point> {
        let memory = self.load(game);
        if let [only] = memory.sensible_moves(game)[..]
            && !game.pass_draws()
        {
            return Some(only.point());
        }
        // The policy is not taught positions that are already won, so a short search could miss this.
        let open_four = Fours::new(1).win(&mut memory.position, 1, &mut Budget::unstoppable(u64::MAX));
        if let Some(point) = open_four.map(|win| win.first.point())
            && game.check(Action::Place(point)).is_ok()
        {
            return Some(point);
        }
        let finding = memory.search(game, budget, memory.max_slots, noise, progress)?;
        (finding.score > TAKES_DRAW || !game.pass_draws()).then(|| finding.line[0].point())
    }
}
