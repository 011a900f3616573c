//! The rules, in brief and in full.

messages! {
    tictactoe() { en: "Tic-tac-toe" zh: "井字棋" ru: "Крестики-нолики" }
    gomoku() { en: "Gomoku" zh: "五子棋" ru: "Гомоку" }
    wins_in_a_row(win) { en: "{win} in a row wins" zh: "连成 {win} 子获胜" ru: "{win} в ряд" }
    wins_or_more(win) {
        en: "{win} or more in a row wins"
        zh: "连成 {win} 子或以上获胜"
        ru: "{win} и более в ряд"
    }
    brief_centre() { en: "centre start" zh: "天元开局" ru: "первый ход в центр" }
    rules_in_brief(name, size, terms) {
        en: "{name} {size}: {terms}"
        zh: "{name} {size}：{terms}"
        ru: "{name} {size}: {terms}"
    }
    explain_turns() {
        en: "The sides take turns, each placing one piece on an empty point."
        zh: "双方轮流在空位上落一子。"
        ru: "Стороны ходят по очереди, занимая по одному свободному пункту."
    }
    explain_freestyle(win) {
        en: "The first with {win} or more in a line wins: across, down or diagonally."
        zh: "先在横、竖或斜线上连成 {win} 子或以上者获胜。"
        ru: "Побеждает тот, кто первым соберёт {win} и более в ряд: по горизонтали, вертикали или диагонали."
    }
    explain_centre() {
        en: "The first stone must go in the centre."
        zh: "第一手必须下在天元。"
        ru: "Первый ход делается в центр."
    }
    explain_early_draw() {
        en: "The game is drawn as soon as neither side can make a line."
        zh: "双方都无法连成时，立即判和。"
        ru: "Как только никто не может собрать ряд, объявляется ничья."
    }
    explain_full_board() {
        en: "The game is drawn when the board is full."
        zh: "棋盘下满则为和棋。"
        ru: "Если доска заполнена, объявляется ничья."
    }
    standard() { en: "Standard gomoku" zh: "标准五子棋" ru: "Стандартное гомоку" }
    renju() { en: "Renju" zh: "连珠" ru: "Рэндзю" }
    caro() { en: "Caro" zh: "Caro 五子棋" ru: "Каро" }
    wins_exactly(win) { en: "exactly {win} in a row wins" zh: "恰好连成 {win} 子获胜" ru: "ровно {win} в ряд" }
    wins_renju() {
        en: "5 in a row wins, with limits on Black"
        zh: "五连获胜，黑方有禁手"
        ru: "5 в ряд, у чёрных фолы"
    }
    wins_caro(win) {
        en: "{win} not blocked at both ends, or more, wins"
        zh: "{win} 连且未被两端堵住，或长连获胜"
        ru: "{win} в ряд, не закрытые с двух сторон, или больше"
    }
    wins_caro_exact(win) {
        en: "exactly {win} not blocked at both ends wins"
        zh: "恰好 {win} 连且未被两端堵住获胜"
        ru: "ровно {win} в ряд, не закрытые с двух сторон"
    }
    brief_opening(name) { en: "{name} opening" zh: "{name} 开局" ru: "дебют {name}" }
    explain_exact(win) {
        en: "The first with exactly {win} in a line wins: across, down or diagonally. A longer line is legal and wins nothing."
        zh: "先在横、竖或斜线上恰好连成 {win} 子者获胜。长连可以下，但不算胜。"
        ru: "Побеждает тот, кто первым соберёт ровно {win} в ряд: по горизонтали, вертикали или диагонали. Длинный ряд разрешён, но не выигрывает."
    }
    explain_renju() {
        en: "Black wins with exactly five in a line, White with five or more."
        zh: "黑方恰好五连获胜，白方五连或长连均获胜。"
        ru: "Чёрным для победы нужно ровно пять в ряд, белым — пять или больше."
    }
    explain_fouls() {
        en: "Unless the move makes five, Black may not make two open threes at once (double three), two fours (double four), or six in a row (overline). Type forbidden to list these points."
        zh: "除非同时成五，黑方不得一子形成两个活三（三三）、两个四（四四）或六子以上（长连）。输入“禁手”可列出这些点。"
        ru: "Если ход не даёт пятёрку, чёрным нельзя строить сразу две открытые тройки (вилка 3x3), две четвёрки (вилка 4x4) или шесть в ряд (длинный ряд). Их список покажет команда «фолы»."
    }
    explain_pass() {
        en: "Either side may pass; two passes in a row are a draw."
        zh: "双方都可以停着；连续两次停着为和棋。"
        ru: "Любая сторона может спасовать; два паса подряд — ничья."
    }
    explain_caro(win) {
        en: "A line of exactly {win} does not win if the opponent has a piece at both ends. The edge of the board is no block."
        zh: "恰好 {win} 连若两端都是对方棋子，则不算胜。棋盘边线不算堵。"
        ru: "Ряд ровно из {win} не выигрывает, если соперник зажал его с обоих концов. Край доски ряд не закрывает."
    }
    explain_pro(side) {
        en: "The first stone goes in the centre, and the third outside the central {side}x{side}."
        zh: "第一手下在天元，第三手须在中央 {side}x{side}之外。"
        ru: "Первый камень ставится в центр, третий — вне центрального квадрата {side}x{side}."
    }
    explain_swap2() {
        en: "Player 1 places Black, White and Black. Player 2 then takes Black, or takes White and moves, or adds a white and a black stone and lets Player 1 choose."
        zh: "棋手 1 依次摆黑、白、黑三子。棋手 2 可以执黑，可以执白并落子，也可以再摆一白一黑，让棋手 1 选择。"
        ru: "Игрок 1 ставит чёрный, белый и чёрный камни. Игрок 2 берёт чёрные, или берёт белые и ходит, или добавляет белый и чёрный камни и передаёт выбор игроку 1."
    }
}
