//! RenjuNet's database: XML tables of rules, players, tournaments and games, which refer to each other by id.
//!
//! Only XML's own five entities and character numbers are expanded. Any other stays as it is written,
//! so a file can neither name something outside itself nor grow as it is read.

use std::collections::HashMap;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::span::Span;
use super::tournament::{add_offers_as_variations, read_as_named};
use super::{position, sgf};
use crate::record::error::{Cause, ReadError};
use crate::record::format::MAX_DEPTH;
use crate::record::header::{USUAL_SIZE, Verdict};
use crate::record::tree::{NodeId, Record};
use crate::rules::notation::is_space;
use crate::rules::{Opening, Point, Rule, Side};

/// The root element may follow a declaration and a licence.
const STARTS_WITHIN_BYTES: usize = 1 << 16;

/// The encoding that an XML declaration at the start of a text names.
pub(in crate::record) fn encoding_name(text: &str) -> Option<&str> {
    let (declaration, _) = text.strip_prefix("<?xml")?.split_once("?>")?;
    let (_, value) = declaration.split_once("encoding")?;
    value.split(['"', '\'']).nth(1)
}

pub(in crate::record) fn is_rif(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(STARTS_WITHIN_BYTES)];
    start.trim_start_matches(is_space).starts_with('<') && start.contains("<database")
}

/// What the games refer to, by id.
#[derive(Default)]
pub(in crate::record) struct Tables {
    rules: HashMap<String, String>,
    players: HashMap<String, Player>,
    tournaments: HashMap<String, Tournament>,
}

#[derive(Clone, Default)]
struct Player {
    name: Option<String>,
    /// The name in the player's own script.
    native_name: Option<String>,
}

#[derive(Clone, Default)]
struct Tournament {
    name: Option<String>,
    date: Option<String>,
}

/// A game whose end has not been reached.
struct OpenGame {
    offset: usize,
    line: usize,
    depth: usize,
}

/// The events of a text, with its lines counted.
struct Events<'a> {
    reader: Reader<&'a [u8]>,
    text: &'a str,
    /// Where the last event starts, and its line.
    offset: usize,
    line: usize,
}

impl<'a> Events<'a> {
    fn new(text: &'a str, line: usize) -> Self {
        let mut reader = Reader::from_str(text);
        // Tournaments are named by people, who write `&`.
        reader.config_mut().allow_dangling_amp = true;
        reader.config_mut().expand_empty_elements = true;
        Self { reader, text, offset: 0, line }
    }

    fn end(&self) -> usize {
        self.reader.buffer_position() as usize
    }

    fn next(&mut self) -> Result<Event<'a>, ReadError> {
        let passed = self.text.as_bytes().get(self.offset..self.end()).unwrap_or_default();
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
        self.offset = self.end();
        self.reader.read_event().map_err(|error| match error {
            quick_xml::Error::Syntax(_) if self.end() >= self.text.len() => Cause::CutShort.at(self.line),
            _ => Cause::Xml(error.to_string()).at(self.line),
        })
    }

    /// The values of some attributes, where they are not blank.
    fn attributes<const N: usize>(
        &self,
        element: &BytesStart<'_>,
        names: [&str; N],
    ) -> Result<[Option<String>; N], ReadError> {
        let mut values = [const { None }; N];
        for attribute in element.attributes().with_checks(false) {
            let attribute = attribute.map_err(|error| Cause::Xml(error.to_string()).at(self.line))?;
            if let Some(index) = names.iter().position(|&name| name == attribute.key.0) {
                values[index] = Some(expanded(attribute.value.trim())).filter(|value| !value.is_empty());
            }
        }
        Ok(values)
    }
}

fn expanded(text: &str) -> String {
    unescape(text).map_or_else(|_| text.to_owned(), |text| text.into_owned())
}

/// The tables, and where each game stands. Broken XML leaves no telling what is missing, and is refused.
pub(in crate::record) fn index(text: &str) -> Result<(Tables, Vec<Span>), ReadError> {
    let mut events = Events::new(text, 1);
    let mut tables = Tables::default();
    let mut games = Vec::new();

    let mut depth = 0;
    let mut game = None;
    loop {
        match events.next()? {
            Event::Start(_) if depth == MAX_DEPTH => return Err(Cause::TooDeep.at(events.line)),
            Event::Start(element) => {
                match element.name().0 {
                    "game" if game.is_none() => {
                        game = Some(OpenGame { offset: events.offset, line: events.line, depth })
                    }
                    _ => tables.add(&events, &element)?,
                }
                depth += 1;
            }
            Event::End(_) => {
                depth = depth.saturating_sub(1);
                if let Some(closed) = game.take_if(|game| game.depth == depth) {
                    games.push(Span::new(closed.offset..events.end(), closed.line));
                }
            }
            Event::Eof if depth > 0 => return Err(Cause::CutShort.at(events.line)),
            Event::Eof => return Ok((tables, games)),
            _ => {}
        }
    }
}

impl Tables {
    fn add(&mut self, events: &Events<'_>, element: &BytesStart<'_>) -> Result<(), ReadError> {
        match element.name().0 {
            "rule" => {
                let [id, name] = events.attributes(element, ["id", "name"])?;
                if let (Some(id), Some(name)) = (id, name) {
                    self.rules.insert(id, name);
                }
            }
            "player" => {
                let [id, name, surname, native_name] =
                    events.attributes(element, ["id", "name", "surname", "native_name"])?;
                let whole =
                    [name, surname].into_iter().flatten().reduce(|name, surname| name + " " + &surname);
                if let Some(id) = id {
                    self.players.insert(id, Player { name: whole.or(native_name.clone()), native_name });
                }
            }
            "tournament" => {
                let [id, name, start, year] = events.attributes(element, ["id", "name", "start", "year"])?;
                if let Some(id) = id {
                    self.tournaments.insert(id, Tournament { name, date: start.or(year) });
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Reads a game that starts on `line`.
    pub fn game(&self, text: &str, line: usize) -> Result<Record, ReadError> {
        let mut events = Events::new(text, line);
        let Event::Start(element) = events.next()? else { return Err(Cause::Empty.at(line)) };
        let [rule, black, white, score, tournament, round, offers] = events
            .attributes(&element, ["rule", "black", "white", "bresult", "tournament", "round", "alt"])?;
        let Content { moves, moves_line, info } = Content::read(&mut events)?;
        let not_moves = || {
            let word = moves.split_whitespace().find(|word| position::moves(word).is_none());
            Cause::NotAMove(word.unwrap_or(&moves).to_owned()).at(moves_line)
        };
        let actions = position::moves(&moves).ok_or_else(not_moves)?;
        let mut tree = Record::of_line(
            actions.into_iter().map(|action| (position::on_board(action, USUAL_SIZE), moves_line)),
        );
        let header = &mut tree.header;
        header.size = Some(USUAL_SIZE);
        header.lettered = true;
        let [black, white] =
            [black, white].map(|id| id.and_then(|id| self.players.get(&id)).cloned().unwrap_or_default());
        header.players = [black.name, white.name];
        if let Some(score) = score {
            let bad_score = || Cause::BadProperty(format!("bresult={score}")).at(line);
            header.result = Some(verdict(&score).ok_or_else(bad_score)?);
        }
        header.rule_name = rule.and_then(|id| self.rules.get(&id)).cloned();
        match header.rule_name.as_deref() {
            Some(name) => header.rule = Some(named_rule(name)),
            None => header.assume_rule(Rule::Renju),
        }
        let offers = offered_points(&offers.unwrap_or_default());
        match header.rule_name.as_deref().and_then(named_opening) {
            Some(named) => read_as_named(&mut tree, named, &offers),
            None => add_offers_as_variations(&mut tree, &offers),
        }
        let Tournament { name: event, date } =
            tournament.and_then(|id| self.tournaments.get(&id)).cloned().unwrap_or_default();
        let notes = tree[NodeId::ROOT].notes_mut();
        notes.unknown = [
            ("EV", event),
            ("DT", date),
            ("RO", round),
            (sgf::NATIVE_NAMES[0], black.native_name),
            (sgf::NATIVE_NAMES[1], white.native_name),
        ]
        .map(|(name, value)| sgf::property(name, value))
        .concat();
        notes.comment = Some(info.trim().to_owned()).filter(|info| !info.is_empty());
        Ok(tree)
    }
}

/// In this database, gomoku is the standard game, and every other name is an opening of renju.
fn named_rule(name: &str) -> Rule {
    let is_gomoku = name.to_lowercase().starts_with("gomoku");
    sgf::named_rule(name).unwrap_or(if is_gomoku { Rule::Standard } else { Rule::Renju })
}

/// Here `Taraguchi` and `Soosyrv` without a number are older openings, with fewer offers.
fn named_opening(name: &str) -> Option<Opening> {
    match name.to_lowercase().as_str() {
        "classic" => Some(Opening::Rif),
        "taraguchi" | "soosyrv" => None,
        variant if ["super ", " + ", "indulgence"].iter().any(|sign| variant.contains(sign)) => None,
        _ => sgf::named_opening(name),
    }
}

/// Empty if the text is anything but moves.
fn offered_points(text: &str) -> Vec<Point> {
    let offers = position::moves(&text.replace([',', ';'], " ")).unwrap_or_default();
    offers.into_iter().filter_map(|offer| position::on_board(offer, USUAL_SIZE).point()).collect()
}

/// The result for Black's score.
fn verdict(score: &str) -> Option<String> {
    let verdict = match score.replace(',', ".").parse::<f64>().ok()? {
        1.0 => Verdict::Win(Side::First, String::new()),
        0.0 => Verdict::Win(Side::Second, String::new()),
        0.5 => Verdict::Draw,
        _ => return None,
    };
    Some(verdict.text())
}

/// The text of the elements inside a game.
#[derive(Default)]
struct Content {
    moves: String,
    moves_line: usize,
    info: String,
}

impl Content {
    fn read(events: &mut Events<'_>) -> Result<Self, ReadError> {
        let mut content = Self::default();
        let mut text = String::new();
        loop {
            match events.next()? {
                Event::Start(element) if matches!(element.name().0, "move" | "info") => text.clear(),
                Event::Text(part) => text += &part,
                Event::CData(part) => text += &part,
                Event::GeneralRef(name) => text += &expanded(&format!("&{};", &*name)),
                Event::End(element) if element.name().0 == "move" => {
                    content.moves += &text;
                    content.moves.push(' ');
                    content.moves_line = events.line;
                    text.clear();
                }
                Event::End(element) if element.name().0 == "info" => {
                    content.info += &std::mem::take(&mut text)
                }
                Event::Eof => return Ok(content),
                _ => {}
            }
        }
    }
}
