//! Refereeing every line of a tree.

use super::lines::Lines;
use super::referee::{self, take_back};
use super::tree::{NodeId, Record};
use crate::rules::{Action, Game, Illegal, Symmetry};

/// A damaged library may have thousands, and the first few show what is wrong with it.
const FLAWS_NAMED: usize = 5;

/// A step that cannot be taken. Its line is kept, and costs nothing else.
#[derive(Clone, Debug)]
pub(crate) struct Flaw {
    /// The game up to it.
    pub before: Game,
    /// The line of the file, from 1; 0 if the file has none.
    pub line: usize,
    pub kind: FlawKind,
}

#[derive(Clone, Debug)]
pub(crate) enum FlawKind {
    Illegal(Action, Illegal),
    /// These SGF properties are no move, or would change the stones or the rules.
    Unreadable(String),
}

#[derive(Default)]
pub(crate) struct Audit {
    /// The first few, in the order of the file.
    pub flaws: Vec<Flaw>,
    pub unnamed: usize,
}

/// Plays a step, in a game that has the tree's points where `orientation` takes them. A refusal changes nothing.
pub(super) fn take_step(
    tree: &Record,
    game: &mut Game,
    id: NodeId,
    orientation: Symmetry,
) -> Result<(), FlawKind> {
    let turns = game.history().len();
    let unreadable = || {
        FlawKind::Unreadable(tree[id].notes.as_ref().map(|notes| notes.unknown.clone()).unwrap_or_default())
    };
    let mut entry = Lines(tree).entry(id).ok_or_else(unreadable)?;
    entry.action = orientation.apply_to_action(entry.action);
    referee::play(game, &entry).map_err(|cause| {
        take_back(game, turns);
        FlawKind::Illegal(entry.action, cause)
    })
}

impl Flaw {
    pub(super) fn new(tree: &Record, before: &Game, id: NodeId, kind: FlawKind) -> Self {
        Self { before: before.clone(), line: tree[id].line as usize, kind }
    }
}

impl Audit {
    /// `game` is at its start.
    pub fn of(tree: &Record, mut game: Game, orientation: Symmetry) -> Self {
        let (lines, mut audit) = (Lines(tree), Self::default());
        // Each node to look at, with the turns before it.
        let mut waiting = Vec::from_iter(tree.children(lines.start()).next().map(|first| (first, 0)));
        while let Some((id, turns)) = waiting.pop() {
            waiting.extend(tree.next_sibling(id).map(|sibling| (sibling, turns)));
            take_back(&mut game, turns);
            let is_label = tree[id].marks.label_only && tree.children(id).next().is_none();
            match if lines.is_idle(id) || is_label {
                Ok(())
            } else {
                take_step(tree, &mut game, id, orientation)
            } {
                Ok(()) => waiting.extend(tree.children(id).next().map(|child| (child, game.history().len()))),
                Err(_) if audit.flaws.len() == FLAWS_NAMED => audit.unnamed += 1,
                Err(kind) => audit.flaws.push(Flaw::new(tree, &game, id, kind)),
            }
        }
        audit
    }
}
