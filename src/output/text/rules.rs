//! The rules in words.

use super::page::Page;
use crate::i18n::Words;
use crate::output::theme::Theme;
use crate::rules::{Forbidden, Opening, Rule, Rules, RulesError};
use crate::settings::{Key, value_name};

/// `Gomoku 15x15`.
pub(super) fn name_and_size(theme: &Theme<'_>, rules: Rules) -> String {
    let words = theme.words;
    let name = match rules.rule() {
        Rule::Renju => words.renju(),
        Rule::Caro | Rule::CaroExact => words.caro(),
        _ if theme.settings.is_tictactoe() => words.tictactoe(),
        Rule::Standard => words.standard(),
        Rule::Freestyle => words.gomoku(),
    };
    format!("{name} {}", rules.size())
}

/// The rules in force, in one line.
pub(super) fn in_brief(theme: &Theme<'_>, rules: Rules) -> String {
    theme.words.named(name_and_size(theme, rules), terms(theme.words, rules))
}

/// What wins, and how the game starts.
pub(super) fn terms(words: Words, rules: Rules) -> String {
    let win = rules.win();
    let lines = match rules.rule() {
        Rule::Freestyle if win == rules.size().longer_side() => words.wins_in_a_row(win),
        Rule::Freestyle => words.wins_or_more(win),
        Rule::Standard => words.wins_exactly(win),
        Rule::Renju => words.wins_renju(),
        Rule::Caro => words.wins_caro(win),
        Rule::CaroExact => words.wins_caro_exact(win),
    };
    let mut clauses = vec![lines];
    match rules.opening() {
        Opening::Free => {}
        Opening::Centre => clauses.push(words.brief_centre()),
        opening => clauses.push(words.brief_opening(value_name(words, Key::Opening, &opening.to_string()))),
    }
    words.clauses(clauses)
}

/// The rules in a few sentences.
pub(super) fn explain(page: &mut Page<'_>, rules: Rules) {
    let words = page.words;
    let win = rules.win();
    page.say_all([page.theme.bold(&in_brief(&page.theme, rules)), words.explain_turns()]);
    page.say_all(match rules.rule() {
        Rule::Freestyle => vec![words.explain_freestyle(win)],
        Rule::Standard => vec![words.explain_exact(win)],
        Rule::Renju => vec![words.explain_renju(), words.explain_fouls(), words.explain_pass()],
        Rule::Caro => vec![words.explain_freestyle(win), words.explain_caro(win)],
        Rule::CaroExact => vec![words.explain_exact(win), words.explain_caro(win)],
    });
    let after_three_stones = |steps| Some(words.sentences([words.explain_three_stones(), steps]));
    page.say_all(match rules.opening() {
        Opening::Centre => Some(words.explain_centre()),
        Opening::Swap1 => Some(words.explain_swap1()),
        Opening::Swap2 => Some(words.explain_swap2()),
        Opening::Rif => after_three_stones(words.explain_rif()),
        Opening::Yamaguchi => after_three_stones(words.explain_yamaguchi()),
        Opening::Soosyrv8 => after_three_stones(words.explain_soosyrv8()),
        Opening::Taraguchi10 => Some(words.explain_taraguchi10()),
        opening => opening.closed_square().map(|side| words.explain_pro(side)),
    });
    if rules.opening().has_offers() {
        page.say(words.explain_offers());
    }
    page.say(if rules.early_draw() { words.explain_early_draw() } else { words.explain_full_board() });
}

pub(super) fn foul(words: Words, kind: Forbidden) -> String {
    match kind {
        Forbidden::DoubleThree => words.double_three(),
        Forbidden::DoubleFour => words.double_four(),
        Forbidden::Overline => words.overline(),
    }
}

/// Why some rules cannot be played together.
pub(super) fn conflict(words: Words, cause: RulesError) -> String {
    match cause {
        RulesError::WinLength { win, size } => words.win_does_not_fit(win, size, size.longer_side()),
        RulesError::RenjuNeedsFive => words.renju_needs_five(),
        RulesError::OpeningNeedsRoom(side) => words.opening_needs_room(side),
        RulesError::Swap2NeedsFour => words.swap2_needs_four(),
        RulesError::OffersNeedFour => words.offers_need_four(),
    }
}
