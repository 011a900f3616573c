//! Piskvork's format: a header, a move on each line, and then names and tournament details.

use super::alternating::{TimedMove, alternating_moves};
use crate::record::assumption::Assumption;
use crate::record::error::{Cause, ReadError, WriteError};
use crate::record::header::{Header, PsqFrame};
use crate::record::tree::{Node, NodeId, Record};
use crate::rules::notation::is_space;
use crate::rules::{Action, Point, Rule};

const HEADER: &str = "Piskvorky";
/// The header may follow a title.
const HEADER_WITHIN_LINES: usize = 4;
const SEPARATORS: [char; 4] = [',', ';', '\t', ' '];
/// How the line of a player who is no engine begins.
const PERSON: &str = "homo-";
/// How the files of engines end.
const PROGRAMS: [&str; 5] = [".exe", ".zip", ".bat", ".com", ".jar"];
/// In bytes. Piskvork would take the end of a much longer line for the next player.
const LONGEST_NAME: usize = 240;

/// The lines that hold anything, with their numbers.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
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

/// The number of the header's line, if the text is a PSQ.
pub(in crate::record) fn header_line(text: &str) -> Option<usize> {
    let is_header = |rest: &str| rest.trim_start().starts_with(|c: char| c.is_ascii_digit());
    let mut first_lines = lines(text).take(HEADER_WITHIN_LINES);
    first_lines.find_map(|(line, number)| after_header(line).is_some_and(is_header).then_some(number))
}

/// The lines above the header.
pub(in crate::record) fn title(text: &str) -> &str {
    let lines = text.split_inclusive('\n').take(header_line(text).unwrap_or(1) - 1);
    &text[..lines.map(str::len).sum()]
}

pub(super) fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(SEPARATORS)
        .map(|field| field.trim_matches(|c| is_space(c) || c == '"'))
        .filter(|field| !field.is_empty())
}

/// A point and the milliseconds that it took.
pub(super) fn stone(line: &str) -> Option<(Point, u32)> {
    let mut fields = fields(line);
    let point = Point::new(fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    let time = fields.next().map_or(Ok(0.0), str::parse::<f64>).ok()?;
    fields.next().is_none().then_some((point, time as u32))
}

/// Stops after `limit` lines.
pub(in crate::record) fn read(text: &str, limit: usize) -> Result<Record, ReadError> {
    let first = header_line(text).unwrap_or(0);
    let mut lines = lines(text).skip_while(|&(_, number)| number < first);
    let mut header = fields(lines.next().and_then(|(line, _)| after_header(line)).unwrap_or_default());
    let size = header.next().unwrap_or_default();
    let mut tree = Record::default();
    let mut last = NodeId::ROOT;
    tree.header.size = Some(size.parse().map_err(|_| Cause::BadSize(size.to_owned()).at(first))?);
    let mut frame = PsqFrame { fields: header.map(str::to_owned).collect(), ..PsqFrame::default() };
    let mut trailer_start = None;
    let not_a_move = |(line, number): (&str, usize)| Cause::NotAMove(line.to_owned()).at(number);
    let mut has_times = false;
    // A line that has its end is whole, however short.
    let unended_line = (!text.ends_with('\n')).then(|| text.lines().count());
    for (line, number) in lines.take(limit) {
        if Some(number) == unended_line && has_times && trailer_start.is_none() && is_part_of_a_move(line) {
            return Err(Cause::CutShort.at(number));
        }
        has_times = fields(line).count() == 3;
        match (stone(line), trailer_start) {
            // What looked like the end of the moves was a damaged one.
            (Some(_), Some(start)) => return Err(not_a_move(start)),
            (Some((point, millis)), None) => {
                let mut node = Node::new(Action::Place(point), None);
                node.line = number as u32;
                node.millis = millis;
                last = tree.prepend(last, node);
            }
            (None, _) => {
                trailer_start.get_or_insert((line, number));
                read_trailer(&mut frame, line).ok_or_else(|| not_a_move((line, number)))?;
            }
        }
    }
    if frame.rule == Some(Rule::Caro) && goes_past_a_six(&tree) {
        frame.rule = Some(Rule::CaroExact);
        tree.header.assumptions.push(Assumption::CaroExact);
    }
    tree.header.rule = frame.rule;
    tree.header.players = players(&frame);
    tree.header.psq = Some(Box::new(frame));
    Ok(tree)
}

/// Whether a line has the first numbers of a move, and not its time. A 0, 1 or 2 alone may be an error code.
fn is_part_of_a_move(line: &str) -> bool {
    let numbers: Option<Vec<u8>> = fields(line).map(|field| field.parse().ok()).collect();
    match numbers.as_deref() {
        Some(&[only]) => only > 2,
        Some([_, _]) => true,
        _ => false,
    }
}

/// Reads a name, an error code or a league. `None` if the line is a damaged move.
fn read_trailer(frame: &mut PsqFrame, line: &str) -> Option<()> {
    let numbered = line.split_once([',', ';', '\t']).and_then(|(number, league)| {
        Some((number.trim_matches('"').parse::<i64>().ok()?, league.trim_matches([' ', '"'])))
    });
    if let Some((number, league)) = numbered {
        frame.rule = rule_of_league(&league.to_lowercase());
        frame.trailer += &format!("{number},{league}\n");
        return (league.bytes().take_while(u8::is_ascii_alphabetic).count() >= 3).then_some(());
    }
    match frame.names.iter_mut().find(|name| name.is_none()).filter(|_| line.parse::<i64>().is_err()) {
        Some(name) => *name = Some(line.to_owned()),
        None => frame.trailer += &format!("{line}\n"),
    }
    Some(())
}

/// The league does not say whether six wins, but a game that goes on after one does.
fn goes_past_a_six(tree: &Record) -> bool {
    let moves = |rule| Some(tree.replay(tree.header.rules().ok()?.with_rule(rule).ok()?).ok()?.game.moves());
    moves(Rule::CaroExact) > moves(Rule::Caro)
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

/// The frame that the game was read with, unless it names another rule.
pub(in crate::record) fn frame(header: &Header) -> Option<&PsqFrame> {
    header.psq.as_deref().filter(|frame| frame.rule.is_none() || frame.rule == header.rule)
}

/// The players of a frame: Black and White.
fn players(frame: &PsqFrame) -> [Option<String>; 2] {
    let mut players = frame.names.each_ref().map(|name| player(name.as_deref()?));
    if frame.second_moved_first() {
        players.reverse();
    }
    players
}

/// The name in a player's line. `homo-1` alone is none, nor is the `?` that release 0.1 wrote.
pub(super) fn player(line: &str) -> Option<String> {
    let name = if is_person(line) { line.split_once(' ')?.1.trim() } else { line };
    (name != "?").then(|| name.to_owned())
}

fn is_person(line: &str) -> bool {
    line.get(..PERSON.len()).is_some_and(|start| start.eq_ignore_ascii_case(PERSON))
}

/// Whether Piskvork or a tournament could have written the frame. Release 0.1 called everyone an engine.
fn is_genuine(frame: &PsqFrame) -> bool {
    let [levels, starter] = &frame.fields[..] else { return false };
    let is_program = |name: &str| PROGRAMS.iter().any(|ending| name.to_lowercase().ends_with(ending));
    let has_players = match &frame.names {
        [None, None] => levels != "11:11",
        names => names.iter().flatten().all(|name| is_person(name) || is_program(name)),
    };
    let has_league = frame.trailer.contains(',');
    levels.contains(':') && (starter == "0" || starter == "1") && (has_players || has_league)
}

/// Whether a name is too long to be written whole.
pub(in crate::record) fn cuts_a_name(header: &Header) -> bool {
    header.players.iter().flatten().any(|name| name.len() > LONGEST_NAME)
}

pub(in crate::record) fn write(record: &Record) -> Result<String, WriteError> {
    let header = &record.header;
    let read = frame(header).cloned().unwrap_or_default();
    let is_kept = is_genuine(&read) && players(&read) == header.players;
    let frame = if is_kept { read } else { frame_of_people(header, read) };
    let mut text = format!("{HEADER} {}, {}\n", header.board(), frame.fields.join(", "));
    for TimedMove { action, millis } in alternating_moves(record)? {
        let Point { x, y } = action.point().ok_or(WriteError::NotAlternating)?;
        text += &format!("{x},{y},{millis}\n");
    }
    text.extend(frame.names.iter().flatten().map(|name| name.replace(char::is_control, " ") + "\n"));
    Ok(text + if frame.trailer.is_empty() { "-1\n" } else { &frame.trailer })
}

/// Piskvork tries to start any other player as an engine. It looks only at how a person's line
/// begins, so the name can follow.
fn frame_of_people(header: &Header, read: PsqFrame) -> PsqFrame {
    let starter = usize::from(read.second_moved_first());
    let names = [0, 1].map(|seat| {
        let name = header.players[seat ^ starter].as_deref().unwrap_or_default();
        let line = format!("{PERSON}{} {}", seat + 1, &name[..name.floor_char_boundary(LONGEST_NAME)]);
        Some(line.trim_end().to_owned())
    });
    PsqFrame { fields: vec!["0:0".into(), starter.to_string()], names, ..read }
}
