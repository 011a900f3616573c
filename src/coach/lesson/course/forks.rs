//! Two threats at once.

use crate::coach::diagram::Diagram;
use crate::coach::lesson::{Exercise, Goal, Lesson};
use crate::i18n::Words;
use crate::rules::Side;

#[rustfmt::skip]
pub(super) const FOUR_THREE: Lesson = Lesson {
    key: "four-three",
    title: Words::title_four_three,
    idea: Words::lesson_four_three,
    exercises: &[
        Exercise {
            task: Words::task_make_four_three,
            goal: Goal::Win,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . X O . .",
                ". . . O O X . . .",
                ". O X X X . . . .",
                ". . . O . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
            ]),
        },
        Exercise {
            task: Words::task_find_four_three,
            goal: Goal::Win,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". O . . . . . . .",
                ". . X . . . . . .",
                ". . . X O . . . .",
                ". . . O X O . . .",
                ". . . X X . . . .",
                ". . O . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
            ]),
        },
        Exercise {
            task: Words::task_stop_four_three,
            goal: Goal::Defend,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . O X . .",
                ". . . X X O . . .",
                ". X O O O . . . .",
                ". . . X . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
            ]),
        },
    ],
};

#[rustfmt::skip]
pub(super) const DOUBLE_THREE: Lesson = Lesson {
    key: "double-three",
    title: Words::title_double_three,
    idea: Words::lesson_double_three,
    exercises: &[
        Exercise {
            task: Words::task_make_double_three,
            goal: Goal::Win,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . X O . . .",
                ". . . O X . . . .",
                ". . X X . . . . .",
                ". . O . . . . . .",
                ". . . . . . . . .",
                ". O . . . . . . .",
                ". . . . . . . . .",
            ]),
        },
        Exercise {
            task: Words::task_find_double_three,
            goal: Goal::Win,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . X O . . X . .",
                ". . . X O X . . .",
                ". . . . . . . . .",
                ". . . . . . . O .",
                ". O . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
            ]),
        },
        Exercise {
            task: Words::task_stop_double_three,
            goal: Goal::Defend,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . O X . . O . .",
                ". . . O X O . . .",
                ". . . . . . . . .",
                ". . . . . . . X .",
                ". X . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
            ]),
        },
    ],
};

#[rustfmt::skip]
pub(super) const FORK: Lesson = Lesson {
    key: "fork",
    title: Words::title_fork,
    idea: Words::lesson_fork,
    exercises: &[
        Exercise {
            task: Words::task_make_fork,
            goal: Goal::Win,
            player: Side::First,
            diagram: Diagram(&[
                "X . .",
                ". O .",
                "O . X",
            ]),
        },
        Exercise {
            task: Words::task_find_fork,
            goal: Goal::Win,
            player: Side::First,
            diagram: Diagram(&[
                "X O .",
                ". X .",
                ". . O",
            ]),
        },
        Exercise {
            task: Words::task_stop_fork,
            goal: Goal::Defend,
            player: Side::Second,
            diagram: Diagram(&[
                "X . .",
                ". O .",
                ". . X",
            ]),
        },
    ],
};
