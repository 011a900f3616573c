//! Hints, threats and warnings.

use super::Russian;
use crate::i18n::catalog::translation;
use crate::i18n::en::coach::CoachMessages;

translation! { CoachMessages for Russian:
    hint(action, reason) "Подсказка: {action} — {reason}. Сыграть так: «ходи»."
    why_wins() "выигрывает"
    why_blocks_four() "закрывает четвёрку"
    why_blocks_win() "спасает от проигрыша в один ход"
    why_delays(point) "не спасает: соперник выиграет ходом {point}"
    why_two_threats() "создаёт вилку"
    why_forced_win(moves) "форсированный выигрыш за {moves}"
    why_blocks_three() "закрывает открытую тройку"
    why_makes_four() "строит четвёрку"
    why_makes_three() "строит открытую тройку"
    why_threatens() "создаёт угрозу"
    why_prevents_fork() "защищает от вилки"
    why_looks_best() "пожалуй, лучше всего"
    game_is_won(side, moves) "Позиция выиграна: при точной игре {side} побеждают за {moves}."
    game_is_lost(side, moves) "Позиция проиграна: при точной игре {side} побеждают за {moves}."
    game_looks_lost() "Похоже, партия проиграна: защиты не найдено."
    no_threats() "Прямых угроз нет ни у кого."
    no_fours_or_threes() "Четвёрок и открытых троек нет."
    marked(points, mark) "{points} (знак {mark})"
    has_four(side, stones, points) "{side}: четвёрка ({stones}), выигрыш: {points}."
    has_open_four(side, stones, points) "{side}: открытая четвёрка ({stones}), выигрыш: {points}."
    has_three(side, stones, points) "{side}: открытая тройка ({stones}), угроза: {points}."
    threatens_win(side, points) "{side} грозят выиграть: {points}."
    threatens_fork(side, points) "{side} грозят построить открытый ряд: {points}."
    warn_of_win(side, point) "Осторожно: после этого {side} выигрывают ходом {point}."
    warn_of_three(side, stones) "Осторожно: {side} выиграют за счёт открытой тройки ({stones})."
    warn_of_line(side, stones) "Осторожно: {side} выиграют за счёт открытого ряда ({stones})."
    warn_of_fork(side, point) "Осторожно: после этого {side} выигрывают вилкой {point}."
    anyway_prompt() "Всё равно сыграть? (да/нет)> "
}
