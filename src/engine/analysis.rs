//! The best move, and the result where it is proven.

use std::time::Duration;

use super::budget::Budget;
use super::chance::winning_chance;
use super::fours::Win;
use super::position::Cell;
use super::search::{DECISIVE, Noise};
use super::solver::Solver;
use super::weights::MAX_EVALUATION;
use super::{Engine, Limits, Memory, Progress};
use crate::rules::{Action, Game, Opening, Point};

/// The result with best play, for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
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

/// A proven win.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// One way that play may go, from the side to move.
    pub line: Vec<Point>,
    /// The most moves that the winner needs, whatever the defence. The line may have fewer.
    pub moves: usize,
}

impl Proof {
    /// The proof from one move earlier; `by_winner` tells whose move that is.
    pub(crate) fn preceded(&self, point: Point, by_winner: bool) -> Self {
        Self { line: [&[point], &self.line[..]].concat(), moves: self.moves + usize::from(by_winner) }
    }

    /// What is left of it after the winner's first move.
    pub(crate) fn advanced(&self) -> Self {
        Self { line: self.line.iter().skip(1).copied().collect(), moves: self.moves.saturating_sub(1) }
    }
}

/// What the engine makes of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// What is proven.
    pub value: Value,
    /// The best move and the play expected after it. Empty if no stone can be played.
    pub line: Vec<Point>,
    /// With a win or a loss, the most moves that the winner needs; otherwise 0.
    pub moves_to_win: usize,
    /// An estimate for the side to move, from -3000 to 3000. [`chance`](Self::chance) says what it is worth.
    pub score: i32,
    /// The depth that the search completed; 0 if a proof left no need of one.
    pub depth: u32,
    /// The moves tried.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
}

impl Analysis {
    /// The chance that the side to move wins, with a draw as half a win. It is 0 or 1 only when proven.
    pub fn chance(&self) -> f64 {
        match self.value {
            Value::Win => 1.0,
            Value::Loss => 0.0,
            Value::Draw | Value::Unknown => winning_chance(self.score),
        }
    }

    pub(crate) fn proof(&self) -> Proof {
        Proof { line: self.line.clone(), moves: self.moves_to_win }
    }

    pub(crate) fn proven(value: Value, Proof { line, moves }: Proof) -> Self {
        let score = match value {
            Value::Win => MAX_EVALUATION,
            Value::Loss => -MAX_EVALUATION,
            Value::Draw | Value::Unknown => 0,
        };
        Self { value, line, score, moves_to_win: moves, ..Self::default() }
    }

    pub(super) fn estimated(line: &[Cell], score: i32) -> Self {
        let line = line.iter().map(|cell| cell.point()).collect();
        Self { line, score: score.clamp(-MAX_EVALUATION, MAX_EVALUATION), ..Self::default() }
    }

    pub(super) fn of_ended(game: &Game) -> Option<Self> {
        let value = match game.outcome()?.winner() {
            Some(winner) if winner == game.to_move() => Value::Win,
            Some(_) => Value::Loss,
            None => Value::Draw,
        };
        Some(Self::proven(value, Proof::default()))
    }

    /// The same from one move earlier, for the side that made that move.
    pub(crate) fn preceded(&self, point: Point) -> Self {
        let value = match self.value {
            Value::Win => Value::Loss,
            Value::Loss => Value::Win,
            same => same,
        };
        let Proof { line, moves } = self.proof().preceded(point, value == Value::Win);
        Self { value, line, moves_to_win: moves, score: -self.score, ..*self }
    }

    /// The engine knows nothing of the early draw, at which a line must end.
    pub(super) fn end_line_with(&mut self, game: &Game) {
        let mut played = game.clone();
        let legal = self.line.iter().take_while(|&&point| played.play(Action::Place(point)).is_ok()).count();
        self.line.truncate(legal);
    }
}

/// A score below which a proof of loss is likelier than one of a win.
pub(super) const LOST: i32 = -500;
/// What reading a proof's line back may take, after the budget has gone on finding it.
const LINE_NODES: u64 = 200_000;

impl Engine {
    /// Whether positions under these rules can be searched to the end.
    pub(crate) fn solves(rules: crate::rules::Rules) -> bool {
        Solver::suits(rules)
    }

    /// Analyses a position; with no limits, for a second.
    pub fn analyze(&mut self, game: &Game, limits: Limits, progress: &mut dyn FnMut(Progress)) -> Analysis {
        self.examine(game, limits, |memory, budget| {
            memory.solved(game, budget.until(80)).unwrap_or_else(|| memory.searched(game, budget, progress))
        })
    }

    /// Looks only for a proof that the side to move wins; its line is as short as the limits allow.
    pub fn prove_win(&mut self, game: &Game, limits: Limits) -> Option<Proof> {
        let analysis = self.examine(game, limits, |memory, budget| {
            memory.solved(game, budget).or_else(|| memory.forced_win(game, budget, 100)).unwrap_or_default()
        });
        (analysis.value == Value::Win).then(|| analysis.proof())
    }

    /// Looks only for a win by threats in at most `moves` moves.
    pub(crate) fn prove_win_within(&mut self, game: &Game, moves: usize, limits: Limits) -> Option<Proof> {
        let analysis = self.examine(game, limits, |memory, budget| {
            let plies = (2 * moves as u32).saturating_sub(1);
            let (prover, position) = memory.prover();
            let win = is_provable(game).then(|| prover.within(position, plies, budget)).flatten();
            win.map(|win| Analysis::proven(Value::Win, memory.proof_of(win))).unwrap_or_default()
        });
        (analysis.value == Value::Win).then(|| analysis.proof())
    }

    /// Looks only for a proof that the side to move loses; its line has the most stubborn defence.
    pub fn prove_loss(&mut self, game: &Game, limits: Limits) -> Option<Proof> {
        let analysis = self.examine(game, limits, |memory, budget| {
            memory.solved(game, budget).or_else(|| memory.forced_loss(game, budget)).unwrap_or_default()
        });
        (analysis.value == Value::Loss).then(|| analysis.proof())
    }

    pub(super) fn examine(
        &mut self,
        game: &Game,
        limits: Limits,
        study: impl FnOnce(&mut Memory, Budget<'_>) -> Analysis,
    ) -> Analysis {
        if let Some(ended) = Analysis::of_ended(game) {
            return ended;
        }
        let stop = self.stop.clone();
        let budget = Budget::new(limits.bounded(), &stop);
        let memory = self.load(game);
        let mut analysis = study(memory, budget);
        analysis.end_line_with(game);
        // A pass would take the draw.
        if game.pass_draws() {
            analysis.score = analysis.score.max(0);
        }
        Analysis { nodes: memory.nodes(), elapsed: budget.elapsed(), ..analysis }
    }
}

/// The proofs know nothing of openings, and so wait until no later move is restricted.
pub(super) fn is_provable(game: &Game) -> bool {
    game.restriction().is_none()
}

impl Memory {
    pub(super) fn solved(&mut self, game: &Game, mut budget: Budget<'_>) -> Option<Analysis> {
        if !Solver::suits(game.rules()) || !is_provable(game) && game.rules().opening() != Opening::Centre {
            return None;
        }
        let solver = self.solver();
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
        let quick = Budget::unstoppable(self.position.nodes + LINE_NODES / 10);
        let forcing = match value {
            Value::Win => self.forced_win(game, quick, 100),
            Value::Loss => self.forced_loss(game, quick),
            _ => None,
        };
        // Nor does it count moves, so all that it proves is a win before the board is full.
        let moves = match value {
            Value::Win => game.board().empty_points().div_ceil(2),
            Value::Loss => game.board().empty_points() / 2,
            Value::Draw | Value::Unknown => 0,
        };
        Some(forcing.unwrap_or(Analysis::proven(value, Proof { line, moves })))
    }

    /// Looks for a win within a percentage of the budget, and shortens it for a little longer.
    pub(super) fn forced_win(&mut self, game: &Game, budget: Budget<'_>, percent: u32) -> Option<Analysis> {
        let (prover, position) = self.prover();
        let win = is_provable(game).then(|| prover.win(position, budget.until(percent)))??;
        let win = prover.shorten(position, win, budget.capped(3 * position.nodes + 20_000));
        Some(Analysis::proven(Value::Win, self.proof_of(win)))
    }

    pub(super) fn forced_loss(&mut self, game: &Game, budget: Budget<'_>) -> Option<Analysis> {
        let (prover, position) = self.prover();
        let may_lose = is_provable(game) && !game.pass_draws();
        let reply = may_lose.then(|| prover.loss(position, budget))??;
        Some(Analysis::proven(Value::Loss, self.proof_of(reply)))
    }

    /// A win that starts with a move that need threaten nothing.
    fn win_after(&mut self, first: Cell, budget: Budget<'_>) -> Option<Analysis> {
        let (prover, position) = self.prover();
        position.play(first);
        let reply = prover.loss(position, budget);
        let proof = reply.map(|reply| self.proof_of(reply).preceded(first.point(), true));
        self.position.undo();
        Some(Analysis::proven(Value::Win, proof?))
    }

    fn proof_of(&mut self, win: Win) -> Proof {
        let (prover, position) = self.prover();
        let line = prover.line(position, win, Budget::unstoppable(position.nodes + LINE_NODES));
        Proof { line: line.into_iter().map(Cell::point).collect(), moves: win.plies.div_ceil(2) as usize }
    }

    /// The prover and the search take turns; a win that the search believes in goes back to the
    /// prover to be checked.
    fn searched(&mut self, game: &Game, budget: Budget<'_>, progress: &mut dyn FnMut(Progress)) -> Analysis {
        if let Some(win) = self.forced_win(game, budget, 15) {
            return win;
        }
        // The prover takes the other half of the memory.
        let slots = self.max_slots / 2;
        let Some(finding) = self.search(game, budget.until(70), slots, Noise::default(), progress) else {
            return Analysis::default();
        };
        self.prover().0.guide = self.table.take();
        let proven = match finding.score {
            _ if !is_provable(game) => None,
            ..=LOST => self.forced_loss(game, budget),
            DECISIVE.. => self
                .win_after(finding.line[0], budget.part(self.position.nodes, 2))
                .or_else(|| self.forced_win(game, budget, 100)),
            _ => self.forced_win(game, budget, 100).or_else(|| self.forced_loss(game, budget)),
        };
        self.table = self.prover().0.guide.take();
        let estimate = Analysis::estimated(&finding.line, finding.score);
        let analysis = match proven {
            Some(analysis) if !analysis.line.is_empty() => analysis,
            Some(analysis) => Analysis { line: estimate.line, ..analysis },
            None => estimate,
        };
        Analysis { depth: finding.depth, ..analysis }
    }
}
