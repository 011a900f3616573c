//! The attacker's moves, and how much work each is expected to take. Any of them may be left out
//! or misjudged without making a proof false. The numbers were chosen by the work that proofs took.

use super::graph::{Edge, Numbers};
use crate::engine::board::{Cell, CellSet, Position, Threat};
use crate::engine::eval::Evaluator;
use crate::rules::Rule;

/// The evaluation from which an attack is expected to get through.
const PROMISING: i32 = 500;
/// A move whose policy is this far behind the best is as unlikely as any. Composed problems are full of such moves.
const MOST_POLICY_GAP: i32 = 1200;
/// Under renju the policy undervalues fours and threes, which can make a point forbidden or free it again.
const RENJU_FOUR_BONUS: i32 = 600;
const RENJU_THREE_BONUS: i32 = 150;
/// The work expected of refuting the most promising attack. A doubtful one is expected to take less.
const REFUTING_WORK: u32 = 300;
/// The extra work expected of a move when another has been suggested.
const UNHINTED_WORK: u32 = 300;

/// The legal attacks of the side to move, `ply` moves into a proof. `hint` is a move that is believed to win.
pub(super) fn with_estimates(
    position: &mut Position,
    evaluator: &mut Evaluator<'_>,
    ply: u32,
    hint: Option<Cell>,
) -> Vec<Edge> {
    let cells = candidates(position, hint).iter().filter(|&cell| position.is_legal(cell)).collect();
    let score_gap = (PROMISING - evaluator.evaluate(position)).max(0);
    let policies = evaluator.policies(position, &cells);
    let best_policy = policies.iter().map(|&(_, policy)| policy).max().unwrap_or(0);
    let is_renju = position.rules().rule() == Rule::Renju;
    let edge = |&(cell, policy): &(Cell, i32)| {
        let threat = position.threat(cell, position.to_move());
        let bonus = if is_renju { renju_bonus(threat) } else { 0 };
        let mut work = expected_work(best_policy - policy - bonus, score_gap, ply);
        if threat == Threat::Nothing {
            work *= 2;
        }
        let proof = match hint {
            Some(hint) if hint == cell => 1,
            Some(_) => work + UNHINTED_WORK,
            None => work,
        };
        Edge { numbers: Numbers { proof, disproof: 1 + REFUTING_WORK / work }, ..Edge::new(cell) }
    };
    policies.iter().map(edge).collect()
}

fn candidates(position: &mut Position, hint: Option<Cell>) -> CellSet {
    let side = position.to_move();
    if position.faces(Threat::Five) {
        return position.each_block().collect();
    }
    if let Some(danger) = position.find(side.opponent(), Threat::Unstoppable) {
        return position.defences(danger);
    }
    let makes_something = |&cell: &Cell| position.threat(cell, side) != Threat::Nothing;
    let cells: CellSet = position.empty().iter().filter(makes_something).chain(hint).collect();
    // Under renju a stone that makes nothing can still threaten to win, by changing what is forbidden.
    if position.rules().rule() == Rule::Renju { cells.union(&position.candidates()) } else { cells }
}

fn renju_bonus(threat: Threat) -> i32 {
    if threat >= Threat::Four {
        RENJU_FOUR_BONUS
    } else if threat >= Threat::Three {
        RENJU_THREE_BONUS
    } else {
        0
    }
}

/// An attack's first proof number. It grows with how far the move's policy is behind the best, with how
/// far the position falls short of promising, and with the length of the line that led here.
fn expected_work(policy_gap: i32, score_gap: i32, ply: u32) -> u32 {
    let doubt = (policy_gap.clamp(0, MOST_POLICY_GAP) + score_gap * 7 / 5) as u32 / 45;
    1 + (1 + doubt + doubt * doubt / 8) * (2 + ply) / 16
}
