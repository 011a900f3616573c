//! Going through the course: its prompts, and the answers to moves.

use super::Chinese;
use crate::i18n::catalog::translation;
use crate::i18n::en::learning::LearningMessages;

translation! { LearningMessages for Chinese:
    menu_learn() "教程"
    menu_learn_about(lessons) "{lessons} 节入门小课，进度会保存"
    lesson_heading(number, lessons, title) "第 {number} 课（共 {lessons} 课）：{title}"
    exercise_task(number, exercises, task) "练习 {number}/{exercises}：{task}"
    lesson_commands() "卡住了可输入“提示”“答案”或“帮助 术语”。“下一题”跳过，“菜单”离开。"
    next_exercise_prompt() "按回车继续> "
    lesson_done(number) "第 {number} 课完成。"
    lesson_left_open(number) "第 {number} 课有练习被跳过。输入“教程 {number}”可以重学。"
    course_over() "课程到此结束。现在和电脑下一局吧：输入“c 1”，再试试“c 2”。下完后输入“复盘”，可以看到哪里能下得更好。"
    lessons_title() "教程"
    done_mark() "已完成"
    how_to_pick_lesson() "输入“教程”和编号即可打开一课。"
    lessons_done(done, lessons) "已完成 {done} 课，共 {lessons} 课。"
    no_such_lesson(text, lessons) "没有{text}这一课。编号从 1 到 {lessons}，输入“教程 列表”查看。"
    not_in_lesson() "这个命令用于对局，不能在教程里用。请输入着法、“提示”、“下一题”或“菜单”。"
    exercise_is_solved() "这道练习已经完成。按回车继续，或输入“重来”再做一遍。"
    one_move_in_lesson(text) "教程里每次只输入一手，不要带{text}。"

    // A right move.
    right_because(point, reason) "对了：{point} {reason}。"
    right_move(point) "对了：{point} 可行。"
    makes_and(shape, reason) "形成{shape}，同时{reason}"
    right_but_slower(point) "{point} 也能赢，不过有更快的下法。"
    opponent_answers(side, point) "{side}应在 {point}。"
    go_on_to_win() "继续，把这一局赢下来。"
    go_on_defending() "还没有脱险：还有一个威胁要防。"

    // A wrong move.
    wrong_at_once(point, side, shape, reply) "不对：下 {point} 之后，{side}在 {reply} 形成{shape}就赢了。"
    wrong_later(point, side, shape, reply) "不对：下 {point} 之后，经过几手必然的应对，{side}在 {reply} 形成{shape}就赢了。"
    wrong_loses(point, side) "不对：下 {point} 之后，{side}必胜。"
    wrong_blocked(point, shape, side, reply) "不对：{point} 形成{shape}，但{side}应在 {reply}，你的进攻就停了。"
    wrong_slow(point, side, reply) "不对：下 {point}，{side}就来得及在 {reply} 防守。"
    wrong_no_win(point) "不对：{point} 赢不了。"
    wrong_five_missed(point) "不对：{point} 不能结束对局，而另一手可以马上获胜。"
    wrong_five_blocked(point, side, reply) "不对：本来可以马上获胜，下 {point} 之后{side}就在 {reply} 挡住了。"
    wrong_off_centre(point) "不对：{point} 离边太近了，边线会截断你的连线。"
    wrong_no_two(point) "不对：{point} 没有形成活二。同一条线上附近要有你的一颗子，周围还要有空点。"
    wrong_one_two(point) "差一点：{point} 只形成一个活二。找一个分别和你的两颗子在一条线上的点。"
    move_taken_back() "这一手已经收回，再试一次。"
    numbered_and_taken_back() "带数字的棋子只是演示，并没有落下。再试一手，或输入“提示”。"
    play_the_solution() "现在请你自己一手一手下出来。"
}
