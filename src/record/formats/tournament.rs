//! Putting another program's record under a tournament opening, of whose steps it may hold few or none.

use crate::record::assumption::Assumption;
use crate::record::referee::take_back;
use crate::record::tree::{Node, NodeId, Record};
use crate::rules::{Action, Game, Illegal, Opening, Point, Restriction, Side};

/// The stone that is picked from the offers.
const FIFTH: usize = 5;

/// Reads a game under the opening that its file names. `others` are fifth moves that were offered
/// too, if the file has them. A game with any line that breaks the opening is read without it, and so
/// still opens whole.
pub(super) fn read_as_named(tree: &mut Record, opening: Opening, others: &[Point]) {
    // Set-up stones stand in for any opening.
    if !tree.setup().is_empty() {
        return;
    }
    let fifth = tree.main_line().filter_map(|id| tree[id].point()).nth(FIFTH - 1);
    let picked = fifth.filter(|fifth| !others.is_empty() && !others.contains(fifth));
    let offers = Vec::from_iter(picked.into_iter().chain(others.iter().copied()));
    let may_fit = !variations_break(tree, opening);
    if may_fit && read_under(tree, opening, &offers) {
        return;
    }
    if !(may_fit && read_under(tree, opening, &[])) {
        tree.header.assumptions.push(Assumption::NotOpening(opening));
    }
    add_offers_as_variations(tree, others);
}

/// Keeps the fifth moves that were offered and not played, where no opening has a place for them.
pub(super) fn add_offers_as_variations(tree: &mut Record, offers: &[Point]) {
    let stones = Vec::from_iter(tree.main_line().filter(|&id| tree[id].point().is_some()).take(FIFTH));
    let Some(&fourth) = stones.get(FIFTH - 2) else { return };
    let played = Vec::from_iter(stones.iter().filter_map(|&id| tree[id].point()));
    for &offer in offers.iter().filter(|offer| !played.contains(offer)) {
        tree.add_variation(fourth, Side::First, &[offer], "");
    }
}

/// Puts a game under an opening, with these offers and their declaration. False, with nothing
/// changed, if it does not fit.
pub(super) fn read_under(tree: &mut Record, opening: Opening, offers: &[Point]) -> bool {
    let Some(steps) = missing_steps(tree, opening, offers) else { return false };
    for (parent, step) in steps.into_iter().rev() {
        tree.interpose(parent, Node::new(step, None));
    }
    tree.header.opening = Some(opening);
    true
}

fn start(tree: &Record, opening: Opening) -> Option<Game> {
    Some(Game::new(tree.header.rules().ok()?.with_opening(opening).ok()?))
}

fn variations_break(tree: &Record, opening: Opening) -> bool {
    let Some(mut game) = tree.has_variations().then(|| start(tree, opening)).flatten() else { return false };
    // Each node to look at, with the turns before it.
    let mut waiting = vec![(NodeId::ROOT, 0)];
    while let Some((id, turns)) = waiting.pop() {
        take_back(&mut game, turns);
        match tree[id].action.map(|action| game.play_skipping(action)) {
            Some(Err(Illegal::Opening(_))) => return true,
            Some(Err(_)) => {}
            _ if game.restriction().is_none() => {}
            _ => waiting.extend(tree.children(id).map(|child| (child, game.history().len()))),
        }
    }
    false
}

/// The actions to add, each with the node that it follows.
fn missing_steps(tree: &Record, opening: Opening, mut offers: &[Point]) -> Option<Vec<(NodeId, Action)>> {
    let mut game = start(tree, opening)?;
    let count = u8::try_from(offers.len()).ok()?;
    let mut missing = Vec::new();
    for id in tree.main_line() {
        if game.restriction().is_none() {
            break;
        }
        let mut steps = Vec::new();
        if let Some(action) = tree[id].action {
            game.play_skipping(action).ok()?;
        }
        if count > 0 && matches!(game.restriction(), Some(Restriction::Declare { .. })) {
            steps.push(Action::Declare(count));
        }
        let next = tree.children(id).next().and_then(|next| tree[next].action);
        if game.moves() == FIFTH - 1 && !next.is_some_and(Action::is_opening_step) {
            steps.extend(std::mem::take(&mut offers).iter().copied().map(Action::Offer));
        }
        for step in steps {
            game.play_skipping(step).ok()?;
            missing.push((id, step));
        }
    }
    offers.is_empty().then_some(missing)
}
