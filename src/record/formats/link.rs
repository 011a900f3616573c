//! The position in a link to a site's board. A link is only ever read as text.

use percent_encoding::percent_decode_str;

use super::position::moves;
use crate::rules::notation::is_space;
use crate::rules::{Action, Point, Size};

/// RenjuPortal's only board.
const PORTAL_SIDE: i32 = 15;

/// What a link holds. Its rows are counted from the bottom.
#[derive(Default)]
pub(super) struct Linked {
    pub moves: Vec<Action>,
    /// Black's set-up stones, and White's.
    pub stones: [Vec<Point>; 2],
    pub size: Option<Size>,
    /// White makes the first move.
    pub is_reversed: bool,
    /// Fields that may say something of the position, and were not understood.
    pub unread: Vec<String>,
}

impl Linked {
    pub fn of_moves(moves: Vec<Action>) -> Self {
        Self { moves, ..Self::default() }
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.moves.iter().filter_map(|action| action.point()).chain(self.stones.iter().flatten().copied())
    }
}

/// The link in a line.
pub(crate) fn link_in(line: &str) -> Option<&str> {
    let is_link = |word: &&str| word.contains("://") || word.starts_with("www.") || word.contains(".com/");
    line.split(|c: char| is_space(c) || !c.is_ascii() || "<>()[]\"".contains(c)).find(is_link)
}

/// `None` if the link holds no position. The sites are told apart by their fields, since they have mirrors.
pub(super) fn read(link: &str) -> Option<Linked> {
    let after_scheme = link.split_once("://").map_or(link, |(_, rest)| rest);
    let path = &after_scheme[after_scheme.find(['/', '?', '#'])?..];
    let path = percent_decode_str(path.trim_end_matches(['.', ',', '!', '?', ';', '\''])).decode_utf8_lossy();
    let fragment = path.split_once('#').map_or("", |(_, fragment)| fragment);
    let linked = named_fields(fragment)
        .or_else(|| ordered_fields(fragment))
        .or_else(|| hexadecimal_moves(link, &path))
        .or_else(|| longest_field(&path))?;
    let has_position = !linked.moves.is_empty() || linked.points().next().is_some();
    has_position.then_some(linked)
}

/// renju-note's `g:MOVES,c:N,b:STONES,w:STONES`.
fn named_fields(fragment: &str) -> Option<Linked> {
    let mut linked = Linked::default();
    for field in fragment.split(',') {
        let (name, value) = field.split_once(':')?;
        match name {
            "g" => linked.moves = moves(value)?,
            "b" => linked.stones[0] = stones(value)?,
            "w" => linked.stones[1] = stones(value)?,
            "o" if value == "i" => linked.is_reversed = true,
            // These are the move that the page shows, and its number for the game.
            "c" | "gid" => {}
            _ if value.is_empty() => {}
            _ => linked.unread.push(field.to_owned()),
        }
    }
    Some(linked)
}

/// lfz084's `MOVES&BLACK&WHITE&SIZE&N`, where N is the number that the page gives the first move.
fn ordered_fields(fragment: &str) -> Option<Linked> {
    let fields = Vec::from_iter(fragment.split('&'));
    let [played, black, white, ref rest @ ..] = fields[..] else { return None };
    let size = match rest.first() {
        None | Some(&"") => None,
        Some(side) => Some(side.parse().ok()?),
    };
    let unread =
        rest.iter().skip(2).filter(|field| !field.is_empty()).map(|&field| field.to_owned()).collect();
    Some(Linked {
        moves: moves(played)?,
        stones: [stones(black)?, stones(white)?],
        size,
        unread,
        is_reversed: false,
    })
}

/// RenjuPortal's `mvs=777695`: a digit for the column and one for the row, from 0 at the top left.
fn hexadecimal_moves(link: &str, path: &str) -> Option<Linked> {
    // The site's first version has a shorter name for it, which other sites may use for other things.
    let name = if link.contains("renjuportal") && !path.contains("mvs=") { "mv=" } else { "mvs=" };
    let value = path.split(['?', '&', '#']).find_map(|field| field.strip_prefix(name))?;
    let digits: Vec<i32> =
        value.chars().map(|digit| Some(digit.to_digit(16)? as i32)).collect::<Option<_>>()?;
    let (pairs, []) = digits.as_chunks() else { return None };
    let moves = pairs.iter().map(|&[x, y]| Action::Place(Point::new(x + 1, PORTAL_SIDE - y))).collect();
    Some(Linked { size: Some(Size::square(PORTAL_SIDE)), ..Linked::of_moves(moves) })
}

/// For any other site, the longest field that is all moves.
fn longest_field(path: &str) -> Option<Linked> {
    let fields: Vec<&str> = path.split(['/', '?', '#', '&', '=', ':']).collect();
    let last = fields.iter().rposition(|field| !field.bytes().all(|byte| byte.is_ascii_digit()));
    let mut found = Vec::new();
    for (index, &field) in fields.iter().enumerate() {
        // PlayOK puts the game's name first, as in `gm+h8i9`.
        let named = field
            .split_once(['+', ' '])
            .filter(|(name, _)| name.bytes().all(|byte| byte.is_ascii_alphabetic()));
        let Some(actions) = moves(field).or_else(|| moves(named?.1)) else { continue };
        // Elsewhere than at the end, something like `v2` is part of an address.
        if actions.len() > usize::from(Some(index) != last) {
            found.push((field, actions));
        }
    }
    found.sort_by_key(|(_, actions)| actions.len());
    let (_, longest) = found.pop()?;
    let unread = found.into_iter().map(|(field, _)| field.to_owned()).collect();
    Some(Linked { unread, ..Linked::of_moves(longest) })
}

fn stones(text: &str) -> Option<Vec<Point>> {
    moves(text)?.into_iter().map(Action::point).collect()
}
