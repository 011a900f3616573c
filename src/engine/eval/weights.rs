use std::sync::{Arc, OnceLock};

use super::nnue::Network;
use super::patterns::PatternWeights;

pub(crate) struct Weights {
    pub patterns: PatternWeights,
    /// Fitted on top of these pattern weights, and of no use with others.
    pub network: Option<Network>,
}

impl Weights {
    pub fn shipped() -> Arc<Self> {
        static SHIPPED: OnceLock<Arc<Weights>> = OnceLock::new();
        let network = || Some(Network::from_bytes(include_bytes!("data/network.bin")));
        SHIPPED
            .get_or_init(|| {
                Arc::new(Self { patterns: PatternWeights::shipped().clone(), network: network() })
            })
            .clone()
    }
}
