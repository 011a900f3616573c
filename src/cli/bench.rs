//! `inarow bench`: a fixed workload, whose node count shows that a change left the search alone.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use clap::Args;

use super::context::Context;
use super::groups::{CommonArgs, RecordArgs, counting_number};
use super::setting_flags::{SettingFlags, SettingKeys};
use crate::engine::openings::random_opening;
use crate::engine::rng::Rng;
use crate::engine::{Engine, Limits};
use crate::output::Event;
use crate::platform::failure::Failure;
use crate::rules::{Rule, Rules, Size};
use crate::settings::Key;

const DEPTH: u32 = 13;
/// This is far more than that depth needs. It only decides the size of the transposition table.
const MAX_NODES: u64 = 2_000_000;

#[derive(Args)]
pub(super) struct Bench {
    /// Search so many of the best moves to that depth
    #[arg(long, value_name = "N", default_value = "1", value_parser = counting_number)]
    lines: NonZeroUsize,
    #[command(flatten)]
    common: CommonArgs,
    #[command(flatten)]
    settings: SettingFlags<Self>,
}

impl SettingKeys for Bench {
    const KEYS: &[&[Key]] = &[&[Key::Nodes, Key::Threads]];
}

impl Bench {
    pub fn run(self, leading: CommonArgs) -> Result<(), Failure> {
        let mut context =
            Context::new(self.common.after(leading), self.settings.overrides, RecordArgs::default(), None)?;
        let mut nodes = 0;
        let mut elapsed = Duration::ZERO;
        let mut engine = Engine::new();
        let mut opener = Engine::new();
        engine.set_threads(context.settings.threads());
        let limits =
            Limits { depth: Some(DEPTH), ..Limits::nodes(context.settings.nodes.unwrap_or(MAX_NODES)) };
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
            engine.search(&game, self.lines.get(), limits);
            elapsed += started.elapsed();
            nodes += engine.nodes();
        }
        context.tell(Event::Bench { nodes, elapsed });
        context.output.finish()
    }
}
