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
    refuted_by_win(point, side, line) "下 {point} 会输，{side}必胜：{line}。"
    refuted_by_draw(point, line) "下 {point} 只能和棋。对方防法：{line}。"
    refuted_by_defence(point, line) "下 {point} 之后找不到杀法。对方防法：{line}。"
    try_again() "以上只是演示，局面未变。请换一手再试。"
    no_puzzle_now() "现在没有题目。输入“解题”开始做题。"
    not_in_puzzle() "解题时不能用这个命令。可输入“下一题”或“菜单”。"
    no_puzzle_made() "当前规则下无法出题。"
    no_puzzle_in_file() "这里没有找到必胜的下法，无法出题。可用 --move N 指定局面。"
    one_move_only(text) "解题时每次只输入一手，不要带 {text}。"
}
