//! `inarow analyze`.

use std::path::PathBuf;

use clap::Args;

use super::context::Context;
use super::options::{DISPLAY, Options, RECORD, RULES, Uses};
use crate::engine::Engine;
use crate::failure::Failure;
use crate::output::{Event, Problem};
use crate::rules::{Action, Choice, Game};
use crate::settings::Preset;
use crate::signals;

pub(super) const USES: Uses = &[RULES, RECORD, DISPLAY, "moves load time nodes threads"];

#[derive(Args)]
pub(super) struct Analyze {
    /// A game's name, for its empty board or --moves; or a record, for its last position
    #[arg(value_name = "GAME|FILE")]
    subject: Option<PathBuf>,
    /// Take the record's position after this move
    #[arg(long = "move", value_name = "N")]
    last_move: Option<usize>,
}

impl Analyze {
    pub fn run(self, options: Options) -> Result<(), Failure> {
        let named = self.subject.as_deref().and_then(|subject| subject.to_str()?.parse().ok());
        let path = self.subject.filter(|_| named.is_none()).or(options.load.clone());
        let mut context = Context::new(options, named.or(path.is_some().then_some(Preset::Gomoku)));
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
        let mut game = context.with_moves(&settings, game)?;
        // At a swap2 choice White moves next whoever takes it, so White's prospects are the answer.
        let _ = game.play(Action::Choose(Choice::White));
        let mut engine = Engine::with_stop(signals::stop_flag());
        engine.set_threads(settings.threads());
        let (analysis, interrupted) = signals::stoppable(|| {
            engine.analyze(&game, settings.limits(), &mut context.output.progress(&settings))
        });
        context.output.show(&settings, Event::Analysis(&game, &analysis));
        context.finish_unless(interrupted)
    }
}
