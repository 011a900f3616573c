//! `inarow analyze`.

use std::num::NonZeroUsize;

use clap::Args;

use super::groups::{CommonArgs, counting_number};
use super::position::{Subject, SubjectArgs};
use super::setting_flags::{DISPLAY, RULES, SettingFlags, SettingKeys};
use crate::coach::analysis::advise;
use crate::coach::endless::advise_until_stopped;
use crate::console::{actions_of_line, legal_points};
use crate::engine::{Engine, Wanted};
use crate::i18n::Language;
use crate::output::{Event, Problem};
use crate::platform::failure::Failure;
use crate::platform::signals;
use crate::rules::{Game, Point};
use crate::settings::{Key, Setting, Settings};

#[derive(Args)]
pub(super) struct Analyze {
    #[command(flatten)]
    subject: SubjectArgs,
    /// Show so many of the best moves
    #[arg(long, value_name = "N", default_value = "1", value_parser = counting_number)]
    lines: NonZeroUsize,
    /// Weigh these moves instead of the best
    #[arg(long, value_name = "MOVES", conflicts_with = "lines")]
    compare: Option<String>,
    /// Seconds to think, or infinite, to think until Ctrl-C [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = time_value, allow_negative_numbers = true)]
    time: Option<String>,
    #[command(flatten)]
    common: CommonArgs,
    #[command(flatten)]
    settings: SettingFlags<Self>,
}

impl SettingKeys for Analyze {
    const KEYS: &[&[Key]] = &[RULES, DISPLAY, &[Key::Nodes, Key::Threads]];
}

impl Analyze {
    pub fn run(self, leading: CommonArgs) -> Result<(), Failure> {
        let mut flags = self.settings.overrides;
        let is_endless = self.time.as_deref().is_some_and(is_infinite);
        if let Some(time) = self.time.filter(|_| !is_endless) {
            flags.0.push((Setting::of(Key::Time), time));
        }
        let Subject { mut context, game, mut settings } =
            self.subject.open(self.common.after(leading), flags, |_| None)?;
        let named = compared_points(&game, self.compare.as_deref(), &mut settings)
            .map_err(|problem| context.output.failure(&settings, &problem, 0))?;
        let wanted = named.as_deref().map_or(Wanted::Best(self.lines.get()), Wanted::Named);
        let mut engine = Engine::with_stop(signals::stop_flag());
        engine.set_threads(settings.threads());
        let (advice, interrupted) = signals::stoppable(|| {
            if !is_endless {
                return advise(
                    &mut engine,
                    &game,
                    wanted,
                    settings.limits(),
                    &mut context.output.progress(&settings),
                );
            }
            context.output.show(&settings, Event::AnalysingUntilStopped);
            let mut progress = context.output.depths(&settings, &game);
            advise_until_stopped(&mut engine, &game, wanted, &signals::stop_flag(), &mut progress)
        });
        context.output.show(&settings, Event::Analysis { game: &game, advice: &advice, in_play: false });
        context.finish_unless(interrupted)
    }
}

fn is_infinite(time: &str) -> bool {
    time.eq_ignore_ascii_case("infinite")
}

/// Accepts what the setting of that name accepts, and `infinite`.
fn time_value(text: &str) -> Result<String, String> {
    let setting = Setting::of(Key::Time);
    if is_infinite(text) || setting.apply(&mut Settings::default(), text).is_some() {
        return Ok(text.to_owned());
    }
    Err(setting.refusal(Language::English.words(), text))
}

/// The points of `--compare`, if it was given.
fn compared_points(
    game: &Game,
    moves: Option<&str>,
    settings: &mut Settings,
) -> Result<Option<Vec<Point>>, Problem> {
    let Some(moves) = moves else { return Ok(None) };
    let stones = actions_of_line(moves, settings)?;
    legal_points(game, &stones).map(Some)
}
