//! The work on one position, from the first look at it to a proof. It can be stopped and taken up again.

use super::builder::{ProofBuilder, Tables};
use super::effort::{Effort, Task};
use super::strategy::Strategy;
use super::workers::{Status, Workers};
use crate::engine::book::Book;
use crate::engine::{Limits, Value, Wanted};
use crate::rules::{Game, Opening, Side};

/// The work ends when so many of the winner's turns have been proven, which bounds its memory.
pub(crate) const MOST_PROVEN: usize = 2_000_000;
/// A position with more than so many of the book's positions below it has a proof too large to write.
const MOST_BOOK_POSITIONS: usize = 30;
/// An easy draw is looked for before any win, since it takes less time than the first look for one.
const EASY_DRAW_NODES: u64 = 50_000;

pub(crate) struct Job {
    game: Game,
    workers: Workers,
    state: State,
}

/// What one run leaves to the next.
struct State {
    /// For each side as the winner.
    tables: [Tables; 2],
    /// `None` once the greatest has failed.
    effort: Option<Effort>,
    /// What the engine made of the position at this effort.
    opinion: Option<Opinion>,
    /// For each side as the winner. The engine may change its mind about who that is.
    unfinished: [Option<Unfinished>; 2],
}

#[derive(Clone, Copy)]
struct Opinion {
    winner: Side,
    /// The length of the win, if the engine has proven it.
    moves: Option<u32>,
}

/// As much of a proof as has been made.
#[derive(Clone)]
pub(crate) struct Unfinished {
    pub winner: Side,
    pub strategy: Strategy,
}

pub(crate) enum Conclusion {
    /// The builder has made a whole proof. The checker has the last word when it is written.
    Solved(Strategy),
    /// It is part of the proof of the default game, and Black needs at most so many moves.
    InBook {
        moves: u32,
    },
    /// The solver of small boards has searched every line. There is no tree of that.
    Draw,
    Stopped,
    /// The greatest effort has proven nothing.
    GaveUp,
    /// The proof has outgrown [`MOST_PROVEN`].
    TooLarge,
}

impl Job {
    /// The game is not over, and has no step of an opening left.
    pub fn new(game: &Game, threads: usize, earlier: Option<Unfinished>) -> Self {
        let unfinished = Side::BOTH.map(|side| earlier.clone().filter(|earlier| earlier.winner == side));
        let state =
            State { tables: Default::default(), effort: Some(Effort::LEAST), opinion: None, unfinished };
        Self { game: game.clone(), workers: Workers::new(threads), state }
    }

    /// The attempt that has got furthest.
    pub fn unfinished(&self) -> Option<&Unfinished> {
        self.state.unfinished.iter().flatten().max_by_key(|work| work.strategy.first_replies().answered())
    }

    /// Works until there is a result, or `should_go_on` says no. A later call goes on from there.
    pub fn run(&mut self, should_go_on: &mut dyn FnMut(Status) -> bool) -> Conclusion {
        let book = Book::shipped();
        if let Some(moves) = book.length_of_win(&self.game)
            && book.has_more_positions_below(&self.game, MOST_BOOK_POSITIONS)
        {
            return Conclusion::InBook { moves };
        }
        let Self { game, workers, state } = self;
        let is_too_large = |status: Status| status.positions > MOST_PROVEN;
        let conclusion = workers
            .run(|| state.work(game, workers), &mut |status| !is_too_large(status) && should_go_on(status));
        match conclusion {
            Conclusion::Stopped if is_too_large(workers.status()) => Conclusion::TooLarge,
            other => other,
        }
    }
}

impl State {
    fn work(&mut self, game: &Game, workers: &Workers) -> Conclusion {
        let position = as_setup(game);
        let proves_draw_by_blocking = |nodes: u64| {
            workers.with_engine(|engine| engine.proves_draw_by_blocking(&position, Limits::nodes(nodes)))
        };
        if proves_draw_by_blocking(EASY_DRAW_NODES) {
            return Conclusion::Draw;
        }
        while let Some(effort) = self.effort {
            if self.opinion.is_none() {
                let limits = Limits::nodes(effort.first_look_nodes());
                let analysis = workers
                    .with_all_cores(|engine| engine.rank(&position, Wanted::Best(1), limits, &mut |_| {}))
                    .analysis;
                let is_draw = match analysis.value {
                    Value::Unknown => proves_draw_by_blocking(effort.blocking_nodes()),
                    known => known == Value::Draw,
                };
                if is_draw {
                    return Conclusion::Draw;
                }
                if workers.is_stopped() {
                    return Conclusion::Stopped;
                }
                // After a pass, a second one would draw.
                let is_mover_better = analysis.score >= 0 || game.pass_draws();
                self.opinion = Some(Opinion {
                    winner: if is_mover_better { game.to_move() } else { game.to_move().opponent() },
                    moves: (analysis.value == Value::Win
                        || analysis.value == Value::Loss && !is_mover_better)
                        .then_some(analysis.moves_to_win as u32),
                });
            }
            if let Some(strategy) =
                self.opinion.and_then(|opinion| self.attempt(&position, workers, opinion, effort))
            {
                return Conclusion::Solved(strategy);
            }
            if workers.is_stopped() {
                return Conclusion::Stopped;
            }
            self.effort = effort.next();
            // A look that is no longer than the last would find the same.
            if self.effort.is_some_and(|next| next.first_look_nodes() > effort.first_look_nodes()) {
                self.opinion = None;
            }
        }
        Conclusion::GaveUp
    }

    /// `None` if this effort is not enough.
    fn attempt(
        &mut self,
        game: &Game,
        workers: &Workers,
        opinion: Opinion,
        effort: Effort,
    ) -> Option<Strategy> {
        let Opinion { winner, moves } = opinion;
        let earlier = self.unfinished[winner as usize].as_ref();
        let builder = ProofBuilder { workers, tables: &self.tables[winner as usize], book: None };
        match builder.prove(
            game,
            winner,
            Task::first(effort, moves),
            earlier.map(|earlier| &earlier.strategy),
        ) {
            Ok(proved) => Some(proved.proof),
            Err(partial) => {
                let has_moves = |strategy: &Strategy| match strategy {
                    Strategy::WinnerMoves(_) => true,
                    Strategy::LoserMoves(replies) => replies.threat.is_some() || !replies.listed.is_empty(),
                };
                if let Some(strategy) = partial.filter(has_moves) {
                    self.unfinished[winner as usize] = Some(Unfinished { winner, strategy });
                }
                None
            }
        }
    }
}

/// The stones as a set-up. An engine keeps its tables only while the rules stay the same, and every
/// position of the proof is given to it in this form.
fn as_setup(game: &Game) -> Game {
    let rules = game.rules().with_early_draw(false);
    let rules = rules.with_opening(Opening::Free).unwrap_or(rules);
    let stones = Vec::from_iter(game.board().stones());
    Game::with_setup(rules, &stones, game.to_move()).unwrap_or_else(|_| game.clone())
}
