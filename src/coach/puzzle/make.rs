//! Making a puzzle: two quick players play on until a mistake leaves a win of the wanted length.

use super::Puzzle;
use super::compose::{WinByFours, is_threatened, lengthen, stones_played, win_by_fours};
use super::defence::after_pass;
use super::levels::{Difficulty, SHORT_WIN};
use super::outlook::Outlook;
use super::players::{careless_moves, counterattacks, first_move, natural_moves};
use crate::engine::board::{Cell, Position, Threat};
use crate::engine::length::{WinSearch, more_nodes};
use crate::engine::proof::exact::Verdict;
use crate::engine::proof::vcf::Vcf;
use crate::engine::rng::{Rng, mix};
use crate::engine::{Engine, Level, Proof};
use crate::rules::{Game, Opening, Rules};

/// How often a game may go back two moves to get out of a lost position.
const MAX_BACKTRACKS: usize = 6;
/// Far more work than a puzzle takes under any rules that suit.
const MAX_NODES: u64 = 10_000_000;
/// For each question about a position's length. A harder position is passed over.
const PROOF_NODES: u64 = 20_000;
/// For how long most seeds insist on a win that needs threes.
const THREES_NODES: u64 = 80_000;
/// The points for a four that the defender must have, if a long win by threes is to be looked for.
const DEFENDER_FOURS: usize = 4;
/// How many threes a player tries before a block.
const COUNTERATTACKS: usize = 3;
/// A search for a win by threes, in one position.
const THREES_SEARCH_NODES: u64 = 300;
/// From this length on, wins by fours are grown from shorter ones. A shorter one is grown too if
/// none has come up in play within [`THREES_NODES`].
const GROWN_LENGTH: u32 = 6;
/// The shortest win that is worth growing.
const SEED_LENGTH: u32 = 3;
/// How often a growing win may be rearranged without getting longer.
const MAX_REARRANGEMENTS: usize = 10;
/// The stones that a win gains for each move that it grows, at a guess.
const STONES_PER_STEP: usize = 4;
/// For a look at how the solver would stand after wasting a move.
const WASTED_MOVE_NODES: u64 = 3_000;
/// In a short puzzle, the solver's score must then be below this. A solver who is better anyway
/// wins with moves that miss the point, and it takes a long search to tell which those are.
const WASTED_MOVE_SCORE: i32 = -300;

pub(super) fn make(rules: Rules, level: Level, seed: u64) -> Option<Puzzle> {
    let mut rng = Rng::new(mix(seed) ^ u64::from(level.number()));
    // A win in two has no threes, and a long one with threes is too seldom proven shortest.
    let seeks_threes = (2..=5).contains(&level.number()) && rng.below(4) > 0;
    let mut engine = Engine::new();
    let puzzle = Generator::new(rules, Difficulty::to_win(level), rng, seeks_threes)?
        .find(|puzzle| puzzle.moves > SHORT_WIN || punishes_wasted_move(&mut engine, &puzzle.game))?;
    Some(Puzzle { game: puzzle.game.as_setup()?, ..puzzle })
}

fn punishes_wasted_move(engine: &mut Engine, game: &Game) -> bool {
    let Some(passed) = after_pass(game) else { return false };
    Outlook::within(engine, &passed, game.to_move(), WASTED_MOVE_NODES).danger < WASTED_MOVE_SCORE
}

/// Gives one won position after another, each with its stones in the order in which they were placed.
pub(super) struct Generator {
    position: Position,
    search: WinSearch<'static>,
    vcf: Vcf,
    wanted: Difficulty,
    /// Up to this count of nodes, only a win that needs threes will do.
    threes_until: u64,
    rng: Rng,
}

/// What comes of a move in the players' game.
enum MoveOutcome {
    PlayOn,
    TakeBack,
    /// The position is a puzzle, with this solution.
    Puzzle(Proof),
    /// The position has a win by fours of this length, to grow a puzzle from.
    Grow(u32),
}

impl Iterator for Generator {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        while self.position.nodes < MAX_NODES {
            if let Some(puzzle) = self.play_game() {
                return Some(puzzle);
            }
        }
        None
    }
}

impl Generator {
    pub fn new(rules: Rules, wanted: Difficulty, rng: Rng, seeks_threes: bool) -> Option<Self> {
        Some(Self {
            position: Position::new(rules.with_opening(Opening::Free).ok()?),
            search: WinSearch::new(),
            vcf: Vcf::new(1 << 12),
            wanted,
            threes_until: if seeks_threes { THREES_NODES } else { 0 },
            rng,
        })
    }

    fn play_game(&mut self) -> Option<Puzzle> {
        self.set(&Game::new(self.position.rules()));
        self.position.play(first_move(&self.position, &mut self.rng));
        let fewest = self.wanted.fewest_stones(&mut self.rng);
        let mut backtracks = 0;
        'turns: while self.position.ply() < *self.wanted.stones.end() && backtracks <= MAX_BACKTRACKS {
            let has_enough_stones = self.position.ply() + 1 >= fewest;
            for cell in self.candidate_moves(has_enough_stones) {
                self.position.play(cell);
                match self.assess_last_move(has_enough_stones) {
                    MoveOutcome::PlayOn => continue 'turns,
                    MoveOutcome::TakeBack => self.position.undo(),
                    MoveOutcome::Puzzle(solution) => {
                        return Some(Puzzle::to_win(self.game()?, solution, true));
                    }
                    MoveOutcome::Grow(moves) => return self.grow(moves),
                }
            }
            backtracks += 1;
            self.position.undo();
            self.position.undo();
        }
        None
    }

    fn set(&mut self, game: &Game) {
        self.position.set(game.board(), game.to_move(), [Cell::NONE; 2]);
    }

    fn game(&self) -> Option<Game> {
        let stones: Vec<_> = stones_played(&self.position).collect();
        Game::with_setup(self.position.rules(), &stones, self.position.to_move()).ok()
    }

    fn seeks_threes(&self) -> bool {
        self.position.nodes < self.threes_until
    }

    fn grows_wins(&self) -> bool {
        let length = *self.wanted.moves.start();
        let is_late = self.position.nodes >= THREES_NODES;
        (length >= GROWN_LENGTH || (is_late && length > SEED_LENGTH)) && !self.seeks_threes()
    }

    /// The moves to try. Only a win under threat is grown, so a player who is about to lose tries a three.
    fn candidate_moves(&mut self, has_enough_stones: bool) -> Vec<Cell> {
        // Players who block every three would need many stones before one of them won in two.
        if has_enough_stones && self.wanted.is_win_in_two() {
            return careless_moves(&mut self.position, &mut self.rng);
        }
        let mut moves = natural_moves(&mut self.position, &mut self.rng);
        if has_enough_stones && self.grows_wins() {
            let threat = self.position.after(Cell::NONE, |position| win_by_fours(&mut self.vcf, position));
            if threat.is_some_and(|moves| moves >= self.seed_length()) {
                moves.splice(..0, counterattacks(&mut self.position).into_iter().take(COUNTERATTACKS));
            }
        }
        moves
    }

    /// Looks at the last move. One that loses is taken back, unless it makes a puzzle.
    fn assess_last_move(&mut self, has_enough_stones: bool) -> MoveOutcome {
        let moves = match win_by_fours(&mut self.vcf, &mut self.position) {
            Some(_) if !has_enough_stones || self.seeks_threes() => return MoveOutcome::TakeBack,
            Some(moves) if self.grows_wins() => {
                return if self.can_grow(moves) { MoveOutcome::Grow(moves) } else { MoveOutcome::TakeBack };
            }
            None if has_enough_stones && self.seeks_threes() => self.win_by_threes(),
            found => found,
        };
        let Some(moves) = moves else { return MoveOutcome::PlayOn };
        match self.solution(moves) {
            Some(solution) => MoveOutcome::Puzzle(solution),
            None => MoveOutcome::TakeBack,
        }
    }

    /// The length of some win for the side to move, if a short search finds one.
    fn win_by_threes(&mut self) -> Option<u32> {
        let position = &mut self.position;
        // Without the defender's fours, ruling out a win in five or more takes too long.
        let fours = position.forcing(position.to_move().opponent()).iter().count();
        if *self.wanted.moves.start() >= GROWN_LENGTH && fours < DEFENDER_FOURS {
            return None;
        }
        let budget = more_nodes(position, THREES_SEARCH_NODES);
        let win = self.search.prover.within(position, 2 * self.wanted.moves.end() - 1, budget)?;
        Some(win.plies.div_ceil(2))
    }

    /// A small board is crowded by the time that it has a longer win, so there a shorter one will do.
    fn seed_length(&self) -> u32 {
        if self.position.rules().size().shorter_side() < 12 { SEED_LENGTH - 1 } else { SEED_LENGTH }
    }

    fn can_grow(&mut self, moves: u32) -> bool {
        let steps = self.wanted.moves.start().saturating_sub(moves) as usize;
        moves >= self.seed_length()
            && self.position.ply() + STONES_PER_STEP * steps <= *self.wanted.stones.end()
            && is_threatened(&mut self.vcf, &mut self.position)
    }

    /// A puzzle that is composed from the position at hand, which is won by fours in `moves`.
    fn grow(&mut self, mut moves: u32) -> Option<Puzzle> {
        let mut game = self.game()?;
        let goal = (self.wanted.moves.start() + self.rng.below(2) as u32).min(*self.wanted.moves.end());
        let mut rearrangements = 0;
        while moves < goal {
            let mut next = self.lengthen(&game, moves);
            // A win that is stuck a move or two short is rearranged at the same length.
            if next.is_none()
                && rearrangements < MAX_REARRANGEMENTS
                && (moves + 1..=moves + 2).contains(self.wanted.moves.start())
            {
                rearrangements += 1;
                next = self.lengthen(&game, moves - 1);
            }
            let Some(next) = next else { break };
            game = next.game;
            moves = next.moves;
        }
        self.set(&game);
        Some(Puzzle::to_win(game, self.solution(moves)?, true))
    }

    /// As [`lengthen`], within the number of stones that a puzzle may have.
    fn lengthen(&mut self, game: &Game, moves: u32) -> Option<WinByFours> {
        let longer = lengthen(&mut self.vcf, &mut self.position, game, moves, &mut self.rng)?;
        self.wanted.stones.contains(&longer.game.setup().len()).then_some(longer)
    }

    /// The best play, if the position's shortest win is proven to have a wanted length. It is known to
    /// be won within `moves`.
    fn solution(&mut self, moves: u32) -> Option<Proof> {
        let position = &mut self.position;
        let side = position.to_move();
        // A first move that is forced is no puzzle.
        if position.count(side.opponent(), Threat::Five) > 0 {
            return None;
        }
        for moves in (*self.wanted.moves.start()..=moves).rev() {
            match self.search.verdict(position, moves - 1, PROOF_NODES) {
                Verdict::Wins(_) => {}
                Verdict::CannotWin(_) if self.wanted.moves.contains(&moves) => {
                    return self.search.best_play(position, side, moves, PROOF_NODES);
                }
                _ => break,
            }
        }
        None
    }
}
