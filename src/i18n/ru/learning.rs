//! Going through the course: its prompts, and the answers to moves.

use super::Russian;
use crate::i18n::catalog::translation;
use crate::i18n::en::learning::LearningMessages;

translation! { LearningMessages for Russian:
    menu_learn() "Уроки"
    menu_learn_about(lessons) "{lessons} коротких уроков для начинающих; место запоминается"
    lesson_heading(number, lessons, title) "Урок {number} из {lessons}: {title}"
    exercise_task(number, exercises, task) "Упражнение {number} из {exercises}. {task}"
    lesson_commands() "Трудно? Есть «подсказка», «решение» и «помощь слова». Пропустить: «дальше»."
    next_exercise_prompt() "Нажмите Enter, чтобы продолжить> "
    lesson_done(number) "Урок {number} пройден."
    lesson_left_open(number) "Часть урока {number} пропущена. Вернуться к нему: «урок {number}»."
    course_over() "Это был последний урок. Теперь сыграйте с компьютером: введите «c 1», а потом попробуйте «c 2». После партии «разбор» покажет, где можно было сыграть лучше."
    lessons_title() "Уроки"
    done_mark() "пройден"
    how_to_pick_lesson() "Чтобы открыть урок, введите «урок» и его номер."
    lessons_done(done, lessons) "Пройдено: {done} из {lessons}."
    no_such_lesson(text, lessons) "Урока {text} нет. Есть уроки с 1 по {lessons}; их список: «урок список»."
    not_in_lesson() "Это команда для партии, а не для урока. Введите ход, «подсказка», «дальше» или «меню»."
    exercise_is_solved() "Упражнение решено. Enter — дальше, «заново» — повторить."
    one_move_in_lesson(text) "В уроке вводите по одному ходу, без {text}."

    // A right move.
    right_because(point, reason) "Верно: {point} {reason}."
    right_move(point) "Верно: {point} подходит."
    makes_and(shape, reason) "строит {shape} и заодно {reason}"
    right_but_slower(point) "{point} тоже выигрывает, но был путь короче."
    opponent_answers(side, point) "{side} отвечают: {point}."
    go_on_to_win() "Продолжайте и доведите партию до победы."
    go_on_defending() "Опасность не миновала: надо отразить ещё одну угрозу."

    // A wrong move.
    wrong_at_once(point, side, shape, reply) "Нет: после {point} {side} строят {shape} ходом {reply} и выигрывают."
    wrong_later(point, side, shape, reply) "Нет: после {point} и нескольких вынужденных ходов {side} строят {shape} ходом {reply} и выигрывают."
    wrong_loses(point, side) "Нет: после {point} {side} выигрывают форсированно."
    wrong_blocked(point, shape, side, reply) "Нет: {point} строит {shape}, но {side} отвечают {reply} и останавливают атаку."
    wrong_slow(point, side, reply) "Нет: после {point} {side} успевают защититься ходом {reply}."
    wrong_no_win(point) "Нет: {point} не выигрывает."
    wrong_five_missed(point) "Нет: {point} не заканчивает партию, а другой ход выигрывает сразу."
    wrong_five_blocked(point, side, reply) "Нет: можно было выиграть сразу, а после {point} {side} закроют ваш ряд ходом {reply}."
    wrong_off_centre(point) "Нет: пункт {point} ближе к краю, чем нужно, а край обрывает ряды."
    wrong_no_two(point) "Нет: {point} не строит открытой двойки. Нужен ваш камень поблизости на той же линии и свободные пункты вокруг."
    wrong_one_two(point) "Почти: {point} строит только одну открытую двойку. Найдите пункт на одной линии с каждым из ваших камней."
    move_taken_back() "Ваш ход взят назад. Попробуйте другой."
    numbered_and_taken_back() "Камни с номерами не сыграны. Попробуйте другой ход или введите «подсказка»."
    play_the_solution() "Теперь сыграйте это сами, ход за ходом."
}
