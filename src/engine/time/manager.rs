//! Time management: how much of a clock one decision may take.

use std::time::Duration;

use super::Limits;
use crate::rules::TimeLeft;

/// The share of the time left that one move takes, besides most of its increment.
const MOVES_TO_COME: u32 = 20;
/// Never planned with: it covers a search's overrun, and a busy machine's delays.
const RESERVE: Duration = Duration::from_millis(250);

impl Limits {
    /// These limits, and no more time than a move can have from this clock.
    pub(crate) fn on_clock(self, clock: Option<TimeLeft>) -> Self {
        let Some(TimeLeft { control, left }) = clock else { return self };
        let usable = left.saturating_sub(RESERVE.min(control.time / 3));
        self.and(Self::time((usable / MOVES_TO_COME + control.increment * 3 / 4).min(usable / 3)))
    }
}

#[cfg(test)]
#[test]
fn the_longest_game_never_uses_up_the_clock() {
    for control in ["0.01667+0.01", "0.01667", "10+5", "0.1+30"] {
        let control: crate::rules::TimeControl = control.parse().unwrap();
        let mut left = control.time;
        for number in 0..338 {
            let taken = Limits::default().on_clock(Some(TimeLeft { control, left })).time.unwrap();
            assert!(number > 0 || taken >= control.time / 30, "{control}: {taken:?}");
            left = left - taken + control.increment;
            assert!(left >= RESERVE, "{control}: {left:?}");
        }
    }
}
