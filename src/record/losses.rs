//! What each format cannot hold.

use super::format::Format;
use super::formats::{list, psq};
use super::header::USUAL_SIZE;
use super::tree::{Node, NodeId, Record};
use crate::rules::{Action, Opening, Rule, Rules};

/// Something that a format has no place for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dropped {
    /// Every game but the first.
    OtherGames,
    /// A board other than 15x15.
    Size,
    /// An unusual winning length.
    Win,
    /// A rule other than the one that the format is read under.
    Rule,
    /// The opening rule, with its choices and offers.
    Opening,
    /// That stones were set up; they become moves.
    Setup,
    /// The players' names.
    Players,
    /// The recorded result.
    Result,
    /// Comments, labels and other notes.
    Comments,
    /// Lines other than the main one.
    Variations,
    /// How long each move took.
    Times,
    /// Which line was which game: a library merges them into one tree.
    SeparateGames,
    /// The event, the date and other properties that have no meaning here.
    Details,
    /// Where the game ended: its line goes on into a variation.
    End,
    /// A code page for a library's comments. They are written in UTF-8, which RenLib shows garbled.
    CodePage,
}

/// Adds to a list of losses, which stays in order and names each once.
pub(super) fn add_losses(all: &mut Vec<Dropped>, more: impl IntoIterator<Item = Dropped>) {
    all.extend(more);
    all.sort_by_key(|&what| what as u8);
    all.dedup();
}

/// What a new file of some format cannot hold of one game.
pub(super) fn losses(record: &Record, format: Format) -> Vec<Dropped> {
    losses_of(record, format, format == Format::Moves && record.header.from_list)
}

/// What a file cannot hold of a game that is written back into it. Any list then takes comments.
pub(super) fn losses_in_place(record: &Record, format: Format) -> Vec<Dropped> {
    losses_of(record, format, format == Format::Moves)
}

fn losses_of(record: &Record, format: Format, is_list_with_comments: bool) -> Vec<Dropped> {
    let main_line = || record.main_line().map(|id| &record[id]);
    let all_nodes = || record.descendants(NodeId::ROOT).map(|id| &record[id]);
    let loses_times = format != Format::Psq && main_line().any(|node| node.millis > 0);
    if format == Format::Sgf {
        return if loses_times { vec![Dropped::Times] } else { Vec::new() };
    }
    let header = &record.header;
    let is_library = format == Format::RenLib;
    let kept_rule = match format {
        Format::Psq => psq::frame(header).and_then(|frame| frame.rule),
        Format::RenLib => Some(Rule::Renju),
        _ => None,
    };
    let has_opening = header.opening.is_some_and(|opening| opening != Opening::Free)
        || main_line().any(|node| node.action.is_some_and(Action::is_opening_step));
    let loses_names = match format {
        Format::Psq => psq::cuts_a_name(header),
        _ => header.players.iter().any(Option::is_some),
    };
    let is_held = |comment: &str| is_list_with_comments && comment.lines().all(list::holds_remark);
    let loses_notes = |node: &Node| node.has_markup() || node.comment().is_some_and(|text| !is_held(text));
    let has_details = |node: &Node| node.notes.as_ref().is_some_and(|notes| !notes.unknown.is_empty());
    let loses_lines = if is_library { all_nodes().any(Node::is_damaged) } else { record.has_variations() };
    let checks = [
        (Dropped::Size, format == Format::Moves && header.board() != USUAL_SIZE),
        (Dropped::Win, header.win.is_some_and(|win| win != Rules::usual_win(header.board()))),
        (Dropped::Rule, header.rule.is_some_and(|rule| rule != kept_rule.unwrap_or_default())),
        (Dropped::Opening, has_opening),
        (Dropped::Setup, !record.setup().is_empty()),
        (Dropped::Players, loses_names),
        (Dropped::Result, header.result.is_some()),
        (Dropped::Comments, !is_library && (header.rule_name.is_some() || main_line().any(loses_notes))),
        (Dropped::Variations, loses_lines),
        (Dropped::Times, loses_times),
        (Dropped::Details, is_library && (header.rule_name.is_some() || all_nodes().any(has_details))),
        (Dropped::End, is_library && goes_on_in_a_variation(record)),
    ];
    checks.into_iter().filter(|(_, is_lost)| *is_lost).map(|(what, _)| what).collect()
}

/// Whether there are moves below the last one of the main line.
fn goes_on_in_a_variation(record: &Record) -> bool {
    let is_move = |id: &NodeId| record[*id].action.is_some_and(Action::is_move);
    let last_move = record.main_line().filter(is_move).last().unwrap_or(NodeId::ROOT);
    record.descendants(last_move).skip(1).any(|id| is_move(&id))
}
