//! Records and files.

messages! {
    help_save() {
        en: "save the game as .sgf, .psq or .txt"
        zh: "保存为 .sgf、.psq 或 .txt"
        ru: "сохранить партию в .sgf, .psq или .txt"
    }
    help_load() { en: "open a saved game" zh: "打开棋谱" ru: "открыть сохранённую партию" }
    argument_file() { en: "FILE" zh: "文件" ru: "ФАЙЛ" }
    saved(path) { en: "Saved as {path}." zh: "已保存为 {path}。" ru: "Сохранено: {path}." }
    not_saved(problem) { en: "Not saved. {problem}" zh: "未保存。{problem}" ru: "Не сохранено. {problem}" }
    not_loaded(problem) {
        en: "Not loaded. {problem} inarow replay shows the game up to there."
        zh: "未打开。{problem}可用 inarow replay 查看此前的着法。"
        ru: "Не открыто. {problem} Партию до этого хода покажет inarow replay."
    }
    autosave_failed(problem) {
        en: "This game cannot be kept for resume. {problem}"
        zh: "无法自动保存本局。{problem}"
        ru: "Автосохранение партии не удалось. {problem}"
    }
    needs_file(command) {
        en: "Name a file: {command} game.sgf"
        zh: "请指定文件：{command} game.sgf"
        ru: "Укажите файл: {command} game.sgf"
    }
    exists_use_force(path) {
        en: "{path} exists already. Choose another name, or use --force to replace it."
        zh: "{path} 已存在。请换个名字，或用 --force 覆盖。"
        ru: "Файл {path} уже есть. Выберите другое имя или замените его с --force."
    }
    replace_prompt(path) {
        en: "{path} exists already. Replace it? (yes/no)> "
        zh: "{path} 已存在。是否覆盖？（是/否）> "
        ru: "Файл {path} уже есть. Заменить? (да/нет)> "
    }
    left_alone(path) {
        en: "Not saved: {path} is left as it was."
        zh: "未保存：{path} 保持不变。"
        ru: "Не сохранено: файл {path} не тронут."
    }
    holds_several(path, games) {
        en: "Games in {path}: {games}. --game N picks one."
        zh: "{path} 中有 {games} 局。可用 --game N 选择。"
        ru: "Партий в {path}: {games}. Выбрать одну: --game N."
    }
    game_of_file(path, number, games) {
        en: "{path}, game {number} of {games}"
        zh: "{path}，第 {number} 局，共 {games} 局"
        ru: "{path}, партия {number} из {games}"
    }
    no_such_game(number, games) {
        en: "There is no game {number}: the last is game {games}."
        zh: "没有第 {number} 局：共 {games} 局。"
        ru: "Партии {number} нет: последняя — {games}."
    }
    no_such_move(number, last) {
        en: "There is no move {number}: the last is move {last}."
        zh: "没有第 {number} 手：共 {last} 手。"
        ru: "Хода {number} нет: последний — {last}."
    }
    setup_does_not_fit(size) {
        en: "The set-up stones do not fit a {size} board."
        zh: "{size} 的棋盘放不下预摆的棋子。"
        ru: "Начальная расстановка не помещается на доске {size}."
    }
    illegal_move(number, cause) {
        en: "Move {number} is illegal. {cause}"
        zh: "第 {number} 手不合规则。{cause}"
        ru: "Ход {number} невозможен. {cause}"
    }
    off_this_board(point, size) {
        en: "{point} is off the {size} board."
        zh: "{point} 在 {size} 的棋盘之外。"
        ru: "{point} — за пределами доски {size}."
    }
    after_the_end() { en: "The game was already over." zh: "对局此前已经结束。" ru: "Партия уже была окончена." }
    unfinished(side) {
        en: "Unfinished on the board: {side} is to move."
        zh: "盘面未分胜负：轮到{side}。"
        ru: "На доске партия не окончена. Ходят {side}."
    }
    recorded_win(side, manner) {
        en: "The record says that {side} won{manner}."
        zh: "棋谱记载：{side}获胜{manner}。"
        ru: "По записи выиграли {side}{manner}."
    }
    recorded_draw() {
        en: "The record says that the game was drawn."
        zh: "棋谱记载：和棋。"
        ru: "По записи — ничья."
    }
    by_resignation() { en: " by resignation" zh: "（对方认输）" ru: " (соперник сдался)" }
    on_time() { en: " on time" zh: "（对方超时）" ru: " (по времени)" }
    by_forfeit() { en: " by forfeit" zh: "（对方被判负）" ru: " (техническая победа)" }
    too_large(mib) {
        en: "The file is larger than the limit of {mib} MiB."
        zh: "文件超过了 {mib} MiB 的上限。"
        ru: "Файл больше предела в {mib} МиБ."
    }
    too_deep(limit) {
        en: "The variations nest deeper than the limit of {limit}."
        zh: "变化的嵌套超过了 {limit} 层的上限。"
        ru: "Вложенность вариантов больше предела: {limit}."
    }
    too_many_games(limit) {
        en: "The file holds more games than the limit of {limit}."
        zh: "文件中的对局超过了 {limit} 局的上限。"
        ru: "Партий в файле больше предела: {limit}."
    }
    no_game_in_file() { en: "There is no game in it." zh: "其中没有对局。" ru: "В нём нет партии." }
    unclosed(bracket) {
        en: "A {bracket} is opened and never closed."
        zh: "有一个 {bracket} 没有闭合。"
        ru: "Скобка {bracket} не закрыта."
    }
    unexpected(text) {
        en: "{text} is not valid SGF."
        zh: "{text} 不符合 SGF 格式。"
        ru: "{text} нарушает формат SGF."
    }
    not_a_move(text) { en: "{text} is not a move." zh: "{text} 不是着法。" ru: "{text} — не ход." }
    bad_size(text) {
        en: "{text} is not a board size: a side has 3 to 26 points."
        zh: "{text} 不是棋盘大小：每边应为 3 到 26 路。"
        ru: "{text} — не размер доски: сторона от 3 до 26."
    }
    bad_property(text) {
        en: "The value of {text} is not understood."
        zh: "无法理解 {text} 的值。"
        ru: "Непонятное значение: {text}."
    }
    late_setup() {
        en: "Stones are set up after the first move, which no game here allows."
        zh: "第一手之后又摆放了棋子，这里的规则都不允许。"
        ru: "Камни расставляются после первого хода, а это не допускается."
    }
    not_alternating() {
        en: "This format cannot hold a pass or an uneven set-up. Use .sgf."
        zh: "这种格式无法记录停着或不均等的预摆。请用 .sgf。"
        ru: "В этом формате нельзя записать пас или неравную расстановку. Возьмите .sgf."
    }
    format_drops(list) {
        en: "Dropped, because this format cannot hold it: {list}."
        zh: "这种格式无法记录，已舍弃：{list}。"
        ru: "Этот формат не хранит, поэтому отброшено: {list}."
    }
    lost_games() { en: "all games but the first" zh: "第一局以外的对局" ru: "все партии, кроме первой" }
    lost_size() { en: "the board size" zh: "棋盘大小" ru: "размер доски" }
    lost_win() { en: "the line length" zh: "获胜子数" ru: "длина ряда" }
    lost_rule() { en: "the rule" zh: "规则" ru: "правило" }
    lost_opening() { en: "the opening" zh: "开局规则" ru: "дебютное правило" }
    lost_setup() {
        en: "the set-up (its stones become moves)"
        zh: "预摆（其棋子改记为着法）"
        ru: "расстановка (её камни стали ходами)"
    }
    lost_players() { en: "the players" zh: "棋手姓名" ru: "имена игроков" }
    lost_result() { en: "the result" zh: "结果" ru: "результат" }
    lost_comments() {
        en: "comments and other details"
        zh: "注释及其他信息"
        ru: "комментарии и прочие сведения"
    }
    lost_variations() { en: "variations" zh: "变化" ru: "варианты" }
    unknown_extension(path) {
        en: "{path} names no format: end it in .sgf, .psq or .txt."
        zh: "无法从 {path} 判断格式：请以 .sgf、.psq 或 .txt 结尾。"
        ru: "По имени {path} неясен формат: нужно .sgf, .psq или .txt."
    }
    follows_in(path) {
        en: "That format holds one game, so this one is kept in {path}."
        zh: "这种格式只能记录一局，本局改存到 {path}。"
        ru: "В этом формате помещается одна партия, поэтому новая пишется в {path}."
    }
}
