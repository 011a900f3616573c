//! The game in play.

messages! {
    black() { en: "Black" zh: "黑方" ru: "чёрные" }
    white() { en: "White" zh: "白方" ru: "белые" }
    side_of_mark(mark) { en: "{mark}" zh: "{mark} 方" ru: "{mark}" }
    side_with_glyph(name, glyph) {
        en: "{name} {glyph}"
        zh: "{name}{glyph}"
        ru: "{name} {glyph}"
    }
    played_by(side, name) { en: "{side}: {name}" zh: "{side}：{name}" ru: "{side}: {name}" }
    column() { en: "column" zh: "列" ru: "столбец" }
    row() { en: "row" zh: "行" ru: "строка" }
    column_and_row(column, row) {
        en: "column {column}, row {row}"
        zh: "第 {column} 列第 {row} 行"
        ru: "столбец {column}, строка {row}"
    }
    column_range(first, last) {
        en: "a column ({first}-{last})"
        zh: "列（{first}-{last}）"
        ru: "столбец ({first}-{last})"
    }
    row_range(last) { en: "a row (1-{last})" zh: "行（1-{last}）" ru: "строку (1-{last})" }
    how_to_move(first, second, example) {
        en: "Type {first} and {second}, like {example}."
        zh: "请输入{first}和{second}，例如 {example}。"
        ru: "Введите {first} и {second}, например {example}."
    }
    or_help() { en: "Or type help." zh: "或输入“帮助”。" ru: "Или «помощь»." }
    move_prompt(side, form) {
        en: "{side} to move ({form})> "
        zh: "{side}落子（{form}）> "
        ru: "Ход: {side} ({form})> "
    }
    centre_prompt(side, point) {
        en: "{side} starts in the centre ({point})> "
        zh: "{side}第一手下在天元（{point}）> "
        ru: "{side}: первый ход в центр ({point})> "
    }
    second_number_prompt(side, first, number, second) {
        en: "{side}, {first} {number}: which {second}?> "
        zh: "{side}，第 {number} {first}，第几{second}？> "
        ru: "{side}, {first} {number}; {second}?> "
    }
    game_over_prompt() { en: "Game over> " zh: "对局结束> " ru: "Партия окончена> " }
    played(number, side, point) {
        en: "Move {number}: {side} plays {point}."
        zh: "第 {number} 手：{side}下在{point}。"
        ru: "Ход {number}: {side} — {point}."
    }
    resigned(side) { en: "{side} resigns." zh: "{side}认输。" ru: "{side} сдаются." }
    won_by_line(side, length, from, to) {
        en: "{side} wins with {length} in a row, from {from} to {to}."
        zh: "{side}获胜：{length} 子连珠，从 {from} 到 {to}。"
        ru: "{side} выигрывают: {length} в ряд, от {from} до {to}."
    }
    won_by_resignation(side) {
        en: "{side} wins by resignation."
        zh: "{side}获胜。"
        ru: "{side} выигрывают."
    }
    drawn_early(win) {
        en: "It is a draw: neither side can still make {win} in a row."
        zh: "和棋：双方都已无法连成 {win} 子。"
        ru: "Ничья: никто уже не соберёт {win} в ряд."
    }
    drawn_full() { en: "It is a draw: the board is full." zh: "和棋：棋盘已满。" ru: "Ничья: доска заполнена." }
    no_moves_yet() { en: "No moves have been played." zh: "还没有落子。" ru: "Ходов ещё не было." }
    back_to_start() { en: "Taken back to the start." zh: "已退回开局。" ru: "Возврат к началу партии." }
    back_to_move(number) {
        en: "Taken back to move {number}."
        zh: "已退回第 {number} 手。"
        ru: "Возврат к ходу {number}."
    }
    how_to_leave() {
        en: "To leave, type quit or press Ctrl-D."
        zh: "要离开，请输入“退出”或按 Ctrl-D。"
        ru: "Чтобы выйти, введите «выход» или нажмите Ctrl-D."
    }
    help_play() { en: "start a game" zh: "开始一局" ru: "начать партию" }
    help_again() { en: "play another game" zh: "再下一局" ru: "сыграть ещё раз" }
    help_resume() {
        en: "go back to the unfinished game"
        zh: "回到未下完的对局"
        ru: "вернуться к недоигранной партии"
    }
    help_undo() { en: "take back a move, or N moves" zh: "悔一步或 N 步" ru: "взять назад ход или N ходов" }
    help_redo() { en: "play again what was taken back" zh: "恢复悔掉的棋" ru: "повторить отменённый ход" }
    help_restart() { en: "start the game again" zh: "重新开始本局" ru: "начать партию заново" }
    help_resign() { en: "give up this game" zh: "本局认输" ru: "сдать партию" }
    help_board() { en: "show the board" zh: "显示棋盘" ru: "показать доску" }
    help_moves() { en: "list the moves so far" zh: "列出已下的着法" ru: "перечислить сделанные ходы" }
    help_rules() { en: "explain the rules" zh: "说明规则" ru: "объяснить правила" }
    help_set() {
        en: "change a setting; set alone lists them"
        zh: "更改设置；不带参数则列出全部"
        ru: "изменить настройку; без слов — список"
    }
    help_settings() { en: "open the settings screen" zh: "打开设置" ru: "открыть настройки" }
    help_menu() { en: "go to the menu" zh: "回到菜单" ru: "перейти в меню" }
    help_help() { en: "show this list" zh: "显示本列表" ru: "показать этот список" }
    help_quit() { en: "leave the program" zh: "退出程序" ru: "выйти из программы" }
    argument_game() { en: "[GAME]" zh: "[棋种]" ru: "[ИГРА]" }
    argument_setting() { en: "KEY VALUE" zh: "项目 值" ru: "ИМЯ ЗНАЧЕНИЕ" }
    player(number) { en: "Player {number}" zh: "棋手 {number}" ru: "Игрок {number}" }
    outside_prompt(side, square) {
        en: "{side} to move, outside the central {square}x{square}> "
        zh: "{side}落子，须在中央 {square}x{square} 之外> "
        ru: "Ход: {side}, вне центрального квадрата {square}x{square}> "
    }
    setting_prompt(player, side) {
        en: "{player}, place a stone for {side}> "
        zh: "{player}，请替{side}摆一子> "
        ru: "{player}, поставьте камень ({side})> "
    }
    choice_prompt(player, choices) {
        en: "{player}, choose {choices}> "
        zh: "{player}，请选择{choices}> "
        ru: "{player}, выберите: {choices}> "
    }
    either(others, last) { en: "{others} or {last}" zh: "{others} 或 {last}" ru: "{others} или {last}" }
    choice_of_two() {
        en: "Pick your colour; White moves next."
        zh: "请选择颜色；下一手轮到白方。"
        ru: "Выберите цвет; следующий ход за белыми."
    }
    choice_of_three() {
        en: "Pick your colour (White moves next), or add two stones and let the other pick."
        zh: "请选择颜色（下一手轮到白方），或再摆两子，让对方选择。"
        ru: "Выберите цвет (ход за белыми) или добавьте два камня и передайте выбор."
    }
    took_colour(player, side) {
        en: "{player} takes {side}."
        zh: "{player} 选择{side}。"
        ru: "{player} выбирает {side}."
    }
    took_two(player) {
        en: "{player} adds two stones."
        zh: "{player} 再摆两子。"
        ru: "{player} добавляет два камня."
    }
    passed(number, side) {
        en: "Move {number}: {side} passes."
        zh: "第 {number} 手：{side}停着。"
        ru: "Ход {number}: {side} — пас."
    }
    won_by_foul(side, kind) {
        en: "{side} wins: Black played a forbidden point ({kind})."
        zh: "{side}获胜：黑方下了禁手（{kind}）。"
        ru: "{side} выигрывают: чёрные сделали фол ({kind})."
    }
    drawn_by_passes() {
        en: "It is a draw: both sides passed."
        zh: "和棋：双方连续停着。"
        ru: "Ничья: обе стороны спасовали."
    }
    too_long_to_win(win) {
        en: "That line is too long to win: it takes exactly {win} in a row."
        zh: "长连不算胜：必须恰好连成 {win} 子。"
        ru: "Длинный ряд не выигрывает: нужно ровно {win} в ряд."
    }
    blocked_line() {
        en: "That line does not win: it is blocked at both ends."
        zh: "两端都被堵住，不算胜。"
        ru: "Этот ряд не выигрывает: он закрыт с обоих концов."
    }
    double_three() { en: "double three" zh: "三三" ru: "вилка 3x3" }
    double_four() { en: "double four" zh: "四四" ru: "вилка 4x4" }
    overline() { en: "overline" zh: "长连" ru: "длинный ряд" }
    forbidden_legend(glyph) {
        en: "{glyph} marks a point that is forbidden to Black."
        zh: "{glyph} 表示黑方的禁手点。"
        ru: "{glyph} — пункт, запрещённый для чёрных (фол)."
    }
    forbidden_points(list) {
        en: "Forbidden to Black: {list}."
        zh: "黑方禁手：{list}。"
        ru: "Фолы чёрных: {list}."
    }
    point_with_foul(point, kind) {
        en: "{point} ({kind})"
        zh: "{point}（{kind}）"
        ru: "{point} ({kind})"
    }
    no_forbidden_points() { en: "No point is forbidden." zh: "没有禁手点。" ru: "Запрещённых пунктов нет." }
    help_forbidden() {
        en: "list Black's forbidden points"
        zh: "列出黑方的禁手点"
        ru: "перечислить запрещённые пункты чёрных"
    }
    help_pass() { en: "let the other side move" zh: "放弃这一手" ru: "пропустить ход" }
    help_black() { en: "take the black stones" zh: "选择黑棋" ru: "взять чёрные" }
    help_white() { en: "take the white stones, and move" zh: "选择白棋并落子" ru: "взять белые и сделать ход" }
    help_two() {
        en: "add two stones, and let the other player choose"
        zh: "再摆两子，让对方选择"
        ru: "добавить два камня и передать выбор"
    }
}
