//! The lessons: each has a title, an idea, and a task for each exercise.

use super::English;
use crate::i18n::catalog::original;

original! { CourseMessages for English:
    // Five in a row.
    title_five() "Five in a row"
    lesson_five() "Black and White take turns to put a stone on an empty point. The first to get five stones in a row wins: across, down or diagonally. In these lessons you are Black."
    task_make_five() "Make five in a row."
    task_five_on_diagonal() "A diagonal counts too. Make five."
    task_five_with_gap() "The fifth stone can go in the middle of a line. Make five."

    // Blocking a four.
    title_four() "Blocking a four"
    lesson_four() "A four is four stones that need one more to make five. If your opponent has a four, put your stone on that point, or you lose on the next move. Only one thing comes first: making five yourself. So before every move, look for both sides' fours."
    task_block_four() "White has a four. Block it."
    task_four_before_three() "You have a good line, but White is quicker. Stop White."
    task_win_first() "Both sides have a four, and it is your move. What is best?"

    // The open four.
    title_open_four() "The open four"
    lesson_open_four() "Four in a row with both ends empty is an open four. It can become five at either end, and your opponent can block only one of them. So an open four always wins, unless your opponent can make five first."
    task_make_open_four() "Make an open four, and then five."
    task_open_four_one_way() "Only one end of your line has room for an open four. Win."
    task_choose_three() "You have two lines of three. Which one wins?"

    // The open three.
    title_open_three() "The open three"
    lesson_open_three() "An open three is three stones that need one more to make an open four. By then it is too late, so block an open three at once, right at one of its ends. A three that is already blocked at one end is a closed three, and it can wait."
    task_block_three() "White has an open three. Block it."
    task_find_open_three() "White has two threes, and only one is open. Block that one."

    // Which end to block.
    title_which_end() "Which end to block"
    lesson_which_end() "After you block one end of an open three, your opponent can still make a four at the other end, and you must answer it. If that stone also makes an open three, which is called a four-three, you lose. So block the end where your opponent has more stones nearby."
    task_right_end() "One block holds, and the other loses. Find the one that holds."
    task_right_end_again() "Where would White's next stone help two lines? Block there."

    // The broken three.
    title_broken_three() "The broken three"
    lesson_broken_three() "Three stones with one gap among them, and an empty point at each end, are a broken three. Filling the gap makes an open four, so it is as dangerous as any open three, and easier to overlook. Block it in the gap or at either end."
    task_block_broken_three() "White has a broken three. Block it."
    task_win_with_broken_three() "White has overlooked your broken three. Win."
    task_find_threat() "Find what White is about to do, and stop it."

    // The four-three.
    title_four_three() "The four-three"
    lesson_four_three() "Fours and open threes are threats: they must be answered. One threat is simply blocked, so you win by making two with one stone. A four-three is a four and an open three at once. The four must be blocked, and your three then becomes an open four."
    task_make_four_three() "Find the point where two of your lines cross, and win."
    task_find_four_three() "Make a four-three, and win."
    task_stop_four_three() "White is ready to make a four-three. Prevent it."

    // The double three.
    title_double_three() "The double three"
    lesson_double_three() "Two stones in a line with room around them are an open two: one more makes an open three. Where two open twos cross, one stone makes two open threes. That is a double three. Your opponent blocks one, and the other becomes an open four."
    task_make_double_three() "Make a double three, and win."
    task_find_double_three() "Look along the diagonals. Make a double three, and win."
    task_stop_double_three() "White is ready to make a double three. Prevent it."

    // A win by fours.
    title_win_by_fours() "A win by fours"
    lesson_win_by_fours() "A four leaves your opponent only one move, so each four gives you a stone for free. Use those stones to make the next four, until you reach an open four or a four-three. Your opponent never has time for anything else, even with an open three."
    task_two_fours() "White has an open three, but you can win first. Play only fours."
    task_three_fours() "This chain is longer. Play only fours, and win."
    task_longest_fours() "This is the longest chain. Each new stone helps to make the next four."

    // Defending with a four.
    title_own_four() "Defending with a four of your own"
    lesson_own_four() "Against a double three, one block is not enough. But a four is quicker than any three, so your opponent must stop to block it. If your four also stands in the way of one three, you then have time to block the other."
    task_defend_with_four() "White has two open threes. Stop them both."
    task_defend_with_four_again() "Find the four that also blocks, and save the game."

    // The first moves.
    title_first_moves() "The first moves"
    lesson_first_moves() "Start in the centre, where your lines have room to grow, and play close to the other stones. Do not hurry to make threes that are simply blocked. Collect open twos first: they are what double threes and four-threes are made of."
    task_take_centre() "Put the first stone where it has the most room."
    task_make_open_two() "White has answered beside you. Make an open two."
    task_make_two_twos() "Make two open twos with one stone."

    // The fork in tic-tac-toe.
    title_fork() "The fork in tic-tac-toe"
    lesson_fork() "Tic-tac-toe needs only three in a row, so two in a line with the third square empty is a threat. A move that makes two threats at once is a fork, and it wins, just as in gomoku. To stop a fork, make a threat that forces your opponent to play somewhere harmless."
    task_make_fork() "You are X. Block O and make a fork with one move, and win."
    task_find_fork() "You are X. Make a fork, and win."
    task_stop_fork() "Now you are O, and X is ready to make a fork. Hold the draw."
}
