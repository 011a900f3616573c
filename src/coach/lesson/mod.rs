//! The course for beginners: lessons, their exercises, and the judging of an answer.

mod answer;
mod course;
mod judge;
#[cfg(test)]
mod tests;

pub(crate) use answer::{Answer, Refutation, Success, WhatGoesWrong};
pub(crate) use course::LESSONS;
pub(crate) use judge::{hint, judge, solution};

use std::collections::BTreeSet;

use super::diagram::Diagram;
use crate::i18n::Words;
use crate::rules::{Game, Side};

pub(crate) struct Lesson {
    /// Its name in the progress file, which must not change.
    pub key: &'static str,
    pub title: fn(Words) -> String,
    pub idea: fn(Words) -> String,
    pub exercises: &'static [Exercise],
}

/// A position and what to do in it. It lists no answers: the prover or the referee judges each move.
pub(crate) struct Exercise {
    pub task: fn(Words) -> String,
    pub goal: Goal,
    pub player: Side,
    pub diagram: Diagram,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Play on to the win, against the best defence. Once a five can be made, only that is right.
    Win,
    /// Leave the opponent without a forced win.
    Defend,
    Centre,
    /// Make so many open twos with one stone.
    OpenTwos(usize),
}

/// The numbers, from 1, of the lessons that have these keys.
pub(crate) fn numbers_of(keys: &BTreeSet<String>) -> Vec<usize> {
    LESSONS
        .iter()
        .zip(1..)
        .filter(|(lesson, _)| keys.contains(lesson.key))
        .map(|(_, number)| number)
        .collect()
}

impl Exercise {
    pub fn game(&self) -> Option<Game> {
        self.diagram.game(self.player)
    }
}
