//! The menu and the settings.

messages! {
    menu_play() { en: "Play" zh: "开始" ru: "Играть" }
    menu_settings() { en: "Settings" zh: "设置" ru: "Настройки" }
    menu_quit() { en: "Quit" zh: "退出" ru: "Выход" }
    menu_prompt() { en: "Choose 1, 2 or 3> " zh: "请选择 1、2 或 3> " ru: "Выберите 1, 2 или 3> " }
    two_players(sides) { en: "Two players: {sides}" zh: "双人对弈：{sides}" ru: "Два игрока: {sides}" }
    both_sides(first, second) {
        en: "{first} and {second}"
        zh: "{first}对{second}"
        ru: "{first} и {second}"
    }
    offer_resume(size, moves) {
        en: "Type resume to go on with your unfinished game ({size}, move {moves})."
        zh: "输入“继续”可回到未下完的对局（{size}，第 {moves} 手）。"
        ru: "Введите «продолжить», чтобы доиграть партию ({size}, ход {moves})."
    }
    after_game_commands() {
        en: "or: again, undo, save, review"
        zh: "或：再来、悔棋、保存、复盘"
        ru: "или: ещё, отмена, сохранить, разбор"
    }
    score(counts) { en: "Score: {counts}" zh: "比分：{counts}" ru: "Счёт: {counts}" }
    draws() { en: "drawn" zh: "和棋" ru: "ничьи" }
    back() { en: "Back" zh: "返回" ru: "Назад" }
    settings_prompt() {
        en: "Number to change, or Enter to go back> "
        zh: "输入编号修改，或按回车返回> "
        ru: "Номер настройки или Enter для возврата> "
    }
    setting_is(name, value, accepted) {
        en: "{name} is {value}. It takes: {accepted}."
        zh: "{name} 当前为 {value}。可选：{accepted}。"
        ru: "{name}: сейчас {value}. Допустимо: {accepted}."
    }
    setting_changed(name, value) {
        en: "{name} is now {value}."
        zh: "{name} 已设为 {value}。"
        ru: "{name}: теперь {value}."
    }
    applies_next_game() {
        en: "This applies from the next game; restart begins one."
        zh: "从下一局起生效；输入“重来”可立即开始。"
        ru: "Это действует со следующей партии; «заново» начнёт её."
    }
    setting_not_stored(problem) {
        en: "{problem} The change holds for this run only."
        zh: "{problem}此更改仅对本次运行有效。"
        ru: "{problem} Изменение действует только до выхода."
    }
    settings_ignored(problem) {
        en: "{problem} Playing with the defaults; the file is left as it is."
        zh: "{problem}将使用默认设置，该文件保持不变。"
        ru: "{problem} Взяты настройки по умолчанию; файл не тронут."
    }
    unknown_key(key) {
        en: "{key} is not a setting, and is ignored."
        zh: "{key} 不是设置项，已忽略。"
        ru: "{key} — не настройка; строка пропущена."
    }
    label_game() { en: "Game" zh: "棋种" ru: "Игра" }
    label_size() { en: "Board size" zh: "棋盘大小" ru: "Размер доски" }
    label_win() { en: "In a row to win" zh: "几子连珠获胜" ru: "В ряд для победы" }
    label_opening() { en: "Opening" zh: "开局规则" ru: "Дебютное правило" }
    label_early_draw() { en: "Early draw" zh: "提前判和" ru: "Досрочная ничья" }
    label_first() { en: "Mark that starts" zh: "先手符号" ru: "Кто начинает" }
    label_glyphs() { en: "Stones drawn as" zh: "棋子样式" ru: "Вид камней" }
    label_order() { en: "Typing order" zh: "输入顺序" ru: "Порядок ввода" }
    label_colour() { en: "Colour" zh: "颜色" ru: "Цвет" }
    values_size(min, max) {
        en: "{min} to {max}, or width and height like 7x6"
        zh: "{min} 到 {max}，或宽和高，如 7x6"
        ru: "от {min} до {max} или ширина и высота: 7x6"
    }
    values_win(min) {
        en: "{min} up to the board's longer side, or auto"
        zh: "{min} 到棋盘长边，或 auto"
        ru: "от {min} до длинной стороны доски или auto"
    }
    about_tictactoe() { en: "three in a row on 3x3" zh: "井字棋，3x3" ru: "крестики-нолики, 3x3" }
    about_gomoku() {
        en: "five or more in a row on 15x15"
        zh: "五子棋，15x15"
        ru: "гомоку: пять в ряд, 15x15"
    }
    about_gomoku19() {
        en: "five or more in a row on 19x19"
        zh: "五子棋，19x19"
        ru: "гомоку: пять в ряд, 19x19"
    }
    about_free() { en: "start anywhere" zh: "任意落子" ru: "первый ход куда угодно" }
    about_early_draw() {
        en: "a draw as soon as nobody can win"
        zh: "双方都无法获胜时即判和"
        ru: "как только никто не может выиграть"
    }
    about_no_early_draw() {
        en: "play on until the board is full"
        zh: "下满棋盘为止"
        ru: "играть до заполнения доски"
    }
    about_wide() {
        en: "for terminals that draw stones wide"
        zh: "适合棋子占两格的终端"
        ru: "если терминал рисует камни широкими"
    }
    about_ascii() { en: "X and O only" zh: "只用 X 和 O" ru: "только X и O" }
    about_xy() { en: "column, then row" zh: "先列后行" ru: "столбец, затем строка" }
    about_yx() { en: "row, then column" zh: "先行后列" ru: "строка, затем столбец" }
    label_rule() { en: "Rule" zh: "规则" ru: "Правило" }
    label_labels() { en: "Labels" zh: "坐标" ru: "Разметка" }
    about_freestyle() { en: "a longer line wins too" zh: "长连也算胜" ru: "длинный ряд тоже выигрывает" }
    about_standard() { en: "a longer line does not win" zh: "长连不算胜" ru: "длинный ряд не выигрывает" }
    about_renju() { en: "Black has forbidden points" zh: "连珠：黑方有禁手" ru: "рэндзю: у чёрных есть фолы" }
    about_caro() {
        en: "a line blocked at both ends does not win"
        zh: "两端被堵不算胜"
        ru: "ряд, закрытый с двух концов, не в счёт"
    }
    about_caro_exact() {
        en: "as caro, and a longer line does not win"
        zh: "同 caro，且长连不算胜"
        ru: "как каро, и длинный ряд не в счёт"
    }
    about_pro(side) {
        en: "third stone outside the central {side}x{side}"
        zh: "第三手须在中央 {side}x{side}之外"
        ru: "третий камень вне квадрата {side}x{side}"
    }
    about_swap2() {
        en: "one sets an opening, the other picks"
        zh: "一方摆开局，另一方选色"
        ru: "один ставит дебют, другой выбирает"
    }
    about_letters() { en: "a1 at the bottom left" zh: "a1 在左下角" ru: "a1 слева внизу" }
}
