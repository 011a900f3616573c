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
        }
    }

    pub(crate) fn times(self, factor: u32) -> Self {
        let nodes = self.nodes.map(|nodes| nodes.saturating_mul(factor.into()));
        Self { time: self.time.map(|time| time.saturating_mul(factor)), nodes, ..self }
    }

    /// One of several equal parts.
    pub(crate) fn divided(self, parts: u32) -> Self {
        Self {
            time: self.time.map(|time| time / parts),
            nodes: self.nodes.map(|nodes| nodes / u64::from(parts)),
            ..self
        }
    }
}
