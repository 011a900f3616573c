//! Hints, threats and warnings.

use super::Chinese;
use crate::i18n::catalog::translation;
use crate::i18n::en::coach::CoachMessages;

translation! { CoachMessages for Chinese:
    hint(action, reason) "提示：{action}（{reason}）。输入“代下”采纳。"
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
    game_is_won(side, moves) "已是胜局：{side}走对即胜（{moves}）。"
    game_is_lost(side, moves) "已是败局：{side}走对即胜（{moves}）。"
    game_looks_lost() "看来已是败局：没有找到防守办法。"
    no_threats() "双方目前都没有威胁。"
    no_fours_or_threes() "双方都没有冲四、活四或活三。"
    marked(points, mark) "{points}（标为 {mark}）"
    has_four(side, stones, points) "{side}有冲四（{stones}），成五点：{points}。"
    has_open_four(side, stones, points) "{side}有活四（{stones}），成五点：{points}。"
    has_three(side, stones, points) "{side}有活三（{stones}），活四点：{points}。"
    threatens_win(side, points) "{side}下在 {points} 即可获胜。"
    threatens_fork(side, points) "{side}再下 {points}，对方就挡不住了。"
    warn_of_win(side, point) "小心：这样下，{side}下 {point} 就赢了。"
    warn_of_three(side, stones) "小心：{side}的活三（{stones}）没有挡，会输棋。"
    warn_of_line(side, stones) "小心：{side}两头空的连子（{stones}）没有挡，会输棋。"
    warn_of_fork(side, point) "小心：这样下，{side}下 {point} 形成双重威胁就赢了。"
    anyway_prompt() "仍然这样下吗？（是/否）> "
}
