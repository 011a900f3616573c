//! The computer, its analysis and its matches.

messages! {
    you() { en: "You" zh: "你" ru: "Вы" }
    computer() { en: "Computer" zh: "电脑" ru: "Компьютер" }
    computer_as(side) { en: "{side} (computer)" zh: "{side}（电脑）" ru: "{side} (компьютер)" }
    against_computer(side, level) {
        en: "You are {side}, against the computer at level {level}"
        zh: "你是{side}，对手是 {level} 级电脑"
        ru: "У вас {side}, соперник — компьютер уровня {level}"
    }
    against_engine(side) {
        en: "You are {side}, against another engine"
        zh: "你是{side}，对手是外部引擎"
        ru: "У вас {side}, соперник — другой движок"
    }
    computer_alone(level) {
        en: "The computer plays itself at level {level}"
        zh: "{level} 级电脑自己对弈"
        ru: "Компьютер уровня {level} играет сам с собой"
    }
    menu_computer(level) {
        en: "Play against the computer at level {level} (c 1 to c 6)"
        zh: "与 {level} 级电脑对弈（c 1 到 c 6）"
        ru: "Играть с компьютером уровня {level} (от c 1 до c 6)"
    }
    help_computer() {
        en: "play against the computer, at level N"
        zh: "与 N 级电脑对弈"
        ru: "играть с компьютером уровня N"
    }
    help_hint() { en: "suggest a move" zh: "建议一手" ru: "подсказать ход" }
    help_go() {
        en: "let the computer make your move"
        zh: "让电脑替你下这一手"
        ru: "компьютер сделает ход за вас"
    }
    label_computer() { en: "Computer plays" zh: "电脑执子" ru: "Компьютер играет" }
    label_level() { en: "Computer's level" zh: "电脑级别" ru: "Уровень компьютера" }
    label_time() { en: "Seconds at level 6" zh: "6 级每手秒数" ru: "Секунд на уровне 6" }
    label_nodes() { en: "Nodes for a move" zh: "每手节点数" ru: "Узлов на ход" }
    label_threads() { en: "Search threads" zh: "搜索线程数" ru: "Потоков поиска" }
    label_seed() { en: "Seed of chance" zh: "随机种子" ru: "Начальное число (seed)" }
    values_time() {
        en: "seconds, like 0.2, up to 86400; or auto"
        zh: "秒数，如 0.2，最多 86400；或 auto"
        ru: "секунды, например 0.2, до 86400; или auto"
    }
    values_nodes() {
        en: "a whole number from 1, or auto"
        zh: "从 1 起的整数，或 auto"
        ru: "целое число от 1 или auto"
    }
    values_threads(max) {
        en: "1 to {max}; at most one a core is used"
        zh: "1 到 {max}；每个核心最多用一个"
        ru: "от 1 до {max}; не больше одного на ядро"
    }
    values_seed() {
        en: "a whole number from 0, or auto"
        zh: "从 0 起的整数，或 auto"
        ru: "целое число от 0 или auto"
    }
    about_no_computer() { en: "two people play" zh: "双人对弈" ru: "играют двое" }
    about_computer_first() { en: "the computer starts" zh: "电脑先手" ru: "начинает компьютер" }
    about_computer_second() { en: "you start" zh: "你先手" ru: "начинаете вы" }
    about_computer_both() { en: "you watch" zh: "你观战" ru: "вы наблюдаете" }
    about_level_1() {
        en: "a beginner, who overlooks things"
        zh: "初学，常有疏漏"
        ru: "новичок, бывает невнимателен"
    }
    about_level_2() { en: "careful, but does not plan" zh: "细心，但不会计划" ru: "внимателен, но без плана" }
    about_level_3() { en: "a casual player" zh: "业余" ru: "любитель" }
    about_level_4() { en: "a club player" zh: "棋友" ru: "клубный игрок" }
    about_level_5() { en: "an expert" zh: "高手" ru: "мастер" }
    about_level_6() { en: "full strength" zh: "全力" ru: "в полную силу" }
    hint(action, reason) {
        en: "Hint: {action} {reason}. Type go to play it."
        zh: "提示：{action}，{reason}。输入“代下”可直接落子。"
        ru: "Подсказка: {action} — {reason}. Чтобы так сыграть, введите «ходи»."
    }
    thinking(seconds, depth, point) {
        en: "Thinking for {seconds} s: depth {depth}, best so far {point}. Ctrl-C stops."
        zh: "已思考 {seconds} 秒：深度 {depth}，目前最佳 {point}。按 Ctrl-C 停止。"
        ru: "Думаю {seconds} с: глубина {depth}, пока лучший ход {point}. Ctrl-C — остановить."
    }
    paused() {
        en: "Paused. Type go to let the computer play on."
        zh: "已暂停。输入“代下”让电脑继续。"
        ru: "Пауза. Введите «ходи», чтобы компьютер продолжил."
    }
    best_move(side, point) {
        en: "Best move for {side}: {point}."
        zh: "{side}的最佳着法：{point}。"
        ru: "Лучший ход ({side}): {point}."
    }
    proven_win(side) {
        en: "Proven: a win for {side}."
        zh: "已证明：{side}必胜。"
        ru: "Доказано: {side} выигрывают."
    }
    proven_draw() {
        en: "Proven: a draw with best play."
        zh: "已证明：双方正确应对则为和棋。"
        ru: "Доказано: при лучшей игре ничья."
    }
    looks_even() {
        en: "Nothing is proven. The game looks even."
        zh: "尚无定论。局面看来均势。"
        ru: "Ничего не доказано. Игра выглядит равной."
    }
    looks_better(side, score) {
        en: "Nothing is proven. The game looks better for {side} (score {score})."
        zh: "尚无定论。看来{side}占优（评分 {score}）。"
        ru: "Ничего не доказано. Похоже, {side} стоят лучше (оценка {score})."
    }
    expected_line(points) {
        en: "Expected line: {points}"
        zh: "预计变化：{points}"
        ru: "Ожидаемый вариант: {points}"
    }
    effort(nodes, ms) {
        en: "Nodes: {nodes}. Time: {ms} ms."
        zh: "节点数：{nodes}。用时：{ms} 毫秒。"
        ru: "Узлов: {nodes}. Время: {ms} мс."
    }
    not_game_or_file(text, games) {
        en: "{text} is neither a file nor one of the games: {games}."
        zh: "{text} 既不是文件，也不是这些棋种之一：{games}。"
        ru: "{text} — не файл и не одна из игр: {games}."
    }
    engine_needs_five() {
        en: "A Gomocup engine plays only five in a row."
        zh: "Gomocup 引擎只会下五子棋。"
        ru: "Движок Gomocup играет только до пяти в ряд."
    }
    engine_replaced(problem) {
        en: "{problem} The built-in engine takes over."
        zh: "{problem}改由内置引擎接着下。"
        ru: "{problem} Дальше играет встроенный движок."
    }
    engine_cannot_start(cause) {
        en: "The engine cannot be started. {cause}"
        zh: "无法启动引擎。{cause}"
        ru: "Движок не запускается. {cause}"
    }
    engine_died() { en: "The engine stopped running." zh: "引擎已停止运行。" ru: "Движок завершил работу." }
    engine_late() {
        en: "The engine did not answer in time."
        zh: "引擎没有按时应答。"
        ru: "Движок не ответил вовремя."
    }
    engine_flooded() {
        en: "The engine printed far too much without answering."
        zh: "引擎输出过多，却没有应答。"
        ru: "Движок вывел слишком много, так и не ответив."
    }
    engine_refused(text) {
        en: "The engine answered \"{text}\"."
        zh: "引擎答复“{text}”。"
        ru: "Движок ответил: «{text}»."
    }
    engine_passed() {
        en: "The engine passed, which is illegal here."
        zh: "引擎停着，不合规则。"
        ru: "Движок спасовал, а это запрещено."
    }
    engine_illegal(point) {
        en: "The engine played {point}, which is illegal."
        zh: "引擎下了 {point}，不合规则。"
        ru: "Движок сделал невозможный ход: {point}."
    }
    engine_abandoned() {
        en: "The engine would not stop, so the built-in one makes this move."
        zh: "引擎没有停下，这一手由内置引擎代下。"
        ru: "Движок не остановился, поэтому этот ход делает встроенный."
    }
}
