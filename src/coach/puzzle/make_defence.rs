//! Making a defending puzzle: a won position is taken back by one of the loser's stones, and is kept
//! if every move there clearly stops the win or clearly loses.

use super::compose::win_by_fours;
use super::defence::{after_pass, candidates, faces_four, only_delays};
use super::levels::{Difficulty, most_defences};
use super::make::Generator;
use super::outlook::{Outlook, QUICK_NODES};
use super::{Puzzle, Solution};
use crate::coach::moves::game_after;
use crate::engine::board::Cell;
use crate::engine::length::{WinLength, WinSearch, more_nodes};
use crate::engine::proof::vcf::Vcf;
use crate::engine::rng::{Rng, mix};
use crate::engine::{Engine, Level, Limits, Value};
use crate::rules::{Game, Point, Rules};

/// How many ways to take one won position back are examined. They are much alike.
const TAKE_BACKS: usize = 2;
/// Far more won positions than a puzzle takes under any rules that suit.
const MAX_POSITIONS: u64 = 1_000;
/// For the proof that a move loses. The threat is a win by fours, so most moves lose to that.
const REFUTING_NODES: u64 = 500;
/// A win in three moves, such as one that starts with a four-three.
const PLAIN_LOSS_PLIES: u32 = 5;
/// For a first look at each answer, which rules out most positions.
const GLANCE_NODES: u64 = 1_500;
/// For the proof that the threat is no shorter than it seems.
const LENGTH_NODES: u64 = 5_000;
/// For a last look at each defence. A quick search now and then misses a long win by threes.
const CONFIRMING_NODES: u64 = 60_000;
/// The attacker's score after a defence must be below this. It leaves a margin to the scores at
/// which a deep search finds a win after all.
const SAFE: i32 = 250;

pub(super) fn make(rules: Rules, level: Level, seed: u64) -> Option<Puzzle> {
    let mut examiner = Examiner {
        engine: Engine::new(),
        search: WinSearch::new(),
        vcf: Vcf::new(1 << 12),
        wanted: Difficulty::to_defend(level),
        most_defences: most_defences(level),
    };
    let first_seed = mix(!seed) ^ u64::from(level.number());
    for attempt in 0..MAX_POSITIONS {
        // A generator that has run for long grows its wins, which crowds the board, so each is new.
        let rng = Rng::new(mix(first_seed) ^ mix(attempt));
        let won = Generator::new(rules, examiner.wanted.clone(), rng, false)?.next()?;
        let threatened = examiner.take_back(&won.game);
        if let Some(puzzle) = threatened.iter().find_map(|threatened| examiner.puzzle(threatened)) {
            return Some(puzzle);
        }
    }
    None
}

/// A second opinion on a defence, from a longer search that has not seen the earlier ones.
fn is_confirmed(game: &Game, point: Point) -> bool {
    let Some(next) = game_after(game, point) else { return false };
    Engine::new().analyze(&next, Limits::nodes(CONFIRMING_NODES), &mut |_| {}).score < SAFE
}

struct Examiner {
    engine: Engine,
    search: WinSearch<'static>,
    vcf: Vcf,
    wanted: Difficulty,
    most_defences: usize,
}

/// A position in which the side to move is threatened with a win by fours.
struct Threatened {
    game: Game,
    /// The attacker's moves in that win.
    moves: u32,
}

impl Examiner {
    /// Positions with one of the loser's stones taken away, the latest first, and the loser to move.
    fn take_back(&mut self, won: &Game) -> Vec<Threatened> {
        let loser = won.to_move().opponent();
        let latest_first = won.setup().iter().rev().filter(|&&(_, side)| side == loser);
        let threatened = latest_first.filter_map(|removed| {
            let stones: Vec<_> = won.setup().iter().copied().filter(|stone| stone != removed).collect();
            self.threatened(Game::with_setup(won.rules(), &stones, loser).ok()?)
        });
        threatened.take(TAKE_BACKS).collect()
    }

    /// The position, if its threat has the wanted length and the defender has no win by fours.
    fn threatened(&mut self, game: Game) -> Option<Threatened> {
        let moves = win_by_fours(&mut self.vcf, self.engine.position(&after_pass(&game)?))?;
        let suits = self.wanted.moves.contains(&moves)
            && win_by_fours(&mut self.vcf, self.engine.position(&game)).is_none();
        suits.then_some(Threatened { game, moves })
    }

    /// The position as a puzzle, if it makes one. The cheapest tests come first.
    fn puzzle(&mut self, threatened: &Threatened) -> Option<Puzzle> {
        let game = &threatened.game;
        let mut defences = candidates(&mut self.engine, &mut self.search, game, REFUTING_NODES)?;
        defences = self.safe_moves(game, &defences, GLANCE_NODES)?;
        if self.wanted.is_win_in_two() && !self.other_moves_lose_plainly(game, &defences) {
            return None;
        }
        let passed = after_pass(game)?;
        let WinLength { moves, is_shortest } =
            self.search.shorten(self.engine.position(&passed), threatened.moves, LENGTH_NODES);
        if !self.wanted.moves.contains(&moves) {
            return None;
        }
        defences = self.safe_moves(game, &defences, QUICK_NODES)?;
        defences.retain(|&point| {
            game_after(game, point).is_some_and(|next| !only_delays(&mut self.engine, &next))
        });
        if !(1..=self.most_defences).contains(&defences.len()) {
            return None;
        }
        if !defences.iter().all(|&point| is_confirmed(game, point)) {
            return None;
        }
        let solution = Solution::Defences(defences);
        Some(Puzzle { game: game.as_setup()?, moves: moves as usize, is_shortest, solution })
    }

    /// A beginner who blocks the wrong end of a three must be able to see what follows.
    fn other_moves_lose_plainly(&mut self, game: &Game, safe: &[Point]) -> bool {
        let position = self.engine.position(game);
        let fours = *position.forcing(game.to_move());
        let others = game.legal_points().filter(|point| !safe.contains(point)).map(Cell::of);
        others.filter(|&cell| !fours.contains(cell)).all(|cell| {
            position.after(cell, |next| {
                self.search.prover.within(next, PLAIN_LOSS_PLIES, more_nodes(next, REFUTING_NODES)).is_some()
            })
        })
    }

    /// The moves that do not lose, the safest first. `None` if they are too many, if one is neither
    /// safe nor proven to lose, or if one wins: the solver is to defend.
    fn safe_moves(&mut self, game: &Game, points: &[Point], nodes: u64) -> Option<Vec<Point>> {
        let mut safe = Vec::new();
        let mut blocks = 0;
        for &point in points {
            let next = game_after(game, point)?;
            let outlook = Outlook::within(&mut self.engine, &next, next.to_move(), nodes);
            if outlook.attacker_wins {
                continue;
            }
            if outlook.danger >= SAFE || outlook.analysis.value == Value::Loss {
                return None;
            }
            safe.push((outlook.danger, point));
            // Whether a four is a defence is seen later.
            blocks += usize::from(!faces_four(&mut self.engine, &next));
            if blocks > self.most_defences {
                return None;
            }
        }
        safe.sort_by_key(|&(danger, _)| danger);
        Some(safe.into_iter().map(|(_, point)| point).collect())
    }
}
