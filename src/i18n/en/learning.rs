//! Going through the course: its prompts, and the answers to moves.

use super::English;
use crate::i18n::catalog::original;

original! { LearningMessages for English:
    menu_learn() "Learn"
    menu_learn_about(lessons) "{lessons} short lessons for beginners; your place is kept"
    lesson_heading(number, lessons, title) "Lesson {number} of {lessons}: {title}"
    exercise_task(number, exercises, task) "Exercise {number} of {exercises}: {task}"
    lesson_commands() "Stuck? Type hint, solution, or help and a word. next skips, and menu leaves."
    next_exercise_prompt() "Press Enter to go on> "
    lesson_done(number) "Lesson {number} is done."
    lesson_left_open(number) "You skipped part of lesson {number}. Type learn {number} to go back to it."
    course_over() "That was the last lesson. Now play the computer: type c 1, and then try c 2. After a game, review shows what you could have done better."
    lessons_title() "Lessons"
    done_mark() "done"
    how_to_pick_lesson() "Type learn and a number to open a lesson."
    lessons_done(done, lessons) "Done: {done} of {lessons}."
    no_such_lesson(text, lessons) "{text} is not a lesson. They go from 1 to {lessons}, and learn list names them."
    not_in_lesson() "That is for games, not for lessons. Type a move, hint, next or menu."
    exercise_is_solved() "This exercise is solved. Press Enter to go on, or type again to repeat it."
    one_move_in_lesson(text) "In a lesson, type one move at a time, without {text}."

    // A right move.
    right_because(point, reason) "Correct: {point} {reason}."
    right_move(point) "Correct: {point} works."
    makes_and(shape, reason) "makes {shape}, and also {reason}"
    right_but_slower(point) "{point} still wins, but there was a quicker way."
    opponent_answers(side, point) "{side} answers at {point}."
    go_on_to_win() "Go on, and finish the game."
    go_on_defending() "You are not safe yet: there is another threat to stop."

    // A wrong move.
    wrong_at_once(point, side, shape, reply) "No: after {point}, {side} makes {shape} at {reply}, and wins."
    wrong_later(point, side, shape, reply) "No: after {point} and some forced moves, {side} makes {shape} at {reply}, and wins."
    wrong_loses(point, side) "No: after {point}, {side} wins by force."
    wrong_blocked(point, shape, side, reply) "No: {point} makes {shape}, but {side} answers at {reply}, and stops your attack."
    wrong_slow(point, side, reply) "No: {point} gives {side} time to defend at {reply}."
    wrong_no_win(point) "No: {point} does not win."
    wrong_five_missed(point) "No: {point} does not end the game, and another move wins at once."
    wrong_five_blocked(point, side, reply) "No: you could win at once, but after {point}, {side} blocks your line at {reply}."
    wrong_off_centre(point) "No: {point} is nearer to an edge than it need be, and an edge cuts lines short."
    wrong_no_two(point) "No: {point} makes no open two. It needs a stone of yours close by on the same line, with empty points around them."
    wrong_one_two(point) "Nearly: {point} makes only one open two. Find a point that is in line with both of your stones."
    move_taken_back() "Your move is taken back. Try another."
    numbered_and_taken_back() "The numbered stones are not played. Try another move, or type hint."
    play_the_solution() "Now play it yourself, one move at a time."
}
