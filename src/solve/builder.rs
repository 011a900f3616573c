//! Building a proof. The engine suggests the winner's moves, and the checker says which defences matter.
//!
//! At each of the winner's turns the engine's prover is asked first. Where it finds no win, the move
//! that the search likes best is tried as a quiet move, and its defences are shared out among the cores.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::checker::{Checked, Checker, Tolerance};
use super::effort::{Effort, Task};
use super::strategy::{Attack, Defence, Replies, Strategy};
use super::workers::{Workers, lock};
use crate::engine::book::{BookEntries, BookMove};
use crate::engine::{Engine, Limits, Wanted};
use crate::rules::{Board, Game, Point, Side};

/// The tables of positions are emptied at this size. An entry takes a little over a kilobyte on 15x15.
const MOST_TABLE_ENTRIES: usize = 100_000;

/// Neighbouring defences often lose in the same way, so this many of the latest answers are tried first.
const RECENT_ANSWERS: usize = 3;

/// A part of a proof, with what the checker has found of it.
#[derive(Clone)]
pub(super) struct Proved<T> {
    pub proof: T,
    pub checked: Checked,
}

/// A proof, or else as much of one as was made.
pub(super) type Attempt<T> = Result<Proved<T>, Option<T>>;

pub(super) struct ProofBuilder<'a> {
    pub workers: &'a Workers,
    pub tables: &'a Tables,
    /// While a book is made, each quiet move that is proven goes into it. The rest of the proof is dropped.
    pub book: Option<&'a Mutex<BookEntries>>,
}

/// What has been learnt, from one attempt to the next. The winner must stay the same.
#[derive(Default)]
pub(super) struct Tables {
    /// By the board, with the winner to move.
    proved: Mutex<FxHashMap<Board, Proved<Arc<Attack>>>>,
    failed: Mutex<FxHashMap<Board, Failure>>,
}

/// What has been tried in vain in a position. A later variant takes in the earlier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Failure {
    Prover,
    QuietMovesUpTo(Effort),
}

fn remember<T>(table: &Mutex<FxHashMap<Board, T>>, board: &Board, value: T) {
    let mut table = lock(table);
    if table.len() >= MOST_TABLE_ENTRIES {
        table.clear();
    }
    table.insert(board.clone(), value);
}

impl ProofBuilder<'_> {
    /// Tries to prove that `winner` wins. `earlier` is what an attempt before this one has made.
    pub fn prove(
        &self,
        game: &Game,
        winner: Side,
        task: Task,
        earlier: Option<&Strategy>,
    ) -> Attempt<Strategy> {
        let checker = &mut Checker::new(game, winner);
        if game.to_move() == winner {
            let hint = match earlier {
                Some(Strategy::WinnerMoves(attack)) => Some(attack),
                _ => None,
            };
            map_attempt(self.attack(checker, task, hint), Strategy::WinnerMoves)
        } else {
            let hint = match earlier {
                Some(Strategy::LoserMoves(replies)) => Some(replies),
                _ => None,
            };
            map_attempt(self.replies(checker, task, hint, None), Strategy::LoserMoves)
        }
    }

    /// The winner is to move. `hint` is an unfinished proof of this position, or the proof of one much like it.
    pub fn attack(
        &self,
        checker: &mut Checker,
        task: Task,
        hint: Option<&Arc<Attack>>,
    ) -> Attempt<Arc<Attack>> {
        if let Some(known) = self.known_attack(checker, task, hint) {
            return Ok(known);
        }
        let board = checker.position.board().clone();
        let failed_with =
            if task.is_known_win { None } else { lock(&self.tables.failed).get(&board).copied() };
        if failed_with.is_none() {
            if let Some(proved) = self.forcing_attack(checker, task) {
                return Ok(self.remember_proved(&board, proved));
            }
            self.remember_failure(&board, Failure::Prover);
        }
        let mut best_so_far = hint.cloned();
        let mut failed_moves = Vec::new();
        let task = task.as_unknown();
        // Most positions need little work, so each starts with the least.
        for effort in task.efforts().filter(|&effort| Some(Failure::QuietMovesUpTo(effort)) > failed_with) {
            if task.is_for_prover_alone || self.workers.is_stopped() {
                break;
            }
            match self.quiet_attack(
                checker,
                task.with_effort(effort),
                best_so_far.as_ref(),
                &mut failed_moves,
            ) {
                Ok(proved) if self.book.is_some() => return Ok(self.enter_in_book(checker, proved)),
                Ok(proved) => return Ok(self.remember_proved(&board, proved)),
                Err(partial) => best_so_far = more_advanced(best_so_far, partial),
            }
            self.remember_failure(&board, Failure::QuietMovesUpTo(effort));
        }
        // The proof of another position is no part of this one's.
        Err(best_so_far.filter(|attack| attack.replies.is_unfinished))
    }

    fn remember_proved(&self, board: &Board, proved: Proved<Arc<Attack>>) -> Proved<Arc<Attack>> {
        self.workers.positions.fetch_add(1, Relaxed);
        // A win by fours is found again sooner than it is looked up.
        if proved.proof.replies.threat.is_some() {
            remember(&self.tables.proved, board, proved.clone());
        }
        proved
    }

    fn remember_failure(&self, board: &Board, failure: Failure) {
        if !self.workers.is_stopped() {
            remember(&self.tables.failed, board, failure);
        }
    }

    /// Keeps only the first move of a proof, which frees the memory of the rest.
    fn enter_in_book(&self, checker: &Checker, proved: Proved<Arc<Attack>>) -> Proved<Arc<Attack>> {
        let winning = BookMove { point: proved.proof.point, moves: proved.checked.moves };
        if let Some(book) = self.book {
            lock(book).insert(checker.position.board(), winning);
        }
        book_placeholder(checker, winning)
    }

    /// A proof that needs no search.
    fn known_attack(
        &self,
        checker: &mut Checker,
        task: Task,
        hint: Option<&Arc<Attack>>,
    ) -> Option<Proved<Arc<Attack>>> {
        if let Some((point, checked)) = checker.win_at_once() {
            return Some(Proved { proof: Attack::last(point), checked });
        }
        let board = checker.position.board();
        if let Some(winning) =
            self.book.filter(|_| !task.is_for_prover_alone).and_then(|book| lock(book).get(board))
        {
            return Some(book_placeholder(checker, winning));
        }
        let proved = lock(&self.tables.proved).get(board).cloned();
        proved.filter(|proved| task.allows(proved.checked.moves)).or_else(|| replayed(checker, task, hint?))
    }

    /// A win that the engine's prover finds.
    fn forcing_attack(&self, checker: &mut Checker, task: Task) -> Option<Proved<Arc<Attack>>> {
        let game = game_of(checker, checker.position.winner)?;
        let limits = Limits::nodes(task.prover_nodes());
        let line = self.workers.with_engine(|engine| {
            let short = task.most_moves.and_then(|moves| engine.winning_start(&game, Some(moves), limits));
            short.or_else(|| engine.winning_start(&game, None, limits))
        })?;
        if line.len() > 1
            && let Some(proved) = replayed(checker, task.as_unknown(), &Attack::of_fours(&line)?)
        {
            return Some(proved);
        }
        // What is left out of a book must be within the prover's reach.
        let task = if self.book.is_some() { task.for_prover_alone() } else { task };
        self.try_move(checker, *line.first()?, task.as_known_win(), None, None).ok()
    }

    /// Tries the move of the hint, the search's best and perhaps its next best, as far as the search
    /// expects them to win. `failed` has the moves that have failed here, and gets those that fail now.
    fn quiet_attack(
        &self,
        checker: &mut Checker,
        task: Task,
        hint: Option<&Arc<Attack>>,
        failed: &mut Vec<Point>,
    ) -> Attempt<Arc<Attack>> {
        let winner = checker.position.winner;
        let game = game_of(checker, winner).ok_or(None)?;
        let best = self.promising_line(&game, Wanted::Best(1), task).ok_or(None)?;
        let hint = hint.filter(|hint| checker.position.is_legal(hint.point, winner));
        // To block a four is no choice, and so uses up no effort.
        let is_forced = checker.position.winning_point(winner.opponent()).is_some();
        let after = if is_forced { task } else { task.after_quiet_move() };

        let mut lines = vec![best];
        // The work that was done on a move is worth more than a small gain in score.
        if let Some(hint) = hint.filter(|hint| hint.point != lines[0][0] && hint.replies.is_unfinished)
            && let Some(line) = self.promising_line(&game, Wanted::Named(&[hint.point]), task)
        {
            lines.insert(0, line);
        }
        let mut partial = None;
        let mut try_line = |line: &[Point], failed: &mut Vec<Point>| {
            let replies = hint.filter(|hint| hint.point == line[0]).map(|hint| &hint.replies);
            let attempt = self.try_move(checker, line[0], after, replies, line.get(1).copied());
            attempt
                .map_err(|made| {
                    failed.extend(game.own_symmetries().iter().map(|symmetry| symmetry.apply(line[0])));
                    partial = more_advanced(partial.take(), made);
                })
                .ok()
        };
        let mut proved = lines.iter().find_map(|line| try_line(line, failed));
        if proved.is_none()
            && !is_forced
            && task.effort.tries_second_choice()
            && let Some(line) = self.promising_line(&game, Wanted::BestExcept(failed), task)
        {
            proved = try_line(&line, failed);
        }
        proved.ok_or(partial)
    }

    /// The search's line, if its score is high enough for this effort.
    fn promising_line(&self, game: &Game, wanted: Wanted<'_>, task: Task) -> Option<Vec<Point>> {
        let effort = task.effort;
        let search = |engine: &mut Engine| {
            engine.search_with_kept_table(game, wanted, Limits::nodes(effort.search_nodes()))
        };
        let result = if task.is_first_turn {
            self.workers.with_all_cores(search)
        } else {
            self.workers.with_engine(search)
        }?;
        let is_promising = result.score >= effort.required_score() && !self.workers.is_stopped();
        is_promising.then(|| result.line.iter().map(|cell| cell.point()).collect())
    }

    /// `hardest` is the defence that is most likely to hold.
    fn try_move(
        &self,
        checker: &mut Checker,
        point: Point,
        task: Task,
        hint: Option<&Replies>,
        hardest: Option<Point>,
    ) -> Attempt<Arc<Attack>> {
        let winner = checker.position.winner;
        if !checker.position.is_legal(point, winner) {
            return Err(None);
        }
        let after = checker
            .with_stone(point, winner, |checker| self.replies(checker, task.after_move(), hint, hardest));
        let mut attempt = map_attempt(after, |replies| Arc::new(Attack { point, replies }));
        if let Ok(proved) = &mut attempt {
            proved.checked = checker.before_move(point, proved.checked.clone());
        }
        attempt
    }

    /// The defender is to move.
    fn replies(
        &self,
        checker: &mut Checker,
        task: Task,
        hint: Option<&Replies>,
        hardest: Option<Point>,
    ) -> Attempt<Replies> {
        let mut checked = checker.check_defender_cannot_end_game().map_err(|_| None)?;
        // A book has no positions in which a side has passed.
        let threat_task = if self.book.is_some() { task.for_prover_alone() } else { task }.in_threat();
        let (threat, after_pass) = match checker.win_at_once() {
            Some((_, after_pass)) => (None, Some(after_pass)),
            None => match self.attack(checker, threat_task, hint.and_then(|hint| hint.threat.as_ref())) {
                Ok(Proved { proof, checked }) => (Some(proof), Some(checked)),
                Err(_) if self.book.is_some() && !task.is_for_prover_alone => (None, None),
                // With no win even after a pass, some stone is likely to defend too, so this move is given up.
                Err(threat) => {
                    let listed = hint.filter(|hint| hint.is_unfinished).map(|hint| hint.listed.clone());
                    return Err(Some(Replies {
                        listed: listed.unwrap_or_default(),
                        threat,
                        is_unfinished: true,
                    }));
                }
            },
        };
        let mut points = checker.moves_that_matter(after_pass.as_ref(), &mut checked);
        // A threat must also work after a stone of the defender's, which would spoil a symmetry.
        let has_mirror_images =
            !task.is_in_threat && !task.is_known_win && drop_mirror_images(checker, &mut points);
        if has_mirror_images {
            checked.tolerance = Tolerance::zero(&checker.position);
        }
        points.sort_by_key(|&point| Some(point) != hardest);

        let answers = self.answer_all(checker, &points, task, threat.as_ref(), hint);
        let mut listed = Vec::new();
        let mut is_unfinished = false;
        for (point, answer) in points.iter().copied().zip(answers) {
            let (answer, moves) = match answer {
                Ok(Proved { proof, checked: own }) => {
                    checked.include(&own);
                    (Some(proof), own.moves)
                }
                Err(partial) => {
                    is_unfinished = true;
                    (partial, u32::MAX)
                }
            };
            // The threat, or a win at once, goes without saying. A defence with a mirror image must be listed.
            let is_implied = |answer: &Arc<Attack>| match &threat {
                Some(threat) => Arc::ptr_eq(threat, answer) && !has_mirror_images,
                None => moves == 1,
            };
            if let Some(answer) = answer.filter(|answer| !is_implied(answer)) {
                listed.push((moves, Defence { point, answer }));
            }
        }
        // The defence that holds out longest comes first, and so becomes the main line.
        listed.sort_by_key(|&(moves, _)| std::cmp::Reverse(moves));
        let replies = Replies {
            listed: listed.into_iter().map(|(_, defence)| defence).collect(),
            threat,
            is_unfinished,
        };
        if is_unfinished { Err(Some(replies)) } else { Ok(Proved { proof: replies, checked }) }
    }

    /// An attempt at each defence. Once one has failed, those that have not begun keep their earlier answers.
    fn answer_all(
        &self,
        checker: &mut Checker,
        points: &[Point],
        task: Task,
        threat: Option<&Arc<Attack>>,
        hint: Option<&Replies>,
    ) -> Vec<Attempt<Arc<Attack>>> {
        if task.is_first_turn {
            self.workers.begin_steps(points.len());
        }
        let has_failed = AtomicBool::new(false);
        let recent_answers = Mutex::new(Vec::new());
        let answer = |checker: &mut Checker, point: Point| {
            let earlier = hint.and_then(|hint| hint.answer_to(point));
            if has_failed.load(Relaxed) || self.workers.is_stopped() {
                return Err(earlier.cloned());
            }
            let attempt = checker.with_stone(point, checker.position.winner.opponent(), |checker| {
                // The threat is tried first, since a defence that it answers need not be listed.
                let recent = lock(&recent_answers).clone();
                for answer in threat.into_iter().chain(recent.iter().rev().take(RECENT_ANSWERS)) {
                    if let Some(proved) = replayed(checker, task, answer) {
                        return Ok(proved);
                    }
                }
                let proved = self.attack(checker, task.after_defence(), earlier)?;
                lock(&recent_answers).push(proved.proof.clone());
                Ok(proved)
            });
            has_failed.fetch_or(attempt.is_err(), Relaxed);
            if task.is_first_turn && attempt.is_ok() {
                self.workers.steps_done.fetch_add(1, Relaxed);
            }
            attempt
        };
        // What the prover has found is in the tables of this thread's engine.
        if task.is_known_win || points.len() < 2 {
            return points.iter().map(|&point| answer(checker, point)).collect();
        }
        // The hardest goes first and alone, since the others are wasted work if it holds.
        let mut attempts = vec![answer(checker, points[0])];
        let position = &checker.position;
        let others = points[1..].par_iter().with_max_len(1);
        attempts.par_extend(others.map(|&point| answer(&mut Checker::at(position.clone()), point)));
        attempts
    }
}

/// A finished proof of another position, if it wins here too.
fn replayed(checker: &mut Checker, task: Task, attack: &Arc<Attack>) -> Option<Proved<Arc<Attack>>> {
    if attack.replies.is_unfinished {
        return None;
    }
    let checked = checker.attack(attack).ok().filter(|checked| task.allows(checked.moves))?;
    Some(Proved { proof: attack.clone(), checked })
}

/// What stands for the proof of a position that is in the book. It would not pass the checker.
fn book_placeholder(checker: &Checker, winning: BookMove) -> Proved<Arc<Attack>> {
    let checked = Checked { moves: winning.moves, tolerance: Tolerance::zero(&checker.position) };
    Proved { proof: Attack::last(winning.point), checked }
}

/// Of two attempts at a position, the one to go on with.
fn more_advanced(earlier: Option<Arc<Attack>>, later: Option<Arc<Attack>>) -> Option<Arc<Attack>> {
    let unfinished = earlier.into_iter().chain(later).filter(|attack| attack.replies.is_unfinished);
    unfinished.max_by_key(|attack| attack.replies.answered())
}

/// The checker's position as a game for the engine. `None` if it is over.
fn game_of(checker: &Checker, to_move: Side) -> Option<Game> {
    let stones = Vec::from_iter(checker.position.board().stones());
    let game = Game::with_setup(checker.position.rules(), &stones, to_move).ok()?;
    game.outcome().is_none().then_some(game)
}

/// Keeps one of each set of points that a symmetry of the position makes alike. Returns whether any were dropped.
fn drop_mirror_images(checker: &Checker, points: &mut Vec<Point>) -> bool {
    let all = std::mem::take(points);
    for &point in &all {
        if !checker.position.mirrors_any(point, points) {
            points.push(point);
        }
    }
    points.len() < all.len()
}

fn map_attempt<T, U>(attempt: Attempt<T>, change: impl FnOnce(T) -> U) -> Attempt<U> {
    match attempt {
        Ok(Proved { proof, checked }) => Ok(Proved { proof: change(proof), checked }),
        Err(partial) => Err(partial.map(change)),
    }
}
