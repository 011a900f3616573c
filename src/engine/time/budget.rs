use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::Limits;

/// Limits that are being used up. Nodes are counted by whoever asks.
#[derive(Clone, Copy)]
pub(crate) struct Budget<'a> {
    limits: Limits,
    /// Asked only between iterations, so a search may run past it.
    soft: Limits,
    /// The time that was spent before the soft bound began to count.
    soft_start: Duration,
    /// A search ends at the first win that it finds.
    ends_at_win: bool,
    started: Instant,
    /// The time from which [`until`](Self::until) takes its percentages.
    share_start: Duration,
    stop: &'a AtomicBool,
    next_check: u64,
    spent: bool,
}

/// Reading the clock costs about as much as a node.
const NODES_BETWEEN_CHECKS: u64 = 256;

impl<'a> Budget<'a> {
    pub fn new(limits: Limits, stop: &'a AtomicBool) -> Self {
        let (soft, soft_start) = Default::default();
        Self {
            limits,
            soft,
            soft_start,
            ends_at_win: false,
            started: Instant::now(),
            share_start: Duration::ZERO,
            stop,
            next_check: 0,
            spent: false,
        }
    }

    /// A few nodes that are spent even after a stop, on work whose result is needed.
    pub fn unstoppable(nodes: u64) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self::new(Limits::nodes(nodes), &NEVER)
    }

    /// The budget up to a percentage of the whole, counted from the same start.
    pub fn until(&self, percent: u32) -> Self {
        let Limits { time, nodes, .. } = self.limits;
        let nodes = nodes.map(|nodes| (u128::from(nodes) * u128::from(percent) / 100) as u64);
        let time = time
            .map(|time| self.share_start.min(time) + time.saturating_sub(self.share_start) / 100 * percent);
        let limits = Limits { time, nodes, ..self.limits };
        Self { limits, next_check: 0, spent: false, ..*self }
    }

    /// The same budget, whose percentages of time are of what is left now.
    pub fn shared_from_now(&self) -> Self {
        Self { share_start: self.elapsed(), ..*self }
    }

    /// The same budget, but over by the time that the count of nodes reaches `nodes`.
    pub fn capped(&self, nodes: u64) -> Self {
        Self { limits: self.limits.and(Limits::nodes(nodes)), next_check: 0, ..*self }
    }

    /// The same time, with this many nodes in place of its own.
    pub fn with_nodes(&self, nodes: u64) -> Self {
        Self { limits: Limits { nodes: Some(nodes), ..self.limits }, next_check: 0, spent: false, ..*self }
    }

    /// A budget that starts now, with the time that is left and this many nodes.
    pub fn rest(&self, nodes: u64) -> Self {
        let time = self.limits.time.map(|time| time.saturating_sub(self.elapsed()));
        Self::new(Limits { time, ..Limits::nodes(nodes) }, self.stop)
    }

    /// The budget of one of several threads, which share the nodes left after `used`.
    pub fn shared(&self, used: u64, threads: u64) -> Self {
        self.limits.nodes.map_or(*self, |nodes| self.capped(used + nodes.saturating_sub(used) / threads))
    }

    /// One of so many equal parts of what is left, now that `used` nodes are spent.
    pub fn part(&self, used: u64, parts: u32) -> Self {
        let (mut part, now) = (self.shared(used, parts.into()), self.elapsed());
        part.limits.time = self.limits.time.map(|time| now + time.saturating_sub(now) / parts);
        part
    }

    /// The same limits, with another flag to stop them, and no soft bound.
    pub fn stopped_by<'b>(&self, stop: &'b AtomicBool) -> Budget<'b> {
        Budget {
            limits: self.limits,
            soft: Limits::default(),
            soft_start: Duration::ZERO,
            ends_at_win: self.ends_at_win,
            started: self.started,
            share_start: self.share_start,
            stop,
            next_check: 0,
            spent: self.spent,
        }
    }

    /// The same limits, with a soft bound within them. Its time counts from now, so that a solver
    /// which has failed does not starve the search after it.
    pub fn with_soft_bound(self, soft: Limits) -> Self {
        Self { soft, soft_start: self.elapsed(), ..self }
    }

    /// The budget of a search whose win the prover will take over, so that it need not look for a shorter one.
    pub fn until_win(self) -> Self {
        Self { ends_at_win: true, ..self }
    }

    pub fn ends_at_win(&self) -> bool {
        self.ends_at_win
    }

    /// The budget of a search that goes by its limits' pacing, if they have one.
    pub fn paced(self) -> Self {
        let soft = Limits { time: self.limits.pacing.map(|pacing| pacing.soft), ..Limits::default() };
        Self { limits: self.limits.paced(), next_check: 0, ..self }.with_soft_bound(soft)
    }

    /// Whether a search should start no further iteration, if it deserves this percentage of the time.
    pub fn is_past_soft_bound(&self, nodes: u64, percent: u32) -> bool {
        self.soft.nodes.is_some_and(|soft| nodes >= soft)
            || self.soft.time.is_some_and(|soft| self.elapsed() >= self.soft_start + soft / 100 * percent)
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// Once true, always true.
    #[inline]
    pub fn is_spent(&mut self, nodes: u64) -> bool {
        if nodes >= self.next_check && !self.spent {
            let node_limit = self.limits.nodes.unwrap_or(u64::MAX);
            self.next_check = (nodes + NODES_BETWEEN_CHECKS).min(node_limit);
            self.spent = nodes >= node_limit
                || self.stop.load(Ordering::Relaxed)
                || self.limits.time.is_some_and(|time| self.elapsed() >= time);
        }
        self.spent
    }
}

#[cfg(test)]
#[test]
fn work_before_a_search_counts_against_its_hard_bound_alone() {
    let (stop, hour) = (AtomicBool::new(false), Duration::from_secs(3600));
    let mut budget = Budget::new(Limits::share_of(13 * hour, Duration::ZERO, Duration::ZERO), &stop);
    budget.started -= Duration::from_secs(1);
    let paced = budget.paced();
    assert!(paced.soft_start >= Duration::from_secs(1) && paced.started == budget.started);
    assert_eq!([0, 1].map(|percent| paced.is_past_soft_bound(0, percent)), [true, false]);
}
