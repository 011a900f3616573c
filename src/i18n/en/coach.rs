//! Hints, threats and warnings.

use super::English;
use crate::i18n::catalog::original;

original! { CoachMessages for English:
    hint(action, reason) "Hint: {action} {reason}. Type go to play it."
    why_wins() "wins"
    why_blocks_four() "blocks a four"
    why_blocks_win() "blocks a win"
    why_delays(point) "blocks one threat, but {point} still wins for the other side"
    why_two_threats() "makes two threats"
    why_forced_win(moves) "starts a forced win in {moves}"
    why_blocks_three() "blocks an open three"
    why_makes_four() "makes a four"
    why_makes_three() "makes an open three"
    why_threatens() "makes a threat"
    why_prevents_fork() "stops a double threat"
    why_looks_best() "looks best"
    game_is_won(side, moves) "The game is won with best play: {side} wins in {moves}."
    game_is_lost(side, moves) "The game is lost against best play: {side} wins in {moves}."
    game_looks_lost() "The game looks lost: no defence was found."
    no_threats() "Neither side has an open line that threatens to win."
    no_fours_or_threes() "Neither side has a four or an open three."
    marked(points, mark) "{points} (marked {mark})"
    has_four(side, stones, points) "{side} has a four ({stones}) and wins at {points}."
    has_open_four(side, stones, points) "{side} has an open four ({stones}) and wins at {points}."
    has_three(side, stones, points) "{side} has an open three ({stones}); open four at {points}."
    threatens_win(side, points) "{side} threatens to win at {points}."
    threatens_fork(side, points) "{side} threatens an open line at {points}."
    warn_of_win(side, point) "Careful: after that move, {side} wins at {point}."
    warn_of_three(side, stones) "Careful: that leaves {side} an open three ({stones}), and loses."
    warn_of_line(side, stones) "Careful: that leaves {side} an open line ({stones}), and loses."
    warn_of_fork(side, point) "Careful: after that move, {side} wins with a double threat at {point}."
    anyway_prompt() "Play it anyway? (yes/no)> "
}
