//! From the tokens of one game to its tree.

use std::collections::BTreeMap;
use std::mem::discriminant;

use encoding_rs::Encoding;

use super::dialects;
use super::names::{
    self, AGREED_DRAW, CHOICE, DECLARATION, EARLY_DRAW, FLAGS, OFFER, OPENING, RESIGN, SETTINGS, TIMEOUT, WIN,
};
use super::tokens::{Property, Token, Tokens, unescaped};
use crate::record::assumption::Assumption;
use crate::record::error::{Cause, ReadError};
use crate::record::formats::tournament;
use crate::record::header::{Header, USUAL_SIZE, Verdict, side_named};
use crate::record::tree::{Marks, Node, NodeId, Record};
use crate::rules::{Action, Opening, Point, Side};

/// Far more than a game needs. A few bytes can name a whole board, and so could fill the memory.
const MAX_SET_UP: usize = 1 << 16;

/// Reads a game whose grammar is sound and which starts on `line`, as far as so many tokens reach.
pub(in crate::record) fn read(text: &str, line: usize, limit: usize) -> Result<Record, ReadError> {
    let mut tokens = Tokens { text, offset: 0, line };
    let mut builder = Builder {
        tree: Record::default(),
        at: None,
        elder: None,
        branch: Branch::Trunk,
        moved: false,
        set_up: 0,
        is_from_orc: false,
    };
    let mut forks = Vec::new();
    // The properties of the node that is being read.
    let mut node = Vec::new();
    let mut in_node = false;
    for _ in 0..limit {
        let token = tokens.next()?;
        if in_node && !matches!(token, Token::Property(_)) {
            builder.add_node(&mut node)?;
        }
        in_node = matches!(token, Token::Node | Token::Property(_));
        match token {
            Token::Property(property) => {
                if property.has_bare_bracket() {
                    builder.assume_once(Assumption::BracketInText(property.source.to_owned()));
                }
                node.push(property);
            }
            Token::Node => {}
            Token::Open => {
                if builder.at.is_some() && builder.branch == Branch::Trunk {
                    builder.branch = Branch::Main;
                }
                forks.push(builder.at);
            }
            Token::Close => {
                let fork = forks.pop().flatten();
                // An empty first branch ends the main line, as an empty node does.
                if builder.at == fork && builder.branch != Branch::Side {
                    builder.add_node(&mut node)?;
                }
                let closed = builder.at.iter().flat_map(|&at| builder.tree.ancestry(at));
                builder.elder = closed.take_while(|&id| Some(id) != fork).last().or(builder.elder);
                builder.at = fork;
                builder.branch = Branch::Side;
            }
            Token::End => {
                if !forks.is_empty() {
                    builder.assume_once(Assumption::NoLastBracket);
                }
                break;
            }
        }
    }
    let is_from_orc = builder.is_from_orc;
    dialects::name_rule(&mut builder.tree, is_from_orc);
    let header = &mut builder.tree.header;
    header.size.get_or_insert(USUAL_SIZE);
    if let (None, Some(name)) = (header.rule, &header.rule_name) {
        header.assumptions.push(Assumption::UnknownRule(name.clone()));
    }
    if let Some(named) =
        header.rule_name.as_deref().and_then(names::named_opening).filter(|_| header.opening.is_none())
    {
        tournament::read_as_named(&mut builder.tree, named, &[]);
    }
    Ok(builder.tree)
}

/// A property of the game that has no meaning here, such as its date.
pub(crate) fn detail(tree: &Record, name: &str) -> Option<String> {
    let mut tokens = Tokens { text: &tree[NodeId::ROOT].notes.as_ref()?.unknown, offset: 0, line: 1 };
    let mut properties = std::iter::from_fn(|| match tokens.next() {
        Ok(Token::Property(property)) => Some(property),
        _ => None,
    });
    properties.find(|property| property.name == name)?.text()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Branch {
    /// What every line starts with.
    Trunk,
    /// The main line after a fork.
    Main,
    /// A variation. A fault there costs nothing else: the property is kept as it was written.
    Side,
}

struct Builder {
    tree: Record,
    /// The last node of the line being read; none before the root.
    at: Option<NodeId>,
    /// Its last child so far.
    elder: Option<NodeId>,
    branch: Branch,
    /// The main line has had an action.
    moved: bool,
    /// The stones that its nodes have set up.
    set_up: usize,
    is_from_orc: bool,
}

impl Builder {
    /// A file that has a fault once is likely to have it throughout, and one example is enough.
    fn assume_once(&mut self, assumption: Assumption) {
        let assumptions = &mut self.tree.header.assumptions;
        if assumptions.iter().all(|known| discriminant(known) != discriminant(&assumption)) {
            assumptions.push(assumption);
        }
    }

    fn add_node(&mut self, properties: &mut Vec<Property<'_>>) -> Result<(), ReadError> {
        let mut id = self.at.map_or(NodeId::ROOT, |at| self.tree.insert(at, self.elder, Node::default()));
        // A move needs the size, and a comment needs its move, wherever in the node they stand.
        properties.sort_by_key(|property| match &*upper_name(property.name) {
            "SZ" => 0,
            "AB" | "AW" | "AE" => 1,
            "B" | "W" | CHOICE | RESIGN | AGREED_DRAW => 2,
            DECLARATION | OFFER | TIMEOUT => 3,
            _ => 4,
        });
        for property in properties.drain(..) {
            match self.apply(&mut id, &property) {
                Ok(true) => {}
                Err(cause) if self.branch != Branch::Side => return Err(cause.at(property.line)),
                kept => {
                    if kept.is_err() {
                        self.tree[id].line = property.line as u32;
                    }
                    let notes = self.tree[id].notes_mut();
                    notes.unknown += property.source;
                    notes.damaged |= kept.is_err();
                }
            }
        }
        self.at = Some(id);
        self.elder = None;
        Ok(())
    }

    /// False if the property is to be kept as it was written.
    fn apply(&mut self, id: &mut NodeId, property: &Property<'_>) -> Result<bool, Cause> {
        let name = upper_name(property.name);
        let value = property.value();
        let bad = || Cause::BadProperty(property.source.to_owned());
        // Other programs may use the names of the steps and the timeout. Ours stand alone in their nodes.
        let is_alone =
            *id != NodeId::ROOT && self.tree[*id].action.is_none() && property.values().nth(1).is_none();
        let is_step = is_alone && self.tree.header.opening.is_some_and(Opening::has_offers);
        let (action, side) = match &*name {
            "B" | "W" if value.eq_ignore_ascii_case("resign") => {
                self.assume_once(Assumption::Resignation(property.source.to_owned()));
                (Action::Resign, side_named(&name))
            }
            name if dialects::QUEST_STONES.contains(&name) && !value.is_empty() => {
                for stone in value.split(',') {
                    let point =
                        point(stone.trim()).ok_or_else(|| Cause::NotAMove(property.source.to_owned()))?;
                    self.add_action(id, Action::Place(point), None, property.line);
                }
                return Ok(true);
            }
            "B" => (self.stone(property)?, Some(Side::First)),
            "W" => (self.stone(property)?, Some(Side::Second)),
            CHOICE => (Action::Choose(value.parse().map_err(|_| bad())?), None),
            DECLARATION if is_step && let Ok(count) = value.parse() => (Action::Declare(count), None),
            OFFER if is_step && let Some(point) = point(value) => (Action::Offer(point), None),
            TIMEOUT if is_alone && value.is_empty() => (Action::Timeout, None),
            // Another program names its rule with this property.
            RESIGN if value.is_empty() && *id != NodeId::ROOT => (Action::Resign, None),
            AGREED_DRAW if value.is_empty() && *id != NodeId::ROOT => (Action::Draw, None),
            // These would change the position or the rules, if the variation became the main line.
            "AB" | "AW" | "AE" | "PL" | "SZ" | "RU" | WIN | OPENING | EARLY_DRAW
                if self.branch == Branch::Side =>
            {
                return Err(bad());
            }
            "AB" => return self.set_up(*id, property, Some(Side::First)),
            "AW" => return self.set_up(*id, property, Some(Side::Second)),
            "AE" => return self.set_up(*id, property, None),
            "C" => {
                if let Some(text) = property.text() {
                    self.tree[*id].add_comment(&text);
                }
                return Ok(true);
            }
            "LB" => {
                let Some(labels) = labels(property) else { return Ok(false) };
                self.tree[*id].notes_mut().labels.extend(labels);
                return Ok(true);
            }
            "HO" if value == "1" => {
                self.tree[*id].marks.marked = true;
                return Ok(true);
            }
            FLAGS => {
                let Some(marks) = with_flags(self.tree[*id].marks, property) else { return Ok(false) };
                self.tree[*id].marks = marks;
                return Ok(true);
            }
            _ if self.branch == Branch::Side => return Ok(false),
            "PL" if !self.moved => {
                self.tree[*id].notes_mut().to_move = Some(side_named(value).ok_or_else(bad)?);
                return Ok(true);
            }
            _ => return self.describe_game(&name, property),
        };
        self.add_action(id, action, side, property.line);
        Ok(true)
    }

    fn add_action(&mut self, id: &mut NodeId, action: Action, side: Option<Side>, line: usize) {
        // The root and a set-up hold no action, and a node no more than one.
        if *id == NodeId::ROOT || !self.tree[*id].is_playable() || self.tree[*id].action.is_some() {
            *id = self.tree.prepend(*id, Node::default());
        }
        let node = &mut self.tree[*id];
        node.action = Some(action);
        node.side = side;
        node.line = line as u32;
        self.moved = true;
    }

    fn describe_game(&mut self, name: &str, property: &Property<'_>) -> Result<bool, Cause> {
        let header = &mut self.tree.header;
        let value = property.value();
        let bad = || Cause::BadProperty(property.source.to_owned());
        match name {
            "SZ" => {
                header.size = Some(value.replace(':', "x").parse().map_err(|_| Cause::BadSize(value.into()))?)
            }
            WIN => header.win = Some(value.parse().map_err(|_| bad())?),
            OPENING => header.opening = Some(value.parse().map_err(|_| bad())?),
            EARLY_DRAW => {
                header.early_draw = match value.to_lowercase().as_str() {
                    "on" | "true" | "yes" => true,
                    "off" | "false" | "no" => false,
                    _ => return Err(bad()),
                }
            }
            SETTINGS if property.values().all(|pair| pair.contains(':')) => {
                let pairs = property.values().filter_map(|pair| pair.split_once(':'));
                header.settings.extend(pairs.map(|(name, value)| (unescaped(name), unescaped(value))));
            }
            names::LIBRARY_ENCODING => {
                header.encoding = Encoding::for_label(value.as_bytes()).map(Encoding::output_encoding);
                return Ok(header.encoding.is_some());
            }
            "PB" | "PW" | "RE" | "RU" => {
                let Some(text) = property.text() else { return Ok(true) };
                let is_first = game_information(header, name, text);
                if is_first && self.branch == Branch::Main {
                    header.in_branch.push(name.to_owned());
                }
                return Ok(is_first && self.branch == Branch::Trunk);
            }
            // This and the next three describe the file, and a writer gives its own.
            "GM" => self.is_from_orc = value == dialects::ORC_GAME,
            "FF" | "CA" | "AP" => {}
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn stone(&self, property: &Property<'_>) -> Result<Action, Cause> {
        let action = match property.value() {
            _ if property.values().nth(1).is_some() => None,
            value if names::is_pass(value, self.tree.header.board()) => Some(Action::Pass),
            value => point(value).map(Action::Place),
        };
        action.ok_or_else(|| Cause::NotAMove(property.source.to_owned()))
    }

    fn set_up(&mut self, id: NodeId, property: &Property<'_>, stone: Option<Side>) -> Result<bool, Cause> {
        let setup = &mut self.tree[id].notes_mut().setup;
        let mut stones = BTreeMap::from_iter(setup.iter().copied());
        for value in property.values().map(str::trim).filter(|value| !value.is_empty()) {
            if self.moved {
                return Err(Cause::LateSetup);
            }
            let (from, to) = value.split_once(':').unwrap_or((value, value));
            let corners = point(from).zip(point(to));
            let (from, to) =
                corners.ok_or_else(|| Cause::BadProperty(format!("{}[{value}]", property.name)))?;
            // Either diagonal names the rectangle.
            let lines = |from: i32, to: i32| from.min(to)..=from.max(to);
            stones.extend(
                lines(from.y, to.y).flat_map(|y| lines(from.x, to.x).map(move |x| (Point::new(x, y), stone))),
            );
        }
        *setup = stones.into_iter().collect();
        self.set_up += setup.len();
        if self.set_up > MAX_SET_UP { Err(Cause::BadProperty(property.source.to_owned())) } else { Ok(true) }
    }
}

/// `None` unless every value is a point with its text.
fn labels(property: &Property<'_>) -> Option<Vec<(Point, String)>> {
    let label = |value: &str| {
        let (place, text) = value.split_once(':').filter(|(_, text)| !text.is_empty())?;
        Some((point(place)?, unescaped(text)))
    };
    property.values().map(label).collect()
}

/// `None` if the property is another program's.
fn with_flags(mut marks: Marks, property: &Property<'_>) -> Option<Marks> {
    for value in property.values() {
        match value {
            names::START => marks.start = true,
            names::LABEL_ONLY => marks.label_only = true,
            names::UNTITLED => marks.untitled = true,
            _ => return None,
        }
    }
    Some(marks)
}

/// Notes a player, the result or the rule. False if the game has named that already.
fn game_information(header: &mut Header, name: &str, text: String) -> bool {
    match name {
        "PB" if header.players[0].is_none() => header.players[0] = Some(text),
        "PW" if header.players[1].is_none() => header.players[1] = Some(text),
        "RE" if header.result.is_none() => {
            header.result = Some(Verdict::parse(&text).map_or(text, |verdict| verdict.text()))
        }
        "RU" if header.rule.is_none() && header.rule_name.is_none() => {
            header.rule = names::plain_rule(text.trim());
            if header.rule.is_none() {
                header.rule = names::named_rule(&text);
                header.rule_name = Some(text);
            }
        }
        _ => return false,
    }
    true
}

/// Old files spell names out, as `AddBlack`, and only the capitals count. A name with no capitals
/// has had its case changed.
fn upper_name(name: &str) -> std::borrow::Cow<'_, str> {
    let lower = |c: char| c.is_ascii_lowercase();
    match (name.contains(lower), name.contains(|c: char| c.is_ascii_uppercase())) {
        (false, _) => name.into(),
        (true, true) => name.replace(lower, "").into(),
        (true, false) => name.to_ascii_uppercase().into(),
    }
}

/// Capitals would be lines 27 to 52, which no board here has, so they are read as small letters.
fn point(value: &str) -> Option<Point> {
    let line =
        |letter: u8| letter.is_ascii_alphabetic().then(|| i32::from(letter.to_ascii_lowercase() - b'a') + 1);
    match *value.as_bytes() {
        [column, row] => Some(Point::new(line(column)?, line(row)?)),
        _ => None,
    }
}
