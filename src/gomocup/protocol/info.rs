//! What a manager's `INFO` lines ask for.

use std::collections::BTreeMap;
use std::time::Duration;

use super::reporter::Detail;
use crate::engine::Limits;
use crate::rules::Rule;

/// What the program needs with the smallest table and one thread.
const MIN_MEMORY: i64 = 14 << 20;
/// Only what is offered beyond this goes to tables and threads. It has room for the cache of evaluations.
const BASE_MEMORY: i64 = 15 << 20;
/// Each further thread takes this much more `max_memory`, half of which goes to the table.
const THREAD_MEMORY: i64 = 8 << 20;
/// Kept in hand each turn for pipes and scheduling: this much, and a fiftieth.
const TIME_RESERVE: Duration = Duration::from_millis(10);
const KEYS: [&str; 11] = [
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
    "accepts_pass",
];

/// The latest value that the manager has sent for each of [`KEYS`].
#[derive(Default)]
pub(super) struct Info {
    /// `None` for a value that is not a number.
    values: BTreeMap<&'static str, Option<i64>>,
    /// Time used in this game, for managers that never send `time_left`.
    pub time_used: Duration,
    /// The manager has sent a command that only Yixin-Board has.
    pub is_from_yixin: bool,
}

impl Info {
    pub fn set(&mut self, key: &str, value: &str) {
        let Some(key) = KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key)) else { return };
        let saturate = |number: i128| number.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        self.values.insert(key, value.parse().ok().map(saturate));
    }

    fn get(&self, key: &str) -> Result<Option<i64>, String> {
        match self.values.get(key) {
            None => Ok(None),
            Some(&Some(number)) => Ok(Some(number)),
            Some(None) => Err(format!("INFO {key} is not a whole number")),
        }
    }

    /// A value for which 0 means no limit.
    fn limit(&self, key: &str) -> Result<Option<i64>, String> {
        Ok(self.get(key)?.filter(|&value| value > 0))
    }

    pub fn rule(&self, default: Rule) -> Result<Rule, String> {
        let Some(number) = self.get("rule")? else { return Ok(default) };
        // In the protocol 2 alone is a continuous game of freestyle. Only Yixin-Board means renju by it.
        if number == 2 && !self.is_from_yixin {
            return Ok(Rule::Freestyle);
        }
        let rule = u32::try_from(number).ok().and_then(Rule::from_number);
        rule.ok_or(format!("rule {number} is not supported"))
    }

    /// Whether the manager has said that it takes a pass for a move. The protocol has no such key, but `inarow match` sends it.
    pub fn accepts_pass(&self) -> bool {
        self.get("accepts_pass") == Ok(Some(1))
    }

    pub fn detail(&self) -> Detail {
        Detail::from_number(self.get("show_detail").ok().flatten())
    }

    /// `None` if no memory has been offered.
    pub fn table_bytes(&self) -> Result<Option<usize>, String> {
        match self.limit("max_memory")? {
            None => Ok(None),
            Some(..MIN_MEMORY) => Err(format!("max_memory must be at least {MIN_MEMORY}")),
            Some(bytes) => Ok(Some(saturating_usize(spare_memory(bytes) / 2))),
        }
    }

    /// `default` comes from the command line. A manager that sends 0 leaves the engine every core.
    pub fn threads(&self, default: usize) -> Result<usize, String> {
        let affordable = match self.limit("max_memory")? {
            Some(bytes) => saturating_usize(1 + spare_memory(bytes) / THREAD_MEMORY),
            None => usize::MAX,
        };
        let wanted = match self.get("thread_num")? {
            None => default,
            Some(..=0) => usize::MAX,
            Some(count) => saturating_usize(count),
        };
        Ok(wanted.min(affordable))
    }

    /// The limits for a move that was asked for `waited` ago. `defaults` come from the command line.
    pub fn limits(&self, defaults: Limits, waited: Duration) -> Result<Limits, String> {
        let usable = |time: Duration| {
            let reserve = (TIME_RESERVE + time / 50).min(time / 2);
            (time - reserve).saturating_sub(waited)
        };
        let increment = self.get("time_increment").ok().flatten().unwrap_or(0);
        let from_clock = match self.millis_left()? {
            Some(left) => {
                let whole =
                    self.get("timeout_match")?.filter(|&whole| whole < i32::MAX.into()).unwrap_or(left);
                Limits::share_of(duration(left), duration(whole), duration(increment)).with_times(usable)
            }
            None => Limits::default(),
        };
        let nodes = self.limit("max_node")?.map(i64::unsigned_abs);
        let depth = self.limit("max_depth")?.map(|depth| depth.min(1000) as u32);
        let time = self.get("timeout_turn")?.map(duration).map(usable);
        let mut limits = defaults.and(from_clock).and(Limits { time, nodes, depth, pacing: None });
        if limits.time.is_none() && limits.nodes.is_none() {
            limits.time = Some(Duration::from_secs(1));
        }
        Ok(limits)
    }

    /// The time that is left for the game, if that is limited.
    fn millis_left(&self) -> Result<Option<i64>, String> {
        let total = self.get("timeout_match")?;
        if total == Some(0) {
            return Ok(None);
        }
        let counted = total.map(|total| total.saturating_sub(self.time_used.as_millis() as i64));
        let left = self.get("time_left")?.or(counted);
        // The largest 32-bit number stands for no limit.
        Ok(left.filter(|&left| left < i32::MAX.into()))
    }
}

fn duration(millis: i64) -> Duration {
    Duration::from_millis(millis.clamp(0, i32::MAX.into()) as u64)
}

fn spare_memory(max_memory: i64) -> i64 {
    (max_memory - BASE_MEMORY).max(0)
}

fn saturating_usize(number: i64) -> usize {
    usize::try_from(number).unwrap_or(usize::MAX)
}

#[cfg(test)]
#[test]
fn a_game_that_fills_the_board_leaves_time_for_the_delay_of_each_move() {
    let delay = Duration::from_millis(1);
    let mut info = Info::default();
    info.set("timeout_match", "500");
    let mut left = Duration::from_millis(500);
    for _ in 0..113 {
        info.set("time_left", &left.as_millis().to_string());
        let thinking = info.limits(Limits::default(), Duration::ZERO).unwrap().paced().time.unwrap();
        left = left.checked_sub(thinking + delay).unwrap();
    }
    assert!(left >= Duration::from_millis(50), "{left:?}");
}
