//! The searches whose results are certain. The main search prunes, and proves nothing.

pub(crate) mod blocking;
pub(crate) mod exact;
mod masks;
mod solver;
mod value;
pub(crate) mod vcf;
pub(crate) mod vct;
mod zone;

pub(crate) use solver::Solver;
pub use value::Value;
