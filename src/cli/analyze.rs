//! `inarow analyze`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;

use super::context::Context;
use super::options::{DISPLAY, Options, RECORD, RULES, Uses, counting_number};
use crate::coach::analysis::advise;
use crate::console::{Command, advice};
use crate::engine::{Engine, Wanted};
use crate::output::{Event, Problem};
use crate::platform::failure::Failure;
use crate::platform::signals;
use crate::rules::Game;
use crate::settings::Preset;

pub(super) const USES: Uses = &[RULES, RECORD, DISPLAY, "moves load time nodes threads"];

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
}

impl Analyze {
    pub fn run(self, options: Options) -> Result<(), Failure> {
        let named = self.subject.as_deref().and_then(|subject| subject.to_str()?.parse().ok());
        let path = self.subject.filter(|_| named.is_none()).or(options.load.clone());
        let mut context = Context::new(options, named.or(path.is_some().then_some(Preset::Gomoku)));
        // After a record, --move says where --moves go on from. Without one, it is one of them.
        let last_typed = self.last_move.filter(|_| path.is_none());
        let (game, settings) = match path {
            Some(path) if path.extension().is_none() && !path.exists() && path.as_os_str() != "-" => {
                return Err(context.fail(Problem::NotGameOrFile(path)));
            }
            Some(path) => {
                let (_, loaded) = context.sound_game(&path, self.last_move)?;
                (loaded.after(self.last_move), loaded.settings)
            }
            None => (Game::new(context.rules()?), context.settings.clone()),
        };
        let game = context.with_moves(&settings, game)?;
        let (number, last) = (last_typed.unwrap_or(game.moves()), game.moves());
        if number > last {
            return Err(context.fail(Problem::NoSuchMove { number, last }));
        }
        let game = game.after_move(number);
        let named = self.compare.map(|text| advice::legal_points(&game, &Command::stones(&text, &settings)?));
        let named = named.transpose().map_err(|problem| context.output.failure(&settings, &problem, 0))?;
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
