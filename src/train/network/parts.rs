//! The parts of which the network's rows are sums while it is fitted.
//!
//! Most rows are rare, so each shares parts with its relatives, and learns from their positions too.

use std::sync::OnceLock;

use crate::engine::board::{self, EMPTY, Patterns};
use crate::engine::eval::nnue::initiative::Initiative;
use crate::engine::eval::nnue::layout::*;
use crate::engine::eval::nnue::window::{self, Halves, WINDOWS};
use crate::rules::Rules;

/// Which rows of a table a part serves. A table has a section for each kind of line, or else for each role.
/// `Some` has the number of one section, and `None` stands for all of them.
type Scope = Option<usize>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Table {
    Windows,
    Threats,
    Gates,
    LinePolicy,
    /// There are several tables of these, each with its number.
    ThreatWeights(usize),
    ThreatBiases(usize),
    PolicyFactors,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Part {
    /// A window with no stone. It is kept from being positive, so that a point far from the
    /// stones has no features and the size of the board does not count.
    Bare { kind: usize, halves: Halves },
    /// One side's pattern or threat.
    Single { table: Table, scope: Scope, side: usize, nibble: u8 },
    /// Both sides' patterns or threats.
    Pair { table: Table, scope: Scope, pair: u8 },
    /// What some heads add to the lines' weights in the policy: for one side's pattern.
    PolicySingle { heads: Heads, side: usize, nibble: u8 },
    /// The same for both sides' patterns.
    PolicyPair { heads: Heads, pair: u8 },
    /// A side's stones in a window, with the other's as walls.
    Stones { scope: Scope, side: usize, halves: Halves },
    /// One exact window.
    Window { scope: Scope, halves: Halves },
    /// A row of all the heads, or of some.
    Head { heads: Option<Heads>, row: usize },
}

/// A group of heads. The groups overlap: each row of a head is the sum of four parts, which it has in common
/// with all heads, with those of its role, with those of its danger and with those of its attack.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Heads {
    /// The heads for one side under one rule, as numbered by [`role`].
    Role(usize),
    /// Those for one rank of the opponent's threats: [`Initiative::danger`].
    Danger(usize),
    /// Those for one class of the threats of the side to move: [`Initiative::attack`].
    Attack(usize),
}

/// How a part learns.
pub(super) struct Hyperparameters {
    /// The bound of its random start.
    pub spread: f32,
    /// What the learning rate is multiplied by.
    pub rate: f32,
    /// What the weight decay is multiplied by.
    pub decay: f32,
    /// None of its weights may be greater than this.
    pub ceiling: f32,
}

impl Part {
    pub fn hyperparameters(self) -> Hyperparameters {
        const HEAD_RATE: f32 = 0.6;
        let [spread, rate, decay] = match self {
            Self::Bare { .. } => [0.0, 0.5, 0.0],
            Self::Single { table: Table::Windows, scope: None, .. } => [0.15, 1.0, 0.0],
            // A gate multiplies many features at once, so it has to move slowly.
            Self::Single { table: Table::Gates, .. } => [0.3, 0.2, 0.03],
            Self::Pair { table: Table::Gates, scope: None, .. } => [0.0, 0.2, 0.1],
            Self::Pair { table: Table::Gates, .. } => [0.0, 0.15, 0.3],
            Self::Single { table: Table::LinePolicy, .. } | Self::Pair { table: Table::LinePolicy, .. } => {
                [0.0, 0.3, 0.03]
            }
            Self::Single { table: Table::ThreatWeights(_), .. } => [0.15, 0.7, 0.01],
            Self::Single { table: Table::ThreatBiases(_) | Table::PolicyFactors, .. } => [0.0, 1.0, 0.01],
            Self::Pair { table: Table::ThreatBiases(_) | Table::PolicyFactors, scope: None, .. } => {
                [0.0, 1.0, 0.03]
            }
            Self::Single { .. } => [0.0, 0.5, 0.01],
            Self::Pair { table: Table::Windows, .. } => [0.1, 1.0, 0.01],
            Self::Pair { scope: None, .. } => [0.0, 0.7, 0.03],
            Self::Pair { .. } => [0.0, 0.5, 0.1],
            Self::PolicySingle { .. } => [0.0, 0.3, 0.03],
            Self::PolicyPair { .. } => [0.0, 0.3, 0.1],
            Self::Stones { scope: None, .. } => [0.05, 1.0, 0.05],
            Self::Stones { .. } => [0.0, 0.5, 0.1],
            Self::Window { scope: None, .. } => [0.0, 0.7, 0.3],
            Self::Window { .. } => [0.0, 0.4, 0.6],
            Self::Head { heads: None, row: FIRST_BIAS_ROW } => [0.02, HEAD_RATE, 0.02],
            Self::Head { heads: None, row: FIRST_START..=SECOND_BIAS_ROW } => [0.18, HEAD_RATE, 0.02],
            Self::Head {
                heads: None,
                row: OUTCOMES_START..POLICY_START | POLICY_BIAS_START..OFFSETS_START,
            } => [0.1, HEAD_RATE, 0.02],
            Self::Head { heads: None, .. } => [0.02, HEAD_RATE, 0.02],
            Self::Head { heads: Some(Heads::Role(_)), .. } => [0.0, 0.3 * HEAD_RATE, 0.3],
            Self::Head { .. } => [0.0, 0.7 * HEAD_RATE, 0.05],
        };
        let ceiling = if matches!(self, Self::Bare { .. }) { 0.0 } else { f32::MAX };
        Hyperparameters { spread, rate, decay, ceiling }
    }
}

// A point of a window has two bits, as the type `Halves` describes.
const OWN_STONE: u8 = 1;
const OTHER_STONE: u8 = 2;
/// Where the bits of each point of a half start, from the nearest point to the furthest.
const POINT_SHIFTS: [u32; 4] = [0, 2, 4, 6];

/// Where the bits start of the nearest point in a half that has this stone.
fn nearest(half: u8, stone: u8) -> Option<u32> {
    POINT_SHIFTS.into_iter().find(|shift| half >> shift & 3 == stone)
}

/// Whether the window has no stone.
fn is_bare(halves: Halves) -> bool {
    halves.iter().all(|&half| nearest(half, OWN_STONE).is_none() && nearest(half, OTHER_STONE).is_none())
}

/// The window as one side can use it: in each half, a wall begins at the first stone of its opponent.
/// Side 0 is the one from whose view the window is seen.
fn cut_at_opposing_stones(halves: Halves, side: usize) -> Halves {
    let opposing = [OTHER_STONE, OWN_STONE][side];
    // A wall has bits of zero.
    let mut cut = halves.map(|half| nearest(half, opposing).map_or(half, |shift| half & ((1 << shift) - 1)));
    // A window and its mirror image are the same.
    cut.sort_unstable();
    cut
}

/// Both sides' patterns at the middle of a window.
fn pair_of_patterns(halves: Halves, patterns: &mut Patterns) -> u8 {
    const MIDDLE: u32 = 4;
    let [left, right] = [window::mirrored(halves[0]), halves[1]].map(u64::from);
    // The nine points make a line, which is laid out as the board's lines are.
    let line = left | EMPTY << (2 * MIDDLE) | right << (2 * MIDDLE + 2);
    patterns.at(line << (2 * board::LEAD), MIDDLE)
}

/// For each window's row, whether the window has no stone.
pub(super) fn bare_windows() -> &'static [bool] {
    static BARE: OnceLock<Vec<bool>> = OnceLock::new();
    BARE.get_or_init(|| window::all().chain(window::all()).map(is_bare).collect())
}

fn singles(table: Table, scope: Scope, pair: u8) -> [Part; 2] {
    [0, 1].map(|side| Part::Single { table, scope, side, nibble: pair >> (4 * side) & 15 })
}

fn window_parts(halves: Halves, kind: usize, patterns: &mut Patterns) -> Vec<Part> {
    if is_bare(halves) {
        return vec![Part::Bare { kind, halves }];
    }
    let pair = pair_of_patterns(halves, patterns);
    let scopes = [None, Some(kind)];
    let mut parts = Vec::from_iter(scopes.into_iter().flat_map(|scope| singles(Table::Windows, scope, pair)));
    parts.push(Part::Pair { table: Table::Windows, scope: None, pair });
    for scope in scopes {
        for side in 0..2 {
            parts.push(Part::Stones { scope, side, halves: cut_at_opposing_stones(halves, side) });
        }
    }
    parts.extend(scopes.map(|scope| Part::Window { scope, halves }));
    parts
}

/// A table's rows for so many kinds or roles. The pair 0 has no parts, and so stays at zero: it
/// is that of a point with no threat, and of a line that is dead for both sides.
fn pair_parts(table: Table, scopes: usize) -> impl Iterator<Item = Vec<Part>> {
    (0..scopes * PAIRS).map(move |row| match (row / PAIRS, (row % PAIRS) as u8) {
        (_, 0) => Vec::new(),
        (scope, pair) => {
            let pairs = [None, Some(scope)].map(|scope| Part::Pair { table, scope, pair });
            [singles(table, None, pair), pairs].concat()
        }
    })
}

fn line_policy_parts(Initiative { danger, attack }: Initiative) -> impl Iterator<Item = Vec<Part>> {
    pair_parts(Table::LinePolicy, LINE_KINDS).enumerate().map(move |(row, mut parts)| {
        let pair = (row % PAIRS) as u8;
        if pair != 0 {
            for heads in [Heads::Danger(danger), Heads::Attack(attack)] {
                parts.push(Part::PolicySingle { heads, side: 0, nibble: pair & 15 });
                parts.push(Part::PolicySingle { heads, side: 1, nibble: pair >> 4 });
                parts.push(Part::PolicyPair { heads, pair });
            }
        }
        parts
    })
}

/// For each head, the groups that it belongs to. `None` is the group of all heads.
fn groups_of_each_head() -> impl Iterator<Item = [Option<Heads>; 4]> {
    (0..ROLES).flat_map(|role| {
        Initiative::all().map(move |Initiative { danger, attack }| {
            [None, Some(Heads::Role(role)), Some(Heads::Danger(danger)), Some(Heads::Attack(attack))]
        })
    })
}

/// Every group of heads once. The first is that of all heads.
pub(super) fn head_groups() -> Vec<Option<Heads>> {
    let mut groups = Vec::new();
    for group in groups_of_each_head().flatten() {
        if !groups.contains(&group) {
            groups.push(group);
        }
    }
    groups
}

/// For each row of the network, its parts.
pub(super) fn of_each_row(freestyle: Rules) -> Vec<Vec<Part>> {
    let patterns = &mut Patterns::new(freestyle);
    let windows = window::all().chain(window::all()).enumerate();
    let mut rows: Vec<_> =
        windows.map(|(row, halves)| window_parts(halves, row / WINDOWS, patterns)).collect();
    rows.extend(pair_parts(Table::Threats, ROLES));
    rows.extend(pair_parts(Table::Gates, LINE_KINDS));
    rows.extend(Initiative::all().flat_map(line_policy_parts));
    rows.extend((0..4).flat_map(|number| pair_parts(Table::ThreatWeights(number), LINE_KINDS)));
    rows.extend((0..2).flat_map(|number| pair_parts(Table::ThreatBiases(number), ROLES)));
    rows.extend(pair_parts(Table::PolicyFactors, ROLES));
    for groups in groups_of_each_head() {
        rows.extend((0..ROWS_PER_HEAD).map(|row| groups.map(|heads| Part::Head { heads, row }).into()));
    }
    rows
}
