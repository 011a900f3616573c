//! The commands of study. The computer does not move there, and a new move is a variation.

mod change;
pub(in crate::console) mod collection;
pub(in crate::console) mod edit;
pub(in crate::console) mod keep;
pub(in crate::console) mod load;
pub(in crate::console) mod lookup;
pub(in crate::console) mod navigate;
pub(in crate::console) mod orientation;
pub(in crate::console) mod show;
pub(in crate::console) mod solve;
