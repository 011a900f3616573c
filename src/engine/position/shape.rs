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

/// Marks, in [`Shapes::by_nibbles`], a shape with a four or a five in it.
pub(super) const FORCING: u16 = 1 << 15;

pub(crate) struct Shapes {
    /// The patterns of each shape, the strongest first.
    pub patterns: Vec<[Pattern; 4]>,
    /// The shape for a nibble from each direction.
    pub by_nibbles: Box<[u16; 1 << 16]>,
}

pub(crate) fn shapes() -> &'static Shapes {
    static SHAPES: OnceLock<Shapes> = OnceLock::new();
    SHAPES.get_or_init(|| {
        let mut shapes = Shapes { patterns: Vec::new(), by_nibbles: Box::new([0; 1 << 16]) };
        // A shape's own nibbles, strongest lowest, are the smallest of its orders, so come first.
        for nibbles in 0..=u16::MAX {
            let mut sorted = [0, 4, 8, 12].map(|shift| nibbles >> shift & 15);
            sorted.sort_unstable_by(|a, b| b.cmp(a));
            let smallest = sorted[0] | sorted[1] << 4 | sorted[2] << 8 | sorted[3] << 12;
            if smallest != nibbles {
                shapes.by_nibbles[usize::from(nibbles)] = shapes.by_nibbles[usize::from(smallest)];
            } else if usize::from(sorted[0]) < Pattern::ALL.len() {
                shapes.by_nibbles[usize::from(nibbles)] =
                    shapes.patterns.len() as u16 | if sorted[0] >= Four as u16 { FORCING } else { 0 };
                shapes.patterns.push(sorted.map(Pattern::from_nibble));
            }
        }
        shapes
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
