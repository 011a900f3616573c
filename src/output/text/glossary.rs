//! The game's words, each with its meaning and a small diagram.

use super::game;
use super::page::Page;
use crate::coach::diagram::Diagram;
use crate::coach::glossary::{TERMS, Term};
use crate::i18n::{Verb, Words};
use crate::output::board::{Highlights, Note};
use crate::output::theme::Theme;
use crate::platform::text::capitalised;
use crate::rules::Side;

/// The meanings in the catalogs speak of this sign.
const MARK: char = '!';

/// What follows `help` to list the words.
pub(super) fn keyword(words: Words) -> String {
    words.glossary_word().split('|').next().unwrap_or_default().to_owned()
}

pub(super) fn list(page: &mut Page<'_>) {
    let words = page.words;
    let help = words.verb(Verb::Help);
    let names = Vec::from_iter(TERMS.iter().map(|term| term.name(words)));
    page.say(words.glossary_intro(help, names.first().map_or("", String::as_str)));
    page.say(words.list(names) + &words.full_stop());
    page.say(words.glossary_rules(help, words.value_swap2()));
}

pub(super) fn entry(page: &mut Page<'_>, term: &Term) {
    page.say(page.theme.bold(&capitalised(&term.name(page.words))));
    if let Some(diagram) = term.diagram {
        draw(page, diagram);
    }
    page.say((term.meaning)(page.words));
}

/// Draws a diagram on a board of its own size, or says where its stones and marks are.
fn draw(page: &mut Page<'_>, diagram: Diagram) {
    let Some(position) = diagram.game(Side::First) else { return };
    let settings = page.theme.settings.for_board(position.rules().size());
    let mut own_page = Page::new(Theme::new(&settings, page.theme.environment), page.medium);
    let marked = diagram.marked_points();
    if own_page.theme.shows_board {
        let notes = marked.iter().map(|&point| (point, Side::First, Note::Mark(MARK))).collect();
        page.medium.diagram(&mut own_page, &position, &Highlights { notes, ..Highlights::of(&position) });
    } else {
        game::stones(&mut own_page, &position);
        if !marked.is_empty() {
            own_page.say(page.words.glossary_marked(MARK, own_page.theme.points(&marked)));
        }
    }
    page.text += &own_page.text;
}
