//! Moving through the tree without changing it.

use super::{Cursor, PathStep};
use crate::record::audit::{Flaw, take_step};
use crate::record::referee::take_back;
use crate::record::tree::NodeId;
use crate::rules::{Action, Side};

impl Cursor {
    /// Takes the next step of the current line. False at its end.
    pub fn forward(&mut self) -> Result<bool, Box<Flaw>> {
        let Some(next) = self.rest_of_line().next() else { return Ok(false) };
        self.enter(next)?;
        Ok(true)
    }

    /// Goes along the current line as far as it is legal.
    pub fn go_to_end(&mut self) {
        while matches!(self.forward(), Ok(true)) {}
    }

    /// False at the start.
    pub fn back(&mut self) -> bool {
        let Some(step) = self.path.pop() else { return false };
        take_back(&mut self.game, step.turns_before);
        self.ahead.push(step.node);
        true
    }

    pub fn go_to_start(&mut self) {
        while self.back() {}
    }

    /// Takes a continuation, counted from 0. False if there is no such continuation.
    pub fn take_continuation(&mut self, index: usize) -> Result<bool, Box<Flaw>> {
        let Some(node) = self.lines().steps(self.node()).nth(index) else { return Ok(false) };
        self.enter(node)?;
        Ok(true)
    }

    /// Takes the continuation that has this action. False if there is none that is legal.
    pub fn follow(&mut self, action: Action) -> bool {
        match self.continuation_with(self.node(), action, self.game.to_move()) {
            Some(node) => self.enter(node).is_ok(),
            None => false,
        }
    }

    /// Goes back to where the main line was left, and makes that the current line.
    pub fn return_to_main_line(&mut self) {
        for _ in self.steps_on_main_line()..self.path.len() {
            self.back();
        }
        self.ahead.clear();
    }

    /// Goes to the node at which a library's author wanted it to open, if there is one.
    pub fn go_to_start_mark(&mut self) {
        let marked = self.record.descendants(NodeId::ROOT).find(|&node| self.record[node].marks.start);
        if let Some(marked) = marked {
            self.go_to_node(marked);
        }
    }

    /// The continuation that each step has taken, from 0. It leads to the same place in a saved copy.
    pub fn route(&self) -> Vec<usize> {
        let mut route = Vec::new();
        let mut parent = self.lines().start();
        for step in &self.path {
            route.extend(self.lines().steps(parent).position(|node| node == step.node));
            parent = step.node;
        }
        route
    }

    /// Takes the continuations of a [`route`](Self::route), as far as they exist.
    pub fn follow_route(&mut self, route: &[usize]) {
        for &index in route {
            if !matches!(self.take_continuation(index), Ok(true)) {
                break;
            }
        }
    }

    /// Goes through these nodes from the start, as far as they are legal.
    pub(super) fn go_along(&mut self, path: &[NodeId]) {
        self.go_to_start();
        self.ahead.clear();
        for &node in path {
            if self.enter(node).is_err() {
                break;
            }
        }
    }

    /// Has the referee play a node that follows this position.
    fn enter(&mut self, node: NodeId) -> Result<(), Box<Flaw>> {
        let turns_before = self.game.history().len();
        if let Err(kind) = take_step(&self.record, &mut self.game, node, self.orientation) {
            return Err(Box::new(Flaw::new(&self.record, &self.game, node, kind)));
        }
        self.push_step(node, turns_before);
        Ok(())
    }

    /// Adds a node that the referee has just played to the path.
    pub(super) fn push_step(&mut self, node: NodeId, turns_before: usize) {
        self.path.push(PathStep { node, turns_before, promotions: Vec::new() });
        if self.ahead.pop() != Some(node) {
            self.ahead.clear();
        }
    }

    /// The step after a node that has an action, whose point is as the view shows it.
    pub(super) fn continuation_with(&self, from: NodeId, action: Action, side: Side) -> Option<NodeId> {
        let action = self.orientation.revert_action(action);
        self.lines().steps(from).find(|&id| {
            let node = &self.record[id];
            node.action == Some(action) && node.side.is_none_or(|own| own == side) && node.is_playable()
        })
    }
}
