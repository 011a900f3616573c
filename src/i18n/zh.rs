//! Simplified Chinese.

use super::catalog::{Grammar, translation};
use super::en::Catalog;
use super::verb::Verb;
use crate::text::is_han;

pub(super) struct Chinese;

impl Grammar for Chinese {
    fn plural_form(&self, _: usize) -> usize {
        0
    }

    /// Only the filled message shows where a space belongs: `小明胜`, but `Ann 胜` and `轮到 X 方`.
    fn finish(&self, template: &str, mut message: String) -> String {
        let mut at = 0;
        for text in template.split(['{', '}']).step_by(2).filter(|text| !text.is_empty()) {
            let Some(found) = message[at..].find(text) else { break };
            at += found;
            if text.starts_with(is_han) && ends_in_latin(&message[..at]) {
                message.insert(at, ' ');
                at += 1;
            }
            at += text.len();
            if text.ends_with(is_han) && starts_in_latin(&message[at..]) {
                message.insert(at, ' ');
                at += 1;
            }
        }
        message
    }

    fn verb(&self, verb: Verb) -> (&'static str, &'static str) {
        match verb {
            Verb::Play => ("开始|开始游戏|新游戏|新局", "开始一局，如“开始 井字棋 4”"),
            Verb::Games => ("游戏|棋类|游戏列表", "列出棋种，或开始第 N 种"),
            Verb::Computer => ("电脑|人机|人机对战|人机对弈", "与 N 级电脑对弈"),
            Verb::Again => ("再来|再来一局|再来一盘|再下一局", "再下一局，先后手不变"),
            Verb::Swap => ("换边|交换|交换先后手|换先", "交换先后手再下一局"),
            Verb::Resume => ("继续|继续游戏|继续对局", "回到未下完的对局"),
            Verb::Undo => ("悔棋|撤销|撤回", "悔一步或 N 步"),
            Verb::Redo => ("恢复|重做|撤销悔棋", "恢复悔掉的棋"),
            Verb::Hint => ("提示|支招", "提示下一手"),
            Verb::Go => ("代下|帮我下|替我下", "让电脑替你下这一手"),
            Verb::Threats => ("威胁", "显示双方的冲四和活三"),
            Verb::Review => ("复盘", "分析本局的胜负关键"),
            Verb::Puzzle => ("解题|做题|习题|残局", "做一道 N 级杀法题"),
            Verb::Solution => ("答案|正解|看答案", "显示本题答案"),
            Verb::Next => ("下一题|换一题", "换下一题"),
            Verb::Last => ("上一手|上一步", "读出上一手"),
            Verb::Row => ("行", "读出某一行"),
            Verb::Column => ("列", "读出某一列"),
            Verb::Stones => ("棋子", "读出所有棋子的位置"),
            Verb::Restart => ("重来|重新开始|重开", "重新开始本局"),
            Verb::Draw => ("求和|提和|和棋|平局", "提议和棋"),
            Verb::Resign => ("认输|投降", "本局认输"),
            Verb::Board => ("棋盘", "显示棋盘"),
            Verb::Moves => ("棋谱", "列出已下的着法"),
            Verb::Score => ("比分|战绩", "显示比分"),
            Verb::Names => ("名字|姓名|改名|起名", "给棋手起名，先手在前"),
            Verb::Rules => ("规则|玩法", "查看规则"),
            Verb::Save => ("保存|存盘|存档|保存棋谱", "保存为 .sgf、.psq 或 .txt"),
            Verb::Load => ("打开|载入|加载|读档|打开棋谱", "打开棋谱"),
            Verb::Forbidden => ("禁手", "列出黑方的禁手点"),
            Verb::Pass => ("停着|停一手|虚着|放弃行棋", "停一手，让对方下"),
            Verb::Black => ("执黑|黑|黑棋|黑方|选黑", "选择黑棋"),
            Verb::White => ("执白|白|白棋|白方|选白", "选择白棋并落子"),
            Verb::Two => ("加两子|再摆两子|加两手", "再摆两子，让对方选择"),
            Verb::Set => ("设定", "更改设置，或列出各项"),
            Verb::Settings => ("设置", "打开设置"),
            Verb::Menu => ("菜单|主菜单|返回菜单", "回到菜单"),
            Verb::Help => ("帮助", "常用命令或命令用法"),
            Verb::Quit => ("退出|退出游戏|离开", "退出程序"),
        }
    }
}

/// Whether a text ends in a word or a number of its own, which the stone of `黑方X` is not.
fn ends_in_latin(text: &str) -> bool {
    let before = text.trim_end_matches(is_latin);
    before.len() < text.len() && !before.ends_with(is_han) && !before.ends_with("\x1b[")
}

/// Whether a text starts with a letter or a digit, after any colours.
fn starts_in_latin(text: &str) -> bool {
    match text.strip_prefix('\x1b').and_then(|style| style.split_once('m')) {
        Some((_, rest)) => starts_in_latin(rest),
        None => text.starts_with(is_latin),
    }
}

/// Cyrillic is spaced as Latin is.
fn is_latin(character: char) -> bool {
    character.is_alphanumeric() && !is_han(character)
}

translation! { Chinese:
    // The language itself. A bar parts the forms of a noun, and words that mean the same.
    own_name() "Chinese (中文)"
    between_items() "、"
    between_clauses() "，"
    between_groups() "；"
    between_points() "、"
    between_names() "和|对|与|跟|对战"
    between_sentences() ""
    full_stop() "。"
    in_quotes(text) "“{text}”"
    named(name, text) "{name}：{text}"
    noun_moves_played() "手"
    noun_moves_to_win() "步"
    noun_stones() "子"
    noun_marks() "子"
    yes() "是|是的|好|好的|同意|可以|确定"
    no() "否|不|不是|不要|不行|不同意|拒绝"
    all() "全部"

    // The game in play.
    black() "黑方"
    white() "白方"
    crosses(mark) "{mark} 方"
    noughts(mark) "{mark} 方"
    side_with_glyph(name, glyph) "{name}{glyph}"
    side_with_player(side, name) "{side}（{name}）"
    column() "列"
    row() "行"
    column_and_row(column, row) "第 {column} 列第 {row} 行"
    column_range(first, last) "列（{first}-{last}）"
    row_range(last) "行（1-{last}）"
    how_to_move(first, second, example) "请输入{first}和{second}，例如 {example}。"
    or_help() "也可输入“帮助”。"
    move_prompt(side, form) "{side}落子（{form}）> "
    short_move_prompt(side) "{side}落子> "
    centre_prompt(side, point) "{side}第一手下在天元（{point}）> "
    second_number_prompt(side, first, number, second) "{side}，第 {number} {first}，第几{second}？> "
    game_over_prompt() "对局结束> "
    played(number, side, point) "第 {number} 手：{side}下在{point}。"
    played_in_brief(number, side, point) "第 {number} 手：{side}下 {point}。"
    resigned(side) "{side}认输。"
    won_by_line(side, length, from, to) "{side}获胜：连成 {length} 子，从 {from} 到 {to}。"
    won_by_resignation(side) "{side}获胜。"
    drawn_early(win) "和棋：双方都已无法连成 {win} 子。"
    drawn_full() "和棋：棋盘已满。"
    no_moves_yet() "还没有落子。"
    back_to_start() "已退回到开局。"
    back_to_move(number) "已退回到第 {number} 手。"
    how_to_leave() "输入“退出”或按 Ctrl-D 即可退出。"
    window_too_narrow(columns) "窗口至少要 {columns} 列宽才能显示棋盘。请加宽窗口，或输入“设定 显示棋盘 关”。"
    argument_game() "[棋种]"
    argument_setting() "项目 值"
    argument_names() "甲,乙"
    argument_topic() "[全部|命令]"
    player(number) "棋手 {number}"
    outside_prompt(side, square) "{side}落子，须在中央 {square}x{square} 之外> "
    setting_prompt(player, side) "{player}，请为{side}摆一子> "
    choice_prompt(player, choices) "{player}，请选择{choices}> "
    either(others, last) "{others}或{last}"
    both(others, last) "{others} 和 {last}"
    choice_of_two() "请选择执黑还是执白，下一手轮到白方。"
    choice_of_three() "请选择执黑还是执白（下一手轮到白方），也可以再摆两子，让对方选。"
    took_colour(player, side) "{player}选择{side}。"
    took_two(player) "{player}选择再摆两子。"
    passed(number, side) "第 {number} 手：{side}停着。"
    won_by_foul(side, kind) "{side}获胜：黑方{kind}禁手。"
    drawn_by_passes() "和棋：双方连续停着。"
    too_long_to_win(win) "长连不算胜：必须恰好连成 {win} 子。"
    blocked_line() "两头都被堵住，不算胜。"
    double_three() "三三"
    double_four() "四四"
    overline() "长连"
    forbidden_legend(glyph) "{glyph} 表示黑方的禁手点。"
    forbidden_points(list) "黑方禁手点：{list}。"
    point_with_foul(point, kind) "{point}（{kind}）"
    no_forbidden_points() "没有禁手点。"

    // The rules, in brief and in full.
    tictactoe() "井字棋"
    gomoku() "五子棋"
    wins_in_a_row(win) "连成 {win} 子获胜"
    wins_or_more(win) "连成 {win} 子或以上获胜"
    brief_centre() "天元开局"
    explain_turns() "双方轮流落子，每次在空位上下一子。"
    explain_freestyle(win) "横、竖、斜任一方向先连成 {win} 子或以上的一方获胜。"
    explain_centre() "第一手必须下在天元。"
    explain_early_draw() "双方都已不可能获胜时，立即判和。"
    explain_full_board() "棋盘下满则为和棋。"
    standard() "标准五子棋"
    renju() "连珠"
    caro() "Caro 五子棋"
    also_tictactoe() "三子棋|井字游戏|井字|圈叉棋"
    also_gomoku() "五子|五子连珠|无禁手五子棋"
    wins_exactly(win) "恰好连成 {win} 子获胜"
    wins_renju() "五连获胜，黑方有禁手"
    wins_caro(win) "连成 {win} 子（两头被堵不算）或长连获胜"
    wins_caro_exact(win) "恰好连成 {win} 子获胜，两头被堵不算"
    brief_opening(name) "{name} 开局"
    explain_exact(win) "横、竖、斜任一方向先恰好连成 {win} 子的一方获胜。长连可以下，但不算胜。"
    explain_renju() "黑方恰好五连获胜，白方五连或长连均获胜。"
    explain_fouls() "黑方有禁手：一子落下，不得同时形成两个活三（三三）或两个四（四四），也不得连成六子或以上（长连）；同时成五则不算禁手。输入“禁手”可列出禁手点。"
    explain_pass() "双方都可以停着（停一手）；双方连续停着则为和棋。"
    explain_caro(win) "恰好连成 {win} 子时，若两头都被对方堵住，则不算胜。棋盘边界不算堵。"
    explain_pro(side) "第一手须下在天元，第三手须下在中央 {side}x{side} 之外。"
    explain_swap2() "一方先依次摆黑、白、黑三子。另一方可以执黑，可以执白并落子，也可以再摆一白一黑，让对方选择黑白。"

    // The menu and the settings.
    menu_play() "开始"
    tagline() "井字棋、五子棋等连线棋类"
    menu_games() "游戏"
    menu_games_about() "井字棋、五子棋、连珠、Caro"
    menu_levels(text) "{text}（c 1 到 c 6）"
    menu_settings_about() "棋盘大小、电脑级别、名字、语言"
    menu_settings() "设置"
    menu_quit() "退出"
    menu_prompt() "请选择，或输入棋种> "
    games_prompt() "输入编号开始，0 返回> "
    games_against_computer() "与电脑对弈请在编号后加 c，还可指定级别，如 1 c 或 1 c 6。"
    offer_resume(size, moves) "输入“继续”可回到未下完的对局（{size}，第 {moves} 手）。"
    kept_for_resume() "对局已保留，下次输入“继续”即可。"
    back() "返回"
    settings_prompt() "请选择，0 返回> "
    value_prompt(label) "{label}（0 返回）> "
    value_prompt_without_0(label) "{label}（或“返回”）> "
    how_to_start() "输入棋种即可开始，如“井字棋 4”；输入 c 1 到 c 6 与电脑对弈。"
    main_commands(list) "命令：{list}。"
    more_help(help, all) "输入“{help} {all}”查看其余命令。"
    setting_is(name, value, accepted) "“{name}”当前为{value}。可选：{accepted}。"
    applies_next_game() "下一局起生效；输入“重来”可立即重开。"
    setting_not_stored(problem) "{problem}此更改仅对本次运行有效。"
    settings_ignored(problem) "{problem}将使用默认设置，该文件保持不变。"
    unknown_key(key) "{key} 不是设置项，已忽略。"
    label_game() "棋种"
    label_size() "棋盘大小"
    label_win() "获胜子数"
    label_opening() "开局规则"
    label_early_draw() "提前判和"
    label_first() "先手符号"
    label_glyphs() "棋子样式"
    label_order() "输入顺序"
    label_colour() "颜色"
    values_size(min, max) "{min} 到 {max}，或“宽x高”，如 7x6"
    values_win(min) "{min} 到棋盘长边的路数，或“自动”"
    about_tictactoe() "3x3，连成三子"
    about_gomoku() "15x15，连成五子"
    about_gomoku19() "19x19，连成五子"
    about_free() "落点不限"
    about_early_draw() "双方都无法获胜时即判和"
    about_no_early_draw() "下满棋盘为止"
    about_wide() "棋子显示为两格宽时选用"
    about_ascii() "只用 X 和 O"
    about_xy() "先列后行"
    about_yx() "先行后列"
    label_rule() "规则"
    label_labels() "坐标"
    about_freestyle() "长连也算胜"
    about_standard() "长连不算胜"
    about_renju() "黑方有禁手"
    about_caro() "两头被堵不算胜"
    about_caro_exact() "同 Caro，且长连不算胜"
    about_pro(side) "第三手须在中央 {side}x{side} 之外"
    about_swap2() "一方摆开局，另一方选黑白"
    about_letters() "a1 在左下角"
    label_names() "名字"
    also_size() "大小|尺寸"
    also_computer() "电脑|对手"
    also_level() "级别|难度"
    values_names(longest) "一个或两个名字，如“小明，小红”，每个最多 {longest} 个字符（汉字算两个）；或“自动”"
    section_rules() "更多规则"
    section_display() "显示"
    section_engine() "引擎"
    about_rules() "胜负规则、开局、和棋"
    about_display() "棋子、坐标、颜色、读屏"
    about_engine() "用时、节点、种子、线程"

    // The values of settings, as they are shown and typed.
    value_auto() "自动|默认"
    value_on() "开|是|开启|打开"
    value_off() "关|否|关闭"
    value_none() "不参加|无|关|关闭"
    value_first() "先手|执黑|黑|黑方"
    value_second() "后手|执白|白|白方"
    value_both() "双方"
    value_freestyle() "无禁手|无禁"
    value_standard() "标准"
    value_renju() "连珠|有禁手|有禁|有禁手五子棋"
    value_caro() "Caro"
    value_caro_exact() "Caro 严格"
    value_free() "自由|不限"
    value_centre() "天元|中心|中央"
    value_pro() "Pro"
    value_long_pro() "Long Pro"
    value_swap2() "Swap2"
    value_x() "X|叉"
    value_o() "O|圈"
    value_stones() "棋子"
    value_wide() "全角"
    value_ascii() "字母"
    value_numbers() "数字"
    value_letters() "字母"
    value_always() "开|总是|开启|打开"
    value_never() "关|从不|关闭"

    // Who plays, and a series of games.
    two_players() "双人对弈"
    you_in_a_pair() "你"
    against_person(first, second) "{first}对战{second}"
    against_computer(person, level) "{person}对战 {level} 级电脑"
    against_engine(person) "{person}对战外部引擎"
    computer_alone(level) "{level} 级电脑自我对弈"
    the_computer() "电脑"
    computer_at(level) "{level} 级电脑"
    other_engine() "外部引擎"
    plays_side(name, side) "{side}：{name}"
    you_play_side(side) "{side}：你"
    you_watch(level) "{level} 级电脑自我对弈。"
    swap2_seats(first, second) "{first}摆开局，{second}选黑白。"
    score(counts) "比分：{counts}"
    has_won(name, count) "{name}胜 {count} 局"
    drawn_games(count) "和棋 {count} 局"
    offers_draw(side) "{side}提议和棋。"
    draw_prompt(side) "{side}，同意和棋吗？（是/否）> "
    declines_draw(side) "{side}拒绝和棋，对局继续。"
    accepts_draw(side) "{side}同意和棋。"
    drawn_by_agreement() "和棋：双方议和。"
    swap_in_play() "只能在两局之间换边。请先下完本局，或输入“重来”。"
    swap_at_choice() "要在本局交换黑白，请输入“执黑”。"

    // Why something could not be done.
    at_line(number, message) "输入的第 {number} 行：{message}"
    file_line(path, line, cause) "{path}，第 {line} 行：{cause}"
    did_you_mean(word, meant) "无法识别 {word}。是想输入“{meant}”吗？"
    meant(points) "是想输入 {points} 吗？"
    to_do_that(command, text) "请输入“{command} {text}”。"
    not_a_number(text) "{text} 既不是数字，也不是坐标。"
    not_latin(letter) "{letter} 不是英文字母：请切换输入法，或改用数字。"
    no_such_topic(text) "{text} 不是命令。输入“帮助 全部”查看列表。"
    not_utf8() "这一行不是有效的 UTF-8。"
    stray_character(character) "坐标中不能有 {character}。"
    unknown_word(word) "{word} 不是坐标或命令（见“帮助”）。"
    half_a_move(text) "{text} 不是完整的坐标。"
    no_move_in_line() "这一行没有坐标。"
    line_too_long(kib) "这一行超过了 {kib} KiB。"
    off_board(text) "{text} 超出了棋盘。"
    occupied(point, side) "{point} 已有{side}的棋子。"
    must_start_in_centre(point) "第一手必须下在天元：{point}。"
    game_is_over() "对局已结束。可输入“再来”或“悔棋”。"
    no_game_yet() "对局还没有开始。输入 1 开始。"
    resume_first() "当前在菜单中。输入“继续”回到对局。"
    not_on_menu(text) "菜单中没有 {text}。输入 1 开始，g 选棋种，3 退出，或输入“帮助”。"
    not_after_game(text) "这里不能输入 {text}。可输入“再来”“换边”“复盘”或“菜单”。"
    nothing_to_undo() "没有可悔的棋。"
    nothing_to_redo() "没有可恢复的棋。"
    nothing_to_resume() "没有未下完的对局。"
    takes_no_argument(command, text) "“{command}”后面不用加 {text}。"
    bad_count(text) "{text} 不是有效的步数。请输入数字，至少为 1。"
    choose_from(text, last) "列表中没有 {text}。请从 0 到 {last} 中选择。"
    unknown_setting(name, names) "{name} 不是设置项。设置项有：{names}。"
    bad_value(text, name, accepted) "“{name}”不能设为 {text}。可选：{accepted}。"
    win_does_not_fit(win, size, longest) "{size} 的棋盘连不成 {win} 子：获胜子数应为 3 到 {longest}。"
    input_ended_early() "输入已结束，但对局还没下完。"
    io_not_found() "文件或文件夹不存在。"
    io_denied() "没有权限。"
    io_full() "磁盘已满。"
    io_folder() "这是文件夹，不是文件。"
    point_forbidden(point, kind) "{point} 是黑方的{kind}禁手点。"
    no_pass() "只有连珠规则允许停着。"
    no_choice() "现在不需要选择黑白。"
    out_of_turn(side) "现在轮到{side}。"
    must_be_outside(side) "第三手必须下在中央 {side}x{side} 之外。"
    must_be_stone() "这一手必须落子。"
    must_choose(choices) "请先选择{choices}。"
    renju_needs_five() "连珠的获胜子数必须为 5，棋盘也要放得下五子。"
    opening_needs_room(side) "这种开局至少需要 {side}x{side} 的棋盘。"
    swap2_needs_four() "Swap2 要求获胜子数至少为 4。"

    // Records and files.
    argument_file() "文件"
    saved(path) "已保存为 {path}。"
    not_saved(problem) "未能保存。{problem}"
    not_loaded(problem) "未能打开。{problem}可用 inarow replay 查看出错前的着法。"
    autosave_failed(problem) "无法自动保存本局。{problem}"
    needs_file(command) "请指定文件：{command} game.sgf"
    exists_use_force(path) "{path} 已存在。请换个文件名，或用 --force 覆盖。"
    would_lose_moves(path) "{path} 中的后续着法与本局不同，而该格式只能记录一路变化。保存为 .sgf 可同时保留，或用 --force 覆盖。"
    replace_prompt(path) "{path} 已存在。是否覆盖？（是/否）> "
    replace_moves_prompt(path) "{path} 中的着法不同，只有 .sgf 能同时保留。是否覆盖？（是/否）> "
    left_alone(path) "未保存：{path} 保持不变。"
    holds_several(path, games) "{path} 中有 {games} 局。可用 --game N 选择。"
    game_of_file(path, number, games) "{path}，第 {number} 局，共 {games} 局"
    no_such_game(number, games) "没有第 {number} 局：共 {games} 局。"
    no_such_move(number, last) "没有第 {number} 手：共 {last} 手。"
    not_an_opening() "开局无效：应写成相对天元的坐标 dx,dy, dx,dy。"
    setup_does_not_fit(size) "{size} 的棋盘放不下预摆的棋子。"
    illegal_move(number, cause) "第 {number} 手不合规则。{cause}"
    off_this_board(point, size) "{point} 超出了 {size} 的棋盘。"
    after_the_end() "对局此前已经结束。"
    unfinished(side) "盘面未分胜负：轮到{side}。"
    recorded_win(side, manner) "棋谱记载：{side}获胜{manner}。"
    recorded_draw() "棋谱记载：和棋。"
    by_resignation() "（对方认输）"
    on_time() "（对方超时）"
    by_forfeit() "（对方被判负）"
    too_large(mib) "文件超过了 {mib} MiB 的上限。"
    too_deep(limit) "变化的嵌套超过了 {limit} 层的上限。"
    too_many_games(limit) "文件中的对局数超过了 {limit} 局的上限。"
    no_game_in_file() "其中没有对局。"
    unclosed(bracket) "有一个 {bracket} 没有闭合。"
    unexpected(text) "{text} 不符合 SGF 格式。"
    not_a_move(text) "{text} 不是着法。"
    bad_size(text) "{text} 不是有效的棋盘大小：每边应为 3 到 26 路。"
    bad_property(text) "无法识别 {text} 的值。"
    late_setup() "棋谱在第一手之后还有预摆的棋子，本程序不支持。"
    not_in_encoding(name) "这不是有效的 {name} 文本。"
    name_the_encoding() "如果文件用的是别的编码，请指定：--encoding gbk 或 utf-16。"
    assumed_encoding(name) "推测为 {name} 编码。可用 --encoding 另行指定。"
    assumed_rule(text, rule) "无法识别规则 {text}，已按 {rule} 读取。可用 --rule 指定规则。"
    assumed_caro_exact() "对局在六连之后仍在继续，已按 caro-exact 读取。"
    not_alternating() "这种格式无法记录停着或黑白子数不符的预摆。请用 .sgf。"
    too_large_to_write() "文件过大，保存后将无法再打开。"
    format_drops(list) "这种格式无法记录，已舍弃：{list}。"
    remarks_dropped() "标题和 # 注释不属于对局，已舍弃。"
    lost_games() "第一局以外的对局"
    lost_size() "棋盘大小"
    lost_win() "获胜子数"
    lost_rule() "规则"
    lost_opening() "开局规则"
    lost_setup() "预摆棋子（改记为着法）"
    lost_players() "棋手姓名"
    lost_result() "结果"
    lost_comments() "注释及其他信息"
    lost_variations() "变化"
    lost_times() "每手用时"
    unknown_extension(path) "无法从 {path} 判断格式：请以 .sgf、.psq 或 .txt 结尾。"
    follows_in(path) "这种格式只能记录一局，本局改存到 {path}。"
    changed_elsewhere(path, other) "{path} 已被别的程序改动。本局改存到 {other}。"
    holds_other_moves(path, other) "{path} 保留原有着法。这路变化改存到 {other}。"

    // The computer and its analysis.
    you() "你"
    computer() "电脑"
    label_computer() "电脑执子"
    label_level() "电脑级别"
    label_time() "6 级每手秒数"
    label_nodes() "每手节点数"
    label_threads() "搜索线程数"
    label_seed() "随机种子"
    values_time() "秒数，如 0.2，最多 86400；或“自动”"
    values_nodes() "正整数，或“自动”"
    values_threads(max) "1 到 {max}；实际不超过 CPU 核心数"
    values_seed() "0 或正整数，或“自动”"
    about_no_computer() "双人对弈"
    about_computer_first() "电脑先手"
    about_computer_second() "你先手"
    about_computer_both() "你观战"
    about_level_1() "入门，常有漏着"
    about_level_2() "细心，但不会做棋"
    about_level_3() "普通爱好者"
    about_level_4() "业余好手"
    about_level_5() "高手"
    about_level_6() "最强棋力"
    hint(action, reason) "提示：{action}（{reason}）。输入“代下”采纳。"
    thinking(seconds, depth, point) "已思考 {seconds} 秒：深度 {depth}，目前最佳 {point}。按 Ctrl-C 停止。"
    paused() "已暂停。输入“代下”让电脑继续。"
    best_move(side, point) "{side}的最佳着法：{point}。"
    proven_win(side) "已算清：{side}必胜。"
    proven_draw() "已算清：双方正确应对则为和棋。"
    looks_even() "尚未算清，估计双方均势。"
    looks_better(side, score) "尚未算清，估计{side}占优（评分 {score}）。"
    expected_line(points) "参考变化：{points}"
    effort(nodes, ms) "节点数：{nodes}。用时：{ms} 毫秒。"
    not_game_or_file(text, games) "{text} 既不是文件，也不是棋种。棋种有：{games}。"
    engine_needs_five() "Gomocup 引擎要求获胜子数为 5。"
    engine_replaced(problem) "{problem}改由内置引擎接着下。"
    engine_cannot_start(cause) "无法启动引擎。{cause}"
    engine_died() "引擎已停止运行。"
    engine_late() "引擎应答超时。"
    engine_flooded() "引擎输出过多，却没有应答。"
    engine_refused(text) "引擎答复“{text}”。"
    engine_passed() "引擎停着，不合规则。"
    engine_illegal(point) "引擎下了 {point}，不合规则。"
    engine_abandoned() "引擎未能停止思考，这一手由内置引擎代下。"

    // Hints, threats, reviews, puzzles and the position read out.
    help_reading() "用“上一手”“行 N”“列 N”“棋子”可读出局面。"
    menu_puzzle() "解题"
    menu_puzzle_about() "找出必胜的下法（p 1 到 p 6）"
    label_board() "显示棋盘"
    label_lang() "语言 (Language)"
    about_board_off() "只用文字描述，适合读屏软件"
    why_wins() "直接获胜"
    why_blocks_four() "挡住冲四"
    why_blocks_win() "阻止对方获胜"
    why_delays(point) "只能挡住一处，对方下 {point} 仍可获胜"
    why_two_threats() "形成双重威胁"
    why_forced_win(moves) "{moves}必胜"
    why_blocks_three() "挡住活三"
    why_makes_four() "形成冲四"
    why_makes_three() "形成活三"
    why_threatens() "形成威胁"
    why_prevents_fork() "防住双重威胁"
    why_looks_best() "估计最佳"
    no_threats() "双方目前都没有威胁。"
    no_fours_or_threes() "双方都没有冲四、活四或活三。"
    marked(points, mark) "{points}（标为 {mark}）"
    has_four(side, stones, points) "{side}有冲四（{stones}），成五点：{points}。"
    has_open_four(side, stones, points) "{side}有活四（{stones}），成五点：{points}。"
    has_three(side, stones, points) "{side}有活三（{stones}），活四点：{points}。"
    threatens_win(side, points) "{side}下在 {points} 即可获胜。"
    threatens_fork(side, points) "{side}再下 {points}，对方就挡不住了。"
    no_stones(side) "盘上没有{side}的棋子。"
    stones_at(side, count, points) "{side}有 {count}：{points}。"
    row_named(label) "第 {label} 行"
    column_named(label) "第 {label} 列"
    side_in_column(side, label) "{side}在第 {label} 列"
    side_in_columns(side, labels) "{side}在第 {labels} 列"
    side_in_row(side, label) "{side}在第 {label} 行"
    side_in_rows(side, labels) "{side}在第 {labels} 行"
    line_empty(name) "{name}没有棋子。"
    line_holds(name, parts) "{name}：{parts}。"
    name_a_line(range) "请在命令后指定{range}。"
    reviewing(done, total) "正在复盘：{done}/{total}。按 Ctrl-C 停止并保留已有结果。"
    review_title(moves) "复盘（共 {moves}）：形势估计"
    review_cut_short(done, total) "复盘已中止，只分析了最后 {done} 手（共 {total} 手）。"
    graph_even() "均势"
    graph_move() "手数"
    at_move(number) "第 {number} 手"
    at_moves(first, last) "第 {first} 到 {last} 手"
    stood_even(when) "{when}：大致均势。"
    stood_better(when, side) "{when}：{side}占优。"
    stood_drawn(when) "{when}：和棋。"
    stood_won(when, side) "{when}：{side}必胜。"
    no_mistake_exists() "双方都没有失误：每个局面都已算清。"
    no_mistake_found() "没有发现失误。"
    no_mistake_so_far() "这几手没有发现失误。"
    next_diagram(number) "按回车看第 {number} 手的棋图，q 全部跳过> "
    mistake_head(number, side, point) "第 {number} 手，{side}下 {point}："
    mistaken_pass(number, side) "第 {number} 手，{side}停着："
    missed_win(moves) "漏杀，本可 {moves}取胜。"
    losing_move(side, moves) "此后{side}必胜，只需 {moves}。"
    lost_at_once() "直接输棋。"
    weak_move() "看来是疑问手。"
    winning_move_was(point) "制胜的一手是 {point}。"
    looks_better_move(point) "下 {point} 可能更好。"
    no_better_move() "没有找到防守办法：此前可能已成败局。"
    then_lost() "实战这一手反而必败。"
    then_drawn() "实战这一手只能下成和棋。"
    then_unproven() "实战这一手之后，没有找到必胜的下法。"
    forcing_line(side, line) "{side}的必胜变化：{line}。"
    played_mark(mark) "{mark} 是实战着法。"
    variation_wins() "必胜变化。"
    variation_better() "这一手可能更好。"
    puzzle_task(side, moves) "题目：{side}先行，{moves}取胜。"
    puzzle_commands() "可以输入“提示”“答案”或“下一题”。"
    puzzle_left() "输入“继续”可回到题目。"
    wins_slower(moves) "这样也能赢，但不是最快：还需 {moves}。"
    puzzle_solved() "答对了！输入“下一题”继续。"
    solution_is(line) "答案：{line}。"
    refuted_by_win(point, side, line) "下 {point} 会输，{side}必胜：{line}。"
    refuted_by_draw(point, line) "下 {point} 只能和棋。对方防法：{line}。"
    refuted_by_defence(point, line) "下 {point} 之后找不到杀法。对方防法：{line}。"
    try_again() "以上只是演示，局面未变。请换一手再试。"
    no_puzzle_now() "现在没有题目。输入“解题”开始做题。"
    not_in_puzzle() "解题时不能用这个命令。可输入“下一题”或“菜单”。"
    no_puzzle_made() "当前规则下无法出题。"
    no_puzzle_in_file() "这里没有找到必胜的下法，无法出题。可用 --move N 指定局面。"
    one_move_only(text) "解题时每次只输入一手，不要带 {text}。"
    review_title_exact(moves) "复盘（共 {moves}）：正确应对下的胜负"
    drawing_move_was(point) "下 {point} 可以守和。"
}
