//! From SGF tokens to records.

use std::collections::BTreeMap;

use super::private;
use super::tokens::{Property, Token, Tokens, game_start};
use crate::record::{Cause, Entry, MAX_DEPTH, MAX_GAMES, ReadError, Record, USUAL_SIZE, Verdict};
use crate::rules::{Action, Choice, Opening, Point, Rule, Side};

pub(in crate::record) fn is_sgf(text: &str) -> bool {
    game_start(text).is_some()
}

pub(in crate::record) fn read(text: &str) -> Vec<Result<Record, ReadError>> {
    let mut tokens = Tokens { text, offset: 0, line: 1 };
    let mut games = Vec::new();
    while let Some(start) = game_start(tokens.rest()) {
        tokens.advance(start + 1);
        if games.len() == MAX_GAMES {
            return vec![Err(Cause::TooManyGames.at(tokens.line))];
        }
        let mut game = Builder::default();
        // After a fault of grammar there is no telling where the next game starts.
        if let Err(error) = game.walk(&mut tokens) {
            games.push(Err(error));
            break;
        }
        games.push(game.finish());
    }
    games
}

#[derive(Default)]
struct Builder<'a> {
    record: Record,
    setup: BTreeMap<Point, Side>,
    /// The properties of the node being read.
    node: Vec<Property<'a>>,
    /// The first property that made no sense. The game is still read to its end.
    error: Option<ReadError>,
}

impl<'a> Builder<'a> {
    /// Reads one game. Its main line is all that comes before the first closing bracket.
    fn walk(&mut self, tokens: &mut Tokens<'a>) -> Result<(), ReadError> {
        let first_line = tokens.line;
        // For each open bracket of the main line, the number of entries before it.
        let mut forks = vec![0];
        let mut depth = 1;
        let mut on_main_line = true;
        let mut variation = (0, 0);
        while depth > 0 {
            let token = tokens.next()?;
            if on_main_line && !matches!(token, Token::Property(_)) {
                self.end_node();
            }
            match token {
                Token::End => return Err(Cause::Unclosed('(').at(first_line)),
                Token::Open if depth == MAX_DEPTH => return Err(Cause::TooDeep.at(tokens.line)),
                Token::Open => {
                    if on_main_line {
                        forks.push(self.record.entries.len());
                    } else if depth == forks.len() {
                        variation.1 = tokens.offset - 1;
                    }
                    depth += 1;
                }
                Token::Close => {
                    on_main_line = false;
                    depth -= 1;
                    if depth < forks.len() {
                        variation.0 = forks.pop().unwrap_or(0);
                    } else if depth == forks.len() {
                        self.record
                            .variations
                            .push((variation.0, tokens.text[variation.1..tokens.offset].to_owned()));
                    }
                }
                Token::Property(property) if on_main_line => self.node.push(property),
                // Play cannot go on after the variations that it branched into.
                Token::Node if !on_main_line && depth == forks.len() => {
                    return Err(Cause::Unexpected(";".into()).at(tokens.line));
                }
                Token::Property(_) | Token::Node => {}
            }
        }
        Ok(())
    }

    fn end_node(&mut self) {
        let mut node = std::mem::take(&mut self.node);
        // A move needs the size, and a comment needs its move, wherever in the node they stand.
        node.sort_by_key(|property| match property.name {
            "SZ" => 0,
            "AB" | "AW" | "AE" => 1,
            "B" | "W" | private::CHOICE | private::RESIGN => 2,
            _ => 3,
        });
        for property in node.drain(..) {
            if let Err(cause) = self.apply(&property) {
                self.error.get_or_insert(cause.at(property.line));
            }
        }
        self.node = node;
    }

    fn apply(&mut self, property: &Property<'_>) -> Result<(), Cause> {
        let record = &mut self.record;
        let value = property.value();
        let bad = || Cause::BadProperty(property.source.to_owned());
        match upper_name(property.name).as_ref() {
            "B" => self.stone(property, Side::First)?,
            "W" => self.stone(property, Side::Second)?,
            "AB" => self.set_up(property, Some(Side::First))?,
            "AW" => self.set_up(property, Some(Side::Second))?,
            "AE" => self.set_up(property, None)?,
            "PL" if record.entries.is_empty() => record.first_to_move = Some(colour(value).ok_or_else(bad)?),
            "SZ" => {
                record.size =
                    Some(value.replace(':', "x").parse().map_err(|_| Cause::BadSize(value.to_owned()))?)
            }
            "PB" => record.players[0] = property.text(),
            "PW" => record.players[1] = property.text(),
            "RU" if rule(value).is_some() => record.rule = rule(value),
            "RE" => record.result = property.text().as_deref().and_then(verdict),
            "C" => {
                let comment =
                    record.entries.last_mut().map_or(&mut record.comment, |entry| &mut entry.comment);
                match (comment.as_mut(), property.text()) {
                    (Some(earlier), Some(text)) => earlier.extend(["\n", &text]),
                    (None, text) => *comment = text,
                    (Some(_), None) => {}
                }
            }
            private::WIN => record.win = Some(value.parse().map_err(|_| bad())?),
            private::OPENING => record.opening = Some(value.parse::<Opening>().ok().ok_or_else(bad)?),
            private::EARLY_DRAW => {
                record.early_draw = match value.to_lowercase().as_str() {
                    "on" | "true" | "yes" => true,
                    "off" | "false" | "no" => false,
                    _ => return Err(bad()),
                }
            }
            private::SETTINGS => {
                let pairs = property.values.iter().filter_map(|pair| pair.split_once(':'));
                record.settings.extend(pairs.map(|(name, value)| (name.to_owned(), value.to_owned())));
            }
            private::CHOICE => {
                self.add(Action::Choose(value.parse::<Choice>().ok().ok_or_else(bad)?), None, property)
            }
            private::RESIGN => self.add(Action::Resign, None, property),
            // These describe the file, and a writer gives its own.
            "GM" | "FF" | "CA" | "AP" | "RU" => {}
            _ => {
                *record.entries.last_mut().map_or(&mut record.other, |entry| &mut entry.other) +=
                    property.source
            }
        }
        Ok(())
    }

    fn add(&mut self, action: Action, side: Option<Side>, property: &Property<'_>) {
        self.record.entries.push(Entry { side, line: property.line, ..Entry::new(action) });
    }

    fn stone(&mut self, property: &Property<'_>, side: Side) -> Result<(), Cause> {
        let tt_is_a_point = self.record.size.is_some_and(|size| size.shorter_side() >= 20);
        let action = match property.value() {
            _ if property.values.len() > 1 => None,
            "" => Some(Action::Pass),
            "tt" if !tt_is_a_point => Some(Action::Pass),
            value => point(value).map(Action::Place),
        };
        self.add(action.ok_or_else(|| Cause::NotAMove(property.source.to_owned()))?, Some(side), property);
        Ok(())
    }

    fn set_up(&mut self, property: &Property<'_>, stone: Option<Side>) -> Result<(), Cause> {
        for value in property.values.iter().map(|value| value.trim()).filter(|value| !value.is_empty()) {
            if !self.record.entries.is_empty() {
                return Err(Cause::LateSetup);
            }
            let (from, to) = value.split_once(':').unwrap_or((value, value));
            let (from, to) = point(from)
                .zip(point(to))
                .ok_or_else(|| Cause::BadProperty(format!("{}[{value}]", property.name)))?;
            for point in (from.y..=to.y).flat_map(|y| (from.x..=to.x).map(move |x| Point::new(x, y))) {
                match stone {
                    Some(side) => self.setup.insert(point, side),
                    None => self.setup.remove(&point),
                };
            }
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Record, ReadError> {
        self.record.setup = self.setup.into_iter().collect();
        self.record.size.get_or_insert(USUAL_SIZE);
        self.error.map_or(Ok(self.record), Err)
    }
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

fn colour(value: &str) -> Option<Side> {
    match value {
        "B" | "b" | "1" => Some(Side::First),
        "W" | "w" | "2" => Some(Side::Second),
        _ => None,
    }
}

fn rule(value: &str) -> Option<Rule> {
    let lower = value.to_lowercase();
    let renju =
        ["renju", "rif", "yamaguchi", "soosyrv", "taraguchi"].iter().any(|name| lower.starts_with(name));
    value
        .parse()
        .ok()
        .and_then(Rule::from_number)
        .or(value.parse::<Rule>().ok())
        .or(renju.then_some(Rule::Renju))
}

fn verdict(text: &str) -> Option<Verdict> {
    match text.trim().split_once('+') {
        Some((side, how)) => Some(Verdict::Win(colour(side)?, how.to_owned())),
        None => ["0", "draw", "jigo"].contains(&text.trim().to_lowercase().as_str()).then_some(Verdict::Draw),
    }
}
