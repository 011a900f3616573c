//! The lessons: each has a title, an idea, and a task for each exercise.

use super::Chinese;
use crate::i18n::catalog::translation;
use crate::i18n::en::course::CourseMessages;

translation! { CourseMessages for Chinese:
    // Five in a row.
    title_five() "五子连珠"
    lesson_five() "黑白双方轮流在空点上落子。先把五颗棋子横、竖或斜着连成一线的一方获胜。在这些课里，你执黑。"
    task_make_five() "连成五子。"
    task_five_on_diagonal() "斜线也算。连成五子。"
    task_five_with_gap() "第五颗子也可以下在一条线的中间。连成五子。"

    // Blocking a four.
    title_four() "挡冲四"
    lesson_four() "再下一子就能成五的四颗棋子叫冲四。对方有冲四时，必须占住那个点，否则下一手就输了。只有一件事更优先：自己成五。所以每下一手之前，先看看双方有没有冲四。"
    task_block_four() "白方有冲四，挡住它。"
    task_four_before_three() "你有一条不错的线，但白方更快。挡住白方。"
    task_win_first() "双方都有冲四，轮到你下。怎么下最好？"

    // The open four.
    title_open_four() "活四"
    lesson_open_four() "两头都空着的四连叫活四。它在哪一头都能成五，而对方只能挡一头。所以除非对方能先成五，活四必胜。"
    task_make_open_four() "先形成活四，再连成五子。"
    task_open_four_one_way() "你的线只有一头有空间形成活四。赢下这一局。"
    task_choose_three() "你有两条三连。哪一条能赢？"

    // The open three.
    title_open_three() "活三"
    lesson_open_three() "再下一子就能成为活四的三颗棋子叫活三。等成了活四就来不及了，所以要马上紧贴着挡住一头。已经有一头被挡住的三叫眠三，可以暂时不管。"
    task_block_three() "白方有活三，挡住它。"
    task_find_open_three() "白方有两个三，只有一个是活三。挡住它。"

    // Which end to block.
    title_which_end() "挡哪一头"
    lesson_which_end() "挡住活三的一头之后，对方还能在另一头冲四，你必须应，如果那颗子同时形成活三（这叫四三），你就输了。所以要挡对方棋子多的那一头。"
    task_right_end() "挡一头守得住，挡另一头会输。挡对的那一头。"
    task_right_end_again() "白方下一子放在哪里能同时帮到两条线？挡在那里。"

    // The broken three.
    title_broken_three() "跳活三"
    lesson_broken_three() "中间隔一个空位、两头也空着的三颗棋子叫跳活三。填上空位就是活四，所以它和普通的活三一样危险，而且更容易看漏。挡在空位或任意一头都可以。"
    task_block_broken_three() "白方有跳活三，挡住它。"
    task_win_with_broken_three() "白方没看到你的跳活三。赢下这一局。"
    task_find_threat() "找出白方的威胁，并化解它。"

    // The four-three.
    title_four_three() "四三"
    lesson_four_three() "冲四和活三都是威胁，对方必须应。一个威胁会被挡住，所以要用一颗子同时造成两个威胁才能赢。四三就是一手同时形成冲四和活三：对方必须挡冲四，你的活三随即变成活四。"
    task_make_four_three() "找到你两条线的交点，赢下这一局。"
    task_find_four_three() "做出四三，赢下这一局。"
    task_stop_four_three() "白方准备做四三，防住它。"

    // The double three.
    title_double_three() "双三"
    lesson_double_three() "一条线上周围有空间的两颗棋子叫活二，再下一子就是活三。在两个活二的交点落子，就同时形成两个活三，这叫双三。对方挡住一个，另一个就变成活四。"
    task_make_double_three() "做出双三，赢下这一局。"
    task_find_double_three() "看看斜线。做出双三，赢下这一局。"
    task_stop_double_three() "白方准备做双三，防住它。"

    // A win by fours.
    title_win_by_fours() "连续冲四胜"
    lesson_win_by_fours() "冲四之后对方只有一种应法，所以每冲一次四，你就白得一颗子。用这些子继续冲四，直到形成活四或四三。对方即使有活三，也一直没有空去下。"
    task_two_fours() "白方有活三，但你能先赢。只下冲四。"
    task_three_fours() "这一串更长。只下冲四，赢下这一局。"
    task_longest_fours() "这一串最长，每颗新子都为下一个冲四做准备。"

    // Defending with a four.
    title_own_four() "用冲四防守"
    lesson_own_four() "面对双三，只挡一手是不够的。但冲四比任何活三都快，对方必须先挡。如果你的冲四正好挡住一个活三，就还来得及去挡另一个。"
    task_defend_with_four() "白方有两个活三，把两个都挡住。"
    task_defend_with_four_again() "找到同时能防守的冲四，挽救这一局。"

    // The first moves.
    title_first_moves() "开局的几手"
    lesson_first_moves() "从中心开始，那里的线最有发展空间，并且要靠近别的棋子下。不要急着做一挡就死的活三，先多积累活二：双三和四三都是由活二做出来的。"
    task_take_centre() "把第一颗子下在空间最大的地方。"
    task_make_open_two() "白方贴着你下了一手。做一个活二。"
    task_make_two_twos() "用一颗子同时做出两个活二。"

    // The fork in tic-tac-toe.
    title_fork() "井字棋的双重威胁"
    lesson_fork() "井字棋只要三子连线，所以一条线上有两子、第三格空着就是威胁。一手同时造成两个威胁就能获胜，和五子棋一样。要防住双重威胁，可以自己先做威胁，逼对方下在无害的地方。"
    task_make_fork() "你执 X。一手棋既挡住 O 又形成双重威胁，赢下这一局。"
    task_find_fork() "你执 X。做出双重威胁，赢下这一局。"
    task_stop_fork() "现在你执 O，X 准备做双重威胁。守住和棋。"
}
