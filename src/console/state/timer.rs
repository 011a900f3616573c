//! The clock in play. It runs only inside the game loop, and so stops while the game is left.

use std::time::Instant;

use crate::rules::{Clock, Game, Seat};

pub(in crate::console) struct Timer {
    pub clock: Clock,
    /// Whose time is running, and since when it has not been charged.
    running: Option<(Seat, Instant)>,
}

impl Timer {
    pub fn new(clock: Clock) -> Self {
        Self { clock, running: None }
    }

    /// False if it was running already.
    pub fn start(&mut self, seat: Seat, now: Instant) -> bool {
        let was_stopped = self.running.is_none();
        self.running.get_or_insert((seat, now));
        was_stopped
    }

    /// Brings the clock up to date, and says whether the flag has fallen.
    pub fn charge(&mut self, now: Instant) -> bool {
        let Some((seat, since)) = &mut self.running else { return false };
        self.clock.spend(*seat, now.saturating_duration_since(std::mem::replace(since, now)));
        self.clock.is_out_of_time(*seat)
    }

    /// Passes over the time since the last charge, which was nobody's.
    pub fn skip_elapsed(&mut self, now: Instant) {
        self.running = self.running.map(|(seat, _)| (seat, now));
    }

    /// False if it was not running.
    pub fn stop(&mut self, now: Instant) -> bool {
        self.charge(now);
        self.running.take().is_some()
    }

    /// Ends the turn in which the actions after the first `before` were played. Moves that set the
    /// game up before the clock has started earn nothing.
    pub fn press(&mut self, game: &Game, before: usize) {
        match self.running.take() {
            Some(_) => self.clock.press(game, before),
            None => self.clock = Clock::with_times(self.clock.control(), self.clock.left(), game),
        }
    }

    /// Goes back to the times that a position was reached with.
    pub fn restore_at(&mut self, game: &Game) {
        self.running = None;
        self.clock.restore_at(game);
    }
}
