//! Hints, threats, reviews, puzzles and the position read out.

messages! {
    help_threats() {
        en: "show both sides' fours and open threes"
        zh: "显示双方的冲四和活三"
        ru: "показать четвёрки и открытые тройки"
    }
    help_review() {
        en: "see where the game was won and lost"
        zh: "查看胜负的关键"
        ru: "узнать, где решилась партия"
    }
    help_puzzle() {
        en: "find a forced win, at level N"
        zh: "解一道 N 级的必胜题"
        ru: "найти форсированный выигрыш, уровень N"
    }
    help_solution() { en: "show the puzzle's solution" zh: "显示本题答案" ru: "показать решение задачи" }
    help_next() { en: "go on to another puzzle" zh: "换下一题" ru: "перейти к следующей задаче" }
    help_last() { en: "say the last move" zh: "读出上一手" ru: "назвать последний ход" }
    help_row() { en: "say what is in a row" zh: "读出某一行" ru: "прочитать строку" }
    help_column() { en: "say what is in a column" zh: "读出某一列" ru: "прочитать столбец" }
    help_stones() { en: "say where all the stones are" zh: "读出所有棋子的位置" ru: "назвать все камни" }
    help_reading() {
        en: "last, row N, column N and stones read the position out."
        zh: "“上一手”“行 N”“列 N”和“棋子”可以读出局面。"
        ru: "Узнать позицию: последний, строка N, столбец N, камни."
    }
    menu_puzzle() { en: "Puzzle" zh: "解题" ru: "Задача" }
    menu_puzzle_about() {
        en: "Find the forced win (p 1 to p 6)"
        zh: "找出必胜的下法（p 1 到 p 6）"
        ru: "Найти форсированный выигрыш (от p 1 до p 6)"
    }
    label_board() { en: "Draw the board" zh: "显示棋盘" ru: "Рисовать доску" }
    label_lang() { en: "Language" zh: "语言 (Language)" ru: "Язык (Language)" }
    about_board_off() {
        en: "sentences only, for screen readers"
        zh: "只用句子，适合读屏软件"
        ru: "только фразы, для чтения с экрана"
    }
    why_wins() { en: "wins" zh: "直接获胜" ru: "выигрывает" }
    why_blocks_four() { en: "blocks a four" zh: "挡住冲四" ru: "закрывает четвёрку" }
    why_blocks_win() { en: "blocks a win" zh: "阻止对方获胜" ru: "не даёт сопернику выиграть" }
    why_delays(point) {
        en: "blocks one threat, but {point} still wins for the other side"
        zh: "只能挡住一处，对方下 {point} 仍可获胜"
        ru: "закрывает одну угрозу, но соперник выигрывает ходом {point}"
    }
    why_two_threats() { en: "makes two threats" zh: "形成双重威胁" ru: "создаёт вилку" }
    why_forced_win(moves) {
        en: "starts a forced win in {moves}"
        zh: "{moves}必胜"
        ru: "форсированный выигрыш за {moves}"
    }
    why_blocks_three() { en: "blocks an open three" zh: "挡住活三" ru: "закрывает открытую тройку" }
    why_makes_four() { en: "makes a four" zh: "形成冲四" ru: "строит четвёрку" }
    why_makes_three() { en: "makes an open three" zh: "形成活三" ru: "строит открытую тройку" }
    why_threatens() { en: "makes a threat" zh: "形成威胁" ru: "создаёт угрозу" }
    why_prevents_fork() { en: "stops a double threat" zh: "防住双重威胁" ru: "защищает от вилки" }
    why_looks_best() { en: "looks best" zh: "似乎最佳" ru: "похоже, это лучшее" }
    no_threats() {
        en: "Neither side has an open line that threatens to win."
        zh: "双方都没有即将连成的棋形。"
        ru: "Ни у кого нет ряда, грозящего выигрышем."
    }
    no_fours_or_threes() {
        en: "Neither side has a four or an open three."
        zh: "双方都没有冲四、活四或活三。"
        ru: "Четвёрок и открытых троек нет."
    }
    marked(points, mark) {
        en: "{points} (marked {mark})"
        zh: "{points}（标为 {mark}）"
        ru: "{points} (знак {mark})"
    }
    has_four(side, stones, points) {
        en: "{side} has a four ({stones}) and wins at {points}."
        zh: "{side}有冲四（{stones}），成五点：{points}。"
        ru: "{side}: четвёрка ({stones}), выигрыш ходом {points}."
    }
    has_open_four(side, stones, points) {
        en: "{side} has an open four ({stones}) and wins at {points}."
        zh: "{side}有活四（{stones}），成五点：{points}。"
        ru: "{side}: открытая четвёрка ({stones}), выигрыш ходом {points}."
    }
    has_three(side, stones, points) {
        en: "{side} has an open three ({stones}); open four at {points}."
        zh: "{side}有活三（{stones}），活四点：{points}。"
        ru: "{side}: открытая тройка ({stones}), грозит открытая четвёрка ходом {points}."
    }
    threatens_win(side, points) {
        en: "{side} threatens to win at {points}."
        zh: "{side}下在 {points} 即可获胜。"
        ru: "{side} грозят выиграть ходом {points}."
    }
    threatens_fork(side, points) {
        en: "{side} threatens an open line at {points}."
        zh: "{side}下在 {points} 即无法阻挡。"
        ru: "{side} грозят построить открытый ряд ходом {points}."
    }
    no_stones(side) {
        en: "{side} has nothing on the board."
        zh: "{side}在盘上没有棋子。"
        ru: "{side}: на доске ничего нет."
    }
    stones_at(side, count, points) {
        en: "{side} has {count}: {points}."
        zh: "{side}有 {count}：{points}。"
        ru: "{side}, {count}: {points}."
    }
    row_named(label) { en: "Row {label}" zh: "第 {label} 行" ru: "Строка {label}" }
    column_named(label) { en: "Column {label}" zh: "第 {label} 列" ru: "Столбец {label}" }
    side_in_columns(side, labels) {
        en: "{side} at {labels}"
        zh: "{side}在第 {labels} 列"
        ru: "{side} — {labels}"
    }
    side_in_rows(side, labels) {
        en: "{side} at {labels}"
        zh: "{side}在第 {labels} 行"
        ru: "{side} — {labels}"
    }
    line_empty(name) { en: "{name} is empty." zh: "{name}没有棋子。" ru: "{name}: пусто." }
    line_holds(name, parts) { en: "{name}: {parts}." zh: "{name}：{parts}。" ru: "{name}: {parts}." }
    name_a_line(range) {
        en: "After the command, give {range}."
        zh: "请在命令后输入{range}的编号。"
        ru: "После команды укажите {range}."
    }
    reviewing(done, total) {
        en: "Reviewing: {done} of {total} done. Ctrl-C stops and keeps that."
        zh: "正在复盘：{done}/{total}。按 Ctrl-C 停止并保留已有结果。"
        ru: "Разбор: {done} из {total}. Ctrl-C остановит и покажет готовое."
    }
    review_title(moves) {
        en: "Review of {moves}: who stood better, by estimate"
        zh: "复盘（共 {moves}）：形势估计"
        ru: "Разбор партии ({moves}): у кого был перевес, по оценке"
    }
    review_cut_short(done, total) {
        en: "The review was stopped. Moves done, from the end: {done} of {total}."
        zh: "复盘已中止。从最后一手往前，已完成 {done}/{total}。"
        ru: "Разбор прерван. Разобрано с конца: {done} из {total}."
    }
    graph_even() { en: "even" zh: "均势" ru: "поровну" }
    graph_move() { en: "move" zh: "手数" ru: "ход" }
    at_move(number) { en: "Move {number}" zh: "第 {number} 手" ru: "Ход {number}" }
    at_moves(first, last) {
        en: "Moves {first} to {last}"
        zh: "第 {first} 到 {last} 手"
        ru: "Ходы с {first} по {last}"
    }
    stood_even(when) {
        en: "{when}: about even."
        zh: "{when}：大致均势。"
        ru: "{when}: примерное равенство."
    }
    stood_better(when, side) {
        en: "{when}: better for {side}."
        zh: "{when}：{side}占优。"
        ru: "{when}: {side} стоят лучше."
    }
    stood_drawn(when) { en: "{when}: a draw." zh: "{when}：和棋。" ru: "{when}: ничья." }
    stood_won(when, side) {
        en: "{when}: a win for {side}."
        zh: "{when}：{side}必胜。"
        ru: "{when}: {side} выигрывают."
    }
    no_mistake_exists() {
        en: "Neither side made a mistake: every position was solved."
        zh: "双方都没有失误：每个局面都已算清。"
        ru: "Ошибок не было: все позиции решены точно."
    }
    no_mistake_found() { en: "No mistake was found." zh: "没有发现失误。" ru: "Ошибок не найдено." }
    no_mistake_so_far() {
        en: "No mistake was found in those moves."
        zh: "这几手没有发现失误。"
        ru: "В этих ходах ошибок не найдено."
    }
    next_diagram(number) {
        en: "Enter shows the board for move {number}; q skips the rest> "
        zh: "按回车查看第 {number} 手的图，输入 q 跳过> "
        ru: "Enter — доска для хода {number}, q — пропустить> "
    }
    mistake_head(number, side, point) {
        en: "Move {number}, {side} at {point}:"
        zh: "第 {number} 手，{side}下 {point}："
        ru: "Ход {number} ({side}, {point}):"
    }
    mistaken_pass(number, side) {
        en: "Move {number}, {side} passes:"
        zh: "第 {number} 手，{side}停着："
        ru: "Ход {number} ({side}, пас):"
    }
    missed_win(moves) {
        en: "there was a forced win in {moves}."
        zh: "错过了 {moves}必胜的机会。"
        ru: "был форсированный выигрыш за {moves}."
    }
    losing_move(side, moves) {
        en: "after this, {side} wins by force in {moves}."
        zh: "此后{side}有 {moves}必胜。"
        ru: "теперь {side} форсированно выигрывают за {moves}."
    }
    lost_at_once() { en: "this loses at once." zh: "当即告负。" ru: "это сразу проигрывает." }
    weak_move() { en: "this looks weak." zh: "看来是疑问手。" ru: "похоже на слабый ход." }
    winning_move_was(point) {
        en: "The winning move was {point}."
        zh: "制胜的一手是 {point}。"
        ru: "Выигрывал ход {point}."
    }
    looks_better_move(point) {
        en: "{point} looks better."
        zh: "{point} 看来更好。"
        ru: "Лучше выглядит {point}."
    }
    no_better_move() {
        en: "No safe move was found: the game may have been lost already."
        zh: "没有找到安全的下法：此前也许已经输了。"
        ru: "Надёжного хода не найдено: возможно, партия уже была проиграна."
    }
    then_lost() {
        en: "The move played loses by force."
        zh: "实战这一手反而必败。"
        ru: "Сделанный ход форсированно проигрывает."
    }
    then_drawn() {
        en: "The move played only draws."
        zh: "实战这一手只能和棋。"
        ru: "Сделанный ход ведёт лишь к ничьей."
    }
    then_unproven() {
        en: "No forced win was found after the move played."
        zh: "实战这一手之后，没有找到必胜的下法。"
        ru: "После сделанного хода форсированный выигрыш не найден."
    }
    forcing_line(side, line) {
        en: "The win for {side}: {line}."
        zh: "{side}的必胜变化：{line}。"
        ru: "{side} выигрывают так: {line}."
    }
    played_mark(mark) {
        en: "{mark} marks the move played."
        zh: "{mark} 是实战着法。"
        ru: "Знак {mark} — сделанный ход."
    }
    variation_wins() { en: "A forced win." zh: "必胜变化。" ru: "Форсированный выигрыш." }
    variation_better() { en: "This looks better." zh: "这一手看来更好。" ru: "Этот ход выглядит лучше." }
    puzzle_task(side, moves) {
        en: "Puzzle: {side} to play, and win in {moves}."
        zh: "题目：{side}先行，{moves}获胜。"
        ru: "Задача: {side} начинают и выигрывают за {moves}."
    }
    puzzle_commands() {
        en: "You can type hint, solution or next."
        zh: "可以输入“提示”“答案”或“下一题”。"
        ru: "Можно ввести: подсказка, решение, дальше."
    }
    puzzle_left() {
        en: "Type resume to go back to the puzzle."
        zh: "输入“继续”可回到题目。"
        ru: "Введите «продолжить», чтобы вернуться к задаче."
    }
    after_puzzle_commands() {
        en: "or: next, again, solution, undo"
        zh: "或：下一题、再来、答案、悔棋"
        ru: "или: дальше, ещё, решение, отмена"
    }
    wins_slower(moves) {
        en: "That still wins, but takes longer: {moves} more."
        zh: "这样仍然必胜，但更慢：还需 {moves}。"
        ru: "Это тоже выигрывает, но дольше: ещё {moves}."
    }
    puzzle_solved() {
        en: "Solved! Type next for another puzzle."
        zh: "解对了！输入“下一题”继续。"
        ru: "Решено! Введите «дальше» для новой задачи."
    }
    solution_is(line) { en: "Solution: {line}." zh: "答案：{line}。" ru: "Решение: {line}." }
    refuted_by_win(point, side, line) {
        en: "{point} loses: {side} wins by force with {line}."
        zh: "{point} 会输，{side}必胜：{line}。"
        ru: "Ход {point} проигрывает, {side} выигрывают так: {line}."
    }
    refuted_by_draw(point, line) {
        en: "{point} only draws. The defence: {line}."
        zh: "{point} 只能和棋。防守：{line}。"
        ru: "Ход {point} ведёт лишь к ничьей. Защита: {line}."
    }
    refuted_by_defence(point, line) {
        en: "No forced win is found after {point}. The defence: {line}."
        zh: "{point} 之后没有找到必胜的下法。防守：{line}。"
        ru: "После {point} форсированный выигрыш не найден. Защита: {line}."
    }
    try_again() {
        en: "None of that was played. Try another move."
        zh: "以上着法都没有落下，请换一手再试。"
        ru: "Эти ходы не сделаны. Попробуйте другой ход."
    }
    no_puzzle_now() {
        en: "No puzzle is set. Type puzzle for one."
        zh: "现在没有题目。输入“解题”出一道。"
        ru: "Задача не задана. Введите «задача»."
    }
    no_puzzle_made() {
        en: "No puzzle could be made under these rules."
        zh: "在这些规则下无法出题。"
        ru: "По этим правилам задачу составить не удалось."
    }
    no_puzzle_in_file() {
        en: "No forced win was found here, so there is no puzzle. --move N picks a position."
        zh: "这里没有找到必胜的下法，无法出题。可用 --move N 指定局面。"
        ru: "Форсированный выигрыш не найден, задачи нет. Позицию выбирает --move N."
    }
    one_move_only(text) {
        en: "In a puzzle, type one move at a time, without {text}."
        zh: "解题时每次只输入一手，不要带 {text}。"
        ru: "В задаче вводите по одному ходу, без {text}."
    }
    review_title_exact(moves) {
        en: "Review of {moves}: who wins with best play"
        zh: "复盘（共 {moves}）：正确应对下的胜负"
        ru: "Разбор партии ({moves}): кто выигрывает при лучшей игре"
    }
    drawing_move_was(point) { en: "{point} holds the draw." zh: "{point} 可以守和。" ru: "Ничью держал ход {point}." }
}
