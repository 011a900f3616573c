use std::time::Duration;

/// Bounds on a search. It ends at the first that it meets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The time to take at most.
    pub time: Option<Duration>,
    /// The moves to try at most. With no other limit, the result is the same on every machine.
    pub nodes: Option<u64>,
    /// The depth to reach at most.
    pub depth: Option<u32>,
    /// Only the search for a move follows it, by asking for [`paced`](Self::paced).
    pub(crate) pacing: Option<Pacing>,
}

/// What a clock allows a move: time that one does not take is left for the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pacing {
    pub soft: Duration,
    pub hard: Duration,
}

impl Limits {
    /// A limit on time alone.
    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::default() }
    }

    /// A limit on nodes alone.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// These limits, or `fallback` if there are none.
    pub(crate) fn or(self, fallback: Self) -> Self {
        if self == Self::default() { fallback } else { self }
    }

    /// These limits, and a second if they would let a search run for ever.
    pub(crate) fn bounded(self) -> Self {
        Self { time: self.time.or(self.nodes.is_none().then_some(Duration::from_secs(1))), ..self }
    }

    /// The stricter of each limit.
    pub(crate) fn and(self, other: Self) -> Self {
        fn least<T: Ord>(a: Option<T>, b: Option<T>) -> Option<T> {
            a.into_iter().chain(b).min()
        }
        Self {
            time: least(self.time, other.time),
            nodes: least(self.nodes, other.nodes),
            depth: least(self.depth, other.depth),
            pacing: self.pacing.or(other.pacing).map(|Pacing { soft, hard }| {
                let hard = [self, other]
                    .into_iter()
                    .filter_map(|limits| limits.paced().time)
                    .fold(hard, Duration::min);
                Pacing { soft, hard }
            }),
        }
    }

    /// With each of its times changed.
    pub(crate) fn with_times(self, change: impl Fn(Duration) -> Duration) -> Self {
        let pacing =
            self.pacing.map(|Pacing { soft, hard }| Pacing { soft: change(soft), hard: change(hard) });
        Self { time: self.time.map(change), pacing, ..self }
    }

    /// With all the time that its pacing allows.
    pub(crate) fn paced(self) -> Self {
        Self { time: self.pacing.map(|pacing| pacing.hard).or(self.time), ..self }
    }

    pub(crate) fn times(self, factor: u32) -> Self {
        let nodes = self.nodes.map(|nodes| nodes.saturating_mul(factor.into()));
        Self { nodes, ..self.with_times(|time| time.saturating_mul(factor)) }
    }

    /// One of several equal parts.
    pub(crate) fn divided(self, parts: u32) -> Self {
        Self {
            nodes: self.nodes.map(|nodes| nodes / u64::from(parts)),
            ..self.with_times(|time| time / parts)
        }
    }
}
