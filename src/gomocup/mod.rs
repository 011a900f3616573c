//! The Gomocup protocol, which tournament engines speak, and matches between engines.

pub(crate) mod matches;
pub(crate) mod protocol;
