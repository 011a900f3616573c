//! A player's stored results.

use super::Chinese;
use crate::i18n::catalog::translation;
use crate::i18n::en::progress::ProgressMessages;

translation! { ProgressMessages for Chinese:
    no_progress() "还没有成绩。在终端里与电脑对弈或解题后才会记录。"
    progress_game(game) "{game}，人机对弈"
    progress_puzzles() "解题"
    at_level(number) "{number} 级"
    of_files() "文件中的题"
    game_results(won, drawn, lost) "胜 {won}，和 {drawn}，负 {lost}"
    solved_of(solved, all) "{all} 题中答对 {solved} 题"
    with_help(text, count) "{text}（{count} 次借助提示）"
    suggested_level(number) "建议接下来挑战 {number} 级。"
    progress_unread(problem) "{problem}文件未作改动：请修复它，或删除后重新记录。"
    progress_not_stored(problem) "{problem}文件未作改动，本次成绩没有记录。"
    bad_field(key) "字段{key}缺失、未知或有误。"
    later_version(version) "这是更新版本的 inarow 写的（格式 {version}）。"
}
