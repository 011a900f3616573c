//! Time management: how much of a clock one decision may take.

use std::time::Duration;

use super::limits::{Limits, Pacing};
use crate::rules::TimeLeft;

/// The share of the time left that a usual move takes, besides most of its increment. Most games
/// are decided within twenty moves a side.
const MOVES_TO_COME: u32 = 13;
/// A move that stays in doubt may take so many times that.
const OVERTIME: u32 = 4;
/// Never planned with: it covers a search's overrun, and a busy machine's delays.
const RESERVE: Duration = Duration::from_millis(250);

impl Limits {
    /// These limits, and no more time than a move can have from this clock.
    pub(crate) fn on_clock(self, clock: Option<TimeLeft>) -> Self {
        let Some(TimeLeft { control, left }) = clock else { return self };
        self.and(Self::share_of(left, control.time, control.increment))
    }

    /// One decision's part of the time that is left, of a clock that began with `whole`.
    pub(crate) fn share_of(left: Duration, whole: Duration, increment: Duration) -> Self {
        let left = left.saturating_sub(RESERVE.min(whole / 3));
        // The increment comes only after the move, so no move takes more than a third of what is left.
        let soft = (left / MOVES_TO_COME + increment * 3 / 4).min(left / 3);
        let pacing = Pacing { soft, hard: (soft * OVERTIME).min(left / 3) };
        Self { pacing: Some(pacing), ..Self::time(soft) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_game_never_uses_up_the_clock() {
        for control in ["0.01667+0.01", "0.01667", "10+5", "0.1+30"] {
            let control: crate::rules::TimeControl = control.parse().unwrap();
            let mut left = control.time;
            for number in 0..338 {
                let taken =
                    Limits::default().on_clock(Some(TimeLeft { control, left })).paced().time.unwrap();
                assert!(number > 0 || taken >= control.time / 30, "{control}: {taken:?}");
                left = left - taken + control.increment;
                assert!(left >= RESERVE, "{control}: {left:?}");
            }
        }
    }

    #[test]
    fn a_limit_on_each_move_holds_however_much_the_clock_has() {
        let (turn, left) = (Duration::from_secs(2), Duration::from_secs(13) + RESERVE);
        let share = Limits::share_of(left, left, Duration::ZERO);
        assert_eq!([share.time, share.paced().time], [1, 4].map(|time| Some(Duration::from_secs(time))));
        for both in [share.and(Limits::time(turn)), Limits::time(turn).and(share)] {
            assert_eq!([both.time, both.paced().time], [share.time, Some(turn)]);
        }
    }
}
