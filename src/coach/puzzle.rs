//! Positions with a forced win: making them, and judging attempts at them.

use std::ops::RangeInclusive;

use super::moves::{after, likely_moves};
use crate::engine::openings::{below, chance};
use crate::engine::position::{Threat, mix};
use crate::engine::search::Noise;
use crate::engine::{Analysis, Engine, Level, Limits, Proof, Value};
use crate::rules::{Action, Game, Opening, Point, Rules};

/// After this much work, the puzzle nearest to the wanted length is taken.
const MAKING_NODES: u64 = 300_000;
/// The players of the game that a puzzle comes from: natural, and fallible.
const PLAYER_NODES: u64 = 600;
const PLAYER_NOISE: u32 = 120;
/// A position is tried for a proof if its player thinks this well of it.
const PROMISING: i32 = 150;
const PROOF_NODES: u64 = 12_000;
/// A first proof often goes a long way round, so a long one is shortened before it is believed.
const SHORTENING_NODES: u64 = 30_000;
const JUDGING_NODES: u64 = 1_200_000;
const FEWEST_STONES: usize = 10;
const MOST_STONES: usize = 60;

#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    /// The stones as a set-up, with the winner to move.
    pub game: Game,
    pub solution: Proof,
}

pub(crate) enum Attempt {
    /// The move keeps a proven win. This is the play after it, the most stubborn defence first.
    Keeps(Proof),
    /// What the defender makes of the position after the move.
    Refuted(Analysis),
}

/// The winner's moves in a puzzle of each level.
fn lengths(level: Level) -> RangeInclusive<usize> {
    match level.number() {
        number @ 1..=4 => usize::from(number) + 1..=usize::from(number) + 1,
        5 => 6..=7,
        _ => 8..=20,
    }
}

/// Whether games under these rules have room for puzzles of every length.
pub(crate) fn suits(rules: Rules) -> bool {
    rules.size().shorter_side() >= 9 && rules.win() == 5
}

impl Puzzle {
    fn at(game: &Game, solution: Proof) -> Option<Self> {
        let game = game.as_setup()?;
        (!solution.line.is_empty()).then_some(Self { game, solution })
    }

    /// The position of a game, if the side to move can be shown to win.
    pub fn posed(engine: &mut Engine, game: &Game) -> Option<Self> {
        let analysis = engine.analyze(game, Limits::nodes(JUDGING_NODES), &mut |_| {});
        Self::at(game, analysis.proof()).filter(|_| analysis.value == Value::Win)
    }

    /// The puzzle in a record: its set-up, its last position, or where its winner's attack began.
    pub fn found_in(engine: &mut Engine, game: &Game) -> Option<Self> {
        let start = (!game.setup().is_empty() && game.moves() > 0).then(|| game.restarted());
        let given =
            start.into_iter().chain([game.clone()]).find_map(|position| Self::posed(engine, &position));
        given.or_else(|| {
            let (winner, mut position, mut earliest) = (game.outcome()?.winner()?, game.clone(), None);
            while position.undo().is_some() {
                if position.to_move() == winner {
                    let Some(proof) = engine.prove_win(&position, Limits::nodes(JUDGING_NODES / 10)) else {
                        break;
                    };
                    earliest = Self::at(&position, proof);
                }
            }
            earliest
        })
    }

    /// Plays games until one comes to a forced win of the level's length. It uses an engine of
    /// its own, so that the puzzle depends on nothing but the arguments.
    pub fn make(rules: Rules, level: Level, seed: u64) -> Option<Self> {
        let rules = rules.with_opening(Opening::Free).ok()?;
        let mut maker = Maker { engine: Engine::new(), nodes: 0, wanted: lengths(level), nearest: None };
        for round in 0..200 {
            maker.play(rules, mix(mix(seed) ^ round) ^ u64::from(level.number()));
            if maker
                .nearest
                .as_ref()
                .is_some_and(|puzzle| maker.distance(puzzle) == 0 || maker.nodes > MAKING_NODES)
            {
                break;
            }
        }
        maker.nearest
    }
}

struct Maker {
    engine: Engine,
    nodes: u64,
    wanted: RangeInclusive<usize>,
    nearest: Option<Puzzle>,
}

impl Maker {
    fn distance(&self, puzzle: &Puzzle) -> usize {
        let moves = puzzle.solution.moves;
        moves.abs_diff(moves.clamp(*self.wanted.start(), *self.wanted.end()))
    }

    fn play(&mut self, rules: Rules, seed: u64) -> Option<()> {
        let chance = &mut chance(seed);
        let mut game = self.engine.random_opening(rules, 3 + below(chance, 3), 1, chance);
        while game.moves() < MOST_STONES && (self.nodes < MAKING_NODES || self.nearest.is_none()) {
            let finding = self.engine.search(
                &game,
                Limits::nodes(PLAYER_NODES),
                Noise { seed, amplitude: PLAYER_NOISE },
            )?;
            self.nodes += self.engine.nodes();
            let mut next = finding.line[0].point();
            if finding.score > PROMISING
                && let Some(proof) = self.prove(&game)
            {
                // A win that is too long is followed until what is left of it fits.
                let too_long = proof.moves > *self.wanted.end();
                next = proof.line[0];
                if self.offer(&game, proof) || !too_long && game.moves() >= FEWEST_STONES {
                    break;
                }
            }
            game.play(Action::Place(next)).ok()?;
        }
        None
    }

    fn prove(&mut self, game: &Game) -> Option<Proof> {
        let mut proof = self.engine.prove_win(game, Limits::nodes(PROOF_NODES));
        self.nodes += self.engine.nodes();
        while let Some(moves) = proof.as_ref().map(|proof| proof.moves)
            && moves >= *self.wanted.start().max(&5)
        {
            let shorter = self.engine.prove_win_within(game, moves - 1, Limits::nodes(SHORTENING_NODES));
            self.nodes += self.engine.nodes();
            if shorter.is_none() {
                break;
            }
            proof = shorter;
        }
        proof.filter(|proof| !proof.line.is_empty())
    }

    /// Keeps the position if it is the best so far, and says whether it fits.
    fn offer(&mut self, game: &Game, proof: Proof) -> bool {
        // A first move that is forced is no puzzle.
        let is_forced = self.engine.position(game).count(game.to_move().opponent(), Threat::Five) > 0;
        // The solution that is shown should be as long as the task says.
        let is_whole = proof.moves >= 2 && proof.line.len().div_ceil(2) == proof.moves;
        let puzzle =
            Puzzle::at(game, proof).filter(|_| is_whole && !is_forced && game.moves() >= FEWEST_STONES);
        let Some(puzzle) = puzzle else { return false };
        let distance = self.distance(&puzzle);
        if self.nearest.as_ref().is_none_or(|nearest| distance < self.distance(nearest)) {
            self.nearest = Some(puzzle);
        }
        distance == 0
    }
}

/// Judges a legal move. `known` is a proof from this position, with no line if there is none.
pub(crate) fn attempt(engine: &mut Engine, game: &Game, point: Point, known: &Proof) -> Attempt {
    let Some(next) = after(game, point) else { return Attempt::Refuted(Analysis::default()) };
    if known.line.first() == Some(&point) {
        return Attempt::Keeps(known.advanced());
    }
    if let Some(proof) = engine.prove_loss(&next, Limits::nodes(JUDGING_NODES / 3)) {
        return Attempt::Keeps(proof);
    }
    let analysis = engine.analyze(&next, Limits::nodes(JUDGING_NODES), &mut |_| {});
    if analysis.value == Value::Loss { Attempt::Keeps(analysis.proof()) } else { Attempt::Refuted(analysis) }
}

/// Of the defences that could matter, the one whose shortest known refutation is longest, with
/// that refutation after it. `known` is the proof so far: its own defence wins a tie, and its
/// count of moves is a promise to the solver.
pub(crate) fn stubborn_defence(engine: &mut Engine, game: &Game, known: &Proof) -> Proof {
    const TRIED: usize = 8;
    let (limits, own) = (Limits::nodes(JUDGING_NODES / 20), known.line.first().copied());
    let points = likely_moves(engine, game, own);
    let refuted = |point: Point| {
        let next = after(game, point)?;
        let found =
            engine.prove_win(&next, limits).filter(|proof| own.is_none() || proof.moves <= known.moves);
        let found = found.or_else(|| engine.prove_win_within(&next, known.moves, limits));
        let found = found.map(|proof| proof.preceded(point, false));
        found.or_else(|| (own == Some(point)).then(|| known.clone()))
    };
    let defences = points.into_iter().take(TRIED).filter_map(refuted);
    defences.rev().max_by_key(|proof| proof.moves).unwrap_or_else(|| known.clone())
}
