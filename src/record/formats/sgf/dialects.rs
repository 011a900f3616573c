//! What some servers write in place of SGF's own properties.

use super::names::named_rule;
use super::reader::detail;
use crate::record::tree::Record;
use crate::rules::{Action, Rule};

/// Gomoku Quest puts the first three stones in one of these, and the fourth in the other.
pub(super) const QUEST_STONES: [&str; 2] = ["QPR", "QSLW"];
/// Another writer names the rule in this. In any node but the root it is our own mark of a resignation.
const RULE_IN_ROOT: &str = "XR";
/// The `GM` of the ORC server.
pub(super) const ORC_GAME: &str = "5";

/// Finds the rule of a game that has no `RU`.
pub(super) fn name_rule(tree: &mut Record, is_from_orc: bool) {
    if tree.header.rule.is_some() || tree.header.rule_name.is_some() {
        return;
    }
    // ORC ends the game's name with it, as in `Bo-Ann(B) : RIF rule`.
    let title = detail(tree, "GN").filter(|_| is_from_orc);
    let in_title = title.as_deref().and_then(|title| named_rule(title.rsplit_once(':')?.1));
    tree.header.rule = in_title.or_else(|| named_rule(&detail(tree, RULE_IN_ROOT)?));
    if tree.header.rule.is_none() && goes_on_after_a_pass(tree) {
        tree.header.assume_rule(Rule::Renju);
    }
}

/// Only renju allows that. Passes at the very end say less, since programs for go add them.
fn goes_on_after_a_pass(tree: &Record) -> bool {
    let actions = tree.main_line().filter_map(|id| tree[id].action);
    actions.skip_while(|&action| action != Action::Pass).any(|action| action.point().is_some())
}
