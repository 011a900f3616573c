//! A player's stored results.

use super::Russian;
use crate::i18n::catalog::translation;
use crate::i18n::en::progress::ProgressMessages;

translation! { ProgressMessages for Russian:
    no_progress() "Результатов пока нет. Учитываются задачи и партии с компьютером, сыгранные в терминале."
    progress_game(game) "{game}, против компьютера"
    progress_puzzles() "Задачи"
    at_level(number) "Уровень {number}"
    of_files() "Из файлов"
    game_results(won, drawn, lost) "побед {won}, ничьих {drawn}, поражений {lost}"
    solved_of(solved, all) "решено {solved} из {all}"
    with_help(text, count) "{text} (с помощью: {count})"
    suggested_level(number) "Дальше попробуйте уровень {number}."
    progress_unread(problem) "{problem} Файл не тронут: исправьте его или удалите, чтобы начать заново."
    progress_not_stored(problem) "{problem} Файл не тронут, этот результат не записан."
    bad_field(key) "Поле {key} отсутствует, неизвестно или неверно."
    later_version(version) "Файл записан более новой версией inarow (формат {version})."
}
