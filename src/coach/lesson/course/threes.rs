//! Open threes, and how to block them.

use crate::coach::diagram::Diagram;
use crate::coach::lesson::{Exercise, Goal, Lesson};
use crate::i18n::Words;
use crate::rules::Side;

#[rustfmt::skip]
pub(super) const OPEN_THREE: Lesson = Lesson {
    key: "open-three",
    title: Words::title_open_three,
    idea: Words::lesson_open_three,
    exercises: &[
        Exercise {
            task: Words::task_block_three,
            goal: Goal::Defend,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . O . . . .",
                ". . . X O . . . .",
                ". . . . O X . . .",
                ". . . . . . . . .",
                ". . X . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
            ]),
        },
        Exercise {
            task: Words::task_find_open_three,
            goal: Goal::Defend,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                "X O O O . . . . .",
                ". . . . . . . X .",
                ". . . X . . O . .",
                ". . . . . X O . .",
                ". . . . . . O X .",
                ". . . . . . . . .",
                ". . . . X . . . .",
                ". . . . . . . . .",
            ]),
        },
    ],
};

#[rustfmt::skip]
pub(super) const WHICH_END: Lesson = Lesson {
    key: "which-end",
    title: Words::title_which_end,
    idea: Words::lesson_which_end,
    exercises: &[
        Exercise {
            task: Words::task_right_end,
            goal: Goal::Defend,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". X . . . . . . .",
                ". . . X . . O . .",
                ". . . . . X O . .",
                ". . . O O O . . .",
                ". . . . X . . . .",
                ". . . . . . . . .",
                ". . X . . . . . .",
                ". . . . . . . . .",
            ]),
        },
        Exercise {
            task: Words::task_right_end_again,
            goal: Goal::Defend,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . O O . . X .",
                ". . . O X . . . .",
                ". . . X O . . . .",
                ". . . . . O X . .",
                ". . . . . . . . .",
                ". X . . . . . . .",
                ". . . . . . . . .",
            ]),
        },
    ],
};

#[rustfmt::skip]
pub(super) const BROKEN_THREE: Lesson = Lesson {
    key: "broken-three",
    title: Words::title_broken_three,
    idea: Words::lesson_broken_three,
    exercises: &[
        Exercise {
            task: Words::task_block_broken_three,
            goal: Goal::Defend,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . X . .",
                ". . . X . . . . .",
                ". . O O . O . . .",
                ". . . . X . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
            ]),
        },
        Exercise {
            task: Words::task_win_with_broken_three,
            goal: Goal::Win,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . X . .",
                ". . . . O . . . .",
                ". . O . X . . . .",
                ". . . X . O . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
            ]),
        },
        Exercise {
            task: Words::task_find_threat,
            goal: Goal::Defend,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". . . . . . . X .",
                ". . O . . . . . .",
                ". . . . X O . . .",
                ". . . X O . . . .",
                ". . . . . O . . .",
                ". . . . . X . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
            ]),
        },
    ],
};
