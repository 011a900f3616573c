//! Where a run keeps its files, so that it can be taken up again.

use super::GamesError;
use crate::engine::eval::file::FileError;

/// Is told, from any thread, what share of a piece of work is done, from 0 to 1.
pub(crate) type ReportProgress<'a> = &'a (dyn Fn(f64) + Sync);

pub(crate) struct NewFile {
    pub bytes: Vec<u8>,
    /// A few words for the user on how it turned out.
    pub remark: String,
}

/// Why a file that is there cannot be used.
pub(crate) enum Unusable {
    Weights(FileError),
    Games(GamesError),
    /// The file is sound, but belongs to a run with another plan.
    OtherGameCount {
        found: usize,
        expected: usize,
    },
}

pub(crate) trait Store {
    type Error;

    /// The bytes of a generation's file, which `make` makes if it is not there yet.
    fn read_or_make(
        &mut self,
        generation: usize,
        name: &str,
        make: impl FnOnce(ReportProgress<'_>) -> NewFile,
    ) -> Result<Vec<u8>, Self::Error>;

    /// The error for a file that is there but cannot be used.
    fn unusable(&self, generation: usize, name: &str, cause: Unusable) -> Self::Error;
}
