//! The four patterns through a point, taken together.

use std::sync::OnceLock;

use super::Pattern::{self, *};

/// How much a stone on a point would threaten, from least to most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    #[default]
    Nothing,
    /// Renju forbids the point, unless one of its threes turns out to be false.
    Suspect,
    /// An open two or a closed three.
    Seed,
    /// Two of those.
    Seeds,
    Three,
    ThreeAndSeed,
    DoubleThree,
    Four,
    FourAndSeed,
    FourThree,
    /// An open four, or two fours.
    Unstoppable,
    Five,
}

pub(crate) const THREATS: usize = Threat::Five as usize + 1;

/// Four patterns in any order: the number of ways to pick 4 of 15 with repeats.
pub(crate) const SHAPES: usize = 3060;

/// A shape's number in the low 12 bits, and its threat in the high 4.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Shape(pub u16);

/// Stands in place of [`Threat::Suspect`] where the shape has a four in it.
const SUSPECT_FOUR: u16 = THREATS as u16;

/// The shape for a pattern from each direction, a nibble each.
pub(super) type ShapeTable = [Shape; 1 << 16];

impl Shape {
    /// `is_restricted` is for Black under renju.
    pub fn table(is_restricted: bool) -> &'static ShapeTable {
        static TABLES: [OnceLock<Box<ShapeTable>>; 2] = [OnceLock::new(), OnceLock::new()];
        TABLES[usize::from(is_restricted)].get_or_init(|| {
            let mut table = Box::new([Self::default(); 1 << 16]);
            for (patterns, number) in all_shapes().zip(0..) {
                let class = match Threat::of(patterns, is_restricted) {
                    Threat::Suspect if patterns[0] >= Four => SUSPECT_FOUR,
                    threat => threat as u16,
                };
                let [a, b, c, d] = patterns.map(|pattern| pattern as u16);
                // All 24 orders: three ways to pair them off, each with its eight reflections.
                for [a, b, c, d] in [[a, b, c, d], [a, c, b, d], [a, d, b, c]] {
                    for low in [a | b << 4, b | a << 4] {
                        for nibbles in [low | c << 8 | d << 12, low | d << 8 | c << 12] {
                            table[usize::from(nibbles)] = Self(number | class << 12);
                            table[usize::from(nibbles.swap_bytes())] = Self(number | class << 12);
                        }
                    }
                }
            }
            table
        })
    }

    pub fn number(self) -> usize {
        usize::from(self.0 & 0xfff)
    }

    pub fn class(self) -> usize {
        usize::from(self.0 >> 12)
    }

    pub fn threat(self) -> Threat {
        THREAT_OF_CLASS[self.class()]
    }
}

#[rustfmt::skip]
pub(super) const THREAT_OF_CLASS: [Threat; 16] = {
    use Threat::*;
    [
        Nothing, Suspect, Seed, Seeds, Threat::Three, ThreeAndSeed, DoubleThree, Threat::Four, FourAndSeed, FourThree,
        Unstoppable, Threat::Five, Suspect, Nothing, Nothing, Nothing,
    ]
};

/// The patterns of each shape, the strongest first, in the order of the shapes' numbers.
pub(crate) fn all_shapes() -> impl Iterator<Item = [Pattern; 4]> {
    let from = |least: Pattern| Pattern::ALL.into_iter().skip(least as usize);
    from(Dead).flat_map(move |d| {
        from(d).flat_map(move |c| from(c).flat_map(move |b| from(b).map(move |a| [a, b, c, d])))
    })
}

impl Threat {
    /// `restricted` is for Black under renju.
    pub fn of(patterns: [Pattern; 4], restricted: bool) -> Self {
        let count = |from, to| patterns.iter().filter(|&pattern| (from..=to).contains(pattern)).count();
        let (fours, threes, seeds) =
            (count(Four, OpenFour), count(OpenThree, WideOpenThree), count(OpenTwo, WideThree));
        match (fours, threes, seeds) {
            _ if patterns.contains(&Five) => Self::Five,
            _ if restricted && (patterns.contains(&Foul) || fours >= 2 || threes >= 2) => Self::Suspect,
            _ if fours >= 2 || patterns.contains(&OpenFour) => Self::Unstoppable,
            (1, 1.., _) => Self::FourThree,
            (1, _, 1..) => Self::FourAndSeed,
            (1, ..) => Self::Four,
            (_, 2.., _) => Self::DoubleThree,
            (_, 1, 1..) => Self::ThreeAndSeed,
            (_, 1, _) => Self::Three,
            (.., 2..) => Self::Seeds,
            (.., 1) => Self::Seed,
            _ => Self::Nothing,
        }
    }
}
