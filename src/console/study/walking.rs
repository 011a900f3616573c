//! Moving through a tree. Each way goes as far as it can, and then says what stopped it.

use super::command::{Named, Walk};
use crate::output::{Pick, Problem, StudyProblem, View};
use crate::record::{Editor, Flaw};
use crate::rules::Action;

fn refused(flaw: Box<Flaw>) -> Problem {
    Problem::flaw(&flaw)
}

/// `view` is what is on the screen, whose letters are the ones meant.
pub(super) fn walk(editor: &mut Editor, view: &View, walk: Walk) -> Result<(), Problem> {
    match walk {
        Walk::Next(count) => {
            let is_at_end = !editor.forward().map_err(refused)?;
            let mut left = count - 1;
            while left > 0 && editor.forward().map_err(refused)? {
                left -= 1;
            }
            if is_at_end {
                return Err(StudyProblem::AtEnd.into());
            }
        }
        Walk::Back(count) => {
            if (0..count).take_while(|_| editor.back()).count() == 0 {
                return Err(StudyProblem::AtStart.into());
            }
        }
        Walk::To(number) if number > editor.last_move() => {
            return Err(StudyProblem::NoSuchMove { number, last: editor.last_move() }.into());
        }
        Walk::To(number) => {
            let is_past = |editor: &Editor| {
                let game = editor.game();
                game.moves() > number
                    || game
                        .history()
                        .last()
                        .is_some_and(|turn| game.moves() == number && !turn.action.is_move())
            };
            while is_past(editor) && editor.back() {}
            while editor.game().moves() < number && editor.forward().map_err(refused)? {}
        }
        Walk::ToEnd => while editor.forward().map_err(refused)? {},
        Walk::Into(named) => match pick(view, named)? {
            Pick::Continuation(index) => _ = editor.take(index).map_err(refused)?,
            Pick::Move(point) => play(editor, vec![(Action::Place(point), String::new())])?,
        },
        Walk::Main => editor.return_to_main(),
    }
    Ok(())
}

pub(super) fn pick(view: &View, named: Named) -> Result<Pick, StudyProblem> {
    let found = match named {
        Named::Number(number) => {
            (1..=view.continuations()).contains(&number).then(|| Pick::Continuation(number - 1))
        }
        Named::Letter(letter) => view.pick(letter),
    };
    found.ok_or(StudyProblem::NoSuchVariation(view.continuations()))
}

/// Plays actions up to the first that the rules refuse.
pub(super) fn play(editor: &mut Editor, actions: Vec<(Action, String)>) -> Result<(), Problem> {
    actions.into_iter().try_for_each(|(action, typed)| match action {
        _ if action.ends_game() => Err(StudyProblem::NotInStudy.into()),
        _ => editor.play(action).map_err(|cause| Problem::illegal(editor.game(), action, &typed, cause)),
    })
}
