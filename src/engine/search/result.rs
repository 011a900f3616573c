use crate::engine::board::Cell;

/// What a search has come to so far.
#[derive(Clone, Debug, Default)]
pub(crate) struct SearchResult {
    /// Never empty once a search has returned it.
    pub line: Vec<Cell>,
    pub score: i32,
    pub depth: u32,
    /// The next best moves, where several lines were asked for.
    pub others: Vec<Variation>,
    /// The moves that the last whole iteration tried, each with the most that it can score.
    #[cfg(feature = "train")]
    pub bounds: Vec<(Cell, i32)>,
}

/// A move with the play expected after it, and its score.
#[derive(Clone, Debug)]
pub(crate) struct Variation {
    pub line: Vec<Cell>,
    pub score: i32,
}

impl SearchResult {
    /// All its lines, the best first.
    pub fn variations(self) -> Vec<Variation> {
        [Variation { line: self.line, score: self.score }].into_iter().chain(self.others).collect()
    }
}
