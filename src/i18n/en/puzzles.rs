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
    refuted_by_win(point, side, line) "{point} loses: {side} wins by force with {line}."
    refuted_by_draw(point, line) "{point} only draws. The defence: {line}."
    refuted_by_defence(point, line) "No forced win is found after {point}. The defence: {line}."
    try_again() "None of that was played. Try another move."
    no_puzzle_now() "No puzzle is set. Type puzzle for one."
    not_in_puzzle() "That is for games, not for puzzles. Type next for another puzzle, or menu."
    no_puzzle_made() "No puzzle could be made under these rules."
    no_puzzle_in_file() "No forced win was found here, so there is no puzzle. --move N picks a position."
    one_move_only(text) "In a puzzle, type one move at a time, without {text}."
}
