//! Proving a win that the search has found.
//!
//! The search leaves out the defences that look bad, so its table has no advice for the prover after
//! those. Wherever the prover gets stuck on a defence, the search is asked again for that position.

use super::board::Cell;
use super::proof::vcf::Win;
use super::search::DECISIVE;
use super::time::Budget;
use super::workspace::{Request, Workspace};

/// What the prover may spend on a position before the search is asked.
const UNASSISTED_NODES: u64 = 4_000;

/// Proves that the side to move wins with a move that the search believes in.
pub(super) fn win_with(workspace: &mut Workspace, first: Cell, budget: Budget<'_>) -> Option<Win> {
    workspace.position.play(first);
    let reply = loss(workspace, budget);
    workspace.position.undo();
    let win = Win { first, plies: reply?.plies + 1 };
    let (prover, position) = workspace.prover();
    prover.note_win(position, win);
    Some(win)
}

/// Proves that the side to move loses.
fn loss(workspace: &mut Workspace, mut budget: Budget<'_>) -> Option<Win> {
    while !budget.is_spent(workspace.position.nodes) {
        let proven = workspace.guided(|workspace| {
            let (prover, position) = workspace.prover();
            prover.loss(position, budget.capped(position.nodes + UNASSISTED_NODES))
        });
        if proven.is_some() {
            return proven;
        }
        let (prover, position) = workspace.prover();
        let defence = prover.hardest_open_defence(position)?;
        workspace.position.play(defence);
        let answer = win(workspace, budget);
        workspace.position.undo();
        answer?;
    }
    None
}

/// Proves that the side to move wins.
fn win(workspace: &mut Workspace, budget: Budget<'_>) -> Option<Win> {
    let proven = workspace.guided(|workspace| {
        let (prover, position) = workspace.prover();
        let win = prover.win(position, budget.capped(position.nodes + UNASSISTED_NODES))?;
        prover.note_win(position, win);
        Some(win)
    });
    if proven.is_some() {
        return proven;
    }
    let position = &mut workspace.position;
    let moves = Vec::from_iter(position.worth_trying().iter().filter(|&cell| position.is_legal(cell)));
    let max_slots = workspace.max_slots / 2;
    let budget_of_search = budget.part(workspace.position.nodes, 2).until_win();
    let request = Request { max_slots, keeps_table: true, ..Request::new(&moves, budget_of_search, 1) };
    let result = workspace.search(request, &mut |_| {}).filter(|result| result.score >= DECISIVE)?;
    win_with(workspace, result.line[0], budget)
}
