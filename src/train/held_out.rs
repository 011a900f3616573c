//! Which games a fit learns from, and which are held out to measure it by.

use super::game::SelfPlayGame;
use super::games_file::{self, GamesError};

/// One game in this many is held out.
const HELD_OUT: usize = 41;

/// The games of one file. A game is held out by its index within the file, so it is held out of every
/// fit, whichever other files that fit reads.
pub(crate) struct GamesFile {
    pub training: Vec<SelfPlayGame>,
    pub held_out: Vec<SelfPlayGame>,
}

impl GamesFile {
    pub fn read(bytes: &[u8]) -> Result<Self, GamesError> {
        let mut file = Self { training: Vec::new(), held_out: Vec::new() };
        for (index, game) in games_file::read(bytes)?.into_iter().enumerate() {
            if index.is_multiple_of(HELD_OUT) {
                file.held_out.push(game);
            } else {
                file.training.push(game);
            }
        }
        Ok(file)
    }

    pub(super) fn game_count(&self) -> usize {
        self.training.len() + self.held_out.len()
    }
}

/// The games of several files.
pub(super) struct SplitGames<'a> {
    pub training: Vec<&'a SelfPlayGame>,
    pub held_out: Vec<&'a SelfPlayGame>,
}

impl<'a> SplitGames<'a> {
    pub fn of(files: impl Iterator<Item = &'a GamesFile>) -> Self {
        let mut split = Self { training: Vec::new(), held_out: Vec::new() };
        for file in files {
            split.training.extend(&file.training);
            split.held_out.extend(&file.held_out);
        }
        split
    }
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use super::*;

    /// Games with no moves, which are told apart by their scores.
    fn file(scores: Range<i16>) -> GamesFile {
        let game = |last_score| SelfPlayGame { kind: 0, plies: Vec::new(), last_score, is_drawn: false };
        GamesFile::read(&games_file::write(&Vec::from_iter(scores.map(game)))).unwrap()
    }

    fn scores(games: &[&SelfPlayGame]) -> Vec<i16> {
        games.iter().map(|game| game.last_score).collect()
    }

    #[test]
    fn a_game_stays_held_out_whichever_files_are_read_with_its_own() {
        let files = [file(0..50), file(50..100)];
        let both = SplitGames::of(files.iter());
        assert_eq!(both.training.len(), 96);
        assert_eq!(scores(&both.held_out), [0, 41, 50, 91]);
        assert_eq!(scores(&SplitGames::of(files[1..].iter()).held_out), [50, 91]);
    }
}
