//! The running score.

use crate::i18n::Words;

/// Wins are kept by name, so that they stay with X when O starts the next game.
#[derive(Clone, Debug, Default)]
pub(crate) struct Score {
    wins: Vec<(Scorer, usize)>,
}

/// Whom a finished game counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scorer {
    Black,
    White,
    X,
    O,
    /// Under swap2, where the colours change hands.
    Player(crate::rules::Seat),
    You,
    Computer,
    /// A draw.
    Nobody,
}

impl Scorer {
    pub fn name(self, words: Words) -> String {
        match self {
            Self::Black => words.black(),
            Self::White => words.white(),
            Self::X => "X".to_owned(),
            Self::O => "O".to_owned(),
            Self::Player(seat) => words.player(seat as usize + 1),
            Self::You => words.you(),
            Self::Computer => words.computer(),
            Self::Nobody => words.draws(),
        }
    }
}

impl Score {
    pub fn add(&mut self, scorer: Scorer) {
        match self.wins.iter_mut().find(|(known, _)| *known == scorer) {
            Some((_, count)) => *count += 1,
            None => self.wins.push((scorer, 1)),
        }
    }

    /// The score between two players; `None` before they have finished a game.
    pub fn describe(&self, [first, second]: [Scorer; 2], words: Words) -> Option<String> {
        let count =
            |scorer| self.wins.iter().find(|(known, _)| *known == scorer).map_or(0, |(_, count)| *count);
        let all = [first, second, Scorer::Nobody];
        let parts = all.map(|scorer| format!("{} {}", scorer.name(words), count(scorer)));
        all.into_iter().any(|scorer| count(scorer) > 0).then(|| words.score(words.clauses(parts)))
    }
}
