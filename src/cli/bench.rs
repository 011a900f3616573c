//! `inarow bench`: a fixed workload, whose node count shows that a change left the search alone.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use clap::Args;

use super::context::Context;
use super::options::{Options, Uses, counting_number};
use crate::engine::openings::random_opening;
use crate::engine::rng::Rng;
use crate::engine::{Engine, Limits};
use crate::output::Event;
use crate::platform::failure::Failure;
use crate::rules::{Rule, Rules, Size};

pub(super) const USES: Uses = &["json config nodes threads"];

const DEPTH: u32 = 13;
/// Far above what that depth takes; it sizes the table.
const MAX_NODES: u64 = 2_000_000;

#[derive(Args)]
pub(super) struct Bench {
    /// Search so many of the best moves to that depth
    #[arg(long, value_name = "N", default_value = "1", value_parser = counting_number)]
    lines: NonZeroUsize,
}

pub(super) fn run(Bench { lines }: Bench, options: Options) -> Result<(), Failure> {
    let mut context = Context::new(options, None);
    let (mut engine, mut nodes, mut elapsed) = (Engine::new(), 0, Duration::ZERO);
    let mut opener = Engine::new();
    engine.set_threads(context.settings.threads());
    let limits = Limits { depth: Some(DEPTH), ..Limits::nodes(context.settings.nodes.unwrap_or(MAX_NODES)) };
    let workload = [
        (15, Rule::Freestyle),
        (15, Rule::Freestyle),
        (20, Rule::Freestyle),
        (15, Rule::Standard),
        (15, Rule::Renju),
    ];
    for (seed, (side, rule)) in (0..20).zip(workload.into_iter().cycle()) {
        let rules = Rules::new(Size::square(side), 5).and_then(|rules| rules.with_rule(rule));
        let rules = rules.map_err(|cause| Failure::Failed(cause.to_string()))?;
        let game = random_opening(&mut opener, rules, 4 + seed as usize % 4, 3, &mut Rng::new(seed));
        let started = Instant::now();
        engine.search(&game, lines.get(), limits);
        elapsed += started.elapsed();
        nodes += engine.nodes();
    }
    context.tell(Event::Bench { nodes, elapsed });
    context.output.finish()
}
