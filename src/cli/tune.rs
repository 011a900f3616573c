//! `inarow tune`, in builds with the `train` feature.

use std::num::NonZeroUsize;

use clap::Args;

use super::context::print;
use super::groups::counting_number;
use super::setting_flags::{SEARCH, SettingFlags, SettingKeys};
use super::variant;
use crate::engine::{Limits, Variant, cores};
use crate::output::{ProgressBar, Window};
use crate::platform::failure::Failure;
use crate::platform::signals;
use crate::settings::{Key, Settings};
use crate::train::Tuning;

const NODES: u64 = 8000;
const SEED: u64 = 1;
/// The numbers are printed after so many pairs, at the end, and after Ctrl-C.
const REPORT_INTERVAL: usize = 200;

#[derive(Args)]
#[command(
    mut_arg("time", |flag| flag.help("Seconds for each move")),
    mut_arg("nodes", |flag| flag.help(format!("Nodes for each move [default: {NODES}, unless --time is given]"))),
    mut_arg("seed", |flag| flag.help(format!("The seed of the openings and of the changes that are tried [default: {SEED}]"))),
    mut_arg("threads", |flag| flag.help("Games that are played at once [default: one for each core]")),
)]
pub(super) struct Tune {
    /// Pairs of games to play
    #[arg(long, value_name = "N", default_value = "4000", value_parser = counting_number)]
    pairs: NonZeroUsize,
    /// Start from these numbers, or with this network=FILE [default: the shipped ones]
    #[arg(long, value_name = "NAME=VALUE,...", value_parser = variant::read)]
    with: Option<Variant>,
    #[command(flatten)]
    settings: SettingFlags<Self>,
}

impl SettingKeys for Tune {
    const KEYS: &[&[Key]] = &[SEARCH, &[Key::Seed]];
}

impl Tune {
    pub fn run(self) -> Result<(), Failure> {
        let settings = self.settings.overrides.over(Settings::default());
        let tuning = Tuning {
            start: self.with.unwrap_or_default(),
            pairs: self.pairs.get(),
            limits: settings.limits().or(Limits::nodes(NODES)),
            seed: settings.seed.unwrap_or(SEED),
            threads: settings.threads.unwrap_or(usize::MAX).min(cores()),
        };
        let columns = Window::of_terminal().columns;
        let mut bar = ProgressBar::default();
        let report = |played: usize, params| {
            let is_interrupted = signals::is_interrupted();
            if is_interrupted || played.is_multiple_of(REPORT_INTERVAL) || played == tuning.pairs {
                bar.wipe();
                let pairs = if played == 1 { "pair" } else { "pairs" };
                print(format!("After {played} {pairs}:\n{}\n", variant::write(params)).as_bytes())?;
            }
            if is_interrupted {
                return Err(Failure::Interrupted);
            }
            if played < tuning.pairs {
                bar.draw(played as f64 / tuning.pairs as f64, "tuning", columns);
            }
            Ok(())
        };
        let (result, _) = signals::stoppable(|| tuning.run(report));
        result
    }
}
