//! The best move, and the result where it is proven.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::budget::Budget;
use super::fours::Win;
use super::position::Cell;
use super::prover::Prover;
use super::search::{DECISIVE, Noise};
use super::solver::Solver;
use super::weights::MAX_EVALUATION;
use super::{Engine, Limits, Memory, Progress};
use crate::rules::{Action, Game, Opening, Point};

/// The result with best play, for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Value {
    /// Proven won.
    Win,
    /// Proven drawn.
    Draw,
    /// Proven lost.
    Loss,
    /// Not proven either way within the limits.
    #[default]
    Unknown,
}

crate::named::names!(Value: Win = "win", Draw = "draw", Loss = "loss", Unknown = "unknown");

/// What the engine makes of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// What is proven.
    pub value: Value,
    /// The best move and the play expected after it. Empty if no stone can be played.
    pub line: Vec<Point>,
    /// An estimate for the side to move, from -3000 to 3000. At 200 it wins about three games in four.
    pub score: i32,
    /// The moves tried.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
}

impl Analysis {
    pub(crate) fn proven(value: Value, line: Vec<Point>) -> Self {
        let score = match value {
            Value::Win => MAX_EVALUATION,
            Value::Loss => -MAX_EVALUATION,
            Value::Draw | Value::Unknown => 0,
        };
        Self { value, line, score, ..Self::default() }
    }
}

/// A score below which a proof of loss is likelier than one of a win.
const LOST: i32 = -500;
/// What reading a proof's line back may take, after the budget has gone on finding it.
const LINE_NODES: u64 = 200_000;
static NEVER_STOP: AtomicBool = AtomicBool::new(false);

fn line_budget(nodes_so_far: u64) -> Budget<'static> {
    Budget::new(Limits::nodes(nodes_so_far + LINE_NODES), &NEVER_STOP)
}

impl Engine {
    /// Whether positions under these rules can be searched to the end.
    pub(crate) fn solves(rules: crate::rules::Rules) -> bool {
        Solver::suits(rules)
    }

    /// Analyses a position; with no limits, for a second.
    pub fn analyze(&mut self, game: &Game, limits: Limits, progress: &mut dyn FnMut(Progress)) -> Analysis {
        let slots = self.max_table_slots;
        self.examine(game, limits, |memory, budget| {
            memory
                .solved(game, budget.until(80))
                .unwrap_or_else(|| memory.searched(game, budget, slots, progress))
        })
    }

    /// Looks only for a proof that the side to move wins; its line is as short as the limits allow.
    pub fn prove_win(&mut self, game: &Game, limits: Limits) -> Option<Vec<Point>> {
        let analysis = self.examine(game, limits, |memory, budget| {
            memory.solved(game, budget).or_else(|| memory.forced_win(game, budget, 100)).unwrap_or_default()
        });
        (analysis.value == Value::Win).then_some(analysis.line)
    }

    /// Looks only for a proof that the side to move loses; its line has the most stubborn defence.
    pub fn prove_loss(&mut self, game: &Game, limits: Limits) -> Option<Vec<Point>> {
        let analysis = self.examine(game, limits, |memory, budget| {
            memory.solved(game, budget).or_else(|| memory.forced_loss(game, budget)).unwrap_or_default()
        });
        (analysis.value == Value::Loss).then_some(analysis.line)
    }

    fn examine(
        &mut self,
        game: &Game,
        limits: Limits,
        study: impl FnOnce(&mut Memory, Budget<'_>) -> Analysis,
    ) -> Analysis {
        if let Some(outcome) = game.outcome() {
            let value = outcome.winner().map_or(Value::Draw, |winner| {
                if winner == game.to_move() { Value::Win } else { Value::Loss }
            });
            return Analysis::proven(value, Vec::new());
        }
        let stop = self.stop.clone();
        let unbounded = limits.time.is_none() && limits.nodes.is_none();
        let limits =
            Limits { time: if unbounded { Some(Duration::from_secs(1)) } else { limits.time }, ..limits };
        let budget = Budget::new(limits, &stop);
        let memory = self.load(game);
        let mut analysis = study(memory, budget);
        // The engine knows nothing of the early draw, at which the line must end.
        let mut played = game.clone();
        let legal =
            analysis.line.iter().take_while(|&&point| played.play(Action::Place(point)).is_ok()).count();
        analysis.line.truncate(legal);
        Analysis { nodes: memory.nodes(), elapsed: budget.elapsed(), ..analysis }
    }
}

/// The proofs know nothing of openings, and so wait until no later move is restricted.
fn is_provable(game: &Game) -> bool {
    game.restriction().is_none()
}

impl Memory {
    fn solved(&mut self, game: &Game, mut budget: Budget<'_>) -> Option<Analysis> {
        if !Solver::suits(game.rules()) || !is_provable(game) && game.rules().opening() != Opening::Centre {
            return None;
        }
        let solver = self.solver.get_or_insert_with(|| Solver::new(game.rules()));
        let mut best = |game: &Game, budget: &mut Budget<'_>| {
            solver.best(game.board(), game.to_move(), &game.legal_points().collect::<Vec<_>>(), budget)
        };
        let (value, mut next) = best(game, &mut budget)?;
        let (mut played, mut line) = (game.clone(), Vec::new());
        while played.play(Action::Place(next)).is_ok() {
            line.push(next);
            let Some((_, point)) = best(&played, &mut budget) else { break };
            next = point;
        }
        // The solver's win may meander, where a forcing one goes straight.
        let quick = || line_budget(0).until(10);
        let forcing = match value {
            Value::Win => self.forced_win(game, quick(), 100),
            Value::Loss => self.forced_loss(game, quick()),
            _ => None,
        };
        Some(forcing.unwrap_or(Analysis::proven(value, line)))
    }

    /// Looks for a win within a percentage of the budget, and shortens it for a little longer.
    fn forced_win(&mut self, game: &Game, budget: Budget<'_>, percent: u32) -> Option<Analysis> {
        let (prover, position) = (self.prover.get_or_insert_with(Prover::new), &mut self.position);
        let win = is_provable(game).then(|| prover.win(position, budget.until(percent)))??;
        let win = prover.shorten(position, win, budget.capped(3 * position.nodes + 20_000));
        Some(Analysis::proven(Value::Win, self.line_of(win)))
    }

    fn forced_loss(&mut self, game: &Game, budget: Budget<'_>) -> Option<Analysis> {
        let prover = self.prover.get_or_insert_with(Prover::new);
        let reply = is_provable(game).then(|| prover.loss(&mut self.position, budget))??;
        Some(Analysis::proven(Value::Loss, self.line_of(reply)))
    }

    /// A win that starts with a move that need threaten nothing.
    fn win_after(&mut self, first: Cell, budget: Budget<'_>) -> Option<Analysis> {
        self.position.play(first);
        let reply = self.prover.get_or_insert_with(Prover::new).loss(&mut self.position, budget);
        let line = reply.map(|reply| [vec![first.point()], self.line_of(reply)].concat());
        self.position.undo();
        Some(Analysis::proven(Value::Win, line?))
    }

    fn line_of(&mut self, proof: Win) -> Vec<Point> {
        let budget = line_budget(self.position.nodes);
        let line = self.prover.get_or_insert_with(Prover::new).line(&mut self.position, proof, budget);
        line.into_iter().map(Cell::point).collect()
    }

    /// The prover and the search take turns; a win that the search believes in goes back to the
    /// prover to be checked.
    fn searched(
        &mut self,
        game: &Game,
        budget: Budget<'_>,
        slots: usize,
        progress: &mut dyn FnMut(Progress),
    ) -> Analysis {
        if let Some(win) = self.forced_win(game, budget, 15) {
            return win;
        }
        let Some(finding) = self.search(game, budget.until(70), slots / 2, Noise::default(), progress) else {
            return Analysis::default();
        };
        self.prover.get_or_insert_with(Prover::new).guide = self.table.take();
        let proven = match finding.score {
            _ if !is_provable(game) => None,
            ..=LOST => self.forced_loss(game, budget),
            DECISIVE.. => {
                self.win_after(finding.line[0], budget).or_else(|| self.forced_win(game, budget, 100))
            }
            _ => self.forced_win(game, budget, 100).or_else(|| self.forced_loss(game, budget)),
        };
        self.table = self.prover.as_mut().and_then(|prover| prover.guide.take());
        let line = finding.line.iter().map(|cell| cell.point()).collect();
        match proven {
            Some(analysis) if !analysis.line.is_empty() => analysis,
            Some(analysis) => Analysis { line, ..analysis },
            None => Analysis {
                line,
                score: finding.score.clamp(-MAX_EVALUATION, MAX_EVALUATION),
                ..Analysis::default()
            },
        }
    }
}
