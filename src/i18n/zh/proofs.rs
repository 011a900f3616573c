//! Proofs, analysis with no limit, and why a point is forbidden.

use super::Chinese;
use crate::i18n::catalog::translation;
use crate::i18n::en::proofs::ProofMessages;

translation! { ProofMessages for Chinese:
    proof_size(count) "证明的各个变化共有 {count} 手。"
    longest_line(line) "最顽强的防守：{line}。"
    proof_holds() "从这个局面起，该证明对所有合法的防守都成立。"
    proof_added() "证明已加入棋谱。输入“变化”可查看它的起点。"
    proof_is_in_book() "这是内置的五子棋必胜证明的一部分，太大，无法写成一棵变化树。可用 inarow solve --check-book 验证。"
    draw_has_no_tree() "只有必胜才会写成变化树。"
    solving_stopped() "已停止，证明尚未完成。"
    solving_gave_up() "未能证明任何一方必胜。"
    proof_too_large(most) "工作量已超过 {most} 个局面的上限。请试试更靠后的局面。"
    solve_again() "输入“求解”可继续。"
    unfinished_proof_saved(path) "已完成的部分保存在 {path}。再次运行同一命令即可继续。"
    how_to_keep_proof() "加上 --save 文件名，即可保存进度并在以后继续。"
    proof_resumed(path) "继续 {path} 中的工作。"
    proof_already_saved(path) "{path} 中已有这个证明。"
    no_tree_to_save() "没有变化树，因此未保存任何内容。"
    proof_needs_sgf() "证明以 SGF 格式保存。请使用以 .sgf 结尾的文件名。"
    cannot_solve_finished_game() "这一局已经结束。请选择更早的局面。"
    proof_is_unfinished() "证明尚未完成。"
    positions_proven(count) "（本次已证明 {count} 个局面）"
    cannot_solve_opening() "开局规则的各个步骤结束后才能求解。"

    // Comments in a proof.
    proof_unfinished() "证明尚未完成。带标记的着法还有未解决的防守。"
    any_other_move() "这一手代表所有未列出的着法，它们的输法相同。"

    // A proof that fails.
    proof_fails() "证明不成立。"
    own_proof_fails() "刚生成的证明未通过验证。这是程序的缺陷。"
    gap_illegal() "其中最后一手不合法。"
    gap_unanswered() "证明中没有对这一防守的取胜应法。"
    gap_defender_wins() "防守方获胜了。"
    gap_not_won() "该变化在取胜之前就结束了。"

    // The book of the default game.
    book_made(count) "必胜谱已完成，共 {count} 个局面。请用 --check-book 验证。"
    book_stopped(count) "必胜谱尚未完成，现有 {count} 个局面。再次运行同一命令即可继续。"
    book_holds(count) "必胜谱的 {count} 个局面全部成立。15x15 五子棋黑方从天元起手必胜。"
    book_sample_holds(checked, count) "抽查通过：{count} 个局面中的 {checked} 个。"
    not_a_book() "这不是 --make-book 生成的必胜谱。"
    book_unfinished() "必胜谱尚未完成：其中没有下在天元的第一手。"

    // Analysis.
    infinite_word() "无限"
    infinite_words() "无限|无限时"
    analysing_until_stopped() "一直思考到算清为止。按 Ctrl-C 停止。"
    deepened(seconds, depth, evaluation, line) "{seconds} 秒，深度 {depth}，{evaluation}：{line}"
    kept_evaluation(side, evaluation) "分析（{side}）：{evaluation}。"
    analysis_kept() "分析已作为带评分的变化加入棋谱。"
    nothing_to_keep() "这个局面还没有分析结果。请先输入“分析”。"

    // Forbidden points.
    block_is_forbidden(point, kind) "黑方不能挡在 {point}，那是{kind}禁手点。"
    only_renju_forbids() "当前规则没有禁手。只有连珠规则才有禁手。"
    needs_one_point(verb, example) "请指定一个点，例如：{verb} {example}。"
    allowed_for_five(point) "黑方可以下 {point}：连成五子即获胜，不论是否同时形成禁手。"
    allowed_with_no_shape(point) "黑方可以下 {point}：不形成活三、四或长连。"
    allowed_with_shapes(point) "黑方可以下 {point}：两个活三或两个四才算禁手。"
    would_make(shape, stones) "形成{shape}：{stones}。"
    an_overline() "长连"
    false_three(stones) "{stones} 是假活三，因为它成不了活四。"
    completion_forbidden(point, kind) "届时 {point} 是{kind}禁手点。"
    completion_makes_five(point) "{point} 会在另一条线上连成五子。"
}
