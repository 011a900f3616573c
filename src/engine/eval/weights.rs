use std::sync::{Arc, OnceLock};

use super::file::FileError;
use super::nnue::Network;

/// What training replaces.
pub(crate) struct Weights {
    /// Without one the pattern weights judge, as they do until a new shape of network is trained.
    pub network: Option<Network>,
}

impl Weights {
    pub const SHIPPED: &[u8] = include_bytes!("data/network.bin");

    pub fn from_bytes(file: &[u8]) -> Result<Self, FileError> {
        Ok(Self { network: Some(Network::from_bytes(file)?) })
    }

    pub fn shipped() -> Arc<Self> {
        static SHIPPED: OnceLock<Arc<Weights>> = OnceLock::new();
        SHIPPED
            .get_or_init(|| Self::from_bytes(Self::SHIPPED).unwrap_or(Self { network: None }).into())
            .clone()
    }
}

/// A file that does not load leaves the engine playing weakly, with no message. So this is what notices.
#[cfg(test)]
#[test]
fn the_shipped_files_load() {
    assert_eq!(Weights::from_bytes(Weights::SHIPPED).err(), None);
    assert_eq!(super::patterns::PatternWeights::FORMAT.read(include_bytes!("data/patterns.bin")).err(), None);
}
