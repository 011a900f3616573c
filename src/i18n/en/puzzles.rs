//! Puzzles.

use super::English;
use crate::i18n::catalog::original;

original! { PuzzleMessages for English:
    puzzle_task(title, side, moves) "{title}: {side} to play, and win in {moves}."
    puzzle_number(number, all) "Puzzle {number} of {all}"
    no_more_puzzles(path) "There are no more puzzles in {path}. Type puzzle for a new one."
    puzzle_skipped(number, cause) "Game {number} is passed over. {cause}"
    puzzle_is_over() "The puzzle is over. Type next for another, or again."
    no_win_in_game() "No forced win was found in it."
    puzzle_commands() "You can type hint, solution or next."
    puzzle_left() "Type resume to go back to the puzzle."
    wins_slower(moves) "That still wins, but takes longer: {moves} from here."
    puzzle_solved() "Solved! Type next for another puzzle."
    solution_is(line) "Solution: {line}."
    reply_at(point) " at {point}"
    miss_no_four_or_three(side, at) "That makes no four or open three, so {side} has time to defend{at}."
    miss_no_threat(side, at) "That makes no direct threat, so {side} has time to defend{at}."
    miss_answered(shape, side, at) "That makes {shape}, but {side} answers{at}, and then no forced win is found."
    miss_draws(side, at) "That only draws, because {side} has a defence{at}."
    miss_loses_at_once(side, at) "After that, {side} wins at once{at}."
    miss_loses_to_shape(side, shape, at) "After that, {side} makes {shape}{at} and can force a win."
    miss_loses(side, at) "After that, {side} can start a forced win{at}."
    miss_loses_after_four(shape, side, at) "That makes {shape}, but {side} blocks it{at} and can then force a win."
    try_again() "Your move was not played. Try another."
    no_puzzle_now() "No puzzle is set. Type puzzle for one."
    not_in_puzzle() "That is for games, not for puzzles. Type next for another puzzle, or menu."
    no_puzzle_made() "No puzzle could be made under these rules."
    no_puzzle_in_file() "No forced win was found here, so there is no puzzle. --move N picks a position."
    one_move_only(text) "In a puzzle, type one move at a time, without {text}."
    level_from_results(level, command, easier) "Your results suggest level {level}. For an easier puzzle, type {command} {easier}."

    // Defending.
    defend_word() "defend"
    defend_words() "defend|defence|defense"
    defence_task(title, side, attacker, moves) "{title}: {side} to play, and stop {attacker} from winning in {moves}."
    still_threatened(attacker) "That only gained time: {attacker} still threatens a forced win. Stop it."
    defended(attacker) "That stops it: no forced win is found for {attacker} now."
    defence_is(point) "Solution: defend at {point}."
    defences_are(points) "Solution: defend at any one of {points}."
    no_defence_in_game() "No forced win that can be stopped was found in it."
    no_defence_in_file() "No forced win that can be stopped was found here, so there is no puzzle. --move N picks a position."
}
