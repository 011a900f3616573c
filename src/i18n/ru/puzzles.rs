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
    refuted_by_win(point, side, line) "Ход {point} проигрывает: {line} — и {side} выигрывают."
    refuted_by_draw(point, line) "Ход {point} ведёт лишь к ничьей. Защита: {line}."
    refuted_by_defence(point, line) "После {point} форсированный выигрыш не найден. Защита: {line}."
    try_again() "Позиция осталась прежней. Попробуйте другой ход."
    no_puzzle_now() "Сейчас задачи нет. Чтобы начать, введите «задача»."
    not_in_puzzle() "В задаче так нельзя. Введите «дальше» или «меню»."
    no_puzzle_made() "По этим правилам задачу составить не удалось."
    no_puzzle_in_file() "Задачи нет: форсированный выигрыш не найден. Выбрать позицию: --move N."
    one_move_only(text) "В задаче вводите по одному ходу, без {text}."
}
