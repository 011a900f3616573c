//! Choosing a move.

use super::budget::Budget;
use super::fours::Fours;
use super::level::Method;
use super::openings::{chance, shuffle};
use super::position::{Cell, mix};
use super::search::Noise;
use super::solver::Solver;
use super::{Engine, Level, Limits, Progress, Use, Value, needs_plan, novice};
use crate::rules::{Action, Game, Point};

/// The nodes that the solver may use whatever the limit on them, and in tic-tac-toe a hundred times
/// as many: enough for any position, so that no such limit makes the strongest level lose one.
const SOLVER_FLOOR: u64 = 30_000;
/// Tic-tac-toe of up to so many squares is solved in about a millisecond, so the clock is ignored too.
const SOLVED_AT_ONCE: usize = 25;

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
        self.decide(game, level, limits, seed, progress).first().copied()
    }

    /// As [`choose`](Self::choose), with all the fifth moves at once where those are to be offered.
    pub(crate) fn decide(
        &mut self,
        game: &Game,
        level: Level,
        limits: Limits,
        seed: u64,
        progress: &mut dyn FnMut(Progress),
    ) -> Vec<Action> {
        if needs_plan(game) {
            return self.planned_actions(game, level, limits, mix(seed));
        }
        let threads = self.threads;
        if level != Level::STRONGEST {
            self.threads = 1;
        }
        let action = game.outcome().is_none().then(|| self.action(game, level, limits, mix(seed), progress));
        self.threads = threads;
        Vec::from_iter(action)
    }

    fn planned_actions(&mut self, game: &Game, level: Level, limits: Limits, seed: u64) -> Vec<Action> {
        let limits = limits.and(Limits { nodes: level.planning_nodes(), ..Limits::default() });
        let chance = &mut chance(seed ^ mix(game.history().len() as u64));
        self.plan(game, Use::Play, limits, chance).map_or(vec![Action::Resign], |plan| plan.actions)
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
        let stop = self.stop.clone();
        let budget = Budget::new(limits, &stop);
        let chance = &mut chance(seed ^ self.load(game).position.hash());
        let point = match level.method() {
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

    /// A move that keeps a win or a draw. A lost game is left to the search, which holds out longest.
    fn perfect_move(&mut self, game: &Game, points: &[Point], budget: Budget<'_>) -> Option<Point> {
        if points.is_empty() {
            return None;
        }
        let solver = self.load(game).solver();
        let mut solve = |mut budget| solver.best(game.board(), game.to_move(), points, &mut budget);
        let tic_tac_toe = game.rules().win() == game.rules().size().longer_side();
        let nodes = if tic_tac_toe { SOLVER_FLOOR * 100 } else { SOLVER_FLOOR };
        let is_quick = tic_tac_toe && game.rules().size().area() <= SOLVED_AT_ONCE;
        let floor = if is_quick { Budget::unstoppable(nodes) } else { budget.until(80).with_nodes(nodes) };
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
