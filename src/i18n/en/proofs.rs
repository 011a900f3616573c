//! Proofs, analysis with no limit, and why a point is forbidden.

use super::English;
use crate::i18n::catalog::original;

original! { ProofMessages for English:
    proof_size(count) "The proof has {count} moves in all its lines."
    longest_line(line) "The longest defence: {line}."
    proof_holds() "From this position, the proof holds against every legal defence."
    proof_added() "The proof is in the tree. Type variations to see where it starts."
    proof_is_in_book() "This is part of the built-in proof of gomoku, which is too large to write as one tree. inarow solve --check-book verifies it."
    draw_has_no_tree() "Only a win is written as a tree."
    solving_stopped() "Stopped before the proof was finished."
    solving_gave_up() "No win could be proven for either side."
    proof_too_large(most) "The work has outgrown the limit of {most} positions. Try a later position."
    solve_again() "Type solve to go on with it."
    unfinished_proof_saved(path) "The work so far is in {path}. The same command goes on with it."
    how_to_keep_proof() "With --save FILE, the work is kept, and can be taken up again."
    proof_resumed(path) "Going on with the work in {path}."
    proof_already_saved(path) "{path} already holds this proof."
    no_tree_to_save() "Nothing was saved, since there is no tree."
    proof_needs_sgf() "A proof is saved as SGF. Give a name that ends in .sgf."
    cannot_solve_finished_game() "This game is over. Pick an earlier position to prove."
    proof_is_unfinished() "The proof is not finished."
    positions_proven(count) "({count} positions proven in this run)"
    cannot_solve_opening() "A position can be proven only when the opening rule has no step left."

    // Comments in a proof.
    proof_unfinished() "This proof is not finished. The marked moves still have defences without an answer."
    any_other_move() "This stands for every move that is not listed. They all lose in the same way."

    // A proof that fails.
    proof_fails() "The proof fails."
    own_proof_fails() "The checker has refused the proof that was just made. That is a fault in this program."
    gap_illegal() "The last of these moves is illegal."
    gap_unanswered() "The proof has no winning answer to this defence."
    gap_defender_wins() "The defender has won."
    gap_not_won() "The line ends before the game is won."

    // The book of the default game.
    book_made(count) "The book is finished, and has {count} positions. Verify it with --check-book."
    book_stopped(count) "The book is not finished. It has {count} positions, and the same command goes on with it."
    book_holds(count) "All {count} positions of the book hold. Black wins gomoku on 15x15 from the centre."
    book_sample_holds(checked, count) "The sample holds: {checked} of the book's {count} positions."
    not_a_book() "This is not a book that --make-book has written."
    book_unfinished() "The book is not finished: it has no first move in the centre."

    // Analysis.
    infinite_word() "infinite"
    infinite_words() "infinite|forever"
    analysing_until_stopped() "Thinking until the result is proven. Ctrl-C stops."
    deepened(seconds, depth, evaluation, line) "{seconds} s, depth {depth}, {evaluation}: {line}"
    kept_evaluation(side, evaluation) "Analysis for {side}: {evaluation}."
    analysis_kept() "The analysis is in the tree, as variations with their scores."
    nothing_to_keep() "There is no analysis of this position to keep. Type analyze first."

    // Forbidden points.
    block_is_forbidden(point, kind) "Black cannot block at {point}, which is forbidden: {kind}."
    only_renju_forbids() "No point is forbidden under this rule. Only renju has forbidden points."
    needs_one_point(verb, example) "Name one point, like {verb} {example}."
    allowed_for_five(point) "Black may play {point}, because five in a row wins whatever else it makes."
    allowed_with_no_shape(point) "Black may play {point}. It makes no open three, no four and no overline."
    allowed_with_shapes(point) "Black may play {point}. It takes two open threes or two fours to forbid a point."
    would_make(shape, stones) "It makes {shape}: {stones}."
    an_overline() "an overline"
    false_three(stones) "The three {stones} does not count, because it cannot become an open four."
    completion_forbidden(point, kind) "{point} would then be forbidden: {kind}."
    completion_makes_five(point) "{point} would make five on another line instead."
}
