//! The positions that threads are searching just now, so that each can start on a different one.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Far more than are ever entered at once. A clash only costs some repeated work.
const SLOTS: usize = 1 << 12;

pub(super) struct BusyTable(Vec<AtomicU64>);

impl BusyTable {
    pub fn new() -> Self {
        Self((0..SLOTS).map(|_| AtomicU64::new(0)).collect())
    }

    fn slot(&self, hash: u64) -> &AtomicU64 {
        &self.0[hash as usize % SLOTS]
    }

    pub fn contains(&self, hash: u64) -> bool {
        self.slot(hash).load(Relaxed) == hash
    }

    pub fn enter(&self, hash: u64) {
        self.slot(hash).store(hash, Relaxed);
    }

    pub fn leave(&self, hash: u64) {
        self.slot(hash).store(0, Relaxed);
    }
}
