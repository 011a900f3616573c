//! The time that a command was given, and when to report on it.

use std::time::{Duration, Instant};

const REPORTS: f32 = 10.0;

pub(super) struct Stopwatch {
    started: Instant,
    allowed: Duration,
    reports: u32,
}

impl Stopwatch {
    pub fn start(allowed: Duration) -> Self {
        Self { started: Instant::now(), allowed, reports: 0 }
    }

    /// The share of the time that is used, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.started.elapsed().div_duration_f32(self.allowed).min(1.0)
    }

    /// The percentage to report, if another tenth of the time has gone by.
    pub fn due_report(&mut self, progress: f32) -> Option<u32> {
        let tenths = (progress * REPORTS) as u32;
        if tenths <= self.reports {
            return None;
        }
        self.reports = tenths;
        Some(10 * tenths)
    }
}
