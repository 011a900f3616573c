//! Fives and fours.

use crate::coach::diagram::Diagram;
use crate::coach::lesson::{Exercise, Goal, Lesson};
use crate::i18n::Words;
use crate::rules::Side;

#[rustfmt::skip]
pub(super) const FIVE: Lesson = Lesson {
    key: "five",
    title: Words::title_five,
    idea: Words::lesson_five,
    exercises: &[
        Exercise {
            task: Words::task_make_five,
            goal: Goal::Win,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . O . . .",
                ". . . O . . . . .",
                ". O X X X X . . .",
                ". . . . O . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
            ]),
        },
        Exercise {
            task: Words::task_five_on_diagonal,
            goal: Goal::Win,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . O . .",
                ". . O . . X . . .",
                ". . . O X . . . .",
                ". . . X . O . . .",
                ". . X . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
            ]),
        },
        Exercise {
            task: Words::task_five_with_gap,
            goal: Goal::Win,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". . . X . . . . .",
                ". . . X . . . . .",
                ". . . . O . . . .",
                ". . O X . O . . .",
                ". . . X . . . . .",
                ". . . O . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
            ]),
        },
    ],
};

#[rustfmt::skip]
pub(super) const FOUR: Lesson = Lesson {
    key: "four",
    title: Words::title_four,
    idea: Words::lesson_four,
    exercises: &[
        Exercise {
            task: Words::task_block_four,
            goal: Goal::Defend,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . X . . . .",
                ". X O O O O . . .",
                ". . . X . . . . .",
                ". . . . . X . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
            ]),
        },
        Exercise {
            task: Words::task_four_before_three,
            goal: Goal::Defend,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . O . . X . . .",
                ". . . O . . . . .",
                ". . . . . . . . .",
                ". . . . . O . . .",
                ". . X X X . O . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
            ]),
        },
        Exercise {
            task: Words::task_win_first,
            goal: Goal::Win,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                "X . . . . O . . .",
                "O . . . . X . . .",
                "O . . . . X . . .",
                "O . . . . X . . .",
                "O . . . . X . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
            ]),
        },
    ],
};

#[rustfmt::skip]
pub(super) const OPEN_FOUR: Lesson = Lesson {
    key: "open-four",
    title: Words::title_open_four,
    idea: Words::lesson_open_four,
    exercises: &[
        Exercise {
            task: Words::task_make_open_four,
            goal: Goal::Win,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . O . . . .",
                ". . . X X X . . .",
                ". . . O . O . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
            ]),
        },
        Exercise {
            task: Words::task_open_four_one_way,
            goal: Goal::Win,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". O . . . . . . .",
                ". . . . . . . . .",
                ". . . X . . . . .",
                ". . . . X O . . .",
                ". . . . O X . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
            ]),
        },
        Exercise {
            task: Words::task_choose_three,
            goal: Goal::Win,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". O X X X . . . .",
                ". . O . . O . . .",
                ". . . . O . . . .",
                ". . . O . O . . .",
                ". . . X X X . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
            ]),
        },
    ],
};
