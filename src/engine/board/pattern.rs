//! What a stone on an empty point would make along one line, derived from the rule.
//!
//! The names are those of five in a row. For other lengths a "four" is one stone short of a win.

use rustc_hash::FxHashMap;

use super::lines::{EMPTY, LEAD, stone_bits};
use crate::rules::{Rule, Rules, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pattern {
    /// No win can pass through the point on this line.
    Dead,
    /// Renju forbids it: an overline, or two fours on the one line.
    Foul,
    One,
    OpenOne,
    Two,
    OpenTwo,
    /// Three ways on to an open three.
    WideTwo,
    /// Four ways.
    WidestTwo,
    Three,
    /// Three or more ways on to a four.
    WideThree,
    OpenThree,
    /// Two or more ways on to an open four.
    WideOpenThree,
    Four,
    /// No single stone stops it.
    OpenFour,
    Five,
}

use Pattern::*;

impl Pattern {
    #[rustfmt::skip]
    pub const ALL: [Self; 15] = [
        Dead, Foul, One, OpenOne, Two, OpenTwo, WideTwo, WidestTwo, Three, WideThree, OpenThree,
        WideOpenThree, Four, OpenFour, Five,
    ];

    pub fn from_nibble(nibble: u16) -> Self {
        Self::ALL[usize::from(nibble & 15).min(Five as usize)]
    }

    pub fn is_open_three(self) -> bool {
        matches!(self, OpenThree | WideOpenThree)
    }
}

/// The patterns of both sides for any stretch of line. Each is worked out when first met, so
/// that the first move is not kept waiting for a table.
#[derive(Clone)]
pub(crate) struct Patterns {
    rules: Rules,
    /// How many points on each side of a point bear on its pattern.
    pub reach: u32,
    /// By the points within reach: both patterns, inverted so that 0 means not yet known.
    /// Empty for lines so long that no table would hold them.
    table: Vec<u8>,
    /// How to cut a table key out of a line: a shift, and the bits on each side of the point.
    skip: u32,
    low_half: u64,
    high_half: u64,
    known: FxHashMap<(Side, Stretch), Pattern>,
}

/// One side's view from a stone of its own, which is bit `MIDDLE`, up to the first obstacles.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Stretch {
    own: u64,
    empty: u64,
    opposing: u64,
}

const MIDDLE: u32 = 31;
/// Bounds the memory that long lines take.
const MAX_KNOWN: usize = 50_000;

impl Patterns {
    pub fn new(rules: Rules) -> Self {
        // Only in freestyle do the points just beyond a line not matter.
        let reach = rules.win() as u32 - u32::from(rules.rule() == Rule::Freestyle);
        let table = if reach <= LEAD { vec![0; 1 << (4 * reach)] } else { Vec::new() };
        let half = 2 * reach.min(LEAD);
        let low_half = (1 << half) - 1;
        Self {
            rules,
            reach,
            table,
            skip: 2 * LEAD - half,
            low_half,
            high_half: low_half << half,
            known: FxHashMap::default(),
        }
    }

    /// The first side's pattern in the low nibble, and the second's in the high one.
    #[inline]
    pub fn at(&mut self, line: u64, place: u32) -> u8 {
        let (window, low) = (line.wrapping_shr(2 * place + self.skip), self.low_half);
        let key = (window & low | window >> 2 & self.high_half) as usize;
        match self.table.get(key) {
            Some(&entry) if entry != 0 => !entry,
            _ => self.learn(line, place, key),
        }
    }

    #[cold]
    fn learn(&mut self, line: u64, place: u32, key: usize) -> u8 {
        if self.known.len() > MAX_KNOWN {
            self.known.clear();
        }
        let [first, second] =
            Side::BOTH.map(|side| self.pattern(side, self.stretch(line, place, side)) as u8);
        let both = first | second << 4;
        if let Some(entry) = self.table.get_mut(key) {
            *entry = !both;
        }
        both
    }

    fn stretch(&self, line: u64, place: u32, side: Side) -> Stretch {
        let mut stretch = Stretch { own: 1 << MIDDLE, empty: 0, opposing: 0 };
        for sign in [-1, 1] {
            for steps in (1..=self.reach as i32).map(|steps| sign * steps) {
                let bit = 1 << MIDDLE.wrapping_add_signed(steps);
                match line.checked_shr(2 * (place + LEAD).wrapping_add_signed(steps)).unwrap_or(0) & 3 {
                    EMPTY => stretch.empty |= bit,
                    bits if bits == stone_bits(side) => stretch.own |= bit,
                    bits => {
                        stretch.opposing |= if bits != 0 && self.rules.rule().has_blocks() { bit } else { 0 };
                        break;
                    }
                }
            }
        }
        stretch
    }

    fn pattern(&mut self, side: Side, stretch: Stretch) -> Pattern {
        if let Some(&pattern) = self.known.get(&(side, stretch)) {
            return pattern;
        }
        let pattern = self.derive(side, stretch);
        self.known.insert((side, stretch), pattern);
        pattern
    }

    fn derive(&mut self, side: Side, stretch: Stretch) -> Pattern {
        let (rule, win) = (self.rules.rule(), self.rules.win() as u32);
        match stretch.run() {
            _ if self.wins(side, stretch) => return Five,
            (_, length) if length > win && rule.restricts(side) => return Foul,
            _ => {}
        }
        let windows = (0..win).map(|back| ((1 << win) - 1) << (MIDDLE - back));
        let open: Vec<u64> = windows.filter(|window| window & !(stretch.own | stretch.empty) == 0).collect();
        let Some(missing) = open.iter().map(|window| (window & stretch.empty).count_ones()).min() else {
            return Dead;
        };
        if missing > 3 {
            // Too far from a win to look ahead. A long line still needs a slope to climb.
            return match win - missing {
                1 if open.len() < 3 => One,
                1 => OpenOne,
                2 => Two,
                stones => [OpenTwo, WideTwo, WidestTwo][(stones as usize - 3).min(2)],
            };
        }
        let near = open.iter().filter(|&window| (window & stretch.empty).count_ones() <= 3);
        let useful = near.fold(0, |all, window| all | window) & stretch.empty;
        let completions = self.completions(side, stretch);
        if completions != 0 {
            return self.four(side, stretch, completions);
        }
        let next: Vec<Pattern> = bits(useful).map(|bit| self.pattern(side, stretch.with_own(bit))).collect();
        let ways =
            |from: Pattern, to: Pattern| next.iter().filter(|&next| (from..=to).contains(next)).count();
        match (
            ways(OpenFour, OpenFour),
            ways(Four, Four),
            ways(OpenThree, WideOpenThree),
            ways(Three, WideThree),
        ) {
            (2.., ..) => WideOpenThree,
            (1, ..) => OpenThree,
            (_, 3.., ..) => WideThree,
            (_, 1.., ..) => Three,
            (_, _, 4.., _) => WidestTwo,
            (_, _, 3, _) => WideTwo,
            (_, _, 1.., _) => OpenTwo,
            (.., 1..) => Two,
            _ => Dead,
        }
    }

    fn four(&self, side: Side, stretch: Stretch, completions: u64) -> Pattern {
        let stops = |bit: u64| {
            self.completions(
                side,
                Stretch { empty: stretch.empty & !bit, opposing: stretch.opposing | bit, ..stretch },
            ) == 0
        };
        let is_straight = completions >> completions.trailing_zeros() == 1 | 1 << self.rules.win();
        if bits(stretch.empty).any(stops) {
            Four
        } else if self.rules.rule().restricts(side) && !is_straight {
            Foul
        } else {
            OpenFour
        }
    }

    fn completions(&self, side: Side, stretch: Stretch) -> u64 {
        bits(stretch.empty).filter(|&bit| self.wins(side, stretch.with_own(bit))).sum()
    }

    fn wins(&self, side: Side, stretch: Stretch) -> bool {
        let (rule, (start, length)) = (self.rules.rule(), stretch.run());
        let ends = 1 << (start - 1) | 1 << (start + length);
        match length.cmp(&(self.rules.win() as u32)) {
            std::cmp::Ordering::Less => false,
            std::cmp::Ordering::Equal => !(rule.has_blocks() && stretch.opposing & ends == ends),
            std::cmp::Ordering::Greater => rule.overline_wins(side),
        }
    }
}

impl Stretch {
    fn with_own(self, bit: u64) -> Self {
        Self { own: self.own | bit, empty: self.empty & !bit, ..self }
    }

    /// The first bit and the length of the unbroken run through the middle.
    fn run(self) -> (u32, u32) {
        let before = (self.own << (64 - MIDDLE)).leading_ones();
        (MIDDLE - before, before + (self.own >> MIDDLE).trailing_ones())
    }
}

/// Each set bit, as a mask.
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = mask & mask.wrapping_neg();
        mask ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
