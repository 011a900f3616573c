//! Several moves side by side, each with its estimate or its proof.

use std::cmp::Reverse;

use super::analysis::{Analysis, Proof};
use super::analyst::{self, LOST, forced_loss, forced_win, is_provable};
use super::board::Cell;
use super::proof::Value;
use super::search::{DECISIVE, SearchResult, Variation};
use super::time::Budget;
use super::workspace::{Progress, Request, Workspace};
use crate::rules::{Action, Game, Point};

/// Which moves to rank.
#[derive(Clone, Copy)]
pub(crate) enum Wanted<'a> {
    /// So many of the best.
    Best(usize),
    /// The best that is not one of these.
    BestExcept(&'a [Point]),
    /// All of these, which are legal and differ.
    Named(&'a [Point]),
}

impl Wanted<'_> {
    pub fn lines(self) -> usize {
        match self {
            Self::Best(lines) => lines,
            Self::BestExcept(_) => 1,
            Self::Named(points) => points.len(),
        }
    }
}

pub(crate) struct Ranking {
    /// Of the position. Unless the best moves were wanted, it goes only by the candidates.
    pub analysis: Analysis,
    /// Best first. Each is the position as it is with one move forced, which starts its line.
    pub candidates: Vec<Analysis>,
}

impl Ranking {
    /// `known` is what has been proven of the position as a whole.
    fn new(mut candidates: Vec<Analysis>, known: Option<Analysis>, lines: usize) -> Self {
        let best = known.as_ref().and_then(|known| known.line.first());
        if let Some(known) = known.as_ref().filter(|_| best.is_some()) {
            let own = candidates.iter().position(|candidate| candidate.line.first() == best);
            let own = own.map(|index| candidates.remove(index));
            let is_shorter =
                |own: &Analysis| own.value == known.value && own.moves_to_win < known.moves_to_win;
            candidates.insert(0, own.filter(is_shorter).unwrap_or_else(|| known.clone()));
        }
        if let Some(loss) = known.as_ref().filter(|known| known.value == Value::Loss) {
            // Every move loses, and none more slowly than the position does.
            for candidate in &mut candidates {
                let is_own = candidate.value == Value::Loss && candidate.moves_to_win <= loss.moves_to_win;
                let moves = if is_own { candidate.moves_to_win } else { loss.moves_to_win };
                *candidate = Analysis::proven(Value::Loss, Proof { moves, ..candidate.proof() });
            }
        }
        candidates.sort_by_key(best_first);
        candidates.truncate(lines);
        let best = candidates.first().cloned().unwrap_or_default();
        let analysis = match known {
            // A move that is not listed may hold out longer than any that is.
            Some(known) if known.value == Value::Loss => Analysis { line: best.line, ..known },
            Some(known) => Analysis { line: best.line, moves_to_win: best.moves_to_win, ..known },
            None if best.value == Value::Win => best,
            // That these moves draw or lose does not show that all do.
            None => Analysis { value: Value::Unknown, moves_to_win: 0, ..best },
        };
        Self { analysis, candidates }
    }
}

/// The order of candidates: quick wins, then by score, then slow losses.
pub(super) fn best_first(candidate: &Analysis) -> (u8, Reverse<i32>) {
    match candidate.value {
        Value::Win => (0, Reverse(-(candidate.moves_to_win as i32))),
        Value::Draw | Value::Unknown => (1, Reverse(candidate.score)),
        Value::Loss => (2, Reverse(candidate.moves_to_win as i32)),
    }
}

/// Ranks the moves of a game whose position the workspace has loaded.
pub(super) fn rank(
    workspace: &mut Workspace,
    game: &Game,
    wanted: Wanted<'_>,
    (budget, threads): (Budget<'_>, usize),
    progress: &mut dyn FnMut(Progress),
) -> Ranking {
    let mut candidates = None;
    let analysis = analyst::examine(workspace, game, budget, |workspace| {
        if matches!(wanted, Wanted::Best(..=1)) {
            return analyst::analyze(workspace, game, budget, threads, progress);
        }
        let ranker = Ranker { game, wanted, budget, threads };
        let mut ranking = ranker.solved(workspace).unwrap_or_else(|| ranker.searched(workspace, progress));
        ranking.candidates.iter_mut().for_each(|candidate| candidate.end_line_with(game));
        candidates = Some(ranking.candidates);
        ranking.analysis
    });
    let alone = || Vec::from_iter(analysis.line.first().map(|_| analysis.clone()));
    Ranking { candidates: candidates.unwrap_or_else(alone), analysis }
}

struct Ranker<'a> {
    game: &'a Game,
    wanted: Wanted<'a>,
    budget: Budget<'a>,
    threads: usize,
}

impl Ranker<'_> {
    fn is_whole(&self) -> bool {
        matches!(self.wanted, Wanted::Best(_))
    }

    fn allowed(&self) -> Vec<Point> {
        match self.wanted {
            Wanted::Best(_) => self.game.legal_points().collect(),
            Wanted::BestExcept(points) => {
                self.game.legal_points().filter(|point| !points.contains(point)).collect()
            }
            Wanted::Named(points) => points.to_vec(),
        }
    }

    /// On a small board, the solver picks the best of the moves that are left, again and again.
    fn solved(&self, workspace: &mut Workspace) -> Option<Ranking> {
        let mut budget = self.budget.until(50);
        let known = analyst::solved(workspace, self.game, budget)?;
        let (mut left, mut candidates) = (self.allowed(), Vec::new());
        // The solver does not tell how long a loss takes, so then every move is weighed.
        let lines = if known.value == Value::Loss { left.len() } else { self.wanted.lines() };
        while candidates.len() < lines && !left.is_empty() {
            let (_, point) =
                workspace.solver().best(self.game.board(), self.game.to_move(), &left, &mut budget)?;
            left.retain(|&other| other != point);
            candidates.push(
                self.after(workspace, point, |workspace, next| analyst::solved(workspace, next, budget))?,
            );
        }
        Some(Ranking::new(candidates, Some(known).filter(|_| self.is_whole()), self.wanted.lines()))
    }

    /// The budget is shared out as it is for one line, so that the search gets as much.
    fn searched(&self, workspace: &mut Workspace, progress: &mut dyn FnMut(Progress)) -> Ranking {
        let (game, budget, lines) = (self.game, self.budget, self.wanted.lines());
        let mut known = self.is_whole().then(|| forced_win(workspace, game, budget, 15)).flatten();
        let allowed = Vec::from_iter(self.allowed().into_iter().map(Cell::of));
        let (moves, max_slots) = (workspace.root_moves(game, allowed, lines), workspace.max_slots / 2);
        let request = Request { lines, max_slots, ..Request::new(&moves, budget.until(70), self.threads) };
        let result = workspace.search(request, progress);
        let depth = result.as_ref().map_or(0, |result| result.depth);
        let variations = result.map(SearchResult::variations).unwrap_or_default();
        let candidates = workspace.guided(|workspace| {
            if self.is_whole() && known.is_none() && variations.first().is_some_and(|best| best.score <= LOST)
            {
                known = forced_loss(workspace, game, budget.part(workspace.position.nodes, 2));
            }
            let shares = (1..=variations.len() as u32).rev();
            variations
                .iter()
                .zip(shares)
                .map(|(variation, shares)| self.check(workspace, variation, shares))
                .collect()
        });
        let mut ranking = Ranking::new(candidates, known, lines);
        ranking.analysis.depth = depth;
        ranking
    }

    /// A move with a proof if one is found, within one of so many shares of what is left of the budget.
    fn check(&self, workspace: &mut Workspace, variation: &Variation, shares: u32) -> Analysis {
        let budget = self.budget.part(workspace.position.nodes, shares);
        let proven =
            self.after(workspace, variation.line[0].point(), |workspace, next| match variation.score {
                _ if !is_provable(next) => None,
                DECISIVE.. => forced_loss(workspace, next, budget),
                _ => {
                    forced_win(workspace, next, budget, 100).or_else(|| forced_loss(workspace, next, budget))
                }
            });
        proven.unwrap_or_else(|| Analysis::estimated(&variation.line, variation.score))
    }

    /// What `prove` shows of the position after a move, as it looks from before it.
    fn after(
        &self,
        workspace: &mut Workspace,
        point: Point,
        prove: impl FnOnce(&mut Workspace, &Game) -> Option<Analysis>,
    ) -> Option<Analysis> {
        let mut next = self.game.clone();
        next.play(Action::Place(point)).ok()?;
        workspace.position.play(Cell::of(point));
        let reply = Analysis::of_ended(&next).or_else(|| prove(workspace, &next));
        workspace.position.undo();
        Some(reply?.preceded(point))
    }
}
