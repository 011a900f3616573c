//! Several moves side by side, each with its estimate or its proof.

use std::cmp::Reverse;

use super::analysis::{Analysis, Proof};
use super::analyst::{
    self, LOST, SEARCH_PERCENT, early_win, forced_loss, forced_win, is_provable, search_for_rest_of_time,
    searched_win,
};
use super::board::Cell;
use super::book::Book;
use super::book_line::book_analysis;
use super::proof::{Solver, Value};
use super::search::{DECISIVE, Variation};
use super::time::Budget;
use super::workspace::{Progress, Request, Workspace};
use crate::rules::{Action, Game, Point};

/// Where the book ends, the prover is known to find a win.
const PROVER_PERCENT_AFTER_BOOK: u32 = 85;
/// The share of an analysis that may go on proving a draw by blocking.
const BLOCKING_PERCENT: u32 = 25;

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
    pub(super) fn allowed(self, game: &Game) -> Vec<Point> {
        match self {
            Self::Best(_) => game.legal_points().collect(),
            Self::BestExcept(points) => game.legal_points().filter(|point| !points.contains(point)).collect(),
            Self::Named(points) => points.to_vec(),
        }
    }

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
        if known.as_ref().is_some_and(|known| known.value == Value::Draw) {
            // No move is better than the one that is proven to keep the draw.
            for candidate in &mut candidates {
                candidate.score = candidate.score.min(0);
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

/// Whether the book of the default game counts, and the draws that are proven by blocking. Those
/// settle a game from its first move, which would leave a review or a hint with nothing to say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Knowledge {
    Searches,
    All,
}

/// Ranks the moves of a game whose position the workspace has loaded.
pub(super) fn rank(
    workspace: &mut Workspace,
    game: &Game,
    wanted: Wanted<'_>,
    knowledge: Knowledge,
    (budget, threads): (Budget<'_>, usize),
    progress: &mut dyn FnMut(Progress),
) -> Ranking {
    let mut candidates = None;
    let analysis = analyst::examine(workspace, game, budget, |workspace| {
        let mut ranker = Ranker { game, wanted, knowledge, budget, threads };
        if matches!(wanted, Wanted::Best(..=1)) {
            let known = ranker.by_book(workspace).or_else(|| ranker.draw_by_blocking(workspace));
            return known.unwrap_or_else(|| {
                analyst::analyze(workspace, game, budget.shared_from_now(), threads, progress)
            });
        }
        let mut ranking = ranker.solved(workspace).unwrap_or_else(|| {
            ranker.budget = budget.shared_from_now();
            ranker.searched(workspace, progress)
        });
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
    knowledge: Knowledge,
    budget: Budget<'a>,
    threads: usize,
}

impl Ranker<'_> {
    fn is_whole(&self) -> bool {
        matches!(self.wanted, Wanted::Best(_))
    }

    /// What the book proves of the position, or the prover just after the book's end.
    fn by_book(&self, workspace: &mut Workspace) -> Option<Analysis> {
        if self.knowledge != Knowledge::All {
            return None;
        }
        if let Some(known) = book_analysis(workspace, self.game, self.budget) {
            return Some(known);
        }
        Book::shipped()
            .was_followed(self.game)
            .then(|| forced_win(workspace, self.game, self.budget, PROVER_PERCENT_AFTER_BOOK))?
    }

    /// A board that suits the solver is left to it, since it also finds a whole line.
    fn draw_by_blocking(&self, workspace: &mut Workspace) -> Option<Analysis> {
        if self.knowledge != Knowledge::All || Solver::suits(self.game.rules()) {
            return None;
        }
        analyst::draw_by_blocking(workspace, self.game, self.budget.until(BLOCKING_PERCENT))
    }

    /// On a small board, the solver picks the best of the moves that are left, again and again.
    fn solved(&self, workspace: &mut Workspace) -> Option<Ranking> {
        let mut budget = self.budget.until(50);
        let known = analyst::solved(workspace, self.game, budget)?;
        let (mut left, mut candidates) = (self.wanted.allowed(self.game), Vec::new());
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
        let mut known = None;
        if self.is_whole() {
            known = self
                .by_book(workspace)
                .or_else(|| self.draw_by_blocking(workspace))
                .or_else(|| early_win(workspace, game, budget));
        }
        let allowed = Vec::from_iter(self.wanted.allowed(self.game).into_iter().map(Cell::of));
        let (moves, max_slots) = (workspace.root_moves(game, allowed, lines), workspace.max_slots / 2);
        let request =
            Request { lines, max_slots, ..Request::new(&moves, budget.until(SEARCH_PERCENT), self.threads) };
        let Some(mut result) = workspace.search(request, progress) else {
            return Ranking::new(Vec::new(), known, lines);
        };
        if known.is_none() && self.is_whole() && result.score >= DECISIVE && is_provable(game) {
            known = searched_win(workspace, game, result.line[0], budget.part(workspace.position.nodes, 2));
        }
        let variations = result.clone().variations();
        let proven: Vec<Analysis> = workspace.guided(|workspace| {
            if self.is_whole() && known.is_none() && result.score <= LOST {
                known = forced_loss(workspace, game, budget.part(workspace.position.nodes, 2));
            }
            let shares = (1..=variations.len() as u32).rev();
            variations
                .iter()
                .zip(shares)
                .filter_map(|(variation, shares)| self.prove(workspace, variation, shares))
                .collect()
        });
        if known.is_none() && proven.is_empty() {
            result = search_for_rest_of_time(workspace, Request { budget, ..request }, result, progress);
        }
        let depth = result.depth;
        let candidate = |variation: Variation| {
            let first = variation.line[0].point();
            let proof = proven.iter().find(|proof| proof.line.first() == Some(&first));
            proof.cloned().unwrap_or_else(|| Analysis::estimated(&variation.line, variation.score))
        };
        let candidates = result.variations().into_iter().map(candidate).collect();
        let mut ranking = Ranking::new(candidates, known, lines);
        ranking.analysis.depth = depth;
        ranking
    }

    /// The proof of a move, within one of so many shares of what is left of the budget.
    fn prove(&self, workspace: &mut Workspace, variation: &Variation, shares: u32) -> Option<Analysis> {
        let budget = self.budget.part(workspace.position.nodes, shares);
        self.after(workspace, variation.line[0].point(), |workspace, next| match variation.score {
            _ if !is_provable(next) => None,
            _ if self.knowledge == Knowledge::All && Book::shipped().length_of_win(next).is_some() => {
                book_analysis(workspace, next, budget)
            }
            DECISIVE.. => forced_loss(workspace, next, budget),
            _ => forced_win(workspace, next, budget, 100).or_else(|| forced_loss(workspace, next, budget)),
        })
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
