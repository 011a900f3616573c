//! What the course reports, and what it refuses.

use std::collections::BTreeSet;

use crate::coach::lesson::{Answer, Exercise, Goal, Lesson};
use crate::rules::{Game, Point};

/// Lessons and exercises are numbered from 1.
pub(crate) enum LessonEvent<'a> {
    /// The lessons, with the keys of those that are done.
    List {
        done: &'a BTreeSet<String>,
    },
    Begun {
        number: usize,
        lesson: &'a Lesson,
    },
    /// Shows an exercise as it stands, with its task.
    Exercise {
        game: &'a Game,
        lesson: &'a Lesson,
        number: usize,
        exercise: &'a Exercise,
    },
    Answer {
        before: &'a Game,
        goal: Goal,
        point: Point,
        answer: &'a Answer,
    },
    /// Says what to do next, above the menu where that can be typed.
    CourseOver,
    /// Follows the solution, which is only shown.
    PlayIt,
    /// A lesson is done unless an exercise was skipped.
    Ended {
        number: usize,
        is_done: bool,
    },
}

pub(crate) enum LessonProblem {
    NoSuchLesson(String),
    NotInLesson,
    Solved,
    OneMoveOnly(String),
}
