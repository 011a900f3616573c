//! PlayOK's text: tags as in PGN, and then numbered turns that alternate between the two seats.
//!
//! A turn is a stone, a choice of colour, or `--` while the other seat has more to do. The tags
//! `Black` and `White` name the seats, whichever colours they took.

use super::list::is_title;
use super::span::Span;
use super::{position, sgf, tournament};
use crate::record::assumption::Assumption;
use crate::record::error::{Cause, ReadError};
use crate::record::header::{USUAL_SIZE, Verdict};
use crate::record::tree::{Node, NodeId, Record};
use crate::rules::notation::is_space;
use crate::rules::{Action, Choice, Opening, Rule, Side, Size};

const EMPTY_TURN: &str = "--";
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];
/// The first tag, or the first turn, may follow some prose.
const STARTS_WITHIN_LINES: usize = 8;
/// The stones of the longest opening. After them, an empty turn is a pass.
const OPENING_STONES: usize = 6;

fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) =
        line.trim_matches(is_space).strip_prefix('[')?.strip_suffix(']')?.split_once(is_space)?;
    let value = value.trim().strip_prefix(['"', '“'])?.strip_suffix(['"', '”'])?;
    name.bytes().all(|byte| byte.is_ascii_alphabetic()).then_some((name, value))
}

/// The words of a line without their turn numbers.
fn words(line: &str) -> impl Iterator<Item = &str> {
    fn unnumbered(word: &str) -> &str {
        word.split_once('.')
            .filter(|(number, _)| number.parse::<u16>().is_ok())
            .map_or(word, |(_, rest)| rest)
    }
    line.split(is_space).map(unnumbered).filter(|word| !word.is_empty())
}

fn colour(word: &str) -> Option<Choice> {
    if word.eq_ignore_ascii_case("black") {
        Some(Choice::Black)
    } else if word.eq_ignore_ascii_case("white") {
        Some(Choice::White)
    } else {
        None
    }
}

fn first_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.trim().is_empty()).take(STARTS_WITHIN_LINES)
}

pub(in crate::record) fn has_tags(text: &str) -> bool {
    first_lines(text).any(|line| tag(line).is_some())
}

/// Whether the text has tags, or numbered turns with something that no plain list has.
pub(in crate::record) fn is_playok(text: &str) -> bool {
    let is_special = |word: &str| word == EMPTY_TURN || RESULTS.contains(&word) || colour(word).is_some();
    has_tags(text)
        || first_lines(text).any(|line| line.trim_start_matches(is_space).starts_with("1."))
            && text
                .lines()
                .filter(|line| !is_title(line) || RESULTS.contains(&line.trim()))
                .flat_map(words)
                .any(is_special)
}

/// A game ends at its result, or where the tags of the next begin.
pub(in crate::record) fn spans(text: &str) -> Vec<Span> {
    let mut spans: Vec<Span> = Vec::new();
    let mut in_game = false;
    let mut has_turns = false;
    for (span, line) in Span::lines(text).filter(|(_, line)| !line.trim_matches(is_space).is_empty()) {
        let is_tag = tag(line).is_some();
        match spans.last_mut().filter(|_| in_game && !(is_tag && has_turns)) {
            Some(game) => game.range.end = span.range.end,
            None if !is_tag && is_title(line) => continue,
            None => spans.push(span),
        }
        has_turns = !is_tag;
        in_game = is_tag || !words(line).last().is_some_and(|word| RESULTS.contains(&word));
    }
    spans
}

#[derive(Clone, Copy)]
struct Turn {
    /// `None` for an empty turn.
    action: Option<Action>,
    /// 0 for the seat that places the first stone.
    seat: usize,
    line: usize,
}

impl Turn {
    fn is_stone(&self) -> bool {
        self.action.is_some_and(|action| action.point().is_some())
    }
}

/// Reads a game that starts on `line`, as far as so many turns reach.
pub(in crate::record) fn read(text: &str, line: usize, limit: usize) -> Result<Record, ReadError> {
    let mut lines =
        text.lines().zip(line..).filter(|(line, _)| !line.trim_matches(is_space).is_empty()).peekable();
    let mut tags = Tags(Vec::new());
    while let Some(&(text, number)) = lines.peek()
        && let Some((name, value)) = tag(text)
    {
        tags.0.push(Tag { name, value, line: number });
        lines.next();
    }
    let size = tags.size()?;
    let mut turns = Vec::new();
    let mut result = None;
    for (word, line) in
        lines.flat_map(|(line, number)| words(line).map(move |word| (word, number))).take(limit)
    {
        let action =
            colour(word).map(Action::Choose).or_else(|| position::stone(word, size.unwrap_or(USUAL_SIZE)));
        if result.is_none() && RESULTS.contains(&word) {
            result = Some(word);
        } else if result.is_none() && (action.is_some() || word == EMPTY_TURN) {
            turns.push(Turn { action, seat: turns.len() % 2, line });
        } else {
            return Err(Cause::NotAMove(word.to_owned()).at(line));
        }
    }
    let game = Played::of(&turns)?;
    let mut tree = game.tree();
    match size {
        Some(size) => tree.header.size = Some(size),
        None => tree.header.assume_size(USUAL_SIZE),
    }
    game.add_offers(&mut tree);
    tags.describe(&mut tree, game.black_seat(), result);
    if result.is_none() && tree.header.verdict().is_some() && turns.len() < limit {
        tree.header.assumptions.push(Assumption::MovesBreakOff);
    }
    Ok(tree)
}

/// What the turns come to.
struct Played {
    /// The moves and the choices.
    turns: Vec<Turn>,
    /// The fifth moves that were offered.
    offers: Vec<Turn>,
    /// It has renju's opening, in which one seat places the first three stones, or offers fifth moves.
    is_renju: bool,
}

impl Played {
    fn of(written: &[Turn]) -> Result<Self, ReadError> {
        let is_renju = written.get(1).is_some_and(|turn| turn.action.is_none());
        let mut game = Self { turns: Vec::new(), offers: Vec::new(), is_renju };
        let mut rest = written;
        let mut stones = 0;
        while let Some((&first, after)) = rest.split_first() {
            rest = after;
            if stones == 4 && first.is_stone() {
                rest = game.add_fifth(first, rest)?;
            } else if first.action.is_some() || stones >= OPENING_STONES {
                game.turns.push(Turn { action: first.action.or(Some(Action::Pass)), ..first });
            }
            stones += usize::from(first.is_stone());
        }
        Ok(game)
    }

    /// The fifth move may come as several offers, and then the one that the other seat keeps.
    fn add_fifth<'a>(&mut self, first: Turn, after: &'a [Turn]) -> Result<&'a [Turn], ReadError> {
        let is_offering = |turn: &&Turn| turn.action.is_none() || turn.is_stone() && turn.seat == first.seat;
        let (offering, rest) = after.split_at(after.iter().take_while(is_offering).count());
        let offers: Vec<Turn> =
            [first].into_iter().chain(offering.iter().copied().filter(Turn::is_stone)).collect();
        let kept =
            rest.first().and_then(|reply| offers.iter().position(|offer| offer.action == reply.action));
        match (kept, rest.first()) {
            (Some(kept), _) => self.turns.push(offers[kept]),
            (None, _) if offers.len() == 1 => {
                self.turns.push(first);
                return Ok(after);
            }
            (None, Some(reply)) => return Err(Cause::NoOfferKept.at(reply.line)),
            (None, None) => {}
        }
        self.offers = offers;
        self.is_renju = true;
        Ok(rest.get(1..).unwrap_or_default())
    }

    fn choices(&self) -> impl Iterator<Item = (usize, &Turn)> {
        self.turns.iter().enumerate().filter(|(_, turn)| matches!(turn.action, Some(Action::Choose(_))))
    }

    fn black_seat(&self) -> usize {
        let sixth = self.turns.iter().filter(|turn| turn.is_stone()).nth(OPENING_STONES - 1);
        match (sixth, self.choices().last()) {
            (Some(white), _) => 1 - white.seat,
            (None, Some((_, choice))) if choice.action == Some(Action::Choose(Choice::Black)) => choice.seat,
            (None, Some((_, choice))) => 1 - choice.seat,
            (None, None) => 0,
        }
    }

    fn tree(&self) -> Record {
        let mut actions: Vec<_> =
            self.turns.iter().filter_map(|turn| Some((turn.action?, turn.line))).collect();
        let choices: Vec<_> = self.choices().map(|(index, turn)| (index, turn.seat)).collect();
        let is_swap2 = !self.is_renju && matches!(choices[..], [(3, 1)] | [(5, 0)]);
        if is_swap2 && choices[0].0 == 5 {
            actions.insert(3, (Action::Choose(Choice::Two), actions[3].1));
        }
        let mut tree = Record::of_line(actions);
        tree.header.assume_rule(if self.is_renju { Rule::Renju } else { Rule::Standard });
        tree.header.opening = is_swap2.then_some(Opening::Swap2);
        tree.header.lettered = true;
        tree
    }

    /// Reads the game under the opening that its choices and offers fit. Under none, the offers become variations.
    fn add_offers(&self, tree: &mut Record) {
        let points = Vec::from_iter(self.offers.iter().filter_map(|offer| offer.action?.point()));
        let openings = [Opening::Rif, Opening::Yamaguchi, Opening::Soosyrv8, Opening::Taraguchi10];
        if !points.is_empty()
            && openings.into_iter().any(|opening| tournament::read_under(tree, opening, &points))
        {
            return;
        }
        let fifth = tree.main_line().filter(|&id| tree[id].point().is_some()).nth(4);
        let fork = fifth.and_then(|id| tree.parent(id)).unwrap_or(tree.newest());
        let kept = fifth.map(|id| tree[id].action);
        let mut elder = fifth;
        // With no offer kept, an empty node ends the main line before them.
        if fifth.is_none() && !self.offers.is_empty() {
            elder = Some(tree.prepend(fork, Node::default()));
        }
        for offer in self.offers.iter().filter(|offer| Some(offer.action) != kept) {
            let mut node = Node::default();
            node.action = offer.action;
            node.line = offer.line as u32;
            elder = Some(tree.insert(fork, elder, node));
        }
    }
}

struct Tag<'a> {
    name: &'a str,
    value: &'a str,
    line: usize,
}

struct Tags<'a>(Vec<Tag<'a>>);

impl<'a> Tags<'a> {
    fn find(&self, name: &str) -> Option<&Tag<'a>> {
        self.0.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    /// A tag's value, unless it stands for one that is not known.
    fn get(&self, name: &str) -> Option<&'a str> {
        Some(self.find(name)?.value.trim()).filter(|value| !["", "?", "-"].contains(value))
    }

    fn size(&self) -> Result<Option<Size>, ReadError> {
        let Some(tag) = self.find("GameType") else { return Ok(None) };
        let Some((_, size)) = tag.value.rsplit_once(',') else { return Ok(None) };
        size.parse().map(Some).map_err(|_| Cause::BadSize(size.to_owned()).at(tag.line))
    }

    fn describe(&self, tree: &mut Record, black_seat: usize, result: Option<&str>) {
        let seats = [black_seat, 1 - black_seat].map(|seat| ["Black", "White"][seat]);
        tree.header.players = seats.map(|seat| self.get(seat).map(str::to_owned));
        let win_of = |seat: usize| Verdict::Win(Side::BOTH[usize::from(seat != black_seat)], String::new());
        let verdict = match result.filter(|&result| result != "*").or(self.get("Result")) {
            Some("1-0") => Some(win_of(0)),
            Some("0-1") => Some(win_of(1)),
            Some("1/2-1/2" | "½-½") => Some(Verdict::Draw),
            _ => None,
        };
        tree.header.result = verdict.map(|verdict| verdict.text());
        let [black, white] =
            seats.map(|seat| self.get(&format!("{seat}Elo")).or(self.get(&format!("{seat}Rank"))));
        let date = self.get("Date").map(|date| date.replace('.', "-"));
        let details = [
            ("EV", self.get("Event")),
            ("PC", self.get("Site")),
            ("DT", date.as_deref()),
            ("RO", self.get("Round")),
            ("TM", self.get("TimeControl")),
            ("BR", black),
            ("WR", white),
            ("GC", self.get("Time")),
        ];
        tree[NodeId::ROOT].notes_mut().unknown =
            details.map(|(name, value)| sgf::property(name, value)).concat();
    }
}
