//! Fours that force the reply, in attack and in defence.

use crate::coach::diagram::Diagram;
use crate::coach::lesson::{Exercise, Goal, Lesson};
use crate::i18n::Words;
use crate::rules::Side;

#[rustfmt::skip]
pub(super) const WIN_BY_FOURS: Lesson = Lesson {
    key: "win-by-fours",
    title: Words::title_win_by_fours,
    idea: Words::lesson_win_by_fours,
    exercises: &[
        Exercise {
            task: Words::task_two_fours,
            goal: Goal::Win,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". . . . X . . . .",
                ". . . . X . . . .",
                ". . O O . . . . .",
                "O X X X . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . O O O . .",
                ". . . . . . . X .",
            ]),
        },
        Exercise {
            task: Words::task_three_fours,
            goal: Goal::Win,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . O . . .",
                "O X X X . . . . .",
                ". . . . . . . . .",
                ". . . . . X . . .",
                ". . . . O X . . .",
                ". O . X X . . . .",
                ". O X . . . . . .",
                ". O O O . . . . .",
                ". . . . . . . . .",
            ]),
        },
        Exercise {
            task: Words::task_longest_fours,
            goal: Goal::Win,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . O . . X",
                "O X X X . . . . .",
                ". . . . . . . . .",
                ". O . . O X . . .",
                ". O . . . X O . .",
                ". O . . . . X X O",
                ". . . X . . . . .",
                ". . . . O O . . .",
                ". . . . . . . . X",
            ]),
        },
    ],
};

#[rustfmt::skip]
pub(super) const OWN_FOUR: Lesson = Lesson {
    key: "own-four",
    title: Words::title_own_four,
    idea: Words::lesson_own_four,
    exercises: &[
        Exercise {
            task: Words::task_defend_with_four,
            goal: Goal::Defend,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . O O O . .",
                ". . . X O X . . .",
                ". . . . O . X . .",
                "O X X X . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
                ". . . . . . . . .",
            ]),
        },
        Exercise {
            task: Words::task_defend_with_four_again,
            goal: Goal::Defend,
            player: Side::First,
            diagram: Diagram(&[
                ". . . . . . . . O",
                ". . . . . . . X .",
                ". . . . . . X . .",
                ". . . X . X . . .",
                ". O O O . . . . .",
                ". O X . . . . . .",
                ". O . . . . . . .",
                ". . . . . . X . .",
                ". . . . . . . . .",
            ]),
        },
    ],
};
