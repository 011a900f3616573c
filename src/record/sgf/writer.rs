//! From records to SGF text.

use std::collections::BTreeMap;

use super::private;
use crate::record::{Entry, Record, USUAL_SIZE, Verdict};
use crate::rules::{Action, Opening, Point, Side, Size};

const NODES_PER_LINE: usize = 12;

fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

fn property(name: &str, value: Option<impl AsRef<str>>) -> String {
    value.map_or(String::new(), |value| format!("{name}[{}]", escaped(value.as_ref())))
}

fn colour(side: Side) -> &'static str {
    ["B", "W"][side as usize]
}

/// A point that no letter names is off every board, and `zz` is off all but the largest.
fn letters(point: Point) -> String {
    let letter =
        |line: i32| if (1..=Size::MAX).contains(&line) { char::from(b'a' + (line - 1) as u8) } else { 'z' };
    String::from_iter([letter(point.x), letter(point.y)])
}

pub(in crate::record) fn write(record: &Record) -> String {
    let mut variations: BTreeMap<usize, String> = BTreeMap::new();
    for (index, text) in &record.variations {
        variations.entry((*index).min(record.entries.len())).or_default().extend(["\n", text]);
    }
    let mut text = format!("(;{}", root(record));
    let mut side = record.starter();
    for (index, entry) in record.entries.iter().enumerate() {
        if index % NODES_PER_LINE == 0 {
            text.push('\n');
        }
        if variations.contains_key(&index) {
            text.push('(');
        }
        side = entry.side.filter(|_| entry.action.is_move()).unwrap_or(side);
        text += &node(entry, side);
        if entry.action.is_move() {
            side = side.opponent();
        }
    }
    // Without an empty first branch, a variation after the last move would become the main line.
    if variations.contains_key(&record.entries.len()) {
        text += "(;";
    }
    for alternatives in variations.values().rev() {
        text.extend([")", alternatives]);
    }
    text + ")\n"
}

fn root(record: &Record) -> String {
    let size = record.size.unwrap_or(USUAL_SIZE);
    let size = if size.width() == size.height() {
        size.width().to_string()
    } else {
        format!("{}:{}", size.width(), size.height())
    };
    let result = record.result.as_ref().map(|verdict| match verdict {
        Verdict::Win(side, how) => format!("{}+{how}", colour(*side)),
        Verdict::Draw => "0".to_owned(),
    });
    let list = |name: &str, values: Vec<String>| {
        if values.is_empty() { String::new() } else { format!("{name}[{}]", values.join("][")) }
    };
    let stones =
        |side| record.setup.iter().filter(|stone| stone.1 == side).map(|stone| letters(stone.0)).collect();
    [
        format!("FF[4]GM[4]CA[UTF-8]AP[inarow:{}]SZ[{size}]", env!("CARGO_PKG_VERSION")),
        property("RU", record.rule.map(|rule| rule.number().to_string())),
        property(private::WIN, record.win.map(|win| win.to_string())),
        property(
            private::OPENING,
            record.opening.filter(|&opening| opening != Opening::Free).map(|opening| opening.to_string()),
        ),
        property(private::EARLY_DRAW, record.early_draw.then_some("on")),
        list(
            private::SETTINGS,
            record.settings.iter().map(|(name, value)| escaped(&format!("{name}:{value}"))).collect(),
        ),
        property("PB", record.players[0].as_ref()),
        property("PW", record.players[1].as_ref()),
        property("RE", result),
        list("AB", stones(Side::First)),
        list("AW", stones(Side::Second)),
        property("PL", record.first_to_move.map(colour)),
        property("C", record.comment.as_ref()),
        record.other.clone(),
    ]
    .concat()
}

fn node(entry: &Entry, side: Side) -> String {
    let action = match entry.action {
        Action::Place(point) => property(colour(side), Some(letters(point))),
        Action::Pass => property(colour(side), Some("")),
        Action::Choose(choice) => property(private::CHOICE, Some(choice.to_string())),
        Action::Resign => property(private::RESIGN, Some("")),
    };
    format!(";{action}{}{}", property("C", entry.comment.as_ref()), entry.other)
}

pub(in crate::record) fn variation(first: Side, line: &[Point], comment: &str) -> String {
    let nodes = line.iter().zip(first.alternating()).enumerate().map(|(index, (&point, side))| {
        let comment = (index == 0 && !comment.is_empty()).then(|| comment.to_owned());
        node(&Entry { comment, ..Entry::new(Action::Place(point)) }, side)
    });
    format!("({})", nodes.collect::<String>())
}
