//! Pairing strategies. If every window contains a pair of points, and no point is in two pairs, then the
//! blocker stops every line by answering each stone on the other point of its pair.

use super::windows::Windows;
use crate::engine::board::bits;

/// How many pairs a search may try in all. A longer search finds more, but costs more than it saves.
const MOST_TRIES: u32 = 30;
/// What each window that a pair settles is worth, in the unit of [`harm`].
const SETTLED_WINDOW: i32 = 8;

/// Whether a pairing is found quickly.
pub(super) fn exists(windows: &Windows) -> bool {
    let mut tries_left = MOST_TRIES;
    can_pair(windows, &mut tries_left)
}

fn can_pair(windows: &Windows, tries_left: &mut u32) -> bool {
    let Some(shortest) = windows.iter().min_by_key(|window| window.count_ones()) else {
        return true;
    };
    for pair in pairs_within(shortest, windows) {
        if *tries_left == 0 {
            return false;
        }
        *tries_left -= 1;
        let unsettled = windows.iter().filter(|window| window & pair != pair);
        if can_pair(&Windows(unsettled.map(|window| window & !pair).collect()), tries_left) {
            return true;
        }
    }
    false
}

/// The pairs of a window's points that leave every other window room for a pair, the most useful first.
fn pairs_within(window: u64, windows: &Windows) -> Vec<u64> {
    let crossing = Vec::from_iter(windows.iter().filter(|other| other & window != 0));
    let cost_of = |pair: u64| -> Option<i32> {
        let cost_to = |&other: &u64| match other & pair {
            0 => Some(0),
            shared if shared == pair => Some(-SETTLED_WINDOW),
            _ => harm(other.count_ones()),
        };
        crossing.iter().map(cost_to).sum()
    };
    let mut pairs = Vec::new();
    for first in bits(window) {
        for second in bits(window).filter(|&second| second > first) {
            if let Some(cost) = cost_of(first | second) {
                pairs.push((cost, first | second));
            }
        }
    }
    pairs.sort_unstable();
    pairs.into_iter().map(|(_, pair)| pair).collect()
}

/// How much it hurts a window of so many points to lose one. `None` if it would be left without a pair.
fn harm(points: u32) -> Option<i32> {
    match points {
        ..=2 => None,
        3 => Some(12),
        4 => Some(6),
        _ => Some(4),
    }
}
