//! The first moves of a game.

use crate::coach::diagram::Diagram;
use crate::coach::lesson::{Exercise, Goal, Lesson};
use crate::i18n::Words;
use crate::rules::Side;

#[rustfmt::skip]
pub(super) const FIRST_MOVES: Lesson = Lesson {
    key: "first-moves",
    title: Words::title_first_moves,
    idea: Words::lesson_first_moves,
    exercises: &[
        Exercise {
            task: Words::task_take_centre,
            goal: Goal::Centre,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
            ]),
        },
        Exercise {
            task: Words::task_make_open_two,
            goal: Goal::OpenTwos(1),
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . O . . .",
                ". . . . X . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
            ]),
        },
        Exercise {
            task: Words::task_make_two_twos,
            goal: Goal::OpenTwos(2),
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . O . . . . .",
                ". . . . X O . . .",
                ". . . . . X . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
            ]),
        },
    ],
};
