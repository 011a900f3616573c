//! Why something could not be done.

messages! {
    at_line(number, message) {
        en: "Line {number}: {message}"
        zh: "输入第 {number} 行：{message}"
        ru: "Строка ввода {number}: {message}"
    }
    file_line(path, line, cause) {
        en: "{path}, line {line}: {cause}"
        zh: "{path}，第 {line} 行：{cause}"
        ru: "{path}, строка {line}: {cause}"
    }
    did_you_mean(word, meant) {
        en: "{word} is not known here. Did you mean {meant}?"
        zh: "无法识别 {word}。是否想输入 {meant}？"
        ru: "Непонятно: {word}. Может быть, {meant}?"
    }
    not_utf8() {
        en: "That line is not valid UTF-8."
        zh: "这一行不是有效的 UTF-8。"
        ru: "Эта строка не в кодировке UTF-8."
    }
    stray_character(character) {
        en: "{character} cannot be part of a move."
        zh: "着法中不能有 {character}。"
        ru: "В ходе не может быть знака {character}."
    }
    unknown_word(word) {
        en: "{word} is neither a move nor a command (see help)."
        zh: "{word} 既不是着法也不是命令（见“帮助”）。"
        ru: "{word} — не ход и не команда (см. «помощь»)."
    }
    half_a_move(text) {
        en: "{text} is not a whole move."
        zh: "{text} 不是完整的着法。"
        ru: "{text} — неполный ход."
    }
    no_move_in_line() {
        en: "There is no move in that line."
        zh: "这一行没有着法。"
        ru: "В этой строке нет хода."
    }
    line_too_long(kib) {
        en: "That line is longer than {kib} KiB."
        zh: "这一行超过了 {kib} KiB。"
        ru: "Эта строка длиннее {kib} КиБ."
    }
    off_board(text) {
        en: "{text} is off the board."
        zh: "{text} 在棋盘之外。"
        ru: "{text} — за пределами доски."
    }
    occupied(point, side) {
        en: "{point} is already taken by {side}."
        zh: "{point} 已有{side}的棋子。"
        ru: "Пункт {point} уже занят ({side})."
    }
    must_start_in_centre(point) {
        en: "The first stone must go in the centre: {point}."
        zh: "第一手必须下在天元：{point}。"
        ru: "Первый ход делается в центр: {point}."
    }
    game_is_over() {
        en: "The game is over. Type again for a new one, or undo."
        zh: "对局已结束。可输入“再来”或“悔棋”。"
        ru: "Партия окончена. Введите «ещё» или «отмена»."
    }
    no_game_yet() {
        en: "No game has begun. Type 1 to play."
        zh: "对局还没有开始。输入 1 开始。"
        ru: "Партия не начата. Введите 1, чтобы играть."
    }
    resume_first() {
        en: "This is the menu. Type resume to go back to the game."
        zh: "现在是菜单。输入“继续”回到对局。"
        ru: "Это меню. Введите «продолжить», чтобы вернуться к партии."
    }
    not_on_menu(text) {
        en: "{text} is not on the menu. Type 1 to play, 2 for settings, 3 to quit, or help."
        zh: "菜单中没有 {text}。1 开始，2 设置，3 退出，或输入“帮助”。"
        ru: "В меню нет пункта {text}. 1 — играть, 2 — настройки, 3 — выход, или «помощь»."
    }
    nothing_to_undo() { en: "There is nothing to take back." zh: "没有可悔的棋。" ru: "Отменять нечего." }
    nothing_to_redo() { en: "There is nothing to redo." zh: "没有可恢复的棋。" ru: "Возвращать нечего." }
    nothing_to_resume() {
        en: "There is no unfinished game to resume."
        zh: "没有未下完的对局。"
        ru: "Недоигранных партий нет."
    }
    takes_no_argument(command, text) {
        en: "Type {command} alone, without {text}."
        zh: "请只输入 {command}，不要带 {text}。"
        ru: "Введите только «{command}», без {text}."
    }
    bad_count(text) {
        en: "{text} is not a number of moves. Give 1 or more."
        zh: "{text} 不是步数。请输入 1 或更大的数。"
        ru: "{text} — не число ходов. Нужно 1 или больше."
    }
    choose_from(text, last) {
        en: "{text} is not on the list. Choose from 0 to {last}."
        zh: "列表中没有 {text}。请从 0 到 {last} 中选择。"
        ru: "В списке нет {text}. Выберите от 0 до {last}."
    }
    unknown_setting(name, names) {
        en: "{name} is not a setting. They are: {names}."
        zh: "{name} 不是设置项。设置项有：{names}。"
        ru: "{name} — не настройка. Есть такие: {names}."
    }
    bad_value(text, name, accepted) {
        en: "{text} is not a value for {name}. It takes: {accepted}."
        zh: "{text} 不能作为 {name} 的值。可选：{accepted}。"
        ru: "{text} не подходит для {name}. Допустимо: {accepted}."
    }
    win_does_not_fit(win, size, longest) {
        en: "A line of {win} does not fit a {size} board: win goes from 3 to {longest}."
        zh: "{size} 的棋盘放不下 {win} 连：win 应为 3 到 {longest}。"
        ru: "Ряд из {win} не помещается на доске {size}: win — от 3 до {longest}."
    }
    input_ended_early() {
        en: "The input ended before the game did."
        zh: "对局尚未结束，输入已经结束。"
        ru: "Ввод закончился раньше партии."
    }
    io_not_found() {
        en: "There is no such file or folder."
        zh: "文件或文件夹不存在。"
        ru: "Нет такого файла или папки."
    }
    io_denied() { en: "Permission is denied." zh: "没有权限。" ru: "Нет доступа." }
    io_full() { en: "The disk is full." zh: "磁盘已满。" ru: "Диск заполнен." }
    io_folder() { en: "That is a folder, not a file." zh: "这是文件夹，不是文件。" ru: "Это папка, а не файл." }
    point_forbidden(point, kind) {
        en: "{point} is forbidden to Black: {kind}."
        zh: "{point} 是黑方禁手：{kind}。"
        ru: "Пункт {point} запрещён для чёрных: {kind}."
    }
    no_pass() { en: "Only renju allows a pass." zh: "只有连珠规则允许停着。" ru: "Пас разрешён только в рэндзю." }
    no_choice() {
        en: "There is no colour to choose now."
        zh: "现在不需要选择颜色。"
        ru: "Сейчас цвет не выбирают."
    }
    out_of_turn(side) {
        en: "It is the turn of {side}."
        zh: "现在轮到{side}。"
        ru: "Сейчас ходят {side}."
    }
    must_be_outside(side) {
        en: "The third stone must go outside the central {side}x{side}."
        zh: "第三手必须下在中央 {side}x{side}之外。"
        ru: "Третий камень ставится вне центрального квадрата {side}x{side}."
    }
    must_be_stone() {
        en: "A stone must be played here."
        zh: "这一手必须落子。"
        ru: "Сейчас нужно поставить камень."
    }
    must_choose(choices) {
        en: "First choose {choices}."
        zh: "请先选择{choices}。"
        ru: "Сначала выберите: {choices}."
    }
    renju_needs_five() {
        en: "Renju is played to five in a row, on a board with room for five."
        zh: "连珠以五连为胜，棋盘须放得下五子。"
        ru: "В рэндзю играют до пяти в ряд, и доска должна вмещать пять."
    }
    opening_needs_room(side) {
        en: "This opening needs a board of at least {side}x{side}."
        zh: "这种开局至少需要 {side}x{side}的棋盘。"
        ru: "Для этого дебюта нужна доска не меньше {side}x{side}."
    }
    swap2_needs_four() {
        en: "Swap2 needs a winning line of at least four."
        zh: "swap2 要求至少四连获胜。"
        ru: "Для swap2 нужен победный ряд не короче четырёх."
    }
}
