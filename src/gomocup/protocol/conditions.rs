//! What a manager's `INFO` lines ask for.

use std::collections::BTreeMap;
use std::time::Duration;

use super::reporter::Detail;
use crate::engine::Limits;
use crate::rules::Rule;

/// What the program needs with the smallest table and one thread.
const LEAST_MEMORY: i64 = 12 << 20;
/// Only what is offered beyond this goes to tables and threads. It has room for the cache of evaluations.
const BASE_MEMORY: i64 = 15 << 20;
/// Each further thread takes this much more `max_memory`, half of which goes to the table.
const THREAD_MEMORY: i64 = 8 << 20;
/// Kept in hand each turn for pipes and scheduling: this much, and a fiftieth.
const RESERVE: Duration = Duration::from_millis(10);
const KEYS: [&str; 10] = [
    "timeout_turn",
    "timeout_match",
    "time_left",
    "time_increment",
    "max_memory",
    "max_node",
    "max_depth",
    "rule",
    "thread_num",
    "show_detail",
];

#[derive(Default)]
pub(super) struct Conditions {
    /// `None` for a value that is not a number.
    values: BTreeMap<&'static str, Option<i64>>,
    /// Time used in this game, for managers that never send `time_left`.
    pub used: Duration,
}

impl Conditions {
    pub fn inform(&mut self, key: &str, value: &str) {
        if let Some(key) = KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key)) {
            let number = value
                .parse::<i128>()
                .ok()
                .map(|number| number.clamp(i64::MIN.into(), i64::MAX.into()) as i64);
            self.values.insert(key, number);
        }
    }

    fn get(&self, key: &str) -> Result<Option<i64>, String> {
        self.values.get(key).map(|value| value.ok_or(format!("INFO {key} is not a whole number"))).transpose()
    }

    /// A value for which 0 means no limit.
    fn limit(&self, key: &str) -> Result<Option<i64>, String> {
        Ok(self.get(key)?.filter(|&value| value > 0))
    }

    pub fn rule(&self, default: Rule) -> Result<Rule, String> {
        let known = |number: i64| u32::try_from(number).ok().and_then(Rule::from_number);
        self.get("rule")?
            .map_or(Ok(default), |number| known(number).ok_or(format!("rule {number} is not supported")))
    }

    pub fn detail(&self) -> Detail {
        Detail::from_number(self.get("show_detail").ok().flatten())
    }

    /// `None` if no memory has been offered.
    pub fn table_bytes(&self) -> Result<Option<usize>, String> {
        match self.limit("max_memory")? {
            Some(..LEAST_MEMORY) => Err(format!("max_memory must be at least {LEAST_MEMORY}")),
            bytes => {
                Ok(bytes.map(|bytes| usize::try_from((bytes - BASE_MEMORY).max(0) / 2).unwrap_or(usize::MAX)))
            }
        }
    }

    /// `own` come from the command line. A manager that sends 0 leaves the engine every core.
    pub fn threads(&self, own: usize) -> Result<usize, String> {
        let affordable =
            self.limit("max_memory")?.map(|bytes| 1 + (bytes - BASE_MEMORY).max(0) / THREAD_MEMORY);
        let count = |number: Option<i64>| {
            number.and_then(|number| usize::try_from(number).ok()).unwrap_or(usize::MAX)
        };
        let asked = if self.get("thread_num")?.is_some() { count(self.limit("thread_num")?) } else { own };
        Ok(asked.min(count(affordable)))
    }

    /// The limits for a move that was asked for `waited` ago. `own` come from the command line.
    pub fn limits(&self, own: Limits, waited: Duration) -> Result<Limits, String> {
        let left = match self.get("timeout_match")? {
            Some(0) => None,
            whole => self
                .get("time_left")?
                .or(whole.map(|whole| whole.saturating_sub(self.used.as_millis() as i64))),
        };
        let increment = self.get("time_increment").ok().flatten().unwrap_or(0);
        let time = |ms: i64| Duration::from_millis(ms.clamp(0, i32::MAX.into()) as u64);
        let usable = |time: Duration| (time - (RESERVE + time / 50).min(time / 2)).saturating_sub(waited);
        // The largest 32-bit number stands for no limit.
        let share = left
            .filter(|&left| left < i32::MAX.into())
            .map(|left| Limits::share_of(time(left), time(increment)).with_times(usable));
        let (nodes, depth) = (self.limit("max_node")?, self.limit("max_depth")?);
        let mut limits = own.and(share.unwrap_or_default()).and(Limits {
            time: self.get("timeout_turn")?.map(time).map(usable),
            nodes: nodes.map(i64::unsigned_abs),
            depth: depth.map(|depth| depth.min(1000) as u32),
            pacing: None,
        });
        if limits.time.is_none() && limits.nodes.is_none() {
            limits.time = Some(Duration::from_secs(1));
        }
        Ok(limits)
    }
}
