//! Training with a teacher: a large network that is too slow to play, but judges far better.
//!
//! It takes two steps. In `lessons`, the teacher learns from games of self-play. In `distillation`, it
//! labels positions that branch off those games (`variations`), and the engine's network is fitted
//! to the labels. So that network sees many more positions than the games have, with less noise.
//!
//! The teacher is another program, so that it can use a GPU. Ours is in `pytorch`, and `protocol`
//! describes what passes between the two.

mod distillation;
mod lessons;
mod protocol;
#[cfg(test)]
mod tests;
mod variations;

pub(crate) use distillation::Distillation;
pub(crate) use lessons::{Lessons, test_teacher};
pub(crate) use protocol::{GREETING, Request, Teacher, TeacherError};
