//! Puzzles.

use super::Russian;
use crate::i18n::catalog::translation;
use crate::i18n::en::puzzles::PuzzleMessages;

translation! { PuzzleMessages for Russian:
    puzzle_task(title, side, moves) "{title}: {side} начинают и выигрывают за {moves}."
    puzzle_number(number, all) "Задача {number} из {all}"
    no_more_puzzles(path) "В {path} задач больше нет. Новая задача — «задача»."
    puzzle_skipped(number, cause) "Партия {number} пропущена. {cause}"
    puzzle_is_over() "Задача окончена. Введите «дальше» или «ещё»."
    no_win_in_game() "Форсированный выигрыш в ней не найден."
    puzzle_commands() "Можно ввести: подсказка, решение, дальше."
    puzzle_left() "Введите «продолжить», чтобы вернуться к задаче."
    wins_slower(moves) "Это тоже выигрывает, но дольше: отсюда за {moves}."
    puzzle_solved() "Решено! Следующая задача — «дальше»."
    solution_is(line) "Решение: {line}."
    reply_at(point) " ходом {point}"
    miss_no_four_or_three(side, at) "Этот ход не строит ни четвёрки, ни открытой тройки, и {side} успевают защититься{at}."
    miss_no_threat(side, at) "Этот ход не создаёт прямой угрозы, и {side} успевают защититься{at}."
    miss_answered(shape, side, at) "Вы строите {shape}, но {side} отвечают{at}, и форсированного выигрыша уже не видно."
    miss_draws(side, at) "Это лишь ничья: {side} защищаются{at}."
    miss_loses_at_once(side, at) "После этого {side} сразу выигрывают{at}."
    miss_loses_to_shape(side, shape, at) "После этого {side} строят {shape}{at} и форсированно выигрывают."
    miss_loses(side, at) "После этого {side} начинают выигрывающую атаку{at}."
    miss_loses_after_four(shape, side, at) "Вы строите {shape}, но {side} закрываются{at} и форсированно выигрывают."
    try_again() "Позиция осталась прежней. Попробуйте другой ход."
    no_puzzle_now() "Сейчас задачи нет. Чтобы начать, введите «задача»."
    not_in_puzzle() "В задаче так нельзя. Введите «дальше» или «меню»."
    no_puzzle_made() "По этим правилам задачу составить не удалось."
    no_puzzle_in_file() "Задачи нет: форсированный выигрыш не найден. Выбрать позицию: --move N."
    one_move_only(text) "В задаче вводите по одному ходу, без {text}."
    level_from_results(level, command, easier) "По вашим результатам выбран уровень {level}. Полегче — «{command} {easier}»."

    // Defending.
    defend_word() "защита"
    defend_words() "защита|защиту|на защиту|защищаться"
    defence_task(title, side, attacker, moves) "{title}: {attacker} грозят выиграть за {moves}. Ходят {side}: найдите защиту."
    still_threatened(attacker) "Это лишь отсрочка: {attacker} по-прежнему грозят выиграть. Найдите защиту."
    defended(attacker) "Угроза отбита: не видно, как {attacker} могли бы выиграть форсированно."
    defence_is(point) "Решение: защищает ход {point}."
    defences_are(points) "Решение: защищает любой из ходов {points}."
    no_defence_in_game() "В ней не найдено угрозы выигрыша, от которой есть защита."
    no_defence_in_file() "Задачи нет: не найдено угрозы выигрыша, от которой есть защита. Выбрать позицию: --move N."
}
