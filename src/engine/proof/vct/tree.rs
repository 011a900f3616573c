//! The tree of a proof, in one array. A node's children lie together, somewhere after it.

use rustc_hash::FxHashMap;

use crate::engine::board::Cell;

/// The number of a node that can no longer be proven, or no longer disproven.
pub(super) const NEVER: u32 = 1 << 30;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub cell: Cell,
    pub children: u16,
    pub first_child: u32,
    /// Estimates of the work left to prove and to disprove the attacker's win.
    pub proof: u32,
    pub disproof: u32,
    /// The length of the longest proven continuation, and the move that starts it.
    pub plies: u16,
    pub best: Cell,
    /// The moves outside the likely defences have still to be checked.
    pub unchecked: bool,
    /// This is one of those moves. It probably loses just as a pass would.
    pub unlikely: bool,
}

impl Node {
    pub fn new(cell: Cell, proof: u32) -> Self {
        Self {
            cell,
            children: 0,
            first_child: 0,
            proof,
            disproof: 1,
            plies: 0,
            best: Cell::NONE,
            unchecked: false,
            unlikely: false,
        }
    }
}

/// Brings a node's numbers up from its children. Returns the most promising child, and the
/// number of the runner-up.
pub(super) fn gather(nodes: &mut [Node], index: usize, attacking: bool) -> (usize, u32) {
    let mut node = nodes[index];
    let (mut least, mut runner_up, mut sum, mut chosen) = (NEVER, NEVER, 0, node.first_child as usize);
    for child in (node.first_child as usize..).take(node.children.into()) {
        let Node { cell, proof, disproof, plies, .. } = nodes[child];
        let (own, other) = if attacking { (proof, disproof) } else { (disproof, proof) };
        sum = (sum + other).min(NEVER - 1);
        runner_up = runner_up.min(own.max(least));
        if own < least {
            (least, chosen) = (own, child);
        }
        if proof == 0 && (attacking || plies + 1 > node.plies) {
            (node.plies, node.best) = (plies + 1, cell);
        }
    }
    let sum = if least == 0 { NEVER } else { sum };
    (node.proof, node.disproof) = if attacking { (least, sum) } else { (sum, least) };
    nodes[index] = node;
    (chosen, runner_up)
}

/// Garbage collection. It drops what hangs under solved nodes, and the children of each node that
/// has no grandchildren. Such a node keeps its numbers, and is expanded again if it is needed.
pub(super) fn collect_garbage(nodes: &mut Vec<Node>) {
    // For each node that stays and is the first of its siblings, its parent's new index.
    let mut parents = FxHashMap::default();
    let mut is_live = vec![false; nodes.len()];
    let mut kept = 0;
    for index in 0..nodes.len() {
        if index > 0 && !is_live[index] {
            continue;
        }
        let mut node = nodes[index];
        let children = node.first_child as usize..node.first_child as usize + usize::from(node.children);
        if nodes.get(children.clone()).is_some_and(|children| children.iter().any(|child| child.children > 0))
        {
            parents.insert(children.start, kept);
            is_live[children].fill(true);
        } else {
            node.children = 0;
        }
        if let Some(parent) = parents.remove(&index) {
            nodes[parent].first_child = kept as u32;
        }
        nodes[kept] = node;
        kept += 1;
    }
    nodes.truncate(kept);
}
