//! `inarow analyze`.

use std::path::PathBuf;

use clap::Args;

use super::options::Options;
use crate::Failure;
use crate::console::replay::rewound;
use crate::engine::Engine;
use crate::settings::Preset;
use crate::signals;
use crate::text::shown_path;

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
        let name = self
            .subject
            .as_deref()
            .and_then(|subject| subject.to_str())
            .filter(|name| name.parse::<Preset>().is_ok());
        let path = self.subject.clone().filter(|_| name.is_none()).or(options.load.clone());
        let mut context = options.resolve(name.or(path.is_some().then_some("gomoku")));
        let words = context.words();
        let (settings, game) = match &path {
            Some(path) if path.extension().is_none() && !path.exists() && path.as_os_str() != "-" => {
                return Err(Failure::Failed(
                    words.not_game_or_file(shown_path(path), crate::settings::names::<Preset>().join(", ")),
                ));
            }
            Some(path) => {
                let loaded = context.sound_game(path, self.last_move)?;
                (loaded.settings, rewound(&loaded.replay.game, self.last_move.unwrap_or(usize::MAX)))
            }
            None => (context.settings.clone(), crate::rules::Game::new(context.rules()?)),
        };
        let look = context.look(&settings);
        let mut game = context.with_moves(&look, game)?;
        // At a swap2 choice White moves next whoever takes it, so White's prospects are the answer.
        let _ = game.play(crate::rules::Action::Choose(crate::rules::Choice::White));
        let mut engine = Engine::with_stop(signals::stop_flag());
        engine.set_threads(settings.threads());
        let mut progress = context.screen.progress(look, context.environment.watched);
        let (analysis, interrupted) =
            signals::stoppable(|| engine.analyze(&game, settings.limits(), &mut progress));
        drop(progress);
        context.screen.analysis(&look, &game, &analysis);
        context.finish_unless(interrupted)
    }
}
