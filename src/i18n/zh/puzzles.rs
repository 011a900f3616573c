//! Puzzles.

use super::Chinese;
use crate::i18n::catalog::translation;
use crate::i18n::en::puzzles::PuzzleMessages;

translation! { PuzzleMessages for Chinese:
    puzzle_task(title, side, moves) "{title}：{side}先行，{moves}取胜。"
    puzzle_number(number, all) "第 {number} 题（共 {all} 题）"
    no_more_puzzles(path) "{path} 里没有更多题目了。输入“解题”可出新题。"
    puzzle_skipped(number, cause) "已跳过第 {number} 局。{cause}"
    puzzle_is_over() "本题已结束。可输入“下一题”或“再来”。"
    no_win_in_game() "其中没有找到必胜的下法。"
    puzzle_commands() "可以输入“提示”“答案”或“下一题”。"
    puzzle_left() "输入“继续”可回到题目。"
    wins_slower(moves) "这样也能赢，但不是最快：还需 {moves}。"
    puzzle_solved() "答对了！输入“下一题”继续。"
    solution_is(line) "答案：{line}。"
    reply_at(point) "在 {point} "
    miss_no_four_or_three(side, at) "这手棋既不成四也不成活三，{side}来得及{at}防守。"
    miss_no_threat(side, at) "这手棋没有直接威胁，{side}来得及{at}防守。"
    miss_answered(shape, side, at) "这手棋形成{shape}，但{side}{at}应一手之后就找不到杀法了。"
    miss_draws(side, at) "这样只能和棋，因为{side}可以{at}防守。"
    miss_loses_at_once(side, at) "这样下，{side}{at}再下一手就赢了。"
    miss_loses_to_shape(side, shape, at) "这样下，{side}{at}形成{shape}，之后必胜。"
    miss_loses(side, at) "这样下，{side}可以{at}发起必胜的进攻。"
    miss_loses_after_four(shape, side, at) "这手棋形成{shape}，但{side}{at}挡住之后必胜。"
    try_again() "以上只是演示，局面未变。请换一手再试。"
    no_puzzle_now() "现在没有题目。输入“解题”开始做题。"
    not_in_puzzle() "解题时不能用这个命令。可输入“下一题”或“菜单”。"
    no_puzzle_made() "当前规则下无法出题。"
    no_puzzle_in_file() "这里没有找到必胜的下法，无法出题。可用 --move N 指定局面。"
    one_move_only(text) "解题时每次只输入一手，不要带 {text}。"
    level_from_results(level, command, easier) "根据你的成绩，本题为 {level} 级。想简单些，可输入“{command} {easier}”。"

    // Defending.
    defend_word() "防守"
    defend_words() "防守|防守题|防御"
    defence_task(title, side, attacker, moves) "{title}：{attacker}威胁{moves}取胜。{side}先行，请防住。"
    still_threatened(attacker) "这只是拖延：{attacker}仍有杀法。请防住。"
    defended(attacker) "防住了：现在找不到{attacker}的杀法。"
    defence_is(point) "答案：防在 {point}。"
    defences_are(points) "答案：防在以下任意一点：{points}。"
    no_defence_in_game() "其中没有找到可以防住的杀法。"
    no_defence_in_file() "这里没有找到可以防住的杀法，无法出题。可用 --move N 指定局面。"
}
