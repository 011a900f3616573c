//! Where a run keeps its files, so that it can be taken up again.

/// Is told, from any thread, what share of a piece of work is done, from 0 to 1.
pub(crate) type Progress<'a> = &'a (dyn Fn(f64) + Sync);

pub(crate) struct NewFile {
    pub bytes: Vec<u8>,
    /// A few words for the user on how it turned out.
    pub remark: String,
}

pub(crate) trait Store {
    type Error;

    /// The bytes of a generation's file, which `make` makes if it is not there yet.
    fn cache(
        &mut self,
        generation: usize,
        name: &str,
        make: impl FnOnce(Progress<'_>) -> NewFile,
    ) -> Result<Vec<u8>, Self::Error>;

    fn damaged(&self, generation: usize, name: &str) -> Self::Error;
}
