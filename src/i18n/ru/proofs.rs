//! Proofs, analysis with no limit, and why a point is forbidden.

use super::Russian;
use crate::i18n::catalog::translation;
use crate::i18n::en::proofs::ProofMessages;

translation! { ProofMessages for Russian:
    proof_size(count) "Ходов во всех вариантах доказательства: {count}."
    longest_line(line) "Самая упорная защита: {line}."
    proof_holds() "Из этой позиции доказательство верно при любой защите."
    proof_added() "Доказательство добавлено в дерево. Его начало покажет команда «варианты»."
    proof_is_in_book() "Это часть встроенного доказательства для гомоку, которое слишком велико для одного дерева. Его проверяет inarow solve --check-book."
    draw_has_no_tree() "Деревом записывается только выигрыш."
    solving_stopped() "Остановлено: доказательство не закончено."
    solving_gave_up() "Выигрыш не удалось доказать ни за одну сторону."
    proof_too_large(most) "Работа превысила предел в {most} позиций. Попробуйте более позднюю позицию."
    solve_again() "Чтобы продолжить, введите «доказать»."
    unfinished_proof_saved(path) "Сделанное сохранено в {path}. Та же команда продолжит работу."
    how_to_keep_proof() "С --save ФАЙЛ работа сохраняется, и её можно продолжить."
    proof_resumed(path) "Продолжаю работу из {path}."
    proof_already_saved(path) "Это доказательство уже есть в {path}."
    no_tree_to_save() "Дерева нет, поэтому ничего не сохранено."
    proof_needs_sgf() "Доказательство сохраняется в SGF. Дайте имя, оканчивающееся на .sgf."
    cannot_solve_finished_game() "Партия окончена. Выберите более раннюю позицию."
    proof_is_unfinished() "Доказательство не закончено."
    positions_proven(count) "(за этот запуск доказано позиций: {count})"
    cannot_solve_opening() "Доказывать можно, только когда дебютный регламент завершён."

    // Comments in a proof.
    proof_unfinished() "Доказательство не закончено. На отмеченные ходы ещё есть защиты без ответа."
    any_other_move() "Этот ход заменяет все не перечисленные: они проигрывают так же."

    // A proof that fails.
    proof_fails() "Доказательство неверно."
    own_proof_fails() "Проверка отвергла только что построенное доказательство. Это ошибка программы."
    gap_illegal() "Последний из этих ходов невозможен."
    gap_unanswered() "На эту защиту в доказательстве нет выигрывающего ответа."
    gap_defender_wins() "Выиграла защищающаяся сторона."
    gap_not_won() "Вариант обрывается раньше выигрыша."

    // The book of the default game.
    book_made(count) "Книга готова, позиций в ней: {count}. Проверьте её с помощью --check-book."
    book_stopped(count) "Книга не закончена. Позиций в ней: {count}; та же команда продолжит работу."
    book_holds(count) "Все позиции книги верны ({count}). Начиная из центра, чёрные выигрывают в гомоку на доске 15x15."
    book_sample_holds(checked, count) "Выборка верна: позиций {checked} из {count}."
    not_a_book() "Это не книга, созданная с помощью --make-book."
    book_unfinished() "Книга не закончена: в ней нет первого хода в центр."

    // Analysis.
    infinite_word() "бесконечно"
    infinite_words() "бесконечно|бесконечный"
    analysing_until_stopped() "Думаю, пока результат не будет доказан. Ctrl-C — остановить."
    deepened(seconds, depth, evaluation, line) "{seconds} с, глубина {depth}, {evaluation}: {line}"
    kept_evaluation(side, evaluation) "Анализ ({side}): {evaluation}."
    analysis_kept() "Анализ добавлен в дерево: варианты с оценками."
    nothing_to_keep() "Эта позиция ещё не анализировалась. Сначала введите «анализ»."

    // Forbidden points.
    block_is_forbidden(point, kind) "Чёрные не могут закрыться в {point}: это фол, {kind}."
    only_renju_forbids() "По этим правилам запрещённых пунктов нет. Они есть только в рэндзю."
    needs_one_point(verb, example) "Назовите один пункт, например: {verb} {example}."
    allowed_for_five(point) "Чёрным можно ходить в {point}: пятёрка выигрывает, что бы ещё ни получилось."
    allowed_with_no_shape(point) "Чёрным можно ходить в {point}: нет ни открытой тройки, ни четвёрки, ни длинного ряда."
    allowed_with_shapes(point) "Чёрным можно ходить в {point}: для фола нужны две открытые тройки или две четвёрки."
    would_make(shape, stones) "Ход строит {shape}: {stones}."
    an_overline() "длинный ряд"
    false_three(stones) "Тройка {stones} не считается: из неё не получится открытая четвёрка."
    completion_forbidden(point, kind) "Пункт {point} тогда запрещён: {kind}."
    completion_makes_five(point) "Ход в {point} вместо этого даст пятёрку на другой линии."
}
