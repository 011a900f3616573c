//! The game clock: a time for each player, and a Fischer increment. Its user says how much time has passed.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::{Game, Seat};

const SECONDS_PER_DAY: f64 = 86_400.0;

/// `10+5` is ten minutes for the game, and five seconds more for each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimeControl {
    pub time: Duration,
    pub increment: Duration,
}

/// One player's clock, as an engine is told of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TimeLeft {
    pub control: TimeControl,
    pub left: Duration,
}

/// It goes by seat, so a player's time follows them through a swap.
#[derive(Clone, Debug)]
pub(crate) struct Clock {
    control: TimeControl,
    left: [Duration; 2],
    /// They serve `undo` and `redo`.
    readings: Vec<Reading>,
}

/// The times with which a position was reached.
#[derive(Clone, Debug)]
struct Reading {
    /// The length of the game's history in that position.
    turns: usize,
    left: [Duration; 2],
}

impl Clock {
    pub fn new(control: TimeControl, game: &Game) -> Self {
        Self::with_times(control, [control.time; 2], game)
    }

    /// A clock that was stopped in this position.
    pub fn with_times(control: TimeControl, left: [Duration; 2], game: &Game) -> Self {
        Self { control, left, readings: vec![Reading { turns: game.history().len(), left }] }
    }

    pub fn control(&self) -> TimeControl {
        self.control
    }

    /// The opener's time and the responder's.
    pub fn left(&self) -> [Duration; 2] {
        self.left
    }

    /// A player's time, and the opponent's.
    pub fn facing(&self, seat: Seat) -> [Duration; 2] {
        [seat, seat.other()].map(|seat| self.left[seat as usize])
    }

    pub fn of(&self, seat: Seat) -> TimeLeft {
        TimeLeft { control: self.control, left: self.left[seat as usize] }
    }

    pub fn spend(&mut self, seat: Seat, time: Duration) {
        self.left[seat as usize] = self.left[seat as usize].saturating_sub(time);
    }

    pub fn is_out_of_time(&self, seat: Seat) -> bool {
        self.left[seat as usize].is_zero()
    }

    /// Notes the turns after the first `before`. As over a board, a player gets the increment on
    /// handing over, and so only once for several steps of an opening.
    pub fn press(&mut self, game: &Game, before: usize) {
        self.readings.retain(|reading| reading.turns <= before);
        let history = game.history();
        for (index, turn) in history.iter().enumerate().skip(before) {
            let next_seat = history.get(index + 1).map_or(game.to_act(), |next| next.seat);
            if next_seat != turn.seat {
                self.left[turn.seat as usize] += self.control.increment;
            }
            self.readings.push(Reading { turns: index + 1, left: self.left });
        }
    }

    /// Shows the times that this position was reached with, if it was reached on this clock.
    pub fn restore_at(&mut self, game: &Game) {
        if let Some(reading) = self.readings.iter().find(|reading| reading.turns == game.history().len()) {
            self.left = reading.left;
        }
    }
}

impl FromStr for TimeControl {
    type Err = ();

    /// Reads `10+5`, `10` or `0,5 + 2`, to the millisecond.
    fn from_str(text: &str) -> Result<Self, ()> {
        let duration = |text: &str, unit: f64| {
            let seconds = text.trim().replace(',', ".").parse::<f64>().ok()? * unit;
            (0.0..=SECONDS_PER_DAY)
                .contains(&seconds)
                .then(|| Duration::from_millis((seconds * 1e3).round() as u64))
        };
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        let time = duration(minutes, 60.0).filter(|time| !time.is_zero()).ok_or(())?;
        Ok(Self { time, increment: duration(seconds, 1.0).ok_or(())? })
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Five decimals of a minute tell any two milliseconds apart.
        let minutes = (self.time.as_secs_f64() / 60.0 * 1e5).round() / 1e5;
        write!(out, "{minutes}+{}", self.increment.as_millis() as f64 / 1e3)
    }
}

#[cfg(test)]
#[test]
fn a_time_control_is_read_as_people_write_it_and_reads_back_the_same() {
    for (typed, read) in
        [("10+5", "10+5"), ("3", "3+0"), ("0,5 + 2,5", "0.5+2.5"), ("0.016667+.01", "0.01667+0.01")]
    {
        let control: TimeControl = typed.parse().unwrap();
        assert_eq!((control.to_string().as_str(), read.parse()), (read, Ok(control)));
    }
    for typed in
        ["", "0", "0+5", "-1+5", "10+-5", "10+", "+5", "10+5+5", "nan", "inf+1", "1441", "10:00", "10 5"]
    {
        assert_eq!(typed.parse::<TimeControl>(), Err(()), "{typed}");
    }
}
