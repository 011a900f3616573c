//! Events about engines: the failure of an outside one, and the speed of the built-in one.

use std::time::Duration;

use serde::Serialize;

use super::lines::Lines;
use crate::gomocup::protocol::external::Fault;

#[derive(Serialize)]
#[serde(tag = "event", rename = "engine")]
struct EngineEvent {
    fault: &'static str,
    replaced: bool,
}

pub(super) fn failed(out: &mut Lines, fault: &Fault, replaced: bool) {
    let fault = match fault {
        Fault::CannotStart(_) => "cannot-start",
        Fault::Died => "died",
        Fault::Late => "late",
        Fault::Flooded => "flooded",
        Fault::Refused(_) => "refused",
        Fault::Illegal(_) => "illegal",
        Fault::Passed => "passed",
        Fault::Abandoned => "abandoned",
    };
    out.push(EngineEvent { fault, replaced });
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "bench")]
struct BenchEvent {
    nodes: u64,
    ms: u128,
    nodes_per_second: u64,
}

pub(super) fn bench(out: &mut Lines, nodes: u64, elapsed: Duration) {
    let nodes_per_second = (nodes as f64 / elapsed.as_secs_f64()) as u64;
    out.push(BenchEvent { nodes, ms: elapsed.as_millis(), nodes_per_second });
}
