//! Piskvork's format: a header, a move on each line, and then names and tournament details.

use super::{Cause, Entry, ReadError, Record, WriteError};
use crate::rules::notation::is_space;
use crate::rules::{Action, Point, Rule, Size};

const HEADER: &str = "Piskvorky";
/// The header may follow a title.
const HEADER_WITHIN_LINES: usize = 4;
const SEPARATORS: [char; 4] = [',', ';', '\t', ' '];

/// The lines that hold anything, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let trimmed = text.lines().map(|line| {
        line.trim_matches(|c| is_space(c) || SEPARATORS.contains(&c) || matches!(c, '"' | '\x1a'))
    });
    trimmed.zip(1..).filter(|(line, _)| !line.is_empty())
}

fn after_header(line: &str) -> Option<&str> {
    line.split_at_checked(HEADER.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(HEADER))
        .map(|(_, rest)| rest)
}

pub(super) fn is_psq(text: &str) -> bool {
    let is_header = |rest: &str| rest.trim_start().starts_with(|c: char| c.is_ascii_digit());
    lines(text).take(HEADER_WITHIN_LINES).any(|(line, _)| after_header(line).is_some_and(is_header))
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(SEPARATORS)
        .map(|field| field.trim_matches(|c| is_space(c) || c == '"'))
        .filter(|field| !field.is_empty())
}

fn stone(line: &str) -> Option<Point> {
    let mut fields = fields(line);
    let point = Point::new(fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    let time_is_sound = fields.next().is_none_or(|time| time.parse::<f64>().is_ok());
    (time_is_sound && fields.next().is_none()).then_some(point)
}

pub(super) fn read(text: &str) -> Result<Record, ReadError> {
    let mut lines = lines(text);
    let (header, number) =
        lines.find_map(|(line, number)| Some((after_header(line)?, number))).ok_or(Cause::Empty.at(0))?;
    let size = fields(header).next().unwrap_or_default();
    let size = size.parse().map_err(|_| Cause::BadSize(size.to_owned()).at(number))?;
    let mut record = Record { size: Some(size), ..Record::default() };
    let mut trailer_start = None;
    for (line, number) in lines {
        let not_a_move = |(line, number): (&str, usize)| Cause::NotAMove(line.to_owned()).at(number);
        if let Some(point) = stone(line) {
            // What looked like the end of the moves was a damaged one.
            if let Some(start) = trailer_start {
                return Err(not_a_move(start));
            }
            record.entries.push(Entry { line: number, ..Entry::new(Action::Place(point)) });
            continue;
        }
        trailer_start.get_or_insert((line, number));
        let numbered = line
            .split_once([',', ';', '\t'])
            .filter(|(number, _)| number.trim_matches('"').parse::<i64>().is_ok());
        match numbered.map(|(_, league)| league.trim_matches([' ', '"']).to_lowercase()) {
            Some(league) if league.bytes().take_while(u8::is_ascii_alphabetic).count() >= 3 => {
                record.rule = rule_of_league(&league)
            }
            Some(_) => return Err(not_a_move((line, number))),
            None if line.parse::<i64>().is_ok() => {}
            None => {
                if let Some(slot) = record.players.iter_mut().find(|slot| slot.is_none()) {
                    *slot = Some(line.to_owned());
                }
            }
        }
    }
    Ok(record)
}

fn rule_of_league(league: &str) -> Option<Rule> {
    let leagues = [
        ("renju", Rule::Renju),
        ("standard", Rule::Standard),
        ("caro", Rule::Caro),
        ("freestyle", Rule::Freestyle),
        ("fastgame", Rule::Freestyle),
    ];
    leagues.into_iter().find(|(name, _)| league.starts_with(name)).map(|(_, rule)| rule)
}

pub(super) fn write(
    size: Size,
    moves: &[Action],
    players: &[Option<String>; 2],
) -> Result<String, WriteError> {
    let mut text = format!("{HEADER} {size}, 11:11, 0\n");
    for action in moves {
        let Point { x, y } = action.point().ok_or(WriteError::NotAlternating)?;
        text += &format!("{x},{y},0\n");
    }
    if players.iter().any(Option::is_some) {
        for name in players {
            // The format has no escapes: a name must stay on one line and not read as a move.
            let name = name.as_deref().unwrap_or("?").replace(char::is_control, " ");
            let guard = if name.starts_with(char::is_alphabetic) || name == "?" { "" } else { "_" };
            text += &format!("{guard}{name}\n");
        }
    }
    Ok(text + "-1\n")
}
