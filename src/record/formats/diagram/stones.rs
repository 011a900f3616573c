//! From a diagram's signs to stones: which are Black's, which were played in order, and who is to move.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use super::caption::Caption;
use super::grid::Grid;
use crate::record::assumption::Assumption;
use crate::record::error::{Cause, ReadError};
use crate::record::tree::{Node, NodeId, Record};
use crate::rules::{Action, Point, Side};

/// The signs that show their colour, Black's first.
const COLOURED: [[char; 2]; 2] = [['●', '○'], ['B', 'W']];
/// Other pairs, with the sign that is more often Black's first.
const PAIRS: [[char; 2]; 6] = [['X', 'O'], ['@', 'O'], ['#', 'O'], ['*', 'O'], ['×', 'O'], ['×', '○']];
/// How our own boards show a point that Black may not play.
const FORBIDDEN: [char; 2] = ['×', '#'];

/// How many of each sign there are.
struct Counts(BTreeMap<char, usize>);

impl Counts {
    fn of(&self, sign: char) -> usize {
        self.0.get(&sign).copied().unwrap_or(0)
    }

    fn of_pair(&self, pair: [char; 2]) -> usize {
        pair.map(|sign| self.of(sign)).iter().sum()
    }

    /// The two signs that are stones.
    fn pair(&self, is_ours: bool) -> [char; 2] {
        let known = [COLOURED[0]].into_iter().chain(PAIRS).chain([COLOURED[1]]);
        // Our own boards have only the first two pairs.
        let known = known.take(if is_ours { 2 } else { usize::MAX });
        let best = known.min_by_key(|&pair| Reverse(self.of_pair(pair))).unwrap_or(COLOURED[0]);
        match Vec::from_iter(self.0.keys().copied())[..] {
            [one, other] if !is_ours && self.of_pair(best) == 0 => [one, other],
            _ => best,
        }
    }
}

/// A stone with the number of its move.
struct Numbered {
    number: u32,
    point: Point,
    /// `None` under a bare number.
    side: Option<Side>,
}

/// The signs of the stones.
struct Signs {
    /// Black's and White's.
    of_sides: [char; 2],
    /// That of the last move, if the diagram shows which that was.
    last: Option<char>,
}

impl Signs {
    fn find(grid: &Grid, caption: &Caption, assumptions: &mut Vec<Assumption>) -> Result<Self, ReadError> {
        let mut counts = Counts(BTreeMap::new());
        for sign in grid.cells().filter_map(|(_, cell)| cell.sign) {
            *counts.0.entry(sign).or_default() += 1;
        }
        let is_ours = caption.title.is_some();
        let pair = counts.pair(is_ours);
        let is_forbidden = |sign: &char| FORBIDDEN.contains(sign) && (is_ours || pair == COLOURED[0]);
        let others: String =
            counts.0.keys().filter(|sign| !pair.contains(sign) && !is_forbidden(sign)).collect();
        if !is_ours && others.chars().map(|sign| counts.of(sign)).sum::<usize>() > counts.of_pair(pair) {
            return Err(Cause::UnclearStones(counts.0.keys().collect()).at(grid.line));
        }
        if !others.is_empty() {
            assumptions.push(Assumption::EmptyPoints(others));
        }

        let stones = grid
            .cells()
            .map(|(_, cell)| cell)
            .filter(|cell| cell.sign.is_some_and(|sign| pair.contains(&sign)));
        let played = stones.filter(|cell| cell.is_last || cell.number.is_some());
        let last = played.max_by_key(|cell| (cell.is_last, cell.number)).and_then(|cell| cell.sign);
        let black = black_sign(pair, &counts, last, caption).unwrap_or_else(|| {
            let black = if !is_ours && counts.of(pair[1]) > counts.of(pair[0]) { pair[1] } else { pair[0] };
            if counts.of_pair(pair) > 0 {
                assumptions.push(Assumption::BlackIs(black));
            }
            black
        });
        Ok(Self { of_sides: if black == pair[0] { pair } else { [pair[1], pair[0]] }, last })
    }

    fn side_of(&self, sign: Option<char>) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| Some(self.of_sides[side as usize]) == sign)
    }
}

pub(super) fn read(grid: &Grid, caption: &Caption) -> Result<Record, ReadError> {
    let mut tree = Record::default();
    let assumptions = &mut tree.header.assumptions;
    let signs = Signs::find(grid, caption, assumptions)?;

    let mut setup = Vec::new();
    let mut numbered = Vec::new();
    for (point, cell) in grid.cells() {
        let side = signs.side_of(cell.sign);
        match (cell.number, side) {
            (Some(number), _) if side.is_some() || cell.sign.is_none() => {
                numbered.push(Numbered { number, point, side })
            }
            (None, Some(side)) => setup.push((point, side)),
            _ => {}
        }
    }
    numbered.sort_by_key(|stone| stone.number);

    let said = caption.to_move(signs.of_sides);
    // Words about the turn may mean the first number or what follows the last, which an even number makes the same.
    let first = match said {
        Some(side) if numbered.len().is_multiple_of(2) => ToMove { side, is_guess: false },
        _ => by_count(&setup),
    };
    let moves = in_order(&numbered, first.side).unwrap_or_default();
    if moves.is_empty() {
        for stone in &numbered {
            let by_number = if stone.number.is_multiple_of(2) { Side::Second } else { Side::First };
            setup.push((stone.point, stone.side.unwrap_or(by_number)));
        }
    } else if first.is_guess && numbered[0].side.is_none() {
        assumptions.push(Assumption::ToMove(first.side));
    }

    let after_last = signs.side_of(signs.last).map(Side::opponent);
    let starter = moves.first().map(|&(_, side)| side).or(said).or(after_last).unwrap_or_else(|| {
        let counted = by_count(&setup);
        if counted.is_guess {
            assumptions.push(Assumption::ToMove(counted.side));
        }
        counted.side
    });
    if !setup.is_empty() || starter == Side::Second {
        tree.set_up(&setup, Some(starter));
    }
    let mut last = NodeId::ROOT;
    for (point, side) in moves {
        let mut node = Node::new(Action::Place(point), Some(side));
        node.line = (grid.line + point.y as usize - 1) as u32;
        last = tree.prepend(last, node);
    }
    Ok(tree)
}

/// Black's sign, where the glyphs, a legend or the counts settle it. Black moves first.
fn black_sign(pair: [char; 2], counts: &Counts, last: Option<char>, caption: &Caption) -> Option<char> {
    let other = |sign| pair[usize::from(sign == pair[0])];
    let named = |sign| caption.owner(sign).map(|side| if side == Side::First { sign } else { other(sign) });
    let [first, second] = pair.map(|sign| counts.of(sign));
    let counted = match first.cmp(&second) {
        Ordering::Equal => last.map(other),
        _ if first.abs_diff(second) > 1 => None,
        more => Some(pair[usize::from(more == Ordering::Less)]),
    };
    pair.into_iter().find_map(named).or(COLOURED.contains(&pair).then_some(pair[0])).or(counted)
}

struct ToMove {
    side: Side,
    /// No game has such counts of stones.
    is_guess: bool,
}

/// Whose turn the counts make it.
fn by_count(stones: &[(Point, Side)]) -> ToMove {
    let black = stones.iter().filter(|(_, side)| *side == Side::First).count();
    let white = stones.len() - black;
    let side = if black > white { Side::Second } else { Side::First };
    ToMove { side, is_guess: black != white && black != white + 1 }
}

/// Numbered stones as moves, if they count on by one and alternate.
fn in_order(numbered: &[Numbered], to_move: Side) -> Option<Vec<(Point, Side)>> {
    let first = numbered.first()?;
    let mut moves = Vec::new();
    for (stone, turn) in numbered.iter().zip(first.side.unwrap_or(to_move).alternating()) {
        let counts_on = (stone.number - first.number) as usize == moves.len();
        if !counts_on || stone.side.is_some_and(|side| side != turn) {
            return None;
        }
        moves.push((stone.point, turn));
    }
    Some(moves)
}
