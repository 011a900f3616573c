//! From a tree to SGF text.

use std::borrow::Cow;

use encoding_rs::Encoding;

use super::names::{
    self, AGREED_DRAW, CHOICE, DECLARATION, EARLY_DRAW, FLAGS, FORMER_RULE, OFFER, OPENING, RESIGN, SETTINGS,
    TIMEOUT, WIN,
};
use crate::record::error::WriteError;
use crate::record::format::MAX_DEPTH;
use crate::record::formats::position::letter;
use crate::record::header::{Header, side_letter};
use crate::record::tree::{Marks, Node, NodeId, Record};
use crate::rules::{Action, Opening, Point, Side, Size};

const ACTIONS_PER_LINE: usize = 12;

/// A node that is still to be written.
struct Pending {
    id: NodeId,
    to_move: Side,
    /// The brackets around its parent.
    depth: usize,
    /// Whether it opens a bracket of its own.
    is_branch: bool,
}

impl Pending {
    fn first_child(tree: &Record, parent: NodeId, to_move: Side, depth: usize) -> Option<Self> {
        let id = tree.children(parent).next()?;
        Some(Self { id, to_move, depth, is_branch: tree.next_sibling(id).is_some() })
    }
}

/// Adds a game, and a line end, to a text that will be stored in `encoding`.
pub(in crate::record) fn write(
    text: &mut String,
    tree: &Record,
    encoding: &'static Encoding,
) -> Result<(), WriteError> {
    *text += &format!("(;FF[4]GM[4]CA[{}]AP[inarow:{}]", encoding.name(), env!("CARGO_PKG_VERSION"));
    *text += &header(tree);
    write_node(text, tree, NodeId::ROOT, Side::First)?;
    let mut waiting = Vec::from_iter(Pending::first_child(tree, NodeId::ROOT, tree.starter(), 1));
    let mut open = 1;
    let mut actions = 0;
    let mut on_main_line = true;
    while let Some(Pending { id, to_move, depth, is_branch }) = waiting.pop() {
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
        write_node(text, tree, id, side)?;
        if let Some(sibling) = tree.next_sibling(id) {
            waiting.push(Pending { id: sibling, to_move, depth, is_branch: true });
        }
        let next_to_move = if is_move { side.opponent() } else { side };
        waiting.extend(Pending::first_child(tree, id, next_to_move, open));
    }
    *text += &")".repeat(open);
    text.push('\n');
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
        text.extend([std::mem::take(&mut name), "[", &escaped(value.as_ref()), "]"]);
    }
}

fn escaped(value: &str) -> Cow<'_, str> {
    if value.contains(['\\', ']']) {
        value.replace('\\', "\\\\").replace(']', "\\]").into()
    } else {
        value.into()
    }
}

fn letters(point: Point) -> Result<String, WriteError> {
    match (letter(point.x), letter(point.y)) {
        (Some(column), Some(row)) => Ok(String::from_iter([column, row])),
        _ => Err(WriteError::UnnamedPoint),
    }
}

/// On a small board `tt` is a pass. In capitals it is a stone off the board, as it was read.
fn stone(point: Point, size: Size) -> Result<String, WriteError> {
    let value = letters(point)?;
    Ok(if names::is_pass(&value, size) { value.to_ascii_uppercase() } else { value })
}

fn header(tree: &Record) -> String {
    let header = &tree.header;
    let size = header.board();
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

fn write_node(text: &mut String, tree: &Record, id: NodeId, side: Side) -> Result<(), WriteError> {
    let node = &tree[id];
    match node.action {
        Some(Action::Place(point)) => {
            write_property(text, side_letter(side), [stone(point, tree.header.board())?])
        }
        Some(Action::Pass) => write_property(text, side_letter(side), [""]),
        Some(Action::Choose(choice)) => write_property(text, CHOICE, [choice.to_string()]),
        Some(Action::Declare(count)) => write_property(text, DECLARATION, [count.to_string()]),
        Some(Action::Offer(point)) => write_property(text, OFFER, [letters(point)?]),
        Some(Action::Timeout) => write_property(text, TIMEOUT, [""]),
        Some(Action::Resign) => write_property(text, RESIGN, [""]),
        Some(Action::Draw) => write_property(text, AGREED_DRAW, [""]),
        None => {}
    }
    if let Some(notes) = &node.notes {
        for (name, stone) in [("AB", Some(Side::First)), ("AW", Some(Side::Second)), ("AE", None)] {
            let points = notes.setup.iter().filter(|(_, owner)| *owner == stone);
            let values: Vec<String> = points.map(|&(point, _)| letters(point)).collect::<Result<_, _>>()?;
            write_property(text, name, values);
        }
        write_property(text, "PL", notes.to_move.map(side_letter));
        write_property(text, "C", &notes.comment);
        *text += &notes.unknown;
    }
    let mut name = "LB";
    for (point, label) in tree.labels(id) {
        // The first colon separates the point from its text, so any other is escaped.
        let label = escaped(label).replace(':', "\\:");
        *text += &format!("{}[{}:{label}]", std::mem::take(&mut name), letters(point)?);
    }
    let Marks { marked, start, label_only, untitled } = node.marks;
    write_property(text, "HO", marked.then_some("1"));
    let flags = [(names::START, start), (names::LABEL_ONLY, label_only), (names::UNTITLED, untitled)];
    write_property(text, FLAGS, flags.into_iter().filter(|(_, is_set)| *is_set).map(|(name, _)| name));
    Ok(())
}
