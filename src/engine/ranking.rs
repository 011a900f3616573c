//! Several moves side by side, each with its estimate or its proof.

use std::cmp::Reverse;

use super::analysis::{LOST, is_provable};
use super::budget::Budget;
use super::position::Cell;
use super::search::{DECISIVE, Noise, Variation};
use super::{Analysis, Engine, Limits, Memory, Progress, Proof, Value};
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
    fn of_one(analysis: Analysis) -> Self {
        Self { candidates: Vec::from_iter(analysis.line.first().map(|_| analysis.clone())), analysis }
    }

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

impl Engine {
    /// As [`analyze`](Self::analyze), for several moves.
    pub(crate) fn rank(
        &mut self,
        game: &Game,
        wanted: Wanted<'_>,
        limits: Limits,
        progress: &mut dyn FnMut(Progress),
    ) -> Ranking {
        if matches!(wanted, Wanted::Best(..=1)) {
            return Ranking::of_one(self.analyze(game, limits, progress));
        }
        let mut candidates = Vec::new();
        let analysis = self.examine(game, limits, |memory, budget| {
            let ranking = Ranker { memory, game, wanted, budget }.run(progress);
            candidates = ranking.candidates;
            ranking.analysis
        });
        candidates.iter_mut().for_each(|candidate| candidate.end_line_with(game));
        Ranking { analysis, candidates }
    }
}

/// The work on one position, which the memory has loaded.
struct Ranker<'a> {
    memory: &'a mut Memory,
    game: &'a Game,
    wanted: Wanted<'a>,
    budget: Budget<'a>,
}

impl Ranker<'_> {
    fn run(mut self, progress: &mut dyn FnMut(Progress)) -> Ranking {
        self.solved().unwrap_or_else(|| self.searched(progress))
    }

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
    fn solved(&mut self) -> Option<Ranking> {
        let mut budget = self.budget.until(50);
        let known = self.memory.solved(self.game, budget)?;
        let (mut left, mut candidates) = (self.allowed(), Vec::new());
        // The solver does not tell how long a loss takes, so then every move is weighed.
        let lines = if known.value == Value::Loss { left.len() } else { self.wanted.lines() };
        while candidates.len() < lines && !left.is_empty() {
            let (_, point) =
                self.memory.solver().best(self.game.board(), self.game.to_move(), &left, &mut budget)?;
            left.retain(|&other| other != point);
            candidates.push(self.after(point, |memory, next| memory.solved(next, budget))?);
        }
        Some(Ranking::new(candidates, Some(known).filter(|_| self.is_whole()), self.wanted.lines()))
    }

    /// The budget is shared out as it is for one line, so that the search gets as much.
    fn searched(&mut self, progress: &mut dyn FnMut(Progress)) -> Ranking {
        let (game, budget, lines) = (self.game, self.budget, self.wanted.lines());
        let mut known = self.is_whole().then(|| self.memory.forced_win(game, budget, 15)).flatten();
        let allowed = Vec::from_iter(self.allowed().into_iter().map(Cell::of));
        let moves = self.memory.root_moves(game, allowed, lines);
        let (slots, noise) = (self.memory.max_slots / 2, Noise::default());
        let finding = self.memory.search_lines((&moves, lines), budget.until(70), slots, noise, progress);
        let depth = finding.as_ref().map_or(0, |finding| finding.depth);
        let variations = finding.map(|finding| finding.variations()).unwrap_or_default();
        self.memory.prover().0.guide = self.memory.table.take();
        if self.is_whole() && known.is_none() && variations.first().is_some_and(|best| best.score <= LOST) {
            known = self.memory.forced_loss(game, budget.part(self.memory.position.nodes, 2));
        }
        let shares = (1..=variations.len() as u32).rev();
        let candidates =
            variations.iter().zip(shares).map(|(variation, shares)| self.check(variation, shares));
        let mut ranking = Ranking::new(candidates.collect(), known, lines);
        self.memory.table = self.memory.prover().0.guide.take();
        ranking.analysis.depth = depth;
        ranking
    }

    /// A move with a proof if one is found, within one of so many shares of what is left of the budget.
    fn check(&mut self, variation: &Variation, shares: u32) -> Analysis {
        let budget = self.budget.part(self.memory.position.nodes, shares);
        let proven = self.after(variation.line[0].point(), |memory, next| match variation.score {
            _ if !is_provable(next) => None,
            DECISIVE.. => memory.forced_loss(next, budget),
            _ => memory.forced_win(next, budget, 100).or_else(|| memory.forced_loss(next, budget)),
        });
        proven.unwrap_or_else(|| Analysis::estimated(&variation.line, variation.score))
    }

    /// What `prove` shows of the position after a move, as it looks from before it.
    fn after(
        &mut self,
        point: Point,
        prove: impl FnOnce(&mut Memory, &Game) -> Option<Analysis>,
    ) -> Option<Analysis> {
        let mut next = self.game.clone();
        next.play(Action::Place(point)).ok()?;
        self.memory.position.play(Cell::of(point));
        let reply = Analysis::of_ended(&next).or_else(|| prove(self.memory, &next));
        self.memory.position.undo();
        Some(reply?.preceded(point))
    }
}
