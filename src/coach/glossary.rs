//! The game's words, which `help` explains.

use super::diagram::Diagram;
use crate::i18n::{Language, Words, find_whole};

pub(crate) struct Term {
    /// The usual name, and then others, with a bar between them.
    names: fn(Words) -> String,
    pub meaning: fn(Words) -> String,
    pub diagram: Option<Diagram>,
}

impl Term {
    /// The term that a whole text names, in any language.
    pub fn named(text: &str) -> Option<&'static Self> {
        let names = |term: &'static Self| Language::all().map(move |words| (term, (term.names)(words)));
        find_whole(text, TERMS.iter().flat_map(names))
    }

    pub fn name(&self, words: Words) -> String {
        (self.names)(words).split('|').next().unwrap_or_default().to_owned()
    }
}

/// In the order in which a beginner needs them.
#[rustfmt::skip]
pub(crate) static TERMS: &[Term] = &[
    Term {
        names: Words::term_five,
        meaning: Words::meaning_five,
        diagram: Some(Diagram(&[
            ". . . . . . . . .",
            ". O X X X X X . .",
            ". . . . . . . . .",
        ])),
    },
    Term {
        names: Words::term_four,
        meaning: Words::meaning_four,
        diagram: Some(Diagram(&[
            ". . . . . . . . .",
            ". O X X X X ! . .",
            ". . . . . . . . .",
        ])),
    },
    Term {
        names: Words::term_open_four,
        meaning: Words::meaning_open_four,
        diagram: Some(Diagram(&[
            ". . . . . . . . .",
            ". ! X X X X ! . .",
            ". . . . . . . . .",
        ])),
    },
    Term {
        names: Words::term_open_three,
        meaning: Words::meaning_open_three,
        diagram: Some(Diagram(&[
            ". . . . . . . . .",
            ". . ! X X X ! . .",
            ". . . . . . . . .",
        ])),
    },
    Term {
        names: Words::term_broken_three,
        meaning: Words::meaning_broken_three,
        diagram: Some(Diagram(&[
            ". . . . . . . . .",
            ". . X X ! X . . .",
            ". . . . . . . . .",
        ])),
    },
    Term {
        names: Words::term_closed_three,
        meaning: Words::meaning_closed_three,
        diagram: Some(Diagram(&[
            ". . . . . . . . .",
            ". O X X X ! ! . .",
            ". . . . . . . . .",
        ])),
    },
    Term {
        names: Words::term_open_two,
        meaning: Words::meaning_open_two,
        diagram: Some(Diagram(&[
            ". . . . . . . . .",
            ". ! ! X X ! ! . .",
            ". . . . . . . . .",
        ])),
    },
    Term {
        names: Words::term_four_three,
        meaning: Words::meaning_four_three,
        diagram: Some(Diagram(&[
            ". . . . . . . .",
            ". . . . . . . .",
            ". . . . X . . .",
            ". . . . X . . .",
            "O X X X ! . . .",
            ". . . . . . . .",
        ])),
    },
    Term {
        names: Words::term_double_three,
        meaning: Words::meaning_double_three,
        diagram: Some(Diagram(&[
            ". . . . . . . .",
            ". . . . . . . .",
            ". . . . X . . .",
            ". . . . X . . .",
            ". . X X ! . . .",
            ". . . . . . . .",
        ])),
    },
    Term {
        names: Words::term_double_four,
        meaning: Words::meaning_double_four,
        diagram: Some(Diagram(&[
            ". . . . O . . .",
            ". . . . X . . .",
            ". . . . X . . .",
            ". . . . X . . .",
            "O X X X ! . . .",
            ". . . . . . . .",
        ])),
    },
    Term {
        names: Words::term_fork,
        meaning: Words::meaning_fork,
        diagram: Some(Diagram(&[
            "X . !",
            ". O .",
            "O . X",
        ])),
    },
    Term {
        names: Words::term_threat,
        meaning: Words::meaning_threat,
        diagram: Some(Diagram(&[
            ". . . X X X . . .",
            ". . . . . . . . .",
            ". X O O O O ! . .",
        ])),
    },
    Term {
        names: Words::term_block,
        meaning: Words::meaning_block,
        diagram: Some(Diagram(&[
            ". . . . . . . . .",
            ". . O X X X . . .",
            ". . . . . . . . .",
        ])),
    },
    Term {
        names: Words::term_forced_win,
        meaning: Words::meaning_forced_win,
        diagram: Some(Diagram(&[
            ". . . . . . . . .",
            ". . ! X X X ! . .",
            ". . . . . . . . .",
        ])),
    },
    Term {
        names: Words::term_win_by_fours,
        meaning: Words::meaning_win_by_fours,
        diagram: Some(Diagram(&[
            ". . . . . . . .",
            ". . . . X . . .",
            ". . . . X . . .",
            ". . . . . . . .",
            "O X X X ! . . .",
            ". . . . . . . .",
        ])),
    },
    Term {
        names: Words::term_overline,
        meaning: Words::meaning_overline,
        diagram: Some(Diagram(&[
            ". . . . . . . . .",
            ". X X X ! X X . .",
            ". . . . . . . . .",
        ])),
    },
    Term {
        names: Words::term_forbidden,
        meaning: Words::meaning_forbidden,
        diagram: Some(Diagram(&[
            ". . . . . . . .",
            ". . . . . . . .",
            ". . . . X . . .",
            ". . . . X . . .",
            ". . X X ! . . .",
            ". . . . . . . .",
        ])),
    },
    Term {
        names: Words::term_point,
        meaning: Words::meaning_point,
        diagram: Some(Diagram(&[
            ". . . . . . . . .",
            ". . X . ! . O . .",
            ". . . . . . . . .",
        ])),
    },
    Term {
        names: Words::term_draw,
        meaning: Words::meaning_draw,
        diagram: Some(Diagram(&[
            "X O X",
            "X O O",
            "O X X",
        ])),
    },
    Term { names: Words::term_mistake, meaning: Words::meaning_mistake, diagram: None },
    Term { names: Words::term_accuracy, meaning: Words::meaning_accuracy, diagram: None },
    Term { names: Words::term_chance, meaning: Words::meaning_chance, diagram: None },
    Term { names: Words::term_proven, meaning: Words::meaning_proven, diagram: None },
    Term { names: Words::term_level, meaning: Words::meaning_level, diagram: None },
    Term { names: Words::term_search, meaning: Words::meaning_search, diagram: None },
    Term { names: Words::term_seed, meaning: Words::meaning_seed, diagram: None },
    Term { names: Words::term_opening, meaning: Words::meaning_opening, diagram: None },
    Term { names: Words::term_swap, meaning: Words::meaning_swap, diagram: None },
    Term { names: Words::term_offer, meaning: Words::meaning_offer, diagram: None },
    Term { names: Words::term_clock, meaning: Words::meaning_clock, diagram: None },
    Term { names: Words::term_variation, meaning: Words::meaning_variation, diagram: None },
    Term { names: Words::term_setup, meaning: Words::meaning_setup, diagram: None },
    Term { names: Words::term_record, meaning: Words::meaning_record, diagram: None },
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::shape::{self, ShapeKind};
    use crate::engine::{Engine, Limits};
    use crate::rules::Side;

    fn diagram(name: &str) -> Diagram {
        Term::named(name).unwrap().diagram.unwrap()
    }

    #[test]
    fn every_name_leads_to_its_own_entry() {
        for term in TERMS {
            for words in Language::all() {
                for name in (term.names)(words).split('|') {
                    assert!(Term::named(name).is_some_and(|found| std::ptr::eq(found, term)), "{name}");
                }
            }
        }
    }

    #[test]
    fn the_diagrams_show_the_shapes_that_they_explain() {
        use ShapeKind::*;
        let mut engine = Engine::new();
        for (name, on_board, at_marks) in [
            ("four", Some(Four), &[Five][..]),
            ("open four", Some(OpenFour), &[Five]),
            ("open three", Some(OpenThree), &[OpenFour]),
            ("broken three", Some(BrokenThree), &[OpenFour]),
            ("closed three", None, &[Four]),
            ("open two", None, &[OpenThree, BrokenThree]),
            ("four-three", None, &[FourThree]),
            ("double three", None, &[DoubleThree]),
            ("double four", None, &[DoubleFour]),
            ("fork", None, &[DoubleFour]),
            ("forbidden point", None, &[DoubleThree]),
        ] {
            let game = diagram(name).game(Side::First).unwrap();
            let strongest = shape::strongest_on_board(&mut engine, &game, Side::First);
            assert_eq!(strongest.map(|shape| shape.kind), on_board, "{name}");
            for point in diagram(name).marked_points() {
                let made = shape::made_by(&mut engine, &game, point, Side::First);
                assert!(made.is_some_and(|made| at_marks.contains(&made.kind)), "{name} at {point:?}");
            }
        }
    }

    #[test]
    fn the_diagrams_of_wins_are_won_from_their_marks() {
        for (name, moves) in [("forced win", 2), ("win by fours", 3)] {
            let game = diagram(name).game(Side::First).unwrap();
            let proof = Engine::new().prove_win(&game, Limits::nodes(10_000)).unwrap();
            assert_eq!(proof.moves, moves, "{name}");
            assert!(diagram(name).marked_points().contains(&proof.line[0]), "{name}");
        }
    }
}
