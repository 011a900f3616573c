//! From a tree to SGF text.

use super::names::{
    self, AGREED_DRAW, CHOICE, DECLARATION, EARLY_DRAW, FLAGS, FORMER_RULE, OFFER, OPENING, RESIGN, SETTINGS,
    TIMEOUT, WIN,
};
use crate::record::error::WriteError;
use crate::record::format::MAX_DEPTH;
use crate::record::header::{Header, USUAL_SIZE, side_letter};
use crate::record::tree::{Marks, Node, NodeId, Record};
use crate::rules::{Action, Opening, Point, Side, Size};

const ACTIONS_PER_LINE: usize = 12;

/// Adds a game to a text.
pub(in crate::record) fn write(text: &mut String, tree: &Record) -> Result<(), WriteError> {
    *text += concat!("(;FF[4]GM[4]CA[UTF-8]AP[inarow:", env!("CARGO_PKG_VERSION"), "]");
    *text += &header(tree);
    write_node(text, tree, NodeId::ROOT, Side::First);
    let next = |id, side, depth| {
        let child = tree.children(id).next()?;
        Some((child, side, depth, tree.next_sibling(child).is_some()))
    };
    // Each node to write, with the side to move, the brackets around its parent, and whether it opens one.
    let mut waiting = Vec::from_iter(next(NodeId::ROOT, tree.starter(), 1));
    let (mut open, mut actions, mut on_main_line) = (1, 0, true);
    while let Some((id, to_move, depth, is_branch)) = waiting.pop() {
        let node = &tree[id];
        text.extend((depth..open).map(|_| ')'));
        on_main_line &= open == depth;
        if open > depth || on_main_line && node.action.is_some() && actions % ACTIONS_PER_LINE == 0 {
            text.push('\n');
        }
        actions += usize::from(node.action.is_some());
        open = depth + usize::from(is_branch);
        if open > MAX_DEPTH {
            return Err(WriteError::TooLarge);
        }
        let is_move = node.action.is_some_and(Action::is_move);
        let side = node.side.filter(|_| is_move).unwrap_or(to_move);
        text.push_str(if is_branch { "(;" } else { ";" });
        write_node(text, tree, id, side);
        waiting.extend(tree.next_sibling(id).map(|sibling| (sibling, to_move, depth, true)));
        waiting.extend(next(id, if is_move { side.opponent() } else { side }, open));
    }
    text.extend([&")".repeat(open), "\n"]);
    Ok(())
}

/// Takes the result from the game as a whole, as a node that can end a line. `None` if it has one already.
pub(in crate::record) fn take_result(header: &mut Header) -> Option<Node> {
    let in_branch = header.in_branch.extract_if(.., |name| name == "RE").count() > 0;
    let mut node = Node::default();
    node.notes_mut().unknown = property("RE", [header.result.take().filter(|_| !in_branch)?]);
    Some(node)
}

/// Nothing if there is no value.
pub(in crate::record) fn property(name: &str, values: impl IntoIterator<Item = impl ToString>) -> String {
    let mut text = String::new();
    write_property(&mut text, name, values.into_iter().map(|value| value.to_string()));
    text
}

fn write_property(text: &mut String, mut name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
    for value in values {
        text.extend([std::mem::take(&mut name), "["]);
        for character in value.as_ref().chars() {
            text.extend(matches!(character, '\\' | ']').then_some('\\'));
            text.push(character);
        }
        text.push(']');
    }
}

/// A point that no letter names is off every board, and `zz` is off all but the largest.
fn letters(point: Point) -> String {
    let letter =
        |line: i32| if (1..=Size::MAX).contains(&line) { char::from(b'a' + (line - 1) as u8) } else { 'z' };
    String::from_iter([letter(point.x), letter(point.y)])
}

fn header(tree: &Record) -> String {
    let header = &tree.header;
    let size = header.size.unwrap_or(USUAL_SIZE);
    let sides = if size.width() == size.height() { size.width().to_string() } else { size.to_string() };
    let is_in_branch = |name: &str| {
        let mut notes = tree.main_line().filter_map(|id| tree[id].notes.as_ref());
        header.in_branch.iter().any(|other| other == name) && notes.any(|notes| notes.unknown.contains(name))
    };
    let information = |name, value: Option<&String>| property(name, value.filter(|_| !is_in_branch(name)));
    let name = header.rule_name.as_ref();
    let is_true = name
        .is_some_and(|name| names::named_rule(name).unwrap_or_default() == header.rule.unwrap_or_default());
    let names_an_opening = is_true && name.and_then(|name| names::named_opening(name)).is_some();
    let number = header.rule.map(|rule| rule.number().to_string());
    [
        property("SZ", [sides.replace('x', ":")]),
        information("RU", if is_true { name } else { number.as_ref() }),
        property(FORMER_RULE, name.filter(|_| !is_true)),
        property(WIN, header.win),
        property(OPENING, header.opening.filter(|&opening| opening != Opening::Free || names_an_opening)),
        property(EARLY_DRAW, header.early_draw.then_some("on")),
        property(SETTINGS, header.settings.iter().map(|(name, value)| format!("{name}:{value}"))),
        property(names::LIBRARY_ENCODING, header.encoding.map(|encoding| encoding.name())),
        information("PB", header.players[0].as_ref()),
        information("PW", header.players[1].as_ref()),
        information("RE", header.result.as_ref()),
    ]
    .concat()
}

fn write_node(text: &mut String, tree: &Record, id: NodeId, side: Side) {
    let node = &tree[id];
    match node.action {
        Some(Action::Place(point)) => write_property(text, side_letter(side), [letters(point)]),
        Some(Action::Pass) => write_property(text, side_letter(side), [""]),
        Some(Action::Choose(choice)) => write_property(text, CHOICE, [choice.to_string()]),
        Some(Action::Declare(count)) => write_property(text, DECLARATION, [count.to_string()]),
        Some(Action::Offer(point)) => write_property(text, OFFER, [letters(point)]),
        Some(Action::Timeout) => write_property(text, TIMEOUT, [""]),
        Some(Action::Resign) => write_property(text, RESIGN, [""]),
        Some(Action::Draw) => write_property(text, AGREED_DRAW, [""]),
        None => {}
    }
    if let Some(notes) = &node.notes {
        for (name, stone) in [("AB", Some(Side::First)), ("AW", Some(Side::Second)), ("AE", None)] {
            write_property(
                text,
                name,
                notes.setup.iter().filter(|set| set.1 == stone).map(|set| letters(set.0)),
            );
        }
        write_property(text, "PL", notes.to_move.map(side_letter));
        write_property(text, "C", &notes.comment);
        *text += &notes.unknown;
    }
    write_property(text, "LB", tree.labels(id).map(|(point, label)| letters(point) + ":" + label));
    let Marks { marked, start, label_only, untitled } = node.marks;
    write_property(text, "HO", marked.then_some("1"));
    let flags = [(names::START, start), (names::LABEL_ONLY, label_only), (names::UNTITLED, untitled)];
    write_property(text, FLAGS, flags.into_iter().filter_map(|(name, is_set)| is_set.then_some(name)));
}
