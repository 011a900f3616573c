//! `inarow analyze`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;

use super::context::Context;
use super::groups::{CommonArgs, PositionArgs, RecordArgs, counting_number};
use super::setting_flags::{DISPLAY, RULES, SEARCH, SettingFlags, SettingKeys};
use crate::coach::analysis::advise;
use crate::console::{actions_of_line, legal_points};
use crate::engine::{Engine, Wanted};
use crate::output::{Event, Problem};
use crate::platform::failure::Failure;
use crate::platform::signals;
use crate::rules::{Game, Point};
use crate::settings::{Key, Preset, Settings};

#[derive(Args)]
pub(super) struct Analyze {
    /// A game's name, for its empty board or --moves; or a record, for its last position
    #[arg(value_name = "GAME|FILE")]
    subject: Option<PathBuf>,
    /// Take the position after this move of the record, or else of --moves
    #[arg(long = "move", value_name = "N")]
    last_move: Option<usize>,
    /// Show so many of the best moves
    #[arg(long, value_name = "N", default_value = "1", value_parser = counting_number)]
    lines: NonZeroUsize,
    /// Weigh these moves instead of the best
    #[arg(long, value_name = "MOVES", conflicts_with = "lines")]
    compare: Option<String>,
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    record: RecordArgs,
    #[command(flatten)]
    common: CommonArgs,
    #[command(flatten)]
    settings: SettingFlags<Self>,
}

impl SettingKeys for Analyze {
    const KEYS: &[&[Key]] = &[RULES, DISPLAY, SEARCH];
}

impl Analyze {
    pub fn run(self, leading: CommonArgs) -> Result<(), Failure> {
        let named_game = self.subject.as_deref().and_then(|subject| subject.to_str()?.parse().ok());
        let path = self.subject.filter(|_| named_game.is_none()).or(self.position.load);
        let preset = if path.is_some() && named_game.is_none() { Some(Preset::Gomoku) } else { named_game };
        let mut context =
            Context::new(self.common.after(leading), self.settings.overrides, self.record, preset)?;
        // After a record, --move says where --moves go on from. Without one, it is one of them.
        let last_typed = self.last_move.filter(|_| path.is_none());
        let (game, mut settings) = match path {
            Some(path) if path.extension().is_none() && !path.exists() && path.as_os_str() != "-" => {
                return Err(context.fail(Problem::NotGameOrFile(path)));
            }
            Some(path) => {
                let file = context.read(&path).map_err(|error| context.fail(error))?;
                let loaded = context.legal_game(&file, self.last_move)?;
                (loaded.after(self.last_move), loaded.settings)
            }
            None => (Game::new(context.rules()?), context.settings.clone()),
        };
        let game =
            context.with_moves(&mut settings, game, self.position.moves.as_deref().unwrap_or_default())?;
        let last = game.moves();
        let number = last_typed.unwrap_or(last);
        if number > last {
            return Err(context.fail(Problem::NoSuchMove { number, last }));
        }
        let game = game.after_move(number);
        let named = compared_points(&game, self.compare.as_deref(), &mut settings)
            .map_err(|problem| context.output.failure(&settings, &problem, 0))?;
        let wanted = named.as_deref().map_or(Wanted::Best(self.lines.get()), Wanted::Named);
        let mut engine = Engine::with_stop(signals::stop_flag());
        engine.set_threads(settings.threads());
        let (advice, interrupted) = signals::stoppable(|| {
            advise(&mut engine, &game, wanted, settings.limits(), &mut context.output.progress(&settings))
        });
        context.output.show(&settings, Event::Analysis { game: &game, advice: &advice, in_play: false });
        context.finish_unless(interrupted)
    }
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
