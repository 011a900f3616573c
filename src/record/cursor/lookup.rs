//! Finding a position or a text anywhere in the tree.

use super::{Continuation, Cursor};
use crate::record::audit::take_step;
use crate::record::tree::NodeId;
use crate::record::tree_index::TreeIndex;
use crate::rules::{Action, Board, Game, Point, Symmetry};

/// A position is looked for in at most this many places, so that a lookup is quick in any tree.
const MOST_PLACES: usize = 200;

/// A place in a tree that has a certain position.
#[derive(Clone, Copy)]
pub(crate) struct Occurrence {
    pub node: NodeId,
    /// It takes the file's points to those of the position that was looked up.
    pub symmetry: Symmetry,
}

/// A place in a tree to come back to.
#[derive(Clone)]
pub(crate) struct Bookmark {
    node: NodeId,
    /// A node's number may be given to another move after `undo`, so the place is known by its move too.
    action: Option<Action>,
    parent: Option<NodeId>,
}

/// What the tree says at one [`Occurrence`], turned to fit the position that was looked up.
pub(crate) struct KnownPosition {
    /// The file has the position turned or mirrored.
    pub is_turned: bool,
    pub comment: Option<String>,
    pub labels: Vec<(Point, String)>,
    pub continuations: Vec<Continuation>,
}

impl Cursor {
    /// The places that have a game's position, in any orientation and by any order of moves.
    pub fn occurrences(&mut self, game: &Game) -> Vec<Occurrence> {
        self.occurrences_except(game, None)
    }

    /// The other places that have the position at the cursor.
    pub fn other_occurrences(&mut self) -> Vec<Occurrence> {
        self.occurrences_except(&self.game.clone(), Some(self.node()))
    }

    fn occurrences_except(&mut self, game: &Game, except: Option<NodeId>) -> Vec<Occurrence> {
        let start = self.start_in(Symmetry::identity(self.size()));
        let index = self.index.get_or_insert_with(|| TreeIndex::new(&self.record, &start));
        index.update(&self.record);
        let candidates: Vec<NodeId> = index
            .candidates(&self.record, game)
            .filter(|&node| Some(node) != except)
            .take(MOST_PLACES)
            .collect();
        let mut occurrences = Vec::new();
        for node in candidates {
            if let Some(there) = self.game_at(node, &start)
                && let Some(symmetry) = there.symmetry_onto(game)
            {
                occurrences.push(Occurrence { node, symmetry });
            }
        }
        occurrences
    }

    /// What the tree says at a place that has `game`'s position. Only legal moves are given.
    pub fn known_at(&self, Occurrence { node, symmetry }: Occurrence, game: &Game) -> KnownPosition {
        let mut continuations = self.continuations_of(node, game, symmetry);
        // A resignation or a loss on time belongs to its own game, and not to the position.
        continuations.retain(|next| next.is_legal && !next.action.is_some_and(Action::ends_game));
        for next in &mut continuations {
            next.is_elsewhere = true;
            next.is_next = false;
        }
        KnownPosition {
            is_turned: !symmetry.is_identity(),
            comment: self.lines().comment(node),
            labels: self.labels_of(node, symmetry),
            continuations,
        }
    }

    /// The nodes whose comment or board text holds a text, in any letter case, in the order of the file.
    pub fn nodes_with_text(&self, text: &str) -> Vec<NodeId> {
        let wanted = text.to_lowercase();
        let holds_it = |text: &str| text.to_lowercase().contains(&wanted);
        let mut found = Vec::new();
        for id in self.record.descendants(NodeId::ROOT) {
            let node = &self.record[id];
            if node.comment().is_some_and(holds_it) {
                found.push(self.lines().owner_of_comment(id));
            }
            for (point, _) in self.record.labels(id).filter(|(_, label)| holds_it(label)) {
                // A label on a move that can follow speaks of that move.
                let labelled = self.lines().steps(id).find(|&step| self.record[step].point() == Some(point));
                found.push(labelled.unwrap_or_else(|| self.lines().owner_of_comment(id)));
            }
        }
        found.sort();
        found.dedup();
        found
    }

    /// The moves that lead to a node, as the view shows them.
    pub fn moves_to(&self, node: NodeId) -> Vec<Action> {
        let actions = self.lines().path_to(node).into_iter().filter_map(|step| self.record[step].action);
        actions
            .filter(|action| action.is_move())
            .map(|action| self.orientation.apply_to_action(action))
            .collect()
    }

    pub fn comment_at(&self, node: NodeId) -> Option<String> {
        self.lines().comment(node)
    }

    /// The label of a node's own move, and the labels of its position that belong to no later move.
    pub fn label_texts_at(&self, node: NodeId) -> Vec<String> {
        let mut labels = Vec::from_iter(self.label_of_move(node));
        for (point, label) in self.labels_of(node, Symmetry::identity(self.size())) {
            if !self.lines().steps(node).any(|step| self.record[step].point() == Some(point)) {
                labels.push(label);
            }
        }
        labels
    }

    pub fn bookmark(&self, node: NodeId) -> Bookmark {
        Bookmark { node, action: self.record[node].action, parent: self.record.parent(node) }
    }

    /// The node of a bookmark, unless that has been deleted.
    pub fn bookmarked_node(&self, &Bookmark { node, action, parent }: &Bookmark) -> Option<NodeId> {
        let is_there = self.record.contains(node)
            && self.record[node].action == action
            && self.record.parent(node) == parent;
        is_there.then_some(node)
    }

    /// Goes to a node, or as near to it as its line is legal.
    pub fn go_to_node(&mut self, node: NodeId) {
        self.go_along(&self.lines().path_to(node));
    }

    /// Goes to where the main line has a board's stones, if it does, and turns the view to match them.
    pub fn go_to_stones(&mut self, board: &Board) {
        self.go_along(&[]);
        while self.game.board().empty_points() > board.empty_points() && matches!(self.forward(), Ok(true)) {}
        let matches = |&symmetry: &Symmetry| board.holds(self.game.board().stones(), symmetry);
        if let Some(symmetry) = Symmetry::all(self.size()).find(matches) {
            self.turn_view(symmetry);
        }
    }

    /// The game at a node, as the file has it. `None` if the node has been deleted, or no legal line leads to it.
    fn game_at(&self, node: NodeId, start: &Game) -> Option<Game> {
        if !self.record.contains(node) {
            return None;
        }
        let mut game = start.clone();
        for step in self.lines().path_to(node) {
            take_step(&self.record, &mut game, step, Symmetry::identity(self.size())).ok()?;
        }
        Some(game)
    }
}
