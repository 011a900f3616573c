//! Finding a puzzle in a recorded game.

use super::defence::{after_pass, find_defences};
use super::{Puzzle, Solution, Task};
use crate::engine::length::{WinLength, WinSearch, is_complete_win};
use crate::engine::{Engine, Limits, Proof, Value};
use crate::rules::Game;

const SOLVING_NODES: u64 = 1_200_000;
/// A position that the search thinks this well of is probably won, and gets a second, longer search.
const PROMISING: i32 = 1000;
const RETRY_NODES: u64 = 2_400_000;
const SHORTENING_NODES: u64 = 150_000;
/// For each of the many positions that are looked at on the way back through a game.
const PROVING_NODES: u64 = SOLVING_NODES / 10;
/// How many of the loser's turns before the winning attack are tried for a defence.
const TURNS_TRIED: usize = 3;

impl Puzzle {
    /// The position of a game, if the task can be done there.
    pub fn from_position(engine: &mut Engine, game: &Game, task: Task) -> Option<Self> {
        match task {
            Task::Win => win_in_position(engine, game),
            Task::Defend => defence_in_position(engine, game),
        }
    }

    /// The puzzle in a record: its set-up, its last position, or where its winner's attack began.
    pub fn from_record(engine: &mut Engine, game: &Game, task: Task) -> Option<Self> {
        if !game.setup().is_empty()
            && game.moves() > 0
            && let Some(puzzle) = Self::from_position(engine, &game.restarted(), task)
        {
            return Some(puzzle);
        }
        if let Some(puzzle) = Self::from_position(engine, game, task) {
            return Some(puzzle);
        }
        let (position, proof) = start_of_attack(engine, game)?;
        match task {
            Task::Win => shortened(engine, &position, proof),
            Task::Defend => defence_before(engine, position),
        }
    }
}

fn win_in_position(engine: &mut Engine, game: &Game) -> Option<Puzzle> {
    let mut analysis = engine.analyze(game, Limits::nodes(SOLVING_NODES), &mut |_| {});
    if analysis.value == Value::Unknown && analysis.score >= PROMISING {
        analysis = engine.analyze(game, Limits::nodes(RETRY_NODES), &mut |_| {});
    }
    if analysis.value != Value::Win || analysis.line.is_empty() {
        return None;
    }
    shortened(engine, game, analysis.proof())
}

/// The side to move must be threatened with a proven win, have a defence, and have no win of its own.
fn defence_in_position(engine: &mut Engine, game: &Game) -> Option<Puzzle> {
    // The searches know nothing of openings.
    if game.restriction().is_some() {
        return None;
    }
    let limits = Limits::nodes(PROVING_NODES);
    let passed = after_pass(game)?;
    let threat = engine.prove_win(&passed, limits)?;
    let game = game.as_setup()?;
    if engine.prove_win(&game, limits).is_some() {
        return None;
    }
    let defences = find_defences(engine, &game);
    // On a small board, a few defences may be most of the moves that there are.
    if defences.is_empty() || 3 * defences.len() > 2 * game.legal_points().count() {
        return None;
    }
    let WinLength { moves, is_shortest } =
        WinSearch::new().shorten(engine.position(&passed), threat.moves as u32, SHORTENING_NODES);
    Some(Puzzle { game, moves: moves as usize, is_shortest, solution: Solution::Defences(defences) })
}

/// The loser's last chance to defend, before the position in which the winning attack began.
fn defence_before(engine: &mut Engine, mut position: Game) -> Option<Puzzle> {
    let loser = position.to_move().opponent();
    let mut tried = 0;
    while tried < TURNS_TRIED && position.undo().is_some() {
        if position.to_move() != loser {
            continue;
        }
        if let Some(puzzle) = defence_in_position(engine, &position) {
            return Some(puzzle);
        }
        tried += 1;
    }
    None
}

/// The earliest position of a won game from which the winner had a proven win at every move.
fn start_of_attack(engine: &mut Engine, game: &Game) -> Option<(Game, Proof)> {
    let winner = game.outcome()?.winner()?;
    let mut position = game.clone();
    let mut earliest = None;
    while position.undo().is_some() {
        if position.to_move() != winner {
            continue;
        }
        match engine.prove_win(&position, Limits::nodes(PROVING_NODES)) {
            Some(proof) if !proof.line.is_empty() => earliest = Some((position.clone(), proof)),
            _ => break,
        }
    }
    earliest
}

/// A won position, with as short a solution as a modest search finds.
fn shortened(engine: &mut Engine, game: &Game, proof: Proof) -> Option<Puzzle> {
    let game = game.as_setup()?;
    if game.restriction().is_some() {
        // The searches know nothing of openings.
        return Some(Puzzle::to_win(game, proof, false));
    }
    let mut search = WinSearch::new();
    let position = engine.position(&game);
    let WinLength { moves, is_shortest } = search.shorten(position, proof.moves as u32, SHORTENING_NODES);
    let mut shorter = None;
    if is_shortest {
        shorter = search.best_play(position, game.to_move(), moves, SHORTENING_NODES);
    }
    if shorter.is_none() && (moves as usize) < proof.moves {
        let found = engine.prove_win_within(&game, moves as usize, Limits::nodes(SHORTENING_NODES));
        shorter = found.filter(|found| is_complete_win(&game, found));
    }
    let solution = shorter.unwrap_or(proof);
    let is_shortest = is_shortest && solution.moves == moves as usize;
    Some(Puzzle::to_win(game, solution, is_shortest))
}
