//! Writing games in any format, and what each format cannot hold.

use super::error::WriteError;
use super::format::{Format, MAX_BYTES, MAX_GAMES};
use super::header::USUAL_SIZE;
use super::tree::Tree;
use super::{list, psq, sgf};
use crate::rules::{Action, Opening, Rule, Rules, Side};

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
    /// A rule other than freestyle.
    Rule,
    /// The opening rule and its choices.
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
}

/// A record as text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Written {
    /// The file's content.
    pub text: String,
    /// What it does not hold.
    pub dropped: Vec<Dropped>,
}

/// Refuses a file that could not be read again.
pub(crate) fn check_limits(bytes: usize, games: usize) -> Result<(), WriteError> {
    if bytes <= MAX_BYTES && games <= MAX_GAMES { Ok(()) } else { Err(WriteError::TooLarge) }
}

/// Only SGF holds more than one game.
pub(crate) fn write_trees(trees: &[Tree], format: Format) -> Result<Written, WriteError> {
    let (Some(tree), Format::Psq | Format::Moves) = (trees.first(), format) else {
        let write = |style| trees.iter().map(|tree| sgf::write(tree, style)).collect::<Result<String, _>>();
        let mut text = write(sgf::Style::Full)?;
        if text.len() > MAX_BYTES {
            text = write(sgf::Style::Terse)?;
        }
        let dropped = Vec::from_iter(trees.iter().any(is_timed).then_some(Dropped::Times));
        return check_limits(text.len(), trees.len()).map(|()| Written { text, dropped });
    };
    let (moves, header, is_list) = (alternating_moves(tree)?, &tree.header, format == Format::Moves);
    let size = header.size.unwrap_or(USUAL_SIZE);
    let names_rule = !is_list && psq::frame(header).is_some_and(|frame| frame.rule == header.rule);
    let checks = [
        (Dropped::OtherGames, trees.len() > 1),
        (Dropped::Size, is_list && size != USUAL_SIZE),
        (Dropped::Win, header.win.is_some_and(|win| win != Rules::usual_win(size))),
        (Dropped::Rule, !names_rule && header.rule.is_some_and(|rule| rule != Rule::Freestyle)),
        (Dropped::Opening, header.opening.is_some_and(|opening| opening != Opening::Free)),
        (Dropped::Setup, !tree.setup().is_empty()),
        (Dropped::Players, is_list && header.players.iter().any(Option::is_some)),
        (Dropped::Result, header.result.is_some()),
        (Dropped::Comments, header.rule_name.is_some() || tree.main_line().any(|id| tree[id].is_annotated())),
        (Dropped::Variations, tree.has_variations()),
        (Dropped::Times, is_list && is_timed(tree)),
    ];
    let text = if is_list { list::write(&moves) } else { psq::write(header, &moves)? };
    let dropped = checks.into_iter().filter_map(|(what, lost)| lost.then_some(what)).collect();
    check_limits(text.len(), 1).map(|()| Written { text, dropped })
}

fn is_timed(tree: &Tree) -> bool {
    tree.main_line().any(|id| tree[id].millis > 0)
}

/// The set-up stones and the moves with their times, for formats in which order gives the colour.
fn alternating_moves(tree: &Tree) -> Result<Vec<(Action, u32)>, WriteError> {
    let stones = tree.setup();
    let mut setup = Side::BOTH.map(|side| stones.iter().filter(move |(_, owner)| *owner == side));
    let mut moves = Vec::new();
    while let Some(&(point, _)) = setup[moves.len() % 2].next() {
        moves.push((Action::Place(point), 0));
    }
    let mut alternates = moves.len() == stones.len() && Side::BOTH[moves.len() % 2] == tree.starter();
    for node in tree.main_line().map(|id| &tree[id]) {
        if let Some(action) = node.action.filter(|action| action.is_move()) {
            alternates &= node.side.is_none_or(|side| side == Side::BOTH[moves.len() % 2]);
            moves.push((action, node.millis));
        }
    }
    if alternates { Ok(moves) } else { Err(WriteError::NotAlternating) }
}
