//! `inarow puzzle`.

use std::path::PathBuf;

use clap::Args;

use super::options::Options;
use crate::Failure;
use crate::coach::puzzle;
use crate::console::replay::rewound;
use crate::console::session::Begin;
use crate::engine::Engine;

#[derive(Args)]
pub(super) struct Puzzle {
    /// A record whose position to pose [default: a new puzzle of --level, from --seed]
    file: Option<PathBuf>,
    /// Pose the record's position after this move
    #[arg(long = "move", value_name = "N", requires = "file")]
    last_move: Option<usize>,
}

impl Puzzle {
    pub fn run(self, options: Options) -> Result<(), Failure> {
        let Some(path) = &self.file else { return super::play::sit(options.resolve(None), Begin::NewPuzzle) };
        let context = options.resolve_for_records();
        let (loaded, words) = (context.sound_game(path, self.last_move)?, context.words());
        let (engine, game) = (&mut Engine::new(), &loaded.replay.game);
        let found = match self.last_move {
            Some(number) => puzzle::Puzzle::posed(engine, &rewound(game, number)),
            None => puzzle::Puzzle::found_in(engine, game),
        };
        let found =
            found.ok_or_else(|| Failure::Failed(words.in_file(path, 0, &words.no_puzzle_in_file())))?;
        super::play::sit(context, Begin::Puzzle(Box::new((found, loaded.settings))))
    }
}
