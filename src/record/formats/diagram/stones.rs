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
        let known = [COLOURED[0]].into_iter().chain(PAIRS).chain([COLOURED[1]]).take(if is_ours {
            2
        } else {
            usize::MAX
        });
        let best = known.min_by_key(|&pair| Reverse(self.of_pair(pair))).unwrap_or(COLOURED[0]);
        match Vec::from_iter(self.0.keys().copied())[..] {
            [one, other] if !is_ours && self.of_pair(best) == 0 => [one, other],
            _ => best,
        }
    }
}

pub(super) fn read(grid: &Grid, caption: &Caption) -> Result<Record, ReadError> {
    let (mut tree, mut counts) = (Record::default(), Counts(BTreeMap::new()));
    grid.cells().filter_map(|(_, cell)| cell.sign).for_each(|sign| *counts.0.entry(sign).or_default() += 1);
    let is_ours = caption.title.is_some();
    let pair = counts.pair(is_ours);
    let is_forbidden = |sign: &char| FORBIDDEN.contains(sign) && (is_ours || pair == COLOURED[0]);
    let others: String = counts.0.keys().filter(|sign| !pair.contains(sign) && !is_forbidden(sign)).collect();
    if !is_ours && others.chars().map(|sign| counts.of(sign)).sum::<usize>() > counts.of_pair(pair) {
        return Err(Cause::UnclearStones(counts.0.keys().collect()).at(grid.line));
    }
    let assumptions = &mut tree.header.assumptions;
    assumptions.extend((!others.is_empty()).then_some(Assumption::EmptyPoints(others)));

    let stones =
        grid.cells().map(|(_, cell)| cell).filter(|cell| cell.sign.is_some_and(|sign| pair.contains(&sign)));
    let last = stones
        .filter(|cell| cell.is_last || cell.number.is_some())
        .max_by_key(|cell| (cell.is_last, cell.number));
    let last = last.and_then(|cell| cell.sign);
    let black = black_sign(pair, &counts, last, caption).unwrap_or_else(|| {
        let black = pair[usize::from(!is_ours && counts.of(pair[1]) > counts.of(pair[0]))];
        assumptions.extend((counts.of_pair(pair) > 0).then_some(Assumption::BlackIs(black)));
        black
    });
    let signs = if black == pair[0] { pair } else { [pair[1], pair[0]] };
    let side_of =
        |sign: Option<char>| Side::BOTH.into_iter().find(|&side| Some(signs[side as usize]) == sign);

    let (mut setup, mut numbered) = (Vec::new(), Vec::new());
    for (point, cell) in grid.cells().filter(|(_, cell)| cell.sign.is_none() || side_of(cell.sign).is_some())
    {
        match cell.number {
            Some(number) => numbered.push((number, point, side_of(cell.sign))),
            None => setup.extend(side_of(cell.sign).map(|side| (point, side))),
        }
    }
    numbered.sort_by_key(|&(number, ..)| number);
    let said = caption.to_move(signs);
    // Words about the turn may mean the first number or what follows the last, which an even number makes the same.
    let first = said.filter(|_| numbered.len().is_multiple_of(2)).map_or_else(|| by_count(&setup), Ok);
    let moves = in_order(&numbered, first.unwrap_or_else(|guess| guess)).unwrap_or_else(|| {
        let by_number = |number: u32| Side::BOTH[usize::from(number.is_multiple_of(2))];
        setup
            .extend(numbered.iter().map(|&(number, point, side)| (point, side.unwrap_or(by_number(number)))));
        Vec::new()
    });
    let is_uncoloured = !moves.is_empty() && numbered[0].2.is_none();
    assumptions.extend(first.err().filter(|_| is_uncoloured).map(Assumption::ToMove));
    let known = moves.first().map(|first| first.1).or(said).or(side_of(last).map(Side::opponent));
    let starter = known.unwrap_or_else(|| {
        by_count(&setup).unwrap_or_else(|side| {
            assumptions.push(Assumption::ToMove(side));
            side
        })
    });
    if !setup.is_empty() || starter == Side::Second {
        tree.set_up(&setup, Some(starter));
    }
    moves.into_iter().fold(NodeId::ROOT, |last, (point, side)| {
        let mut node = Node::new(Action::Place(point), Some(side));
        node.line = (grid.line + point.y as usize - 1) as u32;
        tree.prepend(last, node)
    });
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

/// Whose turn the counts make it; an error with the best guess, if no game has such counts.
fn by_count(stones: &[(Point, Side)]) -> Result<Side, Side> {
    let black = stones.iter().filter(|stone| stone.1 == Side::First).count();
    match (2 * black).checked_sub(stones.len()) {
        Some(0) => Ok(Side::First),
        Some(1) => Ok(Side::Second),
        Some(_) => Err(Side::Second),
        None => Err(Side::First),
    }
}

/// Numbered stones as moves, if they count on by one and alternate.
fn in_order(numbered: &[(u32, Point, Option<Side>)], to_move: Side) -> Option<Vec<(Point, Side)>> {
    let &(first, _, side) = numbered.first()?;
    let expected = (u64::from(first)..).zip(side.unwrap_or(to_move).alternating());
    let step = |(&(number, point, side), (count, turn)): (&(u32, Point, Option<Side>), (u64, Side))| {
        (u64::from(number) == count && side.is_none_or(|side| side == turn)).then_some((point, turn))
    };
    numbered.iter().zip(expected).map(step).collect()
}
